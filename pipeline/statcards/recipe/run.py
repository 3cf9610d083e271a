"""Working a recipe's formulas over frames: all the rows of a build, or cards from a set again."""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping, Sequence
from typing import Any

import polars as pl

from statcards.cardset.frames import column_of, series_of
from statcards.cardset.model import Card
from statcards.problems import InputError
from statcards.recipe.charts import Chart
from statcards.recipe.charts.working import columns_for, deal, stored_column
from statcards.recipe.formula import FormulaError
from statcards.recipe.functions import CIRCUIT, DTYPES, IN_LEAGUE, IS_CARD, Type
from statcards.recipe.model import Assignment, Formula, Input, Kind, Recipe, value_column

Frames = Mapping[str, pl.DataFrame]  # by the kinds' names
MOST_WAITING = 300


def work(
    recipe: Recipe, frames: Frames, changed: Iterable[str] | None = None, before_fit: bool = False
) -> dict[str, pl.DataFrame]:
    """Each card frame with a column for every step, rating and chart.

    With `changed`, they have been worked before, and only those places on a card are new.
    """
    due = {name: {*kind.inputs, *kind.needs} for name, kind in recipe.kinds.items()}
    if changed is not None:
        due = _depending_on(recipe, changed)
    working = {name: Working(frames[name], _inputs(recipe.kinds[name], due[name])) for name in due}
    for kind, item in ((kind, item) for kind, item in recipe.program if item.key in due[kind.name]):
        own = working[kind.name]
        if isinstance(item, Chart):
            own.replace(own.frame().drop(stored_column(item), strict=False))
            own.deal(item, recipe, before_fit)
            continue
        for each in item.code.assignments:
            if each.source:
                own.replace(_with_summary(own.frame(), each, working[each.source].frame()))
        own.add([each for each in item.code.assignments if not each.source] + item.code.faults)
    return {name: own.frame() for name, own in working.items()}


def _inputs(kind: Kind, keys: Container[str]) -> dict[str, Input]:
    return {key: each for key, each in kind.inputs.items() if key in keys}


def _depending_on(recipe: Recipe, places: Iterable[str]) -> dict[str, set[str]]:
    """By kind, the inputs, formulas and charts that these places on a card go into."""
    changed = tuple(places)
    found = {
        name: {key for key, each in kind.inputs.items() if each.places[0].startswith(changed)}
        for name, kind in recipe.kinds.items()
    }
    for kind, item in recipe.program:
        if any(key in found[its] for its, key in kind.needs[item.key]):
            found[kind.name] |= {item.key, *(item.keys.values() if isinstance(item, Chart) else ())}
    return found


def work_further(
    recipe: Recipe,
    kind: Kind,
    frame: pl.DataFrame,
    wanted: Iterable[str],
    with_faults: bool = False,
) -> pl.DataFrame:
    """A card frame with the values of these keys. A value that it has already is taken as given.

    This lets a game's Python work between two of the recipe's steps.
    """
    known = set(frame.columns)
    if not (keys := kind.needed_for(wanted, known)):
        return frame
    own, blank = Working(frame, _inputs(kind, keys)), pl.lit(None, pl.Float64)
    for item in recipe.in_order(kind, keys):
        if isinstance(item, Chart):
            own.deal(item, recipe)
            continue
        due = (each for each in item.code.assignments if not (each.kept and each.column in known))
        # The other kinds of card are not here to be summed up.
        steps = [Assignment(each.column, blank) if each.source else each for each in due]
        own.add(steps + item.code.faults if with_faults else _leading_to(item, steps))
    return own.frame()


def without_values_from(
    recipe: Recipe, kind: Kind, frame: pl.DataFrame, places: Iterable[str]
) -> pl.DataFrame:
    """A frame from `work_further`, less the values that depend on these places on a card."""
    return frame.drop(map(value_column, _depending_on(recipe, places)[kind.name]), strict=False)


def work_again(
    recipe: Recipe,
    kind: Kind,
    cards: Sequence[Card],
    as_printed: bool = False,
    wanted: Iterable[str] | None = None,
    with_faults: bool = False,
    but_for: str = "",
) -> pl.DataFrame:
    """The same formulas on a set's cards. What depended on other rows is in each card's `basis`.

    `as_printed` takes the ratings that the cards have, house ratings and all, for the formulas':
    all `but_for` the one with that key.
    With `wanted`, only the values of those keys are worked out.
    """
    known: dict[str, list[Any]] = {}

    def series(place: str, its_type: Type) -> pl.Series:
        return series_of(column_of(cards, place, known), DTYPES[its_type]).alias(place)

    wanted = [*kind.inputs, *kind.needs] if wanted is None else list(wanted)
    columns = [series("name", "text")]
    for item in recipe.in_order(kind, kind.needed_for(wanted) if as_printed else ()):
        if isinstance(item, Chart):
            columns += columns_for(item, column_of(cards, item.key, known))
        elif item.section == "ratings" and item.key != but_for:
            columns.append(series(item.key, kind.types[item.key]).alias(value_column(item.key)))
    keys = kind.needed_for(wanted, {each.name for each in columns})
    # A list that is also read for its first item comes last, and so is kept whole.
    lists_last = sorted(_inputs(kind, keys).values(), key=lambda each: each.type == "list")
    places = {place: each.type for each in lists_last for place in each.places if place != "name"}
    for formula in (each for key, each in kind.formulas.items() if key in keys):
        places |= {each.column: each.kept for each in formula.code.assignments if each.kept}
    frame = pl.DataFrame([*columns, *(series(*each) for each in places.items())])
    return work_further(recipe, kind, frame, wanted, with_faults)


def _leading_to(formula: Formula, steps: Sequence[Assignment]) -> list[Assignment]:
    """Without those that only led to a figure which the cards already hold."""
    needed, kept = {value_column(formula.key)}, []
    for each in reversed(steps):
        if each.column in needed:
            needed.update(each.reads)
            kept.append(each)
    return kept[::-1]


class Working:
    """A frame, and the formulas that wait to be worked on it.

    Each pass over a frame has a price, so all that do not need each other share one.
    """

    def __init__(self, frame: pl.DataFrame, inputs: Mapping[str, Input]) -> None:
        self._frame = _with_inputs(frame, inputs)
        self._passes: dict[int, list[pl.Expr]] = {}
        self._pass_of: dict[str, int] = {}

    def add(self, assignments: Sequence[Assignment]) -> None:
        """One formula's. Those that wait are bounded, since their columns take memory."""
        for each in assignments:
            number = 1 + max((self._pass_of.get(name, 0) for name in each.reads), default=0)
            self._pass_of[each.column] = number
            self._passes.setdefault(number, []).append(each.value.alias(each.column))
        if len(self._pass_of) > MOST_WAITING:
            self.frame()

    def frame(self) -> pl.DataFrame:
        if self._passes:
            plan = self._frame.lazy()
            for number in sorted(self._passes):
                plan = plan.with_columns(self._passes[number])
            plan = plan.drop(name for name in self._pass_of if name.startswith("_~"))
            self._frame = plan.collect(engine="in-memory", optimizations=pl.QueryOptFlags.none())
        self._passes, self._pass_of = {}, {}
        return self._frame

    def deal(self, chart: Chart, recipe: Recipe, before_fit: bool = False) -> None:
        try:
            self._frame = deal(self.frame(), chart, before_fit)
        except FormulaError as error:
            raise InputError(recipe.file.problem(chart.place, *error.args)) from None

    def replace(self, frame: pl.DataFrame) -> None:
        self._frame = frame


def _with_inputs(frame: pl.DataFrame, inputs: Mapping[str, Input]) -> pl.DataFrame:
    schema = frame.schema

    def read(place: str, wanted: Input) -> pl.Expr:
        holder, _, number = place.rpartition(".")
        if place in schema:
            is_first = wanted.type != "list" and schema[place] == pl.List
            column = pl.col(place).list.first() if is_first else pl.col(place)
        elif number.isdigit() and schema.get(holder) == pl.List:
            column = pl.col(holder).list.get(int(number) - 1, null_on_oob=True)
        else:
            column = pl.lit(None)
        return column.cast(DTYPES[wanted.type], strict=False)

    def value(wanted: Input) -> pl.Expr:
        found = pl.coalesce(read(place, wanted) for place in wanted.places)
        return found if wanted.default is None else found.fill_null(wanted.default)

    usual = {IS_CARD: True, IN_LEAGUE: True, CIRCUIT: ""}
    frame = frame.with_columns(pl.lit(v).alias(n) for n, v in usual.items() if n not in schema)
    return frame.with_columns(
        value(each).alias(value_column(name)) for name, each in inputs.items()
    )


def _with_summary(frame: pl.DataFrame, each: Assignment, other: pl.DataFrame) -> pl.DataFrame:
    summary = each.value.alias(each.column)
    keys = {
        here: pl.col(there).cast(frame[here].dtype, strict=False) for here, there in each.groups
    }
    sums = other.group_by(key.alias(name) for name, key in keys.items()).agg(summary)
    return frame.drop(each.column, strict=False).join(
        sums, on=list(keys), how="left", nulls_equal=True, validate="m:1", maintain_order="left"
    )
