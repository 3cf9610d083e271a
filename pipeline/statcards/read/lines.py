"""A line is one row of a table, read: who he is, for whom he played, and his figures."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from statcards.problems import Problem
from statcards.read.parts import Part
from statcards.read.tables import Record

LONGEST_NAME = 120


@dataclass(eq=False, slots=True)
class Line:
    """It is a stint with one team, or a traded player's total."""

    part: Part
    record: Record
    # By the names of the columns that its table has. None is "not recorded".
    counts: dict[str, Any]
    name: str = ""
    marks: str = ""  # signs such as * beside the name
    texts: dict[str, str] = field(default_factory=dict)
    # By scheme: two ids of one scheme that differ are two people.
    ids: dict[str, str] = field(default_factory=dict)
    team: str | None = None
    # The row covers several teams; `last_team` is known if the cell lists them.
    is_total: bool = False
    last_team: str | None = None
    stint: int | None = None
    age: int | None = None
    games: int | None = None
    positions: tuple[str, ...] = ()
    faults: tuple[Problem, ...] = ()
    doubts: tuple[Problem, ...] = ()

    @property
    def figures(self) -> tuple[int, ...]:
        """The counts by which two lines are told to be the same, or one the sum of others."""
        return tuple([count or 0 for count in map(self.counts.get, self.part.telling)])

    @property
    def workload(self) -> int:
        """Roughly how much he did."""
        return sum(map(abs, self.figures))

    @property
    def traits(self) -> tuple[str | None, ...]:
        """What cannot differ between two lines of one man, where both give it."""
        return ()

    @property
    def place(self) -> str:
        table = self.part.table
        return f"{table.label}, {'line' if table.is_yaml else 'row'} {self.record.row}"

    def problem(
        self, key: str | None, code: str, message: str, remedy: str = "", label: str | None = None
    ) -> Problem:
        """At one of his cells. `label` names a column that the table lacks."""
        return self.named(self.record.problem(key, code, message, remedy, label))

    def named(self, problem: Problem) -> Problem:
        return replace(problem, card=self.name[:LONGEST_NAME] or None)

    def refuse(
        self, key: str | None, code: str, message: str, remedy: str = "", label: str | None = None
    ) -> None:
        self.faults += (self.problem(key, code, message, remedy, label),)


AnyLine = TypeVar("AnyLine", bound=Line)


def summed_figures(lines: Iterable[Line]) -> tuple[int, ...]:
    return tuple(map(sum, zip(*(line.figures for line in lines), strict=True)))


def agreeing(total: Line, lines: Sequence[Line]) -> list[int]:
    """Those of a line's figures, other than zeros, that are the sums of the others'."""
    pairs = zip(total.figures, summed_figures(lines), strict=False)
    return [own for own, summed in pairs if own and own == summed]
