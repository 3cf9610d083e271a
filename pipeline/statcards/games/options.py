"""What can be asked of any game's check and replay."""

from __future__ import annotations

import math
from dataclasses import dataclass

from statcards.options import option

LARGEST_USUAL_SAMPLE = 300


@dataclass(frozen=True)
class Tolerances:
    tolerance: float = option(
        1.0,
        "How far a card may be from the real count of any result, per 600 plate appearances.",
        metavar="N",
        minimum=0,
    )
    league_tolerance: float | None = option(
        None,
        "How far a league total may be off, in per cent; twice that for rare results such as home "
        "runs. By default, the same number as the tolerance.",
        metavar="PERCENT",
        minimum=0,
    )
    sample: int | None = option(
        None,
        "Judge players with at least this many plate appearances, or whatever the game counts. By "
        f"default, half as many as the busiest has, and at most {LARGEST_USUAL_SAMPLE}.",
        metavar="N",
        minimum=0,
    )

    def sample_for(self, busiest: float) -> int:
        """`busiest` is the most that anyone in the set played."""
        if self.sample is not None:
            return self.sample
        return min(math.ceil(busiest / 2), LARGEST_USUAL_SAMPLE)

    @property
    def percent(self) -> float:
        return self.tolerance if self.league_tolerance is None else self.league_tolerance


@dataclass(frozen=True)
class ReplayOptions:
    seasons: int = option(
        1, "Play this many seasons and average them.", metavar="N", minimum=1, maximum=1000
    )
    seed: int = option(
        1, "Decides how the dice fall. Change it for a new replay.", metavar="N", minimum=0
    )
    one_game: bool = option(False, "Play a single game, and print it roll by roll.")
    away: str | None = option(
        None, "The visiting team of a game or series, or a bout's first boxer.", metavar="NAME"
    )
    home: str | None = option(None, "The home team, or the second boxer.", metavar="NAME")
    series: int | None = option(
        None, "Play a best-of-N series between two sides.", metavar="N", minimum=1, maximum=161
    )
    games: int | None = option(
        None, "Give every team a season of this many games.", metavar="N", minimum=1, maximum=162
    )
    advanced: bool = option(False, "Play by the advanced rules.")
    solitaire: bool = option(
        False, "Play by the advanced rules, with every call made by the chart for playing alone."
    )
    calls: bool = option(False, "Show when each of the manager's calls, such as a steal, pays.")

    @property
    def is_one_game(self) -> bool:
        return self.one_game or (bool(self.away or self.home) and not self.series)


@dataclass(frozen=True)
class MergeOptions:
    against: int | None = option(
        None,
        "Rate everyone against this built-in season. By default, the mean of the sets' leagues.",
        metavar="YEAR",
    )
    home_park: tuple[str, ...] = option(
        (),
        'With park-neutral cards, give a team a park: "Sharks=Fenway Park". Can be repeated.',
        metavar="TEAM=PARK",
    )
    regress: int | None = option(
        None,
        "Give anyone with under N plate appearances enough league-average play to reach N.",
        metavar="N",
        minimum=0,
        maximum=100_000,
    )
