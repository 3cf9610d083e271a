"""The files that a recipe is given, and the parts of them that hold its columns."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from statcards.problems import InputError, Problem, Report
from statcards.read import groups
from statcards.read.files import distinct_tables, find_files, going_on_without, is_a_note
from statcards.read.headings import CLUES, Headings
from statcards.read.parts import Part, find_parts
from statcards.read.summaries import drop_summaries
from statcards.read.tables import SUFFIXES, Table, refuse_uncalculated
from statcards.read.yamlfile import Document, read_yaml
from statcards.read.yamlrows import YamlRows

YAML_SUFFIXES = frozenset({".yaml", ".yml"})


def parts_of(table: Table, headings: Headings, least: int, report: Report) -> list[Part]:
    """The players under each row that names `least` of the columns."""
    as_header = partial(headings.as_header, table, least)
    as_title = groups.titles_in(table, headings.group)
    figures = [column.name for column in headings.columns if not column.is_text]
    parts = find_parts(table, as_header, report, as_title)
    for part in parts:
        places = [part.header.columns[key][0] for key in figures if key in part.header]
        drop_summaries(part, part.names, places, report)
    return parts


class File(NamedTuple):
    """It has tables, or else it is a YAML document. One that is not named lay in a folder."""

    path: Path
    is_named: bool
    tables: list[Table]
    document: Document | None = None


class Sources:
    """The files are opened once, and then searched for each kind's columns."""

    def __init__(self, paths: Sequence[Path], noun: str, report: Report) -> None:
        self._noun, self._report = noun, report
        found = find_files(paths, report, suffixes=SUFFIXES | YAML_SUFFIXES)
        named = {path.resolve() for path in found if found[path]}
        self.files: list[File] = []
        self._seen: dict[str, Path] = {}
        self._used: set[Table] = set()
        for real, path in {path.resolve(): path for path in found}.items():
            with going_on_without(path, real in named, report):
                self.files.append(self._opened(path, real in named))

    def _opened(self, path: Path, is_named: bool) -> File:
        if path.suffix.lower() not in YAML_SUFFIXES:
            try:
                return File(path, is_named, distinct_tables(path, self._seen, self._report))
            except InputError as error:
                # JSON with players under their teams, or after their names, is read as YAML is.
                if error.problems[0].code != "no-records":
                    raise
        return File(path, is_named, [], read_yaml(path, report=self._report))

    def parts(self, headings: Headings) -> Iterator[Part]:
        for path, is_named, tables, document in self.files:
            with going_on_without(path, is_named, self._report):
                yield from self._in_tables(tables, headings)
                yield from self._in_yaml(document, headings, is_named) if document else ()

    def _in_tables(self, tables: Sequence[Table], headings: Headings) -> Iterator[Part]:
        found = {
            table: parts_of(table, headings, headings.enough, self._report) for table in tables
        }
        # A table to be joined may have few of the columns. Failing all, one known heading is
        # enough to say which others are missing.
        least = 2 if any(found.values()) else 1
        for table in tables:
            found[table] = found[table] or parts_of(table, headings, least, self._report)
        self._used.update(table for table in tables if found[table])
        parts = [part for each in found.values() for part in each]
        if parts and not any(part.records for part in parts):
            message, remedy = f"The file lists no {self._noun}s.", "Type some in, and save."
            raise InputError(Problem(f"no-{self._noun}s", message, remedy, tables[0].file))
        for part in (part for part in parts if part.records):
            refuse_uncalculated(part.records, spare=CLUES)
            yield part

    def _in_yaml(self, document: Document, headings: Headings, is_named: bool) -> list[Part]:
        keys = set(document.data) if isinstance(document.data, dict) else set()
        table = Table(document.file, None, document.sha256, is_yaml=True)
        is_other = {"game", "cards"} <= keys or keys & {
            "overrides",
            "columns",
            "extends",
            "reads",
            "kinds",
        }
        parts = (
            []
            if is_other
            else YamlRows(headings, self._noun).parts(table, document.data, document.line)
        )
        if parts:
            self._report.errors += document.faults
        elif not is_named:
            self._report.remark(f"Passed over {table.file}: it lists no {self._noun}s.")
        elif is_other:
            message = f"This is a card set, a recipe or house ratings, not a list of {self._noun}s."
            raise InputError(
                table.problem("not-ratings", message, "Name the file of statistics instead.")
            )
        else:
            message = f"The file lists no {self._noun}s."
            raise InputError(table.problem(f"no-{self._noun}s", message, "Type some in, and save."))
        return parts

    def account_for_unused(self, headings: Headings) -> None:
        """Only a spare sheet or a folder's notes may lack a row of headings."""
        labels = ", ".join(column.label for column in headings.columns if column.is_needed)
        remedy = f"Put these headings above the {self._noun}s: {labels}."
        for path, is_named, tables, _ in self.files:
            is_spare = is_a_note(path, is_named) or self._used.intersection(tables)
            for table in (table for table in tables if table not in self._used):
                is_a_group = headings.group and headings.group.known_within(table.sheet or "")
                if tables[1:] and not any(table.rows()):
                    continue
                if is_spare and not is_a_group:
                    self._report.remark(f"Passed over {table.label}: it lists no {self._noun}s.")
                else:
                    message = "No row of headings was found."
                    self._report.error(table.problem("no-header", message, remedy))
