"""A table of player and team, which files cards under other teams, as a draft league needs."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import polars as pl

from statcards.names import did_you_mean, fold, fold_or_keep, listed, some, words
from statcards.problems import InputError, Problem, Report
from statcards.read.numbers import is_blank
from statcards.read.people import NAME_KEYS, name_cell, read_name
from statcards.read.tables import (
    Header,
    Record,
    Vocabulary,
    find_header,
    read_tables,
    refuse_uncalculated,
)
from statcards.sports.baseball import builtin, model
from statcards.sports.baseball.model import Season
from statcards.sports.baseball.sources import vocabulary
from statcards.sports.baseball.sources.register import Directory, Known

_VOCABULARY = Vocabulary(
    {
        **{key: vocabulary.COLUMNS[key] for key in NAME_KEYS},
        "id": [heading for key in vocabulary.ID_KEYS for heading in vocabulary.COLUMNS[key]],
        "team": vocabulary.COLUMNS["team"],
        "year": ["Year", "Season", "Yr"],
        # Beside one of these, Team is the player's real one.
        "new_team": ["Owner", "Manager", "New Team", "Draft Team", "Fantasy Team", "Drafted By"],
    }
)
# Near names are slow to find, and a long list of them helps nobody.
_MOST_SUGGESTIONS = 30


def apply_rosters(season: Season, path: Path, report: Report) -> Season:
    """The season with `filed_under` set for the players listed. No count changes."""
    tables = read_tables(path, report)
    finder = _Finder(season)
    rows: dict[str, tuple[str, Record]] = {}
    headers = [header for table in tables if (header := find_header(table, _VOCABULARY, least=1))]
    records = list(_records(headers, path))
    refuse_uncalculated(records)
    finder.learn_ids(records)
    finder.learn_nicknames({team: record for record in records if (team := _team(record))}, report)
    cardless = []
    for record in records:
        team = _team(record)
        if team and finder.has_no_card(record):
            cardless.append(f"{read_name(name_cell(record)).text or record.text('id')} ({team})")
            continue
        # A draft list has a row for each team's pooled pitchers, who are nobody.
        is_pool = record.text("id").endswith("-pitchers-batter")
        if not team or is_pool or (player := finder.player(record, report)) is None:
            continue
        code = finder.team(team)
        earlier, place = rows.setdefault(player, (code, record))
        if earlier != code:
            message = f"He is also on {earlier}, in row {place.row}."
            remedy = (
                "Keep one row. If these are two players with the same name, give their card ids."
            )
            report.error(record.problem(_who(record), "player-twice", message, remedy))
    report.stop_on_errors()
    filed = {player: code for player, (code, _) in rows.items()}
    left = season.people.height - len(filed)
    report.remark(
        f"{path.name}: rosters of {len(filed):,} players; {left:,} stay with their own teams."
    )
    if cardless:
        report.remark(f"{path.name}: owned, but with no card here: {some(cardless, 30)}.")
    return replace(_filed(season, filed), sources=(*season.sources, tables[0].source))


def _records(headers: list[Header], path: Path) -> Iterator[Record]:
    """A table with no column of teams must be one of several sheets, each a team's."""
    usable = [
        header
        for header in headers
        if header.columns.keys() & {*NAME_KEYS, "id"}
        and (header.columns.keys() & {"team", "new_team"} or len(headers) > 1)
    ]
    if not usable:
        message = "Rosters need a row of headings with Player and Team."
        raise InputError(Problem("missing-column", message, "Add it at the top.", path.name))
    for header in usable:
        yield from (record for record in header.records() if record.text(_who(record)))


def _who(record: Record) -> str:
    return next((key for key in (*NAME_KEYS, "id") if record.text(key)), "name")


def _typed_ids(record: Record) -> list[str]:
    """An id may stand in its own column, after the name, or in the name's place."""
    cell = name_cell(record)
    typed = filter(None, (record.text("id"), cell, read_name(cell).site_id))
    return [form for each in typed for form in (each, _person(each))]


def _person(card_id: str) -> str:
    """A card's id goes on after the player's, with his role and perhaps a team."""
    return re.sub(r"-(batter|pitcher)\b.*", "", card_id)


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
        self._ids: set[str] = set()

    def learn_ids(self, records: Sequence[Record]) -> None:
        """Ids of another site's, which fit nobody at all, are no ids to go by."""
        typed = {each for record in records for each in _typed_ids(record)}
        people = builtin.table("People").select("player", "bbref_id").unpivot()["value"]
        self._ids = set(people.filter(people.is_in(typed)))
        stated = {_person(record.text("id")) for record in records}
        if any(map(self.identified, stated)):
            self._ids |= {each for each in stated if re.search(r"[^\W\d]", each)}

    def has_no_card(self, record: Record) -> bool:
        """His id says who he is, so a namesake of this season is not to be taken for him."""
        ids = _typed_ids(record)
        is_pool = record.text("id").endswith("-pitchers-batter")
        return not is_pool and not any(map(self.identified, ids)) and not self._ids.isdisjoint(ids)

    def learn_nicknames(self, typed: dict[str, Record], report: Report) -> None:
        """Among real teams "Reds" is Cincinnati. Among invented ones it may be anybody."""
        unknown = [cell for cell in typed if fold_or_keep(cell) not in self._codes]
        real = {cell: codes[0] for cell in unknown if len(codes := self._teams_like(cell)) == 1}
        if len(real) == len(unknown):
            self._codes |= {fold(cell): code for cell, code in real.items()}
            return
        for cell, code in real.items():
            message = f'"{cell}" is treated as a new team, as the file has other new teams.'
            remedy = f"If you mean the {self.teams[code]['name']}, write that name or {code}."
            column = "new_team" if "new_team" in typed[cell].header else "team"
            report.warn(typed[cell].problem(column, "new-team", message, remedy))

    def _teams_like(self, cell: str) -> list[str]:
        parts = set(words(cell))
        names = {team: set(words(row["name"])) for team, row in self.teams.items()}
        return self.teams_named(cell) or [t for t in names if parts and parts <= names[t]]

    def team(self, cell: str) -> str:
        """A team of the season, by its code or full name; else a new one, as first typed."""
        return self._codes.setdefault(fold_or_keep(cell), cell)

    def player(self, record: Record, report: Report) -> str | None:
        found = self._candidates(record)
        if len(found) == 1:
            return str(found[0].person["player"])
        if found:
            played = {each.person["player"]: sorted(filter(None, each.teams)) for each in found}
            choices = (f"{p} ({', '.join(played[p]) or 'no team'})" for p in played)
            message = "Several players have this name."
            or_year = ", or add his year" * self._has_years
            remedy = f"Write his id in its place{or_year}: {listed(choices, 'or')}."
            report.error(record.problem(_who(record), "ambiguous-player", message, remedy))
        else:
            self._suggestions += 1
            near = self.season.people["name"] if self._suggestions <= _MOST_SUGGESTIONS else ()
            typed = read_name(name_cell(record)).text
            remedy = did_you_mean(typed, near, "Correct the name, or delete the row.")
            message = "No player of this season has this name."
            if self._has_years:
                message = "No player in these sets has this name and year."
                years, cell = set(self.season.people["year"]), record.text("year")
                if cell and not any(cell in each for each in years):
                    message = f"None of these sets is of {cell}."
                    remedy = "Build that season and merge it too, or correct the year."
            report.error(record.problem(_who(record), "unknown-player", message, remedy))
        return None

    def _candidates(self, record: Record) -> Sequence[Known]:
        """Namesakes are told apart by a year, a "Jr.", or the real team: "Will Smith (LAD)"."""
        cell = name_cell(record)
        name = read_name(cell).text
        if known := next(filter(None, map(self.identified, _typed_ids(record))), None):
            return [known]
        found = self.named(name)
        if self._has_years and (year := re.search(r"\b\d{4}\b", f"{cell} {record.text('year')}")):
            name = re.sub(r"[\d()]", "", name).strip(" ,")
            found = [each for each in self.named(name) if year[0] in each.person["year"]]
        real = record.text("team") if "new_team" in record.header else ""
        if len(found) > 1 and (typed := cell.partition("(")[2] or real):
            teams = {self._codes.get(fold(typed)), *self._teams_like(typed)} - {None}
            found = [each for each in found if teams & set(each.teams)] or found
        return [each for each in found if fold(each.person["name"]) == fold(name)] or found
