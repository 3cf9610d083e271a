"""The printed cards and charts, spread out so that a roll is one look-up."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from statcards.games.fifty_fifty.lines import columns_of, dice_ranges
from statcards.games.fifty_fifty.play.advanced import with_advanced
from statcards.games.fifty_fifty.play.charts import (
    ALL_ROWS,
    FIELDERS,
    PERCENT,
    Charts,
    battery_below,
    error_rolls,
    errors_below,
    rolls,
)
from statcards.games.fifty_fifty.play.grades import GRADES, Numbers
from statcards.games.fifty_fifty.play.solitaire import seasons_chances


def by_roll(chances: Mapping[str, int]) -> list[str]:
    """A card's result for each roll from 000 to 999."""
    results: list[str] = []
    for line, dice in dice_ranges(chances).items():
        results += [line] * (dice[1] - dice[0] + 1 if dice else 0)
    return results


def card_columns(ratings: Mapping[str, Any]) -> list[tuple[list[str], Mapping[str, int]]]:
    """Results by roll, and checks: against a left-hander, and against a right-hander."""
    own = [(by_roll(c["lines"]), c.get("checks") or {}) for c in columns_of(ratings).values()]
    return [own[0], own[-1]]


class ChartLookup:
    """One league's charts and rules."""

    def __init__(
        self, charts: Charts, numbers: Numbers, advanced: bool = False, solitaire: bool = False
    ) -> None:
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
        self.plays = {
            name: {
                grade: [row for row, span in rolls(charts, name, grade).items() for _ in span]
                for grade in GRADES
            }
            for name in ALL_ROWS
        }
        self.battery = {
            grade: each + [""] * PERCENT for grade, each in self.plays["battery"].items()
        }
        self.errors = {
            (at, grade): error_rolls(charts, at, grade)
            for at in {*FIELDERS["infield"], *FIELDERS["outfield"]}
            for grade in GRADES
        }
        self.errors_below, self.battery_below = errors_below(charts), battery_below(charts)

    def send_chance(self, row: str, grade: str, outs: int) -> int:
        return min(int(self._send[row][GRADES.index(grade)] + self._two_out * (outs == 2)), PERCENT)
