"""The printed cards and charts, spread out so that a roll is one look-up."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from statcards.games.fifty_fifty.lines import columns_of, dice_ranges
from statcards.games.fifty_fifty.play.charts import (
    BATTERY_CHANCES,
    FIELDERS,
    ROWS,
    Charts,
    error_rolls,
    rolls,
)
from statcards.games.fifty_fifty.play.grades import GRADES, Numbers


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

    def __init__(self, charts: Charts, numbers: Numbers) -> None:
        self.third_base_penalty: int = numbers["stealing"]["third_base_penalty"]
        self.tiring_stage: int = numbers["endurance"]["stage"]
        self.innings = int(charts["innings"])
        self.extra_innings_runner: bool = charts["extra_innings_runner"]
        self.sacrifice_flies: str = charts["sacrifice_flies"]
        self.bunt_signs = int(charts["bunt_signs"])
        self.plays = {
            name: {
                grade: [row for row, span in rolls(charts, name, grade).items() for _ in span]
                for grade in GRADES
            }
            for name in ROWS
        }
        for column in self.plays["battery"].values():
            column += [""] * (BATTERY_CHANCES - len(column))
        self.errors = {
            (at, grade): error_rolls(charts, at, grade)
            for at in {*FIELDERS["infield"], *FIELDERS["outfield"]}
            for grade in GRADES
        }
