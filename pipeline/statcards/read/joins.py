"""Tables with different columns about the same players: what is joined, and who did not match."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence, Set
from dataclasses import replace
from pathlib import PurePath

from statcards.names import counted, fold, grouped, listed, some
from statcards.problems import InputError, Problem, Report
from statcards.read.columns import Column
from statcards.read.headings import check_header
from statcards.read.lines import Line
from statcards.read.parts import Part
from statcards.read.players import Entry
from statcards.read.tables import Table


def tables_named(name: str, parts: Sequence[Part]) -> set[Table]:
    """By their sheets or files. Where none has the very name, "Goalies" is goalies-2018.csv."""
    names = {
        table: (fold(table.sheet or ""), fold(table.file), fold(PurePath(table.file).stem))
        for table in (part.table for part in parts)
    }
    found = {table for table, own in names.items() if fold(name) in own}
    found = found or {table for table, own in names.items() if fold(name) in " ".join(own)}
    if not found:
        message = f'The recipe reads a table "{name}", and none with its columns has that name.'
        remedy = f"Name its file too, or change `table` to one of {some([t.label for t in names])}."
        raise InputError(Problem("unknown-table", message, remedy))
    return found


class Join:
    """Parts with the same columns are one side, whose rows follow each other. Sides are joined.

    `main` names the table whose players get cards. By default the fullest side leads.
    """

    def __init__(
        self, parts: Sequence[Part], columns: Sequence[Column], main: str, group: Column | None
    ) -> None:
        self._columns, self._main = [column for column in columns if column is not group], main
        self._needed = {c.name for c in self._columns if c.is_needed and not c.in_brackets}
        self._leading = tables_named(main, parts) if main else {part.table for part in parts}
        self._keys = {part: self._keys_of(part) for part in parts}
        for part in parts:
            part.side = (self._leads(part), self._keys[part])
        self.parts = list(self._useful(parts, columns) if main else parts)
        if not any(column.identifies for column in columns):
            self.parts.sort(key=self._rank)

    def _rank(self, part: Part) -> tuple[bool, bool, int]:
        keys = self._keys[part]
        has_figures = any(c.name in keys and not c.is_text for c in self._columns)
        return not self._leads(part), not has_figures, -len(keys & self._needed)

    def _useful(self, parts: Sequence[Part], columns: Sequence[Column]) -> Iterator[Part]:
        """The main table, and the fewest others that give the columns which it lacks."""
        wanted = {column.name for column in columns}
        sides = list(grouped(parts, lambda part: part.side).values())
        while sides:
            best = max(sides, key=lambda own: (self._leads(own[0]), sum(map(own[0].has, wanted))))
            gives = set(filter(best[0].has, wanted))
            if gives or self._leads(best[0]):
                yield from best
            sides.remove(best)
            wanted -= gives

    def _keys_of(self, part: Part) -> frozenset[str]:
        """A column is blank, not absent, if YAML leaves it out or another stands in for it."""
        given = (c for c in self._columns if part.has(c.name) or part.has(c.unless))
        return frozenset(c.name for c in (self._columns if part.table.is_yaml else given))

    def _leads(self, part: Part) -> bool:
        return part.table in self._leading

    def _is_whole(self, part: Part) -> bool:
        return self._needed <= self._keys[part]

    def _lacks(self, entry: Entry, keys: Set[str] | None = None) -> set[str]:
        """Of these columns, or else of those that are needed."""
        given = (self._keys[line.part] for line in entry.lines)
        return set(self._needed if keys is None else keys).difference(*given)

    def cards(self, entries: Sequence[Entry], report: Report) -> tuple[list[Entry], list[Entry]]:
        """Those who have every column that is needed, and those with figures who lack one."""
        if len({part.side for part in self.parts}) == 1:  # as is usual
            return (list(entries), []) if self._is_whole(self.parts[0]) else ([], list(entries))
        # A table of names may list many who did not play.
        has_figures = any(entry.lines[0].counts for entry in entries)
        led = [e for e in entries if self._leads(e.lines[0].part)]
        led = [e for e in led if not has_figures or any(line.counts for line in e.lines)]
        led = list(self._without_conflicts(led, report))
        whole = [entry for entry in led if not self._lacks(entry)]
        self._remark(whole, report)
        return whole, [entry for entry in led if self._lacks(entry)]

    def _without_conflicts(self, entries: Sequence[Entry], report: Report) -> Iterator[Entry]:
        """Whole tables that disagree about a man are of different games, and give a card each."""
        disputes: dict[tuple[Part, str], list[tuple[Line, Line]]] = {}
        for entry in entries:
            first, *others = entry.lines
            for line in others if not self._main else ():
                given = {key: own for key, own in line.counts.items() if own is not None}
                keys = [key for key in given if first.counts.get(key) not in (None, given[key])]
                if keys and self._is_whole(line.part):
                    entry.lines.remove(line)
                    yield replace(entry, lines=[line])
                elif keys:
                    disputes.setdefault((line.part, keys[0]), []).append((first, line))
            yield entry
        for (_, key), ((first, line), *more) in disputes.items():
            message = f"{first.place} has {first.counts[key]:g}, which is used."
            if more:
                message += f" The tables differ here for {counted(len(more), 'other player')}."
            remedy = "If these are different figures, give each column its `table` in the recipe."
            report.warn(line.problem(key, "tables-disagree", message, remedy))

    def _remark(self, entries: Sequence[Entry], report: Report) -> None:
        parts = (line.part for entry in entries if entry.lines[1:] for line in entry.lines)
        joined = {part.side: part.table.label for part in parts}
        if joined:
            report.remark(f"Joined {listed(dict.fromkeys(joined.values()))}, by id or name.")
        for side, label in joined.items():
            keys = next(own for part, own in self._keys.items() if part.side == side)
            absent = [e.lines[0].name for e in entries if self._lacks(e, keys)]
            if absent:
                report.remark(f"Not in {label}: {counted(len(absent), 'player')} ({some(absent)}).")

    def check_columns(
        self, entries: Sequence[Entry], parts: Collection[Part], report: Report
    ) -> None:
        """Report the columns that none of a part's players has, there or in another table."""
        supplied = {part: set(keys) for part, keys in self._keys.items()}
        for together in {tuple(x.part for x in e.lines) for e in entries if len(e.lines) > 1}:
            for part in together:
                supplied[part].update(*(self._keys[other] for other in together))
        leading = {entry.lines[0].part for entry in entries}
        for table, own in grouped(parts, lambda part: part.table).items():
            if table.is_yaml:
                absent = [c for c in self._columns if not any(part.has(c.name) for part in own)]
                check_header(own[0].header, [c for c in absent if c.default is not None], report)
                continue
            for part in own:
                absent = [column for column in self._columns if column.name not in supplied[part]]
                check_header(part.header, absent if part in leading else [], report)

    def warn_of_unmatched(self, entries: Sequence[Entry], report: Report) -> None:
        labels = {column.name: column.label for column in self._columns}
        remedy = "Give them the same name or id in each table, or mark those columns `optional`."
        for lacking, own in grouped(entries, lambda e: tuple(sorted(self._lacks(e)))).items():
            names = [e.lines[0].name or next(iter(e.lines[0].ids.values()), "?") for e in own]
            message = (
                f"No card for {counted(len(own), 'player')} ({some(names, 10)}), who matched no "
                f"row of a table with {listed(labels[key] for key in lacking)}."
            )
            report.warn(own[0].lines[0].record.problem(None, "unmatched", message, remedy))
