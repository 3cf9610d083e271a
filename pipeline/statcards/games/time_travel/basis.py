"""Giving every card its basis: its league's rates, its team's games and the limits of the ranks."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

import polars as pl

from statcards.cardset.model import Card
from statcards.games.time_travel import formula
from statcards.games.time_travel.parameters import PARAMETERS
from statcards.games.time_travel.putouts import give_fielding
from statcards.sports.baseball import worth
from statcards.sports.baseball.averages import (
    MAJOR_LEAGUES,
    Averages,
    averages,
    averages_by_card,
    league_for,
    with_earned_runs,
)
from statcards.sports.baseball.career import PLACES, Narrow
from statcards.sports.baseball.gaps import estimate_intentional_walks, used
from statcards.sports.baseball.model import ROLES, Season
from statcards.sports.baseball.players import PlayerPool, Players

LINEUP = 9
_IN_THE_PARK = ("doubles", "triples")


def give_basis(players: Players, narrow: Narrow | None = None) -> Players:
    """The same players, with the game's estimates made and a basis on each card."""
    players = _with_estimates(players)
    hosts = {role: league_for(players, role) for role in ROLES}
    hosts = {r: each if each is players else _with_estimates(each) for r, each in hosts.items()}
    tables = {role: _rates(hosts[role].side(role)) for role in ROLES}
    _split_hits_allowed(tables["pitcher"], tables["batter"])
    players = narrow(players) if narrow else players
    games = _team_games(players.season)
    for role in ROLES:
        side = players.side(role)
        _start_basis(side, tables[role])
        for card in side.cards:
            card["basis"]["team_games"] = games.get(card["team"], games[None])
        give_fielding(side, hosts[role].season)
    if hosts["pitcher"] is not players:
        _start_basis(hosts["pitcher"].pitchers, tables["pitcher"])
    _give_ranks(players.pitchers.cards, hosts["pitcher"].pitchers.cards)
    return players


def _with_estimates(players: Players) -> Players:
    share = PARAMETERS["results"]["intentional_share"]
    return with_earned_runs(players).with_stints(partial(estimate_intentional_walks, share=share))


def _rates(side: PlayerPool) -> Averages:
    intentional = pl.min_horizontal(used("ibb"), used("bb"))
    time = used("pa" if side.role == "batter" else "bfp")
    counts = {name: used(name) for name in ("h", "doubles", "triples", "hr", "hbp", "so")}
    counts["w"] = used("bb") + used("hbp") - intentional
    ratios = {name: (count, time - intentional) for name, count in counts.items()}
    if side.role == "batter":
        ratios["runs"] = worth.batting_runs(used), time
    else:
        ratios["era"] = 27 * used("er"), used("outs")
    return averages(side.stints, ratios)


def _split_hits_allowed(pitching: Averages, batting: Averages) -> None:
    """Pitching tables seldom give doubles and triples, so they are split as the batters' are."""
    for league, allowed in pitching.items():
        made = batting.get(league, batting[None])
        for name in _IN_THE_PARK:
            share = PARAMETERS["results"][f"usual_{name}"]
            if made["h"] > made["hr"]:
                share = made[name] / (made["h"] - made["hr"])
            allowed[name] = round(share * (allowed["h"] - allowed["hr"]), PLACES)


def _start_basis(side: PlayerPool, table: Averages) -> None:
    for card, league in zip(side.cards, averages_by_card(side, table), strict=True):
        card["basis"] = {"league": league}


def _team_games(season: Season) -> dict[str | None, int]:
    """By team. Where a team's are not known, the most that any team or batter played."""
    known = dict(season.teams.select("team", "g").drop_nulls().rows())
    if not known and season.reference and season.reference.year == season.year:
        return {None: _team_games(season.reference)[None]}
    games = pl.coalesce("g", pl.col("pa") // formula.USUAL_PA_A_GAME).fill_null(0)
    played = season.batting.select(games).to_series().to_list()
    # A few batters may all have been part-timers.
    most = max(known.values() or (played if len(played) >= LINEUP else [0]))
    return {None: most or PARAMETERS["season"]["games"], **known}


def _give_ranks(cards: Sequence[Card], league: Sequence[Card]) -> None:
    limits = {}
    for name in {card.get("league") for card in cards}:
        peers = [card for card in league if name and card.get("league") == name]
        majors = [card for card in league if card.get("league") in MAJOR_LEAGUES]
        limits[name] = _rank_limits(peers or majors or league)
    for card in cards:
        card["basis"]["ranks"] = dict(limits[card.get("league")])


def _rank_limits(pitchers: Sequence[Card]) -> dict[str, float]:
    """The ERA ratios at which each rank has its share of the league's starts."""
    shares = PARAMETERS["rank"]
    has_starts = any(map(formula.starts, pitchers))
    best_first = sorted(
        (formula.era_ratio(card), formula.starts(card) if has_starts else 1) for card in pitchers
    )

    def reached(ranked: Sequence[tuple[float, float]], share: float) -> float:
        left = share * sum(starts for _, starts in ranked)
        return next(ratio for ratio, starts in ranked if (left := left - starts) <= 0)

    return {
        "ace": reached(best_first, shares["ace"]),
        "tough": reached(best_first, shares["ace"] + shares["tough"]),
        "hard_luck": reached(best_first[::-1], shares["hard_luck"]),
    }
