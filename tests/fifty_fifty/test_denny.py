"""David Minch's worked example. The article rounds at each step, hence the tolerances."""

import pytest

from helpers import built, card
from statcards.games import game_of


def denny(basis=None, **options):
    """The value of each of the recipe's steps."""
    cardset = built(1976, method="classic", **options)
    his = card(cardset, "dennyjo01-pitcher")
    return game_of(cardset).values([his | {"basis": his["basis"] | (basis or {})}], cardset)[0]


def his_card(**options):
    return card(built(1976, method="classic", **options), "dennyjo01-pitcher")


def test_his_record():
    stats = his_card()["stats"]
    assert [stats[k] for k in ("bfp", "h", "hr", "bb", "ibb", "so")] == [861, 189, 11, 74, 3, 74]


@pytest.mark.parametrize(
    ("rule", "removed", "p", "c"), [("estimate", 7, 0.078, 0.070), ("recorded", 3, 0.082, 0.078)]
)
def test_walks(rule, removed, p, c):
    working = denny({"opposition": [0.086] * 7}, ibb=rule)
    assert working["sample.ordered"] == removed
    assert working["p.walk"] == pytest.approx(p, abs=0.001)
    assert working["c.walk"] == pytest.approx(c, abs=0.001)


def test_keep_leaves_all_his_walks():
    assert denny(ibb="keep")["p.walk"] == pytest.approx(74 / 861)


def test_home_run_shares_and_the_multiplier():
    working = denny()
    league = working["league_hits.hr_share"]
    assert league == pytest.approx(0.066, abs=0.001)
    assert working["skew.m"] * league == pytest.approx(0.058, abs=0.001)
    assert working["skew.m"] == pytest.approx(0.879, abs=0.002)


def test_hits_after_the_skew():
    hits = [denny()[f"p.{line}"] for line in ("single", "double", "triple")]
    assert hits == pytest.approx([0.169, 0.029, 0.006], abs=0.002)


def test_batter_only():
    """Against a = 0, a line's c is twice his rate."""
    working = denny({"opposition": [0] * 7}, hits="batter-only")
    homers, walks, strikeouts = (working[f"c.{n}"] / 2 for n in ("home_run", "walk", "strikeout"))
    assert 11 / homers == pytest.approx(683)
    assert homers == pytest.approx(0.016, abs=0.001)
    assert 1 - homers - walks - strikeouts == pytest.approx(0.772, abs=0.001)
    assert working["c.single"] == working["c.double"] == working["c.triple"] == 0


def test_his_walk_line_with_intentional_walks_out_of_both_sides():
    assert his_card()["ratings"]["lines"]["walk"] == pytest.approx(89, abs=1)


def test_fielded_balls_follow_the_cardinals_putouts():
    lines = his_card()["ratings"]["lines"]
    fielded = lines["infield_chance"] + lines["outfield_chance"]
    assert lines["outfield_chance"] == pytest.approx(fielded * 1203 / (1203 + 2427), abs=1)


@pytest.mark.parametrize("rule", ["none", "era", "blend"])
def test_our_skews(rule):
    r, e = (11 / 189) / (1113 / 16778), 2.52 / 3.50
    m = {"none": 1, "era": 1 + 0.18 * (e - 1), "blend": (1 + 0.1 * (r - 1)) * (1 + 0.14 * (e - 1))}
    assert denny(skew=rule)["skew.m"] == pytest.approx(m[rule], abs=0.001)
