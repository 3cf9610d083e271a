"""Undoing a spreadsheet's habit of taking 1-39 and 7/5 for dates."""

from __future__ import annotations

import datetime
import re
from typing import NamedTuple

from statcards.names import fold

# How each month's name begins in English, and in the other western European languages.
_MONTHS = (
    "jan ene gen",
    "feb fev",
    "mar mrz mrt",
    "apr abr avr",
    "may mai mag mei maj",
    "jun juin giu",
    "jul juil lug",
    "aug ago aou",
    "sep set",
    "oct okt ott out",
    "nov",
    "dec dez dic des",
)
_DAY_ZERO = datetime.date(1899, 12, 30)
_TIME = re.compile(r"[ T,]+\d\d?:\d\d.*")
_FORM = re.compile(r"(\d{1,4}|[^\W\d_]{3,10})([-/., ]+(\d{1,4}|[^\W\d_]{3,10})){1,2}\.?")


class Date(NamedTuple):
    """The month and the day, or the month and a two-digit year, and any year after those.

    `as_typed` says that the two stand in the order in which they were typed: a spreadsheet that
    reads the day first also writes it first, unless it spells the month or begins with the year.
    """

    pair: tuple[int, int]
    year: int | None
    as_typed: bool = False


def as_date(text: str) -> Date | None:
    """None if a spreadsheet would not show a date this way."""
    if re.fullmatch(r"[1-7]\d{4}(\.0+)?", text):
        day = _DAY_ZERO + datetime.timedelta(days=float(text))
        is_likely = day.year >= 2000 or (day.month, day.day) == (1, 1)
        return Date((day.month, day.day), day.year) if is_likely else None
    text = _TIME.sub("", text)
    if not _FORM.fullmatch(text):
        return None
    numbers = [int(each) for each in re.findall(r"\d+", text)]
    if names := re.findall(r"[^\W\d_]+", text):
        return _with_month_name(names, numbers)
    if len(numbers) == 2:
        month, year = sorted(numbers)
        return Date((month, 1), year) if year >= 1900 else None
    if "," in text:
        return None
    first, second, last = numbers
    return Date((second, last), first) if first >= 1900 else Date((first, second), last, True)


def _with_month_name(names: list[str], numbers: list[int]) -> Date | None:
    name = fold(names[0])
    months = [n for n, starts in enumerate(_MONTHS, 1) if name.startswith(tuple(starts.split()))]
    if len(names) > 1 or not months:
        return None
    if numbers[0] >= 1900:
        return Date((months[0], numbers[1] if numbers[1:] else 1), numbers[0])
    return Date((months[0], numbers[0]), numbers[1] if numbers[1:] else None)


def range_top(date: Date) -> int | None:
    """The 39 of a "1-39" that became January 1939, or the 28 of a "1-28" that became a day."""
    if date.pair == (1, 1):
        return None if date.year is None else date.year % 100
    low, high = sorted(date.pair)
    return high if low == 1 else None


def halves(date: Date, half: int) -> set[int]:
    """What one side of a pair such as "7/5" may have been."""
    return {date.pair[half]} if date.as_typed else set(date.pair)
