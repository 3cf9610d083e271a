"""A workbook to type a table into."""

from __future__ import annotations

import datetime
import io
import re
from collections.abc import Mapping, Sequence
from typing import Any

import xlsxwriter

from statcards.read.columns import Column
from statcards.read.text import tidy

ROWS = 200
TEXT = 49  # the number of Excel's own Text format
LONGEST_SHEET_NAME = 31
LONGEST_TIP_TITLE, LONGEST_TIP = 32, 255
HELP_SHEET = "How to fill it in"
# A fixed date, so that the bytes are the same on every run.
_CREATED = datetime.datetime(1980, 1, 1)


def template_bytes(
    sheets: Mapping[str, Sequence[Column]], title: str, advice: Sequence[str]
) -> bytes:
    """Each sheet with its columns' labels, and a last one of their help, examples and `advice`."""
    stream = io.BytesIO()
    options = {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
    with xlsxwriter.Workbook(stream, options) as book:
        book.set_properties({"title": tidy(title), "created": _CREATED})
        for name in {_sheet_name(name).lower(): name for name in sheets}.values():
            _add_table(book, _sheet_name(name), sheets[name])
        columns = {(c.label, c.help): c for each in sheets.values() for c in each}
        _add_help(book, list(columns.values()), advice)
    return stream.getvalue()


def _sheet_name(name: str) -> str:
    name = re.sub(r"[\[\]:*?/\\\ufffe\uffff]", " ", tidy(name))[:LONGEST_SHEET_NAME].strip("' ")
    return "Table" if name.lower() in ("", "history", HELP_SHEET.lower()) else name


def _head_format(book: Any, align: str) -> Any:
    colors = {"font_color": "#ffffff", "bg_color": "#16181d"}
    return book.add_format({"bold": True, "num_format": TEXT, "align": align, **colors})


def _add_table(book: Any, name: str, columns: Sequence[Column]) -> None:
    sheet = book.add_worksheet(name)
    for at, column in enumerate(columns):
        align, label = "center" if at else "left", tidy(column.label)
        # As text, 1-39 cannot turn into a date, nor +4 into a formula.
        text = book.add_format({"num_format": TEXT, "align": align})
        sheet.set_column(
            at, at, max(len(label) + 4, 14 if column.is_text else 8) if at else 30, text
        )
        sheet.write_string(0, at, label, _head_format(book, align))
        sheet.write_column(1, at, [None] * ROWS, text)
        tip = tidy(
            f"{column.help} For example: {column.example}" if column.example else column.help
        )
        tips = {"input_title": label[:LONGEST_TIP_TITLE], "input_message": tip[:LONGEST_TIP]}
        if tip:
            sheet.data_validation(1, at, 1, at, {"validate": "any", **tips})
    sheet.freeze_panes(1, 1)
    sheet.ignore_errors({"number_stored_as_text": "A1:ZZ9999", "two_digit_text_year": "A1:ZZ9999"})


def _add_help(book: Any, columns: Sequence[Column], advice: Sequence[str]) -> None:
    sheet = book.add_worksheet(HELP_SHEET)
    text = book.add_format({"num_format": TEXT})
    widest = max(len(column.help) for column in columns)
    for at, width in enumerate((18, min(max(widest, 20), 110), 12)):
        sheet.set_column(at, at, width, text)
    sheet.write_row(0, 0, ("Column", "What to type", "Example"), _head_format(book, "left"))
    for row, column in enumerate(columns, 1):
        sheet.write_row(row, 0, (column.label, column.help, column.example), text)
    sheet.write_column(len(columns) + 2, 0, advice, text)
    sheet.ignore_errors({"number_stored_as_text": "A1:C999"})
