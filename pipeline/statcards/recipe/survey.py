"""What tables hold, when no recipe says: their names, their teams and their columns of figures."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from statcards.names import fold, words
from statcards.problems import InputError, Problem, Report
from statcards.read.columns import Column
from statcards.read.headings import CLUES, Headings, is_short_for, numbered
from statcards.read.numbers import Unreadable, number
from statcards.read.sources import Sources, parts_of
from statcards.read.tables import ROWS_SEARCHED_FOR_HEADER, Row, Table, heading_key
from statcards.read.text import tidy
from statcards.read.values import figure

MOST_COLUMNS = 300
# Under a heading that is not known, names are words of which at least this share are different.
DIFFERENT_NAMES = 0.8
# With this share of names that their teams' codes abbreviate, the names are the teams' own.
NAMES_OF_CLUBS = 0.7
# Rows that repeat their names as often as this, beside a date or an opponent, are games.
ROWS_OF_A_LOG = 1.5


class Headed(NamedTuple):
    """Headings that tell what a table is. starter.toml describes them."""

    names: Sequence[str]
    teams: Sequence[str]
    opponents: Sequence[Sequence[str]]
    occasions: Sequence[str]


@dataclass(eq=False)
class Sample:
    """The cells under each heading of one table. `has_titles` if its rows stand under teams."""

    table: Table
    cells: dict[str, list[str]]
    known: Headed
    has_titles: bool = False

    @cached_property
    def figures(self) -> list[str]:
        return [heading for heading, texts in self.cells.items() if _are_figures(texts)]

    @cached_property
    def worded(self) -> list[str]:
        return [each for each in self.cells if each not in self.figures and any(self.cells[each])]

    def heading_among(self, headings: Sequence[str]) -> str | None:
        """The first of these that heads a column of words."""
        own = {heading_key(each): each for each in reversed(self.worded)}
        return next(filter(None, (own.get(heading_key(each)) for each in headings)), None)

    @property
    def team(self) -> str | None:
        return self.heading_among([*CLUES["_team"], *self.known.teams])

    @cached_property
    def who(self) -> dict[str, str]:
        """The headings of its names and ids, by the reader's keys."""
        headings = [
            each if each in self.worded or "id" in each.lower() else "" for each in self.cells
        ]
        header = Headings([Column("name", type="text")]).header(self.table, Row(0, headings))
        keys = (key for key in ("name", "last name", *header.id_keys) if key in header)
        found = {key: header.heading(key) or "" for key in keys}
        if not header.has_names and (
            name := self.heading_among(self.known.names) or (not found and self._likely_names())
        ):
            found = {"name": name, **found}
        return found

    def _likely_names(self) -> str | None:
        varied = [
            heading
            for heading, cells in self.cells.items()
            if heading in self.worded
            and heading not in (self.team, self.heading_among(CLUES["_position"]))
            and len({cell for cell in cells if cell[:1].isalpha()}) >= DIFFERENT_NAMES * len(cells)
        ]
        # Most names have two words, unlike codes and countries.
        return next(iter(sorted(varied, key=lambda each: " " not in self.cells[each][0])), None)

    def _are_clubs(self) -> bool:
        """As NYA is for New York Yankees, nearly all the way down."""
        if not self.team or "name" not in self.who:
            return False
        codes, names = ([*map(fold, self.cells[each])] for each in (self.team, self.who["name"]))
        pairs = zip(codes, names, strict=True)
        fitting = sum(is_short_for(code[:2], name) for code, name in pairs if len(code) > 1)
        return fitting >= max(NAMES_OF_CLUBS * len(names), 3)

    def check_rows_are_players(self) -> None:
        headings = [set(words(re.sub(r"(?<=[a-z])(?=[A-Z\d])", " ", each))) for each in self.worded]
        has_opponents = any(
            one in a and other in b and a - {one} == b - {other} and (len(one) > 1 or len(a) > 1)
            for one, other in self.known.opponents
            for a in headings
            for b in headings
        )
        occasions = set(map(heading_key, self.known.occasions)) & set(map(heading_key, self.cells))
        names = list(zip(*(self.cells[each] for each in self.who.values()), strict=True))
        if has_opponents:
            message = "These rows are matches, not players: each has two opponents."
        elif not self.who:
            message = "These rows do not seem to be players, as no column holds their names."
        elif self._are_clubs():
            message = "These rows are teams, not players: each team's code stands beside its name."
        elif occasions and len(names) >= ROWS_OF_A_LOG * len(set(names)):
            message = "These rows are games, not players: each name comes again and again."
        else:
            return
        remedy = "Give a table with one row for each player, and head the column of names Name."
        raise InputError(self.table.problem("not-players", message, remedy))


def survey(paths: Sequence[Path], known: Headed, report: Report) -> list[Sample]:
    """Raises InputError unless some table has figures, and the rows of each such are players."""
    samples: list[Sample] = []
    for file in Sources(paths, "player", report).files:
        with file.or_else_an_error(report):
            samples += filter(None, (_sample(table, known) for table in file.tables))
        if file.document and (rows := list(_listed(data := file.document.data))):
            keys = dict.fromkeys(key for row in rows for key in row)
            cells = {k: ["" if r.get(k) is None else str(r[k]) for r in rows] for k in keys}
            table = Table(file.document.file, None, "", is_yaml=True)
            samples.append(Sample(table, cells, known, isinstance(data, dict) and len(data) > 1))
    report.stop_on_errors()
    with_figures = [sample for sample in samples if sample.figures]
    if not with_figures:
        message = "No table with a column of names and a column of figures was found."
        remedy = "Put a row of headings, such as Name, Team, Goals, above a row for each player."
        raise InputError(Problem("no-header", message, remedy, file=paths[0].name))
    # A workbook may have its standings or its fixtures beside its players.
    refusals = {}
    for sample in samples:
        try:
            sample.check_rows_are_players()
        except InputError as error:
            refusals[sample] = error
    if all(sample in refusals for sample in with_figures):
        raise refusals[with_figures[0]]
    for sample in (each for each in samples if each not in refusals):
        for heading in sample.worded:
            if 2 * sum(map(_is_figure, sample.cells[heading])) > len(sample.cells[heading]):
                report.remark(
                    f'Left out the column "{heading}", as it has words among its figures.'
                )
    return [sample for sample in samples if sample not in refusals]


def _sample(table: Table, known: Headed) -> Sample | None:
    top = [list(map(tidy, row.cells)) for row in islice(table.rows(), ROWS_SEARCHED_FOR_HEADER)]
    # The header is the fullest row that is mostly words, of those above the last figures.
    worded = [row for row in top[:-1] if 2 * sum(map(_is_figure, row)) < sum(map(bool, row))]
    header = max(worded, key=lambda row: sum(map(bool, row)), default=[])
    names = [name for name in numbered(header) if heading_key(name)][:MOST_COLUMNS]
    columns = [Column(f"#{at}", [name], "text") for at, name in enumerate(names)]
    group = Column("#group", type="text")
    headings = Headings([Column("name", names[:1], "text"), *columns, group], group)
    parts = parts_of(table, headings, max(2, len(names) // 2 + 1), Report())
    records = [record for part in parts for record in part.records]
    cells = {
        c.headings[0]: [text for part in parts for text in part.texts(c.name)] for c in columns
    }
    return Sample(table, cells, known, any(each.title for each in records)) if records else None


def _listed(node: object) -> Iterator[Mapping[str, object]]:
    """The players in YAML: the items of its lists, or what stands after their names."""
    if isinstance(node, list):
        yield from (row for row in node if isinstance(row, dict))
    for key, value in node.items() if isinstance(node, dict) else ():
        if isinstance(value, dict) and any(isinstance(x, int | float) for x in value.values()):
            yield {"name": key, **value}
        else:
            yield from _listed(value)


def _is_figure(text: str) -> bool:
    return number(text.rstrip("% ")) is not None


def _are_figures(texts: Sequence[str]) -> bool:
    """A column with a word among its figures is left out, as it would stop the build."""
    column = Column("figure")
    try:
        return {figure(column, text) for text in set(texts)} - {None} != set()
    except Unreadable:
        return False
