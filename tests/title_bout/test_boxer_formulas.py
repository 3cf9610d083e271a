"""The published examples, and what the game tells the shared stages."""

from pathlib import Path

import pytest

from helpers import run
from statcards.games import game_named
from statcards.games.examples import example_problems
from statcards.jobs.explain import explanation_text

PUBLISHED = Path(__file__).parents[2] / "raw" / "boxers" / "published.csv"
GAME = game_named("title-bout-mini")


def test_the_ten_published_codes(gym):
    assert dict(gym.codes(gym.build(PUBLISHED))) == {
        "Joe Louis": "22A0HJ",
        "Rudi Lubbers": "7D+5GG",
        "Graziano": "15A+4HI",
        "Robinson": "21C-4IJ",
        "Zale": "18C-2HI",
        "Greb": "18C-2JJ",
        "Ketchel": "18A0HI",
        "Monzon": "19B-2JJ",
        "Griffith": "19E-4HI",
        "Fullmer": "15B+2HH",
    }


def test_only_the_misprint_for_fullmer_is_warned_of(gym):
    gym.build(PUBLISHED.read_text().replace("15B+2HH", "15B+2HI"))
    found = [(each.code, each.card, each.row, each.column) for each in gym.report.warnings]
    assert found == [("code-disagrees", "Fullmer", 11, "Code")]


def test_the_recipes_own_examples():
    assert list(example_problems(GAME)) == []


def test_punches_landed_takes_the_lower_row_or_the_end(gym):
    points = {50: 10, 46: 10, 45: 9, 44: 8, 42: 7, 40: 6, 38: 5, 37: 4, 36: 4, 30: 4}
    rows = (f"No{top},12,{top},10,0,3,1" for top in points)
    cards = gym.build("\n".join(["Boxer,Rating,PL,HP,DEF,KDR1,KOR", *rows])).cards
    assert {
        card["stats"]["punches_landed"]: card["ratings"]["base"] - 12 for card in cards
    } == points


def test_figures_off_the_chart_get_a_warning_and_a_note(gym):
    cardset = gym.build("Boxer,Rating,PL,HP,DEF,KDR1,KOR\nAl,5,1-40,12,+9,0,11")
    (card,) = cardset.cards
    assert gym.codes(cardset) == [("Al", "11A+9JA")]
    assert (card["stats"]["hp"], len(card["notes"])) == (12, 4)
    found = [(each.code, each.column) for each in gym.report.warnings]
    assert found == [("off-chart", column) for column in ("PL", "HP", "KDR1", "KOR")]


def test_both_tko_charts_follow_the_published_rule():
    rule = [[apart, 50 - 2 * apart, 50 + 2 * apart] for apart in range(11)]
    data = GAME.recipe.file.data
    back = next(block["table"] for block in data["back"]["blocks"] if "table" in block)
    assert [list(each) for each in zip(*back, strict=True)][1:] == rule
    page = next(b["table"] for b in data["pages"]["closing"][0]["blocks"] if "table" in b)
    assert [row[1:] for row in page] == [row[1:] for row in rule]


def test_only_the_division_that_is_picked_is_warned_about(gym):
    assert gym.build(PUBLISHED, division=["HW"]).title == "Title Bout, Heavyweight"
    assert gym.report.warnings == []


def test_equal_base_numbers_share_a_rank(gym):
    shown = run("boxers", PUBLISHED, "--only", "yaml", "-o", gym.folder).stdout
    lines = shown.partition("Middleweight\n")[2].partition("\n\n")[0].splitlines()[1:]
    assert [(int(rank), name) for rank, name, *_ in map(str.split, lines)] == [
        (1, "Robinson"),
        (2, "Monzon"),
        (2, "Griffith"),
        (4, "Ketchel"),
        (4, "Greb"),
        (4, "Zale"),
        (7, "Graziano"),
        (7, "Fullmer"),
    ]


@pytest.mark.parametrize(
    ("rating", "worse", "better"),
    [
        ("base", 17, 18),
        ("power", "C", "B"),
        ("defense", 0, -1),
        ("knockdown", "H", "I"),
        ("knockout", "I", "J"),
    ],
)
def test_which_way_is_better(rating, worse, better):
    assert GAME.describe(rating, {}).change(rating, worse, better).gain == 1
    assert GAME.describe(rating, {}).change(rating, better, worse).gain == -1


def test_explain_shows_each_step(gym):
    text = explanation_text(gym.build(PUBLISHED), "Joe Louis")
    assert "12 + 10 = 22" in text
    assert "22A0HJ" in text


def test_house_ratings_apply_before_a_division_is_picked(gym):
    house = """overrides:
      - {card: Fullmer, ratings: {base: 22, power: c, defense: Even}, reason: Our vote}
      - {card: Joe Louis, rating: power, value: B, reason: Our vote}"""
    codes = gym.codes(gym.build(PUBLISHED, division=["MW"], overrides=house))
    assert (len(codes), codes[0]) == (8, ("Fullmer", "22C0HH"))


@pytest.mark.parametrize("wish", ["power: K", "power: AB", "knockout: 3", "defense: x", "base: 0"])
def test_an_impossible_house_rating_is_refused(gym, wish):
    house = f"overrides: [{{card: Zale, ratings: {{{wish}}}, reason: Why not}}]"
    assert [each.code for each in gym.errors(PUBLISHED, overrides=house)] == ["bad-value"]
