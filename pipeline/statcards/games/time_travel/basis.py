"""Each card's basis: its league's rates, its team's games and the limits of the ranks."""

from __future__ import annotations

from functools import partial

import polars as pl

from statcards.games.time_travel.putouts import with_fielding
from statcards.recipe.model import Recipe, value_column
from statcards.recipe.run import work_further
from statcards.sports.baseball import worth
from statcards.sports.baseball.averages import (
    by_league,
    league_for,
    ratio,
    with_earned_runs,
    with_league,
)
from statcards.sports.baseball.career import PLACES, Narrow
from statcards.sports.baseball.figures import PLAYING_TIME
from statcards.sports.baseball.gaps import estimate_intentional_walks, used
from statcards.sports.baseball.history import with_year
from statcards.sports.baseball.model import ROLES, Role, Season
from statcards.sports.baseball.players import PlayerPool, Players

LINEUP, USUAL_GAMES, USUAL_PA_A_GAME = 9, 162, 4
# Shares of the hits that stay in the park, both leagues 1901-2025, for want of any batting.
USUAL_SHARES = {"doubles": 0.184, "triples": 0.033}
RATES = ("h", "doubles", "triples", "hr", "hbp", "so")
_LEAGUE = pl.col(r"^basis\.league\..*$")


def with_basis(
    players: Players, recipe: Recipe, narrow: Narrow = lambda all: all
) -> dict[Role, pl.DataFrame]:
    """Card frames for one season or many. Everyone counts in the leagues' figures."""
    estimate = partial(estimate_intentional_walks, share=recipe.parameters["intentional_share"])
    found = {role: league_for(players, role) for role in ROLES}
    ready = {
        each: with_earned_runs(each).with_stints(estimate) for each in {players, *found.values()}
    }
    hosts, players = {r: ready[each].side(r) for r, each in found.items()}, narrow(ready[players])
    tables = {role: _rates(hosts[role]) for role in ROLES}
    tables["pitcher"] = _with_hits_split(tables["pitcher"], tables["batter"])
    frames = {}
    for role in ROLES:
        side = players.side(role)
        basis = _card_rates(side, tables[role])
        if role == "pitcher":
            basis = with_league(basis, _rank_limits(hosts[role], tables[role], recipe))
        frame = side.frame.with_columns(
            *basis.select(pl.col("^basis.*$")), _year=basis["year"], _number=basis["card"]
        )
        frames[role] = with_fielding(_with_team_games(frame, side.season), side, hosts[role].season)
    return frames


def _rates(side: PlayerPool) -> pl.DataFrame:
    intentional, time = pl.min_horizontal(used("ibb"), used("bb")), used(PLAYING_TIME[side.role])
    counts = {name: used(name) for name in RATES} | {"w": used("bb") + used("hbp") - intentional}
    rates = {name: ratio(count, time - intentional) for name, count in counts.items()}
    if side.role == "batter":
        rates["runs"] = ratio(worth.batting_runs(used), time)
    else:
        rates["era"] = ratio(27 * used("er"), used("outs"))
    return by_league(side.stints, {f"basis.league.{name}": each for name, each in rates.items()})


def _with_hits_split(pitching: pl.DataFrame, batting: pl.DataFrame) -> pl.DataFrame:
    """Pitching tables seldom give doubles and triples, so they are split as the batters' are."""
    in_park = pl.col("basis.league.h") - pl.col("basis.league.hr")
    shares = {
        n: pl.when(in_park > 0).then(pl.col(f"basis.league.{n}") / in_park) for n in USUAL_SHARES
    }
    both = with_league(pitching, batting.select("year", "league", **shares))
    return both.with_columns(
        (pl.col(name).fill_null(usual) * in_park).round(PLACES).alias(f"basis.league.{name}")
        for name, usual in USUAL_SHARES.items()
    ).drop(USUAL_SHARES)


def _card_rates(side: PlayerPool, table: pl.DataFrame) -> pl.DataFrame:
    """For each card, those of his leagues, weighted by his playing time in each."""
    time = used(PLAYING_TIME[side.role]).fill_null(0)
    weight = pl.when(time.sum().over("card") > 0).then(time).otherwise(1)
    stints = with_league(side.stints.select("card", "year", "league", weight=weight), table)
    means = ((_LEAGUE * pl.col("weight")).sum() / pl.sum("weight")).round(PLACES)
    return stints.group_by("card", maintain_order=True).agg(pl.last("year", "league"), means)


def _with_team_games(frame: pl.DataFrame, season: Season) -> pl.DataFrame:
    """Where a team's are not known, the most that any team or batter played."""
    teams = with_year(season.teams, season).select("team", _year="year", games="g").drop_nulls()
    most = teams.group_by("_year").agg(most=pl.max("games"))
    usual = (
        season.reference if season.reference and season.reference.year == season.year else season
    )
    played = season.batting.select(pl.coalesce("g", pl.col("pa") // USUAL_PA_A_GAME).max()).item()
    # A few batters may all have been part-timers.
    guess = usual.teams["g"].max() or (season.batting.height >= LINEUP and played) or USUAL_GAMES
    frame = frame.join(teams, on=["_year", "team"], how="left", maintain_order="left")
    frame = frame.join(most, on="_year", how="left", maintain_order="left")
    games = pl.coalesce("games", pl.col("most").replace(0, None), pl.lit(guess))
    return frame.with_columns(games.alias("basis.team_games")).drop("games", "most")


def _rank_limits(side: PlayerPool, table: pl.DataFrame, recipe: Recipe) -> pl.DataFrame:
    """The `era_ratio` at which each rank has its share of the league's `starts`."""
    kind = next((each for each in recipe.kinds.values() if each.role == "pitcher"), None)
    pitchers = _card_rates(side, table).with_columns(*side.totals)
    if kind is None:
        return pitchers.select("year", "league").clear()
    pitchers = work_further(recipe, kind, pitchers, ("era_ratio", "starts"))
    era, starts = (pl.col(value_column(name)) for name in ("era_ratio", "starts"))

    def reached(share: float, worst_first: bool = False) -> pl.Expr:
        weight = (starts + (starts.sum() == 0)).sort_by(era, descending=worst_first)
        is_reached = weight.cum_sum() >= min(share, 1) * weight.sum()
        return era.sort(descending=worst_first).filter(is_reached).first().round(PLACES)

    ace, tough, worst = (
        recipe.parameters[f"share_of_starts.{n}"] for n in ("ace", "tough", "hard_luck")
    )
    limits = {"ace": reached(ace), "tough": reached(ace + tough), "hard_luck": reached(worst, True)}
    return by_league(pitchers, {f"basis.ranks.{name}": each for name, each in limits.items()})
