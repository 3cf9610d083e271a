"""A cell's figure, as people type it and as spreadsheets change it."""

from __future__ import annotations

import re

from statcards.names import listed
from statcards.read import dates
from statcards.read.columns import Column
from statcards.read.numbers import Unreadable, is_blank, number, plain
from statcards.read.units import TIME, Unit

_DASHES = dict.fromkeys(map(ord, "‐‑‒–—―−﹣"), "-")
_PAIR = re.compile(r"([^/\\]+?) ?[/\\] ?([^/\\]*)|(\d{1,3}) ?- ?(\d{1,3})")
_RANGE = re.compile(r"(\d{1,9}) ?(?:-+|to|/|\.\.) ?(\d{1,9})")
# Wins, losses and draws; any bouts with no result, which do not count; and knockouts.
_RECORD = re.compile(
    r"(\d{1,3}) ?- ?(\d{1,3})(?: ?- ?(\d{1,3})(?:-\d{1,2})?)?(?:[ ,(]+\d{1,2} ?nc\)?)?"
    r"(?:[ ,(]+(\d{1,3}) ?(?:(?:by )?kos?\)?|\)))?"
)
_THIRDS = re.compile(r"(?:(\d{1,5})[ +-])?([012])/3")
# The part after the point, and its outs. Scorers write .1 and .2; a spreadsheet divides by three.
_OUTS = {0: 0, 0.1: 1, 0.2: 2, 0.3: 1, 0.7: 2, 0.33: 1, 1 / 3: 1, 0.66: 2, 0.67: 2, 2 / 3: 2}
# Figures that mean the same in every country, and are no dates. "1.234" may be over a thousand.
_PLAIN = re.compile(r"-?(\d{1,4}|\d{0,4}\.(\d{1,2}|\d{4,20})|0?\.\d{3})", re.ASCII)
_AS_TEXT = "Format the column as Text and type it again"
_AS_WRITTEN = Unit()


def figure(
    column: Column, typed: str, half: int | None = None, unit: Unit = _AS_WRITTEN
) -> float | None:
    """None for a blank. `half` is the figure's side of a pair such as "7/5", if it may be one."""
    if typed in unit.strays:
        raise _unclear(unit)
    is_plain = unit.bare == 1 and _PLAIN.fullmatch(typed) and column.word(typed) is None
    value = float(typed) if is_plain else _spelled(column, bare(typed), half, unit)
    if value is None:
        return None
    least, most = column.least, column.most
    if column.type == "innings":
        value = _in_thirds(value, unit)
    elif column.type == "whole":
        if abs(value - round(value)) > 1e-6:
            raise Unreadable(
                "bad-value", f"{column.label} must be a whole number.", _advice(column)
            )
        value = round(value)
    if column.range_from is not None and value < 0:
        typed = f"{column.range_from}-{column.range_from - value:g}"
        message = f"A spreadsheet may have worked out {typed} as a subtraction."
        raise Unreadable("bad-value", message, f"{_AS_TEXT}.")
    if (least is not None and value < least) or (most is not None and value > most):
        ends = (("at least", least), ("at most", most))
        bounds = listed(f"{words} {end:g}" for words, end in ends if end is not None)
        raise Unreadable(
            "bad-value", f"{column.label} must be {bounds}.", column.help or "Correct it."
        )
    return value


def _spelled(column: Column, text: str, half: int | None, unit: Unit) -> float | None:
    # Sites write inf for a rate whose divisor is 0.
    if (is_blank(text) or text in ("inf", "∞")) and column.word(text) is None:
        return None
    if column.type == "innings" and (thirds := _THIRDS.fullmatch(text)):
        return int(thirds[1] or 0) + int(thirds[2]) / 3
    if column.in_record and half is not None:
        return _from_record(text, half)
    if date := _date_in(column, text):
        return _from_date(column, date, half)
    if half is not None and (pair := _PAIR.fullmatch(text)):
        text = pair[half + 1] or pair[half + 3] or ""
    return _number(column, text, unit)


def _from_record(text: str, place: int) -> float | None:
    if found := _RECORD.fullmatch(text):
        return float(found[place + 1]) if found[place + 1] else None
    if place:  # the first column reports the cell
        return None
    if dates.as_date(text):
        message = "A spreadsheet has turned this record into a date."
        raise Unreadable("spreadsheet-date", message, f"{_AS_TEXT}.")
    raise Unreadable("bad-value", "This is not a record.", "Write it as 30-4-1 or 30-4-1 (19 KO).")


def bare(typed: str) -> str:
    return plain(typed).translate(_DASHES).lower().strip("'\"‘’“” ")


def was_date(column: Column, typed: str) -> bool:
    if column.in_record or _PLAIN.fullmatch(typed) or _THIRDS.fullmatch(bare(typed)):
        return False
    return _date_in(column, bare(typed)) is not None


def _date_in(column: Column, text: str) -> dates.Date | None:
    """Five digits are a date's serial number only in a column whose figures are smaller."""
    value = number(text)
    if value is not None and (column.most is None or value <= column.most):
        return None
    return None if TIME.fullmatch(text) else dates.as_date(text)


def _number(column: Column, text: str, unit: Unit) -> float:
    if (meant := column.word(text)) is not None and not isinstance(meant, str):
        return float(meant)
    if (found := _RANGE.fullmatch(text)) and int(found[1]) == column.range_from:
        return float(found[2])
    if found := TIME.fullmatch(text):
        return unit.minutes(found)
    # A spreadsheet may show -2 as (2).
    if found := re.fullmatch(r"\((.+)\)", text):
        text = found[1] if column.in_brackets else f"-{found[1]}"
    # A star marks a leader, a footnote, or a batsman who was not out.
    digits = re.sub(r"^([-+]?) ?[$€£]?| ?[%$€£*]$", r"\1", text)
    # Money never has three decimals.
    if (value := number(digits, ",." if re.search("[$€£]", text) else unit.thousands)) is not None:
        scale = unit.percent if text.endswith("%") else unit.bare
        if scale is None and value:
            raise _unclear(unit)
        return value if scale == 1 else round(value * (scale or 0), 12)
    if text.startswith("#"):
        remedy = "Correct its formula, or type the figure."
        raise Unreadable("bad-value", "The cell holds a spreadsheet's error.", remedy)
    raise Unreadable("bad-value", f"{column.label} must be a number.", _advice(column))


def _unclear(unit: Unit) -> Unreadable:
    message = f"Other cells are written like {unit.marked}, so this one's unit is unclear."
    return Unreadable("mixed-units", message, "Write them all in the same way.")


def outs_after_point(innings: float) -> int | None:
    return next((outs for end, outs in _OUTS.items() if abs(innings % 1 - end) <= 0.002), None)


def _in_thirds(innings: float, unit: Unit) -> float:
    outs = outs_after_point(innings)
    if outs is None:
        remedy = "Write six and a third as 6.1, 6.33 or 6 1/3."
        raise Unreadable("not-innings", "Innings come in thirds.", remedy)
    if unit.counts_outs and round(innings % 1, 3) in (0.3, 0.7):
        message = "Other rows count thirds of an inning as .1 and .2, so this one is unclear."
        raise Unreadable("not-innings", message, "End it in .0, .1 or .2.")
    return int(innings) + outs / 3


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
