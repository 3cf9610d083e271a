"""Rows of totals and averages, as against people who are called Mean, Team or Total Eclipse."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import accumulate
from operator import add
from statistics import fmean, median

from statcards.names import counted, fold, some, words
from statcards.problems import Report
from statcards.read.lines import AnyLine, Line, agreeing
from statcards.read.numbers import is_blank, number
from statcards.read.parts import Part
from statcards.read.tables import Record

_LONGEST_LABEL = 200
_MOST_PAIRS = 500_000  # of such rows and people to compare; beyond it, the name alone decides
_TELLING_AT_AN_END, _TELLING_ANYWHERE = 7, 18  # in coin tosses
_TOTALS = re.compile(
    r"((sub|grand|team|league|season|career|overall) ?)?total:?|(.* )?(sub)?totals( .*)?:?"
    r"|(.* )?subtotal( .*)?|total (for|of) .*|totale?s"
)
_OTHER_LABELS = re.compile(
    r"(league|lg|team|mlb) ?(average|avg)\b.*|averages?|avg\.?|rank in .*|per game|team"
    r"|opponents?:?|all (players|teams)|glossary|合計|合计|總計|总计|합계"
)
# Words that are also names, each with what its figures would be if it were no person.
_ALSO_NAMES: dict[str, tuple[Callable[[Sequence[float]], float], ...]] = {
    **dict.fromkeys(("total", "team", "sum", "league", "overall", "all"), (sum, fmean)),
    **dict.fromkeys(("summe", "somme", "suma"), (sum,)),
    **dict.fromkeys(("average", "mean", "mittelwert", "moyenne", "promedio", "media"), (fmean,)),
    "median": (median,),
    "count": (len,),
    "max": (max,),
    "maximum": (max,),
    "min": (min,),
    "minimum": (min,),
}


def is_summary_label(text: str) -> bool:
    """Such as "Team Totals" and "League Average"."""
    text = text.lower()
    if "total" in text and len(text) <= _LONGEST_LABEL and _TOTALS.fullmatch(text):
        return True
    return _OTHER_LABELS.fullmatch(text) is not None


def drop_summaries(
    part: Part, names: Sequence[str], places: Collection[int], report: Report
) -> None:
    """Keep the rows of people, and remark on the others. `places` are the columns of figures."""
    labels, doubtful = {}, {}
    sections: list[list[Record]] = [[]]  # the people between one such row and the next
    for record, name in zip(part.records, names, strict=True):
        name = name.strip("*")
        if name.lower() in _ALSO_NAMES:
            doubtful[record] = name, len(sections)
        elif label := _label(record, name):
            labels[record] = label
        else:
            sections[-1].append(record)
            continue
        sections.append([])
    people = [record for section in sections for record in section] if doubtful else []
    for record, (name, below) in doubtful.items():
        if (len(doubtful) - 1) * len(people) > _MOST_PAIRS:
            is_summary = is_summary_label(name)
        else:
            groups = people, sections[below - 1], sections[below]
            is_summary = _is_summary(record, name, groups, places, part.thousands)
        if is_summary:
            labels[record] = name
        elif is_summary_label(name):
            place = f"{part.table.label}, row {record.row}"
            report.remark(f'{place}: took "{name}" for a name, as it does not sum up other rows.')
    if labels:
        named = [f'"{labels[r]}" (row {r.row})' for r in part.records if r in labels]
        left = counted(len(named), "summary row")
        report.remark(f"{part.table.label}: left out {left}: {some(named)}.")
        part.keep([record for record in part.records if record not in labels])


def _label(record: Record, name: str) -> str | None:
    """A row with no name may have its label in any cell. Total Eclipse has a team."""
    if not name:
        return next(filter(is_summary_label, map(record.cell, range(len(record.cells)))), None)
    is_teamless = _says_total(name) and "_team" in record.header and not record.text("_team")
    return name if (is_teamless and "(" not in name) or is_summary_label(name) else None


def _is_summary(
    record: Record,
    word: str,
    groups: Sequence[Sequence[Record]],
    places: Collection[int],
    marks: str,
) -> bool:
    """Of one of these groups: everyone, and the sections above and below it."""
    people = groups[0]
    if not is_summary_label(word):
        fits = list(_fits(record, word, people, places, marks)) if people[1:] else []
        return bool(fits) and fmean(fits) >= 0.8
    # It lacks something that every player has, such as a team or a number.
    for at in range(len(record.header.headings)):
        if is_blank(record.cell(at)) and not any(is_blank(each.cell(at)) for each in people):
            return True
    # A college's table credits a few rebounds or errors to the team, and little else.
    if fold(word) == "team" and 2 * record.cells.count("0") > len(record.cells):
        return True
    team = record.text("_team")
    if teammates := [each for each in people if team and each.text("_team") == team]:
        groups = [teammates]
    tries = [list(_fits(record, word, group, places, marks)) for group in groups]
    return not any(tries) or any(fmean(fits) >= 0.5 for fits in tries if fits)


def _fits(
    record: Record, word: str, people: Sequence[Record], places: Collection[int], marks: str
) -> Iterator[bool]:
    """Whether each figure is what the word says, or is beyond what one player could have."""
    for at in places:
        own, *figures = (number(each.cell(at).rstrip("% "), marks) for each in (record, *people))
        if own is None or not any(others := [each for each in figures if each is not None]):
            continue
        # A row of totals has the mean only of a rate.
        is_total = is_summary_label(word) and sum in _ALSO_NAMES[fold(word)]
        ways = (sum,) if is_total and own.is_integer() else _ALSO_NAMES[fold(word)]
        slack = 0.5 if own.is_integer() else min(0.05, abs(own) / 20)
        # A table may list only some of those whom its total counts.
        most = 2 * max(others) if is_total and len(others) >= 5 else sum(others)
        is_beyond = sum in ways and len(others) > 2 and own > max(0, min(most, sum(others)))
        yield is_beyond or any(abs(own - way(others)) <= slack for way in ways)


def without_sums(lines: Sequence[AnyLine], report: Report) -> list[AnyLine]:
    """Drop rows that add up the players above or below them, whatever they are called."""
    players = [line for line in lines if not line.is_total]
    if len(lines) < 3 or not players:
        return list(lines)
    # Running sums of the largest figures find the few rows that are worth a closer look.
    counts = [line.counts for line in players]
    columns = ([each.get(key) or 0 for each in counts] for key in lines[0].part.telling)
    leads = sorted(columns, key=max)[-3:]
    dropped = dict.fromkeys(_sums_of_earlier(players, leads))
    # A table that puts totals over their players begins with one.
    rows = [at for at, line in enumerate(players) if line not in dropped]
    if any(own[0] and own[0] in accumulate(own[at] for at in rows[1:]) for own in leads):
        leads = [[own[at] for at in reversed(rows)] for own in leads]
        upwards = dict.fromkeys(_sums_of_earlier([players[at] for at in reversed(rows)], leads))
        dropped |= upwards if players[0] in upwards else {}
    for line in dropped:
        named = f' "{line.name}"' if line.name else ""
        report.remark(f"{line.place}: left out{named}, as the sum of other players' rows.")
    return [line for line in lines if line not in dropped]


def _sums_of_earlier(lines: Sequence[Line], leads: Sequence[Sequence[int]]) -> Iterator[Line]:
    """Of all before them, of those since the last such row, or of the last team's."""
    has_teams = any(line.team for line in lines)
    sums, above = [(0,) * len(leads)], list[Line]()
    after_sum = team_start = 0
    for line, below, own in zip(lines, [*lines[1:], None], zip(*leads, strict=True), strict=False):
        if (
            above
            and not _is_among_teammates(above[-1], line, below)
            and any(
                any(map(_is_gap, own, sums[-1], sums[at]))
                and _is_sum(line, above[at:], has_teams, not (at or below))
                for at in {0, after_sum, team_start}
            )
        ):
            yield line
            after_sum = team_start = len(above)
        else:
            if above and line.team != above[-1].team:
                team_start = len(above)
            above.append(line)
            sums.append(tuple(map(add, sums[-1], own)))


def _is_gap(figure: int, end: int, start: int) -> bool:
    return figure == end - start != 0


def _is_among_teammates(before: Line, line: Line, after: Line | None) -> bool:
    is_between = after and line.team and before.team == line.team == after.team
    return bool(is_between) and not _says_total(line.name)


def _says_total(name: str) -> bool:
    return "total" in name.lower() and "total" in words(name)


def _is_sum(line: Line, others: Sequence[Line], has_teams: bool, is_at_an_end: bool) -> bool:
    """Small figures add up by chance, above all in the many places in the middle of a table."""
    if line.stint or any(not scheme.startswith("row ") for scheme in line.ids):
        return False
    agreed, given = agreeing(line, others), sum(map(bool, line.figures))
    if not agreed or 2 * len(agreed) < given:
        return False
    players = len({other.name for other in others if other.workload} - {line.name})
    name, team = fold(line.name), fold(others[-1].team or "") or "?"
    if _says_total(line.name):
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
