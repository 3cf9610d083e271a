"""Horses' names: from the user's file, or invented."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterable, Iterator
from pathlib import Path

from statcards.games.win_place_show.dice import Dice
from statcards.names import fold
from statcards.problems import Problem, Report
from statcards.read.delimited import split_lines
from statcards.read.tables import Table, Vocabulary, header_at, read_tables
from statcards.read.text import decode, read_bytes, tidy

LONGEST_NAME = 80
_HEADINGS = Vocabulary({"name": ["Name", "Names", "Horse", "Horses", "Horse Name", "Horse Names"]})
_LIST_MARK = re.compile(r"^([-*•]|\d+[.)]) ")
_ROWS_ABOVE_A_HEADER = 10


def invented_names(seed: int, taken: Iterable[str] = ()) -> Iterator[str]:
    """All different, and none longer than a racing name may be."""
    book = tomllib.loads(Path(__file__).with_name("names.toml").read_text(encoding="utf-8"))
    words = {kind: text.split() for kind, text in book["words"].items()}
    dice, seen = Dice(seed, "names"), set(map(fold, taken))
    while True:
        name = re.sub(
            r"{(\w+)}", lambda slot: dice.pick(words[slot[1]]), dice.pick(book["patterns"])
        )
        if len(name) <= book["longest"] and fold(name) not in seen:
            seen.add(fold(name))
            yield name


def read_names(path: Path, report: Report) -> tuple[list[str], dict[str, str]]:
    """The names in the file's order, and its entry in the set's sources."""
    tables = read_tables(path)
    names: dict[str, tuple[int, str]] = {}
    for table in tables:
        for row, text in _typed(table, path):
            name = _LIST_MARK.sub("", tidy(text))
            if not name or name.startswith("# "):
                continue
            if (key := fold(name) or name) in names:
                message = f"Row {names[key][0]} has this name too."
                report.error(
                    table.problem("duplicate-name", message, "Change one.", row=row, value=name)
                )
            elif len(name) > LONGEST_NAME:
                message = f"The name is longer than {LONGEST_NAME} characters."
                remedy = "Put one name on each line."
                report.error(table.problem("bad-value", message, remedy, row=row, value=name))
            names.setdefault(key, (row, name))
    if not names:
        remedy = "Put one name on each line."
        report.error(Problem("no-names", "The file holds no names.", remedy, file=path.name))
    report.stop_on_errors()
    return [name for _, name in names.values()], tables[0].source


def _typed(table: Table, path: Path) -> Iterator[tuple[int, str]]:
    """The column headed Name; failing that, a plain list's lines, or a table's first words."""
    rows = list(table.rows())
    for row in rows[:_ROWS_ABOVE_A_HEADER]:
        if "name" in (header := header_at(table, row, _HEADINGS)):
            if sum(map(bool, header.headings)) > 1 or table.sheet is not None:
                return ((record.row, record.text("name")) for record in header.records())
            rows = [below for below in rows if below.number > row.number]
            break
    # In a plain list a comma is a part of the name, as in "Go, Baby, Go".
    lines = [] if table.sheet is not None else split_lines(decode(read_bytes(path), path.name))
    is_list = bool(lines) and any(len(row.cells) == 1 for row in rows)
    return (
        (number, lines[number - 1] if is_list and len(cells) > 1 else _first_words(cells))
        for number, cells in rows
    )


def _first_words(cells: Iterable[str]) -> str:
    """The first cell that is not a row's number."""
    filled = [cell for cell in map(tidy, cells) if cell]
    return next((cell for cell in filled if not cell.isdigit()), filled[0])
