"""Rows of totals and averages, as against people who happen to be called Mean or Overall."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from statistics import fmean, median

from statcards.names import counted, fold, some
from statcards.problems import Report
from statcards.read.numbers import number, thousands_marks
from statcards.read.tables import Record

_LONGEST_LABEL = 200
_LABEL = re.compile(
    r"(.* )?(sub|grand ?)?totals?( .*)?:?|totale?s|(league|lg|team|mlb) ?(average|avg)\b.*"
    r"|averages?|avg\.?|rank in .*|team|opponents?:?|all (players|teams)|glossary"
    r"|合計|合计|總計|总计|합계",
    re.IGNORECASE,
)
# Words that are also names, each with what its figures would be if it were no person.
_ALSO_NAMES: dict[str, tuple[Callable[[Sequence[float]], float], ...]] = {
    **dict.fromkeys(("sum", "league", "overall", "all"), (sum, fmean)),
    "mean": (fmean,),
    "median": (median,),
    "count": (len,),
    "max": (max,),
    "maximum": (max,),
    "min": (min,),
    "minimum": (min,),
}


def is_summary_label(text: str) -> bool:
    """Such as "Team Totals" and "League Average", which are nobody's name."""
    return len(text) <= _LONGEST_LABEL and _LABEL.fullmatch(text) is not None


def without_summaries(
    records: Sequence[Record], name: Callable[[Record], str], places: Sequence[int], report: Report
) -> list[Record]:
    """The rows of people; the others are remarked on. `places` are the columns of figures."""
    names = {record: name(record) for record in records}
    labels = {record: label for record in records if (label := _label(record, names[record]))}
    doubtful = {
        r: text for r, text in names.items() if " " not in text and fold(text) in _ALSO_NAMES
    }
    if doubtful:
        people = [record for record in records if record not in labels and record not in doubtful]
        cells = {place: [record.cell(place) for record in people] for place in places}
        marks = thousands_marks(cells.values())
        columns = {
            place: figures
            for place, column in cells.items()
            if (figures := [n for cell in column if (n := number(cell, marks)) is not None])
        }
        labels |= {r: word for r, word in doubtful.items() if _sums_up(r, word, columns, marks)}
    if labels:
        named = [f'"{labels[r]}" (row {r.row})' for r in records if r in labels]
        left = counted(len(named), "summary row")
        report.remark(f"{records[0].header.table.label}: left out {left}: {some(named)}.")
    return [record for record in records if record not in labels]


def _label(record: Record, name: str) -> str | None:
    """A row with no name may have its label in any cell."""
    cells = [name] if name else map(record.cell, range(len(record.cells)))
    return next(filter(is_summary_label, cells), None)


def _sums_up(record: Record, word: str, columns: dict[int, list[float]], marks: str) -> bool:
    """Nearly all its figures are what the word says, or more than all the people have together."""
    ways, fits = _ALSO_NAMES[fold(word)], []
    for place, others in columns.items():
        if len(others) > 1 and (own := number(record.cell(place), marks)) is not None:
            slack = 0.5 if own.is_integer() else 0.05
            beyond = sum in ways and len(others) > 2 and own > sum(others)
            fits.append(beyond or any(abs(own - way(others)) <= slack for way in ways))
    return bool(fits) and sum(fits) >= 0.8 * len(fits)
