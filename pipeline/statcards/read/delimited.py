"""Text with commas, semicolons or tabs, split into rows of cells."""

from __future__ import annotations

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from statcards.problems import InputError, Problem

SEPARATORS = "\t;,|"
MOST_LINES_IN_A_CELL = 20
LONGEST_LINE = 100_000
_LINES_SAMPLED = 200
_QUOTED = re.compile(r'"[^"]*"')


def split_lines(text: str) -> list[str]:
    # Not str.splitlines, which also breaks at characters that may stand inside a cell.
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return text.split("\n")


def find_separator(lines: Sequence[str]) -> str | None:
    """The separator that cuts most lines into the same, large, number of cells."""
    if lines and (stated := re.fullmatch(r'"?sep=([\t;,|])"?[\t;, ]*', lines[0], re.IGNORECASE)):
        return stated[1]
    filled = islice(filter(str.strip, lines), _LINES_SAMPLED)
    sample = [_QUOTED.sub("", line[:LONGEST_LINE]) for line in filled]

    def evidence(separator: str) -> tuple[int, int]:
        widths = Counter(line.count(separator) for line in sample)
        agreed = max((width * (times - 1) for width, times in widths.items()), default=0)
        return agreed, 0 if agreed else sum(width * times for width, times in widths.items())

    best = max(SEPARATORS, key=evidence)
    return best if any(evidence(best)) else None


def split_rows(
    lines: Sequence[str], separator: str, file: str, containing: str = ""
) -> Iterator[tuple[int, list[str]]]:
    """Each row with the number a spreadsheet would give it."""
    index = number = 0
    while index < len(lines):
        line = lines[index]
        number += 1
        if len(line) > LONGEST_LINE:
            message = f"The row is longer than the limit of {LONGEST_LINE:,} characters."
            remedy = "Check that this is the right file."
            raise InputError(Problem("too-large", message, remedy, file=file, row=number))
        if '"' not in line:
            index += 1
            if containing in line:
                yield number, line.split(separator)
            continue
        found = _quoted_row(lines[index : index + MOST_LINES_IN_A_CELL], separator)
        if found is None:
            message = "A quotation mark opens a cell here, and none closes it."
            remedy = "Close it or remove it."
            raise InputError(
                Problem("unclosed-quote", message, remedy, file=file, row=number, value=line)
            )
        index += found[1]
        yield number, found[0]


def _quoted_row(lines: Sequence[str], separator: str) -> tuple[list[str], int] | None:
    """The cells of the row that starts on the first line, and how many lines it takes."""
    reader = csv.reader(
        (line + "\n" for line in lines), delimiter=separator, skipinitialspace=True, strict=True
    )
    try:
        cells = next(reader)
    except csv.Error:
        # Quotes that pair up within the line are a nickname, or have a space after them.
        if lines[0].count('"') % 2:
            return None
        return next(csv.reader(lines[:1], delimiter=separator, skipinitialspace=True)), 1
    # Two stray quotes would otherwise swallow the rows between them.
    swallowed = any("\n" in cell and cell.count(separator) >= max(len(cells), 3) for cell in cells)
    return None if swallowed and len(cells) > 1 else (cells, reader.line_num)
