"""`statcards boxers`, its template and its sheets."""

import re
import zipfile
from pathlib import Path

import pytest
from click.testing import CliRunner

import statcards
from render.measure import pages
from statcards.cli.main import make_app
from statcards.games import game_named
from statcards.jobs.publish import draw
from statcards.problems import Report
from statcards.read.tables import read_tables
from statcards.render.options import SheetOptions

SAMPLES = Path(__file__).parents[2] / "raw" / "boxers"
template_bytes = game_named("title-bout-mini").template
HOUSE = "overrides: [{card: Zale, rating: power, value: B, reason: Our vote}]"


def run(*words):
    return CliRunner().invoke(make_app(), list(map(str, words)))


def printed(cardset, **options):
    report = Report()
    pdf = draw(cardset, SheetOptions(**options), report, pdf=True)["cards.pdf"]
    assert report.warnings == []
    return pages(pdf)


def test_a_build_ranks_the_division_and_diffs_in_the_games_terms(gym):
    old, new = gym.folder / "old", gym.folder / "new"
    result = run("boxers", SAMPLES, "--division", "middleweight", "--only", "yaml", "-o", old)
    assert re.search(r"1\s+Robinson\s+21C-4IJ\s+2\s+Monzon\s+19B-2JJ", result.stdout)
    assert "Louis" not in result.stdout
    house = gym.write(HOUSE, "house.yaml")
    run("boxers", SAMPLES, "--division", "MW", "--only", "yaml", "-o", new, "--overrides", house)
    assert "power C -> B, better" in run("diff", old, new).stdout


def test_build_gives_the_same_set_and_a_folder_may_hold_its_own(gym):
    gym.write((SAMPLES / "published.csv").read_text())
    made = []
    for command in (["boxers"], ["boxers"], ["build", "title-bout-mini"]):
        assert run(*command, gym.folder, "-o", gym.folder, "--only", "yaml").exit_code == 0
        made.append((gym.folder / "cards.yaml").read_bytes())
    assert made[0] == made[1] == made[2]


def test_the_shipped_boxers_pass_strictly(tmp_path):
    assert run("boxers", SAMPLES, "--strict", "-o", tmp_path).exit_code == 0


def test_strict_writes_nothing_after_a_warning(gym, tmp_path):
    misprint = gym.write((SAMPLES / "published.csv").read_text().replace("15B+2HH", "15B+2HI"))
    assert run("boxers", misprint, "--strict", "-o", tmp_path / "set").exit_code == 2
    assert not (tmp_path / "set").exists()


def test_the_template_never_replaces_a_file_unasked(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = Path("boxers.xlsx")
    path.write_bytes(b"an evening's typing")
    assert run("boxers", "--template").exit_code == 2
    assert path.read_bytes() == b"an evening's typing"
    assert run("boxers", "--template", "--force").exit_code == 0
    assert path.read_bytes() == template_bytes()
    assert run("boxers", "--template", "mine.xlsx", "--division", "Old/\x07New").exit_code == 0
    assert read_tables(Path("mine.xlsx"))[0].sheet == "Old New"


def test_the_template_is_text_and_reads_back_when_filled_in(gym):
    blank, filled = gym.folder / "blank.xlsx", gym.folder / "filled.xlsx"
    blank.write_bytes(template_bytes())
    assert [each.code for each in gym.errors(blank)] == ["no-boxers"]
    typed = dict(zip("ACDEFGH", ("Zale", "10", "1-43", "8", "-2", "3", "2"), strict=True))
    with zipfile.ZipFile(blank) as source, zipfile.ZipFile(filled, "w") as target:
        styles = source.read("xl/styles.xml").decode().partition("<cellXfs")[2]
        formats = re.findall(r'<xf numFmtId="(\d+)"', styles)
        for name in source.namelist():
            text = source.read(name).decode()
            for column, value in typed.items() if name.endswith("sheet3.xml") else ():
                cell = re.search(f'<c r="{column}2" s="(\\d+)"/>', text)
                assert formats[int(cell[1])] == "49"  # Excel's number for Text
                inline = f'<c r="{column}2" t="inlineStr"><is><t>{value}</t></is></c>'
                text = text.replace(cell[0], inline)
            target.writestr(name, text)
    (card,) = gym.build(filled).cards
    assert (card["id"], card["ratings"]["base"]) == ("zale-middleweight", 18)


@pytest.mark.parametrize("size", ["poker", "bridge", "compact"])
def test_the_sheets_are_a_roster_the_cards_the_tko_chart_and_our_rules(gym, size):
    cardset = gym.build(SAMPLES, division=["MW"], overrides=HOUSE)
    roster, cards, chart, rules, scorecards = printed(cardset, card_size=size)
    assert "These rules are ours" in rules.text
    assert "Tournament" in rules.text  # its last line
    assert scorecards.text.count("Winner") == 2
    assert roster.find("Zale ◊").top == pytest.approx(roster.find("18B-2HI").top, abs=3)
    for label in ("Base number", "Power", "Defense", "Knockdown", "Knockout"):
        assert cards.text.count(label) == 8
    assert (cards.text.count("Power ◊"), cards.text.count("HOUSE")) == (1, 1)
    assert cards.find("21C-4IJ").height > 1.2 * cards.find("Robinson").height
    assert chart.find("36").top == pytest.approx(chart.find("64").top, abs=1)


def test_the_bracket_keeps_the_best_apart_and_gives_them_the_byes(gym):
    rows = (f"Seed{seed}x,{12 - seed},41,8,0,3,2" for seed in (4, 6, 1, 3, 5, 2))
    page = printed(gym.build("\n".join(["Boxer,Rating,PL,HP,DEF,KDR1,KOR", *rows])))[0]
    lines = re.findall(r"(?<=Seed)\d|bye", page.text.partition("Tournament")[2])
    assert lines == ["1", "bye", "4", "5", "2", "bye", "3", "6"]


@pytest.mark.parametrize("count", [17, 70])
def test_the_bracket_has_a_line_for_every_boxer(gym, count):
    rows = (f"No{number:03}x,9,41,8,0,3,2" for number in range(count))
    cardset = gym.build("\n".join(["Boxer,Rating,PL,HP,DEF,KDR1,KOR", *rows]))
    texts = (page.text for page in printed(cardset, card_size="compact", rules=False))
    brackets = " ".join(text.partition("Tournament")[2] for text in texts)
    assert sorted(re.findall(r"No(\d+)x", brackets)) == [f"{n:03}" for n in range(count)]
    assert brackets.count("Winner of section") == (4 if count > 32 else 0)
    assert brackets.count("CHAMPION") == 1


def test_a_large_division_keeps_its_roster_to_one_page(gym):
    rows = (f"Contender No{number:03}x,9,41,8,0,3,2" for number in range(140))
    cardset = gym.build("\n".join(["Boxer,Rating,PL,HP,DEF,KDR1,KOR", *rows]))
    roster = printed(cardset, card_size="compact", rules=False)[0]
    assert len(set(re.findall(r"No\d+x", roster.text))) == 140


def test_a_drafted_boxer_keeps_his_division_and_does_not_fight_his_stablemates(gym):
    draft, league = gym.write("Boxer,Owner\nJoe Louis,Ben\nGreb,Ben", "draft.csv"), gym.folder / "L"
    run("boxers", SAMPLES, "--only", "yaml", "-o", league)
    assert "10 cards, 2 divisions" in run("draft", league, draft, "--only", "yaml").stdout
    text = " ".join(page.text for page in printed(statcards.load(league), rules=False))
    assert "BEN · HEAVYWEIGHT" in text
    assert "CHAMPION" not in text
