"""What tables hold, when no recipe says: their names, their teams and their columns of figures."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from pathlib import Path

from statcards.names import fold, words
from statcards.problems import InputError, Problem, Report
from statcards.read.columns import Column
from statcards.read.headings import CLUES, Headings, is_short_for, numbered
from statcards.read.lists import records_of
from statcards.read.numbers import Unreadable, is_figure
from statcards.read.parts import Part, likely_header
from statcards.read.sources import Sources, parts_of
from statcards.read.tables import Row, Table, heading_key
from statcards.read.values import figure
from statcards.read.yamlrows import YamlRows

MOST_COLUMNS = 300
# Under a heading that is not known, names are words of which at least this share are different.
DIFFERENT_NAMES = 0.8
# With this share of names that their teams' codes abbreviate, the names are the teams' own.
NAMES_OF_CLUBS = 0.7
# Rows that repeat their names as often as this, beside a date or an opponent, are games.
ROWS_OF_A_LOG = 1.5
KNOWLEDGE = tomllib.loads(Path(__file__).with_name("starter.toml").read_text(encoding="utf-8"))
_GROUP = Column("#group", type="text")
_NAMES = Headings([Column("name", type="text"), _GROUP], _GROUP)


@dataclass(eq=False)
class Sample:
    """The cells under each heading of one table. `has_titles` if its rows stand under teams."""

    table: Table
    cells: dict[str, list[str]]
    has_titles: bool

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
        return self.heading_among([*CLUES["_team"], *KNOWLEDGE["teams"]])

    @cached_property
    def who(self) -> dict[str, str]:
        """The headings of its names and ids, by the reader's keys."""
        headings = [
            each if each in self.worded or "id" in each.lower() else "" for each in self.cells
        ]
        header = _NAMES.header(self.table, Row(0, headings))
        keys = (key for key in ("name", "last name", *header.id_keys) if key in header)
        found = {key: header.heading(key) or "" for key in keys}
        if not header.has_names and (
            name := self.heading_among(KNOWLEDGE["names"]) or (not found and self._likely_names())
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

    def why_not_players(self) -> str | None:
        headings = [set(words(re.sub(r"(?<=[a-z])(?=[A-Z\d])", " ", each))) for each in self.worded]
        has_opponents = any(
            one in a and other in b and a - {one} == b - {other} and (len(one) > 1 or len(a) > 1)
            for one, other in KNOWLEDGE["opponents"]
            for a in headings
            for b in headings
        )
        occasions = set(map(heading_key, KNOWLEDGE["occasions"])) & set(
            map(heading_key, self.cells)
        )
        names = list(zip(*(self.cells[each] for each in self.who.values()), strict=True))
        if has_opponents:
            return "These rows are matches, not players: each has two opponents."
        if not self.who:
            return "These rows do not seem to be players, as no column holds their names."
        if self._are_clubs():
            return "These rows are teams, not players: each team's code stands beside its name."
        if occasions and len(names) >= ROWS_OF_A_LOG * len(set(names)):
            return "These rows are games, not players: each name comes again and again."
        return None


def survey(paths: Sequence[Path], report: Report) -> list[Sample]:
    """Raises InputError unless some table has figures, and rows that are players."""
    found: list[list[Part]] = []
    for file in Sources(paths, "player", report).files:
        with file.or_else_an_error(report):
            found += map(_parts, file.tables)
        if file.document:
            found.append(YamlRows(_NAMES, "player").parts(file.document))
    report.stop_on_errors()
    samples = [_sample(parts) for parts in found if records_of(parts)]
    if not (first := next((sample for sample in samples if sample.figures), None)):
        message = "No table with a column of names and a column of figures was found."
        remedy = "Put a row of headings, such as Name, Team, Goals, above a row for each player."
        raise InputError(Problem("no-header", message, remedy, file=paths[0].name))
    # A workbook may have its standings or its fixtures beside its players.
    samples = [sample for sample in samples if not sample.why_not_players()]
    if not any(sample.figures for sample in samples):
        remedy = "Give a table with one row for each player, and head the column of names Name."
        raise InputError(first.table.problem("not-players", first.why_not_players() or "", remedy))
    for sample in samples:
        for name in sample.worded:
            if 2 * sum(map(is_figure, sample.cells[name])) > len(sample.cells[name]):
                report.remark(f'Left out the column "{name}", as it has words among its figures.')
    return samples


def _parts(table: Table) -> list[Part]:
    names = list(filter(heading_key, numbered(likely_header(table).cells)))[:MOST_COLUMNS]
    columns = [Column(f"#{at}", [name], "text") for at, name in enumerate(names)]
    headings = Headings([Column("name", names[:1], "text"), *columns, _GROUP], _GROUP)
    return parts_of(table, headings, max(2, len(names) // 2 + 1), Report())


def _sample(parts: Sequence[Part]) -> Sample:
    for part in parts:
        places = {each: (at,) for at, each in enumerate(part.header.headings) if heading_key(each)}
        part.header = replace(part.header, columns=places)
    names = dict.fromkeys(name for part in parts for name in part.header.columns)
    cells = {
        name: [text for part in parts for text in part.texts(name)]
        for name in islice(names, MOST_COLUMNS)
    }
    return Sample(parts[0].table, cells, any(record.title for record in records_of(parts)))


def _are_figures(texts: Sequence[str]) -> bool:
    """A column with a word among its figures is left out, as it would stop the build."""
    column = Column("figure")
    try:
        return {figure(column, text) for text in set(texts)} - {None} != set()
    except Unreadable:
        return False
