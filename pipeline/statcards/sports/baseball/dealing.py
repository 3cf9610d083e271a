"""The choices in dealing a season's players to cards."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from statcards.options import option


@dataclass(frozen=True)
class Dealing:
    traded: Literal["combined", "split"] = option(
        "combined", "A traded player gets one card, filed with his last team, or one a team."
    )
    pitcher_batting: Literal["team", "own"] = option(
        "team", "Pitchers bat from one card a team, or each from his own."
    )
