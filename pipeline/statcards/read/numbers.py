"""Numbers, as sites and spreadsheets write them. The table decides what "1.234" means."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from statistics import median

_BLANK = re.compile(r"[-–—−.]*|n/?a|#n/a|nan|null|none", re.IGNORECASE)
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([,. '’])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?")
_DECIMAL = re.compile(r"[-+]?(\d{1,15}[.,]?\d{0,20}|[.,]\d{1,20})([eE][-+]?\d{1,2})?")
_EITHER_WAY = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")

_MAY_BE_THOUSANDS = re.compile(r"(?<![\d.,:])[1-9]\d{0,2}[.,]\d{3}(?![\d.,])")


class Unreadable(ValueError):
    """A cell that is not what its column needs: a problem's code, message and remedy."""


def is_blank(text: str) -> bool:
    """Empty, or a way of writing that there is no figure, such as "--" and "N/A"."""
    return _BLANK.fullmatch(text) is not None


def plain(text: str) -> str:
    """Without full-width digits, or the ' and ="" that keep a spreadsheet's cell as text."""
    if text.isascii() and text.isalnum():
        return text
    text = re.sub("(?<=[0-9])(?=[⅓⅔])", " ", text)
    text = unicodedata.normalize("NFKC", text).replace("⁄", "/")
    return re.sub("^[−–]", "-", text.removeprefix("'").removeprefix("=").strip('"'))


@lru_cache(maxsize=8192)
def number(text: str, thousands: str = "") -> float | None:
    """The number, or None for anything else. `thousands` comes from `thousands_marks`."""
    text = plain(text)
    grouped = _GROUPED.fullmatch(text)
    if grouped and (grouped[1] in thousands or not _EITHER_WAY.fullmatch(text)):
        text = text.replace(grouped[1], "")
    return float(text.replace(",", ".")) if _DECIMAL.fullmatch(text) else None


def is_figure(text: str) -> bool:
    return number(text.rstrip("% ")) is not None


def reads_either_way(text: str) -> bool:
    """Such as "1.234", whatever sign or currency stands beside it."""
    return len(text) > 4 and _MAY_BE_THOUSANDS.search(text) is not None


def thousands_marks(columns: Iterable[Iterable[str]], separator: str = ",") -> str:
    """Which of "." and "," set off thousands in a table, given its columns of figures."""
    numeric = [
        [plain(cell) for cell in set(cells) if number(cell) is not None] for cells in columns
    ]
    clear = [cell for cells in numeric for cell in cells if not _EITHER_WAY.fullmatch(cell)]
    points = set(map(_decimal_mark, clear)) - {""}
    if len(points) == 1:
        return "".join({".", ","} - points)
    # Semicolons stand between cells where the comma is needed for decimals.
    usual = "" if separator == ";" else ","
    return "".join(m for m in ".," if _fits_as_thousands(m, numeric, bool(clear), m == usual))


def _decimal_mark(cell: str) -> str:
    if grouped := _GROUPED.fullmatch(cell):
        return (grouped[3] or "")[:1]
    return next((mark for mark in ".," if mark in cell), "")


def _fits_as_thousands(
    mark: str, columns: Sequence[Sequence[str]], any_clear: bool, is_usual: bool
) -> bool:
    """Beside 10, "12.056" is about twelve. Beside 987, "1.234" is over a thousand."""
    votes, padded = 0, not any_clear
    for cells in columns:
        unclear = [cell for cell in cells if mark in cell and _EITHER_WAY.fullmatch(cell)]
        others = [abs(number(cell) or 0) for cell in cells if not _EITHER_WAY.fullmatch(cell)]
        padded = padded and all(cell.endswith("000") for cell in unclear)
        if unclear and others:
            # A thousandfold apart, the two readings are equally far from 32 times the smaller.
            smaller = median(abs(number(cell) or 0) for cell in unclear)
            votes += 1 if max(others) > 32 * smaller else -1
    return votes > 0 if votes else is_usual and not padded
