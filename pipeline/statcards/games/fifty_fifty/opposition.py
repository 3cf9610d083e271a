"""Finding every card's basis: the opposition that its player is rated against."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import polars as pl

from statcards.games.fifty_fifty import solver
from statcards.games.fifty_fifty.choices import numbers_of
from statcards.games.fifty_fifty.matchups import FacedMeeting, Matchups
from statcards.games.fifty_fifty.peers import Samples, filling
from statcards.games.fifty_fifty.play.grades import Numbers
from statcards.games.fifty_fifty.pools import RatingPool, league_hits, pool_of
from statcards.games.fifty_fifty.schedule import Array, Cards, Circuits, Meeting
from statcards.games.fifty_fifty.solver import OPPOSITE, Meets
from statcards.games.fifty_fifty.worked import PLACES, Worked
from statcards.games.recipe_game import RecipeGame
from statcards.sports.baseball.figures import PLAYING_TIME
from statcards.sports.baseball.gaps import estimate_intentional_walks, used
from statcards.sports.baseball.model import ROLES, Role, Season
from statcards.sports.baseball.players import Players, deal


@dataclass(frozen=True)
class RatedLeague:
    """The whole sides of a season with their finished cards: an opposition for anyone."""

    players: Players
    circuits: Circuits
    league_hits: Array
    pools: dict[Role, RatingPool]
    samples: dict[Role, Samples]
    meetings: dict[Role, Meeting]
    finished: dict[Role, Cards]
    # By circuit, the solver's largest miss, per 600, on a regular's unrounded card.
    misses: dict[str, float]

    @property
    def season(self) -> Season:
        return self.players.season


def with_walk_rule(players: Players, numbers: Numbers) -> Players:
    if numbers["ibb"] == "keep":
        return players
    always = numbers["ibb"] == "estimate"
    rule = partial(estimate_intentional_walks, share=numbers["ibb_share"], even_if_recorded=always)
    return players.with_stints(rule)


def league_for(players: Players, game: RecipeGame, matchups: Matchups | None = None) -> RatedLeague:
    """These players' own league, or the built-in season where they are not a whole one."""
    season = players.season
    if not any(map(season.is_whole, ROLES)) or _is_part_of_reference(season):
        assert season.reference, "a season with no whole side has a reference"
        players = with_walk_rule(deal(season.reference, players.dealing), numbers_of(game))
        matchups = None
    return _rate_league(players, game, matchups)


def meeting_in(league: RatedLeague, players: Players, role: Role) -> tuple[RatingPool, Meeting]:
    """Those who are not of the league are rated against its cards, which stay as they are."""
    season = players.season
    if league.season is season and len(league.pools[role].worked):
        return league.pools[role], league.meetings[role]
    among_hosts = {}
    if league.season is not season:
        # A site's code for a team may not be the built-in data's.
        shared = season.teams.join(league.season.teams, on="franchise", suffix="_host")
        codes = dict(shared.select("team", "team_host").sort("team", "team_host").iter_rows())
        among_hosts = {
            "year": pl.lit(league.season.year, pl.Int64),
            "team": pl.col("team").replace_strict(codes, default=None, return_dtype=pl.String),
        }
    side = players.side(role)
    cards = league.pools[role].worked.on(side.totals)
    guests = pool_of(side, cards, league.circuits, league.league_hits, among_hosts)
    guests, meeting = _meet(guests, league.pools[OPPOSITE[role]], None)
    # A team of strangers, such as a school's, is not judged by what major leaguers played.
    is_apart = (
        not _are_mostly_in(season, league.season)
        and guests.worked.n.sum() >= cards.numbers["regress"]
    )
    peers = None if is_apart or not league.samples[role].n.any() else league.samples[role]
    guests = guests.given(**filling(guests.worked, guests.groups, peers))
    return _against(guests, meeting.opposition(league.finished[OPPOSITE[role]])), meeting


def _is_part_of_reference(season: Season) -> bool:
    """One side is cut short, and the built-in season has the rest of it.

    Both sides then meet that season's cards, and so play fairly against each other too.
    """
    reference = season.reference
    if not season.partial or reference is None or reference.year != season.year:
        return False
    return _are_mostly_in(season, reference)


def _are_mostly_in(season: Season, other: Season) -> bool:
    known = season.people.join(other.people, on="player", how="semi")
    return known.height * 2 > season.people.height


def pools_of(players: Players, game: RecipeGame) -> tuple[dict[Role, RatingPool], Circuits, Array]:
    """Also each circuit's `league_hits`. A side that is not whole has nobody."""
    season, numbers = players.season, numbers_of(game)
    whole = list(filter(season.is_whole, ROLES))
    played = pl.concat(
        players.side(role).stints.select("year", "league", n=used(PLAYING_TIME[role]))
        for role in whole
    )
    circuits = Circuits(played, numbers)
    hits = league_hits(season, circuits, numbers)
    nobody = players.with_stints(pl.DataFrame.clear)
    sides = ((players if role in whole else nobody).side(role) for role in ROLES)
    pools = {s.role: pool_of(s, Worked(game, s.role, s.totals), circuits, hits) for s in sides}
    return pools, circuits, hits


def _rate_league(players: Players, game: RecipeGame, matchups: Matchups | None) -> RatedLeague:
    real, circuits, hits = pools_of(players, game)
    pools, numbers = real, numbers_of(game)
    samples = {role: Samples.of(each.worked, each.groups) for role, each in real.items()}
    if numbers["opposition"] == "average":
        nobody = map(players.with_stints(pl.DataFrame.clear).side, ROLES)
        pools = {s.role: pool_of(s, Worked(game, s.role, s.totals), circuits, hits) for s in nobody}
    pools = {r: pools[r].with_average_players([*real.values()], len(circuits)) for r in ROLES}
    met = {role: _meet(pools[role], pools[OPPOSITE[role]], matchups) for role in ROLES}
    pools = {r: each.given(**filling(each.worked, each.groups)) for r, (each, _) in met.items()}
    meetings = {role: meeting for role, (_, meeting) in met.items()}
    if numbers["method"] == "exact":
        pools["pitcher"] = _reconciled(pools["pitcher"], pools["batter"], len(circuits))
        targets = {role: pools[role].targets for role in ROLES}
        # Over a hundred years, the values of the recipe's steps take more memory than the solver.
        pools = {r: replace(p, worked=p.worked.on(p.worked.frame)) for r, p in pools.items()}
        del real, met
        finished, opposition, misses = solve(targets, meetings, pools, circuits)
    else:
        finished = {r: _classic_cards(pools[r], pools[OPPOSITE[r]], meetings[r]) for r in ROLES}
        opposition, misses = solver.oppositions(meetings, finished), {}
    pools = {role: _against(pools[role], opposition[role]) for role in ROLES}
    return RatedLeague(players, circuits, hits, pools, samples, meetings, finished, misses)


def _meet(
    ours: RatingPool, theirs: RatingPool, matchups: Matchups | None
) -> tuple[RatingPool, Meeting]:
    """Our schedule, and the parts of our basis that the other side's rates alone decide."""
    stints, numbers = ours.stints, ours.worked.numbers
    in_league = Meeting(stints, theirs.stints, {**numbers, "opposition": "league"})
    meeting = (
        FacedMeeting(ours, theirs, matchups)
        if matchups
        else Meeting(stints, theirs.stints, numbers)
    )
    if ours.worked.role == "pitcher":
        infield = ours.infield_share[stints.last]
    else:
        infield = meeting.mean_of_stints(theirs.infield_share)
    basis = {"infield_share": infield[:, 0], "average": in_league.mean_of_stints(theirs.rates)}
    if numbers["method"] == "classic":
        basis["opposition"] = meeting.mean_of_stints(theirs.opposing_rates)
    return ours.given(**basis), meeting


def _against(ours: RatingPool, opposition: Cards) -> RatingPool:
    values, checks = opposition
    if ours.worked.numbers["method"] == "exact":
        return ours.given(opposition=values, standing=checks)
    return ours.given(opposing_cards=values)


def _classic_cards(ours: RatingPool, theirs: RatingPool, meeting: Meeting) -> Cards:
    p, a = ours.targets, meeting.mean_of_stints(theirs.opposing_rates)
    everyone = ours.worked.on(pl.select(card=pl.int_range(len(p))))
    values = everyone.assuming({"p": p, "opposition": a}).lines("c")
    return solver.fitted(values), np.ones_like(p)


def _reconciled(pitchers: RatingPool, batters: RatingPool, circuits: int) -> RatingPool:
    """Scale the pitchers' rates to the batters' totals: no cards can satisfy two records."""
    factors, added = solver.reconcile(
        batters.stints, batters.targets, pitchers.stints, pitchers.targets, circuits
    )
    factors, added = factors.round(4), added.round(PLACES)
    # A made-up pitcher has no card to keep these on, so they go into his rates.
    rates = pitchers.rates * pitchers.stints.by_stint(factors) + pitchers.stints.by_stint(added)
    made_up = pitchers.stints.card[:, None] >= len(pitchers.worked)
    pitchers = replace(pitchers, rates=np.where(made_up, rates, pitchers.rates))
    return pitchers.given(reconcile=factors, reconcile_add=added)


def solve(
    targets: Mapping[Role, Array],
    meetings: Mapping[Role, Meets],
    pools: Mapping[Role, RatingPool],
    circuits: Circuits,
) -> tuple[dict[Role, Cards], dict[Role, Cards], dict[str, float]]:
    """The finished cards, the opposition that they were figured from, and each circuit's miss."""
    numbers = pools["batter"].worked.numbers
    opposition = solver.solve(targets, meetings, numbers)
    # Each card is then figured once from its saved opposition, so that it can be followed.
    finished = {r: solver.cards_against(targets[r], opposition[r], numbers) for r in ROLES}
    worst = np.zeros(len(circuits))
    for role, met in solver.oppositions(meetings, finished).items():
        stints, ours = pools[role].stints, finished[role]
        played = solver.outcome(*ours, *met)
        # A full card is beyond the dice, which is no fault of the solver's.
        has_room = ours[0].sum(axis=-1) < 1 - 1e-9
        judged = has_room & (np.bincount(stints.card, stints.n) >= numbers["settled_sample"])
        misses = np.where(judged, np.abs(played - targets[role]).max(axis=-1) * 600, 0)
        np.maximum.at(worst, stints.circuit, np.atleast_2d(misses).max(axis=0)[stints.card])
    return finished, opposition, dict(zip(circuits.names, worst.tolist(), strict=True))
