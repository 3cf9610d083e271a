"""A chart's columns in the working: the chances that are wanted, and what the dice give."""

from __future__ import annotations

from collections.abc import Sequence

import polars as pl

from statcards.recipe.charts import Chart
from statcards.recipe.functions import trusted
from statcards.recipe.model import value_column
from statcards.recipe.play_steps import move_key
from statcards.recipe.sections import Data


def chance_column(chart: Chart, result: str) -> str:
    """The chance that is wanted, from 0 to 1. Null if the card can have no chart."""
    return f"_%{chart.name}.{result}"


def stored_column(chart: Chart) -> str:
    """Each card's whole chart, as a Python object."""
    return f"_#{chart.name}"


def written_chances(chart: Chart) -> dict[str, pl.Expr]:
    return {name: pl.col(value_column(key)) for name, key in chart.formulas.items()}


def written_total(chart: Chart) -> pl.Expr:
    return pl.sum_horizontal(pl.lit(0.0), *written_chances(chart).values(), ignore_nulls=False)


def has_no_face(chart: Chart, result: str) -> pl.Expr:
    """The card should have some chance of it, and its dice give none."""
    alike = (name for name, each in chart.results.items() if result in (name, each.counts_as))
    ways = pl.sum_horizontal(value_column(chart.keys[name]) for name in alike)
    return (trusted(pl.col(chance_column(chart, result))) > 0) & (ways == 0)


def deal(frame: pl.DataFrame, chart: Chart, before_fit: bool = False) -> pl.DataFrame:
    """A frame that has the cards' charts already keeps them. Raises FormulaError."""
    frame = _with_chances(frame, chart)
    if chart.entry.fit:
        frame = _with_moves(frame, chart)
    if stored_column(chart) in frame:
        return frame
    chances = frame.select(chance_column(chart, name) for name in chart.results)
    if before_fit and chart.entry.fit and chart.entry.split:
        # Split rolls come so near to any chances that a first guess is not worth dealing.
        ways = dict(zip(map(value_column, chart.keys.values()), chances, strict=True))
        frame = frame.with_columns(columns_for(chart, [None] * frame.height))
        return frame.with_columns(**{name: own * chart.outcomes for name, own in ways.items()})
    known = chances.drop_nulls().rows()
    dealt = iter(chart.dealt(known) if known else ())
    stored = [None if lacks else next(dealt) for lacks in chances.to_series().is_null()]
    return frame.with_columns(columns_for(chart, stored))


def columns_for(chart: Chart, stored: Sequence[Data | None]) -> list[pl.Series]:
    """These cards' charts, and each result's ways on them."""
    ways = [chart.ways(each) if each else {} for each in stored]
    return [pl.Series(stored_column(chart), stored, pl.Object)] + [
        pl.Series(value_column(key), [own.get(name) for own in ways], pl.Float64)
        for name, key in chart.keys.items()
    ]


def _with_chances(frame: pl.DataFrame, chart: Chart) -> pl.DataFrame:
    """With no result for the rest, the formulas give weights. Over 1 in all, they are scaled."""
    written, total = written_chances(chart), pl.col("_total")
    whole = total.clip(lower_bound=1) if chart.rests else total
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
