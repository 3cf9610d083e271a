"""A table about players or teams who are known already, such as a draft list."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from statcards.problems import InputError, Problem, Report
from statcards.read.columns import Column
from statcards.read.headings import Headings
from statcards.read.numbers import is_blank, number
from statcards.read.parts import Part, find_parts
from statcards.read.people import name_cell, read_name
from statcards.read.tables import Header, Record, Row, Table, read_tables, refuse_uncalculated


def read_list(
    path: Path,
    columns: Sequence[Column],
    is_usable: Callable[[Header], bool],
    needs: str,
    report: Report,
) -> list[Part]:
    """The rows under each usable header. `needs` names the headings, should there be none."""
    headings, tables = Headings(columns), read_tables(path, report)
    parts = [part for table in tables for part in listed_in(table, headings, is_usable, report)]
    if not parts:
        message = f"This file needs a row of headings with {needs}."
        raise InputError(Problem("missing-column", message, "Add it at the top.", path.name))
    for part in parts:
        refuse_uncalculated(part.records)
    return parts


def records_of(parts: Sequence[Part]) -> list[Record]:
    return [record for part in parts for record in part.records]


def listed_in(
    table: Table, headings: Headings, is_usable: Callable[[Header], bool], report: Report
) -> list[Part]:
    def as_header(row: Row, above: Sequence[str]) -> Header | None:
        return header if is_usable(header := headings.header(table, row)) else None

    return find_parts(table, as_header, report, is_list=True)


class Who(NamedTuple):
    """Either may be "". An id says who he is, so a namesake must not be taken in his place."""

    id: str
    name: str


def people_in(records: Sequence[Record], is_known: Callable[[str], object]) -> list[Who]:
    """Ids of which none `is_known` are another site's, and bare numbers may be only the rows'."""
    people = []
    for record in records:
        name = read_name(name_cell(record))
        typed = (*map(record.text, record.header.id_keys), name.site_id or "")
        ids = (each for each in typed if not is_blank(each) and not (name.text and number(each)))
        people.append(Who(next(ids, ""), name.text))
    if any(is_known(who.id) for who in people if who.id):
        return people
    return [Who("" if who.name else who.id, who.name) for who in people]


def who_column(record: Record) -> str:
    """The key of the cell to point at, in a problem with who he is."""
    keys = ("name", "last name", "first name", *record.header.id_keys)
    return next((key for key in keys if record.text(key)), "name")
