"""CSV that a spreadsheet opens without running or rewriting anyone's text."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable

from statcards.names import plain

_MONTH = (
    r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:[a-z]*(?:ary|ber)|ch|il|e|y|ust|t)?"
)
# A formula, a truth value, or digits with only what a number, date or time may have among them.
_NOT_LEFT_AS_TEXT = re.compile(
    rf"[=+\-@].*|true|false|(?=.*\d)(?:[\d\s.,:/%$()-]|{_MONTH})+(?:e[+-]?\d+|(?<=\s)[ap]m?)?",
    re.IGNORECASE,
)


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows(map(_cell, row) for row in rows)
    return out.getvalue()


def _cell(value: object) -> object:
    """An apostrophe keeps it as text."""
    if not isinstance(value, str):
        return value
    text = plain(value)
    return f"'{text}" if _NOT_LEFT_AS_TEXT.fullmatch(text.strip()) else text
