"""The printed charts, spread out so that a roll is one look-up."""

from __future__ import annotations

from itertools import product

from statcards.games.fifty_fifty.appearance import PlateAppearance
from statcards.games.fifty_fifty.card import GRADES, PERCENT
from statcards.games.fifty_fifty.choices import Numbers
from statcards.games.fifty_fifty.play.charts import (
    ALL_ROWS,
    FIELDERS,
    Charts,
    battery_below,
    error_rolls,
    errors_below,
    rolls,
    with_advanced,
)
from statcards.games.fifty_fifty.play.solitaire import seasons_chances


class ChartLookup:
    """One league's charts and rules."""

    def __init__(
        self,
        charts: Charts,
        numbers: Numbers,
        appearance: PlateAppearance,
        advanced: bool,
        solitaire: bool,
    ) -> None:
        self.by_face, self.card_rolls = appearance.by_face, appearance.lookups
        self.is_advanced, self.is_solitaire = advanced or solitaire, solitaire
        self.third_base_penalty: int = numbers["stealing"]["third_base_penalty"]
        self.late_start: int = numbers["advanced"]["hit_and_run"]["late_start"]
        self.tiring_stage: int = numbers["endurance"]["stage"]
        self.innings = int(charts["innings"])
        self.extra_innings_runner: bool = charts["extra_innings_runner"]
        self.sacrifice_flies: str = charts["sacrifice_flies"]
        self.bunts = int(charts["bunt_signs"])
        self.solitaire = seasons_chances(charts, numbers)
        charts = with_advanced(charts, numbers)
        self._send, self._two_out = charts["send"], numbers["advanced"]["send"]["two_out"]
        self.plays = {name: {g: _spread(charts, name, g) for g in GRADES} for name in ALL_ROWS}
        self.battery = {g: each + [""] * PERCENT for g, each in self.plays["battery"].items()}
        fielders = product({*FIELDERS["infield"], *FIELDERS["outfield"]}, GRADES)
        self.errors = {fielder: error_rolls(charts, *fielder) for fielder in fielders}
        self.errors_below, self.battery_below = errors_below(charts), battery_below(charts)

    def send_chance(self, row: str, grade: str, outs: int) -> int:
        return min(int(self._send[row][GRADES.index(grade)] + self._two_out * (outs == 2)), PERCENT)


def _spread(charts: Charts, name: str, grade: str) -> list[str]:
    return [row for row, span in rolls(charts, name, grade).items() for _ in span]
