"""League averages for a season's cards, and the estimates of ERA that rest on them."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import replace

import polars as pl

from statcards.sports.baseball.career import PLACES
from statcards.sports.baseball.gaps import estimate, used
from statcards.sports.baseball.history import with_year
from statcards.sports.baseball.model import Role, Season
from statcards.sports.baseball.players import Players, deal

MAJOR_LEAGUES = ("AL", "NL")
# Both leagues from 1901 to 2025, for a season with nothing better to go on.
USUAL_EARNED_RUNS_A_RUNNER = 0.32

_NO_LEAGUE = pl.lit(None, pl.String)


def league_for(players: Players, role: Role) -> Players:
    """Whom this side is measured against: its own season, or the built-in one if it is partial."""
    season = players.season
    if season.is_whole(role) or season.reference is None:
        return players
    return deal(replace(season.reference, year=season.year), players.dealing)


def ratio(top: pl.Expr, bottom: pl.Expr) -> pl.Expr:
    """Over the rows that hold its figures; 0 where none do."""
    whole = bottom.filter(top.is_not_null()).sum()
    return pl.when(whole > 0).then(top.sum() / whole).otherwise(0).round(PLACES)


def by_league(rows: pl.DataFrame, figures: Mapping[str, pl.Expr], *keys: str) -> pl.DataFrame:
    """For each year and league. With no league: the major leagues', or else everyone's."""
    is_major, groups = pl.col("league").is_in(MAJOR_LEAGUES).fill_null(False), ["year", *keys]
    overall = rows.filter(is_major == is_major.any().over(groups)).with_columns(league=_NO_LEAGUE)
    both = pl.concat([overall, rows.drop_nulls("league")])
    return both.group_by(*groups, "league").agg(**figures)


def with_league(rows: pl.DataFrame, table: pl.DataFrame, *keys: str) -> pl.DataFrame:
    """Each row with its league's figures from a table of `by_league`, or with the overall ones."""
    groups = ["year", *keys]
    figures = [name for name in table.columns if name not in (*groups, "league")]
    overall = table.filter(pl.col("league").is_null()).drop("league")
    return (
        rows.join(table, on=[*groups, "league"], how="left", maintain_order="left")
        .join(overall, on=groups, how="left", maintain_order="left")
        .with_columns(pl.coalesce(name, f"{name}_right") for name in figures)
        .drop(f"{name}_right" for name in figures)
    )


def with_earned_runs(players: Players) -> Players:
    """Estimate the outs and earned runs that a file lacks, so that every pitcher has an ERA."""
    stints = players.pitchers.stints
    if not (stints["outs"].has_nulls() or stints["er"].has_nulls()):
        return players
    runners = pl.col("h") + used("bb")
    retired = (used("bfp") - runners - used("hbp")).round().clip(lower_bound=0)
    note = "Innings not recorded; estimated from the batters that he retired."
    stints = estimate(stints, "outs", pl.col("outs").is_null(), retired, note)
    earned = (runners * _earned_runs_a_runner(players.season)).round()
    note = "Earned runs not recorded; estimated from his hits and walks at the league's rate."
    stints = estimate(stints, "er", pl.col("er").is_null(), earned, note)
    return replace(players, pitchers=replace(players.pitchers, stints=stints))


def _earned_runs_a_runner(season: Season) -> pl.Expr:
    """For each year: the major leagues' rate, or else that of all its leagues."""
    rates: dict[int, float] = {}
    runners = (pl.col("h") + pl.col("bb")).filter(pl.col("er").is_not_null()).sum()
    rate = {"rate": (pl.sum("er") / runners).round(PLACES)}
    for source in (season.reference, season):
        if source and source.is_whole("pitcher"):
            found = by_league(with_year(source.pitching, season), rate).rows()
            rates |= {year: n for year, league, n in found if league is None and 0 < n < math.inf}
    return pl.col("year").replace_strict(
        rates, default=USUAL_EARNED_RUNS_A_RUNNER, return_dtype=pl.Float64
    )
