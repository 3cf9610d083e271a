"""Finding every card's basis: the opposition that its player is rated against."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import polars as pl

from statcards.games.fifty_fifty import formula, solver
from statcards.games.fifty_fifty.counts import Array
from statcards.games.fifty_fifty.leagues import league_hits
from statcards.games.fifty_fifty.matchups import Matchups
from statcards.games.fifty_fifty.pools import RatingPool, pool_of
from statcards.games.fifty_fifty.schedule import Circuits, LeagueSchedule, Schedule
from statcards.games.fifty_fifty.settings import Settings
from statcards.games.fifty_fifty.solver import OPPOSITE, Cards, Meeting, Meets
from statcards.games.fifty_fifty.working import PLACES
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
    meetings: dict[Role, Meeting]
    finished: dict[Role, Cards]
    # By circuit, the solver's largest miss, per 600, on a regular's unrounded card.
    misses: dict[str, float]

    @property
    def season(self) -> Season:
        return self.players.season


def with_walk_rule(players: Players, settings: Settings) -> Players:
    if settings.ibb == "keep":
        return players
    always = settings.ibb == "estimate"
    rule = partial(estimate_intentional_walks, share=settings.ibb_share, even_if_recorded=always)
    return players.with_stints(rule)


def league_for(
    players: Players, settings: Settings, matchups: Matchups | None = None
) -> RatedLeague:
    """These players' own league, or the built-in season where they are not a whole one."""
    season = players.season
    if not any(map(season.is_whole, ROLES)) or _is_part_of_reference(season):
        assert season.reference, "a season with no whole side has a reference"
        players, matchups = with_walk_rule(deal(season.reference, players.dealing), settings), None
    return _rate_league(players, settings, matchups)


def meeting_in(
    league: RatedLeague, players: Players, role: Role, settings: Settings
) -> tuple[RatingPool, Meeting]:
    """Guests meet the league's cards, and do not move them."""
    season = players.season
    if league.season is season and len(league.pools[role].working):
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
    guests = pool_of(players.side(role), league.circuits, league.league_hits, settings, among_hosts)
    guests, meeting = _meet(guests, league.pools[OPPOSITE[role]], None)
    return _against(guests, meeting.opposition(league.finished[OPPOSITE[role]])), meeting


def _is_part_of_reference(season: Season) -> bool:
    """One side is cut short, and the built-in season has the rest of it.

    Both sides then meet that season's cards, and so play fairly against each other too.
    """
    reference = season.reference
    if not season.partial or reference is None or reference.year != season.year:
        return False
    known = season.people.join(reference.people, on="player", how="semi")
    return known.height * 2 > season.people.height


def _rate_league(players: Players, settings: Settings, matchups: Matchups | None) -> RatedLeague:
    season = players.season
    whole = list(filter(season.is_whole, ROLES))
    played = pl.concat(
        players.side(role).stints.select("year", "league", n=used(PLAYING_TIME[role]))
        for role in whole
    )
    circuits = Circuits(played, settings)
    hits = league_hits(season, circuits, settings)
    nobody = players.with_stints(pl.DataFrame.clear)
    real = {
        r: pool_of((players if r in whole else nobody).side(r), circuits, hits, settings)
        for r in ROLES
    }
    pools = dict(real)
    if settings.opposition == "average":
        pools = {role: pool_of(nobody.side(role), circuits, hits, settings) for role in ROLES}
    pools = {r: pools[r].with_average_players([*real.values()], len(circuits)) for r in ROLES}
    met = {role: _meet(pools[role], pools[OPPOSITE[role]], matchups) for role in ROLES}
    pools = {role: pool for role, (pool, _) in met.items()}
    meetings = {role: meeting for role, (_, meeting) in met.items()}
    if settings.exact:
        pools["pitcher"] = _reconciled(pools["pitcher"], pools["batter"], len(circuits))
        targets = {role: pools[role].targets for role in ROLES}
        finished, opposition, misses = solve(targets, meetings, pools, circuits)
    else:
        finished = {r: _classic_cards(pools[r], pools[OPPOSITE[r]], meetings[r]) for r in ROLES}
        opposition, misses = solver.oppositions(meetings, finished), {}
    pools = {role: _against(pools[role], opposition[role]) for role in ROLES}
    return RatedLeague(players, circuits, hits, pools, meetings, finished, misses)


def _meet(
    ours: RatingPool, theirs: RatingPool, matchups: Matchups | None
) -> tuple[RatingPool, Meeting]:
    """Our schedule, and the parts of our basis that the other side's rates alone decide."""
    stints, settings = ours.stints, ours.working.settings
    schedule: Schedule = LeagueSchedule(stints, theirs.stints, settings)
    if matchups:
        schedule = matchups.schedule(ours, theirs, schedule)
    if ours.working.role == "pitcher":
        last_stints = np.searchsorted(stints.card, np.arange(stints.cards), side="right") - 1
        infield = ours.infield_share[last_stints]
    else:
        infield = stints.by_card(schedule.mean(theirs.infield_share))
    everyone = LeagueSchedule(stints, theirs.stints, replace(settings, opposition="league"))
    average = stints.by_card(everyone.mean(theirs.rates))[: len(ours.working)]
    average = np.where(ours.working.is_short[:, None], average, np.nan)
    ours = ours.given(infield_share=infield[:, 0], average=average)
    meeting = Meeting(stints, theirs.stints, schedule)
    return ours if settings.exact else ours.given(opposition=_classic_a(theirs, meeting)), meeting


def _against(ours: RatingPool, opposition: Cards) -> RatingPool:
    values, checks = opposition
    if ours.working.settings.exact:
        return ours.given(opposition=values, standing=checks)
    return ours.given(opposing_cards=values)


def _classic_a(theirs: RatingPool, meeting: Meeting) -> Array:
    return meeting.ours.by_card(meeting.schedule.mean(theirs.opposing_rates))


def _classic_cards(ours: RatingPool, theirs: RatingPool, meeting: Meeting) -> Cards:
    role, hits = ours.working.role, ours.working.settings.hits
    p, a = formula.treat_hits(ours.targets, _classic_a(theirs, meeting), role, hits)
    return formula.fitted(formula.classic_values(p, a)), np.ones_like(p)


def _reconciled(pitchers: RatingPool, batters: RatingPool, circuits: int) -> RatingPool:
    """Scale the pitchers' rates to the batters' totals: no cards can satisfy two records."""
    factors, added = solver.reconcile(
        batters.stints, batters.targets, pitchers.stints, pitchers.targets, circuits
    )
    factors, added = factors.round(4), added.round(PLACES)
    # A made-up pitcher has no card to keep these on, so they go into his rates.
    rates = pitchers.rates * pitchers.stints.by_stint(factors) + pitchers.stints.by_stint(added)
    made_up = pitchers.stints.card[:, None] >= len(pitchers.working)
    pitchers = replace(pitchers, rates=np.where(made_up, rates, pitchers.rates))
    return pitchers.given(reconcile=factors, reconcile_add=added)


def solve(
    targets: Mapping[Role, Array],
    meetings: Mapping[Role, Meets],
    pools: Mapping[Role, RatingPool],
    circuits: Circuits,
) -> tuple[dict[Role, Cards], dict[Role, Cards], dict[str, float]]:
    """The finished cards, the opposition that they were figured from, and each circuit's miss."""
    settings = pools["batter"].working.settings
    opposition = solver.solve(targets, meetings, settings)
    # Each card is then figured once from its saved opposition, so that it can be followed.
    finished: dict[Role, Cards] = {}
    for role in ROLES:
        c, k = formula.exact_values(targets[role], *opposition[role], settings.least_standing)
        finished[role] = formula.fitted(c), k
    worst = np.zeros(len(circuits))
    for role, met in solver.oppositions(meetings, finished).items():
        stints, ours = pools[role].stints, finished[role]
        played = formula.outcome(*ours, *met)
        # A full card is beyond the dice, which is no fault of the solver's.
        has_room = ours[0].sum(axis=-1) < 1 - 1e-9
        judged = has_room & (np.bincount(stints.card, stints.n) >= settings.settled_sample)
        misses = np.where(judged, np.abs(played - targets[role]).max(axis=-1) * 600, 0)
        np.maximum.at(worst, stints.circuit, np.atleast_2d(misses).max(axis=0)[stints.card])
    return finished, opposition, dict(zip(circuits.names, worst.tolist(), strict=True))
