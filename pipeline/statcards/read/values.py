"""A cell's figure, as people type it and as spreadsheets change it."""

from __future__ import annotations

import re

from statcards.names import listed
from statcards.read import dates
from statcards.read.columns import Column
from statcards.read.numbers import Unreadable, is_blank, number, plain

_DASHES = dict.fromkeys(map(ord, "‐‑‒–—―−﹣"), "-")
_PAIR = re.compile(r"([^/\\]+?) ?[/\\] ?([^/\\]*)|(\d\d?) ?- ?(\d\d?)")
_RANGE = re.compile(r"(\d{1,9}) ?(?:-+|to|/|\.\.) ?(\d{1,9})")
# A workbook counts the hours of a long time from the last day of 1899.
_TIME = re.compile(
    r"(?:1899-12-3[01] |1900-01-(\d\d) )?(\d{1,6}):([0-5]\d(?:\.\d+)?)(?::([0-5]\d(?:\.\d+)?))?"
)
# Figures that mean the same in every country, and are no dates. "1.234" may be over a thousand.
_PLAIN = re.compile(r"-?(\d{1,4}|\d{0,4}\.(\d{1,2}|\d{4,20})|0?\.\d{3})", re.ASCII)
_AS_TEXT = "Format the column as Text and type it again"


def figure(column: Column, typed: str, half: int | None = None, marks: str = "") -> float | None:
    """None for a blank. `half` is the figure's side of a pair such as "7/5", if it may be one."""
    is_plain = _PLAIN.fullmatch(typed) and column.word(typed) is None
    value = float(typed) if is_plain else _spelled(column, bare(typed), half, marks)
    if value is None:
        return None
    least, most = column.least, column.most
    if column.type == "whole" and not float(value).is_integer():
        raise Unreadable("bad-value", f"{column.label} must be a whole number.", _advice(column))
    if column.range_from is not None and value < 0:
        typed = f"{column.range_from}-{column.range_from - value:g}"
        message = f"A spreadsheet may have worked out {typed} as a subtraction."
        raise Unreadable("bad-value", message, f"{_AS_TEXT}.")
    if (least is not None and value < least) or (most is not None and value > most):
        ends = (("at least", least), ("at most", most))
        bounds = listed(f"{words} {end:g}" for words, end in ends if end is not None)
        raise Unreadable("bad-value", f"{column.label} must be {bounds}.", _advice(column))
    return value


def _spelled(column: Column, text: str, half: int | None, marks: str) -> float | None:
    # Sites write inf for a rate whose divisor is 0.
    if (is_blank(text) or text in ("inf", "∞")) and column.word(text) is None:
        return None
    if date := _date_in(column, text):
        return _from_date(column, date, half)
    if half is not None and (pair := _PAIR.fullmatch(text)):
        text = pair[half + 1] or pair[half + 3] or ""
    return _number(column, text, marks)


def bare(typed: str) -> str:
    return plain(typed).translate(_DASHES).lower().strip("'\"‘’“” ")


def was_date(column: Column, typed: str) -> bool:
    return not _PLAIN.fullmatch(typed) and _date_in(column, bare(typed)) is not None


def _date_in(column: Column, text: str) -> dates.Date | None:
    """Five digits are a date's serial number only in a column whose figures are smaller."""
    value = number(text)
    if value is not None and (column.most is None or value <= column.most):
        return None
    return None if _TIME.fullmatch(text) else dates.as_date(text)


def _number(column: Column, text: str, marks: str) -> float:
    if (meant := column.word(text)) is not None and not isinstance(meant, str):
        return float(meant)
    if (found := _RANGE.fullmatch(text)) and int(found[1]) == column.range_from:
        return float(found[2])
    if found := _TIME.fullmatch(text):
        return _minutes(*(float(part or 0) for part in found.groups()))
    # A spreadsheet may show -2 as (2).
    if found := re.fullmatch(r"\((.+)\)", text):
        text = found[1] if column.in_brackets else f"-{found[1]}"
    digits = re.sub(r"^([-+]?) ?[$€£]?| ?[%$€£]$", r"\1", text)
    if (value := number(digits, marks)) is not None:
        return round(value / 100, 12) if text.endswith("%") else value
    if text.startswith("#"):
        remedy = "Correct its formula, or type the figure."
        raise Unreadable("bad-value", "The cell holds a spreadsheet's error.", remedy)
    raise Unreadable("bad-value", f"{column.label} must be a number.", _advice(column))


def _minutes(days: float, first: float, second: float, third: float) -> float:
    """A spreadsheet takes 12:19 for hours, and saves 12:19:00. Only 1:02:10 really has hours."""
    first += 24 * days
    return 60 * first + second + third / 60 if third else first + second / 60


def _from_date(column: Column, date: dates.Date, half: int | None) -> float:
    if column.range_from == 1 and (top := dates.range_top(date)) is not None:
        return top
    message = "A spreadsheet has turned this into a date"
    if half is None:
        raise Unreadable("spreadsheet-date", f"{message}.", f"{_AS_TEXT}.")
    readings = sorted(dates.halves(date, half))
    if len(readings) == 1:
        return readings[0]
    message += f", and {column.label} could have been {listed(map(str, readings), 'or')}."
    raise Unreadable("spreadsheet-date", message, f"{_AS_TEXT}, or type {column.label} alone.")


def _advice(column: Column) -> str:
    return column.help or "Correct it. If the column holds words, give it `type: text`."
