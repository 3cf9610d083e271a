"""Which of a file's headings a game knows, and a copy of the file with others renamed."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from statcards.games.recipe_game import RecipeGame
from statcards.games.table_game import TableGame
from statcards.read.headings import Headings
from statcards.read.tables import ROWS_SEARCHED_FOR_HEADER, SUFFIXES, Row, Table, read_tables
from statcards.read.text import tidy
from statcards.sports.baseball.sources import vocabulary


@dataclass(frozen=True)
class Headed:
    table: Table
    header: Row
    known: list[str]
    unknown: dict[str, str]  # each with the first value under it


def meanings(game: RecipeGame) -> list[str]:
    """The usual heading of each column that the game can read."""
    if isinstance(game, TableGame):
        return [column.label for column in game.columns.values()]
    return list(map(vocabulary.usual, vocabulary.COLUMNS))


def headed_tables(path: Path, game: RecipeGame) -> list[Headed]:
    """A table's header is taken to be its row with the most known headings."""
    own = Headings(list(game.columns.values())) if isinstance(game, TableGame) else None
    knows = own.keys_of if own else vocabulary.key_of

    def known_at(row: Row) -> set[int]:
        return {at for at, cell in enumerate(row.cells) if knows(tidy(cell))}

    found = []
    for table in read_tables(path) if path.suffix.lower() in SUFFIXES else ():
        if rows := list(islice(table.rows(), ROWS_SEARCHED_FOR_HEADER)):
            header = max(rows, key=lambda row: len(known_at(row)))
            below = next((row.cells for row in rows if row.number > header.number), ())
            places, names = known_at(header), list(map(tidy, header.cells))
            unknown = {
                name: "".join(below[at : at + 1])
                for at, name in enumerate(names)
                if name and at not in places
            }
            found.append(Headed(table, header, [names[at] for at in sorted(places)], unknown))
    return found


def renamed(tables: Sequence[Headed], meant: Mapping[str, str]) -> bytes:
    """The file that holds these tables. Rows keep their numbers, and sheets their names."""
    sheets: dict[str | None, list[Sequence[str]]] = {}
    for each in tables:
        rows = sheets.setdefault(each.table.sheet, [])
        for number, cells in each.table.rows():
            rows += [()] * (number - 1 - len(rows))
            is_header = cells == each.header.cells
            rows.append([meant.get(tidy(cell), cell) for cell in cells] if is_header else cells)
    if None in sheets:
        return as_csv(sheets[None])
    import xlsxwriter

    plain = {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
    with xlsxwriter.Workbook(saved := io.BytesIO(), plain) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, cells in enumerate(rows):
                sheet.write_row(number, 0, cells)
    return saved.getvalue()


def as_csv(rows: Iterable[Sequence[str]]) -> bytes:
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue().encode()
