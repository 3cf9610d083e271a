"""The draft list as CSV."""

from __future__ import annotations

from statcards.export.draft import draft_list
from statcards.export.model import Export, Files
from statcards.reports.spreadsheet import csv_text


def files(export: Export) -> Files:
    columns = draft_list(export)
    rows = zip(*([column.heading, *column.cells] for column in columns), strict=True)
    # Without the byte-order mark, Excel garbles accents.
    yield "draft-list.csv", csv_text(rows).encode("utf-8-sig")
