"""A chart that lists every roll with its result: in columns, or with rolls split by another die.

A card stores column, then roll, then a result or a split: {1: {2: walk, 3: {homer: 7, fly: 13}}}.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from statcards.recipe.dice import Dice
from statcards.recipe.formula import FormulaError
from statcards.recipe.sections import ChartEntry

MOST_CELLS = 250
MOST_WAYS = 10_000  # for the dice to fall, in one column
# Each result's faces of the splitting die, lowest first. A whole roll has one result, with all.
Parts = dict[str, int]


class Cell(NamedTuple):
    column: str  # empty in a chart with no columns
    roll: int
    ways: int


@dataclass(frozen=True)
class Grid:
    dice: Dice
    columns: Sequence[str]
    split: Dice | None

    @cached_property
    def cells(self) -> list[Cell]:
        rolls = self.dice.rolls.items()
        return [Cell(column, *each) for column in self.columns or [""] for each in rolls]

    @property
    def outcomes(self) -> int:
        return self.dice.outcomes * max(len(self.columns), 1)

    @cached_property
    def faces(self) -> int:
        """Into how many parts a roll can be split."""
        return self.split.outcomes if self.split else 1

    @cached_property
    def _places(self) -> list[tuple[str, str]]:
        return [(cell.column, str(cell.roll)) for cell in self.cells]

    def stored(self, parts: Sequence[Parts]) -> dict[str, Any]:
        """From those of each cell."""
        columns: dict[str, dict[str, Any]] = {column: {} for column in self.columns or [""]}
        for (column, roll), own in zip(self._places, parts, strict=True):
            columns[column][roll] = own if len(own) > 1 else next(iter(own))
        return columns if self.columns else columns[""]

    def _entries(self, stored: Mapping[str, Any]) -> Iterator[tuple[Cell, str | Parts]]:
        """Of a chart that has passed its schema."""
        columns = stored if self.columns else {"": stored}
        return zip(
            self.cells, [columns[column][roll] for column, roll in self._places], strict=True
        )

    def parts_of(self, stored: Mapping[str, Any]) -> list[tuple[Cell, Parts]]:
        entries = self._entries(stored)
        return [(cell, {own: self.faces} if isinstance(own, str) else own) for cell, own in entries]

    def splits_of(self, stored: Mapping[str, Any]) -> list[tuple[Cell, Parts]]:
        return [(cell, own) for cell, own in self._entries(stored) if not isinstance(own, str)]

    def ways_of(self, stored: Mapping[str, Any], results: Sequence[str]) -> dict[str, float]:
        """A split roll counts for each result by its part."""
        units, whole = dict.fromkeys(results, 0), self.faces
        for cell, own in self._entries(stored):
            for name, faces in ((own, whole),) if isinstance(own, str) else own.items():
                units[name] += cell.ways * faces
        return {name: n / whole if n % whole else n // whole for name, n in units.items()}

    def rolls_of(self, stored: Mapping[str, Any], results: Sequence[str]) -> list[str]:
        """For each result, such as "1-4, 1-5 (1-7)": the column, the roll and any split."""
        rolls: dict[str, list[str]] = {name: [] for name in results}
        for cell, parts in self.parts_of(stored):
            place = f"{cell.column}-{cell.roll}" if self.columns else str(cell.roll)
            for name, faces in zip(parts, self.ranges(parts), strict=True):
                rolls[name].append(f"{place} ({faces})" if faces else place)
        return [", ".join(each) for each in rolls.values()]

    def ranges(self, parts: Parts) -> list[str]:
        """What the splitting die must show for each part. Empty for a whole roll."""
        return self.split.ranges([*parts.values()]) if self.split and len(parts) > 1 else [""]


def grid_of(dice: Dice, entry: ChartEntry) -> Grid | None:
    """None for a chart with no columns and no splits. Raises FormulaError."""
    split = Dice.named(entry.split)
    if entry.split and (split is None or split.is_summed):
        raise FormulaError("bad-dice", "`split` must be one die.", "Write `split: d20`.")
    if len(set(entry.columns)) < len(entry.columns):
        raise FormulaError("duplicate-name", "Two columns have the same name.", "Change one.")
    if not (split or entry.columns or entry.show == "rolls"):
        return None
    cells = len(dice.rolls) * max(len(entry.columns), 1)
    if cells > MOST_CELLS or dice.outcomes > MOST_WAYS:
        message = (
            f"A chart that lists every roll has a limit of {MOST_CELLS} rolls, on dice that fall "
            f"in {MOST_WAYS:,} ways. This has {cells:,}, and {dice.outcomes:,} ways."
        )
        raise FormulaError("too-large", message, "Use smaller dice, or fewer columns.")
    return Grid(dice, entry.columns, split) if split or entry.columns else None
