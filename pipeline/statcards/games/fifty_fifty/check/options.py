"""How near the cards must come."""

from __future__ import annotations

from dataclasses import dataclass

from statcards.options import option


@dataclass(frozen=True)
class Tolerances:
    tolerance: float = option(
        1.0,
        "How far a player may be off on a line, per 600 plate appearances.",
        metavar="N",
        minimum=0,
    )
    league_tolerance: float | None = option(
        None,
        "How far a league total may be off, in per cent; twice that for home runs, triples and "
        "hit batsmen. By default, the same number as --tolerance.",
        metavar="PERCENT",
        minimum=0,
    )
    sample: int = option(
        300, "Judge players with at least this many plate appearances.", metavar="N", minimum=0
    )

    @property
    def percent(self) -> float:
        return self.tolerance if self.league_tolerance is None else self.league_tolerance
