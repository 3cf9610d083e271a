"""A recipe once it has been read and checked. docs/recipes.md describes the file."""

from __future__ import annotations

from collections.abc import Callable, Collection, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple, Protocol

from polars import Expr

from statcards.read.yamlfile import Place
from statcards.recipe.dice import Dice
from statcards.recipe.file import RecipeFile
from statcards.recipe.formula import Node
from statcards.recipe.functions import Function, Type
from statcards.recipe.grid import Cell, Grid
from statcards.recipe.grid_dealer import GridDealer
from statcards.recipe.sections import ChartEntry, Data, Entry, KindSections, Sections

Section = Literal["steps", "ratings", "charts", "notes", "keep", "plays", "league"]
KEEPS = ("#keep all", "#keep kind")  # the keys of the recipe's `keep`, and of a kind's own


class Input(NamedTuple):
    """Something that formulas can read: the first of these places on a card that holds a value."""

    type: Type
    places: tuple[str, ...]
    on_demand: bool = False  # it is there only if a formula reads it
    default: float | None = None  # where no place holds a value


class Library(Protocol):
    """What the product offers recipes."""

    def inputs(self, kind: KindSections) -> Mapping[str, Input]: ...

    def role(self, kind: KindSections) -> str | None:
        """The role of the cards that a kind reads, if a sport decides it."""

    def python_function(self, name: str) -> Function | None: ...


@dataclass(frozen=True)
class Formula:
    """`key` is unique in its kind. `place` is that of its text in the file."""

    key: str
    name: str
    section: Section
    tree: Node
    place: Place
    entry: Entry

    @property
    def text(self) -> str:
        return self.entry.formula

    @cached_property
    def names(self) -> set[str]:
        return {node.word for node in self.tree.walk() if node.kind == "name"}

    @property
    def label(self) -> str:
        return self.entry.label or label_of(self.name)


@dataclass(frozen=True)
class Chart:
    """Each result has the formula for its chance; the one that takes the rest has None."""

    name: str
    dice: Dice
    results: Mapping[str, Formula | None]
    place: Place
    entry: ChartEntry
    grid: Grid | None = None  # if it has columns or splits

    @property
    def key(self) -> str:
        return f"ratings.{self.name}"

    @property
    def label(self) -> str:
        return self.entry.label or label_of(self.name)

    def label_of(self, result: str) -> str:
        return self.entry.results[result].label or label_of(result)

    @property
    def outcomes(self) -> int:
        """The equally likely ways in which it can be rolled, before any split."""
        return (self.grid or self.dice).outcomes

    @property
    def dice_name(self) -> str:
        columns = len(self.entry.columns)
        return f"{self.dice.name} in {columns} columns" if columns else self.dice.name

    @property
    def shows_rolls(self) -> bool:
        return self.entry.show == "rolls" or (self.grid is not None and not self.entry.show)

    @cached_property
    def grid_dealer(self) -> GridDealer:
        assert self.grid
        rest = next((name for name, each in self.results.items() if each is None), None)
        return GridDealer(self.grid, self.entry.results, rest)

    # These take a chart as a card stores it.

    def chances(self, stored: Data) -> dict[str, float]:
        if not self.grid:
            return {name: self.dice.chance(stored[name]) for name in self.results}
        ways = self.grid.ways_of(stored, list(self.results))
        return {name: each / self.outcomes for name, each in ways.items()}

    def ranges(self, stored: Data) -> list[str]:
        """For each result, the rolls that give it."""
        if self.grid:
            return self.grid.rolls_of(stored, list(self.results))
        return self.dice.ranges([stored[name] for name in self.results])

    def roll_by_roll(self, stored: Data) -> list[tuple[Cell, dict[str, str]]]:
        """Each roll's results, with what the splitting die must show for them."""
        if self.grid:
            cells = self.grid.parts_of(stored)
            return [(c, dict(zip(own, self.grid.ranges(own), strict=True))) for c, own in cells]
        if self.dice.is_summed:
            owners = {total: name for name in self.results for total in stored[name]}
        else:
            in_order = (name for name in self.results for _ in range(stored[name]))
            owners = dict(zip(self.dice.rolls, in_order, strict=True))
        return [(Cell("", *each), {owners[each[0]]: ""}) for each in self.dice.rolls.items()]


def label_of(name: str) -> str:
    words = name.replace("_", " ").replace(".", " ")
    return words[:1].upper() + words[1:]


@dataclass
class Kind:
    """One kind of card. Its `sections` include those that all kinds share."""

    name: str
    role: str | None  # on its cards; None in a game with one kind
    sections: KindSections
    inputs: Mapping[str, Input]
    formulas: dict[str, Formula] = field(default_factory=dict)
    charts: dict[str, Chart] = field(default_factory=dict)
    # Every name that its formulas may use, in lower case, with the key of what it stands for.
    names: dict[str, str] = field(default_factory=dict)
    types: dict[str, Type] = field(default_factory=dict)
    # For each formula or chart, the keys that it uses, of its own kind or another.
    needs: dict[str, set[tuple[str, str]]] = field(default_factory=dict)

    @property
    def ratings(self) -> dict[str, Formula]:
        return {each.name: each for each in self.formulas.values() if each.section == "ratings"}

    @cached_property
    def overall(self) -> Formula | None:
        """The rating that sums up a card."""
        return next((each for each in self.ratings.values() if each.entry.overall), None)

    @property
    def fitted(self) -> list[Chart | Formula]:
        """The charts and ratings that have `fit`."""
        rated: list[Chart | Formula] = [*self.charts.values(), *self.ratings.values()]
        return [each for each in rated if each.entry.fit]

    def needed_for(self, wanted: Iterable[str], columns: Container[str] = ()) -> set[str]:
        """These keys and all of this kind's that they use, but for those that have a column."""
        found, waiting = set(), list(wanted)
        while waiting:
            if (key := waiting.pop()) not in found and value_column(key) not in columns:
                found.add(key)
                waiting += (each for its, each in self.needs.get(key, ()) if its == self.name)
        return found


@dataclass(frozen=True)
class Assignment:
    """A column to add to the working frame."""

    column: str
    value: Expr
    # If it depends on other rows: the type of what each card keeps of it, in `column`.
    kept: Type | None = None
    # If it sums up another kind of card: that kind, and each group column here and there.
    source: str | None = None
    groups: Sequence[tuple[str, str]] = ()

    @cached_property
    def reads(self) -> list[str]:
        return self.value.meta.root_names()


@dataclass(frozen=True)
class Code:
    """What a formula compiles to."""

    assignments: Sequence[Assignment]
    # The columns that find what went wrong. Most jobs need none, so each is made when wanted.
    faults: Mapping[str, Callable[[], Expr]]
    # Where its text has a name or a figure from other rows, and the column with that value.
    lookups: Sequence[tuple[tuple[int, int], str]]

    @cached_property
    def fault_assignments(self) -> list[Assignment]:
        return [Assignment(column, make()) for column, make in self.faults.items()]


@dataclass(frozen=True)
class Compiled:
    """The step in which a formula is worked. Most jobs work few, so each is compiled when used."""

    kind: Kind
    formula: Formula
    compile: Callable[[], Code]

    @property
    def key(self) -> str:
        return self.formula.key

    @cached_property
    def code(self) -> Code:
        return self.compile()


@dataclass(frozen=True)
class Dealing:
    """The step in which a chart's faces are dealt to its results."""

    kind: Kind
    chart: Chart

    @property
    def key(self) -> str:
        return self.chart.key


@dataclass(frozen=True, eq=False)
class Recipe:
    file: RecipeFile
    kinds: Mapping[str, Kind]
    parameters: Mapping[str, Any]  # their values, under dotted names if they stand in groups
    # Formulas and charts, each after all that it uses.
    program: Sequence[Compiled | Dealing]
    # What can go wrong in a row, by the number that a fault column gives it.
    failures: Mapping[int, tuple[Formula, str]]

    @property
    def sections(self) -> Sections:
        return self.file.sections

    def uses(self, name: str) -> bool:
        """Whether any formula reads this input."""
        return any(name in self.used_by(kind) for kind in self.kinds.values())

    def used_by(self, kind: Kind) -> set[str]:
        """The keys of one kind that any formula reads."""
        needs = (each for other in self.kinds.values() for each in other.needs.values())
        return {key for each in needs for its, key in each if its == kind.name}

    def needed_for_calls(self, functions: Collection[str]) -> set[str]:
        """The keys of the formulas that call these functions, and of all that they use."""
        return {
            key
            for kind in self.kinds.values()
            for each in kind.formulas.values()
            if any(node.kind == "call" and node.word in functions for node in each.tree.walk())
            for _, key in self.all_needed_by(kind, each.key)
        }

    def all_needed_by(self, kind: Kind, key: str) -> set[tuple[str, str]]:
        found, waiting = set(), [(kind.name, key)]
        while waiting:
            if (each := waiting.pop()) not in found:
                found.add(each)
                waiting += self.kinds[each[0]].needs.get(each[1], ())
        return found


def value_column(key: str) -> str:
    """The working frame's column for a name. Those that begin with _ never reach a card."""
    return f"_={key}"


def fault_column(key: str) -> str:
    return f"_!{key}"
