"""The tables that go with Lahman-style statistics: people, teams, fielding and appearances."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import polars as pl

from statcards.names import fold
from statcards.problems import Report
from statcards.read.tables import Header, Record, Table, Vocabulary, find_header
from statcards.sports.baseball import lahman
from statcards.sports.baseball.sources import labels, numbers, rules
from statcards.sports.baseball.sources.blocks import LONG_TABLE

# What marks each table out, and what it cannot have.
_SHAPES = {
    "Fielding": ({"player", "team", "position", "po"}, {"hits"}),
    "Appearances": ({"player", "team", "P", "C"}, {"hits"}),
    "People": ({"player", "last_name"}, {"hits"}),
    "Teams": ({"team", "name"}, {"player"}),
}
# Retrosheet's and Out of the Park's lists of players.
_OTHER_HEADINGS = {
    "People": {
        "player": ["id"],
        "first_name": ["first", "first_name"],
        "last_name": ["last", "last_name"],
        "bats": ["bat"],
        "throws": ["throw"],
    }
}


@dataclass(frozen=True, eq=False)
class Support:
    """`name` is one of `lahman.COLUMNS`."""

    name: str
    header: Header


def as_support(table: Table) -> Support | None:
    for name, (needed, barred) in _SHAPES.items():
        headings = {ours: [theirs] for theirs, ours in lahman.COLUMNS[name].items()}
        for key, others in _OTHER_HEADINGS.get(name, {}).items():
            headings[key] += others
        known = Vocabulary({"player": ["playerID"], "hits": rules.COLUMNS["h"], **headings})
        header = find_header(table, known)
        if header is None or not needed <= header.columns.keys() or barred & header.columns.keys():
            continue
        # A player's line may be headed Name and teamID too.
        if name != "Teams" or "franchise" in header or "hits" not in header:
            return Support(name, header)
    return None


def read_support(
    supports: Sequence[Support], year: int | None, players: Collection[str], report: Report
) -> dict[str, pl.DataFrame]:
    """The rows of the year, and of the people wanted, as `lahman.assemble` takes them."""
    rows: dict[str, dict[tuple[str | int | None, ...], None]] = {}
    for support in supports:
        header, columns = support.header, lahman.columns_of(support.name)
        long = year and "year" in header and header.table.height > LONG_TABLE
        found = rows.setdefault(support.name, {})
        for record in header.records(str(year) if long else ""):
            if _is_wanted(record, support.name, year, players):
                found[tuple(_value(record, key, report) for key in columns)] = None
        report.remark(f"{header.table.label}: {support.name.lower()}.")
    return {
        name: pl.DataFrame(list(found), schema=dict(lahman.columns_of(name)), orient="row")
        for name, found in rows.items()
        if found
    }


def _is_wanted(record: Record, name: str, year: int | None, players: Collection[str]) -> bool:
    if name == "People":
        return record.text("player") in players
    if year and "year" in record.header and numbers.decimal(record.text("year")) != year:
        return False
    who = record.text("team" if name == "Teams" else "player")
    return bool(who and record.text("team")) and not rules.FOOTER.fullmatch(who)


def _value(record: Record, key: str, report: Report) -> str | int | None:
    text = record.text(key)
    if key in ("bats", "throws"):
        return labels.read_side(text)
    if key == "position":
        return rules.POSITIONS.get(fold(text), text) or None
    if key in lahman.TEXT_COLUMNS:
        # R writes a missing value as NA, which is also a league.
        return text if text and (text != "NA" or key == "league") else None
    try:
        return numbers.count(text)
    except numbers.Unreadable as fault:
        report.error(record.problem(key, *fault.args))
        return None
