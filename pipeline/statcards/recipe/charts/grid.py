"""A chart that lists every roll with its result: in columns, or with rolls split by another die.

A card stores column, then roll, then a result or a split: {1: {2: walk, 3: {homer: 7, fly: 13}}}.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from statcards.read.yamlfile import Place
from statcards.recipe.charts.faces import Cell, Chances, Chart, Stored
from statcards.recipe.charts.grid_dealer import GridDealer, Parts
from statcards.recipe.dice import Dice
from statcards.recipe.schemas import JsonSchema, closed
from statcards.recipe.sections import ChartEntry, Data

MOST_CELLS = 250
MOST_WAYS = 10_000  # for the dice to fall, in one column


class GridChart(Chart):
    is_grid = True

    def __init__(self, name: str, dice: Dice, entry: ChartEntry, place: Place) -> None:
        super().__init__(name, dice, entry, place)
        self._split = Dice.named(entry.split)
        self.faces = self._split.outcomes if self._split else 1
        self._places = [(cell.column, str(cell.roll)) for cell in self.cells]

    @cached_property
    def _dealer(self) -> GridDealer:
        return GridDealer(self)

    def dealt(self, cards: Sequence[Chances]) -> list[Stored]:
        return list(map(self._one_dealt, cards))

    def _one_dealt(self, chances: Chances, first: str = "") -> Stored:
        columns: Stored = {column: {} for column in self.entry.columns or [""]}
        cells = self._dealer.deal(chances, first)
        for (column, roll), own in zip(self._places, cells, strict=True):
            columns[column][roll] = own if len(own) > 1 else next(iter(own))
        return columns if self.entry.columns else columns[""]

    def schema(self) -> JsonSchema:
        cell: JsonSchema = {"enum": list(self.results)}
        if self._split:
            parts = closed({name: {"type": "integer", "minimum": 1} for name in self.results})
            pair = {"minProperties": 2, "maxProperties": 2}
            cell = {"if": {"type": "object"}, "then": parts | pair, "else": cell}

        def holding(keys: Sequence[str], each: JsonSchema) -> JsonSchema:
            known = {"propertyNames": {"enum": [*keys]}, "required": [*keys]}
            return {"type": "object", "additionalProperties": each, **known}

        rolls = holding([str(roll) for roll in self.dice.rolls], cell)
        return holding(self.entry.columns, rolls) if self.entry.columns else rolls

    def _entries(self, stored: Data) -> Iterator[tuple[Cell, str | Parts]]:
        columns = stored if self.entry.columns else {"": stored}
        return zip(self.cells, [columns[at][roll] for at, roll in self._places], strict=True)

    def ways(self, stored: Data) -> Mapping[str, float]:
        """A split roll counts for each result by its part."""
        units, whole = dict.fromkeys(self.results, 0), self.faces
        for cell, own in self._entries(stored):
            for name, faces in ((own, whole),) if isinstance(own, str) else own.items():
                units[name] += cell.ways * faces
        return {name: n / whole if n % whole else n // whole for name, n in units.items()}

    def ranges(self, stored: Data) -> list[str]:
        """Such as "1-4, 1-5 (1-7)": the column, the roll and any split."""
        rolls: dict[str, list[str]] = {name: [] for name in self.results}
        for cell, parts in self.roll_by_roll(stored):
            place = f"{cell.column}-{cell.roll}" if self.entry.columns else str(cell.roll)
            for name, faces in parts.items():
                rolls[name].append(f"{place} ({faces})" if faces else place)
        return [", ".join(each) for each in rolls.values()]

    def roll_by_roll(self, stored: Data) -> list[tuple[Cell, dict[str, str]]]:
        def shown(own: str | Parts) -> dict[str, str]:
            if isinstance(own, str) or not self._split:
                return {str(own): ""}
            return dict(zip(own, self._split.ranges([*own.values()]), strict=True))

        return [(cell, shown(own)) for cell, own in self._entries(stored)]

    def fault(self, stored: Data) -> tuple[str, str] | None:
        for cell, parts in self._entries(stored):
            if isinstance(parts, str):
                continue
            roll = f"Roll {cell.roll}" + (f" of column {cell.column}" if cell.column else "")
            if (total := sum(parts.values())) != self.faces:
                return f"{roll} is split into {total} faces.", f"Make them come to {self.faces}."
            if whole := [name for name in parts if not self.results[name].split]:
                remedy = "Give it the whole roll or none."
                return f"{roll} is split, and {whole[0]} may not be.", remedy
        return None

    def _set(self, stored: Stored, result: str, value: Any, spare: str) -> None:
        """The rolls are dealt again, as near to the value as they can come."""
        ways = self.ways(stored)
        most = ways[result] + ways[spare]
        if type(value) not in (int, float) or not 0 <= value <= most:
            raise self._beyond("number", most, spare)
        # The card records what it got, and asking for that must give the same rolls again.
        tried = {ways[result]}
        while value not in tried:
            tried.add(value)
            wanted = {**ways, result: value, spare: most - value}
            chances = [max(each, 0) / self.outcomes for each in wanted.values()]
            dealt = self._one_dealt(chances, first=result)
            if (value := self.ways(dealt)[result]) != ways[result]:
                stored |= dealt
