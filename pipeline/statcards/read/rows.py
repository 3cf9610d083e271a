"""Any sport's tables as one frame: a row for each player, and the columns that a recipe names."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import polars as pl

from statcards.names import counted, listed
from statcards.problems import InputError, Problem, Report
from statcards.read import groups, players
from statcards.read.cells import LONGEST_NAME, Cells
from statcards.read.columns import Column
from statcards.read.files import find_files
from statcards.read.headings import CLUES, Headings, check_header
from statcards.read.parts import Part, find_parts, has_names
from statcards.read.people import name_cell, remark_notes
from statcards.read.summaries import without_summaries
from statcards.read.tables import (
    ROWS_SEARCHED_FOR_HEADER,
    SUFFIXES,
    Table,
    read_tables,
    refuse_uncalculated,
)
from statcards.read.yamlfile import read_yaml
from statcards.read.yamlrows import YamlRows

YAML_SUFFIXES = frozenset({".yaml", ".yml", ".json"})


@dataclass(frozen=True, eq=False)
class Rows:
    """`picked` holds the groups that were asked for. The frame has the others' sound rows too."""

    frame: pl.DataFrame
    sources: list[dict[str, str]]
    picked: list[str] | None
    unpicked: set[str]  # the ids of the rows in other groups
    _cells: Cells

    def problem(
        self, card_id: str, column: str, code: str, message: str, remedy: str = ""
    ) -> Problem:
        """A problem at a player's cell, with its file, row and heading."""
        return self._cells.problem(self._places[card_id], column, code, message, remedy)

    @cached_property
    def _places(self) -> dict[str, int]:
        return dict(self.frame.select("id", "_at").rows())


def read_rows(
    paths: Sequence[Path],
    columns: Sequence[Column],
    report: Report,
    group: str | None = None,
    *,
    asked: Sequence[str] = (),
    noun: str = "player",
) -> Rows:
    """Raises InputError with every fault, but for those in groups that were not `asked` for."""
    reader = _Reader(columns, group, noun, report)
    return reader.rows(list(reader.parts(paths)), asked)


def rows_of(
    rows: Sequence[Mapping[str, Any]],
    columns: Sequence[Column],
    report: Report,
    group: str | None = None,
    *,
    file: str = "examples",
) -> Rows:
    """As `read_rows`, from rows that are already in hand, such as a recipe's examples."""
    reader = _Reader(columns, group, "player", report)
    table = Table(file, None, "", is_yaml=True)
    return reader.rows(reader.yaml.parts(table, list(map(dict, rows)), lambda place: None), ())


def parts_of(table: Table, headings: Headings, least: int, report: Report) -> list[Part]:
    """The players under each row that names `least` of the columns."""
    as_header = partial(headings.as_header, table, least)
    as_title = groups.titles_in(table, headings.group)
    figures = [column.name for column in headings.columns if not column.is_text]
    parts = find_parts(table, as_header, report, as_title, ROWS_SEARCHED_FOR_HEADER)
    for part in parts:
        places = [part.header.columns[key][0] for key in figures if key in part.header]
        part.records = without_summaries(part.records, name_cell, places, report)
    return parts


class _Reader:
    def __init__(
        self, columns: Sequence[Column], group: str | None, noun: str, report: Report
    ) -> None:
        self.columns, self.noun, self.report = columns, noun, report
        self.group = next((column for column in columns if column.name == group), None)
        self.headings = Headings(columns, self.group)
        self.yaml = YamlRows(self.headings, noun)

    def parts(self, paths: Sequence[Path]) -> Iterator[Part]:
        """A file that cannot be read is an error in the report, and the others are still read."""
        found = find_files(paths, self.report, suffixes=SUFFIXES | {".yaml", ".yml"})
        named = {path.resolve() for path in found if found[path]}
        for real, path in {path.resolve(): path for path in found}.items():
            read = self._from_yaml if path.suffix.lower() in YAML_SUFFIXES else self._from_tables
            try:
                parts = read(path, real in named)
            except InputError as error:
                self.report.errors += error.problems
                continue
            if parts is not None and not any(part.records for part in parts):
                message, remedy = f"The file lists no {self.noun}s.", "Type some in, and save."
                self.report.error(Problem(f"no-{self.noun}s", message, remedy, file=path.name))
            yield from (part for part in parts or () if part.records)

    def _from_tables(self, path: Path, is_named: bool) -> list[Part] | None:
        """None if the file is passed over, or has been refused."""
        tables = read_tables(path, self.report)
        # Failing more, one known heading is enough to say which others are missing.
        for least in (self.headings.enough, 1):
            found = {table: parts_of(table, self.headings, least, self.report) for table in tables}
            if any(found.values()):
                break
        for table in tables:
            is_notes = not is_named and table.file.lower().endswith(".txt")
            is_a_group = self.group and self.group.known_within(table.sheet or "")
            if found[table] or (len(tables) > 1 and not any(table.rows())):
                continue
            if is_notes or (any(found.values()) and not is_a_group):
                self.report.remark(f"Passed over {table.label}: it has no table of {self.noun}s.")
            else:
                labels = ", ".join(column.label for column in self.columns if column.is_needed)
                remedy = f"Put these headings above the {self.noun}s: {labels}."
                self.report.error(
                    table.problem("no-header", "No row of headings was found.", remedy)
                )
        parts = [part for each in found.values() for part in each]
        for part in (part for part in parts if part.records):
            check_header(part.header, [c for c in self.columns if c is not self.group], self.report)
            refuse_uncalculated(part.records, spare=CLUES)
        return parts or None

    def _from_yaml(self, path: Path, is_named: bool) -> list[Part] | None:
        document = read_yaml(path)
        keys = set(document.data) if isinstance(document.data, dict) else set()
        table = Table(document.file, None, document.sha256, is_yaml=True)
        is_other = {"game", "cards"} <= keys or keys & {"overrides", "columns", "extends", "reads"}
        parts = [] if is_other else self.yaml.parts(table, document.data, document.line)
        if not parts and not is_named:
            self.report.remark(f"Passed over {path.name}: it lists no {self.noun}s.")
            return None
        if is_other:
            message = f"This is a card set, a recipe or house ratings, not a list of {self.noun}s."
            raise InputError(
                Problem(
                    "not-ratings", message, "Name the file of statistics instead.", file=path.name
                )
            )
        self.report.errors += document.faults
        return parts

    def rows(self, parts: Sequence[Part], asked: Sequence[str]) -> Rows:
        if not parts:
            self.report.stop_on_errors()
            remedy = "Name a CSV, xlsx or YAML file of them."
            raise InputError(Problem("no-source", f"No {self.noun}s were found.", remedy))
        cells = Cells(parts, self.columns)
        frame = self._frame(cells, asked)
        _check_rows(cells, frame, self.columns)
        frame = frame.with_columns(
            pl.col(c.name).fill_null(str(c.default) if c.is_text else c.default)
            for c in self.columns
            if c.default is not None
        )
        remark_notes(parts[0].table, cells.names, self.report)
        teams = [c.name for c in self.columns if _holds_teams(c, parts)]
        if teams:
            frame = frame.with_columns(_team=teams[0])
        elif self.group and frame["_team"].null_count() == frame.height:
            frame, teams = frame.with_columns(_team=self.group.name), [self.group.name]
        frame = players.one_row_each(frame, self.columns, [*teams, "_team"], self.report)
        frame = players.with_ids(frame, self.columns, cells, self.noun)
        picked, unwanted = None, frame.clear()
        if self.group and asked:
            picked = groups.picked(self.group, frame[self.group.name].to_list(), asked)
            unwanted = frame.filter(~pl.col(self.group.name).is_in(picked))
        self._report(cells, set(unwanted["_at"]))
        frame = frame.filter(~pl.col("_at").is_in([at for at, _ in cells.errors]))
        sources = {(t.file, t.sha256): t.source for t in (part.table for part in parts)}
        kept = ("id", *(column.name for column in self.columns), "_at")
        return Rows(frame.select(kept), list(sources.values()), picked, set(unwanted["id"]), cells)

    def _frame(self, cells: Cells, asked: Sequence[str]) -> pl.DataFrame:
        texts: dict[str, Sequence[str | None]] = {"name": [name.text for name in cells.names]}
        for column in self.headings.columns[1:]:
            if column is self.group and column.is_text:
                texts[column.name] = groups.file_rows(cells, column, asked, self.noun)
            elif column.is_text:
                texts[column.name] = cells.texts(column)
        texts["_id"] = [n.site_id or own for n, own in zip(cells.names, texts["_id"], strict=True)]
        texts["_table"] = [record.header.table.label for record in cells.records]
        frame = pl.DataFrame(texts, dict.fromkeys(texts, pl.String))
        return frame.with_columns(
            pl.exclude("name").replace("", None),
            *(cells.numbers(column) for column in self.columns if not column.is_text),
            _at=pl.int_range(pl.len()),
        ).with_columns(
            # An ERA of 3.50 is no era.
            _year=pl.when(~pl.col("_year").str.contains(r"^\d{0,3}[.,]\d+$")).then("_year")
        )

    def _report(self, cells: Cells, unwanted: set[int]) -> None:
        order = {column.label: place for place, column in enumerate(self.columns)}
        for faults, tell in ((cells.errors, self.report.error), (cells.warnings, self.report.warn)):
            for at, problem in sorted(
                faults, key=lambda f: (f[0], order.get(f[1].column or "", 0))
            ):
                if at not in unwanted:
                    tell(problem)
        self.report.stop_on_errors()
        if cells.in_percent:
            self.report.remark(
                f"Read percentages as decimals (45% is 0.45): {listed(cells.in_percent)}."
            )
        if cells.dates_undone:
            undone = counted(cells.dates_undone, "figure")
            self.report.remark(f"Put right {undone} that a spreadsheet had turned into a date.")


def _holds_teams(column: Column, parts: Sequence[Part]) -> bool:
    places = (part.header.columns for part in parts if "_team" in part.header)
    return column.is_text and any(at["_team"][:1] == at.get(column.name, ())[:1] for at in places)


def _check_rows(cells: Cells, frame: pl.DataFrame, columns: Sequence[Column]) -> None:
    """Names, too many or too few cells, and blanks where a figure is required."""
    faulty = {(at, problem.column or problem.field) for at, problem in cells.errors}
    # A required figure that is cut off is an error, further down.
    figures = [column.name for column in columns if not (column.is_text or column.required)]
    last = {
        header: max((header.columns[name][0] for name in figures if name in header), default=0)
        for header in (part.header for part in cells.parts)
    }
    for at, record in enumerate(cells.records):
        header = record.header
        if len(record.cells) <= last[header]:
            message = "The row has fewer cells than there are headings."
            remedy = "Check that no figure is left out, and that the file was not cut short."
            cells.warn(at, "", "short-row", message, remedy)
        name = cells.names[at].text
        if len(name) > LONGEST_NAME:
            message = f"The name is longer than {LONGEST_NAME} characters."
            cells.error(at, "name", "bad-value", message, "Shorten it.")
        elif not name and (header.table.is_yaml or has_names(header)):
            cells.error(at, "name", "missing-value", "The row has no name.", "Type it in.")
        beyond = record.cells[len(header.headings) :]
        if any(re.fullmatch(r"\s*[-+]?[\d.]+\s*", text) for text in beyond):
            message = "The row has more cells than there are headings."
            remedy = "Put quotes round a name that holds a comma, or give that column a heading."
            cells.error(at, "", "extra-cells", message, remedy)
    for column in columns:
        for whole in (cells.columns[name] for name in column.part_of):
            for at in (frame[column.name] > frame[whole.name]).arg_true():
                message = (
                    f"{column.label} is above {whole.label}, which is {frame[whole.name][at]:g}."
                )
                cells.error(
                    at, column.name, "impossible-count", message, "Correct the wrong figure."
                )
    required = [column for column in columns if column.required and column.default is None]
    blanks: dict[int, list[Column]] = {}
    for column in required:
        for at in frame[column.name].is_null().arg_true():
            header = cells.records[at].header
            is_there = column.name in header or column.in_brackets or header.table.is_yaml
            headings = [header.headings[place] for place in header.columns.get(column.name, ())]
            if is_there and not any((at, h) in faulty for h in (*headings, columns[0].label)):
                blanks.setdefault(at, []).append(column)
    for at, missing in blanks.items():
        if 1 < len(missing) == len(required):
            message, remedy = "All the figures are missing.", "Type them in, or take the row out."
            cells.error(at, missing[0].name, "missing-value", message, remedy)
            continue
        for column in missing:
            remedy = f"Type it in. {column.help}".strip()
            cells.error(at, column.name, "missing-value", f"{column.label} is missing.", remedy)
