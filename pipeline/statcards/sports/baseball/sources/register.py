"""The built-in season, as a book to look players and teams up in."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import polars as pl

from statcards.names import fold, grouped, name_key, surname, words
from statcards.sports.baseball import builtin, lahman
from statcards.sports.baseball.model import ROLES, Role
from statcards.sports.baseball.sources.blocks import TELLING
from statcards.sports.baseball.sources.statline import StatLine
from statcards.sports.baseball.team_codes import team_aliases

Row = dict[str, Any]
_PLAYING_AGES = range(14, 60)
_KEPT = frozenset({"player", "stint", "team", "g", *TELLING})


@dataclass(eq=False)
class Known:
    """A season's player: his row of `people`, and his stints in the order he played them."""

    person: Row
    stints: dict[Role, list[Row]] = field(default_factory=lambda: {role: [] for role in ROLES})

    @cached_property
    def surname(self) -> str:
        return surname(self.person["name"])

    @cached_property
    def teams(self) -> list[str]:
        """His last team comes last."""
        stints = sorted(
            (s for role in ROLES for s in self.stints[role]), key=lambda s: -(s["stint"] or 0)
        )
        return list(dict.fromkeys(stint["team"] for stint in stints))[::-1]

    def has_figures_of(self, line: StatLine) -> bool:
        stints = self.stints[line.role]
        keys = [key for key in TELLING if line.counts.get(key) is not None]
        if not line.workload:
            keys.append("g")
        return any(
            all(sum(each.get(key) or 0 for each in part) == line.counts.get(key) for key in keys)
            for part in (stints, *([stint] for stint in stints))
            if part
        )


class Register:
    """`same_year` is false when the season is only the nearest, as for next year.

    `same_figures` tells that the files' figures were found in this very season, and `is_real`
    that their players are real ones. A school's John Smith is not to get a major leaguer's data.
    """

    def __init__(self, year: int | None, recognised: int | None) -> None:
        self.year = recognised or year or builtin.years()[-1] + 1
        self.same_year = self.year in builtin.years()
        self.same_figures = recognised is not None
        self.is_real = self.has_veterans = False
        self.season = season = builtin.season(builtin.nearest_year(self.year))
        self.teams: dict[str, Row] = {row["team"]: row for row in season.teams.to_dicts()}
        # From the files' code for a team to the season's, and back.
        self.built_in: dict[str, str] = {}
        self.in_files: dict[str, str] = {}
        self.players = {row["player"]: Known(row) for row in season.people.to_dicts()}
        for role in ROLES:
            stints = season.stints(role).sort("stint")
            for stint in stints.select(name for name in stints.columns if name in _KEPT).to_dicts():
                self.players[stint["player"]].stints[role].append(stint)
        self._by_name = grouped(self.players.values(), lambda each: name_key(each.person["name"]))
        self._by_id: dict[tuple[str, str], Known] = {}
        for known in self.players.values():
            self._index_ids(known)

    def _index_ids(self, known: Known) -> None:
        self._by_id["_id player", known.person["player"]] = known
        self._by_id["_id site", known.person["bbref_id"]] = known

    def named(self, name: str) -> Sequence[Known]:
        return self._by_name.get(name_key(name), ())

    def surnamed(self, name: str) -> Sequence[Known]:
        wanted = surname(name)
        return [each for each in self.players.values() if each.surname == wanted]

    def find_teams(self, cells: Collection[str]) -> dict[str, str]:
        """The built-in code of each team that a cell surely stands for."""
        schemes = [
            {fold(row[column]): team for team, row in self.teams.items() if row[column]}
            for column in ("bbref_code", "team")
        ]
        # One code can mean different teams in the two schemes.
        schemes.sort(key=lambda codes: -sum(fold(cell) in codes for cell in cells))
        codes = schemes[1] | schemes[0]
        found = {c: [codes[fold(c)]] if fold(c) in codes else self.teams_named(c) for c in cells}
        return {cell: teams[0] for cell, teams in found.items() if len(teams) == 1}

    def teams_named(self, cell: str) -> list[str]:
        """By a site's own code; else by the nickname, the city, or the two together."""
        typed, key = words(cell), fold(cell)
        return [team for team, (aliases, _) in self._names.items() if key in aliases] or [
            team
            for team, (_, name) in self._names.items()
            if typed and typed in (name[: len(typed)], name[-len(typed) :])
        ]

    @cached_property
    def _names(self) -> dict[str, tuple[set[str], tuple[str, ...]]]:
        rows = self.teams.items()
        return {team: (set(map(fold, team_aliases(row))), words(row["name"])) for team, row in rows}

    def adopt(self, team: str) -> str:
        """A built-in team's code, in the style of the files' other codes."""
        if team not in self.in_files:
            is_lahmans = all(code == own for code, own in self.built_in.items())
            code = team if is_lahmans else self.teams[team]["bbref_code"] or team
            self.in_files[team], self.built_in[code] = code, team
        return self.in_files[team]

    def look_up(self, lines: Sequence[StatLine]) -> None:
        """Name the lines that have only an id, and judge whether the players are real."""
        self._add_absentees(lines)
        for line in lines:
            if not line.name and (known := self.with_id(line)):
                line.name = known.person["name"]
        found = sum(bool(self.candidates(line)) for line in lines)
        self.is_real = self.same_figures or found * 2 > len(lines)
        # Years after the last built-in season, a major-league team has few who played in it.
        is_later = self.year > builtin.years()[-1] + 1
        self.has_veterans = is_later and found >= max(3, len(lines) / 5)

    def _add_absentees(self, lines: Iterable[StatLine]) -> None:
        """Bring in the people whom the lines name by id, and who did not play in this season."""
        ids = {v for line in lines for k, v in line.ids.items() if (k, v) not in self._by_id}
        wanted = pl.col("player").is_in(ids) | pl.col("bbref_id").is_in(ids)
        people = builtin.table("People").filter(wanted) if ids else pl.DataFrame()
        for person in lahman.describe_people(people, self.year).to_dicts():
            if person["player"] not in self.players and person["age"] in _PLAYING_AGES:
                self._index_ids(Known(person))

    def with_id(self, line: StatLine) -> Known | None:
        """Invented players get ids of the same pattern, so the name has to fit too."""
        for scheme_and_id in line.ids.items():
            known = self._by_id.get(scheme_and_id)
            if known and (not line.name or fold(known.surname) in fold(line.name)):
                return known
            if known and self.same_figures and line.workload and known.has_figures_of(line):
                return known
        return None

    def age_of(self, known: Known) -> int | None:
        """His age in the year of the files."""
        age: int | None = known.person["age"]
        if age is None or not any(known.stints.values()):
            return age
        return age + self.year - (self.season.year or self.year)

    def candidates(self, line: StatLine) -> Sequence[Known]:
        known = self.with_id(line)
        return [known] if known else self.named(line.name)
