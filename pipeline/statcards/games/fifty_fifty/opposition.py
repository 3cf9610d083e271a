"""Giving every card its basis: the opposition that its player is rated against."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
import polars as pl

from statcards.games.fifty_fifty import formula, solver
from statcards.games.fifty_fifty.counts import Array
from statcards.games.fifty_fifty.leagues import league_hits
from statcards.games.fifty_fifty.matchups import Matchups
from statcards.games.fifty_fifty.schedule import Circuits, LeagueSchedule, Schedule
from statcards.games.fifty_fifty.settings import Settings, parameters
from statcards.games.fifty_fifty.sides import PLACES, Lineup, lineup_of
from statcards.games.fifty_fifty.solver import Cards, Meeting
from statcards.games.fifty_fifty.working import Working
from statcards.sports.baseball.gaps import estimate_intentional_walks, used
from statcards.sports.baseball.model import ROLES, Role, Season
from statcards.sports.baseball.players import Players, deal

OPPOSITE: dict[Role, Role] = {"batter": "pitcher", "pitcher": "batter"}


@dataclass(frozen=True)
class League:
    """The whole sides of a season with their finished cards: an opposition for anyone."""

    season: Season
    circuits: Circuits
    league_hits: Array
    lineups: dict[Role, Lineup]
    finished: dict[Role, Cards]
    # By circuit, the solver's largest miss, per 600, on a regular's unrounded card.
    misses: dict[str, float]


def with_walk_rule(players: Players, settings: Settings) -> Players:
    if settings.ibb == "keep":
        return players
    always = settings.ibb == "estimate"
    rule = partial(estimate_intentional_walks, share=settings.ibb_share, even_if_recorded=always)
    return players.with_stints(rule)


def give_basis(players: Players, settings: Settings, matchups: Matchups | None = None) -> League:
    """Fill in each card's basis, and return the league that supplied it."""
    season = players.season
    if any(map(season.is_whole, ROLES)) and not _is_part_of_reference(season):
        league = _rate_league(players, settings, matchups)
    else:
        assert season.reference, "a season with no whole side has a reference"
        hosts = with_walk_rule(deal(season.reference, players.dealing), settings)
        league = _rate_league(hosts, settings, None)
    for role in ROLES:
        is_guest = league.season is not season or not season.is_whole(role)
        if is_guest and players.side(role).cards:
            codes = _team_codes(season, league.season)
            guests = lineup_of(
                players.side(role), league.circuits, league.league_hits, settings, codes
            )
            _rate_guests(
                guests,
                league.lineups[OPPOSITE[role]],
                league.finished[OPPOSITE[role]],
                settings,
                matchups,
            )
    return league


def _is_part_of_reference(season: Season) -> bool:
    """One side is cut short, and the built-in season has the rest of it.

    Both sides then meet that season's cards, and so play fairly against each other too.
    """
    reference = season.reference
    if not season.partial or reference is None or reference.year != season.year:
        return False
    known = season.people.join(reference.people, on="player", how="semi")
    return known.height * 2 > season.people.height


def _team_codes(guest: Season, host: Season) -> dict[str | None, str]:
    """A site's code for a team may not be the built-in data's."""
    if guest is host:
        return {team: team for team in guest.teams["team"]}
    shared = guest.teams.join(host.teams, on="franchise", suffix="_host")
    return dict(shared.select("team", "team_host").sort("team", "team_host").iter_rows())


def _rate_league(players: Players, settings: Settings, matchups: Matchups | None) -> League:
    season = players.season
    circuits = _circuits(players)
    hits = league_hits(season, circuits)
    whole = {
        role: lineup_of(players.side(role), circuits, hits, settings)
        for role in ROLES
        if season.is_whole(role)
    }
    sides = {
        role: whole.get(role) or replace(whole[OPPOSITE[role]].nobody(), role=role)
        for role in ROLES
    }
    sides = {
        role: sides[role].with_average_players(sides[OPPOSITE[role]], circuits) for role in ROLES
    }
    meetings = {r: _meet(sides[r], sides[OPPOSITE[r]], settings, matchups) for r in ROLES}
    if settings.exact:
        finished, misses = _solve(sides, meetings, len(circuits), settings)
        return League(
            season, circuits, hits, sides, finished, dict(zip(circuits.names, misses, strict=True))
        )
    finished = {
        r: _classic_cards(sides[r], sides[OPPOSITE[r]], meetings[r], settings) for r in ROLES
    }
    for role in ROLES:
        sides[role].save("opposing_cards", meetings[role].opposition(finished[OPPOSITE[role]])[0])
    return League(season, circuits, hits, sides, finished, {})


def _circuits(players: Players) -> Circuits:
    played = pl.concat(
        players.side(role).stints.select("league", used(time).alias("n"))
        for role, time in zip(ROLES, ("pa", "bfp"), strict=True)
        if players.season.is_whole(role)
    )
    return Circuits(played["league"].to_list(), played["n"].to_list(), players.season.year)


def _rate_guests(
    guests: Lineup, hosts: Lineup, finished: Cards, settings: Settings, matchups: Matchups | None
) -> None:
    """A few players meet a league's finished cards, and do not move them."""
    meeting = _meet(guests, hosts, settings, matchups)
    values, checks = meeting.opposition(finished)
    if settings.exact:
        guests.save("opposition", values)
        guests.save("standing", checks)
    else:
        _classic_cards(guests, hosts, meeting, settings)
        guests.save("opposing_cards", values)


def _meet(ours: Lineup, theirs: Lineup, settings: Settings, matchups: Matchups | None) -> Meeting:
    """Work out our schedule, and save the parts of the basis that both methods share."""
    spells = ours.spells
    schedule: Schedule = LeagueSchedule(spells, theirs.spells, settings.opposition != "league")
    if matchups:
        schedule = matchups.schedule(ours, theirs, schedule)
    if ours.role == "pitcher":
        last_spells = np.searchsorted(spells.card, np.arange(len(ours.cards)), side="right") - 1
        ours.save("infield_share", ours.infield_share[last_spells])
    else:
        ours.save(
            "infield_share", spells.to_cards(schedule.mean(theirs.infield_share[:, None]))[:, 0]
        )
    short = Working(ours.cards, ours.role, settings).n < max(settings.regress, 1)
    average = LeagueSchedule(spells, theirs.spells, rivals=False).mean(theirs.rates)
    ours.save("average", spells.to_cards(average), only=short.tolist())
    return Meeting(spells, theirs.spells, schedule)


def _targets(side: Lineup, settings: Settings) -> Array:
    """p for each card, and then for each made-up opponent."""
    targets = side.spells.to_cards(side.rates)
    targets[: len(side.cards)] = Working(side.cards, side.role, settings).p
    return targets


def _classic_cards(ours: Lineup, theirs: Lineup, meeting: Meeting, settings: Settings) -> Cards:
    a = ours.spells.to_cards(meeting.schedule.mean(theirs.rates))
    ours.save("opposition", a)
    p, a = formula.treat_hits(_targets(ours, settings), a, ours.role, settings.hits)
    return formula.fitted(formula.classic_values(p, a)), np.ones_like(p)


def _solve(
    sides: dict[Role, Lineup], meetings: dict[Role, Meeting], circuits: int, settings: Settings
) -> tuple[dict[Role, Cards], list[float]]:
    targets = {role: _targets(sides[role], settings) for role in ROLES}
    targets["pitcher"] = _reconcile(sides, targets, circuits)
    solved = solver.solve(
        meetings["batter"], targets["batter"], meetings["pitcher"], targets["pitcher"]
    )
    finished: dict[Role, Cards] = {}
    # Each card is then figured once from its saved opposition, so that it can be followed.
    for role, opponents in zip(ROLES, reversed(solved), strict=True):
        opposing, standing = meetings[role].opposition(opponents)
        sides[role].save("opposition", opposing)
        sides[role].save("standing", standing)
        values, checks = formula.exact_values(targets[role], opposing, standing)
        finished[role] = formula.fitted(values), checks
    worst = np.zeros(circuits)
    for role in ROLES:
        misses = _misses(meetings[role], targets[role], finished[role], finished[OPPOSITE[role]])
        np.maximum.at(worst, sides[role].spells.circuit, misses[sides[role].spells.card])
    return finished, worst.tolist()


def _reconcile(sides: dict[Role, Lineup], targets: dict[Role, Array], circuits: int) -> Array:
    """Scale the pitchers' rates to the batters' totals: no cards can satisfy two records."""
    batters, pitchers = sides["batter"], sides["pitcher"]
    factors, added = solver.reconcile(
        batters.spells, targets["batter"], pitchers.spells, targets["pitcher"], circuits
    )
    factors, added = factors.round(4), added.round(PLACES)
    pitchers.save("reconcile", factors, only=(factors != 1).any(axis=1).tolist())
    pitchers.save("reconcile_add", added, only=[any(row) for row in added])
    reconciled: Array = targets["pitcher"] * factors + added
    return reconciled


def _misses(meeting: Meeting, targets: Array, ours: Cards, theirs: Cards) -> Array:
    played = formula.outcome(*ours, *meeting.opposition(theirs))
    n = np.bincount(meeting.ours.card, meeting.ours.n)
    # A full card is beyond the dice, which is no fault of the solver's.
    judged = (n >= parameters()["solver"]["settled_sample"]) & (ours[0].sum(axis=1) < 1 - 1e-9)
    return np.where(judged, np.abs(played - targets).max(axis=1) * 600, 0)


def describe_opposition(players: Players, league: League, settings: Settings) -> dict[str, Any]:
    """For each side, in words, whom it was rated against."""
    season = players.season
    whose = "this season's" if league.season is season else f"the built-in {league.season.year}"
    words = {}
    for role in ROLES:
        if not players.side(role).cards:
            continue
        hosts = league.lineups[OPPOSITE[role]]
        rivals = LeagueSchedule(hosts.spells, hosts.spells, settings.opposition != "league")
        if not hosts.cards:
            words[f"{role}s"] = f"one league-average {hosts.role}"
        elif settings.opposition == "faced":
            words[f"{role}s"] = f"the {hosts.role}s he faced"
        else:
            which = (
                "on his league's other teams"
                if rivals.leaves_out_own_team.any()
                else "in his league"
            )
            words[f"{role}s"] = f"{whose} {hosts.role}s {which}"
    return words
