import re

import pytest

from helpers import built
from play.ballpark import GAME, league_of, teams_of
from statcards.render.options import SheetOptions
from statcards.render.printing import Printing

SCORESHEETS = ["Scoresheet: visitors", "Scoresheet: home team"]


def pages(cardset, **options):
    design = GAME.design()
    return design.closing_pages(Printing.of(cardset, GAME, design, SheetOptions(**options)))


def text_of(page):
    return " ".join(page.canvas.texts)


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize(
    ("year", "settings"), [(1927, {}), (1976, {"hits": "second-roll"}), (2024, {"platoon": True})]
)
def test_each_part_of_the_rules_takes_one_page(year, settings, paper):
    titles = [page.title for page in pages(built(year, **settings), paper=paper)]
    assert titles == ["How to play", "Charts", "An example inning", "Advanced rules", *SCORESHEETS]


def test_the_printed_ranges_are_those_the_replay_plays_by():
    cardset = built(1976)
    printed = set(re.findall(r"\d{3}–\d{3}", " ".join(map(text_of, pages(cardset)[1:4:2]))))
    charts = (league := league_of(cardset)).rules_at(league.clubs()[0])
    for name in (
        "infield",
        "outfield",
        "single",
        "double",
        "bunt",
        "infield_in",
        "hit_and_run",
        "squeeze",
    ):
        for column in ([charts.row(name, g, roll) for roll in range(1000)] for g in "ABCDE"):
            for play in set(column):
                first = column.index(play)
                assert f"{first:03}–{first + column.count(play) - 1:03}" in printed


def test_a_second_set_of_columns_is_printed_only_if_the_set_has_those_leagues():
    assert "†" in text_of(pages(built(1927))[1])
    assert "†" not in text_of(pages(teams_of(1927, "NYA", "PIT"))[1])


def rules_of(cardset):
    return " ".join(re.sub("<[^>]*>", " ", text_of(pages(cardset)[0])).split())


@pytest.mark.parametrize(
    ("year", "rule"),
    [
        (1927, "There is none: the pitcher bats"),
        (1976, "In the AL only. A ninth batter"),
        (2024, "Designated hitter. A ninth batter"),
    ],
)
def test_the_rules_name_the_league_that_has_a_designated_hitter(year, rule):
    assert rule in rules_of(built(year))
    assert ("Each extra half-inning starts" in rules_of(built(year))) == (year == 2024)
    assert "add 10 to the roll" in rules_of(built(year))


def test_the_example_inning_can_be_followed_on_the_cards_printed_with_it():
    cardset = teams_of(1976, "CIN", "NYA")
    text = " ".join(text_of(pages(cardset)[2]).split())
    read = re.findall(r"The (\d) picks (.+?)'s card, where (\d{3}) is (.+?)\.", text)
    assert 3 <= len(read) <= 5
    for die, name, number, result in read:
        role = "batter" if die < "4" else "pitcher"
        (card,) = (c for c in cardset.cards if (c["name"], c["role"]) == (name, role))
        rolls = [line for line, n in card["ratings"]["lines"].items() for _ in range(n)]
        line = rolls[int(number)]
        assert line == result.lower().replace(" ", "_")
        assert f"{rolls.index(line):03}" in text.rpartition(f"{name} 1976")[2]


def test_a_set_too_small_to_play_has_no_example():
    cardset = teams_of(1976, "CIN")
    cardset.cards = cardset.cards[:3] + cardset.cards[-2:]
    assert "An example inning" not in [page.title for page in pages(cardset)]


def test_the_scoresheet_has_a_diamond_in_every_box():
    elements = pages(teams_of(1976, "CIN"))[-1].canvas.elements
    assert sum(getattr(each, "is_turned", False) for each in elements) == 9 * 10
