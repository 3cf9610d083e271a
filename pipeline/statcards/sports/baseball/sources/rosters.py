"""A table of player and team, which files cards under other teams, as a draft league needs."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import polars as pl

from statcards.names import did_you_mean, fold, fold_or_keep, listed, some, words
from statcards.problems import InputError, Report
from statcards.read.columns import Column
from statcards.read.lists import Who, people_in, read_list, records_of, who_column
from statcards.read.numbers import is_blank
from statcards.read.people import NAME_KEYS, name_cell
from statcards.read.tables import Header, Record
from statcards.sports.baseball import builtin, model
from statcards.sports.baseball.model import Season
from statcards.sports.baseball.sources.register import Directory, Known
from statcards.sports.baseball.sources.vocabulary import DECLARED, ID_KEYS

_COLUMNS = [
    *(DECLARED["batter"][key] for key in (*NAME_KEYS, *ID_KEYS[:-1], "_team")),
    # Beside one of these, Team is the player's real one.
    Column(
        "owner",
        ["Owner", "Manager", "New Team", "Draft Team", "Fantasy Team", "Drafted By"],
        "text",
    ),
]
# Near names are slow to find, and a long list of them helps nobody.
_MOST_SUGGESTIONS = 30


def apply_rosters(season: Season, path: Path, report: Report) -> Season:
    """The season with `filed_under` set for the players listed. No count changes."""
    parts = read_list(path, _COLUMNS, _has_players, "Player and Team", report)
    # A table with no column of teams must be one of several sheets, each a team's.
    if not parts[1:] and not _has_teams(parts[0].header):
        message = "This file needs a row of headings with Player and Team."
        raise InputError(parts[0].header.problem("missing-column", message, "Add Team."))
    # A draft list has a row for each team's pooled pitchers, who are nobody.
    records = [
        record
        for record in records_of(parts)
        if _team(record)
        and record.text(who_column(record))
        and not record.text("_id").endswith("-pitchers-batter")
    ]
    finder = _Finder(season)
    finder.learn_nicknames({_team(record): record for record in records}, report)
    rows: dict[str, tuple[str, Record]] = {}
    cardless = []
    for record, who in zip(records, people_in(records, finder.is_an_id), strict=True):
        if not who.id and " " not in who.name and finder.is_an_id(who.name):
            who = Who(who.name, "")
        if (
            who.id
            and not finder.identified(_person(who.id))
            and (who.name or finder.is_an_id(who.id))
        ):
            cardless.append(f"{who.name or who.id} ({_team(record)})")
        elif player := finder.player(record, who, report):
            code = finder.team(_team(record))
            earlier, place = rows.setdefault(player, (code, record))
            if earlier != code:
                message = f"He is also on {earlier}, in row {place.row}."
                remedy = "Keep one row. If these are two players of one name, give their card ids."
                report.error(record.problem(who_column(record), "player-twice", message, remedy))
    report.stop_on_errors()
    filed = {player: code for player, (code, _) in rows.items()}
    left = season.people.height - len(filed)
    report.remark(
        f"{path.name}: rosters of {len(filed):,} players; {left:,} stay with their own teams."
    )
    if cardless:
        report.remark(f"{path.name}: owned, but with no card here: {some(cardless, 30)}.")
    return replace(_filed(season, filed), sources=(*season.sources, parts[0].table.source))


def _has_players(header: Header) -> bool:
    return header.has_names or bool(header.id_keys)


def _has_teams(header: Header) -> bool:
    return "_team" in header or "owner" in header


def _person(card_id: str) -> str:
    """A card's id goes on after the player's, with his role and perhaps a team."""
    return re.sub(r"-(batter|pitcher)\b.*", "", card_id)


def _team(record: Record) -> str:
    """Blank for a player whom nobody drafted."""
    if not _has_teams(record.header):
        return record.header.table.sheet or ""
    cell = record.text("owner" if "owner" in record.header else "_team")
    return "" if is_blank(cell) else cell


def _filed(season: Season, filed: dict[str, str]) -> Season:
    new = sorted(set(filed.values()) - set(season.teams["team"]))
    added = pl.DataFrame({"team": new, "name": new}, {"team": pl.String, "name": pl.String})
    chosen = pl.col("player").replace_strict(filed, default=None, return_dtype=pl.String)
    return replace(
        season,
        people=season.people.with_columns(filed_under=pl.coalesce(chosen, "filed_under")),
        teams=pl.concat([season.teams, model.conform(added, model.TEAMS)]).sort("team"),
    )


class _Finder(Directory):
    def __init__(self, season: Season) -> None:
        super().__init__(season)
        self._codes: dict[str, str] = {
            fold_or_keep(row[column]): team
            for column in ("name", "bbref_code", "team")
            for team, row in self.teams.items()
            if row[column]
        }
        # Only the players of a merged set have years of their own.
        self._has_years = "year" in season.people
        self._suggestions = 0

    def is_an_id(self, typed: str) -> bool:
        """Of a player of this season, or of any that is built in."""
        person, people = _person(typed), builtin.table("People")
        return (
            bool(self.identified(person))
            or person in people["player"]
            or person in people["bbref_id"]
        )

    def learn_nicknames(self, typed: dict[str, Record], report: Report) -> None:
        """Among real teams "Reds" is Cincinnati. Among invented ones it may be anybody."""
        unknown = [cell for cell in typed if fold_or_keep(cell) not in self._codes]
        real = {cell: codes[0] for cell in unknown if len(codes := self._teams_like(cell)) == 1}
        if len(real) == len(unknown):
            self._codes |= {fold_or_keep(cell): code for cell, code in real.items()}
            return
        for cell, code in real.items():
            message = f'"{cell}" is treated as a new team, as the file has other new teams.'
            remedy = f"If you mean the {self.teams[code]['name']}, write that name or {code}."
            column = "owner" if "owner" in typed[cell].header else "_team"
            report.warn(typed[cell].problem(column, "new-team", message, remedy))

    def _teams_like(self, cell: str) -> list[str]:
        parts = set(words(cell))
        names = {team: set(words(row["name"])) for team, row in self.teams.items()}
        return self.teams_named(cell) or [t for t in names if parts and parts <= names[t]]

    def team(self, cell: str) -> str:
        """A team of the season, by its code or full name; else a new one, as first typed."""
        return self._codes.setdefault(fold_or_keep(cell), cell)

    def player(self, record: Record, who: Who, report: Report) -> str | None:
        found = self._candidates(record, who)
        if len(found) == 1:
            return str(found[0].person["player"])
        if found:
            played = {each.person["player"]: sorted(filter(None, each.teams)) for each in found}
            choices = (f"{p} ({', '.join(played[p]) or 'no team'})" for p in played)
            message = "Several players have this name."
            or_year = ", or add his year" if self._has_years else ""
            remedy = f"Write his id in its place{or_year}: {listed(choices, 'or')}."
            report.error(record.problem(who_column(record), "ambiguous-player", message, remedy))
        else:
            self._suggestions += 1
            near = self.season.people["name"] if self._suggestions <= _MOST_SUGGESTIONS else ()
            remedy = did_you_mean(who.name, near, "Correct the name, or delete the row.")
            message = "No player of this season has this name."
            if self._has_years:
                message = "No player in these sets has this name and year."
                years, cell = set(self.season.people["year"]), record.text("_year")
                if cell and not any(cell in each for each in years):
                    message = f"None of these sets is of {cell}."
                    remedy = "Build that season and merge it too, or correct the year."
            report.error(record.problem(who_column(record), "unknown-player", message, remedy))
        return None

    def _candidates(self, record: Record, who: Who) -> Sequence[Known]:
        """Namesakes are told apart by a year, a "Jr.", or the real team: "Will Smith (LAD)"."""
        if who.id:
            return [known] if (known := self.identified(_person(who.id))) else []
        cell, name = name_cell(record), who.name
        found = self.named(name)
        if self._has_years and (year := re.search(r"\b\d{4}\b", f"{cell} {record.text('_year')}")):
            name = re.sub(r"[\d()]", "", name).strip(" ,")
            found = [each for each in self.named(name) if year[0] in each.person["year"]]
        real = record.text("_team") if "owner" in record.header else ""
        if len(found) > 1 and (typed := cell.partition("(")[2] or real):
            teams = {self._codes.get(fold_or_keep(typed)), *self._teams_like(typed)} - {None}
            found = [each for each in found if teams & set(each.teams)] or found
        return [each for each in found if fold(each.person["name"]) == fold(name)] or found
