"""Many seasons at once: one `Season` whose frames, but for `people`, have a `year` column."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import replace

import polars as pl

from statcards.sports.baseball import builtin, lahman
from statcards.sports.baseball.model import Season

NO_YEAR = 0  # in a `year` column, where null would match nothing


def history(years: Collection[int]) -> Season:
    """These built-in seasons, put together in one pass. Nobody has an age."""
    # While they are put together, each year's team is a team of its own.
    team = pl.format("{}{}", "year", "team").alias("team")
    tables = {
        name: builtin.table(name).filter(pl.col("year").is_in(list(years))).with_columns(team)
        for name in lahman.COLUMNS
        if name != "People"
    }
    season = lahman.assemble(tables | {"People": builtin.table("People")}, max(years))
    code = pl.col("team").str
    season = _changed(
        season, lambda rows: rows.with_columns(year=code.head(4).cast(int), team=code.slice(4))
    )
    return replace(season, year=None, people=season.people.with_columns(age=pl.lit(None, int)))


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
    return replace(
        season,
        batting=change(season.batting),
        pitching=change(season.pitching),
        positions=change(season.positions),
        fielding=change(season.fielding),
        teams=change(season.teams),
    )
