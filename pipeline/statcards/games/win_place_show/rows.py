"""Functions for formulas, on a row of numbers such as a horse's strengths or a line of a table."""

from __future__ import annotations

import re
from dataclasses import replace

from statcards.recipe.functions import python_step


def numbers_in(row: object) -> list[int]:
    return [int(each) for each in re.findall(r"(?:(?<!\d)-)?\d{1,9}", str(row))]


@python_step(("text",), "number", across=False)
def add_up(rows: list[str | None]) -> list[int | None]:
    return [sum(numbers_in(row)) if row else None for row in rows]


@python_step(("text",), "number", across=False)
def count_of(rows: list[str | None]) -> list[int]:
    return [len(numbers_in(row)) for row in rows]


@python_step(("text",), "number", across=False)
def most_of(rows: list[str | None]) -> list[int | None]:
    return [max(numbers_in(row), default=None) for row in rows]


@python_step(("text", "number"), "number", across=False)
def _nth(rows: list[str | None], places: list[float | None]) -> list[int | None]:
    found = (dict(enumerate(numbers_in(row), 1)) for row in rows)
    return [row.get(int(place or 0)) for row, place in zip(found, places, strict=True)]


nth = replace(_nth, failure="looks for a number that its row does not have")
