"""A chart's chances, and the faces or totals that its dice give each result."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any

import polars as pl

from statcards.problems import InputError
from statcards.recipe.best_totals import TooHardError, TotalsDealer, is_quick
from statcards.recipe.functions import trusted
from statcards.recipe.grid import Grid
from statcards.recipe.model import Chart, Recipe, value_column
from statcards.recipe.play_steps import move_key
from statcards.recipe.sections import Data
from statcards.rounding import largest_remainder

# What a card stores for one result: a count of faces, or a list of totals.
Dealt = int | list[int]


def chance_column(chart: Chart, result: str) -> str:
    """The chance that is wanted, from 0 to 1. Null if the card can have no chart."""
    return f"_%{chart.name}.{result}"


def _dealt_column(chart: Chart, result: str) -> str:
    """The faces or totals that the result was given, as a card stores them."""
    return f"_#{chart.name}.{result}"


def written_chances(chart: Chart) -> dict[str, pl.Expr]:
    return {name: pl.col(value_column(f.key)) for name, f in chart.results.items() if f}


def written_total(chart: Chart) -> pl.Expr:
    return pl.sum_horizontal(pl.lit(0.0), *written_chances(chart).values(), ignore_nulls=False)


def has_no_face(chart: Chart, result: str) -> pl.Expr:
    """The card should have some chance of it, and its dice give none."""
    alike = (name for name, each in chart.entry.results.items() if result in (name, each.counts_as))
    ways = pl.sum_horizontal(value_column(f"{chart.key}.{name}") for name in alike)
    return (trusted(pl.col(chance_column(chart, result))) > 0) & (ways == 0)


def deal(
    frame: pl.DataFrame,
    chart: Chart,
    recipe: Recipe,
    printed: Sequence[Data | None] | None = None,
    before_fit: bool = False,
) -> pl.DataFrame:
    """`printed` holds each card's own chart, to be taken in place of a new one."""
    frame = _with_chances(frame, chart)
    if chart.entry.fit:
        frame = _with_moves(frame, chart)
    if chart.entry.fit and chart.entry.split and before_fit:
        # Split rolls come so near to any chances that a first guess is not worth dealing.
        ways = {
            value_column(f"{chart.key}.{name}"): pl.col(chance_column(chart, name)) * chart.outcomes
            for name in chart.results
        }
        return frame.with_columns(**ways, **{_grid_column(chart): pl.lit(None, pl.String)})
    if chart.grid:
        return _with_grid(frame, chart, chart.grid, printed)
    dtype = pl.List(pl.Int64) if chart.dice.is_summed else pl.Int64
    if printed is not None:
        dealt = [[own.get(name) if own else None for own in printed] for name in chart.results]
    else:
        chances = frame.select(chance_column(chart, name) for name in chart.results)
        try:
            dealt = _dealt(chances, chart)
        except TooHardError:
            message = f"There are too many ways to share {chart.dice.name} among these results."
            remedy = "Take out `best_totals`, or use fewer results or fewer dice."
            raise InputError(
                recipe.file.problem(chart.place, "too-large", message, remedy)
            ) from None
    for name, values in zip(chart.results, dealt, strict=True):
        own = pl.col(_dealt_column(chart, name))
        if chart.dice.is_summed:
            own = own.list.eval(pl.element().replace_strict(chart.dice.ways, default=0)).list.sum()
        frame = frame.with_columns(pl.Series(_dealt_column(chart, name), values, dtype))
        frame = frame.with_columns(own.cast(pl.Float64).alias(value_column(f"{chart.key}.{name}")))
    return frame


def _with_grid(
    frame: pl.DataFrame, chart: Chart, grid: Grid, printed: Sequence[Data | None] | None
) -> pl.DataFrame:
    if printed is None:
        rows = frame.select(chance_column(chart, name) for name in chart.results).rows()
        known = (row for row in set(rows) if None not in row)
        dealt = {row: json.dumps(grid.stored(chart.grid_dealer.deal(row))) for row in known}
        texts = [dealt.get(row) for row in rows]
    else:
        texts = [json.dumps(each) if each else None for each in printed]
    names = list(chart.results)
    counted = {text: grid.ways_of(json.loads(text), names) if text else {} for text in set(texts)}
    ways = [counted[text] for text in texts]
    return frame.with_columns(
        pl.Series(_grid_column(chart), texts, pl.String),
        *(
            pl.Series(value_column(f"{chart.key}.{n}"), [own.get(n) for own in ways], pl.Float64)
            for n in names
        ),
    )


def _grid_column(chart: Chart) -> str:
    """Each card's whole grid, as JSON."""
    return f"_#{chart.name}"


def stored_columns(chart: Chart) -> list[pl.Expr]:
    """The columns of a card frame that hold the chart, from those of the working."""
    if not chart.grid:
        return [pl.col(_dealt_column(chart, n)).alias(f"{chart.key}.{n}") for n in chart.results]

    def as_objects(texts: pl.Series) -> pl.Series:
        return pl.Series([each and json.loads(each) for each in texts], dtype=pl.Object)

    return [pl.col(_grid_column(chart)).map_batches(as_objects, pl.Object).alias(chart.key)]


def stored_in(row: Data, chart: Chart) -> Data | None:
    """The chart as a card stores it, from the card's row of the working."""
    if chart.grid:
        return json.loads(row[_grid_column(chart)] or "{}") or None
    stored = {name: row[_dealt_column(chart, name)] for name in chart.results}
    return None if None in stored.values() else stored


def _with_chances(frame: pl.DataFrame, chart: Chart) -> pl.DataFrame:
    """With no result for the rest, the formulas give weights. Over 1 in all, they are scaled."""
    written, total = written_chances(chart), pl.col("_total")
    whole = total.clip(lower_bound=1) if None in chart.results.values() else total
    rest = (1 - total).clip(lower_bound=0)
    sound = pl.all_horizontal(whole > 0, *(trusted(each) >= 0 for each in written.values()))
    return frame.with_columns(_total=written_total(chart)).with_columns(
        pl.when(sound)
        .then(written.get(name, rest).clip(lower_bound=0) / whole)
        .alias(chance_column(chart, name))
        for name in chart.results
    )


def _with_moves(frame: pl.DataFrame, chart: Chart) -> pl.DataFrame:
    """The chances once the fit has moved them, by so many faces each."""
    faces = {}
    for name in chart.results:
        wanted = pl.col(chance_column(chart, name)) * chart.outcomes
        move = pl.col(value_column(move_key(f"{chart.name}.{name}")))
        faces[chance_column(chart, name)] = (wanted + move).round(2).clip(lower_bound=0)
    frame = frame.with_columns(**faces)
    return frame.with_columns(pl.col(*faces) / pl.sum_horizontal(*faces).replace(0, None))


def _dealt(chances: pl.DataFrame, chart: Chart) -> list[list[Dealt | None]]:
    """A list for each result, of what each row gets. A row with no chances gets None."""
    known = chances.drop_nulls()
    rows: Sequence[Sequence[Dealt | None]]
    if not chart.dice.is_summed:
        rows = largest_remainder(known.to_numpy(), chart.dice.outcomes).tolist()
    elif chart.entry.best_totals or is_quick(chart.dice, known.width):
        rows = list(map(TotalsDealer(chart.dice, known.height).deal, known.rows()))
    else:
        from statcards.recipe.near_totals import near_totals

        rows = near_totals(chart.dice, known.to_numpy())
    waiting, nothing = iter(rows), [None] * chances.width
    rows = [nothing if lacks else next(waiting) for lacks in chances.to_series().is_null()]
    return [[row[at] for row in rows] for at in range(chances.width)]


def chart_fault(chart: Chart, stored: Data) -> tuple[str, str] | None:
    """What is wrong with a card's chart that has passed its schema, and the remedy."""
    dice = chart.dice
    if chart.grid:
        return _grid_fault(chart, chart.grid, stored)
    if dice.is_summed:
        if sorted(total for each in stored.values() for total in each) == list(dice.ways):
            return None
        totals = f"{min(dice.ways)} to {max(dice.ways)}"
        message = "A dice total is missing from this chart, is in it twice, or cannot be rolled."
        return message, f"List each one from {totals} exactly once."
    if (total := sum(stored.values())) == dice.outcomes:
        return None
    message = f"The results add up to {total:,} chances, but {dice.name} has {dice.outcomes:,}."
    return (
        message,
        f"{'Take away' if total > dice.outcomes else 'Add'} {abs(total - dice.outcomes)}.",
    )


def _grid_fault(chart: Chart, grid: Grid, stored: Data) -> tuple[str, str] | None:
    for cell, parts in grid.splits_of(stored):
        roll = f"Roll {cell.roll} of column {cell.column}" if cell.column else f"Roll {cell.roll}"
        if (total := sum(parts.values())) != grid.faces:
            return f"{roll} is split into {total} faces.", f"Make them come to {grid.faces}."
        whole = [name for name in parts if not chart.entry.results[name].split]
        if whole and len(parts) > 1:
            return f"{roll} is split, and {whole[0]} may not be.", "Give it the whole roll or none."
    return None


def _set_in_grid(
    chart: Chart, grid: Grid, stored: dict[str, Any], result: str, spare: str, value: object
) -> None:
    """The rolls are dealt again, as near to the value as they can come."""
    ways = grid.ways_of(stored, list(chart.results))
    most = ways[result] + ways[spare]
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= most:
        raise ValueError(
            f"It must be a number from 0 to {most:g}, since any extra chances are taken from "
            f"{chart.label_of(spare)}."
        )
    # The card records what it got, and asking for that must give the same rolls again.
    tried = {ways[result]}
    while value not in tried:
        tried.add(value)
        wanted = ways | {result: value, spare: most - value}
        chances = [max(each, 0) / grid.outcomes for each in wanted.values()]
        dealt = grid.stored(chart.grid_dealer.deal(chances))
        if (value := grid.ways_of(dealt, list(chart.results))[result]) != ways[result]:
            stored |= dealt


def set_result(chart: Chart, stored: dict[str, Any], result: str, value: object) -> None:
    """The result that takes the rest, or else the likeliest other, gives or takes the difference.

    Raises ValueError, with a sentence for the user.
    """
    dice = chart.dice
    others = [name for name in chart.results if name != result]
    if not others:
        raise ValueError("The chart has no other result to take the difference.")
    chances = chart.chances(stored)
    spare = max(others, key=lambda name: (not chart.results[name], chances[name]))
    if chart.grid:
        _set_in_grid(chart, chart.grid, stored, result, spare, value)
        return
    if dice.is_summed:
        totals = value if isinstance(value, list) else [] if value is None else [value]
        if not all(type(each) is int and each in dice.ways for each in totals):
            raise ValueError(f"It must list totals from {min(dice.ways)} to {max(dice.ways)}.")
        stored[spare] = sorted({*stored[spare], *stored[result]})
        stored |= {name: [each for each in stored[name] if each not in totals] for name in others}
        stored[result] = sorted(set(totals))
        return
    most = stored[result] + stored[spare]
    if type(value) is not int or not 0 <= value <= most:
        source = chart.label_of(spare)
        raise ValueError(
            f"It must be a whole number from 0 to {most}, since any extra chances are taken from "
            f"{source}."
        )
    stored[spare], stored[result] = most - value, value
