"""The running strengths of horses that were typed in: in one cell, or a column for each turn."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from statcards.formats import format_number
from statcards.games.win_place_show.options import FEWEST_TURNS, MOST_STRENGTH, MOST_TURNS
from statcards.problems import Report, setting
from statcards.read.columns import Column

if TYPE_CHECKING:
    from statcards.read.rows import Rows

IN_ONE_CELL = "typed_strengths"
_NUMBERS = re.compile(r"[\[(\s]*\d{1,3}([\s,;/|–-]+\d{1,3})*[\])\s]*")
_HEADINGS = ("Strength {0}", "{0}", "Turn {0}", "RS {0}", "S{0}", "T{0}", "{1}", "{1} strength")
BY_TURN = [
    Column(
        f"turn_{turn}",
        [each.format(turn, format_number(turn, "0th")) for each in _HEADINGS],
        "whole",
        optional=True,
        least=1,
        most=MOST_STRENGTH,
    )
    # One too many, so that it is refused and not passed over.
    for turn in range(1, MOST_TURNS + 2)
]


def typed_strengths(rows: Rows, report: Report) -> list[list[int]]:
    """For each row. Raises InputError with every fault."""
    found = []
    for row in rows.frame.iter_rows(named=True):
        cell, turns = row.get(IN_ONE_CELL), [row[column.name] for column in BY_TURN]
        in_columns = [int(each) for each in turns if each is not None]
        strengths = list(map(int, re.findall(r"\d{1,4}", cell or ""))) or in_columns
        column, message = IN_ONE_CELL if cell else BY_TURN[0].name, ""
        remedy = f"Type {FEWEST_TURNS} to {MOST_TURNS} numbers, each from 1 to {MOST_STRENGTH}."
        if None in turns[: len(in_columns)]:
            column, message = (
                BY_TURN[turns.index(None)].name,
                "This turn is blank, but a later one has a strength.",
            )
        elif cell and not _NUMBERS.fullmatch(cell):
            message = "This is not a row of running strengths, such as 7 8 9 6 4 3 3 1."
        elif not strengths:
            message = "The horse has no running strengths."
            remedy = (
                "Type them under the heading Strengths, or under 1, 2, 3 and so on. To roll up "
                f"horses for a list of names, use {setting('names')}."
            )
        elif in_columns not in ([], strengths):
            message = "The Strengths cell and the columns for each turn do not agree."
            remedy = "Type the strengths in only one of the two ways."
        elif not FEWEST_TURNS <= len(strengths) <= MOST_TURNS:
            message = f"The horse has {len(strengths)} running strengths."
        elif not 1 <= min(strengths) <= max(strengths) <= MOST_STRENGTH:
            message = "One of the running strengths is too high or too low."
        if message:
            report.error(rows.problem(row["id"], column, "bad-value", message, remedy))
        found.append(strengths)
    report.stop_on_errors()
    return found
