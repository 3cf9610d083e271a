"""What a column's figures are in, decided once from all its cells."""

from __future__ import annotations

import math
import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from statistics import median

from statcards.read.columns import Column
from statcards.read.numbers import number

# A workbook counts the hours of a long time from the last day of 1899.
TIME = re.compile(
    r"(?:1899-12-3[01] |1900-01-(\d\d) )?(\d{1,6}):([0-5]\d(?:[.,]\d+)?)(?::([0-5]\d(?:[.,]\d+)?))?"
)
_SHARE = re.compile(r"0?[.,]\d{3}")
_POINTS = re.compile(r"[1-9]\d([.,]\d)?")
# Bare figures are in the unit of the marked ones if that makes them no more than so many times
# as large or as small.
_LIKE_SIZES = 7


@dataclass(frozen=True)
class Unit:
    thousands: str = ""  # the marks that set them off
    percent: float = 0.01  # what 1% is
    # What a figure with no colon or percent sign is multiplied by. None if there is no telling.
    bare: float | None = 1
    has_hours: bool = False  # 2:05:00 is over two hours, and not a spreadsheet's way to save 2:05
    short_time: float = 1  # 60 where 2:05 is over two hours too
    counts_outs: bool = False  # thirds of an inning are written .1 and .2
    marked: str = ""  # a cell with a colon or a percent sign, for messages
    strays: frozenset[str] = frozenset()  # cells that seem to be in another unit than the rest

    def minutes(self, time: re.Match[str]) -> float:
        days, first, second, third = (
            float((part or "0").replace(",", ".")) for part in time.groups()
        )
        first += 24 * days
        if time[4] is None:
            return self.short_time * (first + second / 60)
        return 60 * first + second + third / 60 if third or self.has_hours else first + second / 60


def unit_of(column: Column, cells: Collection[str], headings: Iterable[str]) -> Unit:
    """`cells` are the column's different texts, in all the tables that have it."""
    if column.type == "innings":
        return Unit(counts_outs=any(re.search("[.,][12]$", cell) for cell in cells))
    marked = sorted(cell for cell in cells if ":" in cell or cell.endswith("%"))
    in_points = any(each.rstrip(")]").endswith("%") for each in headings)
    if not marked or column.type == "whole":
        return _without_signs(cells) if in_points else Unit()
    bare = [abs(figure) for cell in cells if (figure := number(cell))]
    if times := [found for cell in marked if (found := TIME.fullmatch(cell))]:
        return _of_times(times, bare)
    points = [abs(figure) for cell in marked if (figure := number(cell.rstrip("% ")))]
    bare_in_points = _nearest_scale(bare, points, (1, 100))
    if any(map(_SHARE.fullmatch, cells)) and max(bare, default=0) <= 1:
        bare_in_points = 100
    elif bare and min(bare) > 1 and max(bare) <= 100:
        bare_in_points = 1
    elif bare_in_points == 100 and max(bare) > 1 >= max(points) / 100:
        bare_in_points = None
    # Under "TD%", 6.6% is 6.6, unless the recipe or a cell such as .439 asks for shares.
    wants_shares = bare_in_points == 100 or (column.most is not None and column.most <= 1)
    keeps_points = not wants_shares and in_points
    percent = 1 if keeps_points else 0.01
    return Unit(
        percent=percent, bare=bare_in_points and bare_in_points * percent, marked=marked[-1]
    )


def _without_signs(cells: Collection[str]) -> Unit:
    """Under FG%, .512 among figures such as 45.0 is hardly half of one in a hundred."""
    shares = frozenset(filter(_SHARE.fullmatch, cells)) - {".000", "0.000"}
    points = sorted(cell for cell in cells if _POINTS.fullmatch(cell))
    return Unit(marked=points[0], strays=shares) if points and shares else Unit()


def _of_times(times: Sequence[re.Match[str]], bare: Sequence[float]) -> Unit:
    long, short = ([each for each in times if bool(each[4]) is wanted] for wanted in (True, False))
    # A spreadsheet saves 25:30 as 25:30:00, but leaves 12:19 as it is.
    has_hours = any(each[4].strip("0.,") or (short and int(each[2]) < 24) for each in long)
    unit = Unit(has_hours=has_hours)
    in_hours = _nearest_scale([*map(unit.minutes, short)], [*map(unit.minutes, long)], (1, 60))
    unit = replace(unit, short_time=60 if has_hours and in_hours == 60 else 1)
    scale = _nearest_scale(bare, list(map(unit.minutes, times)), (1, 1 / 60))
    return replace(unit, bare=scale, marked=times[0][0])


def _nearest_scale(
    figures: Sequence[float], others: Sequence[float], scales: Sequence[float]
) -> float | None:
    """The scale that brings the figures near to the others, if one does."""
    figures, others = (list(filter(None, each)) for each in (figures, others))
    if not figures or not others:
        return scales[0]
    gaps = {scale: abs(math.log(median(figures) * scale / median(others))) for scale in scales}
    best = min(scales, key=gaps.__getitem__)
    return best if gaps[best] <= math.log(_LIKE_SIZES) else None
