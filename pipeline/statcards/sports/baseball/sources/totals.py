"""A player's stints from his totals and his rows given twice: nothing is counted twice or lost."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from statcards.names import grouped
from statcards.problems import Report
from statcards.read.lines import summed_figures
from statcards.read.totals import covers, largest_total, mark_unlabelled_total, size
from statcards.sports.baseball.sources.statline import StatLine, sum_of, summed_counts


def stints_of(his: Sequence[StatLine], report: Report) -> list[StatLine]:
    """One player's stints on one side, from his lines in all the tables that have him."""
    resolved = [_within_table(own, report) for own in grouped(his, lambda x: x.part).values()]
    if len(resolved) == 1:
        return resolved[0]
    stints: dict[tuple[str | None, str | None, int | None], StatLine] = {}
    kept = []
    for line in (line for lines in resolved for line in lines):
        other = stints.setdefault((line.team, None if line.team else line.league, line.stint), line)
        if other.part is line.part:
            kept.append(line)
        elif other.figures == line.figures:
            other.counts |= {k: v for k, v in line.counts.items() if other.counts.get(k) is None}
        else:
            message = f"{line.name} has other figures for the same team in {other.place}."
            remedy = "Give only one of the two tables."
            report.error(line.record.problem(None, "player-twice", message, remedy))
    # One table's total may take in another's stints, unless it is of another league.
    total = max((line for line in kept if line.team is None), key=size, default=None)
    if total is None or any(line.part is total.part for line in kept if line is not total):
        return kept
    apart = [o for o in kept if total.league and o.league and o.league != total.league]
    return apart + _under(total, [o for o in kept if o is not total and o not in apart], report)


def _within_table(lines: Sequence[StatLine], report: Report) -> list[StatLine]:
    mark_unlabelled_total(lines)
    total = largest_total(lines)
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
                report.error(line.record.problem("_stint", "player-twice", message, remedy))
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
    if covers(total, stints) and _is_possible(remainder):
        return [remainder, *stints]
    message = f"{total.name}'s total is not the sum of his teams' rows, which are used instead."
    report.warn(total.record.problem(None, "total-disagrees", message, "Check his rows."))
    return list(stints)


def _is_possible(line: StatLine) -> bool:
    at_bats, _, hits, _, _, strikeouts = line.figures
    long_hits = sum_of(line.counts, ["doubles", "triples", "hr"])
    return long_hits <= hits and (line.kind == "pitching" or hits + strikeouts <= at_bats)
