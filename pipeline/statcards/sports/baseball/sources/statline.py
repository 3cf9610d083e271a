"""A line of batting or pitching, with what only baseball says about a player."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from statcards.names import fold
from statcards.read.lines import Line
from statcards.read.numbers import is_blank
from statcards.sports.baseball.model import Role
from statcards.sports.baseball.sources.blocks import Block, Kind
from statcards.sports.baseball.sources.vocabulary import POSITIONS, SIDES

Counts = dict[str, int | None]
_NO_LEAGUE = re.compile(r"MLB|MAJ|TOT|totals?|\d+ ?(LGS?|leagues)|AL\W*NL|NL\W*AL", re.IGNORECASE)
# Baseball-Reference lists positions by their scorers' numbers, most played first: "*87/DH".
_PLACES = ("P", "C", "1B", "2B", "3B", "SS", "LF", "CF", "RF", "DH", "OF")
_SCORERS = dict(zip("123456789DO", _PLACES, strict=True))
_SCORERS_LIST = re.compile(r"[*1-9DOH]*/?[*1-9DOH]*")


@dataclass(eq=False, slots=True)
class StatLine(Line):
    part: Block
    league: str | None = None
    bats: str | None = None
    throws: str | None = None

    @property
    def kind(self) -> Kind:
        return self.part.kind

    @property
    def role(self) -> Role:
        return self.part.role

    @property
    def workload(self) -> int:
        """About how many plate appearances."""
        at_bats, outs, hits, _, walks, _ = self.figures
        return (at_bats or self.counts.get("bfp") or outs + hits) + walks

    @property
    def traits(self) -> tuple[str | None, ...]:
        return self.bats, self.throws

    @property
    def marked_side(self) -> str | None:
        """A * beside his name marks a left-hander, and a # a switch hitter."""
        return "L" if "*" in self.marks else "B" if "#" in self.marks else None


def describe(line: StatLine) -> None:
    """Read his league, sides and positions."""
    record = line.record
    line.games = line.counts.get("g")
    league = record.text("league").replace("Maj-", "")
    if league == "NA" or not (is_blank(league) or _NO_LEAGUE.fullmatch(league)):
        line.league = league
    bats, _, throws = record.text("bats_throws").replace("-", "/").partition("/")
    marked = (line.marked_side, None) if line.role == "batter" else (None, line.marked_side)
    line.bats = SIDES.get(fold(record.text("bats") or bats)) or marked[0]
    line.throws = SIDES.get(fold(record.text("throws") or throws)) or marked[1]
    positions = map(record.cell, record.header.columns.get("_position", ()))
    line.positions = max(map(read_positions, positions), key=len, default=())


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


def sum_of(counts: Counts, keys: Iterable[str]) -> int:
    """A count that is not known adds nothing."""
    return sum(filter(None, map(counts.get, keys)))


def summed_counts(lines: Sequence[StatLine]) -> Counts:
    """A count that any of the lines lacks is not known for their sum."""
    counts: Counts = {}
    for key in lines[0].counts:
        values = [value for line in lines if (value := line.counts.get(key)) is not None]
        counts[key] = sum(values) if len(values) == len(lines) else None
    return counts
