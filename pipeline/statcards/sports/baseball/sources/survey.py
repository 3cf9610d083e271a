"""What each table of each file is to be taken for."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import takewhile
from pathlib import Path

from statcards.names import fold, listed, some
from statcards.problems import InputError, Problem, Report, setting
from statcards.read.files import File, find_files, open_files
from statcards.read.tables import Table, heading_key
from statcards.sports.baseball.options import SourceOptions
from statcards.sports.baseball.sources import vocabulary
from statcards.sports.baseball.sources.blocks import Block, find_blocks
from statcards.sports.baseball.sources.rows import keep_players
from statcards.sports.baseball.sources.support import Support, as_support
from statcards.sports.baseball.sources.vocabulary import NEEDED, PASSED_OVER
from statcards.sports.baseball.sources.years import by_year, only_the_year

MOST_TABLES = 2000
# Fewer numbers than this in a row may be part of a title.
_FIGURES = 4
_IN_CONFIG = f"under `columns` in a {setting('config')} file"
_IN_LAHMAN = {"Name": "playerID", "IP": "IPouts"}
_WHAT_IS_NEEDED = (
    "Batting needs a row of headings with Name, AB, H, 2B, 3B, HR, BB and SO; pitching needs "
    f"Name, IP, H, BB and SO. You can say what other headings mean {_IN_CONFIG}."
)


class Survey:
    """The tables of batting and pitching in some files, and those that go with them."""

    def __init__(self, paths: Sequence[Path], options: SourceOptions, report: Report) -> None:
        self.blocks: list[Block] = []
        self.supports: list[Support] = []
        self._unused: list[tuple[File, str, Problem]] = []
        self._year, self._report = options.year, report
        self._renamed = vocabulary.renamings(options.columns or {})
        found = find_files(paths, report, options.not_statistics)
        wanted = [path for path in found if fold(path.stem) not in PASSED_OVER] or list(found)
        if unused := sorted(path.name for path in found.keys() - wanted):
            report.remark(f"Passed over, as cards do not use them: {', '.join(unused)}.")
        wanted.sort(key=lambda path: (path.name.casefold(), path.parent.name))
        files = open_files({path: found[path] for path in wanted}, report, with_yaml=False)
        for file in files:
            with file.or_else_an_error(report):
                for table in file.tables:
                    self._add(table, file)
        if len(self.blocks) > MOST_TABLES:
            message = f"The files hold more than the limit of {MOST_TABLES:,} tables."
            raise InputError(self.blocks[-1].table.problem("too-large", message, "Give fewer."))
        self._account_for_unused()
        if not self.blocks and not report.errors:
            message = "There is no table of batting or pitching here."
            names = ", ".join(file.path.name for file in files) or None
            report.error(Problem("no-table", message, _WHAT_IS_NEEDED, names))
        _check_mapped_columns(self.blocks, options, report)
        for block in self.blocks:
            keep_players(block, report)
        self.blocks = by_year(self.blocks, report)

    def tables(self, blocks: Iterable[Block]) -> list[Table]:
        """Those of these blocks, and those that go with them."""
        return [block.table for block in blocks] + [table for _, table in self.supports]

    def _add(self, table: Table, file: File) -> None:
        if support := as_support(table):
            self.supports.append(support)
            return
        blocks = find_blocks(
            only_the_year(table, self._year), file.path, self._renamed, self._report
        )
        if blocks:
            _remark_figures_above(blocks[0], self._report)
        else:
            self._unused.append((file, table.label, _why_no_header(table)))
        for block in blocks:
            if (problem := _column_problem(block)) is None:
                self.blocks.append(block)
            # Was it meant to be rated from? Standings and fielding tables were not.
            elif "name" not in block.missing and len(block.missing) <= len(NEEDED[block.role]) // 3:
                self._report.error(problem)
            else:
                place = f"{table.label}, row {block.header.row}" if blocks[1:] else table.label
                self._unused.append((file, place, problem))

    def _account_for_unused(self) -> None:
        """What a table lacks is an error if its file was named for nothing, or no other will do."""
        used = {table.sha256 for table in self.tables(self.blocks)}
        is_fruitless = not (self.blocks or self._report.errors)
        for file, place, problem in (each for each in self._unused if not each[0].is_a_note):
            if is_fruitless or (file.is_named and file.tables[0].sha256 not in used):
                self._report.error(problem)
            elif problem.code != "empty-file":
                self._report.remark(f"{place}: passed over, as it lacks columns that cards need.")


def _why_no_header(table: Table) -> Problem:
    if any(table.rows()):
        return table.problem("no-table", "No row of headings was found.", _WHAT_IS_NEEDED)
    return table.problem("empty-file", "There is nothing in it.", "Fill it in.")


def _remark_figures_above(block: Block, report: Report) -> None:
    table = block.table
    above = takewhile(lambda row: row.number < block.header.row, table.rows())
    if lost := [str(row.number) for row in above if sum(map(str.isdigit, row.cells)) >= _FIGURES]:
        report.remark(f"{table.label}: left out the figures above the headings (row {some(lost)}).")


def _column_problem(block: Block) -> Problem | None:
    header = block.header
    if missing := [vocabulary.usual(key) for key in block.missing]:
        if "yearID" in header.headings:
            missing = [_IN_LAHMAN.get(each, each) for each in missing]
        them = "columns" if len(missing) > 1 else "column"
        message = f"This looks like {block.kind}, but cards need the {them} {listed(missing)}."
        remedy = f"Use a table of standard statistics, or say what your headings mean {_IN_CONFIG}."
        return header.problem("missing-column", message, remedy, ", ".join(missing))
    if block.role == "pitcher" and "ab" in header and "rbi" in header and "bfp" not in header:
        message = "This table has both batting and pitching columns, but only one column of hits."
        remedy = (
            "Give batting and pitching a table each, or mark the columns that do not belong as "
            f'"{vocabulary.IGNORED}" {_IN_CONFIG}.'
        )
        return header.problem("batting-or-pitching", message, remedy)
    return None


def _check_mapped_columns(blocks: Sequence[Block], options: SourceOptions, report: Report) -> None:
    seen = {heading_key(heading) for block in blocks for heading in block.header.headings}
    for heading in map(str, options.columns or ()):
        if blocks and heading_key(heading) not in seen:
            message = "No file has a column with this heading."
            report.warn(Problem("unused-column", message, field="columns", value=heading))
