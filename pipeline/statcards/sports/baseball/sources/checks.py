"""Counts that are missing, impossible or unlikely, and tables taken for the wrong side."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cache

import polars as pl

from statcards.problems import Problem, Report
from statcards.read.cells import impossible
from statcards.read.columns import parts_and_wholes
from statcards.read.numbers import number
from statcards.sports.baseball import builtin
from statcards.sports.baseball.sources.blocks import Block
from statcards.sports.baseball.sources.register import Known, Register
from statcards.sports.baseball.sources.statline import StatLine, sum_of
from statcards.sports.baseball.sources.vocabulary import (
    DECLARED,
    ESSENTIAL,
    HITS,
    NOT_AT_BATS,
    usual,
)

# A man scores, or drives in, at most four runs a trip; a pinch runner has a few more.
_MOST_A_TRIP, _MOST_WITHOUT_A_TRIP = 4, 200
_FEWEST_LINES, _TELLING_WORKLOAD = 5, 50
_PARTS_AND_WHOLES = parts_and_wholes([*DECLARED["batter"].values()])

Findings = Iterator[tuple[str, str]]


def is_usable(line: StatLine, is_rounded: bool, report: Report) -> bool:
    """Reports what is wrong with the line, and warns of what may be."""
    record = line.record
    problems = list(_blanks(line)) or [
        *impossible(line, _PARTS_AND_WHOLES),
        *(
            line.problem(key, "impossible-count", message, "Correct the wrong figure.")
            for key, message in _impossible(line)
        ),
    ]
    if problems and not _is_as_built_in(line):
        report.errors.extend(problems)
        return False
    if not is_rounded:
        _check_average(line, report)
        for key, message in () if line.part.is_lahman else _unlikely(line):
            report.warn(record.problem(key, "unlikely-count", message, "Check the row."))
    return True


def _blanks(line: StatLine) -> Iterator[Problem]:
    header = line.record.header
    keys = [key for key in ESSENTIAL[line.role] if line.counts.get(key) is None]
    if line.role == "pitcher" and line.counts.get("outs") is line.counts.get("bfp") is None:
        keys.append(next(key for key in ("innings", "outs", "bfp") if key in header))
    for key in keys:
        message = f"A card cannot be made without {header.heading(key) or usual(key)}."
        yield line.problem(key, "missing-value", message, "Type it in, or 0 for none.")


def _impossible(line: StatLine) -> Findings:
    counts = line.counts
    hits, kinds = counts.get("h") or 0, [key for key in HITS if counts.get(key) is not None]
    if (parts := sum_of(counts, HITS)) > hits or (len(kinds) == len(HITS) and parts != hits):
        named = " + ".join(map(usual, kinds))
        yield "h", f"H does not agree with {named}, which is {parts}."
    if "ab" in counts and 0 <= (outs := (counts["ab"] or 0) - hits) < (counts.get("so") or 0):
        yield "so", f"SO is above AB - H, which is {outs}."
    ceiling = _MOST_A_TRIP * line.workload + _MOST_WITHOUT_A_TRIP
    for key, value in counts.items():
        if value and value > ceiling and key not in ("pa", "bfp"):
            yield key, f"{value:,} is too many for about {line.workload:,} plate appearances."


def _unlikely(line: StatLine) -> Findings:
    counts = line.counts
    stated, parts = counts.get("pa"), sum_of(counts, ["ab", *NOT_AT_BATS])
    # Published tables are now and then one short.
    if stated is not None and stated < parts - 1:
        yield "pa", f"PA is below AB + BB + HBP + SH + SF, which is {parts} and is used instead."
    elif stated is not None and _is_far_above(stated, parts):
        yield "pa", f"PA is far above AB + BB + HBP + SH + SF, which is {parts}."
    for keys, whole in ((["er"], "r"), (["gs"], "g"), (["cg"], "g"), (["w", "l", "sv"], "g")):
        if (most := counts.get(whole)) is not None and sum_of(counts, keys) > most:
            named = " + ".join(map(usual, keys))
            yield keys[0], f"{named} is above {usual(whole)}, which is {most}."
    if (outs := counts.get("outs")) is not None:
        if _is_far_above(sum_of(counts, ["so"]), outs, slack=1):
            yield "so", f"SO is far above the {outs} outs that his innings hold."
        parts = sum_of(counts, ["outs", "h", "bb", "hbp"])
        if _is_far_above(sum_of(counts, ["bfp"]), parts):
            yield "bfp", f"Batters faced is far above outs + H + BB + HBP, which is {parts}."


def _is_far_above(count: float, explained: int, slack: int = 10) -> bool:
    """Errors, and columns that a file lacks, add to a man's trips; but not half as many again."""
    return count > explained * 1.5 + slack


def _is_as_built_in(line: StatLine) -> bool:
    """The record itself has a few impossible rows, which a later stage mends."""
    player = line.ids.get("_id player") or line.ids.get("_id site")
    counts = map(line.counts.get, (*ESSENTIAL["batter"], "so"))
    return player is not None and (player, *counts) in _impossible_built_in_rows()


@cache
def _impossible_built_in_rows() -> list[tuple[object, ...]]:
    hits = pl.col("h")
    return (
        builtin.table("Batting")
        .filter((pl.sum_horizontal(HITS[1:]) > hits) | (pl.col("so") > pl.col("ab") - hits))
        .select("player", *ESSENTIAL["batter"], "so")
        .rows()
    )


def _check_average(line: StatLine, report: Report) -> None:
    """The file's own average shows up a mistyped figure, or cells under the wrong headings."""
    at_bats, hits = line.counts.get("ab"), line.counts.get("h") or 0
    stated = number(line.record.text("average")) if at_bats else None
    if at_bats and stated is not None and stated <= 1 and abs(hits / at_bats - stated) > 0.0051:
        message = f"H / AB is {hits}/{at_bats}, or {hits / at_bats:.3f}. The card follows H and AB."
        report.warn(line.record.problem("average", "average-disagrees", message))


def check_sides(
    tables: Mapping[Block, Sequence[StatLine]], register: Register, report: Report
) -> None:
    """Batting may have innings pitched beside it, and what pitchers allowed looks like batting."""
    for block, lines in tables.items():
        if block.role == "pitcher" and "ab" in block.header and _has_too_many_at_bats(lines):
            message = (
                "The table has pitching columns, but its at-bats are too many for its innings, so "
                "H, BB and SO may be the players' own batting."
            )
            remedy = "Put batting and pitching in tables of their own, each with its H, BB and SO."
            report.error(block.header.problem("ambiguous-table", message, remedy))
        long = [line for line in lines if line.workload >= _TELLING_WORKLOAD]
        if block.kind == "batting" and len(long) >= _FEWEST_LINES:
            pitchers = [x for x in long if any(_only_pitched(k, x) for k in register.candidates(x))]
            if len(pitchers) >= 0.8 * len(long):
                message = "The columns are those of batting, but these players are pitchers."
                remedy = 'Add an IP or BF column, or put "batting against" in the name of the file.'
                report.error(block.table.problem("batting-or-pitching", message, remedy))


def _has_too_many_at_bats(lines: Sequence[StatLine]) -> bool:
    at_bats = [number(line.record.text("ab")) or 0 for line in lines]
    explained = [sum_of(line.counts, ["outs", "h"]) for line in lines]
    timed = all(line.counts.get("outs") is not None for line in lines)
    return timed and any(map(_is_far_above, (*at_bats, sum(at_bats)), (*explained, sum(explained))))


def _only_pitched(known: Known, line: StatLine) -> bool:
    at_bats = sum(stint["ab"] or 0 for stint in known.stints["batter"])
    return bool(known.stints["pitcher"]) and at_bats * 3 < line.workload
