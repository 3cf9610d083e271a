"""Rules about a row's figures, each tried on whole columns."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import polars as pl

from statcards.problems import Problem
from statcards.read.columns import Column
from statcards.read.lines import AnyLine, Line


def total(*keys: str) -> pl.Expr:
    """A count that is not known adds nothing."""
    return pl.sum_horizontal(keys).fill_null(0)


class Rule(NamedTuple):
    """`key` is the cell to point at. `message` has a {} for each figure that is `shown`."""

    key: str | None
    is_broken: pl.Expr
    message: str
    shown: Sequence[pl.Expr] = ()
    code: str = "impossible-count"
    remedy: str = "Correct the wrong figure."


def within_wholes(columns: Iterable[Column]) -> Iterator[Rule]:
    """What each column's `part_of` declares."""
    by_name = {column.name: column for column in columns}
    for part in by_name.values():
        for whole in map(by_name.__getitem__, part.part_of):
            above = f"{part.label} is above {whole.label}".replace("{", "{{").replace("}", "}}")
            most = pl.col(whole.name)
            yield Rule(part.name, pl.col(part.name) > most, above + ", which is {:g}.", [most])


def counts_of(
    lines: Sequence[Line], keys: Iterable[str], kind: type[pl.DataType] = pl.Int64
) -> pl.DataFrame:
    """A row for each line, with null for what it lacks."""
    counts = [line.counts for line in lines]
    given, nothing = set[str]().union(*counts), pl.Series([None] * len(lines), dtype=kind)
    return pl.DataFrame(
        {
            key: pl.Series([each.get(key) for each in counts], dtype=kind)
            if key in given
            else nothing
            for key in keys
        }
    )


def broken(
    rules: Sequence[Rule], lines: Sequence[AnyLine], counts: pl.DataFrame
) -> dict[AnyLine, list[Problem]]:
    """The lines that break rules, in their order. `counts` has a row for each line."""
    tried = counts.select(rule.is_broken.alias(str(at)) for at, rule in enumerate(rules))
    found: dict[int, list[Problem]] = {}
    for rule, breaks in zip(rules, tried, strict=True):
        if breaks.any():
            shown = (each.alias(str(at)) for at, each in enumerate(rule.shown))
            rows = counts.with_row_index("#").filter(breaks).select("#", *shown)
            for row, *figures in rows.iter_rows():
                message = rule.message.format(*figures)
                problem = lines[row].problem(rule.key, rule.code, message, rule.remedy)
                found.setdefault(row, []).append(problem)
    return {lines[row]: found[row] for row in sorted(found)}
