"""Names for lines that have only an id, from the files' table of people or the built-in one."""

from __future__ import annotations

from collections.abc import Sequence

import polars as pl

from statcards.names import counted
from statcards.problems import Report
from statcards.sports.baseball import lahman
from statcards.sports.baseball.sources import rules
from statcards.sports.baseball.sources.lines import Line, grouped
from statcards.sports.baseball.sources.register import Register


def id_cell(line: Line) -> str:
    return next(filter(None, map(line.record.text, rules.ID_KEYS)), "")


def name_lines(
    lines: Sequence[Line], people: pl.DataFrame | None, register: Register, report: Report
) -> None:
    if people is not None:
        described = lahman.describe_people(people, register.year).to_dicts()
        by_id = {row["player"]: row for row in described}
        for line in lines:
            if person := by_id.get(id_cell(line)):
                line.name = line.name or (person["name"] if person["name"] != id_cell(line) else "")
                line.age = line.age or person["age"]
                line.bats = line.bats or person["bats"]
                line.throws = line.throws or person["throws"]
                if person["bbref_id"]:
                    line.ids.setdefault("bbref_id", person["bbref_id"])
    register.add_absentees(lines)
    nameless = []
    for line in lines:
        if not line.name:
            known = register.with_id(line)
            line.name = known.person["name"] if known else id_cell(line)
            nameless += [] if known else [line]
    for own in grouped(nameless, lambda line: line.block):
        key = next(key for key in rules.ID_KEYS if own[0].record.text(key))
        message = f"No name is known for the id in {counted(len(own), 'row')}, starting here."
        remedy = "The cards show the id. Add a Name column, or give the table of people too."
        report.warn(own[0].record.problem(key, "unknown-id", message, remedy))
