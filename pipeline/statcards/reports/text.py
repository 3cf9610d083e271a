"""Plain-text layout that the reports share."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Container, Sequence

from statcards.cardset.game import Step
from statcards.names import plain

WIDTH = 96
_FIGURE = re.compile(r"[-+]?[\d.,]*%?|-|\d{3}-\d{3}")


def table_lines(rows: Sequence[Sequence[str]], left: Container[int] | None = None) -> list[str]:
    """Aligned columns, with those in `left` to the left: by default, those with words under their
    heading."""
    columns = []
    for at, column in enumerate(zip(*(map(plain, row) for row in rows), strict=True)):
        is_left = not all(map(_FIGURE.fullmatch, column[1:])) if left is None else at in left
        align, width = str.ljust if is_left else str.rjust, max(map(len, column))
        columns.append([align(cell, width) for cell in column])
    return ["  ".join(row).rstrip() for row in zip(*columns, strict=True)]


def step_lines(step: Step) -> list[str]:
    """The title, the indented sentences and table, and a blank line."""
    sentences = [part for line in step.lines for part in textwrap.wrap(plain(line), WIDTH - 3)]
    gap = [""] if sentences and step.table else []
    body = (*sentences, *gap, *table_lines(step.table))
    return [plain(step.title), *(f"   {line}".rstrip() for line in body), ""]
