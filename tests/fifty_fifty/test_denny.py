"""David Minch's worked example. The article rounds at each step, hence the tolerances."""

import numpy as np
import pytest

from helpers import built, card
from statcards.games.fifty_fifty import counts, formula
from statcards.games.fifty_fifty.settings import Settings
from statcards.games.fifty_fifty.working import Working

WALK, HOME_RUN, STRIKEOUT = 4, 3, 6


def denny(**options):
    cardset = built(1976, method="classic", **options)
    return Working.of(
        [card(cardset, "dennyjo01-pitcher")], "pitcher", Settings.saved(cardset.settings)
    )


def his_card(**options):
    return card(built(1976, method="classic", **options), "dennyjo01-pitcher")


def test_his_record():
    stats = his_card()["stats"]
    assert [stats[k] for k in ("bfp", "h", "hr", "bb", "ibb", "so")] == [861, 189, 11, 74, 3, 74]


@pytest.mark.parametrize(
    ("rule", "removed", "p", "c"), [("estimate", 7, 0.078, 0.070), ("recorded", 3, 0.082, 0.078)]
)
def test_walks(rule, removed, p, c):
    working = denny(ibb=rule)
    assert counts.walks_removed(working.figures, working.settings)[0] == removed
    assert working.p[0, WALK] == pytest.approx(p, abs=0.001)
    given = formula.classic_values(working.p, np.full((1, 7), 0.086))
    assert given[0, WALK] == pytest.approx(c, abs=0.001)


def test_keep_leaves_all_his_walks():
    assert denny(ibb="keep").p[0, WALK] == pytest.approx(74 / 861)


def test_home_run_shares_and_the_multiplier():
    working = denny()
    league = working.league_hits.hr_share[0]
    assert league == pytest.approx(0.066, abs=0.001)
    assert working.multiplier[0] * league == pytest.approx(0.058, abs=0.001)
    assert working.multiplier[0] == pytest.approx(0.879, abs=0.002)


def test_hits_after_the_skew():
    assert denny().p[0, :3] == pytest.approx([0.169, 0.029, 0.006], abs=0.002)


def test_batter_only():
    p = denny(hits="batter-only").treated[0][0]
    assert 11 / p[HOME_RUN] == pytest.approx(683)
    assert p[HOME_RUN] == pytest.approx(0.016, abs=0.001)
    assert 1 - p[HOME_RUN] - p[WALK] - p[STRIKEOUT] == pytest.approx(0.772, abs=0.001)
    assert not p[:3].any()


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
    assert denny(skew=rule).multiplier[0] == pytest.approx(m[rule], abs=0.001)
