"""What each table of each file is to be taken for."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path

from statcards.names import listed
from statcards.problems import InputError, Problem, Report, setting
from statcards.read.files import File
from statcards.read.tables import Table, Vocabulary, heading_key
from statcards.read.text import some
from statcards.sports.baseball.options import SourceOptions
from statcards.sports.baseball.sources import vocabulary
from statcards.sports.baseball.sources.blocks import Block, find_blocks
from statcards.sports.baseball.sources.support import Support, as_support
from statcards.sports.baseball.sources.vocabulary import ESSENTIAL, HITS, NOT_AT_BATS
from statcards.sports.baseball.sources.years import only_the_year

MOST_TABLES = 2000
# Fewer numbers than this in a row may be part of a title.
_FIGURES = 4
_IN_CONFIG = f"under `columns` in a {setting('config')} file"
_IN_LAHMAN = {"Name": "playerID", "IP": "IPouts"}
_NEEDED = {"batter": (*ESSENTIAL["batter"], "so"), "pitcher": ("innings", "h", "bb", "so")}
_WHAT_IS_NEEDED = (
    "Batting needs a row of headings with Name, AB, H, 2B, 3B, HR, BB and SO; "
    f"pitching needs Name, IP, H, BB and SO. Other headings can be mapped {_IN_CONFIG}."
)


@dataclass
class Survey:
    blocks: list[Block] = field(default_factory=list)
    supports: list[Support] = field(default_factory=list)


def survey_files(files: Sequence[File], options: SourceOptions, report: Report) -> Survey:
    known = vocabulary.known_headings(options.columns)
    survey = Survey()
    faults: list[Problem] = []
    for file in files:
        before = len(survey.blocks) + len(survey.supports)
        unused: list[tuple[str, Problem]] = []
        for table in file.tables:
            try:
                rows = only_the_year(table, options.year)
                unused += _survey_table(rows, file.path, known, survey, report)
            except InputError as error:
                if file.named or file.path.suffix.lower() != ".txt":
                    report.errors.extend(error.problems)
                    before = -1
        if file.named and len(survey.blocks) + len(survey.supports) == before:
            report.errors.extend(problem for _, problem in unused)
        elif file.path.suffix.lower() != ".txt":
            faults += [problem for _, problem in unused]
            for label, problem in unused:
                if problem.code != "empty-file":
                    report.remark(f"{label}: passed over, as not enough to rate from.")
    if len(survey.blocks) > MOST_TABLES:
        message = f"The files hold more than the limit of {MOST_TABLES:,} tables."
        raise InputError(survey.blocks[-1].table.problem("too-large", message, "Give fewer."))
    if not survey.blocks and not report.errors:
        message = "There is no table of batting or pitching here."
        names = ", ".join(file.path.name for file in files) or None
        report.errors.extend(faults or [Problem("no-table", message, _WHAT_IS_NEEDED, names)])
    _check_mapped_columns(survey.blocks, options, report)
    return survey


def _survey_table(
    table: Table, path: Path, known: Vocabulary, survey: Survey, report: Report
) -> list[tuple[str, Problem]]:
    """Add what the table holds to the survey, and return what keeps the rest from being used."""
    if support := as_support(table):
        survey.supports.append(support)
        return []
    blocks = find_blocks(table, path, known, report)
    if not blocks:
        if not any(table.rows()):
            return [(table.label, table.problem("empty-file", "It is empty.", "Save it again."))]
        message = "No row of headings was found."
        return [(table.label, table.problem("no-table", message, _WHAT_IS_NEEDED))]
    above = takewhile(lambda row: row.number < blocks[0].header.row, table.rows())
    if lost := [str(row.number) for row in above if sum(map(str.isdigit, row.cells)) >= _FIGURES]:
        report.remark(f"{table.label}: left out the figures above the headings (row {some(lost)}).")
    unused = []
    for block in blocks:
        if (problem := _column_problem(block)) is None:
            survey.blocks.append(block)
        elif _is_nearly_usable(block):
            report.error(problem)
        else:
            unused.append((table.label + f", row {block.header.row}" * (len(blocks) > 1), problem))
    return unused


def _missing_columns(block: Block) -> list[str]:
    """Their keys. A column that follows exactly from others is not missing."""
    keys = set(block.header.columns)
    if len({"h", *HITS} - keys) == 1:
        keys |= {"h", *HITS}
    if keys >= {"pa", *NOT_AT_BATS}:
        keys.add("ab")
    if "outs" in keys or "bfp" in keys:
        keys.add("innings")
    if keys & set(vocabulary.WHO):
        keys.add("name")
    return [key for key in ("name", *_NEEDED[block.role]) if key not in keys]


def _is_nearly_usable(block: Block) -> bool:
    """Was it meant to be rated from? Standings and fielding tables were not."""
    missing = _missing_columns(block)
    return "name" not in missing and len(missing) <= len(_NEEDED[block.role]) // 3


def _column_problem(block: Block) -> Problem | None:
    header = block.header
    if missing := [vocabulary.usual(key) for key in _missing_columns(block)]:
        if "yearID" in header.headings:
            missing = [_IN_LAHMAN.get(each, each) for each in missing]
        them = "columns" if len(missing) > 1 else "column"
        message = f"This looks like {block.kind}, but cards need the {them} {listed(missing)}."
        remedy = f"Use a table of standard statistics, or map other headings {_IN_CONFIG}."
        return header.problem("missing-column", message, remedy, ", ".join(missing))
    if block.role == "pitcher" and "ab" in header and "rbi" in header and "bfp" not in header:
        message = "There are batting and pitching columns here, and only one for hits."
        remedy = (
            "Give batting and pitching a table each, or map the columns that do not belong "
            f'to "{vocabulary.IGNORED}" {_IN_CONFIG}.'
        )
        return header.problem("batting-or-pitching", message, remedy)
    return None


def _check_mapped_columns(blocks: Sequence[Block], options: SourceOptions, report: Report) -> None:
    seen = {heading_key(heading) for block in blocks for heading in block.header.headings}
    for heading in map(str, options.columns or ()):
        if blocks and heading_key(heading) not in seen:
            message = "No file has a column with this heading."
            report.warn(Problem("unused-column", message, field="columns", value=heading))
