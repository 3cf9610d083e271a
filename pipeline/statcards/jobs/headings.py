"""Which of a file's headings a game knows, and a copy of the file with corrections."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, islice
from pathlib import Path

from statcards.games.recipe_game import RecipeGame
from statcards.games.table_game import TableGame
from statcards.names import fold
from statcards.problems import InputError, Problem
from statcards.read import tables as limits
from statcards.read.headings import ENOUGH_HEADINGS, Headings
from statcards.read.tables import ROWS_SEARCHED_FOR_HEADER, SUFFIXES, Row, Table, read_tables
from statcards.read.text import tidy
from statcards.recipe.model import label_of
from statcards.sports.baseball.sources import vocabulary

Cells = Mapping[tuple[str | None, int, int], str]  # by sheet, row number and column from 0
_IN_WORDS = re.compile(r"[A-Z][a-z]+( [A-Za-z]+)+|[A-Z][a-z]{3,}")
_FIGURE = re.compile(r"\s*\+?\d*[.,]?\d+\s*")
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


def _needed(game: RecipeGame, found: Collection[str]) -> list[str]:
    if isinstance(game, TableGame):
        return [name for name, column in game.columns.items() if column.is_needed]
    if any(each in found for each in ("innings", "outs", "bfp", "era")):
        return ["name", *vocabulary.ESSENTIAL["pitcher"], *([] if "outs" in found else ["innings"])]
    return ["name", *vocabulary.ESSENTIAL["batter"]]


def headed_tables(path: Path, game: RecipeGame) -> list[Headed]:
    """One for each different row of headings, since a sheet may hold several tables."""
    own = Headings(list(game.columns.values())) if isinstance(game, TableGame) else None
    columns = _columns(game)

    def keys_in(row: Row) -> dict[str, set[str]]:
        found = {
            name: own.keys_of(name) if own else {vocabulary.key_of(name) or ""} - {""}
            for name in map(tidy, row.cells)
        }
        return {name: keys for name, keys in found.items() if keys}

    def in_words(keys: set[str]) -> str:
        named = [words for key, (_, words) in columns.items() if key in keys]
        return " and ".join(named) or label_of(min(keys).lstrip("_"))

    def offered(keys: Iterable[str]) -> dict[str, str]:
        pairs = (columns[key] for key in keys if own or not key.startswith(_NOT_OFFERED))
        return {
            usual: words if fold(words) == fold(usual) else f"{words} ({usual})"
            for usual, words in pairs
        }

    def headers_in(table: Table) -> Iterator[Row]:
        rows = list(islice(table.rows(), _ROWS_SEARCHED_FOR_MORE))
        # A header has no figures, and only figures stand between one table's and the next's.
        runs = groupby(rows, lambda row: any(_FIGURE.fullmatch(cell) for cell in row.cells))
        best = [
            max(run, key=lambda row: len(keys_in(row)))
            for has_figures, run in runs
            if not has_figures
        ]
        headers = [row for row in best if len(keys_in(row)) >= ENOUGH_HEADINGS]
        top = rows[:ROWS_SEARCHED_FOR_HEADER]
        if top and not (headers and headers[0] in top):
            headers = [max(top, key=lambda row: len(keys_in(row)))]
        return (next(repeats) for _, repeats in groupby(headers, lambda row: row.cells))

    tables = []
    for table in read_tables(path) if path.suffix.lower() in SUFFIXES else ():
        headers = list(headers_in(table))
        ends = [*(row.number for row in headers[1:]), limits.MOST_ROWS + 1]
        for header, end in zip(headers, ends, strict=False):
            keys = keys_in(header)
            taken = set().union(*keys.values())
            taken |= {"name"} if "last name" in taken else set()
            missing = [key for key in _needed(game, taken) if key not in taken]
            others = sorted(columns.keys() - {*taken, *missing}, key=lambda key: columns[key][1])
            known = {name: in_words(each) for name, each in keys.items()}
            tables.append(Headed(table, header, end, known, offered(missing), offered(others)))
    return tables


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
