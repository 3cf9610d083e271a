"""Rows of totals and averages, as against people who are called Mean or Total Eclipse."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Sequence
from itertools import zip_longest
from operator import add
from statistics import fmean, median

from statcards.names import counted, fold, some
from statcards.problems import Report
from statcards.read.lines import AnyLine, Line, agreeing
from statcards.read.numbers import number, thousands_marks
from statcards.read.tables import Record

_LONGEST_LABEL = 200
_TELLING_AT_AN_END, _TELLING_ANYWHERE = 7, 18  # in coin tosses
_LABEL = re.compile(
    r"((sub|grand|team|league|season|career|overall) ?)?total:?|(.* )?(sub)?totals( .*)?:?"
    r"|(.* )?subtotal( .*)?|total (for|of) .*|totale?s|(league|lg|team|mlb) ?(average|avg)\b.*"
    r"|averages?|avg\.?|rank in .*|team|opponents?:?|all (players|teams)|glossary"
    r"|合計|合计|總計|总计|합계",
    re.IGNORECASE,
)
_SAYS_TOTAL = re.compile(r"\btotal\b", re.IGNORECASE)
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
    """A row with no name may have its label in any cell. Total Eclipse has a team."""
    if "otal" in name.lower() and "_team" in record.header and not record.text("_team"):
        return name if _SAYS_TOTAL.search(name) or is_summary_label(name) else None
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


def without_sums(lines: Sequence[AnyLine], report: Report) -> list[AnyLine]:
    """Drop rows that add up the players above them, or all the rest, whatever they are called."""
    if len(lines) < 3:
        return list(lines)
    # Running sums of the largest figures find the few rows that are worth a closer look.
    sizes = {key: max(line.counts.get(key) or 0 for line in lines) for key in lines[0].part.telling}
    leads = sorted(sizes, key=sizes.__getitem__)[-3:]
    players = [line for line in lines if not line.is_total]
    has_teams = any(line.team for line in players)
    sums, above, dropped = [(0,) * len(leads)], list[AnyLine](), []
    after_sum = team_start = 0
    for line, below in zip_longest(players, players[1:]):
        own = [line.counts.get(key) or 0 for key in leads]
        starts = [
            start
            for start in {0, after_sum, team_start}
            if any(map(_is_gap, own, sums[-1], sums[start]))
        ]
        if (
            starts
            and not _is_among_teammates(above[-1], line, below)
            and any(_is_sum(line, above[at:], has_teams, not (at or below)) for at in starts)
        ):
            dropped.append(line)
            after_sum = team_start = len(above)
        else:
            if above and line.team != above[-1].team:
                team_start = len(above)
            above.append(line)
            sums.append(tuple(map(add, sums[-1], own)))
    is_first_largest = above[2:] and any(above[0].counts.get(key) == sizes[key] for key in leads)
    if is_first_largest and _is_sum(above[0], above[1:], has_teams, is_at_an_end=True):
        dropped.append(above[0])
    for line in dropped:
        named = f' "{line.name}"' if line.name else ""
        report.remark(f"{line.place}: left out{named}, as the sum of other players' rows.")
    left_out = set(dropped)
    return [line for line in lines if line not in left_out]


def _is_gap(figure: int, end: int, start: int) -> bool:
    return figure == end - start != 0


def _is_among_teammates(before: Line, line: Line, after: Line | None) -> bool:
    is_between = (
        after is not None and line.team is not None and before.team == line.team == after.team
    )
    return is_between and not _SAYS_TOTAL.search(line.name)


def _is_sum(line: Line, others: Sequence[Line], has_teams: bool, is_at_an_end: bool) -> bool:
    """Small figures add up by chance, above all in the many places in the middle of a table."""
    if line.stint or any(not scheme.startswith("row ") for scheme in line.ids):
        return False
    agreed, given = agreeing(line, others), sum(map(bool, line.figures))
    if not agreed or 2 * len(agreed) < given:
        return False
    players = len({other.name for other in others if other.workload} - {line.name})
    name, team = fold(line.name), fold(others[-1].team or "") or "?"
    if _SAYS_TOTAL.search(line.name):
        return players > 1 or team in name
    if name == team or not (line.name or line.ids):
        return players > 1
    # How many coin tosses would have to fall right for these figures to agree by chance.
    tosses = sum(math.log2(abs(figure) + 1) for figure in agreed)
    if has_teams and not line.team and all(other.team for other in others):
        return players > 1 and (is_at_an_end or tosses >= _TELLING_AT_AN_END)
    is_enough = players >= 5 or (players >= 3 and len(agreed) > 1)
    needed = _TELLING_AT_AN_END if is_at_an_end else _TELLING_ANYWHERE
    return is_enough and tosses >= needed and 2 * len(agreed) > given
