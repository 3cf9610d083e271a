"""One kind of card's columns, from the parts of its tables to a frame."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

import polars as pl

from statcards.names import grouped, sharing
from statcards.problems import Report
from statcards.read import cells, checks, groups, identity, ids, versions
from statcards.read.columns import Column
from statcards.read.headings import Headings
from statcards.read.joins import Join, tables_named
from statcards.read.lines import Line
from statcards.read.parts import Part
from statcards.read.players import Entry, Players
from statcards.read.summaries import without_sums


class Wanted(NamedTuple):
    """What one kind of card reads. `table` names the one whose players get its cards."""

    columns: Sequence[Column]
    table: str = ""


class Reading:
    """After `read`, `by_id` has the entries that get a card, and `unmatched` those that cannot."""

    def __init__(self, wanted: Wanted, group: str | None, noun: str, report: Report) -> None:
        self.columns, self._table = wanted
        self._noun, self._report = noun, report
        self.group = next((column for column in self.columns if column.name == group), None)
        self.headings = Headings(self.columns, self.group)

    def read(
        self,
        parts: Sequence[Part],
        asked: Sequence[str] = (),
        year: int | None = None,
        has_sums: bool = True,
    ) -> None:
        columns, report = self.columns, self._report
        _keep_columns_to_their_tables(parts, columns)
        versions.choose_rows(parts, columns, year, report)
        self.join = Join([part for part in parts if part.records], columns, self._table, self.group)
        # Where columns identify a card, each row is one, as it was typed.
        identifying = [column for column in columns if column.identifies]
        self.lines = self._lines(asked, has_sums and not identifying)
        if identifying:
            self.entries = [Entry([line]) for line in self.lines]
            cards, self.unmatched = self.join.cards(self.entries, report)
            card_ids = ids.stated_ids(cards, identifying, self._noun)
        else:
            team_keys = [c.name for c in columns if any(_holds_teams(c, part) for part in parts)]
            labels = versions.versions_of(self.lines, report)
            self.entries = Players(columns, team_keys, report).entries(self.lines, labels)
            cards, self.unmatched = self.join.cards(self.entries, report)
            card_ids = ids.ids_of(cards)
            _tell_lookalikes_apart(cards, self.group)
        self.by_id = dict(zip(card_ids, cards, strict=True))

    def tell_faults(self, parts: Collection[Part], unwanted: Collection[str]) -> None:
        """Those in these parts, but for the cards with the `unwanted` ids."""
        self.join.check_columns(self.entries, parts, self._report)
        spared = {line.record for card_id in unwanted for line in self.by_id[card_id].lines}
        order = {column.label: place for place, column in enumerate(self.columns)}
        for line in self.lines:
            if (line.faults or line.doubts) and line.part in parts and line.record not in spared:
                faults = sorted(line.faults, key=lambda fault: order.get(fault.column or "", 0))
                self._report.errors += faults
                for doubt in line.doubts:
                    self._report.warn(doubt)

    def _lines(self, asked: Sequence[str], has_sums: bool) -> list[Line]:
        parts = self.join.parts
        lines = cells.read_lines(parts, self.columns, self._report, Line)
        if len({part.side for part in parts}) > 1:
            identity.share_names(lines)
        if has_sums:
            by_part = grouped(lines, lambda line: line.part).values()
            lines = [line for own in by_part for line in without_sums(own, self._report)]
            cells.mark_joined_teams(lines)
        if self.group and self.group.is_text:
            groups.file_lines(lines, self.group, asked, self._noun)
        _check_lines(lines, self.columns)
        return lines

    def group_of(self, entry: Entry) -> str:
        key = self.group.name if self.group else ""
        return entry.line_with(key).texts.get(key, "")

    def frame(self) -> pl.DataFrame:
        """Without the rows that have faults."""
        faulty = {i for i, entry in self.by_id.items() for line in entry.lines if line.faults}
        sound = {i: e for i, e in self.by_id.items() if i not in faulty} if faulty else self.by_id
        is_joined = len(self.join.parts) > 1
        lines = [entry.lines[0] for entry in sound.values()]
        series = [pl.Series("id", list(sound), pl.String)]
        for column in self.columns:
            key = column.name
            if is_joined:
                lines = [entry.line_with(key) for entry in sound.values()]
            if key == "name":
                own = pl.Series(key, [line.name for line in lines], pl.String)
            elif column.is_text:
                own = pl.Series(key, [line.texts.get(key) or None for line in lines], pl.String)
            else:
                own = pl.Series(key, [line.counts.get(key) for line in lines], pl.Float64)
            if column.default is not None:
                own = own.fill_null(str(column.default) if column.is_text else column.default)
            series.append(own)
        series.append(pl.Series("_version", [e.version or None for e in sound.values()], pl.String))
        return pl.DataFrame(series)


def _keep_columns_to_their_tables(parts: Sequence[Part], columns: Sequence[Column]) -> None:
    for column in (column for column in columns if column.table):
        own = tables_named(column.table, parts)
        for part in (part for part in parts if part.table not in own):
            places = {key: at for key, at in part.header.columns.items() if key != column.name}
            part.header = replace(part.header, columns=places)


def _holds_teams(column: Column, part: Part) -> bool:
    places = part.header.columns
    is_there = "_team" in places and places["_team"][:1] == places.get(column.name, ())[:1]
    return column.is_text and is_there


def _tell_lookalikes_apart(entries: Sequence[Entry], group: Column | None) -> None:
    def face(entry: Entry) -> tuple[object, ...]:
        line = entry.lines[0]
        team = line.texts.get(group.name) if group else line.team
        return entry.version, team, line.texts.get("version")

    namesakes = sharing(entries, [entry.lines[0].name for entry in entries])
    for same in (each for own in namesakes for each in sharing(own, list(map(face, own)))):
        labels = versions.telling_apart([entry.lines[0] for entry in same])
        for entry, label in zip(same, labels, strict=True):
            entry.version = f"{entry.version} {label}".strip()


def _check_lines(lines: Sequence[Line], columns: Sequence[Column]) -> None:
    """Names, figures that cannot be, and blanks where a value is required."""
    if rules := list(checks.within_wholes(columns)):
        counts = checks.counts_of(lines, (c.name for c in columns if not c.is_text), pl.Float64)
        for line, problems in checks.broken(rules, lines, counts).items():
            line.faults += tuple(problems)
    required = [column for column in columns if column.required and column.default is None]
    for line in lines:
        if not line.name and (line.part.table.is_yaml or line.part.has("name")):
            message = "The row has no name."
            line.refuse("name", "missing-value", message, "Type it in.", columns[0].label)
        elif required:
            _check_required(line, required)


def _check_required(line: Line, required: Sequence[Column]) -> None:
    header, faulty = line.part.header, {fault.column or fault.field for fault in line.faults}

    def is_typed(key: str) -> bool:
        """A cell that could not be read is an error already."""
        is_faulty = any(header.headings[at] in faulty for at in header.columns.get(key, ()))
        return is_faulty or line.counts.get(key) is not None or bool(line.texts.get(key))

    if header.heading("name") in faulty - {None}:
        return
    asked = [c for c in required if c.name in header or c.unless in header or c.in_brackets]
    missing = [c for c in (required if header.table.is_yaml else asked) if not is_typed(c.name)]
    for other, own in grouped(required, lambda column: column.unless).items():
        if is_typed(other) and set(own) <= set(missing):
            missing = [column for column in missing if column not in own]
    if 1 < len(missing) == len(required):
        instead = f", or give his {missing[0].unless}" if missing[0].unless else ""
        remedy = f"Type them in{instead}, or take the row out."
        errors = [(missing[0], "All the figures are missing.", remedy)]
    else:
        errors = [(c, f"{c.label} is missing.", f"Type it in. {c.help}".strip()) for c in missing]
    for column, message, remedy in errors:
        line.refuse(column.name, "missing-value", message, remedy, column.label)
