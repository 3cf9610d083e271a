"""A recipe once it has been read and checked. docs/recipes.md describes the file."""

from __future__ import annotations

from collections.abc import Callable, Collection, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from typing import Any, Literal, NamedTuple, Protocol

from polars import DataFrame, Expr

from statcards.read.yamlfile import Place
from statcards.recipe.charts import Chart
from statcards.recipe.file import RecipeFile
from statcards.recipe.formula import Node
from statcards.recipe.functions import Function, Type
from statcards.recipe.own_functions import OwnFunctions
from statcards.recipe.schemas import JsonSchema, closed, value_schema
from statcards.recipe.sections import Entry, KindSections, Plain, Sections, Table, label_of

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


@dataclass(eq=False)
class Formula:
    """`key` is unique in its kind. `place` is that of its text in the file."""

    key: str
    name: str
    section: Section
    tree: Node
    place: Place
    entry: Entry
    compile: Callable[[], Code] = field(init=False)

    @cached_property
    def code(self) -> Code:
        """Most jobs work few formulas, so each is compiled when it is first used."""
        return self.compile()

    @property
    def text(self) -> str:
        return self.entry.formula

    @cached_property
    def names(self) -> set[str]:
        return {node.word for node in self.tree.walk() if node.kind == "name"}

    @property
    def label(self) -> str:
        return self.entry.label or label_of(self.name)


@dataclass(eq=False)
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

    def rating_schema(self, rating: Formula) -> JsonSchema:
        its_type, entry = self.types[rating.key], rating.entry
        if entry.order and its_type != "list":
            return {"enum": list(dict.fromkeys([*entry.order, None]))}
        return value_schema(its_type, entry.least, entry.most, entry.whole)

    def ratings_schema(self) -> JsonSchema:
        """A chart, and a rating within a group such as `rolls.double`, may be absent."""
        ratings = self.ratings
        schema = closed({}, [n for n in ratings if not ("." in n or ratings[n].entry.optional)])
        for name, rating in ratings.items():
            *groups, last = name.split(".")
            holder = schema
            for group in groups:
                holder = holder["properties"].setdefault(group, closed({}))
            holder["properties"][last] = self.rating_schema(rating)
        schema["properties"] |= {name: chart.schema() for name, chart in self.charts.items()}
        return schema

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
    fault_makers: Mapping[str, Callable[[], Expr]]
    # Where its text has a name or a figure from other rows, and the column with that value.
    lookups: Sequence[tuple[tuple[int, int], str]]

    @cached_property
    def faults(self) -> list[Assignment]:
        return [Assignment(column, make()) for column, make in self.fault_makers.items()]


@dataclass(frozen=True)
class Scope:
    """What all of a recipe's formulas can see."""

    kinds: Mapping[str, Kind]
    parameters: Mapping[str, Plain | list[Plain]]  # by name in lower case
    tables: Mapping[str, Table]  # by name in lower case
    headings: Mapping[str, str] | None  # each heading's column, if the recipe reads a table
    python_function: Callable[[str], Function | None]
    own_functions: OwnFunctions = field(default_factory=OwnFunctions)
    # What can go wrong in a row, by the number that a fault column gives it.
    failures: dict[int, tuple[Formula, str]] = field(default_factory=dict)
    failure_numbers: Iterator[int] = field(default_factory=count)
    frames: dict[str, DataFrame] = field(default_factory=dict)  # of the tables


@dataclass(frozen=True, eq=False)
class Recipe:
    file: RecipeFile
    kinds: Mapping[str, Kind]
    parameters: Mapping[str, Any]  # their values, under dotted names if they stand in groups
    # Formulas and charts, each after all that it uses.
    program: Sequence[tuple[Kind, Formula | Chart]]
    scope: Scope

    @property
    def sections(self) -> Sections:
        return self.file.sections

    def in_order(self, kind: Kind, keys: Container[str]) -> list[Formula | Chart]:
        return [item for its, item in self.program if its is kind and item.key in keys]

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
