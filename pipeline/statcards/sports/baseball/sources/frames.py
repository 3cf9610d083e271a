"""The season's frames. What the files say comes first, and then what is built in."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

import polars as pl

from statcards.sports.baseball import lahman, model
from statcards.sports.baseball.model import ROLES, Role, Season
from statcards.sports.baseball.sources.clubs import Clubs
from statcards.sports.baseball.sources.players import Player
from statcards.sports.baseball.sources.register import Register, Row
from statcards.sports.baseball.sources.statline import StatLine, grouped
from statcards.sports.baseball.sources.stints import StintsByRole

_LASTING_OF_A_TEAM = ("league", "name", "franchise", "bbref_code")
_PUTOUTS = ("infield_putouts", "outfield_putouts")


def _frame(rows: Iterable[Row], columns: model.Columns) -> pl.DataFrame:
    return pl.DataFrame(list(rows), dict(columns))


def _first_known(*rows: Row) -> Row:
    return {key: value for row in reversed(rows) for key, value in row.items() if value is not None}


def _by_player(frame: pl.DataFrame) -> dict[str, list[Row]]:
    return {rows[0]["player"]: rows for rows in grouped(frame.to_dicts(), lambda r: r["player"])}


@dataclass(frozen=True)
class Frames:
    """`support` holds the files' own Lahman tables of teams, fielding and appearances."""

    players: Mapping[str, Player]
    sides: StintsByRole
    support: Mapping[str, pl.DataFrame]
    register: Register
    clubs: Clubs

    def season(self, year: int | None) -> Season:
        batting, pitching = self._stints("batter"), self._stints("pitcher")
        tables = {**self.support, "Batting": batting, "Pitching": pitching}
        own = lahman.assemble(tables, year or 0)
        keys = ["player", "team", "position"]
        return Season(
            year=year,
            batting=batting,
            pitching=pitching,
            people=_frame(self._people, model.PEOPLE),
            positions=_frame(self._positions(own), model.POSITIONS),
            fielding=_frame(self._fielding(own), model.FIELDING).sort(keys, maintain_order=True),
            teams=_frame(self._teams(own), model.TEAMS),
        )

    @cached_property
    def _carded(self) -> dict[str, list[StatLine]]:
        """The stints of each player who has any."""
        stints = {k: [s for r in ROLES for s in self.sides[r].get(k, ())] for k in self.players}
        return {key: lines for key, lines in stints.items() if lines}

    @cached_property
    def _leagues(self) -> dict[str | None, str | None]:
        """Each team's league: from the files' rows, their table of teams, or the built-in one."""
        leagues: dict[str | None, str | None] = {
            code: self.register.teams[team]["league"] for code, team in self.clubs.built_in.items()
        }
        if "Teams" in self.support:
            leagues |= dict(self.support["Teams"].select("team", "league").drop_nulls().iter_rows())
        lines = (line for lines in self._carded.values() for line in lines)
        return leagues | {line.team: line.league for line in lines if line.team and line.league}

    def _stints(self, role: Role) -> pl.DataFrame:
        rows = (
            line.counts
            | {"player": key, "team": line.team, "league": self._league(self.players[key], line)}
            | {"stint": line.stint if all(each.stint for each in lines) else number}
            for key, lines in self.sides[role].items()
            for number, line in enumerate(lines, 1)
        )
        columns = model.BATTING if role == "batter" else model.PITCHING
        return _frame(rows, columns).sort("player", "team", "stint")

    def _league(self, player: Player, line: StatLine) -> str | None:
        if line.league or line.team or not (player.known and self.register.same_year):
            return line.league or self._leagues.get(line.team)
        leagues = {self.register.teams[team]["league"] for team in player.known.teams}
        return leagues.pop() if len(leagues) == 1 else None

    @cached_property
    def _people(self) -> list[Row]:
        return [self._person(key) for key in self._carded]

    def _person(self, key: str) -> Row:
        player, stints = self.players[key], self._carded[key]
        read = {name: player.first(name) for name in ("bats", "throws", "age")}
        read |= {"player": key, "name": player.name, "bbref_id": player.ids.get("bbref_id")}
        if not any(line.team for line in stints):
            read["filed_under"] = player.first("last_team")
        known = player.known
        built_in = known.person | {"age": self.register.age_of(known)} if known else {}
        # Where a table marks the left-handed, the unmarked are right-handed.
        unmarked = {
            "bats" if line.kind == "batting" else "throws": "R"
            for line in player.lines
            if line.block in self._blocks_with_marks
        }
        return _first_known(read, built_in, unmarked)

    @cached_property
    def _blocks_with_marks(self) -> set[object]:
        return {line.block for p in self.players.values() for line in p.lines if line.is_marked}

    def _built_in_rows(self, rows: Mapping[str, list[Row]], key: str) -> list[Row]:
        """A player's rows of a built-in frame, for the teams he has here, under their codes."""
        known, teams = self.players[key].known, {line.team for line in self._carded[key]}
        found = [
            row | {"team": self.clubs.code_in_files(row["team"])}
            for row in (rows.get(key, ()) if known else ())
        ]
        here = [row for row in found if row["team"] in teams]
        if here and None not in teams and self.register.same_year:
            return here
        return [row if row["team"] in teams else row | {"team": _only(teams)} for row in found]

    def _positions(self, own: Season) -> Iterator[Row]:
        in_files, built_in = _by_player(own.positions), _by_player(self.register.season.positions)
        for key, stints in self._carded.items():
            played = in_files.get(key) or self._built_in_rows(built_in, key)
            if not self.register.same_year and key not in in_files:
                played = [row | {"g": None} for row in sorted(played, key=lambda row: -row["g"])]
            listed = [] if key in in_files else self._listed_positions(key, played)
            if not listed and not played and key not in self.sides["batter"]:
                listed = [{"team": stints[-1].team, "position": "P"}]
            yield from (row | {"player": key} for row in listed or played)

    def _listed_positions(self, key: str, played: list[Row]) -> list[Row]:
        """From the batting rows' own column, with the built-in games if all of them are there."""
        stints = sorted(self.sides["batter"].get(key, ()), key=lambda line: -line.workload)
        listed = dict.fromkeys((line.team, place) for line in stints for place in line.positions)
        games: Counter[tuple[str | None, str]] = Counter()
        for row in played:
            games[row["team"], row["position"]] += row["g"] or 0
        complete = all(games[each] for each in listed)
        return [
            {"team": team, "position": place, "g": games[team, place] if complete else None}
            for team, place in listed
        ]

    def _fielding(self, own: Season) -> Iterator[Row]:
        in_files = _by_player(own.fielding)
        built_in = _by_player(self.register.season.fielding) if self.register.same_year else {}
        for key in self._carded:
            yield from in_files.get(key) or self._built_in_rows(built_in, key)

    def _teams(self, own: Season) -> Iterator[Row]:
        in_files = {row["team"]: row for row in own.teams.to_dicts()}
        last = {person.get("filed_under") for person in self._people}
        for code in sorted(filter(None, in_files.keys() | last)):
            read = in_files.get(code, {})
            read = read | {"name": None if read.get("name") == code else read.get("name")}
            built_in = self.register.teams.get(self.clubs.built_in.get(code, ""), {})
            if not self.register.same_year:
                built_in = {key: built_in.get(key) for key in _LASTING_OF_A_TEAM}
            if read.get("infield_putouts") is None and built_in.get("infield_putouts"):
                read |= dict.fromkeys(_PUTOUTS)
            yield _first_known({"team": code}, read, built_in, {"name": code})


def _only(teams: set[str | None]) -> str | None:
    return next(iter(teams)) if len(teams) == 1 else None
