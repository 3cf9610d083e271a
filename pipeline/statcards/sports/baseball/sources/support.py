"""The tables that go with Lahman-style statistics: people, teams, fielding and appearances."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

import polars as pl

from statcards.names import counted, fold, grouped
from statcards.problems import Report
from statcards.read.numbers import number
from statcards.read.parts import Part
from statcards.read.summaries import is_summary_label
from statcards.read.tables import (
    Header,
    Record,
    Table,
    Vocabulary,
    find_header,
    refuse_uncalculated,
)
from statcards.sports.baseball import builtin, lahman
from statcards.sports.baseball.sources import vocabulary
from statcards.sports.baseball.sources.counts import read_column
from statcards.sports.baseball.sources.register import Register
from statcards.sports.baseball.sources.statline import StatLine

# What marks each table out, and what it cannot have.
_SHAPES = {
    "Fielding": ({"player", "team", "position", "po"}, {"hits"}),
    "Appearances": ({"player", "team", "P", "C"}, {"hits"}),
    "People": ({"player", "last_name"}, {"hits"}),
    "Teams": ({"team", "name"}, {"player"}),
}
# Retrosheet's and Out of the Park's lists of players.
_OTHER_PEOPLE = {"id": "player", "bat": "bats", "throw": "throws"}
_OTHER_PEOPLE |= {"first": "first_name", "first_name": "first_name"}
_OTHER_PEOPLE |= {"last": "last_name", "last_name": "last_name"}
_KEYS = {**lahman.COLUMNS, "People": lahman.COLUMNS["People"] | _OTHER_PEOPLE}
_TELLTALES = {"player": ["playerID"], "hits": vocabulary.COLUMNS["h"]}
_ANY_OF_THEM = Vocabulary(_TELLTALES, {h: key for own in _KEYS.values() for h, key in own.items()})


class Support(NamedTuple):
    """`name` is one of `lahman.COLUMNS`."""

    name: str
    header: Header


def as_support(table: Table) -> Support | None:
    if not (found := find_header(table, _ANY_OF_THEM)):
        return None
    for name, (needed, barred) in _SHAPES.items():
        header = found.with_keys(map(Vocabulary(_TELLTALES, _KEYS[name]).key, found.headings))
        if not needed <= header.columns.keys() or barred & header.columns.keys():
            continue
        # A player's line may be headed Name and teamID too.
        if name != "Teams" or "franchise" in header or "hits" not in header:
            return Support(name, header)
    return None


def read_support(
    supports: Sequence[Support], year: int | None, players: Collection[str], report: Report
) -> dict[str, pl.DataFrame]:
    """The rows of the year, and of the people wanted, as `lahman.assemble` takes them."""
    frames: dict[str, pl.DataFrame] = {}
    for name, header in supports:
        records = [each for each in header.records() if _is_wanted(each, name, year, players)]
        refuse_uncalculated(records)
        part, columns = Part(header, records=records), dict(lahman.columns_of(name))
        if records:
            frame = pl.DataFrame({key: _column(part, key, report) for key in columns}, columns)
            frames[name] = pl.concat([frames.get(name, frame), frame]).unique(maintain_order=True)
        report.remark(f"{header.table.label}: {name.lower()}.")
    return frames


def _is_wanted(record: Record, name: str, year: int | None, players: Collection[str]) -> bool:
    if name == "People":
        return record.text("player") in players
    if year and "year" in record.header and number(record.text("year")) != year:
        return False
    who = record.text("team" if name == "Teams" else "player")
    return bool(who and record.text("team")) and not is_summary_label(who)


def _column(part: Part, key: str, report: Report) -> Sequence[str | int | None]:
    if key not in lahman.TEXT_COLUMNS:
        return read_column(part, key, report)
    if key in ("bats", "throws"):
        return [vocabulary.SIDES.get(fold(text)) for text in part.texts(key)]
    if key == "position":
        return [vocabulary.POSITIONS.get(fold(text), text) or None for text in part.texts(key)]
    # R writes a missing value as NA, which is also a league.
    blanks = ("",) if key == "league" else ("", "NA")
    return [None if text in blanks else text for text in part.texts(key)]


def id_cell(line: StatLine) -> str:
    return next(filter(None, map(line.record.text, vocabulary.ID_KEYS)), "")


def name_lines(
    lines: Sequence[StatLine], people: pl.DataFrame | None, register: Register, report: Report
) -> None:
    """Name the lines that have only an id, from the files' table of people or the built-in one."""
    if people is not None:
        people = builtin.with_hands_of(people, [register.year])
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
    register.look_up(lines)
    for own in grouped((line for line in lines if not line.name), lambda line: line.block).values():
        for line in own:
            line.name = id_cell(line)
        key = next(key for key in vocabulary.ID_KEYS if own[0].record.text(key))
        message = f"No name is known for the id in {counted(len(own), 'row')}, starting here."
        remedy = (
            "The cards show the id. Add a Name column, or also give the table that has the "
            "players' names."
        )
        report.warn(own[0].record.problem(key, "unknown-id", message, remedy))
