"""Boxers from CSV files and workbooks."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path

from statcards.games.title_bout.divisions import division_within, known_division
from statcards.games.title_bout.formula import STATS
from statcards.games.title_bout.reading.entry import LABELS, Cell, Entry, Listing, by_key
from statcards.games.title_bout.reading.headings import Meaning, columns_of, meanings
from statcards.names import listed, near_names
from statcards.problems import InputError, Problem, Report
from statcards.read.tables import Table, read_tables
from statcards.read.text import tidy

FEWEST_KNOWN_HEADINGS = 3
LONGEST_NAME_IN_WORDS = 6
# Rows that a spreadsheet's owner, or the program that saved it, adds under a table.
_SUMMARY = re.compile(r"(grand |sub)?totals?:?|averages?:?|avg\.?|mean|count|sum", re.IGNORECASE)
_REMARK = re.compile(r"[#*(]|//|(notes?|sources?)\b|.*(:|\d{4}-\d\d|\d+ (rows|boxers))|\W+$", re.I)


def read_table_file(path: Path, report: Report) -> list[Listing]:
    tables = read_tables(path)
    headless = [table for table in tables if not any(_is_header(row) for _, row in _rows(table))]
    if len(headless) == len(tables):
        raise InputError(_no_header(path.name))
    for table in headless:
        if table.sheet and division_within(table.sheet) and any(table.rows()):
            report.error(_no_header(table.file, table.sheet))
        elif any(table.rows()):
            report.remark(f"Passed over {table.label}: it has no table of boxers.")
    return [
        Listing(table.source, table.sheet, list(_entries(table, report)))
        for table in tables
        if table not in headless
    ]


def _no_header(file: str, sheet: str | None = None) -> Problem:
    remedy = (
        f"Put these headings above the boxers: {', '.join(['Boxer', *STATS.values()])}. "
        "`statcards boxers --template` writes a workbook that has them."
    )
    return Problem("no-header", "No row of headings was found.", remedy, file, sheet)


def _rows(table: Table) -> Iterator[tuple[int, list[str]]]:
    return ((row.number, [tidy(cell) for cell in row.cells]) for row in table.rows())


def _is_header(texts: Sequence[str]) -> bool:
    return len({each.key for text in texts for each in meanings(text)}) >= FEWEST_KNOWN_HEADINGS


def _entries(table: Table, report: Report) -> Iterator[Entry]:
    """A sheet may hold several tables, one below the other, each under its division's name."""
    header: _Header | None = None
    section = ""
    for number, texts in _rows(table):
        filled = [text for text in texts if text]
        if _is_header(texts):
            header = _Header(table, number, texts)
            section = header.division or section
        elif len(filled) == 1 and (division := _division_heading(filled[0], header is None)):
            section = division
        elif header is None:
            continue
        elif _is_aside(filled):
            report.remark(f"Passed over row {number} of {table.label}: it is not a boxer.")
        elif entry := header.entry(number, texts, section):
            for problem in header.take_problems():
                report.error(problem)
            yield entry


def _division_heading(text: str, is_title: bool) -> str | None:
    return known_division(text) or (
        division_within(text) if is_title or "weights" in text.lower() else None
    )


def _is_aside(filled: Sequence[str]) -> bool:
    first = filled[0]
    if _SUMMARY.fullmatch(first) or all(re.fullmatch(r"[-:=_ ]{3,}", text) for text in filled):
        return True
    is_prose = bool(_REMARK.match(first)) or len(first.split()) > LONGEST_NAME_IN_WORDS
    return is_prose and not any(re.fullmatch(r"[-+]?\d\d?", text) for text in filled[1:])


class _Header:
    def __init__(self, table: Table, row: int, headings: list[str]) -> None:
        self._table, self._headings = table, headings
        self._columns = columns_of(headings)
        keys = {meaning.key for _, meaning in self._columns}
        # The column of names may be headed "Heavyweights".
        self.division = None if keys & {"name", "last_name"} else known_division(headings[0])
        if self.division:
            self._columns.append((0, Meaning("name")))
        if self.division or "last_name" in keys:
            keys.add("name")
        keys.add("boxer_rating")  # it may stand after each name
        lacking = [key for key in ("name", *STATS) if key not in keys]
        self._lacking = frozenset(lacking)
        self._problems = [self._missing_column(key, row) for key in lacking]

    def take_problems(self) -> list[Problem]:
        """They are given once, and only if a boxer stands under the header."""
        problems, self._problems = self._problems, []
        return problems

    def entry(self, row: int, texts: list[str], section: str) -> Entry | None:
        """None for a row that fills only the columns that are passed over."""
        cells = [Cell(*pair) for pair in zip_longest(self._headings, texts, fillvalue="")]
        place = self._table.problem("", "", row=row)
        entry = Entry(place, by_key(self._columns, cells), section, self._lacking)
        beyond = [text for text in texts[len(self._headings) :] if text]
        if any(re.fullmatch(r"[-+]?\d+", text) for text in beyond):
            message = "The row has more cells than there are headings."
            remedy = "Put quotes round a name that holds a comma, or head the last column."
            entry.errors.append(self._table.problem("extra-cells", message, remedy, row=row))
        return entry if any(map(entry.filled, ("name", "last_name", *STATS))) else None

    def _missing_column(self, key: str, row: int) -> Problem:
        label = LABELS[key]
        unknown = [heading for heading in self._headings if heading and not meanings(heading)]
        near = [f'"{each}"' for each in near_names(label, unknown) if "2" not in each]
        remedy = f"If {listed(near, 'or')} is meant, rename it." if near else "Add it."
        message = f"There is no column for {label}."
        return self._table.problem("missing-column", message, remedy, row=row, column=label)
