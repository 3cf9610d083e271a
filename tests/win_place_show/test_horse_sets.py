"""`statcards horses`: seeds, names, house ratings and sheets."""

import re

import pytest
from click.testing import CliRunner

from helpers import run
from render.measure import pages
from statcards.cardset.dump import to_yaml
from statcards.cardset.validate import set_problems
from statcards.cli.main import make_app
from statcards.games import game_named
from statcards.games.win_place_show.options import MOST_HORSES
from statcards.jobs.build import build_sets
from statcards.jobs.explain import explanation_text
from statcards.jobs.publish import draw
from statcards.jobs.request import request_of
from statcards.jobs.sets import load_set
from statcards.problems import InputError, Report
from statcards.render.options import SheetOptions

GAME = game_named("win-place-show")


def build(overrides=None, **options):
    options["overrides"] = overrides
    return next(build_sets(request_of({"game": GAME.name, **options}), Report()))


def saved(folder, text, name="names.txt"):
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def dice(cardset):
    return {str(card["stats"]) for card in cardset.cards}


def test_the_same_seed_gives_the_same_bytes(tmp_path):
    def written(name, seed):
        words = ["horses", "--count", "36", "--seed", seed, "--only", "yaml", "-o", tmp_path / name]
        assert CliRunner().invoke(make_app(), list(map(str, words))).exit_code == 0
        return (tmp_path / name / "cards.yaml").read_bytes()

    assert written("a", 1) == written("b", 1) != written("c", 2)


def test_more_horses_or_other_names_change_no_horse(tmp_path):
    named = build(count=12, names=saved(tmp_path, "Dobbin"))
    assert dice(named) == dice(build(count=12)) < dice(build(count=40))
    assert not dice(named) & dice(build(count=12, seed=2))


def test_races_have_six_gates_and_rise_in_class():
    cardset = build(count=40, seed=3)
    assert set_problems(cardset.as_document(), GAME) == []
    races = [[card for card in cardset.cards if card.get("race") == n] for n in range(1, 7)]
    for race in races:
        assert [card["gate"] for card in race] == [1, 2, 3, 4, 5, 6]
        assert [card["jockey"] for card in race].count("apprentice") == 2
    classes = [each for race in races for each in sorted(c["ratings"]["class"] for c in race)]
    assert classes == sorted(classes)
    assert sum("race" not in card for card in cardset.cards) == 4


def test_the_largest_stable_has_different_names_and_fair_dice():
    cards = build(count=MOST_HORSES).cards
    assert len({card["id"] for card in cards}) == MOST_HORSES
    assert max(len(card["name"]) for card in cards) <= 18
    rolls = [roll for card in cards for roll in card["stats"]["strength_rolls"]]
    assert len(set(rolls)) == 36
    assert all(0.85 < rolls.count(roll) * 36 / len(rolls) < 1.15 for roll in set(rolls))
    mean = sum(card["stats"]["bonus_roll"] for card in cards) / len(cards)
    assert mean == pytest.approx(10.5, abs=0.2)


@pytest.mark.parametrize(
    "text",
    [
        "Go, Baby, Go\r\n\r\n Éclair \r\nOld Tom",
        "# My stable\n1. Go, Baby, Go\n2. Éclair\n- Old Tom\n---\n",
        "Horses\nGo, Baby, Go\nÉclair\nOld Tom",
        'Owner,Horse\nAl,"Go, Baby, Go"\nBo,Éclair\nCy,Old Tom',
        "1;Go, Baby, Go;Al\n2;Éclair;Bo\n3;Old Tom;Cy",
        '"Go, Baby, Go", Éclair, Old Tom',
    ],
)
def test_names_from_a_file(tmp_path, text):
    cards = build(names=saved(tmp_path, text)).cards
    assert sorted(card["name"] for card in cards) == ["Go, Baby, Go", "Old Tom", "Éclair"]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("Old Tom\nStar\nOLD TOM", ("duplicate-name", 3)),
        ("Star\n" + "x" * 81, ("bad-value", 2)),
        ("\n", ("no-names", None)),
    ],
)
def test_a_bad_file_of_names(tmp_path, text, problem):
    with pytest.raises(InputError) as caught:
        build(names=saved(tmp_path, text))
    assert [(each.code, each.row) for each in caught.value.problems] == [problem]


def test_class_must_be_the_sum_of_the_strengths():
    cardset = build(count=1)
    cardset.cards[0]["ratings"]["class"] += 1
    found = set_problems(cardset.as_document(), GAME)
    assert [(each.code, each.field) for each in found] == [("bad-sum", "ratings.class")]


@pytest.fixture
def boosted(tmp_path):
    """One race, in which house ratings make the weakest horse perfect."""
    name = min(build(count=6).cards, key=lambda card: card["ratings"]["class"])["name"]
    ratings = ", ".join(f"strength {number}: 14" for number in range(1, 9))
    house = f'overrides: [{{card: "{name}", ratings: {{{ratings}}}, reason: A legend}}]'
    return name, build(saved(tmp_path, house, "house.yaml"), count=6)


def test_class_and_odds_follow_a_house_rating(boosted):
    name, cardset = boosted
    (card,) = (card for card in cardset.cards if card["name"] == name)
    assert card["ratings"]["class"] == 112
    text = explanation_text(cardset, name)
    assert re.search(f"{name} .* 112 .* 3-2", text)
    assert "differs" not in text


@pytest.mark.parametrize(
    "options", [{}, {"card_size": "compact"}, {"pack": True}, {"bleed": 3, "ink_saver": True}]
)
def test_a_programme_has_gates_jockeys_odds_and_the_house_mark(boosted, options):
    name, cardset = boosted
    report = Report()
    sheets = pages(draw(cardset, SheetOptions(**options), report, pdf=True)["cards.pdf"])
    first, everything = sheets[0], " ".join(page.text for page in sheets)
    assert first.find("3-2*").top == pytest.approx(first.find(f"{name} ◊").top, abs=3)
    assert first.text.count("20-1") == 5
    assert (everything.count("Race 1 · Gate"), everything.count("HOUSE")) == (6, 1)
    assert report.warnings == []


def test_packed_sheets_have_every_race_and_the_reserves_once():
    pdf = draw(build(count=26), SheetOptions(pack=True), Report(), pdf=True)["cards.pdf"]
    text = "".join(page.text for page in pages(pdf)).replace(" ", "")
    titles = ("RACE1", "RACE2", "RACE3", "RACE4", "RESERVES")
    assert [text.count(title) for title in titles] == [1] * 5


def test_a_diff_sees_the_gate_that_a_card_prints(tmp_path):
    old, new = build(count=6), build(count=6)
    new.cards[0]["gate"], new.cards[1]["gate"] = 2, 1
    for name, cardset in (("old.yaml", old), ("new.yaml", new)):
        (tmp_path / name).write_bytes(to_yaml(cardset))
    words = ["diff", str(tmp_path / "old.yaml"), str(tmp_path / "new.yaml")]
    result = CliRunner().invoke(make_app(), words)
    assert result.exit_code == 1
    assert "gate 1 -> 2" in result.stdout


def test_a_house_recipe_changes_tables_and_adds_ratings(tmp_path):
    steps = "".join(f"    {row}: +1 +1 +1 +1 +1 +1\n" for row in range(1, 7))
    text = "extends: win-place-show\nratings: {burst: 'nth(strengths, 1)'}\ntables:\n  table_b:\n"
    recipe = saved(tmp_path, text + steps, "rising.yaml")
    words = ("--recipe", recipe, "--set", "strongest=26", "--set", "apprentices=0")
    assert run("horses", *words, "--only", "yaml,html", "-o", tmp_path / "set").exit_code == 0
    for card in load_set(tmp_path / "set").cards:
        first = card["ratings"]["burst"]
        assert card["ratings"]["strengths"] == list(range(first, first + 8))
        assert card["jockey"] == "veteran"


def test_a_house_rule_shows_in_the_programme_and_the_printed_tables(tmp_path):
    text = "extends: win-place-show\nratings: {burst: 'nth(strengths, 1) + 900'}\n"
    recipe = saved(tmp_path, text + "tables: {other_odds: {1: 99-1}}\n", "ours.yaml")
    assert run("horses", "--recipe", recipe, "--count", 6, "-o", tmp_path / "set").exit_code == 0
    sheet, tables = pages((tmp_path / "set" / "cards.pdf").read_bytes())
    # Each horse's is on its card and on its line of the programme.
    assert len(re.findall(r"\b9[01]\d\b", sheet.text)) == 12
    assert "99-1" in tables.text and "20-1" not in tables.text
