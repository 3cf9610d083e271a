"""A workbook to type boxers into."""

from __future__ import annotations

import datetime
import io
import re
from collections.abc import Sequence
from typing import Any

import xlsxwriter

from statcards.games.title_bout.divisions import CLASSIC, group_of
from statcards.games.title_bout.formula import STATS

ROWS = 200
TEXT = 49  # the number of Excel's own Text format
LONGEST_SHEET_NAME = 31
HELP_SHEET = "How to fill it in"
# Each column's heading, its width, what goes in it, and an example.
COLUMNS = (
    ("Boxer", 30, "His name.", "Joe Louis"),
    ("Version", 12, "Only to tell two cards of one boxer apart.", "1938"),
    (STATS["boxer_rating"], 14, "The number in parentheses after his name on the card.", "12"),
    (STATS["punches_landed"], 17, "The range, or just its top.", "1-46"),
    (STATS["hp"], 8, "The first number of HP/KI.", "10"),
    (STATS["def"], 8, "Even, or a number such as +4 or -2.", "Even"),
    (STATS["kdr1"], 8, "The first of his two knockdown ratings.", "3"),
    (STATS["kor"], 8, "His knockout rating.", "1"),
    ("Code", 14, "Only if you have a mini-game code for him and want it checked.", "22A0HJ"),
)
_ADVICE = (
    "Type one boxer a row, on the sheet of his division. Empty sheets are passed over.",
    "For another division, copy a sheet and rename it. You may add columns of your own.",
    "Then save, and run: statcards boxers FILE",
)
# A fixed date, so that the bytes are the same on every run.
_CREATED = datetime.datetime(1980, 1, 1)


def template_bytes(divisions: Sequence[str] = ()) -> bytes:
    """A sheet for each division; by default, for the eight traditional ones."""
    stream = io.BytesIO()
    with xlsxwriter.Workbook(stream, {"in_memory": True}) as book:
        book.set_properties({"title": "Title Bout boxers", "created": _CREATED})
        names = (_sheet_name(division) for division in divisions or CLASSIC)
        for name in {name.lower(): name for name in names}.values():
            _add_division(book, name)
        _add_help(book)
    return stream.getvalue()


def _sheet_name(division: str) -> str:
    name = re.sub(r"[\[\]:*?/\\]", " ", group_of(division).name)[:LONGEST_SHEET_NAME].strip("' ")
    return "Boxers" if name.lower() in ("", HELP_SHEET.lower()) else name


def _head_format(book: Any, align: str) -> Any:
    colors = {"font_color": "#ffffff", "bg_color": "#16181d"}
    return book.add_format({"bold": True, "num_format": TEXT, "align": align, **colors})


def _add_division(book: Any, name: str) -> None:
    sheet = book.add_worksheet(name)
    for at, (heading, width, advice, example) in enumerate(COLUMNS):
        align = "center" if at else "left"
        # As text, 1-39 cannot turn into a date, nor +4 into a formula.
        text = book.add_format({"num_format": TEXT, "align": align})
        sheet.set_column(at, at, width, text)
        sheet.write_string(0, at, heading, _head_format(book, align))
        sheet.write_column(1, at, [None] * ROWS, text)
        tip = {"input_title": heading, "input_message": f"{advice} For example: {example}"}
        sheet.data_validation(1, at, 1, at, {"validate": "any", **tip})
    sheet.freeze_panes(1, 1)
    sheet.ignore_errors({"number_stored_as_text": "A1:Z9999", "two_digit_text_year": "A1:Z9999"})


def _add_help(book: Any) -> None:
    sheet = book.add_worksheet(HELP_SHEET)
    text = book.add_format({"num_format": TEXT})
    for at, width in enumerate((18, 62, 12)):
        sheet.set_column(at, at, width, text)
    sheet.write_row(0, 0, ("Column", "What to type", "Example"), _head_format(book, "left"))
    for row, (heading, _, advice, example) in enumerate(COLUMNS, 1):
        sheet.write_row(row, 0, (heading, advice, example), text)
    sheet.write_column(len(COLUMNS) + 2, 0, _ADVICE, text)
    sheet.ignore_errors({"number_stored_as_text": "A1:C99"})
