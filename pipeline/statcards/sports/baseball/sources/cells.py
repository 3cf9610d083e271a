"""What the cells of a player's row say about him: name, ids, team, age, sides and positions."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache

from statcards.names import fold
from statcards.read.numbers import is_blank, number
from statcards.read.people import NAME_KEYS, SEVERAL_TEAMS, Name
from statcards.read.tables import Record
from statcards.sports.baseball.sources import vocabulary
from statcards.sports.baseball.sources.blocks import Block
from statcards.sports.baseball.sources.statline import Counts, StatLine
from statcards.sports.baseball.sources.vocabulary import POSITIONS, SIDES

_NO_LEAGUE = re.compile(r"MLB|MAJ|TOT|totals?|\d+ ?(LGS?|leagues)|AL\W*NL|NL\W*AL", re.IGNORECASE)
_TEAM_AFTER_NAME = re.compile(r"(.*[^\W\dA-Z_]\.?(?: I[IV]I?)?)([A-Z]{2,3}(?:/[A-Z]{2,3})*)")
# Baseball-Reference lists positions by their scorers' numbers, most played first: "*87/DH".
_PLACES = ("P", "C", "1B", "2B", "3B", "SS", "LF", "CF", "RF", "DH", "OF")
_SCORERS = dict(zip("123456789DO", _PLACES, strict=True))
_SCORERS_LIST = re.compile(r"[*1-9DOH]*/?[*1-9DOH]*")


def stat_line(block: Block, record: Record, name: Name, counts: Counts) -> StatLine:
    line = StatLine(block, record, counts, name.text, _ids(record, name.site_id))
    line.stint = counts.pop("stint", None)
    _read_team(line, record.text("team"))
    league = record.text("league").replace("Maj-", "")
    if league == "NA" or not (is_blank(league) or _NO_LEAGUE.fullmatch(league)):
        line.league = league
    age = number(record.text("age"))
    line.age = int(age) if age and 0 < age < 120 else None
    bats, _, throws = record.text("bats_throws").replace("-", "/").partition("/")
    side = "L" if "*" in name.marks else "B" if "#" in name.marks else None
    marked = (side, None) if line.role == "batter" else (None, side)
    line.is_marked = side is not None
    line.bats = SIDES.get(fold(record.text("bats") or bats)) or marked[0]
    line.throws = SIDES.get(fold(record.text("throws") or throws)) or marked[1]
    positions = map(record.cell, record.header.columns.get("position", ()))
    line.positions = max(map(read_positions, positions), key=len, default=())
    return line


def _ids(record: Record, bbref_id: str | None) -> dict[str, str]:
    ids = {"bbref_id": bbref_id} if bbref_id else {}
    for key in vocabulary.ID_KEYS:
        if key not in record.header or is_blank(text := record.text(key)):
            continue
        if (serial := number(text, ",.")) is None:
            ids[key] = text
        elif key == "other_id" and any(each in record.header for each in NAME_KEYS):
            # A plain number may be no more than the row's, so it holds in its own table only.
            ids[f"row {record.header.table.label} {record.header.row}"] = f"{serial:.0f}"
        else:
            # Sites number players differently, under headings that differ only in spelling.
            ids[f"number {record.header.heading(key)}"] = f"{serial:.0f}"
    return ids


def _read_team(line: StatLine, cell: str) -> None:
    if SEVERAL_TEAMS.fullmatch(cell) and not (line.block.is_lahman and cell != "TOT"):
        line.is_total = True
    elif not is_blank(cell):
        line.team = cell


def part_teams_from_names(block: Block, lines: Sequence[StatLine]) -> None:
    """A table copied from ESPN runs them together: "Aaron JudgeNYY"."""
    if "team" in block.header or len(lines) < 2:
        return
    found = {line: parts for line in lines if (parts := _TEAM_AFTER_NAME.fullmatch(line.name))}
    if len(found) >= 0.9 * len(lines):
        for line, parts in found.items():
            line.name = parts[1]
            _read_team(line, parts[2])


@lru_cache(maxsize=4096)
def read_positions(cell: str) -> tuple[str, ...]:
    """The positions in a cell, in its order. What is not one, such as "UT", is left out."""
    parts = [part.strip(" *") for part in re.split("[/,;-]", cell)]
    if fold(cell) in POSITIONS and len(parts) == 1 and "." not in cell:
        return (POSITIONS[fold(cell)],)
    if _SCORERS_LIST.fullmatch(cell):
        found = [_SCORERS.get(mark) for mark in cell]
    else:
        found = [POSITIONS.get(fold(part)) for part in parts if not part[-1:].isdigit()]
    return tuple(dict.fromkeys(filter(None, found)))
