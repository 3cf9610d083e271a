"""A line of batting or pitching, with what only baseball says about a player."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from statcards.names import fold
from statcards.read.lines import Line
from statcards.read.numbers import is_blank
from statcards.sports.baseball.model import HAND, Role
from statcards.sports.baseball.sources.blocks import Block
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
    def role(self) -> Role:
        return self.part.role

    @property
    def workload(self) -> int:
        """About how many plate appearances."""
        count = self.counts.get
        trips: int = count("ab") or count("bfp") or (count("outs") or 0) + (count("h") or 0)
        return trips + (count("bb") or 0)

    @property
    def traits(self) -> tuple[str | None, ...]:
        return self.bats, self.throws

    @property
    def marked_side(self) -> str | None:
        """A * beside his name marks a left-hander, and a # a switch hitter."""
        return "L" if "*" in self.marks else "B" if "#" in self.marks else None


def describe(block: Block, lines: Sequence[StatLine]) -> None:
    """Read their leagues, sides and positions. There is a line for each of the block's rows."""
    for line, league in zip(lines, block.texts("league", _league), strict=True):
        line.games, line.league = line.counts.get("g"), league or None
        if line.marks:
            setattr(line, HAND[block.role], line.marked_side)
    for half, hand in enumerate(HAND.values()):
        if hand in block.header or "bats_throws" in block.header:
            for line, own, both in zip(
                lines, block.texts(hand), block.texts("bats_throws"), strict=True
            ):
                typed = own or both.replace("-", "/").partition("/")[2 * half]
                setattr(line, hand, SIDES.get(fold(typed)) or getattr(line, hand))
    places = block.header.columns.get("_position", ())
    for line in lines if places else ():
        line.positions = max(map(read_positions, map(line.record.cell, places)), key=len)


def _league(cell: str) -> str:
    league = cell.replace("Maj-", "")
    return (
        league if league == "NA" or not (is_blank(league) or _NO_LEAGUE.fullmatch(league)) else ""
    )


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
