"""Horses' names: from the user's file, or invented."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from statcards.games.win_place_show.dice import Dice
from statcards.games.win_place_show.options import MOST_HORSES, USUAL_COUNT, HorseOptions
from statcards.names import counted, fold, listed
from statcards.problems import InputError, Problem, Report, setting
from statcards.read.columns import Column
from statcards.read.headings import Headings
from statcards.read.lists import listed_in, records_of
from statcards.read.tables import Table, read_tables
from statcards.read.text import tidy

LONGEST_NAME = 80
# A column of horses comes before one of names, which may be the owners'.
_HORSES = ["Horse", "Horses", "Horse Name", "Horse Names", "Name of Horse", "Horse's Name"]
_HEADINGS = Headings([Column("horse", _HORSES, "text", loose_headings=["Name", "Names"])])
_LIST_MARK = re.compile(r"^([-*•]|\d+[.)]) ")
_ROWS_ABOVE_A_HEADER = 10
_ONE_A_LINE = "Put one name on each line."


def new_names(
    options: HorseOptions, taken: list[str], seed: int, report: Report
) -> tuple[list[str], list[dict[str, str]]]:
    """A name for each horse, and the files that any came from."""
    given, source = read_names(options.names, report) if options.names else ([], None)
    if twice := set(map(fold, taken)) & set(map(fold, given)):
        names = listed(name for name in given if fold(name) in twice)
        message = f"The list of names has {names}, and so does your stable of typed horses."
        raise InputError(Problem("duplicate-name", message, "Take it off the list of names."))
    if taken and not given and options.count is None:
        return [], []
    count = (len(given) or USUAL_COUNT) if options.count is None else options.count
    if not 1 <= count <= MOST_HORSES:
        message = f"A set holds from 1 to {MOST_HORSES:,} horses, not {count:,}."
        raise InputError(
            Problem("bad-option", message, f"Give a {setting('count')} in that range.")
        )
    if source and len(given) != count:
        outcome = f"the first {count:,} are used" if len(given) > count else "the rest are invented"
        report.remark(f"{source['file']} has {counted(len(given), 'name')}; {outcome}.")
    invented = islice(invented_names(seed, [*taken, *given]), max(0, count - len(given)))
    return [*given[:count], *invented], [source] if source else []


def invented_names(seed: int, taken: Iterable[str] = ()) -> Iterator[str]:
    """All different, and none longer than a racing name may be."""
    book = tomllib.loads(Path(__file__).with_name("names.toml").read_text(encoding="utf-8"))
    dice, seen = Dice(seed, "names"), set(map(fold, taken))
    # Words are dealt like cards, so that a small stable does not repeat them.
    decks = {kind: dice.dealt(text.split()) for kind, text in book["words"].items()}
    for pattern in dice.dealt(book["patterns"]):
        name = re.sub(r"{(\w+)}", lambda slot: next(decks[slot[1]]), pattern)
        if len(name) <= book["longest"] and fold(name) not in seen:
            seen.add(fold(name))
            yield name


def read_names(path: Path, report: Report) -> tuple[list[str], dict[str, str]]:
    """The names in the file's order, and its entry in the set's sources."""
    tables = read_tables(path, report)
    names: list[str] = []
    first_rows: dict[str, int] = {}
    typed = [(each, *found) for each in tables for found in _typed(each, report)]
    for table, row, text in typed:
        name = _LIST_MARK.sub("", text)
        if not fold(name) or name.startswith(("# ", "```")):
            continue
        refusal = partial(table.problem, row=row, value=name)
        if fold(name) in first_rows:
            message = f"Row {first_rows[fold(name)]} has this name too."
            report.error(refusal("duplicate-name", message, "Change one."))
        elif len(name) > LONGEST_NAME:
            message = f"The name is longer than {LONGEST_NAME} characters."
            report.error(refusal("bad-value", message, _ONE_A_LINE))
        first_rows.setdefault(fold(name), row)
        names.append(name)
    if not names:
        report.error(Problem("no-names", "The file holds no names.", _ONE_A_LINE, file=path.name))
    report.stop_on_errors()
    return names, tables[0].source


def _typed(table: Table, report: Report) -> list[tuple[int, str]]:
    """The column headed Horse or Name; else a plain list's lines, or a table's first words."""
    rows = list(table.rows())
    header = _HEADINGS.first_header(table, lambda each: "horse" in each)
    if header and header.row in (row.number for row in rows[:_ROWS_ABOVE_A_HEADER]):
        if header.row != rows[0].number:
            report.remark(
                f'{table.label}: "{header.heading("horse")}" in row {header.row} is taken for a '
                "heading, and the rows above it are left out."
            )
        if len(header.headings) > 1:
            parts = listed_in(table, _HEADINGS, lambda each: "horse" in each, report)
            return [(record.row, record.text("horse")) for record in records_of(parts)]
        rows = [below for below in rows if below.number > header.row]
    filled = {row.number: list(filter(None, map(tidy, row.cells))) for row in rows}
    if len(rows) == 1:
        return [(number, cell) for number, cells in filled.items() for cell in cells]
    # In a plain list a comma is a part of the name, as in "Go, Baby, Go".
    is_list = table.sheet is None and 2 * sum(len(row.cells) == 1 for row in rows) >= len(rows)
    if not is_list and any(sum(not c.isdigit() for c in cells) > 1 for cells in filled.values()):
        message = "No column is headed Horse or Name, so each row's first words are its name."
        report.warn(table.problem("no-heading", message, "Put Horse above the column of names."))
    return [
        (number, ", ".join(cells) if is_list else _first_words(cells))
        for number, cells in filled.items()
    ]


def _first_words(cells: list[str]) -> str:
    """The first cell that is not a row's number."""
    return next((cell for cell in cells if not cell.isdigit()), cells[0])
