"""A chart on dice that are added up, which stores each result's totals."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from statcards.recipe.charts.best_totals import TotalsDealer, is_quick
from statcards.recipe.charts.faces import Cell, Chances, Chart, Stored
from statcards.recipe.schemas import JsonSchema
from statcards.recipe.sections import Data


class TotalsChart(Chart):
    def dealt(self, cards: Sequence[Chances]) -> list[Stored]:
        if self.entry.best_totals or is_quick(self.dice, len(self.results)):
            rows = list(map(TotalsDealer(self.dice, len(cards)).deal, cards))
        else:
            from statcards.recipe.charts.near_totals import near_totals

            rows = near_totals(self.dice, cards)
        return [dict(zip(self.results, row, strict=True)) for row in rows]

    def _result_schema(self) -> JsonSchema:
        return {"type": "array", "items": super()._result_schema()}

    def ways(self, stored: Data) -> Mapping[str, float]:
        return {name: self.dice.ways_of(totals) for name, totals in stored.items()}

    def roll_by_roll(self, stored: Data) -> list[tuple[Cell, dict[str, str]]]:
        owners = {total: name for name in self.results for total in stored[name]}
        return [(cell, {owners[cell.roll]: ""}) for cell in self.cells]

    @property
    def _span(self) -> str:
        return f"from {min(self.dice.rolls)} to {max(self.dice.rolls)}"

    def fault(self, stored: Data) -> tuple[str, str] | None:
        if sorted(total for each in stored.values() for total in each) == list(self.dice.rolls):
            return None
        message = "A dice total is missing from this chart, is in it twice, or cannot be rolled."
        return message, f"List each one {self._span} exactly once."

    def _set(self, stored: Stored, result: str, value: Any, spare: str) -> None:
        totals = value if isinstance(value, list) else [] if value is None else [value]
        if not all(type(each) is int and each in self.dice.rolls for each in totals):
            raise ValueError(f"It must list totals {self._span}.")
        stored[spare] = sorted({*stored[spare], *stored[result]})
        stored |= {name: [t for t in own if t not in totals] for name, own in stored.items()}
        stored[result] = sorted(set(totals))
