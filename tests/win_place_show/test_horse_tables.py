"""The published tables, driven with fixed rolls. A roll of 34 is a 3 and then a 4."""

from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from statcards.cardset.model import CardSet
from statcards.games import game_named
from statcards.games.win_place_show.meeting import closest_fields
from statcards.problems import Report

GAME = game_named("win-place-show")
ROLLS = [10 * first + second for first in range(1, 7) for second in range(1, 7)]
STAY = 14  # a step of 0


def strengths(*rolls):
    return [strength for _, strength in GAME.walk(rolls)]


def rated(*dice):
    rows = [{"name": "Dobbin", "strength_rolls": rolls, "bonus_roll": n} for rolls, n in dice]
    return GAME.rated(GAME.example_frames(rows, Report()), Report())


def test_table_a():
    table = "13 3 8 7 10 6 4 11 5 8 10 7 9 7 12 6 9 5 4 8 7 11 8 6 9 8 1 7 10 5 6 8 7 9 2 14"
    assert [strengths(roll)[0] for roll in ROLLS] == list(map(int, table.split()))


def test_table_b():
    table = "6 -1 1 0 2 -2 -4 4 -1 0 2 -3 2 0 5 -1 1 -2 -2 1 0 3 -3 2 -1 1 -7 0 3 -2 -5 -1 0 1 -6 7"
    assert [list(GAME.walk([14, roll]))[1][0] for roll in ROLLS] == list(map(int, table.split()))


def test_strengths_are_held_within_bounds_and_turn_round_at_either_end():
    # 13; +6 stops at 14; +2 from 14 is -2; -7; -6 stops at 1; -4 from 1 is +4; 0; +7.
    assert strengths(11, 11, 15, 53, 65, 21, 14, 66) == [13, 14, 12, 5, 1, 5, 5, 12]
    assert strengths(66, 12) == [14, 13]
    assert strengths(53, 13) == [1, 2]


@pytest.mark.parametrize(
    ("first", "horse_class", "row"),
    [
        (66, 112, "2 3 4 7 5 8 6 7 7 8 6 9 7 10 11 12"),
        (33, 96, "2 3 4 7 5 8 6 7 7 8 6 9 7 10 11 12"),
        (15, 80, "2 3 4 7 4 5 6 7 6 8 9 9 7 10 11 12"),
        (31, 72, "2 3 7 4 5 5 6 8 6 8 9 5 10 10 11 12"),
        (13, 64, "7 2 3 4 5 5 6 5 8 9 10 10 10 11 12 7"),
        (14, 56, "4 7 2 3 4 5 6 5 9 9 8 3 10 11 12 10"),
        (23, 40, "4 7 2 3 3 5 6 5 10 9 9 3 10 11 12 8"),
        (21, 32, "2 6 5 5 2 3 4 4 10 8 10 11 12 9 5 7"),
        (53, 8, "2 6 5 5 2 3 4 4 10 8 10 11 12 9 5 7"),
    ],
)
def test_class_and_the_bonus_table(first, horse_class, row):
    rolls = [first, *[STAY] * 7]
    horses = [each["ratings"] for each in rated(*((rolls, total) for total in range(3, 19)))]
    assert {horse["class"] for horse in horses} == {horse_class}
    assert [horse["bonus"] for horse in horses] == list(map(int, row.split()))


def test_only_a_class_off_the_table_gets_a_note():
    # 4 throughout, but for the last three or two; 12, but for the last three or four.
    down, up = ([21, *[STAY] * n, 12] for n in (4, 5)), ([33, *[STAY] * n, 13] for n in (4, 3))
    horses = rated(*(((each + [STAY] * 3)[:8], 3) for each in (*down, *up)))
    found = [(each["ratings"]["class"], len(each["notes"])) for each in horses]
    assert found == [(29, 1), (30, 0), (99, 0), (100, 1)]


@pytest.mark.parametrize(
    ("classes", "jockey", "odds"),
    [
        # Adjusted: 62 62 61 60 59 59
        ([60] * 6, "veteran", "4-1 4-1 7-2 4-1 5-1 5-1"),
        # 62 62 61 60 58 58
        ([60] * 6, "apprentice", "4-1 4-1 7-2 4-1 6-1 6-1"),
        # 70 69 65 64 63 62
        ([68, 67, 64, 64, 64, 63], "veteran", "3-1 7-2 7-1 8-1 10-1 15-1"),
        # 61 68 70 60 30 30
        ([59, 66, 69, 60, 31, 31], "veteran", "20-1 4-1 5-2 20-1 20-1 20-1"),
        ([40, 40, 40, 53, 51, 40], "veteran", "20-1 20-1 20-1 2-1 5-1 20-1"),
        ([40, 40, 40, 54, 51, 40], "veteran", "20-1 20-1 20-1 3-2 6-1 20-1"),
        ([40, 40, 40, 90, 40, 40], "veteran", "20-1 20-1 20-1 3-2 20-1 20-1"),
    ],
)
def test_odds(classes, jockey, odds):
    field = [
        {"id": gate, "race": 1, "gate": gate, "jockey": jockey, "ratings": {"class": each}}
        for gate, each in enumerate(classes, 1)
    ]
    assert [each["odds"] for each in GAME.values(field, CardSet("", "", ""))] == odds.split()


@given(st.lists(st.integers(8, 112), min_size=6, max_size=15).map(sorted))
def test_the_reserves_are_those_that_leave_the_closest_races(classes):
    def spread(kept):
        return sum(kept[at + 5] - kept[at] for at in range(0, len(kept), 6))

    places = [start + gate for start in closest_fields(classes) for gate in range(6)]
    assert len(set(places)) == len(classes) // 6 * 6
    least = min(map(spread, combinations(classes, len(places))))
    assert spread([classes[at] for at in places]) == least
