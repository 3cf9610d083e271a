"""A traded player's total rows, and rows given twice: nothing is counted twice or lost."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from statcards.problems import Report
from statcards.sports.baseball.sources.statline import (
    StatLine,
    sum_of,
    summed_counts,
    summed_figures,
)

# Every choice among this many rows is tried against a total; among more, only all of them.
_MOST_STINTS_TRIED = 7
# A shorter line may be the sum of a player's others by chance.
_TELLING_WORKLOAD = 20
_SMALL_SLIP = 2


def gather(namesakes: Sequence[StatLine]) -> list[list[StatLine]]:
    """One table's rows of one name: each total with the rows that add up to it, others alone."""
    if not 1 < len(namesakes) <= 4 * _MOST_STINTS_TRIED:
        return [[line] for line in namesakes]
    _mark_unlabelled_total(namesakes)
    free = [line for line in namesakes if not line.is_total]
    groups: list[list[StatLine]] = []
    for total in sorted((line for line in namesakes if line.is_total), key=_size, reverse=True):
        # A second total is that of his teams in one league.
        group = next((group for group in groups if _parts(total, group)), None)
        parts = _parts(total, free)
        if group and not parts:
            group.append(total)
        else:
            groups.append([total, *parts])
            free = [line for line in free if line not in parts]
    return groups + [[line] for line in free]


def _size(line: StatLine) -> tuple[int, int]:
    return line.workload, line.counts.get("g") or 0


def _parts(total: StatLine, lines: Sequence[StatLine]) -> Sequence[StatLine]:
    stints = [line for line in lines if not line.is_total and line.age == total.age]
    fewest = 1 if len(stints) <= _MOST_STINTS_TRIED else len(stints)
    choices = [
        choice
        for number in range(len(stints), fewest - 1, -1)
        for choice in combinations(stints, number)
        if summed_figures(choice) == total.figures
    ]
    by_games = [each for each in choices if summed_counts(each).get("g") == total.counts.get("g")]
    return next(iter(by_games or (choices if total.workload else ())), ())


def _mark_unlabelled_total(lines: Sequence[StatLine]) -> None:
    """A row may be a total with a blank for its team, or a label that is not known."""
    if len(lines) < 3 or any(line.is_total or line.stint for line in lines):
        return
    top = max(lines, key=_size)
    others = [line for line in lines if line is not top]
    telling = top.workload >= _TELLING_WORKLOAD and sum(bool(o.workload) for o in others) > 1
    if (telling or (top.team is None and top.workload)) and summed_figures(others) == top.figures:
        top.is_total, top.team = True, None


def leave_room(lines: Sequence[StatLine]) -> bool:
    """Could the largest total among these take in all the stints?"""
    top = max((line for line in lines if line.is_total), key=_size)
    others = [line for line in lines if line is not top]
    stints = [line for line in others if not line.is_total]
    if len(stints) > 1 and _is_mistyped_sum(top, stints):
        return True
    return _covers(top, stints) and all(_covers(top, [line]) for line in others)


def _is_mistyped_sum(total: StatLine, stints: Sequence[StatLine]) -> bool:
    """Right in all figures but one, or nearly right in all."""
    pairs = list(zip(total.figures, summed_figures(stints), strict=True))
    slips = [abs(a - b) for a, b in pairs if a != b]
    return total.workload >= _TELLING_WORKLOAD and (len(slips) <= 1 or max(slips) <= _SMALL_SLIP)


def _covers(total: StatLine, lines: Sequence[StatLine]) -> bool:
    return all(a >= b for a, b in zip(total.figures, summed_figures(lines), strict=False))


def stints_of(tables: Sequence[Sequence[StatLine]], report: Report) -> list[StatLine]:
    """One player's stints on one side, from his lines in each table that has him."""
    resolved = [_within_table(lines, report) for lines in tables]
    if len(resolved) == 1:
        return resolved[0]
    stints: dict[tuple[str | None, str | None, int | None], StatLine] = {}
    kept = []
    for line in (line for lines in resolved for line in lines):
        other = stints.setdefault((line.team, None if line.team else line.league, line.stint), line)
        if other.block is line.block:
            kept.append(line)
        elif other.figures == line.figures:
            other.counts |= {k: v for k, v in line.counts.items() if other.counts.get(k) is None}
        else:
            message = f"{line.name} has other figures for the same team in {other.place}."
            remedy = "Give only one of the two tables."
            report.error(line.record.problem(None, "player-twice", message, remedy))
    # One table's total may take in another's stints, unless it is of another league.
    total = max((line for line in kept if line.team is None), key=_size, default=None)
    if total is None or any(line.block is total.block for line in kept if line is not total):
        return kept
    apart = [o for o in kept if total.league and o.league and o.league != total.league]
    return apart + _under(total, [o for o in kept if o is not total and o not in apart], report)


def _within_table(lines: Sequence[StatLine], report: Report) -> list[StatLine]:
    _mark_unlabelled_total(lines)
    total = max((line for line in lines if line.is_total), key=_size, default=None)
    stints = [line for line in lines if not line.is_total]
    if total is None or summed_figures(stints) != total.figures:
        stints = _without_repeats(stints, report)
    return _under(total, stints, report) if total else stints


def _without_repeats(lines: Sequence[StatLine], report: Report) -> list[StatLine]:
    first: dict[tuple[str | None, int | None], StatLine] = {}
    kept = []
    for line in lines:
        other = first.setdefault((line.team, line.stint), line)
        if other is not line and other.counts == line.counts:
            message = f"{line.name}'s row repeats row {other.record.row}, and is counted once."
            report.warn(line.record.problem(None, "repeated-row", message))
            continue
        if other is not line:
            message = f"{line.name} has other figures for the same team in row {other.record.row}."
            if line.stint is None:
                remedy = "The two rows are added together. Delete one if they cover the same games."
                report.warn(line.record.problem(None, "player-twice", message, remedy))
            else:
                remedy = "Delete one, or give them different numbers in the Stint column."
                report.error(line.record.problem("stint", "player-twice", message, remedy))
        kept.append(line)
    return kept


def _under(total: StatLine, stints: Sequence[StatLine], report: Report) -> list[StatLine]:
    """The stints and, with no team, whatever the total has beyond them."""
    if not stints:
        return [total]
    if summed_figures(stints) == total.figures:
        return list(stints)
    listed = summed_counts(stints)
    rest = {
        key: None if value is None else max(value - (listed.get(key) or 0), 0)
        for key, value in total.counts.items()
    }
    remainder = replace(total, counts=rest)
    if _covers(total, stints) and _is_possible(remainder):
        return [remainder, *stints]
    message = f"{total.name}'s total is not the sum of his teams' rows, which are used instead."
    report.warn(total.record.problem(None, "total-disagrees", message, "Check his rows."))
    return list(stints)


def _is_possible(line: StatLine) -> bool:
    at_bats, _, hits, _, _, strikeouts = line.figures
    long_hits = sum_of(line.counts, ["doubles", "triples", "hr"])
    return long_hits <= hits and (line.kind == "pitching" or hits + strikeouts <= at_bats)
