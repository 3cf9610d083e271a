"""Figures that are possible one by one, but most unlikely together."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from statcards.problems import Problem, Report
from statcards.sports.baseball.sources import numbers
from statcards.sports.baseball.sources.blocks import Block
from statcards.sports.baseball.sources.lines import Line, sum_of

# Errors, and columns that a file lacks, add to a man's trips; but not half as many again.
_MOST_UNEXPLAINED = 1.5
_SLACK = 10


def doubts(line: Line) -> Iterator[Problem]:
    if line.block.is_lahman:
        return
    for key, message in _batting(line) if line.block.role == "batter" else _pitching(line):
        yield line.record.problem(key, "unlikely-count", message, "Check the row.")


def _batting(line: Line) -> Iterator[tuple[str, str]]:
    stated, parts = line.counts.get("pa"), sum_of(line.counts, ["ab", "bb", "hbp", "sh", "sf"])
    # Published tables are now and then one short.
    if stated is not None and stated < parts - 1:
        yield "pa", f"PA is below AB + BB + HBP + SH + SF, which is {parts} and is used instead."
    elif stated is not None and stated > parts * _MOST_UNEXPLAINED + _SLACK:
        yield "pa", f"PA is far above AB + BB + HBP + SH + SF, which is {parts}."


def _pitching(line: Line) -> Iterator[tuple[str, str]]:
    outs, runs = line.counts.get("outs"), line.counts.get("r")
    if runs is not None and sum_of(line.counts, ["er"]) > runs:
        yield "er", f"ER is above R, which is {runs}."
    if outs is None:
        return
    if sum_of(line.counts, ["so"]) > outs * _MOST_UNEXPLAINED + 1:
        yield "so", f"SO is far above the {outs} outs that his innings hold."
    parts = sum_of(line.counts, ["outs", "h", "bb", "hbp"])
    if sum_of(line.counts, ["bfp"]) > parts * _MOST_UNEXPLAINED + _SLACK:
        yield "bfp", f"Batters faced is far above outs + H + BB + HBP, which is {parts}."


def check_pitching_is_pitching(block: Block, lines: Sequence[Line], report: Report) -> None:
    """A sheet of players' own batting may have their innings pitched beside it."""
    if block.role != "pitcher" or "ab" not in block.header:
        return
    at_bats = sum(numbers.decimal(line.record.text("ab")) or 0 for line in lines)
    timed = all(line.counts.get("outs") is not None for line in lines)
    explained = sum(sum_of(line.counts, ["outs", "h"]) for line in lines)
    if timed and at_bats > explained * _MOST_UNEXPLAINED + _SLACK:
        message = (
            "The table has pitching columns, but its at-bats are too many for its innings, so "
            "H, BB and SO may be the players' own batting."
        )
        remedy = "Put batting and pitching in tables of their own, each with its H, BB and SO."
        report.error(block.table.problem("ambiguous-table", message, remedy, row=block.header.row))
