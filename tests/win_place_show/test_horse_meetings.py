"""Speed, distances, typed horses and the league, each through the command."""

import re
from collections import Counter

import pytest

import statcards
from helpers import ROOT, run
from render.measure import pages

JUMPER = "14 16 20 20 22 22 26 20 20 20"


@pytest.fixture
def write(tmp_path):
    def written(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return written


@pytest.fixture
def horses(tmp_path):
    def built(*words, only="yaml", out="set", command="horses"):
        result = run(command, *words, "--only", only, "-o", tmp_path / out)
        assert result.exit_code == 0, result.output
        return statcards.load(tmp_path / out)

    return built


def texts(folder):
    return [page.text for page in pages((folder / "cards.pdf").read_bytes())]


def test_the_published_steeplechaser_is_class_200_and_speed_180(horses, write, tmp_path):
    stable = write("my.csv", f"Horse,Strengths,Bonus\nJack,{JUMPER},7\nJill,{'20 ' * 10},5\n")
    cards = horses("win-place-show", stable, command="build", only="yaml,html,pdf").cards
    (jack,) = (card["ratings"] for card in cards if card["name"] == "Jack")
    assert (jack["class"], jack["speed"], jack["bonus"]) == (200, 180, 7)
    sheet, tables = texts(tmp_path / "set")
    # Both are 200, and gates 1 and 2 are both worth +2.
    assert (sheet.count("4-1*"), sheet.count("180"), sheet.count("SPEED")) == (2, 4, 3)
    assert "2 or 3 is slow, −1 to every running strength; 11 or 12 is fast, +1" in sheet
    assert "Slow" in tables and "Fast" in tables


def test_an_old_set_prints_its_speed_and_equals_a_new_one(horses, tmp_path):
    old = ROOT / "tests" / "released" / "format-1" / "sets" / "win-place-show.yaml"
    assert run("print", old, "-o", tmp_path / "old").exit_code == 0
    # Prairie Jester, 9 7 7 4 1 8 6 5, on the programme and on his card.
    sheet = pages((tmp_path / "old" / "cards.pdf").read_bytes())[0]
    name = sheet.find("Prairie Jester")
    line = [e for e in sheet.letters() if e.box.top < (name.top + name.bottom) / 2 < e.box.bottom]
    assert "977418654742" in "".join(e.text for e in sorted(line, key=lambda e: e.box.left))
    assert re.search(r"\b47\s+42\b", sheet.text)
    horses("--count", 6)
    assert "speed" not in run("diff", old, tmp_path / "set").output


def test_another_distance_reads_the_bonus_table_by_its_class_over_eight(horses, tmp_path):
    rows = {90: 7, 80: 7, 70: 8, 60: 5, 50: 5, 40: 5, 30: 4}  # for a roll of 10
    cards = horses("--turns", 4, "--count", 120).cards
    assert {len(card["ratings"]["strengths"]) for card in cards} == {4}
    tens = [card["ratings"] for card in cards if card["stats"]["bonus_roll"] == 10]
    expected = [rows[min(max(2 * each["class"] // 10 * 10, 30), 90)] for each in tens]
    assert [each["bonus"] for each in tens] == expected and len(set(expected)) > 2


def test_distances_never_share_a_race(horses, write):
    lines = "".join(f"Typed {n},{'7 ' * (7 + n % 3)}\n" for n in range(12))
    cards = horses("--stable", write("my.csv", f"Name,Strengths\n{lines}"), "--count", 8).cards
    races = {(card.get("race"), len(card["ratings"]["strengths"])) for card in cards}
    assert races == {(1, 7), (2, 8), (3, 8), (4, 9)}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "Horse,1,2,3,4,Bonus\nKelso,9,8,7,12,6\n"),
        (
            "a.csv",
            "My stable\nName;Strength 1;Strength 2;Strength 3;Strength 4;Bonus\nKelso;9;8;7;12;6",
        ),
        ("a.csv", 'Horse,Running Strengths,Bonus Number\nKelso,"9, 8, 7, 12",6\n'),
        ("a.txt", "Horse\tStrengths\tBonus\nKelso\t9-8-7-12\t6\n"),
        ("a.yaml", "- {name: Kelso, strengths: 9 8 7 12, bonus: 6}\n"),
        ("a.yaml", "- {name: Kelso, strengths: [9, 8, 7, 12], bonus: 6}\n"),
    ],
)
def test_ways_to_type_a_horse(horses, write, name, text):
    (kelso,) = horses("--stable", write(name, text)).cards
    assert kelso["ratings"] == {"strengths": [9, 8, 7, 12], "class": 36, "speed": 24, "bonus": 6}


def test_every_slip_in_typed_horses_has_its_row(write):
    rows = "Horse,Strengths,1,2,3\nA,9 27 9\nB,9 x 9\nC\nD,,9,,9\nE,9\nF,9 9,9,8\nG,9.5 9\n"
    with pytest.raises(statcards.InputError) as caught:
        statcards.build_horses(stable=write("my.csv", rows))
    assert [problem.row for problem in caught.value.problems] == list(range(2, 9))


def test_a_typed_class_checks_the_strengths(write):
    with pytest.warns(statcards.InputWarning, match="add up to 200, not 202"):
        statcards.build_horses(stable=write("my.csv", f"Horse,Strengths,Class\nA,{JUMPER},202\n"))


def test_renamed_horses_are_renames(horses, write, tmp_path):
    horses("--names", write("names.txt", "Dobbin\nOld Tom\nStar\n"), out="old")
    horses("--names", write("names.txt", "Kelso\nForego\nStar\n"), out="new")
    output = run("diff", tmp_path / "old", tmp_path / "new").output
    assert "Dobbin -> Kelso" in output and "Old Tom -> Forego" in output
    assert not re.search("[1-9] (added|removed)", output)


@pytest.fixture
def draft(write):
    """Seven owners have 36 horses each, and two horses are unsold."""
    cards = statcards.build_horses(count=254).cards[:252]
    rows = "".join(f"'{c['name']},Owner {n % 7},{c['id']}\n" for n, c in enumerate(cards))
    return write("draft.csv", f"Horse,Owner,ID\n{rows}")


@pytest.mark.parametrize("rivals", ["no", "yes"])
def test_each_owner_has_eight_programmes_of_six_races(horses, draft, rivals):
    cardset = horses("--count", 254, "--owners", draft, "--set", f"league.rivals={rivals}")
    races, owners = cardset.context["races"], {c["id"]: c.get("team") for c in cardset.cards}
    programmes = Counter((race["owner"], race["programme"]) for race in races)
    assert programmes == {(f"Owner {n}", number): 6 for n in range(7) for number in range(1, 9)}
    starts = Counter((horse, race["programme"]) for race in races for horse in race["horses"])
    assert len(starts) == starts.total() == 252 * 8
    assert {len(race["horses"]) for race in races} == {6}
    assert len({frozenset(race["horses"]) for race in races}) > len(races) / 2
    visitors = any(owners[horse] != race["owner"] for race in races for horse in race["horses"])
    assert visitors == (rivals == "yes")


def test_a_league_programme_has_gates_one_apprentice_and_odds(horses, write, tmp_path):
    lines = "".join(f"Horse {n},{'7 ' * 8},Ann\n" for n in range(12))
    stable = write("my.csv", f"Horse,Strengths,Owner\n{lines}")
    words = ("--stable", stable, "--owners", stable, "--set", "league.programmes=2")
    horses(*words, only="yaml,html,pdf")
    for number, text in enumerate(texts(tmp_path / "set")[:2], 1):
        assert f"Ann, programme {number}" in text
        assert (text.count("Apprentice"), text.count("Veteran")) == (2, 10)
        # With equal classes, gates 1 and 2 are joint favourites, and gate 3 trails by 1.
        assert (text.count("4-1*"), text.count("7-2")) == (4, 2)
    assert "Odds in the league" in run("explain", tmp_path / "set", "Horse 3").output


def test_slips_in_a_list_of_owners(write):
    rows = "Name,Owner\nPrairie Jester,Ann\nPrairie Jestor,Ann\nprairie jester,Bob\n"
    with pytest.raises(statcards.InputError) as caught:
        statcards.build_horses(count=6, owners=write("draft.csv", rows))
    problems = caught.value.problems
    assert [(each.code, each.row) for each in problems] == [
        ("unknown-player", 3),
        ("two-owners", 4),
    ]
    assert "Prairie Jester" in problems[0].remedy
