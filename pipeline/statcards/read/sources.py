"""The files that a recipe is given, and the parts of them that hold its columns."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from statcards.problems import InputError, Problem, Report
from statcards.read import groups
from statcards.read.files import YAML_SUFFIXES, find_files, open_files
from statcards.read.headings import CLUES, Headings
from statcards.read.parts import Part, find_parts
from statcards.read.summaries import drop_summaries
from statcards.read.tables import SUFFIXES, Table, refuse_uncalculated
from statcards.read.yamlfile import Document
from statcards.read.yamlrows import YamlRows

_KEYS_OF_OTHER_FILES = frozenset({"overrides", "columns", "extends", "reads", "kinds"})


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


class Sources:
    """The files are opened once, and then searched for each kind's columns."""

    def __init__(self, paths: Sequence[Path], noun: str, report: Report) -> None:
        self._noun, self._report = noun, report
        self.files = open_files(find_files(paths, report, None, SUFFIXES | YAML_SUFFIXES), report)
        self._used: set[Table] = set()

    def parts(self, headings: Headings) -> Iterator[Part]:
        for file in self.files:
            with file.or_else_an_error(self._report):
                yield from self._in_tables(file.tables, headings)
                if file.document:
                    yield from self._in_yaml(file.document, headings, file.is_named)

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
            raise self._lists_nobody(tables[0].file)
        for part in (part for part in parts if part.records):
            refuse_uncalculated(part.records, spare=CLUES)
            yield part

    def _in_yaml(self, document: Document, headings: Headings, is_named: bool) -> list[Part]:
        keys = set(document.data) if isinstance(document.data, dict) else set()
        is_other = {"game", "cards"} <= keys or keys & _KEYS_OF_OTHER_FILES
        rows = YamlRows(headings, self._noun)
        if not is_other and (parts := rows.parts(document)):
            self._report.errors += document.faults
            return parts
        if not is_named:
            self._report.remark(f"Passed over {document.file}: it lists no {self._noun}s.")
            return []
        if not is_other:
            raise self._lists_nobody(document.file)
        message = f"This is a card set, a recipe or house ratings, not a list of {self._noun}s."
        remedy = "Name the file of statistics instead."
        raise InputError(Problem("not-ratings", message, remedy, document.file))

    def _lists_nobody(self, file: str) -> InputError:
        message, remedy = f"The file lists no {self._noun}s.", "Type some in, and save."
        return InputError(Problem(f"no-{self._noun}s", message, remedy, file))

    def account_for_unused(self, headings: Headings) -> None:
        """Only a spare sheet or a folder's notes may lack a row of headings."""
        labels = ", ".join(column.label for column in headings.columns if column.is_needed)
        remedy = f"Put these headings above the {self._noun}s: {labels}."
        for file in self.files:
            is_spare = file.is_a_note or self._used.intersection(file.tables)
            for table in (table for table in file.tables if table not in self._used):
                is_a_group = headings.group and headings.group.known_within(table.sheet or "")
                if file.tables[1:] and not any(table.rows()):
                    continue
                if is_spare and not is_a_group:
                    self._report.remark(f"Passed over {table.label}: it lists no {self._noun}s.")
                else:
                    message = "No row of headings was found."
                    self._report.error(table.problem("no-header", message, remedy))
