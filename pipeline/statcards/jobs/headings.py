"""Which of a file's headings a game knows, and a copy of the file with corrections."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise
from pathlib import Path

from statcards.games.recipe_game import RecipeGame
from statcards.games.table_game import TableGame
from statcards.names import fold, grouped
from statcards.problems import InputError, Problem, Report
from statcards.read import tables as limits
from statcards.read.headings import Headings
from statcards.read.parts import Part, likely_header
from statcards.read.sources import parts_of
from statcards.read.tables import (
    ROWS_SEARCHED_FOR_HEADER,
    SUFFIXES,
    Header,
    Row,
    Table,
    read_tables,
)
from statcards.read.text import tidy
from statcards.recipe.sections import label_of
from statcards.sports.baseball.sources import vocabulary
from statcards.sports.baseball.sources.blocks import blocks_in, find_blocks

Cells = Mapping[tuple[str | None, int, int], str]  # by sheet, row number and column from 0
_IN_WORDS = re.compile(r"[A-Z][a-z]+( [A-Za-z]+)+|[A-Z][a-z]{3,}")
_ROWS_SEARCHED_FOR_MORE = 3000  # tables, under the first
# Only a particular program's files have these, and under their own headings.
_NOT_OFFERED = ("_id ", "_stint", "_phase", "fielding", "stat_type", "split", "level", "game")


@dataclass(frozen=True)
class Headed:
    """`missing` and `others` are the columns that it could also hold: each heading, in words."""

    table: Table
    header: Row
    end: int  # the number of the first row that is no longer under this header
    known: dict[str, str]  # each heading, with what it holds in words
    missing: dict[str, str]
    others: dict[str, str]

    @property
    def headings(self) -> list[str]:
        return list(map(tidy, self.header.cells))

    def holds(self, number: int) -> bool:
        return self.header.number < number < self.end

    def rows(self) -> Iterator[Row]:
        return (row for row in self.table.rows() if self.holds(row.number))

    @property
    def unknown(self) -> list[str]:
        return [each for each in self.headings if each and each not in self.known]


def _columns(game: RecipeGame) -> dict[str, tuple[str, str]]:
    """Each one's usual heading, and its name in words."""
    if isinstance(game, TableGame):
        return {
            name: (each.label, each.label if fold(name) in fold(each.label) else label_of(name))
            for name, each in game.columns.items()
        }
    return {
        key: (headings[0], next(filter(_IN_WORDS.fullmatch, headings), headings[0]))
        for key, headings in vocabulary.COLUMNS.items()
    }


def headed_tables(path: Path, game: RecipeGame) -> list[Headed]:
    """One for each row of headings that the reader finds, since a sheet may hold several tables."""
    columns = _columns(game)

    def in_words(keys: set[str]) -> str:
        named = [words for key, (_, words) in columns.items() if key in keys]
        return " and ".join(named) or label_of(min(keys).lstrip("_"))

    def offered(keys: Iterable[str]) -> dict[str, str]:
        pairs = (
            columns[key]
            for key in keys
            if isinstance(game, TableGame) or not key.startswith(_NOT_OFFERED)
        )
        return {
            usual: words if fold(words) == fold(usual) else f"{words} ({usual})"
            for usual, words in pairs
        }

    tables = []
    for table in read_tables(path) if path.suffix.lower() in SUFFIXES else ():
        top = {row.number: row for row in islice(table.rows(), _ROWS_SEARCHED_FOR_MORE)}
        found = _headers(table.with_rows([*top.values()]), path, game) if top else ()
        by_row = grouped(found, lambda each: each[0].row)
        for number, end in pairwise([*by_row, limits.MOST_ROWS + 1]):
            keys: dict[str, set[str]] = {}
            for header, _ in by_row[number]:
                for key, places in header.columns.items():
                    for at in places:  # "L h" is the hits against left-handers
                        keys.setdefault(header.headings[at], set()).add(re.sub("^[LR] ", "", key))
            missing = [key for _, lacking in by_row[number] for key in lacking]
            others = sorted(
                set(columns).difference(missing, *keys.values()), key=lambda k: columns[k][1]
            )
            known = {name: in_words(each) for name, each in keys.items()}
            tables.append(Headed(table, top[number], end, known, offered(missing), offered(others)))
    return tables


def _headers(table: Table, path: Path, game: RecipeGame) -> Iterator[tuple[Header, list[str]]]:
    """Each with the columns that it lacks. Where the reader finds none, the likeliest row."""
    guess = likely_header(table)
    if isinstance(game, TableGame):
        headings = Headings(list(game.columns.values()))
        parts = parts_of(table, headings, headings.enough, Report())
        for part in parts or [Part(headings.header(table, guess))]:
            needed = (key for key, column in game.columns.items() if column.is_needed)
            yield part.header, [key for key in needed if not part.has(key)]
    else:
        unknown = Part(Header(table, guess.number, tuple(guess.cells), {}))
        for block in find_blocks(table, path, {}, Report()) or blocks_in(unknown, path, {}):
            yield block.header, block.missing


def is_version_of(new: Sequence[Headed], old: Sequence[Headed]) -> bool:
    """Whether two files have much the same headings and names, whatever their figures."""

    def words_in(tables: Sequence[Headed]) -> set[str]:
        """From the column with the most different ones, which holds the names."""
        columns: dict[int, set[str]] = {}
        for each in tables:
            for _, cells in islice(each.rows(), ROWS_SEARCHED_FOR_HEADER):
                for at, cell in enumerate(cells):
                    if re.search(r"[^\W\d]{2}", cell):
                        columns.setdefault(at, set()).add(cell)
        return max(columns.values(), key=len, default=set())

    def shared(one: set[str], other: set[str]) -> float:
        return len(one & other) / max(len(one), len(other), 1)

    headings = ({name for each in tables for name in each.headings} for tables in (new, old))
    return shared(*headings) > 0.8 and shared(words_in(new), words_in(old)) > 0.5


def mended(tables: Sequence[Headed], meant: Mapping[str, str], typed: Cells) -> bytes:
    """The file that holds these tables. Rows keep their numbers, and sheets their names."""
    sheets: dict[str | None, list[list[str]]] = {}
    headers = [each.header.cells for each in tables]
    for table in dict.fromkeys(each.table for each in tables):
        rows = sheets.setdefault(table.sheet, [])
        for number, cells in table.rows():
            rows += [[] for _ in range(number - 1 - len(rows))]
            is_header = cells in headers
            rows.append([meant.get(tidy(cell), cell) if is_header else cell for cell in cells])
    for (sheet, number, at), text in typed.items():
        if sheet not in sheets or not (
            0 < number <= limits.MOST_ROWS and 0 <= at < limits.MOST_COLUMNS
        ):
            raise InputError(Problem("bad-value", "A correction lies outside its table."))
        rows = sheets[sheet]
        rows += [[""] * len(tables[0].header.cells) for _ in range(number - len(rows))]
        rows[number - 1] += [""] * (at + 1 - len(rows[number - 1]))
        rows[number - 1][at] = text
    if None in sheets:
        # Its separator says whether a comma in a number may be a decimal mark.
        return as_csv(sheets[None], tables[0].table.separator)
    import xlsxwriter

    plain = {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
    with xlsxwriter.Workbook(saved := io.BytesIO(), plain) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, cells in enumerate(rows):
                sheet.write_row(number, 0, cells)
    return saved.getvalue()


def as_csv(rows: Iterable[Sequence[str]], separator: str = ",") -> bytes:
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(rows)
    return text.getvalue().encode("utf-8-sig")
