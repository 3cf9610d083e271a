"""Counts, innings and rates, as sites and spreadsheets write them."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache

from statcards.sports.baseball.sources.rules import BLANK

LARGEST_COUNT = 99_999

_GROUPED = re.compile(r"[1-9]\d{0,2}([,. '’])\d{3}(\1\d{3})*(?:(?!\1)[.,]\d+)?")
_DECIMAL = re.compile(r"\+?(\d{1,12}[.,]?\d{0,20}|[.,]\d{1,20})([eE][-+]?\d{1,2})?")
_PADDED = re.compile(r"\d+[.,]000")
_THIRDS = re.compile(r"(?:(\d{1,5})[ +-])?([012])/3")
_DATE = re.compile(
    r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}( .*)?|\d\d?[-. ]+[^\W\d]{3,4}\.?|[^\W\d]{3}[-. ]+\d\d?"
)
# The part after the point. Scorers write .1 and .2; a spreadsheet divides by three.
_OUTS_BY_FRACTION = (
    (0.0, 0.002, 0),
    (0.1, 0.002, 1),
    (0.2, 0.002, 2),
    (0.3, 0.002, 1),
    (0.7, 0.002, 2),
    (1 / 3, 0.008, 1),
    (2 / 3, 0.008, 2),
)


class Unreadable(ValueError):
    """A cell that is not what its column needs: a problem's code, message and remedy."""


def is_blank(text: str) -> bool:
    return BLANK.fullmatch(text) is not None


def is_padded(text: str) -> bool:
    """A whole number shown to three places, which tells that "1.000" beside it is one."""
    return _PADDED.fullmatch(text) is not None and text[:-4] != "1"


def _plain(text: str) -> str:
    """Without full-width digits, or the ' and ="" that keep a spreadsheet's cell as text."""
    text = re.sub("(?<=[0-9])(?=[⅓⅔])", " ", text)
    text = unicodedata.normalize("NFKC", text).replace("⁄", "/")
    return text.removeprefix("'").removeprefix("=").strip('"')


@lru_cache(maxsize=8192)
def decimal(text: str) -> float | None:
    """A number with a decimal point or comma, or None for anything else, such as "inf"."""
    text = _plain(text)
    return float(text.replace(",", ".")) if _DECIMAL.fullmatch(text) else None


def _amount(text: str) -> float | None:
    """As `decimal`, where three digits after a mark can only be thousands."""
    text = _plain(text)
    grouped = _GROUPED.fullmatch(text)
    return decimal(text.replace(grouped[1], "") if grouped and not is_padded(text) else text)


@lru_cache(maxsize=8192)
def is_number(text: str) -> bool:
    return _amount(text) is not None


@lru_cache(maxsize=8192)
def count(text: str) -> int | None:
    """A whole number, or None for a blank."""
    if is_blank(text):
        return None
    amount = _amount(text)
    if amount is None:
        raise _not_a_number(text)
    if abs(amount - round(amount)) > 1e-6:
        raise Unreadable("not-a-count", "This is not a whole number.", "Type the count itself.")
    if amount > LARGEST_COUNT:
        raise Unreadable("not-a-count", "This is too large for a season.", "Correct it.")
    return round(amount)


@lru_cache(maxsize=8192)
def outs(text: str) -> int | None:
    """Innings as outs: 6.1, 6.33 and "6 1/3" are all 19. None for a blank."""
    if is_blank(text):
        return None
    if thirds := _THIRDS.fullmatch(_plain(text)):
        return 3 * int(thirds[1] or 0) + int(thirds[2])
    # 6.333 is six and a third, not six thousand.
    for amount in (decimal(text), _amount(text)):
        if amount is not None and amount <= LARGEST_COUNT:
            for fraction, slack, extra in _OUTS_BY_FRACTION:
                if abs(amount % 1 - fraction) <= slack:
                    return 3 * int(amount) + extra
        if amount is not None and amount >= 2:
            break
    if not is_number(text):
        raise _not_a_number(text)
    raise Unreadable(
        "not-innings", "Innings come in thirds.", "Write six and a third as 6.1, 6.33 or 6 1/3."
    )


def _not_a_number(text: str) -> Unreadable:
    if _DATE.fullmatch(text):
        return Unreadable(
            "date-for-number",
            "A spreadsheet has turned this number into a date.",
            "Format the column as text and type it again, or use the file as it was downloaded.",
        )
    if text[:1] in "-−–" and is_number(text[1:]):
        return Unreadable("negative-count", "A count cannot be below zero.", "Correct it.")
    return Unreadable("not-a-number", "This is not a number.", "Type the figure in digits.")
