"""What the cells of a player's row say about him."""

from __future__ import annotations

import re
from collections.abc import Sequence

from statcards.problems import Report
from statcards.read.tables import Record
from statcards.sports.baseball.sources import figures, labels, numbers, rules
from statcards.sports.baseball.sources.blocks import Block
from statcards.sports.baseball.sources.lines import Line

LONGEST_NAME = 200
_TEAM_LIST = re.compile(r"[A-Z]{2,3}( ?[/,] ?[A-Z]{2,3})+")
_TEAM_AFTER_NAME = re.compile(r"(.*[^\W\dA-Z_]\.?(?: I[IV]I?)?)([A-Z]{2,3}(?:/[A-Z]{2,3})*)")


def read_line(block: Block, record: Record, report: Report) -> Line:
    name = labels.read_name(labels.name_cell(record)[: LONGEST_NAME + 1])
    line = Line(block, record, figures.read_counts(record, block.role, report), name.text)
    line.ids = _ids(record, name.bbref_id)
    _read_team(line, record.text("team"))
    league = record.text("league")
    if league == "NA" or not (numbers.is_blank(league) or rules.NO_LEAGUE.fullmatch(league)):
        line.league = league
    line.stint = figures.read_count(record, "stint", report)
    age = numbers.decimal(record.text("age"))
    line.age = int(age) if age and age < 120 else None
    bats, _, throws = record.text("bats_throws").replace("-", "/").partition("/")
    marked = (name.side, None) if block.role == "batter" else (None, name.side)
    line.is_marked = name.side is not None
    line.bats = labels.read_side(record.text("bats") or bats) or marked[0]
    line.throws = labels.read_side(record.text("throws") or throws) or marked[1]
    line.positions = max(map(labels.read_positions, ["", *record.texts("position")]), key=len)
    return line


def _ids(record: Record, bbref_id: str | None) -> dict[str, str]:
    ids = {"bbref_id": bbref_id} if bbref_id else {}
    for key in rules.ID_KEYS:
        text = record.text(key)
        if key not in record.header or numbers.is_blank(text):
            continue
        number = numbers.decimal(text)
        if number is None:
            ids[key] = text
        elif key == "other_id" and any(each in record.header for each in rules.NAME_KEYS):
            # A plain number may be no more than the row's, so it holds in its own table only.
            ids[f"row {record.header.table.label} {record.header.row}"] = f"{number:.0f}"
        else:
            # Sites number players differently, under headings that differ only in spelling.
            ids[f"number {record.header.heading(key)}"] = f"{number:.0f}"
    return ids


def _read_team(line: Line, cell: str) -> None:
    if rules.SEVERAL_TEAMS.fullmatch(cell) and not (line.block.is_lahman and cell != "TOT"):
        line.is_total = True
    elif _TEAM_LIST.fullmatch(cell):
        line.is_total, line.last_team = True, re.split("[/,]", cell)[-1].strip()
    elif not numbers.is_blank(cell):
        line.team = cell


def part_teams_from_names(block: Block, lines: Sequence[Line]) -> None:
    """A table copied from ESPN runs them together: "Aaron JudgeNYY"."""
    if "team" in block.header or len(lines) < 2:
        return
    found = [_TEAM_AFTER_NAME.fullmatch(line.name) for line in lines]
    if sum(map(bool, found)) >= 0.9 * len(lines):
        for line, parts in zip(lines, found, strict=True):
            if parts:
                line.name = parts[1]
                _read_team(line, parts[2])
