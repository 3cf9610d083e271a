"""The published examples, and what the game tells the shared stages."""

from pathlib import Path

import pytest

from statcards.games.title_bout.formula import code, ranked, rate, tko_points
from statcards.games.title_bout.game import GAME
from statcards.jobs.explain import explanation_text

PUBLISHED = Path(__file__).parents[2] / "raw" / "boxers" / "published.csv"
LOUIS = {"boxer_rating": 12, "punches_landed": 46, "hp": 10, "def": 0, "kdr1": 3, "kor": 1}


def test_the_ten_published_codes(gym):
    assert {card["name"]: code(card["ratings"]) for card in gym.build(PUBLISHED).cards} == {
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
    gym.build(PUBLISHED)
    found = [(each.code, each.card, each.row, each.column) for each in gym.report.warnings]
    assert found == [("code-disagrees", "Fullmer", 11, "Code")]


@pytest.mark.parametrize(
    ("top", "points"),
    [(50, 10), (46, 10), (45, 9), (44, 8), (42, 7), (40, 6), (38, 5), (37, 4), (36, 4), (30, 4)],
)
def test_punches_landed_takes_the_lower_row_or_the_end(top, points):
    assert rate(LOUIS | {"punches_landed": top})["base"] == 12 + points


def test_figures_off_the_chart_get_a_warning_and_a_note(gym):
    (card,) = gym.build("Boxer,Rating,PL,HP,DEF,KDR1,KOR\nAl,5,1-40,12,+9,0,11").cards
    assert code(card["ratings"]) == "11A+9JA"
    assert (card["stats"]["hp"], len(card["notes"])) == (12, 4)
    found = [(each.code, each.column) for each in gym.report.warnings]
    assert found == [("off-chart", column) for column in ("PL", "HP", "KDR1", "KOR")]


def test_the_tko_chart():
    gaps = (0, 1, 7, 10, 15)
    assert list(map(tko_points, gaps)) == [(50, 50), (48, 52), (36, 64), (30, 70), (30, 70)]


def test_equal_base_numbers_share_a_rank(gym):
    cards = gym.build(PUBLISHED, division=["middleweight"]).cards
    assert [(rank, card["name"]) for rank, card in ranked(cards[::-1])] == [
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
    assert GAME.change(rating, worse, better, {}).gain == 1
    assert GAME.change(rating, better, worse, {}).gain == -1


def test_explain_shows_each_step(gym):
    text = explanation_text(gym.build(PUBLISHED), "Joe Louis")
    assert "1-46 gives 10, plus Boxer Rating 12, is 22" in text
    assert "22A0HJ" in text


def test_house_ratings_apply_before_a_division_is_picked(gym):
    house = """overrides:
      - {card: Fullmer, ratings: {base: 22, power: c, defense: Even}, reason: Our vote}
      - {card: Joe Louis, rating: power, value: B, reason: Our vote}"""
    cards = gym.build(PUBLISHED, division=["MW"], overrides=house).cards
    assert (len(cards), cards[0]["name"], code(cards[0]["ratings"])) == (8, "Fullmer", "22C0HH")


@pytest.mark.parametrize("wish", ["power: K", "power: AB", "knockout: 3", "defense: x", "base: 0"])
def test_an_impossible_house_rating_is_refused(gym, wish):
    house = f"overrides: [{{card: Zale, ratings: {{{wish}}}, reason: Why not}}]"
    assert [each.code for each in gym.errors(PUBLISHED, overrides=house)] == ["bad-value"]
