"""A line's counts: read, completed where they follow exactly from others, and checked."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache

import polars as pl

from statcards.names import listed
from statcards.problems import Problem, Report
from statcards.read.tables import Record
from statcards.sports.baseball import builtin
from statcards.sports.baseball.model import COUNTS, Role
from statcards.sports.baseball.sources import numbers, rules
from statcards.sports.baseball.sources.blocks import Block
from statcards.sports.baseball.sources.doubts import check_pitching_is_pitching, doubts
from statcards.sports.baseball.sources.lines import Counts, Line, sum_of
from statcards.sports.baseball.sources.needs import HITS, NOT_AT_BATS

# A row cannot be rated without these. Other blanks are "not recorded", and are estimated later.
_ESSENTIAL = {"batter": ("ab", "h", "doubles", "triples", "hr", "bb"), "pitcher": ("h", "bb")}
# A blank stands for zero only in a column whose figures come down this near to it.
_NEAR_ZERO = 3
_INNINGS_IN_A_GAME = (9, 7, 6)
_FAULTY = "faulty"


def read_count(
    record: Record, key: str, report: Report, read: Callable[[str], int | None] = numbers.count
) -> int | None:
    try:
        return _read(record, key, read)
    except numbers.Unreadable as fault:
        report.error(record.problem(key, *fault.args))
        return None


def _read(record: Record, key: str, read: Callable[[str], int | None]) -> int | None:
    places = record.header.columns.get(key, ())
    if len(places) == 1:
        return read(record.cell(places[0]))
    values = {read(record.cell(index)) for index in places} - {None}
    if len(values) > 1:
        headings = listed(record.header.headings[index] for index in places)
        raise numbers.Unreadable(
            "conflicting-columns",
            f"The columns {headings} mean the same, but hold {listed(record.texts(key))}.",
            "Delete or rename the one that is not meant.",
        )
    return values.pop() if values else None


def read_counts(record: Record, role: Role, report: Report) -> Counts:
    """The counts whose columns are there. Those of a row with a fault are marked `_FAULTY`."""
    header, faults = record.header, len(report.errors)
    keys = [key for key in (*COUNTS[role], "singles") if key in header]
    counts = {key: read_count(record, key, report) for key in keys}
    if 1000 in counts.values() and any(numbers.is_padded(record.text(key)) for key in keys):
        counts |= {key: 1 for key in keys if record.text(key) in ("1.000", "1,000")}
    if role == "pitcher" and "innings" in header and counts.get("outs") is None:
        counts["outs"] = _read_innings(record, report)
    if len(report.errors) > faults:
        counts[_FAULTY] = 1
    return counts


def _read_innings(record: Record, report: Report) -> int | None:
    outs = read_count(record, "innings", report, numbers.outs)
    # Japanese tables put the thirds in a column of their own, with no heading.
    beside = record.header.columns["innings"][0] + 1
    if record.header.headings[beside : beside + 1] == ("",) and (
        thirds := re.fullmatch(r"0?\.([12])|([12])/3", record.cell(beside))
    ):
        return (outs or 0) + int(thirds[1] or thirds[2])
    return outs


def complete(block: Block, lines: Sequence[Line], report: Report) -> list[Line]:
    """The lines that can be used; the faults of the others are reported."""
    sound = [line for line in lines if _FAULTY not in line.counts]
    _blanks_to_zeros(block, sound, report)
    for line in sound:
        _derive(line.counts, block.role)
    if block.role == "pitcher":
        _check_thirds(sound, report)
        _derive_earned_runs(sound)
        if "hr" not in block.header and sound:
            message = "There is no HR column, so home runs allowed will be estimated."
            report.warn(block.table.problem("no-home-runs", message, row=block.header.row))
    check_pitching_is_pitching(block, sound, report)
    usable = []
    for line in sound:
        problems = list(_blanks(line)) or list(_impossibilities(line))
        if problems and not _is_as_built_in(line):
            report.errors.extend(problems)
        else:
            _check_average(line, report)
            for doubt in doubts(line):
                report.warn(doubt)
            usable.append(line)
    return usable


def _blanks_to_zeros(block: Block, lines: Sequence[Line], report: Report) -> None:
    """Some people, and some sites, never write a 0."""
    if block.is_lahman or not lines:
        return
    for line in lines:
        if not any(line.figures):
            line.counts |= {key: 0 for key in _ESSENTIAL[block.role] if key in line.counts}
    played = [line for line in lines if any(line.figures)]
    columns = {key: [line.counts[key] for line in played] for key in lines[0].counts}
    least = {
        key: min(filled)
        for key, values in columns.items()
        if None in values and (filled := [value for value in values if value is not None])
    }
    keys = [key for key, value in least.items() if value <= _NEAR_ZERO or key in HITS[1:]]
    if 0 in least.values() or sum(columns[key].count(None) for key in keys) < 2:
        return
    keys += [key for key in HITS if block.role == "batter" and key in columns.keys() - least]
    keys = [key for key in keys if None in columns[key]]
    for line in lines:
        line.counts |= {key: 0 for key in keys if line.counts[key] is None}
    headings = ", ".join(block.header.heading(key) or "IP" for key in keys)
    message = "These columns have blanks and no zeros, so the blanks were read as 0."
    remedy = "If a figure is really unknown, type 0 where zero is meant."
    report.warn(block.table.problem("blank-as-zero", message, remedy, column=headings))


def _derive(counts: Counts, role: Role) -> None:
    unknown = [key for key in ("h", *HITS) if counts.get(key) is None]
    if unknown == ["h"]:
        counts["h"] = sum_of(counts, HITS)
    elif len(unknown) == 1 and unknown != ["singles"]:
        counts[unknown[0]] = max(sum_of(counts, ["h"]) - sum_of(counts, HITS), 0)
    parts = [counts.get(key) for key in ("pa", *NOT_AT_BATS)]
    if role == "batter" and counts.get("ab") is None and None not in parts:
        counts["ab"] = max(sum_of(counts, ["pa"]) - sum_of(counts, NOT_AT_BATS), 0)


def _derive_earned_runs(lines: Sequence[Line]) -> None:
    """From ERA and innings, if one length of game gives every pitcher a whole number of runs."""
    known = [
        (line, era, outs)
        for line in lines
        if line.counts.get("er") is None
        and (outs := line.counts.get("outs"))
        and (era := numbers.decimal(line.record.text("era"))) is not None
        and era < 1000
    ]
    for innings in _INNINGS_IN_A_GAME:
        runs = [round(era * outs / (3 * innings)) for _, era, outs in known]
        fits = [
            (line, earned)
            for (line, era, outs), earned in zip(known, runs, strict=True)
            if abs(earned * 3 * innings / outs - era) < 0.0051
        ]
        if len(fits) >= 0.95 * len(known):
            for line, earned in fits:
                line.counts["er"] = earned
            return


def _check_thirds(lines: Sequence[Line], report: Report) -> None:
    """6.3 is a rounded third, unless the column also counts outs as .1 and .2."""
    endings = [(line, line.record.text("innings").replace(",", ".")[-2:]) for line in lines]
    if any(ending in (".1", ".2") for _, ending in endings):
        message = "Other rows count thirds of an inning as .1 and .2, so this one is unclear."
        for line, ending in endings:
            if ending in (".3", ".7"):
                remedy = "End it in .0, .1 or .2."
                report.error(line.record.problem("innings", "not-innings", message, remedy))


def _blanks(line: Line) -> Iterator[Problem]:
    keys = [key for key in _ESSENTIAL[line.block.role] if line.counts.get(key) is None]
    if line.block.role == "pitcher" and line.counts.get("outs") is line.counts.get("bfp") is None:
        keys.append(next(key for key in ("innings", "outs", "bfp") if key in line.record.header))
    for key in keys:
        message = (
            f"A card cannot be made without {line.record.header.heading(key) or rules.usual(key)}."
        )
        yield line.record.problem(key, "missing-value", message, "Type it in, or 0 for none.")


def _impossibilities(line: Line) -> Iterator[Problem]:
    counts = line.counts
    limits = [("h", "ab"), ("ab", "pa"), ("ibb", "bb")]
    faults = [
        (part, f"{rules.usual(part)} is above {rules.usual(whole)}, which is {most}.")
        for part, whole in limits
        if (most := counts.get(whole)) is not None and (counts.get(part) or 0) > most
    ]
    hits, kinds = sum_of(counts, ["h"]), [key for key in HITS if counts.get(key) is not None]
    if sum_of(counts, HITS) > hits or (len(kinds) == len(HITS) and sum_of(counts, HITS) != hits):
        named = " + ".join(map(rules.usual, kinds))
        faults.append(("h", f"H does not agree with {named}, which is {sum_of(counts, HITS)}."))
    if "ab" in counts and 0 <= (outs := sum_of(counts, ["ab"]) - hits) < sum_of(counts, ["so"]):
        faults.append(("so", f"SO is above AB - H, which is {outs}."))
    for key, message in faults:
        yield line.record.problem(key, "impossible-count", message, "Correct the wrong figure.")


def _is_as_built_in(line: Line) -> bool:
    """The record itself has a few impossible rows, which a later stage mends."""
    player = line.ids.get("player_id") or line.ids.get("bbref_id")
    if player is None or line.block.role != "batter":
        return False
    counts = {key: line.counts.get(key) for key in (*_ESSENTIAL["batter"], "so")}
    return {"player": player, **counts} in _impossible_built_in_rows()


@cache
def _impossible_built_in_rows() -> list[dict[str, object]]:
    hits = pl.col("h")
    return (
        builtin.table("Batting")
        .filter((pl.sum_horizontal(HITS[1:]) > hits) | (pl.col("so") > pl.col("ab") - hits))
        .select("player", *_ESSENTIAL["batter"], "so")
        .to_dicts()
    )


def _check_average(line: Line, report: Report) -> None:
    """The file's own average shows up a mistyped figure, or cells under the wrong headings."""
    at_bats, hits = line.counts.get("ab"), line.counts.get("h") or 0
    stated = numbers.decimal(line.record.text("average")) if at_bats else None
    if at_bats and stated is not None and stated <= 1 and abs(hits / at_bats - stated) > 0.0051:
        message = f"H / AB is {hits}/{at_bats}, or {hits / at_bats:.3f}. The card follows H and AB."
        report.warn(line.record.problem("average", "average-disagrees", message))
