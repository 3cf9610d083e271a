"""Which season the files hold."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from operator import itemgetter

import polars as pl

from statcards.names import grouped
from statcards.problems import InputError, Problem, Report, setting
from statcards.read.columns import Column
from statcards.read.headings import Headings
from statcards.read.tables import Record, Row, Table
from statcards.read.versions import year_in
from statcards.sports.baseball import builtin
from statcards.sports.baseball.career import runs_text
from statcards.sports.baseball.sources.blocks import Block
from statcards.sports.baseball.sources.statline import StatLine

# A date in a file's name tells when it was saved, not which season it holds.
_DATE = re.compile(r"\d{4}[-_./]\d\d?[-_./]\d\d?(?!\d)|(?<!\d)\d\d?[-_./]\d\d?[-_./]\d{4}")
_YEAR = re.compile(r"(?<!\d)(?:18[7-9]|19\d|20\d)\d(?!\d)")
# Lines as long as this seldom agree by chance with those of another season.
_TELLING_WORKLOAD = 30
_FEWEST_RECOGNISED = 3
_TELLING_FIGURES = {
    "batter": ("Batting", ("ab", "h", "bb", "doubles")),
    "pitcher": ("Pitching", ("outs", "h", "bb", "so")),
}
# Above this many rows, it pays to split only those that mention the year.
_LONG_TABLE = 20_000
_LAHMAN_YEAR = Headings([Column("year", ["yearID"])], listed_only=True)


def only_the_year(table: Table, year: int | None) -> Table:
    """A long table of Lahman's is cut down to the year's rows, if it has any."""
    header = (
        year
        and table.height > _LONG_TABLE
        and _LAHMAN_YEAR.first_header(table, lambda each: "year" in each)
    )
    if header:
        rows = [row for row in table.rows(str(year)) if row.number > header.row]
        if any(Record(header, *row).text("year") == str(year) for row in rows):
            return table.with_rows([Row(header.row, header.headings), *rows])
    return table


def by_year(blocks: Sequence[Block], report: Report) -> list[Block]:
    """A block for each year of each one's rows, and the whole of one whose rows have none."""
    dated = [each for block in blocks for each in _split(block, report) or [block]]
    # Names alone are a weak sign, but names that differ must not be mixed.
    if len({block.year or caption_year(block) for block in dated} - {None}) > 1:
        for block in dated:
            block.year = block.year or caption_year(block)
    return dated


def _split(block: Block, report: Report) -> list[Block]:
    """In a school's file, Year may be a player's class."""
    key = "date" if "_year" not in block.header and "game" in block.header else "_year"
    years = list(map(year_in, block.texts(key))) if key in block.header else []
    rows = grouped(zip(years, block.records, strict=False), itemgetter(0))
    for _, record in rows.pop(None, ()) if any(years) else ():
        remedy = "Type the season's four digits, or delete the row."
        report.error(record.problem(key, "not-a-year", "This is not a year.", remedy))
    return [replace(block, year=y, records=[r for _, r in own]) for y, own in rows.items() if y]


def select_year(blocks: Sequence[Block], wanted: int | None, report: Report) -> int | None:
    """The year that was asked for, or the only one. Says which rows are not of it."""
    dated = grouped((block for block in blocks if block.year), lambda block: block.header)
    held = {header: {block.year or 0 for block in own} for header, own in dated.items()}
    every = set[int]().union(*held.values())
    year = wanted or (min(every) if len(every) == 1 else None)
    if every and year not in every:
        shared = set.intersection(*held.values())
        remedy = f"Choose one, such as {setting('year', max(shared or every))}."
        if not (year or shared):
            remedy = "The files are of different seasons: give those of one season only."
        code, lacks = ("unknown-year", f", not {year}") if year else ("several-seasons", "")
        problems = (
            header.table.problem(code, f"It holds {runs_text(years)}{lacks}.", remedy)
            for header, years in held.items()
        )
        raise InputError([*report.errors, *dict.fromkeys(problems)])
    for header, years in held.items():
        if year not in years:
            message = f"It holds {runs_text(years)}, not {year}, and was left out."
            report.warn(header.table.problem("other-season", message))
        elif len(years) > 1:
            report.remark(f"{header.table.label}: left out the seasons other than {year}.")
    return year


def caption_year(block: Block) -> int | None:
    """The year in the title, the sheet's name or the file's name."""
    for caption in block.captions:
        years = set(_YEAR.findall(_DATE.sub("", caption)))
        if len(years) == 1 and not re.search("generated|exported|©|copyright", caption, re.I):
            return int(years.pop())
    return None


def recognise_year(tables: Mapping[Block, Sequence[StatLine]], report: Report) -> int | None:
    """The built-in season that has most of the lines, figure for figure."""
    votes = {block: _votes(block, lines) for block, lines in tables.items()}
    each = {block: year for block, own in votes.items() if (year := _winner([own]))}
    for block, own in each.items() if len(set(each.values())) > 1 else ():
        message = f"These are the figures of {own}, and the files are of different seasons."
        report.warn(block.table.problem("other-season", message, "Build one season at a time."))
    return _winner(list(votes.values()))


def _votes(block: Block, lines: Sequence[StatLine]) -> tuple[int, list[int]]:
    """How many of the lines are long enough to tell, and each season in which one is found."""
    name, keys = _TELLING_FIGURES[block.role]
    long = (line for line in lines if line.workload >= _TELLING_WORKLOAD and not line.is_total)
    figures = {tuple(map(line.counts.get, keys)) for line in long}
    if not figures:
        return 0, []
    ours = pl.DataFrame(list(figures), schema=dict.fromkeys(keys, pl.Int64), orient="row")
    theirs = builtin.table(name).select("year", *keys).cast(pl.Int64)
    return len(figures), theirs.join(ours, on=keys, how="semi").unique()["year"].to_list()


def _winner(votes: Sequence[tuple[int, list[int]]]) -> int | None:
    tally = Counter(year for _, years in votes for year in years)
    year, most = max(sorted(tally.items()), key=lambda vote: vote[1], default=(None, 0))
    return year if most >= max(_FEWEST_RECOGNISED, sum(asked for asked, _ in votes) / 2) else None


def settle_year(
    stated: int | None, blocks: Sequence[Block], recognised: int | None, report: Report
) -> int | None:
    """The season's year: as stated, else as its figures show, else as the files are named."""
    if stated and recognised and stated != recognised:
        message = (
            f"The figures are those of the {recognised} season, but are being treated as {stated}."
        )
        remedy = f"If you did not mean that, use {setting('year', recognised)}."
        report.warn(Problem("other-season", message, remedy))
    if stated:
        return stated
    for block in blocks:
        if (year := caption_year(block)) and recognised in (None, year):
            report.remark(f"The year, {year}, is from the name or title of {block.table.label}.")
            return year
    if recognised:
        report.remark(f"The year, {recognised}, is that of the built-in season with these figures.")
    return recognised
