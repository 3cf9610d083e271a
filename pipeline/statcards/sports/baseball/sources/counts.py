"""A row's counts: read from its cells, and completed where they follow exactly from others."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from statcards.problems import Report, setting
from statcards.read.dates import as_date
from statcards.read.numbers import Unreadable, is_blank, number, plain, thousands_marks
from statcards.read.parts import Part
from statcards.read.tables import Record
from statcards.sports.baseball.model import COUNTS, USUAL_INNINGS, Role
from statcards.sports.baseball.sources.blocks import FIGURES, Block
from statcards.sports.baseball.sources.statline import Counts, StatLine, sum_of
from statcards.sports.baseball.sources.vocabulary import ESSENTIAL, HITS, NOT_AT_BATS

LARGEST_COUNT = 99_999
_THIRDS = re.compile(r"(?:(\d{1,5})[ +-])?([012])/3")
# The part after the point, and its outs. Scorers write .1 and .2; a spreadsheet divides by three.
_ENDINGS = {0: 0, 0.1: 1, 0.2: 2, 0.3: 1, 0.7: 2, 0.33: 1, 1 / 3: 1, 0.66: 2, 0.67: 2, 2 / 3: 2}
# A blank stands for zero only in a column whose figures come down this near to it.
_NEAR_ZERO = 3
# Averages per game have fractions too, and stay below this many hits.
_FEWEST_PROJECTED_HITS = 12


@dataclass(frozen=True)
class Spelling:
    """How one table writes its figures. Those of a projection have fractions, and are rounded."""

    thousands: str = ","
    is_projection: bool = False

    def count(self, text: str) -> int | None:
        """A whole number, or None for a blank."""
        amount = _amount(text, self.thousands)
        if amount is not None and _has_fraction(amount) and not self.is_projection:
            raise Unreadable("not-a-count", "This is not a whole number.", "Type the count itself.")
        return None if amount is None else int(amount + 0.5)

    def outs(self, text: str) -> int | None:
        """Innings as outs: 6.1, 6.33 and "6 1/3" are all 19. None for a blank."""
        if thirds := _THIRDS.fullmatch(plain(text)):
            return 3 * int(thirds[1] or 0) + int(thirds[2])
        amount = _amount(text, self.thousands)
        if amount is None or self.is_projection:
            return None if amount is None else int(3 * amount + 0.5)
        if (extra := _outs_after_point(amount)) is None:
            remedy = "Write six and a third as 6.1, 6.33 or 6 1/3."
            raise Unreadable("not-innings", "Innings come in thirds.", remedy)
        return 3 * int(amount) + extra


def _amount(text: str, thousands: str) -> float | None:
    if is_blank(text):
        return None
    if (amount := number(text, thousands)) is None:
        if not as_date(text):
            raise Unreadable("not-a-number", "This is not a number.", "Type the figure in digits.")
        message = "A spreadsheet has turned this number into a date."
        remedy = "Format the column as text and type it again, or use the file as downloaded."
        raise Unreadable("date-for-number", message, remedy)
    if amount < 0:
        raise Unreadable("negative-count", "A count cannot be below zero.", "Correct it.")
    if amount > LARGEST_COUNT:
        raise Unreadable("not-a-count", "This is too large for a season.", "Correct it.")
    return amount


def _has_fraction(amount: float) -> bool:
    return abs(amount - round(amount)) > 1e-6


def _outs_after_point(innings: float) -> int | None:
    return next((n for end, n in _ENDINGS.items() if abs(innings % 1 - end) <= 0.002), None)


def spelling_of(block: Block) -> Spelling:
    """A slip of the finger makes one fraction; a projection has them in column after column."""
    cells = {key: set(block.texts(key)) for key in FIGURES if key in block.header}
    marks = thousands_marks(cells.values())
    amounts = {key: [n for cell in cells[key] if (n := number(cell, marks))] for key in cells}
    fractional = sum(
        3 * sum(map(_has_fraction, amounts[key])) > len(amounts[key])
        for key in COUNTS[block.role]
        if key in amounts
    )
    # Some sites round a projection's counts, but not its innings.
    innings = amounts.get("innings", [])
    odd = sum(_outs_after_point(each) is None for each in innings)
    is_season = max(amounts.get("h") or [0]) >= _FEWEST_PROJECTED_HITS
    return Spelling(marks, is_season and (fractional >= 3 or odd >= max(3, len(innings) / 4)))


def read_column(
    part: Part, key: str, report: Report, read: Callable[[str], int | None] = Spelling().count
) -> list[int | None]:
    """None for a blank, and for a fault, which is reported."""
    counts, faults = part.figures(key, lambda text, _: read(text), "conflicting-columns")
    report.errors += [problem for _, problem in faults]
    return counts


def read_counts(block: Block, spelling: Spelling, report: Report) -> list[Counts | None]:
    """For each row the counts whose columns are there, or None if one cannot be read."""
    header, faults = block.header, len(report.errors)
    allowed = ["sh"] if block.role == "pitcher" and block.is_lahman else []
    keys = [key for key in (*COUNTS[block.role], "singles", "stint", *allowed) if key in header]
    columns = [read_column(block, key, report, spelling.count) for key in keys]
    rows = {
        record: dict(zip(keys, counts, strict=True))
        for record, *counts in zip(block.records, *columns, strict=True)
    }
    if block.role == "pitcher" and "innings" in header:
        lacking = replace(block, records=[r for r in rows if rows[r].get("outs") is None])
        innings = read_column(lacking, "innings", report, spelling.outs)
        for record, outs in zip(lacking.records, innings, strict=True):
            thirds = _thirds_beside(record)
            rows[record]["outs"] = (outs or 0) + thirds if thirds else outs
    faulty = {problem.row for problem in report.errors[faults:]}
    return [None if record.row in faulty else counts for record, counts in rows.items()]


def _thirds_beside(record: Record) -> int:
    """Japanese tables put the thirds of an inning in a column of their own, with no heading."""
    beside = record.header.columns["innings"][0] + 1
    is_unheaded = record.header.headings[beside : beside + 1] == ("",)
    thirds = re.fullmatch(r"0?\.([12])|([12])/3", record.cell(beside)) if is_unheaded else None
    return int(thirds[1] or thirds[2]) if thirds else 0


def blanks_to_zeros(block: Block, lines: Sequence[StatLine], is_log: bool, report: Report) -> None:
    """Some people, and some sites, never write a 0. Game logs often leave it out of a column."""
    if block.is_lahman or not lines:
        return
    for line in lines:
        if not any(line.figures):
            line.counts |= {key: 0 for key in ESSENTIAL[block.role] if key in line.counts}
    played = [line for line in lines if any(line.figures)]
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
