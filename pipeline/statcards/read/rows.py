"""Any sport's tables as one frame: a row for each card, and the columns that a recipe names."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import polars as pl

from statcards.problems import InputError, Problem, Report
from statcards.read import groups
from statcards.read.columns import Column
from statcards.read.reading import Reading, Wanted
from statcards.read.sources import Sources
from statcards.read.yamlfile import Document
from statcards.read.yamlrows import YamlRows

__all__ = ["Rows", "Wanted", "read_rows", "rows_of"]


@dataclass(frozen=True, eq=False)
class Rows:
    """`picked` holds the groups that were asked for. The frames have the others' sound rows too."""

    # By kind, or under "" for all kinds: `id`, each column, and `_version` to tell cards apart.
    frames: Mapping[str, pl.DataFrame]
    sources: list[dict[str, str]]
    picked: list[str] | None
    unpicked: set[str]  # the ids of the rows in other groups
    _readings: Mapping[str, Reading]

    @property
    def frame(self) -> pl.DataFrame:
        return next(iter(self.frames.values()))

    def problem(
        self, card_id: str, column: str, code: str, message: str, remedy: str = "", kind: str = ""
    ) -> Problem:
        """A problem at a player's cell, with its file, row and heading."""
        reading = self._readings.get(kind) or next(iter(self._readings.values()))
        label = next((each.label for each in reading.columns if each.name == column), None)
        line = reading.by_id[card_id].line_with(column)
        return line.problem(column, code, message, remedy, label)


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
    readings = {kind: Reading(wanted, group, noun, report) for kind, wanted in kinds.items()}
    found = {kind: list(sources.parts(each.headings)) for kind, each in readings.items()}
    sources.account_for_unused(next(iter(readings.values())).headings)
    for kind, reading in readings.items():
        if not found[kind]:
            report.errors[:] = dict.fromkeys(report.errors)
            report.stop_on_errors()
            remedy = "Name a CSV, xlsx, JSON or YAML file of them."
            raise InputError(Problem("no-source", f"No {kind or noun}s were found.", remedy))
        reading.read(found[kind], asked, year)
    taken = {part.table.label for each in readings.values() for part in each.join.parts}
    for part in (part for parts in found.values() for part in parts if part.records):
        if part.table.label not in taken:
            report.remark(f"Passed over {part.table.label}: no kind of card needs it.")
    return _rows(readings, asked, report)


def rows_of(rows: Sequence[Mapping[str, Any]], columns: Sequence[Column], report: Report) -> Rows:
    """As `read_rows`, from rows that are already in hand, such as a recipe's examples."""
    reading = Reading(Wanted(columns), None, "player", report)
    document = Document("examples", "", list(map(dict, rows)), [], "")
    parts = YamlRows(reading.headings, "player").parts(document)
    reading.read(parts, has_sums=False)
    return _rows({"": reading}, (), report)


def _rows(readings: Mapping[str, Reading], asked: Sequence[str], report: Report) -> Rows:
    """With several kinds, a table or a player that one of them cannot use may be another's."""
    cards = {reading: reading.by_id.values() for reading in readings.values()}
    in_cards = {line.part for own in cards.values() for entry in own for line in entry.lines}
    used = {part.table for part in in_cards}
    picked, group = None, next(iter(readings.values())).group
    if group and asked and in_cards:
        filed = [reading.group_of(entry) for reading, own in cards.items() for entry in own]
        picked = groups.picked(group, filed, asked)
    unpicked: set[str] = set()
    for reading in readings.values():
        entries = reading.by_id.items() if picked else ()
        unwanted = [i for i, entry in entries if reading.group_of(entry) not in (picked or ())]
        unpicked.update(unwanted)
        its_own = [p for p in reading.join.parts if p in in_cards or p.table not in used]
        reading.tell_faults(its_own if reading.by_id else reading.join.parts, unwanted)
        if lacking := [entry for entry in reading.unmatched if entry.lines[0].part in in_cards]:
            others = (own for other, own in cards.items() if other is not reading)
            carded = {entry.lines[0].name for own in others for entry in own}
            cardless = [entry for entry in lacking if entry.lines[0].name not in carded]
            reading.join.warn_of_unmatched(cardless, report)
    # Kinds that read one table find the same things in it.
    report.errors[:] = dict.fromkeys(report.errors)
    report.warnings[:] = dict.fromkeys(report.warnings)
    report.remarks[:] = dict.fromkeys(report.remarks)
    report.stop_on_errors()
    tables = (part.table for reading in readings.values() for part in reading.join.parts)
    sources = {(table.file, table.sha256): table.source for table in tables}
    frames = {kind: reading.frame() for kind, reading in readings.items()}
    return Rows(frames, list(sources.values()), picked, unpicked, readings)
