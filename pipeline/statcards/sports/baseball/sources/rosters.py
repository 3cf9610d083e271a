"""A table of player and team, which files cards under other teams, as a draft league needs."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import polars as pl

from statcards.names import did_you_mean, fold, fold_or_keep, fold_without_suffix, listed, words
from statcards.problems import InputError, Problem, Report
from statcards.read.numbers import is_blank
from statcards.read.people import name_cell, read_name
from statcards.read.tables import (
    Header,
    Record,
    Vocabulary,
    find_header,
    read_tables,
    refuse_uncalculated,
)
from statcards.sports.baseball import model
from statcards.sports.baseball.model import ROLES, Season
from statcards.sports.baseball.sources import vocabulary
from statcards.sports.baseball.team_codes import team_aliases

_VOCABULARY = Vocabulary(
    {
        **{key: vocabulary.COLUMNS[key] for key in vocabulary.NAME_KEYS},
        "id": [heading for key in vocabulary.ID_KEYS for heading in vocabulary.COLUMNS[key]],
        "team": vocabulary.COLUMNS["team"],
        # Beside one of these, Team is the player's real one.
        "new_team": ["Owner", "Manager", "New Team", "Draft Team", "Fantasy Team", "Drafted By"],
    }
)
# Near names are slow to find, and a long list of them helps nobody.
_MOST_SUGGESTIONS = 30


def apply_rosters(season: Season, path: Path, report: Report) -> Season:
    """The season with `filed_under` set for the players listed. No count changes."""
    tables = read_tables(path)
    finder = _Finder(season)
    rows: dict[str, tuple[str, Record]] = {}
    headers = [header for table in tables if (header := find_header(table, _VOCABULARY, least=1))]
    records = list(_records(headers, path))
    refuse_uncalculated(records)
    finder.learn_nicknames({team: record for record in records if (team := _team(record))}, report)
    for record in records:
        team = _team(record)
        if not team or (player := finder.player(record, report)) is None:
            continue
        code = finder.team(team)
        earlier, place = rows.setdefault(player, (code, record))
        if earlier != code:
            message = f"He is also on {earlier}, in row {place.row}."
            remedy = "Keep one row. If these are two players of one name, give their card ids."
            report.error(record.problem(_who(record), "player-twice", message, remedy))
    report.stop_on_errors()
    filed = {player: code for player, (code, _) in rows.items()}
    left = season.people.height - len(filed)
    report.remark(
        f"{path.name}: rosters of {len(filed):,} players; {left:,} stay with their own teams."
    )
    return replace(_filed(season, filed), sources=(*season.sources, tables[0].source))


def _records(headers: list[Header], path: Path) -> Iterator[Record]:
    """A table with no column of teams must be one of several sheets, each a team's."""
    usable = [
        header
        for header in headers
        if header.columns.keys() & {*vocabulary.NAME_KEYS, "id"}
        and (header.columns.keys() & {"team", "new_team"} or len(headers) > 1)
    ]
    if not usable:
        message = "Rosters need a row of headings with Player and Team."
        raise InputError(Problem("missing-column", message, "Add it at the top.", path.name))
    for header in usable:
        yield from (record for record in header.records() if record.text(_who(record)))


def _who(record: Record) -> str:
    return next((key for key in (*vocabulary.NAME_KEYS, "id") if record.text(key)), "name")


def _team(record: Record) -> str:
    """Blank for a player whom nobody drafted."""
    for key in ("new_team", "team"):
        if key in record.header:
            return "" if is_blank(record.text(key)) else record.text(key)
    return record.header.table.sheet or ""


def _filed(season: Season, filed: dict[str, str]) -> Season:
    new = sorted(set(filed.values()) - set(season.teams["team"]))
    added = pl.DataFrame({"team": new, "name": new}, {"team": pl.String, "name": pl.String})
    chosen = pl.col("player").replace_strict(filed, default=None, return_dtype=pl.String)
    return replace(
        season,
        people=season.people.with_columns(filed_under=pl.coalesce(chosen, "filed_under")),
        teams=pl.concat([season.teams, model.conform(added, model.TEAMS)]).sort("team"),
    )


class _Finder:
    def __init__(self, season: Season) -> None:
        self._names: dict[str, str] = dict(season.people.select("player", "name").iter_rows())
        self._ids: dict[str, str] = {
            b: p for p, b in season.people.select("player", "bbref_id").iter_rows() if b
        }
        self._ids |= {f"{p}{end}": p for p in self._names for end in ("", "-batter", "-pitcher")}
        self._named: dict[str, list[str]] = {}
        for player, name in self._names.items():
            self._named.setdefault(fold_without_suffix(name) or name, []).append(player)
        self._teams: dict[str, str] = {
            fold_or_keep(row[column]): row["team"]
            for column in ("name", "bbref_code", "team")
            for row in season.teams.to_dicts()
            if row[column]
        }
        self._full_names: dict[str, str] = dict(season.teams.select("team", "name").iter_rows())
        self._aliases = {row["team"]: team_aliases(row) for row in season.teams.to_dicts()}
        self._played_for: dict[str, set[str]] = {player: set() for player in self._names}
        for role in ROLES:
            for player, team in season.stints(role).select("player", "team").drop_nulls().rows():
                self._played_for[player].add(team)
        self._suggestions = 0

    def learn_nicknames(self, typed: dict[str, Record], report: Report) -> None:
        """Among real teams "Reds" is Cincinnati. Among invented ones it may be anybody."""
        unknown = [cell for cell in typed if fold_or_keep(cell) not in self._teams]
        real = {cell: codes[0] for cell in unknown if len(codes := self._teams_like(cell)) == 1}
        if len(real) == len(unknown):
            self._teams |= {fold(cell): code for cell, code in real.items()}
            return
        for cell, code in real.items():
            message = f'"{cell}" is taken for a new team, as the file has other new teams.'
            remedy = f"If you mean the {self._full_names[code]}, write that name or {code}."
            column = "new_team" if "new_team" in typed[cell].header else "team"
            report.warn(typed[cell].problem(column, "new-team", message, remedy))

    def _teams_like(self, cell: str) -> list[str]:
        parts = set(words(cell))
        return [c for c, each in self._aliases.items() if fold(cell) in map(fold, each)] or [
            c for c, name in self._full_names.items() if parts and parts <= set(words(name))
        ]

    def team(self, cell: str) -> str:
        """A team of the season, by its code or full name; else a new one, as first typed."""
        return self._teams.setdefault(fold_or_keep(cell), cell)

    def player(self, record: Record, report: Report) -> str | None:
        cell = name_cell(record)
        name = read_name(cell)
        for typed in (record.text("id"), cell, name.site_id or ""):
            if typed in self._ids:
                return self._ids[typed]
        found = self._narrowed(
            self._named.get(fold_without_suffix(name.text) or name.text, []), record
        )
        if len(found) == 1:
            return found[0]
        if found:
            choices = (
                f"{p} ({', '.join(sorted(self._played_for[p])) or 'no team'})" for p in found
            )
            message = "Several players have this name."
            remedy = f"Write his id in its place: {listed(choices, 'or')}."
            report.error(record.problem(_who(record), "ambiguous-player", message, remedy))
        else:
            self._suggestions += 1
            near = self._names.values() if self._suggestions <= _MOST_SUGGESTIONS else ()
            remedy = did_you_mean(name.text, near, "Correct the name, or delete the row.")
            message = "No player of this season has this name."
            report.error(record.problem(_who(record), "unknown-player", message, remedy))
        return None

    def _narrowed(self, found: list[str], record: Record) -> list[str]:
        """Namesakes are told apart by a "Jr.", or by the real team: "Will Smith (LAD)"."""
        cell = name_cell(record)
        real = record.text("team") if "new_team" in record.header else ""
        if len(found) > 1 and (typed := cell.partition("(")[2] or real):
            teams = {self._teams.get(fold(typed)), *self._teams_like(typed)}
            found = [player for player in found if teams & self._played_for[player]] or found
        exact = fold(read_name(cell).text)
        return [player for player in found if fold(self._names[player]) == exact] or found
