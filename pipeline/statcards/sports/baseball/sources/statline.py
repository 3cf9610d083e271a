"""A stat line is one row, read: a stint with a team, or a traded player's total.

It holds who he is, for whom he played, and his counts.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from statcards.read.tables import Record
from statcards.sports.baseball.model import Role
from statcards.sports.baseball.sources.blocks import Block, Kind

Counts = dict[str, int | None]
# The counts by which two lines are told to be the same, or one the sum of others.
TELLING = ("ab", "outs", "h", "hr", "bb", "so")


@dataclass(eq=False, slots=True)
class StatLine:
    block: Block
    record: Record
    counts: Counts
    name: str = ""
    # By scheme: two ids of one scheme that differ are two people.
    ids: dict[str, str] = field(default_factory=dict)
    team: str | None = None
    league: str | None = None
    # The row covers several teams; `last_team` is known if the cell lists them.
    is_total: bool = False
    last_team: str | None = None
    stint: int | None = None
    age: int | None = None
    bats: str | None = None
    throws: str | None = None
    # The name carries a * or a # for his side.
    is_marked: bool = False
    positions: tuple[str, ...] = ()

    @property
    def kind(self) -> Kind:
        return self.block.kind

    @property
    def role(self) -> Role:
        return self.block.role

    @property
    def figures(self) -> tuple[int, ...]:
        return tuple([count or 0 for count in map(self.counts.get, TELLING)])

    @property
    def workload(self) -> int:
        """About how many plate appearances."""
        at_bats, outs, hits, _, walks, _ = self.figures
        return (at_bats or self.counts.get("bfp") or outs + hits) + walks

    @property
    def place(self) -> str:
        return f"{self.block.table.label}, row {self.record.row}"


def sum_of(counts: Counts, keys: Iterable[str]) -> int:
    """A count that is not known adds nothing."""
    return sum(filter(None, map(counts.get, keys)))


def summed_figures(lines: Iterable[StatLine]) -> tuple[int, ...]:
    return tuple(map(sum, zip(*(line.figures for line in lines), strict=True)))


def summed_counts(lines: Sequence[StatLine]) -> Counts:
    """A count that any of the lines lacks is not known for their sum."""
    counts: Counts = {}
    for key in lines[0].counts:
        values = [value for line in lines if (value := line.counts.get(key)) is not None]
        counts[key] = sum(values) if len(values) == len(lines) else None
    return counts
