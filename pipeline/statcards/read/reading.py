"""One kind of card's columns, from the parts of its tables to a frame."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

import polars as pl

from statcards.names import grouped
from statcards.problems import Report
from statcards.read import cells, groups, identity, ids, versions
from statcards.read.columns import Column, parts_and_wholes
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
                self._report.errors += sorted(
                    line.faults, key=lambda f: order.get(f.column or "", 0)
                )
                for doubt in line.doubts:
                    self._report.warn(doubt)

    def _lines(self, asked: Sequence[str], has_sums: bool) -> list[Line]:
        parts = self.join.parts
        lines = cells.read_lines(parts, self.columns, self._report, Line)
        identity.share_names(lines)
        kept = []
        for part, own in grouped(lines, lambda line: line.part).items():
            part.telling = [c.name for c in self.columns if _is_count(c, own)]
            for line, text in zip(own, part.texts("_position"), strict=True):
                line.positions = tuple(text.replace("/", "-").split("-")) if text else ()
            kept += without_sums(own, self._report) if has_sums else own
        if has_sums:
            cells.mark_joined_teams(kept)
        if self.group and self.group.is_text:
            groups.file_lines(kept, self.group, asked, self._noun)
        _check_lines(kept, self.columns)
        return kept

    def group_of(self, entry: Entry) -> str:
        key = self.group.name if self.group else ""
        return entry.line_with(key).texts.get(key, "")

    def frame(self) -> pl.DataFrame:
        """Without the rows that have faults."""
        sound = {i: e for i, e in self.by_id.items() if not any(line.faults for line in e.lines)}
        is_joined = any(entry.lines[1:] for entry in sound.values())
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
    return (
        column.is_text
        and "_team" in places
        and places["_team"][:1] == places.get(column.name, ())[:1]
    )


def _is_count(column: Column, lines: Sequence[Line]) -> bool:
    """Whole numbers all down the column, which may add up as averages do not."""
    if column.name not in lines[0].counts or column.combine not in (None, "sum"):
        return False
    figures = {line.counts[column.name] for line in lines} - {None}
    return column.type == "innings" or all(figure % 1 == 0 for figure in figures)


def _tell_lookalikes_apart(entries: Sequence[Entry], group: Column | None) -> None:
    def face(entry: Entry) -> tuple[object, ...]:
        line = entry.lines[0]
        return (
            line.name,
            entry.version,
            line.texts.get(group.name) if group else line.team,
            line.texts.get("version"),
        )

    for same in grouped(entries, face).values():
        if same[1:]:
            labels = versions.telling_apart([entry.lines[0] for entry in same])
            for entry, label in zip(same, labels, strict=True):
                entry.version = f"{entry.version} {label}".strip()


def _check_lines(lines: Sequence[Line], columns: Sequence[Column]) -> None:
    """Names, figures that cannot be, and blanks where a value is required."""
    required = [column for column in columns if column.required and column.default is None]
    pairs = parts_and_wholes(columns)
    for line in lines:
        part = line.part
        if pairs:
            line.faults += tuple(cells.impossible(line, pairs))
        if not line.name and (part.table.is_yaml or part.has("name")):
            line.refuse(
                "name", "missing-value", "The row has no name.", "Type it in.", columns[0].label
            )
        elif required:
            _check_required(line, required)


def _check_required(line: Line, required: Sequence[Column]) -> None:
    part, faulty = line.part, {fault.column or fault.field for fault in line.faults}
    missing = [
        column
        for column in required
        if line.counts.get(column.name) is None
        and not line.texts.get(column.name)
        and (
            column.name in part.header
            or column.unless in part.header
            or column.in_brackets
            or part.table.is_yaml
        )
        and faulty.isdisjoint(
            part.header.headings[at]
            for key in (column.name, "name")
            for at in part.header.columns.get(key, ())
        )
    ]
    for other, own in grouped(required, lambda column: column.unless).items():
        is_given = line.counts.get(other) is not None or line.texts.get(other)
        if is_given or (other in part.header and part.header.heading(other) in faulty):
            missing = [c for c in missing if c not in own] if set(own) <= set(missing) else missing
    if 1 < len(missing) == len(required):
        instead = f", or give his {missing[0].unless}" if missing[0].unless else ""
        message, remedy = (
            "All the figures are missing.",
            f"Type them in{instead}, or take the row out.",
        )
        line.refuse(missing[0].name, "missing-value", message, remedy, missing[0].label)
        return
    for column in missing:
        remedy = f"Type it in. {column.help}".strip()
        line.refuse(
            column.name, "missing-value", f"{column.label} is missing.", remedy, column.label
        )
