"""The chart that manages a team: each line's printed words beside the test that the replay uses."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from statcards.games.fifty_fifty.card import GRADES, PERCENT
from statcards.games.fifty_fifty.choices import Numbers
from statcards.games.fifty_fifty.play.charts import Charts
from statcards.games.fifty_fifty.play.plays import FIRST, SECOND, THIRD, Bases
from statcards.rounding import round_half_up

LATE_INNINGS = 3
HEART = range(3, 6)  # of the batting order
# The least chance in 100 on which the chart sends a runner, with none, one and two out before the
# play. Below it, an average team scores more by holding him.
SEND_FROM = {"home": (88, 72, 42), "third": (80, 72, 88), "short_fly": (72, 35)}
# How often a runner of each grade tries to steal, against an average one.
EAGERNESS = (2.6, 1.4, 0.7, 0.3, 0.1)
# Steals tried and sacrifices made, per plate appearance, if the chart always called for them.
FITS = {"steal": 0.225, "bunt": 0.03}


class Moment(NamedTuple):
    """What a manager sees before the throw."""

    bases: Bases
    outs: int
    is_close: bool  # late, and level or within a run
    is_on_top: bool  # late, and the batting team is level or ahead
    is_heart: bool  # the batter is in it
    is_pitcher: bool
    pitcher_is_next: bool


class Advice(NamedTuple):
    call: str
    when: str
    fits: Callable[[Moment], bool]
    chance: int | str  # in 100, or the name of one that `seasons_chances` gives


IN_THE_FIELD = (
    Advice(
        "walk",
        "Two out, first open, a runner on, and the pitcher bats next.",
        lambda now: now.outs == 2 and FIRST not in now.bases and now.pitcher_is_next,
        50,
    ),
    Advice(
        "walk",
        "Late, level or behind, one or two out, a runner on, first open, and batter 3, 4 or 5.",
        lambda now: now.is_on_top and now.outs > 0 and FIRST not in now.bases and now.is_heart,
        50,
    ),
    Advice(
        "infield_in",
        "Late, level or within a run, a runner on third, and under two out.",
        lambda now: now.is_close and THIRD in now.bases and now.outs < 2,
        PERCENT,
    ),
)
STEAL = Advice(
    "steal",
    "A runner on first, with second open.",
    lambda now: FIRST in now.bases and SECOND not in now.bases,
    "steal",
)
AT_BAT = (
    Advice(
        "squeeze",
        "Late, level or within a run, a runner on third, one out, and not batter 3, 4 or 5.",
        lambda now: now.is_close and THIRD in now.bases and now.outs == 1 and not now.is_heart,
        20,
    ),
    Advice(
        "bunt",
        "A runner on, third open, under two out, and the pitcher is up.",
        lambda now: THIRD not in now.bases and now.outs < 2 and now.is_pitcher,
        PERCENT,
    ),
    Advice(
        "bunt",
        "A runner on, third open, nobody out, and not batter 3, 4 or 5.",
        lambda now: THIRD not in now.bases and not now.outs and not now.is_heart,
        "bunt",
    ),
    Advice(
        "hit_and_run",
        "A runner on first only, under two out, and not the pitcher or batter 3, 4 or 5.",
        lambda now: now.bases == (FIRST,) and now.outs < 2 and not (now.is_heart or now.is_pitcher),
        10,
    ),
)


def seasons_chances(charts: Charts, numbers: Numbers) -> dict[Advice, dict[str, int]]:
    """Each line's chance in 100, by the runner's grade. Steals and bunts follow the season's."""
    usual = numbers["usual"]
    rates = usual["rates"] | {"steal_success": usual["modern_success"]} | charts.get("rates", {})
    steals = rates["steals"] / max(rates["steal_success"], 0.01) / FITS["steal"]
    bunts = rates["sacrifices"] / FITS["bunt"]
    own = {"steal": [steals * each for each in EAGERNESS], "bunt": [bunts] * len(GRADES)}

    def by_grade(advice: Advice) -> list[int]:
        if isinstance(advice.chance, int):
            return [advice.chance] * len(GRADES)
        return [round_half_up(PERCENT * min(share, 1)) for share in own[advice.chance]]

    chart = (STEAL, *IN_THE_FIELD, *AT_BAT)
    return {advice: dict(zip(GRADES, by_grade(advice), strict=True)) for advice in chart}
