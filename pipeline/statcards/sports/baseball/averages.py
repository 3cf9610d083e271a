"""League averages for a season's cards, and the estimates of ERA that rest on them."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import replace

import polars as pl

from statcards.sports.baseball.career import PLACES, weighted_mean
from statcards.sports.baseball.figures import PLAYING_TIME
from statcards.sports.baseball.gaps import estimate, used
from statcards.sports.baseball.history import with_year
from statcards.sports.baseball.model import Role, Season
from statcards.sports.baseball.players import PlayerPool, Players, deal

MAJOR_LEAGUES = ("AL", "NL")
# Both leagues from 1901 to 2025, for a season with nothing better to go on.
USUAL_EARNED_RUNS_A_RUNNER = 0.32

# Each average's name, with its numerator and denominator over a side's stints.
Ratios = Mapping[str, tuple[pl.Expr, pl.Expr]]
# By league. None stands for a league that is not known.
Averages = dict[str | None, dict[str, float]]


def league_for(players: Players, role: Role) -> Players:
    """Whom this side is measured against: its own season, or the built-in one if it is partial."""
    season = players.season
    if season.is_whole(role) or season.reference is None:
        return players
    return deal(season.reference, players.dealing)


def averages(stints: pl.DataFrame, ratios: Ratios) -> Averages:
    """Each over the stints that hold its figures; 0 where none do."""

    def ratio(name: str, top: pl.Expr, bottom: pl.Expr) -> pl.Expr:
        whole = bottom.filter(top.is_not_null()).sum()
        return pl.when(whole > 0).then(top.sum() / whole).otherwise(0).round(PLACES).alias(name)

    columns = [ratio(name, *parts) for name, parts in ratios.items()]
    majors = stints.filter(pl.col("league").is_in(MAJOR_LEAGUES))
    overall = (majors if majors.height else stints).select(columns).row(0, named=True)
    leagues = stints.drop_nulls("league").group_by("league").agg(columns)
    return {None: overall, **leagues.rows_by_key("league", named=True, unique=True)}


def averages_by_card(side: PlayerPool, table: Averages) -> list[dict[str, float]]:
    """For each card, those of his leagues, weighted by his playing time in each."""
    time = used(PLAYING_TIME[side.role]).fill_null(0)
    spells = side.stints.group_by("card", maintain_order=True).agg("league", time)
    return [
        dict(table.get(leagues[0], table[None]))
        if len(set(leagues)) == 1
        else weighted_mean([table.get(league, table[None]) for league in leagues], times)
        for _, leagues, times in spells.rows()
    ]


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
    is_major = pl.col("league").is_in(MAJOR_LEAGUES).fill_null(False)
    for source in (season.reference, season):
        if source and source.is_whole("pitcher"):
            stints = with_year(source.pitching, season).filter(
                is_major == is_major.any().over("year")
            )
            found = stints.group_by("year").agg((pl.sum("er") / runners).round(PLACES))
            rates |= {year: rate for year, rate in found.rows() if 0 < rate < math.inf}
    return pl.col("year").replace_strict(
        rates, default=USUAL_EARNED_RUNS_A_RUNNER, return_dtype=pl.Float64
    )
