"""Number formats, written as in a spreadsheet: `0`, `0.0`, `.000`, `+0`, `#,##0`, `0.0%`, `0th`."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache

EXAMPLES = "0, 0.0, .000, 0.##, +0, #,##0, 0.0% or 0th"
NOT_RECORDED = "–"
_PATTERN = re.compile(
    r"(?=.*[0#])(?P<plus>\+?)(?P<whole>[#,]{0,9}[0,]{0,9})"
    r"(?:\.(?P<fixed>0{0,9})(?P<spare>#{0,9}))?(?P<ending>%|th)?"
)
_ROOMY = Context(prec=400, rounding=ROUND_HALF_UP)  # holds every digit of the largest float


def is_format(pattern: str) -> bool:
    return _PATTERN.fullmatch(pattern) is not None


def format_for(column: Iterable[object]) -> str:
    """One that suits all its numbers: 26.0 beside 27.3. Empty if they are all whole."""
    decimals = [each for each in column if isinstance(each, float) and not each.is_integer()]
    if not decimals:
        return ""
    exact = (n for n in (1, 2, 3) if all(round(each, n) == each for each in decimals))
    # A longer one was worked out, as 12.3167 minutes is from 12:19.
    return "0." + "0" * next(exact, 1 if max(map(abs, decimals)) >= 10 else 3)


@lru_cache(maxsize=8192)
def format_number(value: float, pattern: str = "0.###") -> str:
    """Halves round away from zero. Raises ValueError unless `is_format(pattern)`."""
    parts = _PATTERN.fullmatch(pattern)
    if parts is None:
        raise ValueError(f'"{pattern}" is not a number format. Write one such as {EXAMPLES}.')
    if not math.isfinite(value):
        return NOT_RECORDED
    plus, whole, fixed, spare, ending = parts.groups("")
    # Fifteen digits, as a spreadsheet keeps, so that 1.005 is the half that it looks like.
    number = Decimal(f"{value:.15g}") * (100 if ending == "%" else 1)
    number = _ROOMY.quantize(number, Decimal(10) ** -len(fixed + spare))
    units, _, decimals = f"{number.copy_abs():f}".partition(".")
    decimals = decimals.rstrip("0").ljust(len(fixed), "0")
    if ending == "th":
        ending = _ordinal_ending(int(units))
    units = f"{int(units):,}" if "," in whole else units
    units = units.lstrip("0").rjust(whole.count("0"), "0")
    sign = "-" if number < 0 else plus if number else ""
    return sign + (f"{units}.{decimals}" if decimals else units or "0") + ending


def _ordinal_ending(place: int) -> str:
    return (
        "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    )


def year_text(year: object) -> str:
    """A year, or a span of years with a proper dash."""
    return str(year or "").replace("-", "–")
