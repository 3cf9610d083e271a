"""The draft list as a workbook."""

from __future__ import annotations

import datetime
import io
from typing import Any

import xlsxwriter

from statcards.export.draft import DraftColumn, draft_list
from statcards.export.model import Export, Files
from statcards.names import plain

TEXT = "@"
HEADING_COLORS = {"owner": "#8a5a00", "draft": "#1d5c38", "rating": "#14407a", "stat": "#4b515c"}
OWNER_FILL = "#fff6dc"
OWNER_WIDTH, WIDEST = 18, 40
ABOUT = (
    "Type each pick's owner in the yellow column, and leave the undrafted blank.",
    "Blue headings are ratings, and grey ones are real statistics.",
    "Limit is the playing time that a card may be used for.",
    "Worth, in baseball, is runs above a replacement player, from batting or pitching alone.",
)
# A fixed date, so that the bytes are the same on every run.
_CREATED = datetime.datetime(1980, 1, 1)


def files(export: Export) -> Files:
    columns, stream = draft_list(export), io.BytesIO()
    with xlsxwriter.Workbook(stream, {"in_memory": True}) as book:
        book.set_properties({"title": export.title, "created": _CREATED})
        sheet = book.add_worksheet("Draft list")
        for at, column in enumerate(columns):
            _add_column(book, sheet, at, column)
        whole = (0, 0, len(export.chosen), len(columns) - 1)
        sheet.autofilter(*whole)
        sheet.freeze_panes(1, 2)
        sheet.set_row(0, 62)
        sheet.repeat_rows(0)
        sheet.ignore_errors({"number_stored_as_text": "A:XFD", "two_digit_text_year": "A:XFD"})
        about = book.add_worksheet("About")
        for row, line in enumerate(
            (f"Draft list for {export.title}", *ABOUT, *export.cardset.credits)
        ):
            about.write_string(row, 0, plain(line))
    yield "draft-list.xlsx", stream.getvalue()


def _add_column(book: Any, sheet: Any, at: int, column: DraftColumn) -> None:
    kinds = set(map(type, column.cells))
    is_text = kinds.isdisjoint((int, float))
    look = {"align": ("center" if column.part == "rating" else "left") if is_text else "right"}
    # Headings stand at the top, clear of the filter's button.
    head = {"bold": True, "text_wrap": True, "valign": "top", "font_color": "#ffffff"}
    head["bg_color"] = HEADING_COLORS.get(column.part, "#16181d")
    sheet.write_string(0, at, column.heading, book.add_format(look | head))
    # As text, a typed 1-2 cannot turn into a date, nor =Me into a formula.
    look["num_format"] = TEXT if is_text else column.format or "General"
    style = book.add_format(look | ({"bg_color": OWNER_FILL} if column.part == "owner" else {}))
    if str not in kinds and look["num_format"] == "General":
        style = None  # plain numbers stand on the right anyway, and are written quicker without
    for row, cell in enumerate(column.cells, 1):
        if isinstance(cell, str):
            sheet.write_string(row, at, plain(cell), style)
        elif cell is not None:
            sheet.write_number(row, at, cell, style)
        elif column.part == "owner":
            sheet.write_blank(row, at, None, style)
    cells = set(column.cells)
    shown = (f"{cell:.6g}" if isinstance(cell, float) else str(cell or "") for cell in cells)
    widest = max(4, len(column.heading) // 3, *map(len, (*column.heading.split(), *shown)))
    sheet.set_column(
        at, at, OWNER_WIDTH if column.part == "owner" else min(1.2 * widest + 2, WIDEST)
    )
