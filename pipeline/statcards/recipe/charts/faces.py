"""A chart in its plainest form, which stores each result's count of faces."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from statcards.read.yamlfile import Place
from statcards.recipe.dice import Dice
from statcards.recipe.schemas import JsonSchema, closed
from statcards.recipe.sections import ChartEntry, Data, label_of
from statcards.rounding import largest_remainder

Stored = dict[str, Any]  # a chart as a card has it
Chances = Sequence[float]  # of each result, from 0 to 1


class Cell(NamedTuple):
    column: str  # empty in a chart with no columns
    roll: int
    ways: int


class Chart:
    is_grid = False
    faces = 1  # into how many parts a roll can be split

    def __init__(self, name: str, dice: Dice, entry: ChartEntry, place: Place) -> None:
        self.name, self.dice, self.entry, self.place = name, dice, entry, place
        self.key, self.label = f"ratings.{name}", entry.label or label_of(name)
        self.results = entry.results
        # For each result, the key of the number of ways in which it can be rolled.
        self.keys = {result: f"{self.key}.{result}" for result in self.results}
        self.rests = [n for n, each in self.results.items() if _is_the_rest(each.formula)]
        # For each of the other results, the key of the formula for its chance.
        self.formulas = {n: f"{name}.{n}?" for n in self.results if n not in self.rests}
        columns = len(entry.columns)
        # The equally likely ways in which it can be rolled, before any split.
        self.outcomes = dice.outcomes * max(columns, 1)
        self.dice_name = f"{dice.name} in {columns} columns" if columns else dice.name
        self.shows_rolls = entry.show == "rolls" if entry.show else self.is_grid

    def label_of(self, result: str) -> str:
        return self.results[result].label or label_of(result)

    @cached_property
    def cells(self) -> list[Cell]:
        rolls = self.dice.rolls.items()
        return [Cell(column, *each) for column in self.entry.columns or [""] for each in rolls]

    def dealt(self, cards: Sequence[Chances]) -> list[Stored]:
        """Raises FormulaError."""
        rows = largest_remainder(cards, self.outcomes).tolist()
        return [dict(zip(self.results, row, strict=True)) for row in rows]

    def schema(self) -> JsonSchema:
        return closed(dict.fromkeys(self.results, self._result_schema()), list(self.results))

    def _result_schema(self) -> JsonSchema:
        return {"type": "integer", "minimum": 0, "maximum": self.outcomes}

    # The rest take a chart that has passed its schema.

    def ways(self, stored: Data) -> Mapping[str, float]:
        return stored

    def chances(self, stored: Data) -> dict[str, float]:
        ways = self.ways(stored)
        return {name: ways[name] / self.outcomes for name in self.results}

    def ranges(self, stored: Data) -> list[str]:
        """For each result, the rolls that give it."""
        return self.dice.ranges([stored[name] for name in self.results])

    def roll_by_roll(self, stored: Data) -> list[tuple[Cell, dict[str, str]]]:
        """Each roll's results, with what the splitting die must show for them."""
        in_order = ({name: ""} for name in self.results for _ in range(stored[name]))
        return list(zip(self.cells, in_order, strict=True))

    def fault(self, stored: Data) -> tuple[str, str] | None:
        """What is wrong with it, and the remedy."""
        if (total := sum(stored.values())) == (faces := self.outcomes):
            return None
        message = f"The results add up to {total:,} chances, but {self.dice.name} has {faces:,}."
        return message, f"{'Take away' if total > faces else 'Add'} {abs(total - faces)}."

    def set_result(self, stored: Stored, result: str, value: object) -> None:
        """Raises ValueError, with a sentence for the user."""
        if not (others := [name for name in self.results if name != result]):
            raise ValueError("The chart has no other result to take the difference.")
        ways = self.ways(stored)
        spare = max(others, key=lambda name: (name in self.rests, ways[name]))
        self._set(stored, result, value, spare)

    def _set(self, stored: Stored, result: str, value: Any, spare: str) -> None:
        """`spare` gives or takes the difference."""
        most = stored[result] + stored[spare]
        if type(value) is not int or not 0 <= value <= most:
            raise self._beyond("whole number", most, spare)
        stored[spare], stored[result] = most - value, value

    def _beyond(self, what: str, most: float, spare: str) -> ValueError:
        reason = f"since any extra chances are taken from {self.label_of(spare)}"
        return ValueError(f"It must be a {what} from 0 to {most:g}, {reason}.")


def _is_the_rest(formula: str) -> bool:
    return formula.strip("= ").lower() == "rest"
