"""A table of what pitchers allowed can have exactly the columns of a batting table."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from statcards.problems import Report
from statcards.sports.baseball.sources.blocks import Block
from statcards.sports.baseball.sources.lines import Line
from statcards.sports.baseball.sources.register import Known, Register

_FEWEST_LINES = 5
_TELLING_WORKLOAD = 50
_MOST = 0.8


def check_batters_are_batters(
    tables: Mapping[Block, Sequence[Line]], register: Register, report: Report
) -> None:
    for block, lines in tables.items():
        long = [line for line in lines if line.workload >= _TELLING_WORKLOAD]
        if block.kind != "batting" or len(long) < _FEWEST_LINES:
            continue
        pitchers = sum(
            any(_only_pitched(k, line) for k in register.candidates(line)) for line in long
        )
        if pitchers >= _MOST * len(long):
            message = "The columns are those of batting, but these players are pitchers."
            remedy = 'Add an IP or BF column, or put "batting against" in the name of the file.'
            report.error(block.table.problem("batting-or-pitching", message, remedy))


def _only_pitched(known: Known, line: Line) -> bool:
    at_bats = sum(stint["ab"] or 0 for stint in known.stints["batter"])
    return bool(known.stints["pitcher"]) and at_bats * 3 < line.workload
