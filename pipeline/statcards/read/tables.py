"""Tables from CSV, TSV and xlsx files, read by the names of their columns.

vocabulary = Vocabulary({"name": ["Name", "Who"], "score": ["Score", "Pts"]})
for table in read_tables(path):
    if header := find_header(table, vocabulary):
        for record in header.records():
            record.text("name"), record.row, record.problem("score", code, message, remedy)
"""

from __future__ import annotations

import datetime
import hashlib
import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from statcards.problems import InputError, Problem
from statcards.read import delimited, webpage, workbook
from statcards.read.text import decode, read_bytes, some, tidy

SUFFIXES = frozenset({".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".xls"})
MOST_ROWS = 1_000_000
MOST_COLUMNS = 2000
ROWS_SEARCHED_FOR_HEADER = 100

_WORKBOOK_DATE = re.compile(r"(\d{4}-\d\d-\d\d) \d\d:\d\d:\d\d(\.\d+)?")
_OTHER_FORMATS = {
    "XML": re.compile(r"\s*<\?xml"),
    "a PDF": re.compile("%PDF-"),
    "a rich-text document": re.compile(r"\{\\rtf"),
    "JSON": re.compile(r'\s*(\[\s*)?\{\s*"'),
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
    height: int
    _split: Callable[[str], Iterable[tuple[int, Sequence[str]]]] = field(repr=False)

    def rows(self, containing: str = "") -> Iterator[Row]:
        """The rows that are not blank. For speed, those without `containing` may be left out."""
        for number, cells in self._split(containing):
            if len(cells) > MOST_COLUMNS:
                if any(cells[MOST_COLUMNS:]):
                    message = f"The row has more than the limit of {MOST_COLUMNS:,} columns."
                    remedy = "Save only the columns you need."
                    raise InputError(self.problem("too-large", message, remedy, row=number))
                cells = cells[:MOST_COLUMNS]
            if any(map(tidy, cells)):
                yield Row(number, cells)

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
        return Problem(
            code, message, remedy, self.file, self.sheet, row, column=column, value=value
        )


def read_tables(path: Path) -> list[Table]:
    """A text file's one table, or a workbook's visible sheets. The content decides which."""
    data = read_bytes(path)
    file, sha256 = path.name, hashlib.sha256(data).hexdigest()
    if workbook.is_workbook(data):
        return [
            Table(file, name, sha256, len(rows), _splitter(rows, file))
            for name, rows in workbook.read_sheets(data, file)
        ]
    text = _plain_text(data, file)
    if webpage.is_page(text):
        rows = webpage.read_rows(text)
        if not rows:
            message = "This is a web page with no table in it, as a failed download leaves."
            raise InputError(Problem("unsupported-format", message, "Get it again.", file=file))
        return [Table(file, None, sha256, len(rows), _splitter(rows, file))]
    lines = delimited.split_lines(text)
    if len(lines) > MOST_ROWS + 1:
        message = f"The file has more than the limit of {MOST_ROWS:,} rows."
        raise InputError(Problem("too-large", message, "Save only the rows you need.", file=file))
    separator = delimited.find_separator(lines)
    if separator is None:
        rows = [cells for _, cells in delimited.split_rows(lines, ",", file)]
        return [Table(file, None, sha256, len(rows), _splitter(rows, file))]
    split = partial(delimited.split_rows, lines, separator, file)
    return [Table(file, None, sha256, len(lines), split)]


def _plain_text(data: bytes, file: str) -> str:
    start = data[:200].decode("utf-8-sig", "replace")
    for kind, opening in _OTHER_FORMATS.items():
        if opening.match(start):
            message = f"This is {kind}, not a table."
            remedy = "Copy the table into a spreadsheet, and save that as CSV or .xlsx."
            raise InputError(Problem("unsupported-format", message, remedy, file=file))
    return decode(data, file)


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
    letters = unicodedata.normalize("NFKD", tidy(heading).casefold())
    # "ERA-" is not ERA, though "Player-additional" is "Player additional".
    minus = "-" if letters.endswith("-") else ""
    # Nor is the one-letter prefix of "b_k" or "p_h" a part of BK or PH.
    prefix = "_" if letters[1:2] == "_" and letters[0] in "bpr" else ""
    return prefix + "".join(c for c in letters if c.isalnum() or c in "%/+#") + minus


class Vocabulary:
    """The caller's name for each column, with the headings that stand for it."""

    def __init__(
        self, headings: Mapping[str, Iterable[str]], overruling: Mapping[str, str] | None = None
    ) -> None:
        """`overruling` gives the key of each of a user's own headings."""
        self._keys = {heading_key(each): key for key in headings for each in headings[key]}
        self._keys |= {heading_key(each): key for each, key in (overruling or {}).items()}

    def key(self, heading: str) -> str | None:
        return self._keys.get(heading_key(heading))


@dataclass(frozen=True, eq=False)
class Header:
    """A table's header row: each heading as typed, and its key (None if it is not known)."""

    table: Table
    row: int
    headings: tuple[str, ...]
    keys: tuple[str | None, ...]

    @cached_property
    def columns(self) -> Mapping[str, tuple[int, ...]]:
        """Where each key stands. A key has several places if its column is there twice."""
        places: dict[str, tuple[int, ...]] = {}
        for index, key in enumerate(self.keys):
            if key is not None:
                places[key] = (*places.get(key, ()), index)
        return places

    def __contains__(self, key: str) -> bool:
        return key in self.columns

    def heading(self, key: str) -> str | None:
        return self.headings[self.columns[key][0]] if key in self else None

    def records(self, containing: str = "") -> Iterator[Record]:
        """The rows below, without blank ones and repeats of the header."""
        for row in self.table.rows(containing):
            if row.number > self.row and not self.is_repeated_by(row):
                yield Record(self, row.number, row.cells)

    def is_repeated_by(self, row: Row) -> bool:
        for index, key in self._heading_keys:
            if index >= len(row.cells) or heading_key(row.cells[index]) != key:
                return False
        return bool(self.columns)

    @cached_property
    def _heading_keys(self) -> list[tuple[int, str]]:
        return [(index, heading_key(self.headings[index])) for index, *_ in self.columns.values()]


@dataclass(frozen=True, eq=False, slots=True)
class Record:
    """One row under a header."""

    header: Header
    row: int
    cells: Sequence[str]

    def cell(self, index: int) -> str:
        return tidy(self.cells[index]) if index < len(self.cells) else ""

    def texts(self, key: str) -> list[str]:
        """What the key's columns hold, without blanks and repeats. Two texts are a conflict."""
        found = map(self.cell, self.header.columns.get(key, ()))
        return list(dict.fromkeys(filter(None, found)))

    def text(self, key: str) -> str:
        """The cell, tidied; "" if it is blank or there is no such column."""
        for index in self.header.columns.get(key, ()):
            if text := self.cell(index):
                return text
        return ""

    def date(self, key: str) -> datetime.date | None:
        """The date, if this is a workbook's date cell. Its text is "1939-01-01 00:00:00"."""
        found = _WORKBOOK_DATE.fullmatch(self.text(key))
        try:
            return datetime.date.fromisoformat(found[1]) if found else None
        except ValueError:
            return None

    @property
    def overflows(self) -> bool:
        """There are cells beyond the last heading, as when a name holds an unquoted comma."""
        return any(map(tidy, self.cells[len(self.header.headings) :]))

    def problem(self, key: str | None, code: str, message: str, remedy: str = "") -> Problem:
        """A problem at this row and, given a key, with that column's heading and value."""
        column = self.header.heading(key) if key else None
        value = (self.text(key) or None) if key else None
        table = self.header.table
        return table.problem(code, message, remedy, row=self.row, column=column, value=value)


def refuse_uncalculated(records: Sequence[Record], spare: Collection[str] = ()) -> None:
    """Stop if a known column, other than those to `spare`, has formulas with no results."""
    cells = [
        f"{workbook.column_letters(index)}{record.row}"
        for record in records
        if workbook.UNCALCULATED in record.cells
        for index, (key, cell) in enumerate(zip(record.header.keys, record.cells, strict=False))
        if cell == workbook.UNCALCULATED and key and key not in spare
    ]
    if cells:
        message = f"No result was saved for the formula in {some(cells, 8)}."
        table = records[0].header.table
        raise InputError(table.problem("uncalculated-formula", message, workbook.CALCULATE))


def header_at(table: Table, row: Row, vocabulary: Vocabulary) -> Header:
    headings = tuple(map(tidy, row.cells))
    return Header(table, row.number, headings, tuple(map(vocabulary.key, headings)))


def find_header(table: Table, vocabulary: Vocabulary, least: int = 2) -> Header | None:
    """The first of the top rows that names the most known columns, if it names `least`."""
    top = islice(table.rows(), ROWS_SEARCHED_FOR_HEADER)
    headers = (header_at(table, row, vocabulary) for row in top)
    best = max(headers, key=lambda header: len(header.columns), default=None)
    return best if best is not None and len(best.columns) >= least else None
