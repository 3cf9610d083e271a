"""The tables of a web page. Sites' "Excel" downloads are often pages with an .xls name."""

from __future__ import annotations

import re
from html.parser import HTMLParser

WIDEST_SPAN = 50
_OPENING = re.compile(r"\s*<(!doctype|html|table|head|meta|div|body)", re.IGNORECASE)


def is_page(text: str) -> bool:
    return _OPENING.match(text) is not None


def read_rows(text: str) -> list[list[str]]:
    """The rows of all its tables, one under another."""
    parser = _Rows()
    parser.feed(text)
    return [["".join(cell) for cell in row] for row in parser.rows]


class _Rows(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[list[list[str]]] = []
        self._cell: list[str] | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "tr":
            self.rows.append([])
        elif tag in ("td", "th") and self.rows:
            span = re.fullmatch("[0-9]{1,4}", dict(attrs).get("colspan") or "")
            width = min(int(span[0]), WIDEST_SPAN) if span else 1
            self._cell = []
            self.rows[-1] += [self._cell, *[[]] * (width - 1)]
        elif tag == "br":
            self.handle_data(" ")

    def handle_endtag(self, tag: str) -> None:
        if tag in ("td", "th", "tr", "table"):
            self._cell = None

    def handle_data(self, data: str) -> None:
        if self._cell is not None:
            self._cell.append(data)
