"""The rules of one league's games, as the replay looks them up."""

from __future__ import annotations

from statcards.games.fifty_fifty.appearance import PlateAppearance
from statcards.games.fifty_fifty.card import PERCENT
from statcards.games.fifty_fifty.choices import Numbers
from statcards.games.fifty_fifty.play.charts import Charts, every_roll, rolls_in_use
from statcards.games.fifty_fifty.play.solitaire import seasons_chances
from statcards.games.options import ReplayOptions


class ChartLookup:
    def __init__(
        self, charts: Charts, numbers: Numbers, appearance: PlateAppearance, asked: ReplayOptions
    ) -> None:
        self.numbers, self.appearance, self.is_solitaire = numbers, appearance, asked.solitaire
        self.is_advanced = asked.advanced or asked.calls or asked.solitaire
        self.innings, self.bunts = int(charts["innings"]), int(charts["bunt_signs"])
        self.extra_innings_runner: bool = charts["extra_innings_runner"]
        self.sacrifice_flies: str = charts["sacrifice_flies"]
        self.solitaire, self.rolls = seasons_chances(charts, numbers), every_roll(charts, numbers)
        self.rolls_in_use = {name: rolls_in_use(charts, name) for name in ("errors", "battery")}

    def row(self, chart: str, grade: str, roll: int) -> str:
        """Empty if the roll gives none."""
        for row, span in self.rolls[chart][grade].items():
            if roll in span:
                return row
        return ""

    def send_chance(self, row: str, grade: str, outs: int) -> int:
        bonus = self.numbers["advanced"]["send"]["two_out"] if outs == 2 else 0
        return min(len(self.rolls["send"][grade][row]) + bonus, PERCENT)
