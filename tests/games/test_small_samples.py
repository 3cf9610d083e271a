"""In every baseball game, a handful of plays gives a modest card, and the league's totals hold."""

import pytest

from career.builds import build
from helpers import card

HITS = {"1B": 0.7, "2B": 1, "3B": 1.3, "HR": 1.65}


def statis_pro(ratings):
    numbers = ratings["results"]
    return sum(HITS.get(result[:2], 0) * n for result, n in numbers.items()) + 0.55 * numbers["W"]


def time_travel(ratings):
    return 0.7 * ratings["h"] + 0.55 * ratings["w"] + 0.95 * ratings["rolls"]["home_run"]


# What a batter's card is worth.
WORTH = {
    "statis-pro": statis_pro,
    "time-travel": time_travel,
    "deadball": lambda ratings: ratings["bt"],
    "calcu-ball": lambda ratings: ratings["batting"],
}


def batters(game, *parameters):
    cards = build(2024, game, set=parameters).cards
    return [
        (WORTH[game](each["ratings"]), each["stats"]["pa"])
        for each in cards
        if each["role"] == "batter"
    ]


@pytest.mark.parametrize("game", WORTH)
def test_small_samples_lie_below_the_best_regular_and_totals_hold(game):
    filled, bare = batters(game), batters(game, "regress=0")
    best = max(worth for worth, trips in filled if trips >= 500)
    assert all(0 < worth < best for worth, trips in filled if trips < 100)
    assert not all(0 < worth < best for worth, trips in bare if trips < 100)
    totals = [sum(worth * trips for worth, trips in each) for each in (filled, bare)]
    assert totals[0] == pytest.approx(totals[1], rel=0.005)


def test_five_at_bats_do_not_outslug_aaron_judge():
    cardset = build(2024, "statis-pro", set=())
    garrett, judge = (card(cardset, f"{who}-batter") for who in ("garrest01", "judgeaa01"))
    assert (garrett["ratings"]["results"]["HR"], judge["ratings"]["results"]["HR"]) == (3, 11)
    assert "filled up" in garrett["notes"][0]
