"""Counts that are missing, impossible or unlikely, and tables taken for the wrong side."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import chain
from typing import TypeVar

import polars as pl

from statcards.problems import Report
from statcards.read.checks import Rule, broken, counts_of, total, within_wholes
from statcards.read.numbers import number
from statcards.sports.baseball import builtin
from statcards.sports.baseball.sources.blocks import Block
from statcards.sports.baseball.sources.register import Known, Register
from statcards.sports.baseball.sources.statline import StatLine, sum_of
from statcards.sports.baseball.sources.vocabulary import (
    DECLARED,
    ESSENTIAL,
    FIGURES,
    HITS,
    NOT_AT_BATS,
    usual,
)

# A man scores, or drives in, at most four runs a trip; a pinch runner has a few more.
_MOST_A_TRIP, _MOST_WITHOUT_A_TRIP = 4, 200
_FEWEST_LINES, _LINES_SAMPLED, _TELLING_WORKLOAD = 5, 2000, 50
Count = TypeVar("Count", float, pl.Expr)


def usable(lines: Sequence[StatLine], is_rounded: bool, report: Report) -> list[StatLine]:
    """Of one block's lines. Reports what is wrong with the others, and warns of what may be."""
    block, keys = lines[0].part, lines[0].counts
    workload = pl.Series([line.workload for line in lines], dtype=pl.Int64)
    counts = counts_of(lines, {*FIGURES, *keys}).with_columns(workload=workload)
    wrong = broken([*_impossible(keys)], lines, counts) | broken([*_blanks(block)], lines, counts)
    wrong = {line: problems for line, problems in wrong.items() if not _is_as_built_in(line)}
    report.errors += chain(*wrong.values())
    doubts = {} if is_rounded or block.is_lahman else broken([*_unlikely()], lines, counts)
    sound = [line for line in lines if line not in wrong]
    for line in sound:
        if "average" in block.header and not is_rounded:
            _check_average(line, report)
        for doubt in doubts.get(line, ()):
            report.warn(doubt)
    return sound


def _blanks(block: Block) -> Iterator[Rule]:
    blanks = {key: pl.col(key).is_null() for key in ESSENTIAL[block.role]}
    if block.role == "pitcher":
        key = next(key for key in ("innings", "outs", "bfp") if key in block.header)
        blanks[key] = pl.coalesce("outs", "bfp").is_null()
    message, remedy = "A card cannot be made without {}.", "Type it in, or 0 for none."
    for key, is_blank in blanks.items():
        heading = pl.lit(block.header.heading(key) or usual(key))
        yield Rule(key, is_blank, message, [heading], "missing-value", remedy)


def _impossible(keys: Iterable[str]) -> Iterator[Rule]:
    yield from within_wholes(DECLARED["batter"].values())
    hits, parts, known = pl.col("h"), total(*HITS), [pl.col(key).is_not_null() for key in HITS]
    kinds = [
        pl.when(given).then(pl.lit(usual(key))) for key, given in zip(HITS, known, strict=True)
    ]
    named = pl.concat_str(kinds, separator=" + ", ignore_nulls=True)
    disagree = (parts > hits) | (pl.all_horizontal(known) & (parts != hits))
    yield Rule("h", disagree, "H does not agree with {}, which is {}.", [named, parts])
    outs = pl.col("ab") - hits
    yield Rule(
        "so", (outs >= 0) & (pl.col("so") > outs), "SO is above AB - H, which is {}.", [outs]
    )
    workload = pl.col("workload")
    for key in (key for key in keys if key not in ("pa", "bfp")):
        is_beyond = pl.col(key) > _MOST_A_TRIP * workload + _MOST_WITHOUT_A_TRIP
        message = "{:,} is too many for about {:,} plate appearances."
        yield Rule(key, is_beyond, message, [pl.col(key), workload])


def _unlikely() -> Iterator[Rule]:
    doubt = partial(Rule, code="unlikely-count", remedy="Check the row.")
    stated, trips, outs = pl.col("pa"), total("ab", *NOT_AT_BATS), pl.col("outs")
    named = "AB + BB + HBP + SH + SF"
    # Published tables are now and then one short.
    message = f"PA is below {named}, which is {{}} and is used instead."
    yield doubt("pa", stated < trips - 1, message, [trips])
    yield doubt(
        "pa", stated > _far_above(trips), f"PA is far above {named}, which is {{}}.", [trips]
    )
    for keys, whole in ((["er"], "r"), (["gs"], "g"), (["cg"], "g"), (["w", "l", "sv"], "g")):
        message = f"{' + '.join(map(usual, keys))} is above {usual(whole)}, which is {{}}."
        yield doubt(keys[0], total(*keys) > pl.col(whole), message, [pl.col(whole)])
    message = "SO is far above the {} outs that his innings hold."
    yield doubt("so", pl.col("so") > _far_above(outs, slack=1), message, [outs])
    faced = outs + total("h", "bb", "hbp")
    message = "Batters faced is far above outs + H + BB + HBP, which is {}."
    yield doubt("bfp", pl.col("bfp") > _far_above(faced), message, [faced])


def _far_above(explained: Count, slack: int = 10) -> Count:
    """Errors, and columns that a file lacks, add to a man's trips; but not half as many again."""
    return explained * 1.5 + slack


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
        sample = lines[:: len(lines) // _LINES_SAMPLED + 1]
        long = [line for line in sample if line.workload >= _TELLING_WORKLOAD]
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
    pairs = (*zip(at_bats, explained, strict=True), (sum(at_bats), sum(explained)))
    return timed and any(own > _far_above(most) for own, most in pairs)


def _only_pitched(known: Known, line: StatLine) -> bool:
    at_bats = sum(stint["ab"] or 0 for stint in known.stints["batter"])
    return bool(known.stints["pitcher"]) and at_bats * 3 < line.workload
