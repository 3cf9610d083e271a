"""The tables that go with Lahman-style statistics: people, teams, fielding and appearances."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import partial
from typing import NamedTuple

import polars as pl

from statcards.names import counted, fold, grouped
from statcards.problems import Report
from statcards.read.columns import Column
from statcards.read.figures import read_figures
from statcards.read.headings import Headings
from statcards.read.lists import listed_in
from statcards.read.numbers import number
from statcards.read.parts import Part, likely_header
from statcards.read.summaries import is_summary_label
from statcards.read.tables import Header, Record, Table, refuse_uncalculated
from statcards.sports.baseball import builtin, lahman
from statcards.sports.baseball.sources import vocabulary
from statcards.sports.baseball.sources.register import Register
from statcards.sports.baseball.sources.statline import StatLine
from statcards.sports.baseball.sources.years import only_the_year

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


def _headings(name: str) -> Headings:
    by_key = grouped({"playerID": "player", **_KEYS[name]}.items(), lambda pair: pair[1])
    columns = [Column(key, [heading for heading, _ in pairs]) for key, pairs in by_key.items()]
    return Headings([*columns, Column("hits", vocabulary.COLUMNS["h"])], listed_only=True)


_HEADINGS = {name: _headings(name) for name in _SHAPES}


class Support(NamedTuple):
    """`name` is one of `lahman.COLUMNS`."""

    name: str
    table: Table


def as_support(table: Table) -> Support | None:
    row = likely_header(table)
    fitting = (name for name in _SHAPES if _has_shape(name, _HEADINGS[name].header(table, row)))
    return next((Support(name, table) for name in fitting), None)


def _has_shape(name: str, header: Header) -> bool:
    needed, barred = _SHAPES[name]
    # A player's line may be headed Name and teamID too.
    is_a_players = name == "Teams" and "hits" in header and "franchise" not in header
    return needed <= header.columns.keys() and not (barred & header.columns.keys() or is_a_players)


def read_support(
    supports: Sequence[Support], year: int | None, lines: Sequence[StatLine], report: Report
) -> dict[str, pl.DataFrame]:
    """The rows of the year, and of these lines' people, as `lahman.assemble` takes them."""
    players = set(map(_id_cell, lines)) if supports else set()
    frames: dict[str, pl.DataFrame] = {}
    for name, table in supports:
        columns = dict(lahman.columns_of(name))
        is_usable = partial(_has_shape, name)
        for part in listed_in(only_the_year(table, year), _HEADINGS[name], is_usable, report):
            part.keep([each for each in part.records if _is_wanted(each, name, year, players)])
            refuse_uncalculated(part.records)
            frame = pl.DataFrame({key: _column(part, key, report) for key in columns}, columns)
            frames[name] = pl.concat([frames.get(name, frame), frame]).unique(maintain_order=True)
        report.remark(f"{table.label}: {name.lower()}.")
    return {name: frame for name, frame in frames.items() if frame.height}


def _is_wanted(record: Record, name: str, year: int | None, players: Collection[str]) -> bool:
    if name == "People":
        return record.text("player") in players
    if year and "year" in record.header and number(record.text("year")) != year:
        return False
    who = record.text("team" if name == "Teams" else "player")
    return bool(who and record.text("team")) and not is_summary_label(who)


def _column(part: Part, key: str, report: Report) -> Sequence[str | float | None]:
    if key not in lahman.TEXT_COLUMNS:
        label = part.header.heading(key) or key
        column = Column(key, type="whole", label=label, least=0, help="Correct it.")
        counts, faults = read_figures(part, column, report)
        report.errors += [problem for _, problem in faults]
        return counts
    if key in ("bats", "throws"):
        return [vocabulary.SIDES.get(fold(text)) for text in part.texts(key)]
    if key == "position":
        return [vocabulary.POSITIONS.get(fold(text), text) or None for text in part.texts(key)]
    # R writes a missing value as NA, which is also a league.
    blanks = ("",) if key == "league" else ("", "NA")
    return [None if text in blanks else text for text in part.texts(key)]


def _id_cell(line: StatLine) -> str:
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
            if person := by_id.get(_id_cell(line)):
                line.name = line.name or (
                    person["name"] if person["name"] != _id_cell(line) else ""
                )
                line.age = line.age or person["age"]
                line.bats = line.bats or person["bats"]
                line.throws = line.throws or person["throws"]
                if person["bbref_id"]:
                    line.ids.setdefault("_id site", person["bbref_id"])
    register.look_up(lines)
    for own in grouped((line for line in lines if not line.name), lambda line: line.part).values():
        for line in own:
            line.name = _id_cell(line)
        key = next(key for key in vocabulary.ID_KEYS if own[0].record.text(key))
        message = f"No name is known for the id in {counted(len(own), 'row')}, starting here."
        remedy = (
            "The cards show the id. Add a Name column, or also give the table that has the "
            "players' names."
        )
        report.warn(own[0].record.problem(key, "unknown-id", message, remedy))
