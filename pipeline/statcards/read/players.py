"""From lines to the rows of cards: one for each player and season, from all the tables he is in."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from operator import itemgetter
from typing import Any

from statcards.names import counted, grouped, name_key, some, words
from statcards.problems import Report
from statcards.read import identity, totals
from statcards.read.columns import Column
from statcards.read.lines import Line
from statcards.read.text import tidy

SEVERAL_TEAMS = "Several teams"
_REMARKS = {
    "total": "Several teams for {}. Each has one card, from his total, under his last team.",
    "sum": "Added up the rows of {}.",
    "copy": "Left out exact copies of the rows of {}.",
    "apart": "Several rows and no total for {}. Each row is a card. To make one card, add a TOT "
    "row, or give each column of figures a `combine` rule.",
}
_RULES: dict[str, Callable[[list[float]], float]] = {
    "sum": sum,
    "max": max,
    "min": min,
    "last": itemgetter(-1),
}
# Words in the name of a column of whole numbers that say it is no count, to be added up.
_NO_COUNT = re.compile(
    r"age|born|birth|year|height|weight|ht|wt|no|number|shirt|jersey|rank|rk|rating|ovr|overall"
    r"|long|longest|lng|best|high|highest|hs|max|avg|ave|average|mean|pct|percent|percentage|per|rate"
)


@dataclass(eq=False, slots=True)
class Entry:
    """What one card is made from: a line from each table that is joined, the main table's first."""

    lines: list[Line]
    version: str = ""

    def line_with(self, key: str) -> Line:
        for line in self.lines:
            if line.part.has(key):
                return line
        return self.lines[0]


class Players:
    """`team_keys` are the columns that hold a player's team, and are given his last one."""

    def __init__(self, columns: Sequence[Column], team_keys: Sequence[str], report: Report) -> None:
        self._figures = [column for column in columns if not column.is_text]
        self._team_keys, self._report = team_keys, report
        self._has_rules = bool(self._figures) and all(column.combine for column in self._figures)
        self._told: dict[str, list[str]] = {key: [] for key in _REMARKS}

    def entries(self, lines: Sequence[Line], versions: dict[Line, str]) -> list[Entry]:
        """In the order of the tables' rows. `lines` has the main table's first."""
        # A table with no years, such as one of names, goes with every year's rows.
        dated = {line.part.side for line in versions}
        lasting = [line for line in lines if dated and line.part.side not in dated]
        by_name = grouped(lasting, lambda line: name_key(line.name))
        rest = [line for line in lines if line.part.side in dated]
        found: list[Entry] = []
        by_version = grouped(rest, lambda x: versions.get(x, "")) if dated else {"": [*lines]}
        for version, own in by_version.items():
            names = dict.fromkeys(name_key(line.name) for line in own) if lasting else {}
            own += [line for name in names for line in by_name.get(name, ())]
            found += (
                Entry(each, version)
                for each in self._joined(own)
                if not lasting or any(x.part.side in dated for x in each)
            )
        if lasting:
            used = {line.record for entry in found for line in entry.lines}
            found += map(Entry, self._joined([line for line in lasting if line.record not in used]))
        self._remark()
        order = {line.record: number for number, line in enumerate(lines)}
        for entry in found:
            if len(entry.lines) > 1:
                entry.lines.sort(key=lambda line: order[line.record])
        return sorted(found, key=lambda entry: order[entry.lines[0].record])

    def _joined(self, lines: Sequence[Line]) -> Iterator[list[Line]]:
        keys = [name_key(line.name) for line in lines]
        times = Counter(keys)
        ids = Counter(each for line in lines if line.ids for each in line.ids.items())
        shared = {each for each, lines_with in ids.items() if lines_with > 1}
        unsettled = []
        for line, key in zip(lines, keys, strict=True):
            if times[key] > 1 or (shared and not shared.isdisjoint(line.ids.items())):
                unsettled.append(line)
            else:  # as most are
                yield [self._under_last_team(line, ()) if line.is_total else line]
        for player in self._identified(unsettled):
            by_side = grouped(player.lines, lambda line: line.part.side).values()
            first, *others = sorted((self._resolved(own) for own in by_side), key=len, reverse=True)
            yield from _paired(first, others)

    def _identified(self, lines: Sequence[Line]) -> list[identity.Player[Line]]:
        players: list[identity.Player[Line]] = []
        if self._has_rules:
            # The recipe says how rows add up, so those of one name and age are one man's.
            for same in grouped(lines, _who).values():
                has_total = any(line.is_total for line in same)
                groups = identity.gathered(same, self._report) if has_total else [same]
                players += map(identity.Player, groups)
            namesakes = identity.by_name(players)
            return [each for own in namesakes for each in identity.across_sides(own, False)]
        players += map(identity.Player, identity.gathered(lines, self._report))
        remedy = "To add them up, give each column of figures a `combine` rule."
        players, doubts = identity.settled(players, remedy, False, self._report)
        self._told["apart"] += [line.name for line, _ in doubts]
        return players

    def _resolved(self, lines: Sequence[Line]) -> list[Line]:
        """One player's lines on one side: his total, his stints added up, or each alone."""
        resolved = []
        for own in grouped(lines, lambda line: line.part.table).values():
            if not self._has_rules:
                totals.mark_unlabelled_total(own)
            stints = sorted((line for line in own if not line.is_total), key=lambda x: x.stint or 0)
            if total := totals.largest_total(own):
                resolved.append(self._under_last_team(total, stints))
                continue
            if not self._has_rules:
                stints = self._without_copies(stints)
            rules = self._rules(stints) if stints[1:] else None
            if stints[1:] and stints[0].counts:
                self._told["apart" if rules is None else "sum"].append(stints[0].name)
            resolved += stints if rules is None else [_combined(stints, rules)]
        return self._without_copies(resolved)

    def _without_copies(self, lines: Sequence[Line]) -> list[Line]:
        same = grouped(lines, _content)
        self._told["copy"] += [each[0].name for each in same.values() if each[1:]]
        return [each[0] for each in same.values()]

    def _under_last_team(self, total: Line, stints: Sequence[Line]) -> Line:
        self._told["total"].append(total.name)
        total.last_team = (stints[-1].team if stints else None) or total.last_team
        for key in self._team_keys:
            last = stints[-1].texts.get(key) if stints else None
            total.texts[key] = last or total.last_team or SEVERAL_TEAMS
        return total

    def _rules(self, stints: Sequence[Line]) -> dict[str, str] | None:
        """How each figure is put together, or None if that cannot be told."""
        part = stints[0].part
        if self._has_rules:
            return {column.name: str(column.combine) for column in self._figures}
        are_stints = len({(line.team, line.stint) for line in stints}) == len(stints)
        if not (are_stints and ("_stint" in part.header or "_games" in part.header)):
            return None
        rules: dict[str, str] = {}
        for column in (column for column in self._figures if part.has(column.name)):
            called = f"{column.name} {part.header.heading(column.name)}"
            is_other = "%" in called or any(map(_NO_COUNT.fullmatch, words(called)))
            if column.combine or (column.name in part.telling and not is_other):
                rules[column.name] = column.combine or "sum"
            elif is_other and len({line.counts[column.name] for line in stints}) == 1:
                rules[column.name] = "last"
            else:
                return None
        return rules

    def _remark(self) -> None:
        for key, sentence in _REMARKS.items():
            if names := list(dict.fromkeys(self._told[key])):
                who = f"{counted(len(names), 'player')} ({some(names, 3)})"
                self._report.remark(sentence.format(who))


def _who(line: Line) -> object:
    return line.part.table, *(line.ids.values() or (name_key(line.name), line.age))


def _content(line: Line) -> tuple[str, ...]:
    """Its cells, but for a number in front, which may be the row's."""
    cells = tuple(map(tidy, line.record.cells))
    is_numbered = cells[0].isdigit() and (0,) not in line.part.header.columns.values()
    return line.record.title, *(cells[1:] if is_numbered else cells)


def _paired(cards: Sequence[Line], others: Sequence[Sequence[Line]]) -> Iterator[list[Line]]:
    """Each of a man's cards takes the other tables' line for its team, or their only one."""
    taken = set()
    for card in cards:
        own = [card]
        for lines in others:
            # His name goes on each of his cards, but one set of figures cannot.
            is_shared = len(lines) == 1 and (len(cards) == 1 or not lines[0].counts)
            own += [line for line in lines if is_shared or line.team == card.team][:1]
        taken.update(own)
        yield own
    yield from ([line] for lines in others for line in lines if line not in taken)


def _combined(stints: Sequence[Line], rules: dict[str, str]) -> Line:
    """A mean is weighed by games, where the table has them."""
    counts: dict[str, Any] = {}
    for key, rule in rules.items():
        given = [line for line in stints if line.counts.get(key) is not None]
        figures, weights = [line.counts[key] for line in given], [line.games or 1 for line in given]
        if given and rule == "mean":
            counts[key] = sum(f * w for f, w in zip(figures, weights, strict=True)) / sum(weights)
        elif given:
            counts[key] = _RULES[rule](figures)
    return replace(stints[-1], counts=counts)
