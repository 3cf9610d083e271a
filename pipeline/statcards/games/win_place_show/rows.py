"""Functions for formulas, on a row of numbers such as a horse's strengths or a line of a table."""

from __future__ import annotations

import re

import polars as pl

from statcards.recipe.functions import Function

_NUMBER = r"(?:\B-)?[0-9]{1,9}"  # between two numbers, a dash is no minus sign


def numbers_in(row: object) -> list[int]:
    return list(map(int, re.findall(_NUMBER, str(row))))


def _numbers(row: pl.Expr) -> pl.Expr:
    return row.str.extract_all(_NUMBER).cast(pl.List(pl.Float64))


def _nth(row: pl.Expr, place: pl.Expr) -> pl.Expr:
    index = pl.when(place >= 1).then(place.cast(pl.Int32, strict=False) - 1)
    return _numbers(row).list.get(index, null_on_oob=True)


add_up = Function(("text",), "number", lambda row: _numbers(row.replace("", None)).list.sum())
count_of = Function(("text",), "number", lambda row: _numbers(row).list.len().fill_null(0))
most_of = Function(("text",), "number", lambda row: _numbers(row).list.max())
nth = Function(("text", "number"), "number", _nth, failure="looks past the end of its row")
