"""Many seasons at once: one `Season` whose frames, but for `people`, have a `year` column."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any

import polars as pl

from statcards.sports.baseball import builtin, lahman
from statcards.sports.baseball.model import ROLES, TEAMS, UNASSIGNED, Season, conform

NO_YEAR = 0  # in a `year` column, where null would match nothing
_YEARS_AT_A_TIME = 25
_DATED = ("batting", "pitching", "positions", "fielding", "teams")


def history(years: Collection[int]) -> Season:
    """These built-in seasons, put together many at a time. Nobody has an age."""
    tables = {name: builtin.scan(name).collect() for name in lahman.COLUMNS}
    people = builtin.with_hands_of(tables.pop("People"), years)
    whole = joined([_assembled(era, tables, people) for era in _eras(years)])
    return replace(whole, people=whole.people.sort("player"), credits=(lahman.CREDIT,))


def _eras(years: Iterable[int]) -> list[list[int]]:
    """The years in runs that are short enough to be grouped and joined in little memory."""
    ordered = sorted(years)
    return [ordered[at : at + _YEARS_AT_A_TIME] for at in range(0, len(ordered), _YEARS_AT_A_TIME)]


def _assembled(years: Sequence[int], tables: lahman.Tables, people: pl.DataFrame) -> Season:
    # While they are put together, each year's team is a team of its own.
    team, code = pl.format("{}{}", "year", "team").alias("team"), pl.col("team").str
    own = {n: t.filter(pl.col("year").is_in(years)).with_columns(team) for n, t in tables.items()}
    # The record's counts fit in half the memory, which matters over a hundred years.
    counts = pl.col(pl.Int64).exclude("year").cast(pl.Int32)
    return _changed(
        lahman.assemble(own | {"People": people}, max(years)),
        lambda rows: rows.with_columns(counts, year=code.head(4).cast(int), team=code.slice(4)),
    )


def joined(seasons: Sequence[Season]) -> Season:
    """Seasons that were read one by one, oldest first. Nobody has an age."""
    each_year = list(map(dated, seasons))
    frames: dict[str, Any] = {n: pl.concat(getattr(s, n) for s in each_year) for n in _DATED}
    people = pl.concat(each.people for each in seasons).group_by("player", maintain_order=True)
    last = people.agg(pl.all().drop_nulls().last()).with_columns(age=pl.lit(None, pl.Int64))
    return Season(None, people=last, innings=seasons[-1].innings, **frames)


def with_every_team(season: Season) -> Season:
    """A career is made of stints, and each needs a team and a league, even if a file names none."""
    stints = pl.concat(season.stints(role).select("team", "league") for role in ROLES)
    nowhere = conform(pl.DataFrame({"team": [UNASSIGNED], "name": [UNASSIGNED]}), TEAMS)
    teams = pl.concat([season.teams, nowhere.head(int(stints["team"].has_nulls()))])
    league = min(stints["league"].drop_nulls().mode(), default=UNASSIGNED)
    filled = pl.col("team").fill_null(UNASSIGNED), pl.col("^league$").fill_null(league)
    return _changed(replace(season, teams=teams), lambda rows: rows.with_columns(filled))


def among_hosts(season: Season) -> Season:
    """Part of a league, with the rest of it from the built-in season that it is rated against."""
    hosts = season.reference
    if not (season.partial and hosts):
        return season
    is_known = season.people.join(hosts.people, "player", "semi").height * 2 > season.people.height
    if any(map(season.is_whole, ROLES)) and not is_known:
        return season
    if (league := season.teams["league"][0]) not in hosts.teams["league"]:
        # Players of some other league meet the major leagues, which take its name here.
        renamed = pl.col("^league$").replace(dict.fromkeys(("AL", "NL"), league))
        hosts = _changed(hosts, lambda rows: rows.with_columns(renamed))
    same = hosts.teams.join(season.teams, "franchise").select("team", "team_right")
    hosts = _changed(
        hosts, lambda rows: rows.with_columns(pl.col("team").replace(dict(same.rows())))
    )
    frames: dict[str, Any] = {}
    for name in (*_DATED, "people"):
        own, key = getattr(season, name), "team" if name == "teams" else "player"
        frames[name] = pl.concat([own, getattr(hosts, name).join(own, key, "anti")])
    return replace(season, **frames)


def with_year(rows: pl.DataFrame, season: Season) -> pl.DataFrame:
    if "year" in rows.columns:
        return rows
    return rows.with_columns(year=pl.lit(season.year or NO_YEAR, pl.Int64))


def dated(season: Season) -> Season:
    """One season in the shape of many, for code that serves both."""
    return _changed(season, lambda rows: with_year(rows, season))


def only_years(seasons: Season, years: Collection[int]) -> Season:
    return _changed(seasons, lambda rows: rows.filter(pl.col("year").is_in(list(years))))


def one_year(seasons: Season, year: int) -> Season:
    season = _changed(seasons, lambda rows: rows.filter(year=year).drop("year"))
    return replace(season, year=year)


def _changed(season: Season, change: Callable[[pl.DataFrame], pl.DataFrame]) -> Season:
    frames: dict[str, Any] = {name: change(getattr(season, name)) for name in _DATED}
    return replace(season, **frames)
