"""Working a recipe's formulas over frames: all the rows of a build, or cards from a set again."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import polars as pl

from statcards.cardset.frames import column_of, series_of
from statcards.cardset.model import Card
from statcards.recipe.charts import deal
from statcards.recipe.functions import CIRCUIT, DTYPES, IN_LEAGUE, IS_CARD, Type
from statcards.recipe.model import Assignment, Compiled, Input, Kind, Recipe, value_column

Frames = Mapping[str, pl.DataFrame]  # by the kinds' names


def work(recipe: Recipe, frames: Frames) -> dict[str, pl.DataFrame]:
    """Each card frame with a column for every step, rating and chart."""
    working = {name: _with_inputs(frames[name], kind) for name, kind in recipe.kinds.items()}
    for item in recipe.program:
        if isinstance(item, Compiled):
            name = item.kind.name
            working[name] = _assigned(working[name], item.assignments, working)
        else:
            working[item[0].name] = deal(working[item[0].name], item[1], recipe)
    return working


def work_again(
    recipe: Recipe, kind: Kind, cards: Sequence[Card], as_printed: bool = False
) -> pl.DataFrame:
    """The same formulas on a set's cards. What depended on other rows is in each card's `basis`.

    `as_printed` takes the ratings that the cards have, house ratings and all, for the formulas'.
    """
    # A list that is also read for its first item comes last, and so is kept whole.
    inputs = sorted(kind.inputs.values(), key=lambda each: each.type == "list")
    places = {place: each.type for each in inputs for place in each.places}
    frame = pl.DataFrame([_series(cards, place, its_type) for place, its_type in places.items()])
    frame = _with_inputs(frame, kind)
    for item in recipe.program:
        if not isinstance(item, Compiled):
            if item[0] is kind:
                printed = column_of(cards, item[1].key) if as_printed else None
                frame = deal(frame, item[1], recipe, printed)
        elif item.kind is kind:
            steps = [
                Assignment(each.column, pl.lit(_series(cards, each.column, each.kept)))
                if each.kept
                else each
                for each in item.assignments
            ]
            if as_printed and (key := item.formula.key).startswith("ratings."):
                printed_value = pl.lit(_series(cards, key, kind.types[key]))
                steps.append(Assignment(value_column(key), printed_value))
            frame = _assigned(frame, steps, {})
    return frame


def _series(cards: Sequence[Card], place: str, its_type: Type) -> pl.Series:
    return series_of(column_of(cards, place), DTYPES[its_type]).alias(place)


def _with_inputs(frame: pl.DataFrame, kind: Kind) -> pl.DataFrame:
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

    usual = {IS_CARD: True, IN_LEAGUE: True, CIRCUIT: ""}
    frame = frame.with_columns(pl.lit(v).alias(n) for n, v in usual.items() if n not in schema)
    return frame.with_columns(
        pl.coalesce(read(place, each) for place in each.places).alias(value_column(name))
        for name, each in kind.inputs.items()
    )


def _assigned(frame: pl.DataFrame, steps: Sequence[Assignment], others: Frames) -> pl.DataFrame:
    for each in steps:
        if each.source:
            frame = _with_summary(frame, each, others[each.source])
        else:
            frame = frame.with_columns(each.value.alias(each.column))
    return frame.drop(each.column for each in steps if each.column.startswith("_~"))


def _with_summary(frame: pl.DataFrame, each: Assignment, other: pl.DataFrame) -> pl.DataFrame:
    summary = each.value.alias(each.column)
    keys = {
        here: pl.col(there).cast(frame[here].dtype, strict=False) for here, there in each.groups
    }
    sums = other.group_by(key.alias(name) for name, key in keys.items()).agg(summary)
    return frame.drop(each.column, strict=False).join(
        sums, on=list(keys), how="left", nulls_equal=True, validate="m:1", maintain_order="left"
    )
