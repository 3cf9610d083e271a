"""What each table of each file is to be taken for."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from statcards.problems import InputError, Problem, Report
from statcards.read.files import File
from statcards.read.tables import Table, Vocabulary, heading_key
from statcards.sports.baseball.options import SourceOptions
from statcards.sports.baseball.sources import needs, rules
from statcards.sports.baseball.sources.blocks import Block, find_blocks
from statcards.sports.baseball.sources.support import Support, as_support

MOST_TABLES = 2000
_WHAT_IS_NEEDED = (
    "Batting needs a row of headings with Name, AB, H, 2B, 3B, HR, BB and SO; "
    "pitching needs Name, IP, H, BB and SO. Other headings can be mapped under `columns` "
    "in a --config file."
)


@dataclass
class Survey:
    blocks: list[Block] = field(default_factory=list)
    supports: list[Support] = field(default_factory=list)


def survey_files(files: Sequence[File], options: SourceOptions, report: Report) -> Survey:
    vocabulary = rules.vocabulary(options.columns)
    survey = Survey()
    faults: list[Problem] = []
    for file in files:
        before = len(survey.blocks) + len(survey.supports)
        unused: list[tuple[str, Problem]] = []
        for table in file.tables:
            try:
                unused += _survey_table(table, file, vocabulary, options.year, survey, report)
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
    table: Table,
    file: File,
    vocabulary: Vocabulary,
    year: int | None,
    survey: Survey,
    report: Report,
) -> list[tuple[str, Problem]]:
    """Add what the table holds to the survey, and return what keeps the rest from being used."""
    if support := as_support(table):
        survey.supports.append(support)
        return []
    blocks = find_blocks(table, file.path, vocabulary, year)
    if not blocks:
        first = next(table.rows(), None)
        if first is None:
            return [(table.label, table.problem("empty-file", "It is empty.", "Save it again."))]
        message = "No row of headings was found."
        return [(table.label, table.problem("no-table", message, _WHAT_IS_NEEDED))]
    unused = []
    for block in blocks:
        problems = needs.column_problems(block)
        if not problems:
            survey.blocks.append(block)
        elif needs.is_nearly_usable(block):
            report.errors.extend(problems)
        else:
            place = f", row {block.header.row}" if len(blocks) > 1 else ""
            unused += [(table.label + place, problem) for problem in problems]
    return unused


def _check_mapped_columns(blocks: Sequence[Block], options: SourceOptions, report: Report) -> None:
    seen = {heading_key(heading) for block in blocks for heading in block.header.headings}
    for heading in map(str, options.columns or ()):
        if blocks and heading_key(heading) not in seen:
            message = "No file has a column with this heading."
            report.warn(Problem("unused-column", message, field="columns", value=heading))
