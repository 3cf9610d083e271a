"""Any sport's tables as one frame: a row for each card, and the columns that a recipe names."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

import polars as pl

from statcards.names import grouped, name_key
from statcards.problems import InputError, Problem, Report
from statcards.read import cells, groups, identity, ids, versions
from statcards.read.columns import Column, parts_and_wholes
from statcards.read.headings import Headings
from statcards.read.joins import Join, tables_named
from statcards.read.lines import Line
from statcards.read.parts import Part
from statcards.read.players import Entry, Players
from statcards.read.sources import Sources
from statcards.read.summaries import without_sums
from statcards.read.tables import Table
from statcards.read.yamlrows import YamlRows


class Wanted(NamedTuple):
    """What one kind of card reads. `table` names the one whose players get its cards."""

    columns: Sequence[Column]
    table: str = ""


@dataclass(frozen=True, eq=False)
class Rows:
    """`picked` holds the groups that were asked for. The frames have the others' sound rows too."""

    # By kind, or under "" for all kinds: `id`, each column, and `_version` to tell cards apart.
    frames: Mapping[str, pl.DataFrame]
    sources: list[dict[str, str]]
    picked: list[str] | None
    unpicked: set[str]  # the ids of the rows in other groups
    _readings: Mapping[str, _Reading]

    @property
    def frame(self) -> pl.DataFrame:
        return next(iter(self.frames.values()))

    def problem(
        self, card_id: str, column: str, code: str, message: str, remedy: str = "", kind: str = ""
    ) -> Problem:
        """A problem at a player's cell, with its file, row and heading."""
        reading = self._readings.get(kind) or next(iter(self._readings.values()))
        label = next((each.label for each in reading.columns if each.name == column), None)
        return (
            reading.by_id[card_id].line_with(column).problem(column, code, message, remedy, label)
        )


def read_rows(
    paths: Sequence[Path],
    columns: Sequence[Column] | Mapping[str, Wanted],
    report: Report,
    group: str | None = None,
    *,
    asked: Sequence[str] = (),
    noun: str = "player",
    year: int | None = None,
) -> Rows:
    """Raises InputError with every fault, but for those in groups that were not `asked` for."""
    kinds = columns if isinstance(columns, Mapping) else {"": Wanted(columns)}
    sources = Sources(paths, noun, report)
    readings = {kind: _Reading(wanted, group, noun, report) for kind, wanted in kinds.items()}
    found = {kind: list(sources.parts(each.headings)) for kind, each in readings.items()}
    sources.account_for_unused(next(iter(readings.values())).headings)
    for kind, reading in readings.items():
        if not found[kind]:
            report.errors[:] = dict.fromkeys(report.errors)
            report.stop_on_errors()
            remedy = "Name a CSV, xlsx, JSON or YAML file of them."
            raise InputError(Problem("no-source", f"No {kind or noun}s were found.", remedy))
        reading.read(found[kind], asked, year)
    return _rows(readings, asked, report)


def rows_of(rows: Sequence[Mapping[str, Any]], columns: Sequence[Column], report: Report) -> Rows:
    """As `read_rows`, from rows that are already in hand, such as a recipe's examples."""
    reading = _Reading(Wanted(columns), None, "player", report)
    table = Table("examples", None, "", is_yaml=True)
    parts = YamlRows(reading.headings, "player").parts(table, list(map(dict, rows)), lambda _: None)
    reading.read(parts, (), None, are_players=True)
    return _rows({"": reading}, (), report)


class _Reading:
    """One kind's columns, from the tables' parts to its cards' entries."""

    def __init__(self, wanted: Wanted, group: str | None, noun: str, report: Report) -> None:
        self.columns, self._table = wanted
        self._noun, self._report = noun, report
        self.group = next((column for column in self.columns if column.name == group), None)
        self.headings = Headings(self.columns, self.group)

    def read(
        self,
        parts: Sequence[Part],
        asked: Sequence[str],
        year: int | None,
        are_players: bool = False,
    ) -> None:
        """`are_players` says that no row is a total of others."""
        homes = {c.name: tables_named(c.table, parts) for c in self.columns if c.table}
        for part in parts:
            elsewhere = {key for key, tables in homes.items() if part.table not in tables}
            places = {key: at for key, at in part.header.columns.items() if key not in elsewhere}
            part.header = replace(part.header, columns=places)
        versions.choose_rows(parts, self.columns, year, self._report)
        self.join = Join(
            [part for part in parts if part.records], self.columns, self._table, self.group
        )
        identifying = [column for column in self.columns if column.identifies]
        self.lines = self._lines(asked, has_sums=not (identifying or are_players))
        if identifying:
            self.entries = [Entry([line]) for line in self.lines]
        else:
            team_keys = [c.name for c in self.columns if any(_holds_teams(c, p) for p in parts)]
            labels = versions.versions_of(self.lines, self._report)
            self.entries = Players(self.columns, team_keys, self._report).entries(
                self.lines, labels
            )
        cards, self.unmatched = self.join.cards(self.entries, self._report)
        if identifying:
            self.by_id = dict(
                zip(ids.stated_ids(cards, identifying, self._noun), cards, strict=True)
            )
        else:
            self.by_id = dict(zip(ids.ids_of(cards), cards, strict=True))
            _tell_lookalikes_apart(cards, self.group)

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


def _rows(readings: Mapping[str, _Reading], asked: Sequence[str], report: Report) -> Rows:
    """With several kinds, a table or a player that one of them cannot use may be another's."""
    cards = [entry for reading in readings.values() for entry in reading.by_id.values()]
    in_cards = {line.part for entry in cards for line in entry.lines}
    used = {part.table for part in in_cards}
    picked, group = None, next(iter(readings.values())).group
    if group and asked and cards:
        filed = [each.group_of(e) for each in readings.values() for e in each.by_id.values()]
        picked = groups.picked(group, filed, asked)
    unpicked: set[str] = set()
    for reading in readings.values():
        parts = [
            p
            for p in reading.join.parts
            if p in in_cards or p.table not in used or not reading.by_id
        ]
        reading.join.check_columns(reading.entries, parts, report)
        if unmatched := [entry for entry in reading.unmatched if entry.lines[0].part in in_cards]:
            carded = {
                name_key(entry.lines[0].name)
                for each in readings.values()
                if each is not reading
                for entry in each.by_id.values()
            }
            reading.join.warn_of_unmatched(
                [e for e in unmatched if name_key(e.lines[0].name) not in carded], report
            )
        unwanted = {
            i: e for i, e in reading.by_id.items() if picked and reading.group_of(e) not in picked
        }
        unpicked.update(unwanted)
        spared = {line.record for entry in unwanted.values() for line in entry.lines}
        order = {column.label: place for place, column in enumerate(reading.columns)}
        for line in (line for line in reading.lines if line.faults or line.doubts):
            if line.part in parts and line.record not in spared:
                report.errors += sorted(line.faults, key=lambda f: order.get(f.column or "", 0))
                for doubt in line.doubts:
                    report.warn(doubt)
    # Kinds that read one table find the same things in it.
    report.errors[:] = dict.fromkeys(report.errors)
    report.warnings[:] = dict.fromkeys(report.warnings)
    report.remarks[:] = dict.fromkeys(report.remarks)
    report.stop_on_errors()
    tables = (part.table for reading in readings.values() for part in reading.join.parts)
    sources = {(table.file, table.sha256): table.source for table in tables}
    frames = {kind: reading.frame() for kind, reading in readings.items()}
    return Rows(frames, list(sources.values()), picked, unpicked, readings)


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
        and (column.name in part.header or column.in_brackets or part.table.is_yaml)
        and faulty.isdisjoint(
            part.header.headings[at]
            for key in (column.name, "name")
            for at in part.header.columns.get(key, ())
        )
    ]
    if 1 < len(missing) == len(required):
        message, remedy = "All the figures are missing.", "Type them in, or take the row out."
        line.refuse(missing[0].name, "missing-value", message, remedy, missing[0].label)
        return
    for column in missing:
        remedy = f"Type it in. {column.help}".strip()
        line.refuse(
            column.name, "missing-value", f"{column.label} is missing.", remedy, column.label
        )
