"""Tables from text, workbooks, web pages and JSON; and a table's header and records."""

from __future__ import annotations

import hashlib
import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from statcards.names import is_in_a_word, some, without_accents
from statcards.problems import InputError, Problem, Report
from statcards.read import delimited, jsonrows, webpage, workbook
from statcards.read.text import decode, read_bytes, tidy, unmarked

SUFFIXES = frozenset({".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".xls", ".json"})
MOST_ROWS = 1_000_000
MOST_COLUMNS = 2000
ROWS_SEARCHED_FOR_HEADER = 100

_OTHER_FORMATS = {
    "XML": re.compile(r"\s*<\?xml"),
    "a PDF": re.compile("%PDF-"),
    "a rich-text document": re.compile(r"\{\\rtf"),
}


class Row(NamedTuple):
    """`number` is the one a spreadsheet shows. The cells are as saved; see `text.tidy`."""

    number: int
    cells: Sequence[str]


@dataclass(frozen=True, eq=False)
class Table:
    """A text file, or one sheet of a workbook. `file` is its name without folders."""

    file: str
    sheet: str | None
    sha256: str
    # About how many rows it has, blank ones included.
    height: int = 0
    _split: Callable[[str], Iterable[tuple[int, Sequence[str]]]] = field(
        default=lambda containing: (), repr=False
    )
    # Its rows are lines, and its columns fields.
    is_yaml: bool = False
    separator: str = ","

    def rows(self, containing: str = "") -> Iterator[Row]:
        """The rows that are not blank. For speed, those without `containing` may be left out."""
        for number, cells in self._split(containing):
            if len(cells) > MOST_COLUMNS:
                if any(cells[MOST_COLUMNS:]):
                    message = f"The row has more than the limit of {MOST_COLUMNS:,} columns."
                    remedy = "Save only the columns you need."
                    raise InputError(self.problem("too-large", message, remedy, row=number))
                cells = cells[:MOST_COLUMNS]
            if any(map(str.isalnum, reversed(cells))) or any(map(tidy, cells)):
                yield Row(number, cells)

    def with_rows(self, rows: Sequence[Row]) -> Table:
        return replace(self, height=len(rows), _split=lambda containing: rows)

    @property
    def label(self) -> str:
        return self.file if self.sheet is None else f"{self.file}, sheet {self.sheet}"

    @property
    def source(self) -> dict[str, str]:
        """Its entry in a card set's `sources`."""
        return {"file": self.file, "sha256": self.sha256}

    def problem(
        self,
        code: str,
        message: str,
        remedy: str = "",
        *,
        row: int | None = None,
        column: str | None = None,
        value: str | None = None,
    ) -> Problem:
        problem = Problem(code, message, remedy, self.file, self.sheet, value=value)
        if self.is_yaml:
            return replace(problem, line=row or None, field=column)
        return replace(problem, row=row or None, column=column)


def read_tables(path: Path, report: Report | None = None) -> list[Table]:
    """A text file's one table, or a workbook's visible sheets. The content decides which."""
    data = read_bytes(path)
    file, sha256 = path.name, hashlib.sha256(data).hexdigest()
    if workbook.is_workbook(data):
        return [
            Table(file, name, sha256, len(rows), _splitter(rows, file))
            for name, rows in workbook.read_sheets(data, file, report or Report())
        ]
    text = _plain_text(data, file, report)
    if webpage.is_page(text):
        if rows := webpage.read_rows(text):
            return [Table(file, None, sha256, len(rows), _splitter(rows, file))]
        message = "This is a web page with no table in it. The download may have failed."
        raise InputError(Problem("unsupported-format", message, "Download it again.", file))
    if jsonrows.is_json(text):
        return [_json_table(text, Table(file, None, sha256))]
    lines = delimited.split_lines(text)
    if len(lines) > MOST_ROWS + 1:
        message = f"The file has more than the limit of {MOST_ROWS:,} rows."
        raise InputError(Problem("too-large", message, "Save only the rows you need.", file=file))
    separator = delimited.find_separator(lines)
    if separator is None:
        rows = [cells for _, cells in delimited.split_rows(lines, ",", file)]
        return [Table(file, None, sha256, len(rows), _splitter(rows, file))]
    split = partial(delimited.split_rows, lines, separator, file)
    return [Table(file, None, sha256, len(lines), split, separator=separator)]


def _json_table(text: str, table: Table) -> Table:
    """Its records are numbered from 1."""
    try:
        rows = jsonrows.read_rows(text, MOST_COLUMNS)
    except (ValueError, RecursionError) as error:
        message = f"This begins as JSON, but cannot be read: {error}."
        raise InputError(table.problem("bad-json", message, "Download or save it again.")) from None
    if not 0 < len(rows) <= MOST_ROWS:
        message = f"This JSON is not one list of up to {MOST_ROWS:,} records."
        remedy = 'Write it as [{"Name": "Al Ray", "H": 30}, ...], or save the table as CSV.'
        raise InputError(table.problem("no-records", message, remedy))
    return table.with_rows([Row(*each) for each in enumerate(rows)])


def _plain_text(data: bytes, file: str, report: Report | None) -> str:
    start = data[:200].decode("utf-8-sig", "replace")
    for kind, opening in _OTHER_FORMATS.items():
        if opening.match(start):
            message = f"This is {kind}, not a table."
            remedy = "Copy the table into a spreadsheet, and save that as CSV or .xlsx."
            raise InputError(Problem("unsupported-format", message, remedy, file=file))
    return decode(data, file, report)


def _splitter(
    rows: Sequence[Sequence[str]], file: str
) -> Callable[[str], Iterable[tuple[int, Sequence[str]]]]:
    """CSV text pasted into a spreadsheet lands in one column, and is split here."""
    if not any(any(cells[1:]) for cells in rows):
        lines = [cells[0] if cells else "" for cells in rows]
        if separator := delimited.find_separator(lines):
            return partial(delimited.split_rows, lines, separator, file)
    return lambda containing: enumerate(rows, 1)


@lru_cache(maxsize=4096)
def heading_key(heading: str) -> str:
    """A heading without case, accents, spaces or punctuation, but for the telling % / + and #."""
    heading = unmarked(heading) if "]" in heading else tidy(heading)  # the ² of m² is no footnote
    letters = without_accents(unicodedata.normalize("NFKD", heading.casefold()))
    # "ERA-" is not ERA, though "Player-additional" is "Player additional".
    minus = "-" if letters.endswith("-") else ""
    # Nor is the one-letter prefix of "b_k" or "p_h" a part of BK or PH.
    prefix = "_" if letters[1:2] == "_" and letters[0] in "bpr" else ""
    return prefix + "".join(c for c in letters if is_in_a_word(c) or c in "%/+#") + minus


@dataclass(frozen=True, eq=False)
class Header:
    """A table's header row: each heading as typed, and where each of the caller's keys stands."""

    table: Table
    row: int
    headings: tuple[str, ...]
    # A key has several places if its column is there twice.
    columns: Mapping[str, tuple[int, ...]]
    # By key and place, the side of a pair such as "7/5" that holds the figure.
    halves: Mapping[tuple[str, int], int | None] = field(default_factory=dict)
    # The keys whose headings may mean something else.
    loose: Collection[str] = ()
    # The group that it names, as when the column of names is headed "Heavyweights".
    title: str = ""
    # The keys whose places are added up, as with hits against left-handers and right-handers.
    summed: Collection[str] = ()

    @cached_property
    def id_keys(self) -> list[str]:
        return [key for key in self.columns if key.startswith("_id")]

    @property
    def has_names(self) -> bool:
        return "name" in self or "last name" in self

    def __contains__(self, key: str) -> bool:
        return key in self.columns

    def heading(self, key: str) -> str | None:
        return self.headings[self.columns[key][0]] if key in self else None

    def problem(
        self, code: str, message: str, remedy: str = "", column: str | None = None
    ) -> Problem:
        return self.table.problem(code, message, remedy, row=self.row, column=column)


@dataclass(eq=False, slots=True)
class Record:
    """One row under a header. `title` is the group that it stands under, if any."""

    header: Header
    row: int
    cells: Sequence[str]
    title: str = ""

    def cell(self, index: int) -> str:
        return unmarked(self.cells[index]) if index < len(self.cells) else ""

    def text(self, key: str) -> str:
        """The cell, tidied; "" if it is blank or there is no such column."""
        for index in self.header.columns.get(key, ()):
            if index < len(self.cells) and (text := unmarked(self.cells[index])):
                return text
        return ""

    def problem(
        self, key: str | None, code: str, message: str, remedy: str = "", label: str | None = None
    ) -> Problem:
        """At this row, with the key's heading and value. `label` names a column that it lacks."""
        places = self.header.columns.get(key or "", ())
        cells = ((self.header.headings[at], self.cell(at) or None) for at in places)
        column, value = max(cells, key=lambda cell: bool(cell[1]), default=(label, None))
        table = self.header.table
        return table.problem(code, message, remedy, row=self.row, column=column, value=value)


def refuse_uncalculated(records: Sequence[Record], spare: Collection[str] = ()) -> None:
    """Stop if a known column, other than those to `spare`, has formulas with no results."""
    cells: list[str] = []
    for record in (record for record in records if workbook.UNCALCULATED in record.cells):
        places = {
            at for key, own in record.header.columns.items() if key not in spare for at in own
        }
        unworked = (at for at in sorted(places) if record.cell(at) == workbook.UNCALCULATED)
        cells += (f"{workbook.column_letters(at)}{record.row}" for at in unworked)
    if cells:
        message = f"No result was saved for the formula in {some(cells, 8)}."
        table = records[0].header.table
        raise InputError(table.problem("uncalculated-formula", message, workbook.CALCULATE))
