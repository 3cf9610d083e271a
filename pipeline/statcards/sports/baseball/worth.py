"""What a player was worth, in runs above a replacement from the minors. See docs/eras.md.

The functions take plain numbers or polars expressions alike.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

# Runs more than an out, rounded from Pete Palmer's linear weights. A long hit adds to the hit.
RUN_VALUES = {"h": 0.7, "doubles": 0.3, "triples": 0.6, "hr": 0.95, "bb": 0.55, "hbp": 0.55}
# A replacement makes 20 runs fewer than the league in 600 trips, or allows a quarter more.
REPLACEMENT_BATTER = 20 / 600
REPLACEMENT_PITCHER = 1.25


def batting_runs(count: Callable[[str], Any]) -> Any:
    return sum(runs * count(name) for name, runs in RUN_VALUES.items())


def batter_worth(runs: Any, pa: Any, league_runs_per_pa: Any) -> Any:
    return runs - pa * (league_runs_per_pa - REPLACEMENT_BATTER)


def pitcher_worth(er: Any, outs: Any, league_er_per_out: Any) -> Any:
    return outs * league_er_per_out * REPLACEMENT_PITCHER - er
