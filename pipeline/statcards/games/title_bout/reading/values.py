"""The figures of a Title Bout card, and mini-game codes, as people type them."""

from __future__ import annotations

import re
import unicodedata
from typing import Any

from statcards.games.title_bout.formula import CHARTS, RATINGS, STATS, stat_text
from statcards.games.title_bout.reading import dates
from statcards.names import listed

_DASHES = dict.fromkeys(map(ord, "‐‑‒–—―−﹣"), "-")
_NUMBER = re.compile(r"[-+]? ?\d{1,9}(\.\d*|,\d\d?)?(e[-+]\d\d?)?")
_RANGE = re.compile(r"0?1 ?(?:-+|to|/|\.\.) ?(\d{1,4})")
_PAIR = re.compile(r"([^/\\]+?) ?[/\\] ?([^/\\]*)|(\d\d?) ?- ?(\d\d?)")
_EVEN = frozenset({"even", "e", "ev", "evn", "±0", "+/-0"})
_CODE = re.compile(r"(\d{1,2})([A-J])([-+]?\d{1,2}|O|E|EVEN)([A-J])([A-J])")
_AS_TEXT = "Format the column as Text and type it again"
_EXAMPLES = {
    "punches_landed": "Type the range, such as 1-41, or its top, 41.",
    "def": "Type Even, or a number such as +4 or -2.",
    "boxer_rating": "Type the number that follows his name on the card, such as 9.",
}


class Unreadable(ValueError):
    def __init__(self, code: str, message: str, remedy: str) -> None:
        super().__init__(f"{message} {remedy}")
        self.code, self.message, self.remedy = code, message, remedy


def _plain(text: str) -> str:
    """Without typography, or the ' and ="..." that keep a spreadsheet's hands off a cell."""
    text = unicodedata.normalize("NFKC", text).translate(_DASHES).lower()
    return text.removeprefix("=").strip("'\"‘’“” ")


def figure(stat: str, typed: str, half: int | None = None) -> int:
    """One of `STATS`. `half` is its side of a pair such as "7/5", if the cell may hold one."""
    text = _plain(typed)
    value: int | None
    if date := dates.as_date(text):
        value = _from_date(stat, date, half)
    else:
        if half is not None and (pair := _PAIR.fullmatch(text)):
            text = pair[half + 1] or pair[half + 3] or ""
        value = _number(stat, text)
    least, most = CHARTS["sensible"][stat]
    if value is None or not least <= value <= most:
        raise _nonsense(stat, value, text)
    return value


def is_date(typed: str) -> bool:
    return dates.as_date(_plain(typed)) is not None


def _number(stat: str, text: str) -> int | None:
    if stat == "def" and text in _EVEN:
        return 0
    if stat == "punches_landed" and (found := _RANGE.fullmatch(text)):
        return int(found[1])
    # The card has the Boxer Rating in brackets, and a spreadsheet may show -2 as (2).
    if stat in ("boxer_rating", "def") and (found := re.fullmatch(r"\((\d+)\)", text)):
        text = f"-{found[1]}" if stat == "def" else found[1]
    if not _NUMBER.fullmatch(text):
        return None
    number = float(text.replace(" ", "").replace(",", "."))
    return int(number) if number.is_integer() else None


def _from_date(stat: str, date: dates.Date, half: int | None) -> int:
    if stat == "punches_landed" and (top := dates.range_top(date)) is not None:
        return top
    message = "A spreadsheet has turned this into a date"
    if half is None:
        raise Unreadable("spreadsheet-date", f"{message}.", f"{_AS_TEXT}.")
    readings = sorted(dates.halves(date, half))
    if len(readings) == 1:
        return readings[0]
    label = STATS[stat]
    message += f", and {label} could have been {listed(map(str, readings), 'or')}."
    raise Unreadable("spreadsheet-date", message, f"{_AS_TEXT}, or type {label} alone.")


def _nonsense(stat: str, value: int | None, text: str) -> Unreadable:
    label = STATS[stat]
    remedy = _EXAMPLES.get(stat, "Type a whole number. The chart runs from 1 to 10.")
    if stat == "punches_landed" and value is not None and value < 0:
        message = f"A spreadsheet may have worked out 1-{1 - value} as a subtraction."
        return Unreadable("bad-value", message, f"{_AS_TEXT}.")
    if value is None:
        is_error = text.startswith("#")
        cause = "The cell holds a spreadsheet's error." if is_error else f"{label} cannot be this."
        return Unreadable("bad-value", cause, remedy)
    least, most = (stat_text(stat, end) for end in CHARTS["sensible"][stat])
    return Unreadable("bad-value", f"{label} must be from {least} to {most}.", remedy)


def code_ratings(typed: str) -> dict[str, Any] | None:
    """The five ratings in a code such as "15B + 2HI". None if it is not a code."""
    found = _CODE.fullmatch(re.sub(r"[\s/,]", "", _plain(typed)).upper())
    if not found:
        return None
    base, power, defense, *chin = found.groups()
    values = (int(base), power, 0 if defense.isalpha() else int(defense), *chin)
    return dict(zip(RATINGS, values, strict=True))
