"""Finding every card's basis: the opposition that its player is rated against."""

from __future__ import annotations

from collections.abc import Mapping
from copy import copy
from functools import partial

import numpy as np
import polars as pl

from statcards.games.fifty_fifty import solver
from statcards.games.fifty_fifty.card import OPPOSITE
from statcards.games.fifty_fifty.choices import Numbers, numbers_of
from statcards.games.fifty_fifty.schedule import TINY, Array, Circuits, Meeting
from statcards.games.fifty_fifty.sides import Side, league_hits
from statcards.games.fifty_fifty.small_samples import Samples, filling
from statcards.games.fifty_fifty.solver import Cards, Means
from statcards.games.fifty_fifty.worked import PLACES
from statcards.games.recipe_game import RecipeGame
from statcards.sports.baseball.figures import PLAYING_TIME
from statcards.sports.baseball.gaps import estimate_intentional_walks, used
from statcards.sports.baseball.model import ROLES, Role, Season
from statcards.sports.baseball.players import Players, deal


def with_walk_rule(players: Players, numbers: Numbers) -> Players:
    if numbers["ibb"] == "keep":
        return players
    always = numbers["ibb"] == "estimate"
    rule = partial(estimate_intentional_walks, share=numbers["ibb_share"], even_if_recorded=always)
    return players.with_stints(rule)


def hosts_of(players: Players, numbers: Numbers) -> Players:
    """These players themselves, or the built-in season where they are not a whole league.

    If one side is cut short and that season has the rest of it, both sides meet its cards, and so
    play fairly against each other too.
    """
    season, hosts = players.season, players.season.reference
    is_part = season.partial and hosts and hosts.year == season.year and _mostly_in(season, hosts)
    if hosts and (is_part or not any(map(season.is_whole, ROLES))):
        return with_walk_rule(deal(hosts, players.dealing), numbers)
    return players


def _mostly_in(season: Season, other: Season) -> bool:
    return season.people.join(other.people, "player", "semi").height * 2 > season.people.height


class League:
    """The whole sides of a season. Once it is solved, it is an opposition for anyone."""

    def __init__(self, players: Players, game: RecipeGame) -> None:
        self.season, self.numbers = players.season, numbers_of(game)
        self._nobody = players.with_stints(pl.DataFrame.clear)
        pools = [(players if self.season.is_whole(r) else self._nobody).side(r) for r in ROLES]
        times = (p.stints.select("year", "league", n=used(PLAYING_TIME[p.role])) for p in pools)
        self.circuits = circuits = Circuits(pl.concat(times), self.numbers)
        self._side = partial(
            Side, game=game, circuits=circuits, hits=league_hits(self.season, circuits)
        )
        self.sides = {pool.role: self._side(pool) for pool in pools}
        self.samples = {r: Samples.of(side.worked, side.groups) for r, side in self.sides.items()}
        # By circuit, the solver's largest miss, per 600, on a regular's unrounded card.
        self.misses: dict[str, float] = {}

    @property
    def means(self) -> Array:
        """The rate of each rated line, and then the infield's share of the rest."""
        batters, pitchers = self.sides.values()
        infield_share = np.average(pitchers.infield_share, weights=pitchers.stints.n)
        return np.append(np.average(batters.rates, 1, batters.stints.n), infield_share)

    def solve(self, matchups: pl.DataFrame | None = None) -> None:
        models = list(map(copy, self.sides.values()))
        if self.numbers["opposition"] == "average":
            self.sides = {role: self._side(self._nobody.side(role)) for role in ROLES}
        sides = self.sides
        for side in sides.values():
            side.make_up_opponents(models)
        for side in sides.values():
            self._meet(side, matchups)
        means = {role: side.meeting.mean for role, side in sides.items()}
        if self.numbers["method"] == "exact":
            _reconcile(sides["pitcher"], sides["batter"])
            self.cards, met = self.solved({r: side.targets for r, side in sides.items()}, means)
        else:
            self.cards = {role: self._classic_cards(side) for role, side in sides.items()}
            met = solver.oppositions(means, self.cards)
        for role, side in sides.items():
            self._save(side, met[role])

    def rated(self, players: Players, role: Role) -> Side:
        """Those who are not of the league are rated against its cards, which stay as they are."""
        season, among_hosts = players.season, {}
        if season is self.season and len(self.sides[role].worked):
            return self.sides[role]
        if season is not self.season:
            # A site's code for a team may not be the built-in data's.
            shared = season.teams.join(self.season.teams, on="franchise", suffix="_host")
            codes = dict(shared.select("team", "team_host").sort("team", "team_host").iter_rows())
            among_hosts = {
                "year": pl.lit(self.season.year, pl.Int64),
                "team": pl.col("team").replace_strict(codes, default=None, return_dtype=pl.String),
            }
        guests, peers = self._side(players.side(role), among_hosts=among_hosts), self.samples[role]
        # A team of strangers, such as a school's, is not judged by what major leaguers played.
        are_few = guests.worked.n.sum() < self.numbers["regress"]
        have_peers = peers.n.any() and (are_few or _mostly_in(season, self.season))
        self._meet(guests, peers=peers if have_peers else None)
        self._save(guests, guests.meeting.mean(self.cards[OPPOSITE[role]]))
        return guests

    def _meet(
        self, ours: Side, matchups: pl.DataFrame | None = None, peers: Samples | None = None
    ) -> None:
        """Our schedule, and the parts of our basis that need no cards of the other side."""
        theirs = self.sides[OPPOSITE[ours.role]]
        among = partial(Meeting, ours.stints, theirs.stints)
        ours.meeting = among(self.numbers["opposition"])
        if matchups is not None:
            from statcards.games.fifty_fifty.matchups import FacedMeeting

            ours.meeting = FacedMeeting(ours, theirs, matchups)
        infield = ours.infield_share[ours.stints.last]
        if ours.role == "batter":
            infield = ours.meeting.mean_of_stints(theirs.infield_share)
        ours.give(infield_share=infield, average=among("league").mean_of_stints(theirs.rates))
        if self.numbers["method"] == "classic":
            ours.give(opposition=ours.meeting.mean_of_stints(theirs.opposing_rates))
        ours.give(**filling(ours.worked, ours.groups, peers))

    def _save(self, ours: Side, opposition: Cards) -> None:
        if self.numbers["method"] == "exact":
            ours.give(opposition=opposition[0], standing=opposition[1])
        else:
            ours.give(opposing_cards=opposition[0])

    def _classic_cards(self, ours: Side) -> Cards:
        p, theirs = ours.targets, self.sides[OPPOSITE[ours.role]]
        everyone = ours.worked.on(pl.select(card=pl.int_range(ours.stints.cards)))
        given = {"p": p, "opposition": ours.meeting.mean_of_stints(theirs.opposing_rates)}
        return np.array([solver.fitted(everyone.assuming(given).lines("c")), np.ones_like(p)])

    def solved(
        self, targets: Mapping[Role, Array], means: Means
    ) -> tuple[dict[Role, Cards], dict[Role, Cards]]:
        """The finished cards, and the opposition that they were figured from."""
        numbers, worst = self.numbers, np.zeros(len(self.circuits))
        opposition = solver.solve(targets, means, numbers)
        # Each card is then figured once from its saved opposition, so that it can be followed.
        cards = {r: solver.cards_against(targets[r], opposition[r], numbers) for r in ROLES}
        for role, met in solver.oppositions(means, cards).items():
            stints, off = self.sides[role].stints, solver.outcome(cards[role], met) - targets[role]
            # A full card is beyond the dice, which is no fault of the solver's.
            has_room = cards[role][0].sum(axis=-2) < 1 - TINY
            judged = has_room & (np.bincount(stints.card, stints.n) >= numbers["settled_sample"])
            misses = np.atleast_2d(600 * np.abs(off).max(axis=-2) * judged).max(axis=0)
            np.maximum.at(worst, stints.circuit, misses[stints.card])
        self.misses = dict(zip(self.circuits.names, worst.tolist(), strict=True))
        return cards, opposition


def _reconcile(pitchers: Side, batters: Side) -> None:
    """Scale the pitchers' rates to the batters' totals: no cards can satisfy two records."""
    stints, at_bat = pitchers.stints, batters.stints
    wanted = at_bat.circuit_means(at_bat.by_stint(batters.targets))
    factors, added = solver.reconcile(wanted, stints, pitchers.targets)
    factors, added = factors.round(4), added.round(PLACES)
    # A made-up pitcher has no card to keep these on, so they go into his rates.
    rates = pitchers.rates * stints.by_stint(factors) + stints.by_stint(added)
    pitchers.rates = np.where(stints.card >= len(pitchers.worked), rates, pitchers.rates)
    pitchers.give(reconcile=factors, reconcile_add=added)
