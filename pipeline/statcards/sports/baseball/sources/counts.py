"""A row's counts: read from its cells, and completed where they follow exactly from others."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from statcards.problems import Report, setting
from statcards.read.cells import read_lines
from statcards.read.numbers import number, reads_either_way
from statcards.read.tables import Record
from statcards.read.text import tidy
from statcards.read.values import outs_after_point
from statcards.sports.baseball.model import COUNTS, USUAL_INNINGS, Role
from statcards.sports.baseball.sources.blocks import Block
from statcards.sports.baseball.sources.statline import Counts, StatLine, describe, sum_of
from statcards.sports.baseball.sources.vocabulary import DECLARED, ESSENTIAL, HITS, NOT_AT_BATS

# A blank stands for zero only in a column whose figures come down this near to it.
_NEAR_ZERO = 3
# Averages per game have fractions too, and stay below this many hits.
_FEWEST_PROJECTED_HITS = 12


def is_projection(block: Block) -> bool:
    """A slip of the finger makes one fraction; a projection has them in column after column."""

    def amounts(key: str) -> list[float]:
        cells = {tidy(cell) for _, own in islice(block.column(key), 1) for cell in set(own)}
        read = (number(c, block.thousands if reads_either_way(c) else "") for c in cells)
        return list(filter(None, read))

    columns = map(amounts, COUNTS[block.role])
    fractional = sum(
        3 * sum(abs(n - round(n)) > 1e-6 for n in each) > len(each) for each in columns
    )
    # Some sites round a projection's counts, but not its innings.
    innings = amounts("innings")
    odd = sum(outs_after_point(each) is None for each in innings)
    is_season = max(amounts("h"), default=0) >= _FEWEST_PROJECTED_HITS
    return is_season and (fractional >= 3 or odd >= max(3, len(innings) / 4))


def read_counts(block: Block, rounds: bool, report: Report) -> list[StatLine]:
    """A line for each row, with the counts whose columns are there. `rounds` for a projection."""
    keys = [*COUNTS[block.role], "singles"]
    if block.role == "pitcher" and block.is_lahman:
        keys.append("sh")
    if block.role == "pitcher" and not all(block.texts("outs")):
        keys.append("innings")
    columns = [DECLARED[block.role][key] for key in keys]
    columns += [replace(each, name=f"{hand} {each.name}") for each in columns for hand in "LR"]
    if rounds:
        columns = [replace(each, type="number") for each in columns]
    lines = read_lines([block], columns, report, StatLine)
    for line in lines:
        counts = line.counts
        if "innings" in counts:
            _innings_to_outs(counts, _thirds_beside(line.record))
        if rounds:
            counts |= {key: int(value + 0.5) for key, value in counts.items() if value is not None}
    describe(block, lines)
    return lines


def _innings_to_outs(counts: Counts, thirds: int) -> None:
    """The season's, and any against each hand. A stated number of outs comes first."""
    for key in [key for key in counts if key.endswith("innings")]:
        innings, outs = counts.pop(key), key.replace("innings", "outs")
        if counts.get(outs) is None:
            is_blank = innings is None and not thirds
            counts[outs] = None if is_blank else int(3 * (innings or 0) + 0.5) + thirds


def _thirds_beside(record: Record) -> int:
    """Japanese tables put the thirds of an inning in a column of their own, with no heading."""
    beside = record.header.columns["innings"][0] + 1
    is_unheaded = record.header.headings[beside : beside + 1] == ("",)
    thirds = re.fullmatch(r"0?\.([12])|([12])/3", record.cell(beside)) if is_unheaded else None
    return int(thirds[1] or thirds[2]) if thirds else 0


def blanks_to_zeros(block: Block, lines: Sequence[StatLine], is_log: bool, report: Report) -> None:
    """Some people, and some sites, never write a 0. Game logs often leave it out of a column."""
    if block.is_lahman or not any(None in line.counts.values() for line in lines):
        return
    played = []
    for line in lines:
        if any(line.figures):
            played.append(line)
        else:
            line.counts |= {
                k: line.counts[k] or 0 for k in ESSENTIAL[block.role] if k in line.counts
            }
    columns = {key: [line.counts[key] for line in played] for key in lines[0].counts}
    gappy = {
        key: {v for v in each if v is not None} for key, each in columns.items() if None in each
    }
    least = {key: min(values) for key, values in gappy.items() if values}
    if is_log:
        keys = [key for key in least if least[key] and key not in ("pa", "bfp")]
    else:
        keys = [key for key in least if least[key] <= _NEAR_ZERO or key in HITS[1:]]
        if 0 in least.values() or sum(columns[key].count(None) for key in keys) < 2:
            return
    if 0 not in least.values() and (block.role == "batter" or set(keys) & set(HITS)):
        keys += [key for key in HITS if gappy.get(key) == set()]
    for line in lines:
        line.counts |= {key: 0 for key in keys if line.counts[key] is None}
    headings = ", ".join(block.header.heading(key) or "IP" for key in keys)
    if keys and is_log:
        report.remark(f"{block.table.label}: blanks were read as 0 under {headings}.")
    elif keys:
        message = "These columns have blanks and no zeros, so the blanks were read as 0."
        remedy = "If a figure is really unknown, type 0 where zero is meant."
        report.warn(block.table.problem("blank-as-zero", message, remedy, column=headings))


def derive(counts: Counts, role: Role) -> None:
    """One of H and the kinds of hit from the other four, and AB from PA."""
    if None not in map(counts.get, ESSENTIAL["batter"]):  # as is usual
        return
    unknown = [key for key in ("h", *HITS) if counts.get(key) is None]
    if unknown == ["h"]:
        counts["h"] = sum_of(counts, HITS)
    elif len(unknown) == 1 and unknown != ["singles"]:
        counts[unknown[0]] = max(sum_of(counts, ["h"]) - sum_of(counts, HITS), 0)
    parts = [counts.get(key) for key in ("pa", *NOT_AT_BATS)]
    if role == "batter" and counts.get("ab") is None and None not in parts:
        counts["ab"] = max(sum_of(counts, ["pa"]) - sum_of(counts, NOT_AT_BATS), 0)


def mend_rounding(counts: Counts) -> None:
    """Rounded one by one, a projection's parts may come to a little more than their whole."""
    counts.pop("singles", None)
    for whole, parts in (("h", HITS), ("ab", ("h", "so")), ("pa", ("ab", *NOT_AT_BATS))):
        stated = counts.get(whole)
        if stated is not None and 0 < sum_of(counts, parts) - stated <= len(parts) / 2:
            counts[whole] = sum_of(counts, parts)


def read_eras(block: Block, lines: Sequence[StatLine], innings: int | None, report: Report) -> None:
    """ERA gives ER, and shows the length of a game, if one length fits nearly every pitcher."""
    known = [
        (line, era, outs)
        for line in lines
        if (outs := line.counts.get("outs"))
        and (era := number(line.record.text("era"))) is not None
        and 0 <= era < 1000
    ]
    for length in (innings or USUAL_INNINGS, USUAL_INNINGS, 7, 6):
        fits = {}
        for line, era, outs in known:
            stated = line.counts.get("er")
            earned = round(era * outs / (3 * length)) if stated is None else stated
            if abs(earned * 3 * length / outs - era) < 0.0051:
                fits[line] = earned
        if len(fits) >= 0.95 * len(known):
            for line, earned in fits.items():
                line.counts["er"] = earned
            if innings is None and length != USUAL_INNINGS:
                report.remark(
                    f"{block.table.label}: its ERA is for games of {length} innings. "
                    f"For cards that count so too, use {setting('innings', length)}."
                )
            return
