"""A season's players, or careers, to rated card frames."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import polars as pl

from statcards.cardset.model import Card, CardSet
from statcards.games.baseball_game import Prepared
from statcards.games.fifty_fifty.columns import basis_columns, with_lines
from statcards.games.fifty_fifty.matchups import read_matchups
from statcards.games.fifty_fifty.opposition import (
    RatedLeague,
    league_for,
    meeting_in,
    with_walk_rule,
)
from statcards.games.fifty_fifty.parks import neutral
from statcards.games.fifty_fifty.platoon import Platoon
from statcards.games.fifty_fifty.play.basis import career_play_basis, with_play_basis
from statcards.games.fifty_fifty.play.context import career_context, play_context
from statcards.games.fifty_fifty.play.fielding import with_fielding
from statcards.games.fifty_fifty.play.grades import Numbers
from statcards.games.fifty_fifty.play.rates import league_groups
from statcards.games.fifty_fifty.schedule import ONLY_LEAGUE, LeagueSchedule, circuit_of
from statcards.games.fifty_fifty.settings import FormulaOptions, Settings
from statcards.games.fifty_fifty.solver import OPPOSITE
from statcards.games.fifty_fifty.working import Working
from statcards.names import counted, listed
from statcards.problems import InputError, Problem, Report, setting
from statcards.sports.baseball import builtin, splits
from statcards.sports.baseball.card import league_of
from statcards.sports.baseball.career import Career
from statcards.sports.baseball.gaps import with_note
from statcards.sports.baseball.history import NO_YEAR
from statcards.sports.baseball.model import ROLES, Role
from statcards.sports.baseball.players import Players


def rate_season(
    players: Players, settings: Settings, numbers: Numbers, asked: FormulaOptions, report: Report
) -> Prepared:
    if players.season.own_level and settings.opposition == "rivals":
        settings = replace(settings, opposition="average")
    if settings.opposition == "average":
        players = replace(players, season=replace(players.season, partial=frozenset()))
    settings = _as_parks_allow(settings, players, report)
    players = neutral.with_unknown_parks_noted(with_walk_rule(players, settings), settings)
    season = players.season
    faced, is_whole = asked.matchups, all(map(season.is_whole, ROLES))
    if faced and not is_whole:
        message = f"{setting('opposition', 'faced')} needs a whole league's batting and pitching."
        raise InputError(Problem("option-conflict", message, "Give both, or leave it out."))
    matchups = read_matchups(faced, season, report) if faced else None
    league = league_for(players, settings, matchups)
    groups = league_groups(season, {**numbers, **vars(settings)})
    sources = [matchups.source] if matchups else []
    own_splits = None
    if settings.platoon and asked.splits:
        own_splits, source = splits.read_splits(asked.splits, season, report)
        sources.append(source)
    working, misses = _workings(league, players, settings, numbers, own_splits)
    frames, against = {role: players.side(role).frame for role in ROLES}, {}
    for side in (side for side in map(players.side, ROLES) if side.stints.height):
        basis = basis_columns(working(side.role))
        frame = with_lines(side.frame.with_columns(basis), side.role, settings)
        frame, against[f"{side.role}s"] = _with_opposition_named(frame, side.role, league, players)
        frames[side.role] = with_fielding(
            with_play_basis(frame, side, groups, numbers), side.role, numbers
        )
    for name, words in against.items():
        report.remark(f"Opposition for {name}: {words}.")
    context: dict[str, Any] = {"opposition": against}
    if unsettled := _unsettled(misses, settings, report):
        context["unsettled"] = unsettled
    if is_whole and settings.opposition != "average":
        # `check` can then tell whether a set still holds everyone who was in the opposition.
        context["league_cards"] = sum(frame.height for frame in frames.values())
    for_play = partial(play_context, season=season, groups=groups, numbers=numbers)
    prepared = Prepared(frames, settings.to_save(), context, sources, for_play)
    if settings.neutral:
        drafted = season.people["filed_under"].drop_nulls().unique().sort()
        names = {code: code for code in drafted}
        names |= {code: name or code for code, name in season.teams.select("team", "name").rows()}
        _add_parks(prepared, league, neutral.season_parks(season, settings), names, asked.home_park)
    return _with_splits_named(prepared, league, report) if settings.platoon else prepared


def rate_career(
    career: Career, settings: Settings, numbers: Numbers, asked: FormulaOptions, report: Report
) -> Prepared:
    """His summed figures, against the mean opposition of the seasons that he played."""
    if settings.opposition == "average":
        message = (
            f"{setting('opposition', 'average')} works for one team's season, and not for careers."
        )
        raise InputError(Problem("option-conflict", message, "Leave it out."))
    settings = _as_parks_allow(settings, career.narrow(career.players), report)
    players = with_walk_rule(_in_their_circuits(career, settings), settings)
    league = league_for(players, settings)
    wanted = neutral.with_unknown_parks_noted(career.narrow(players), settings)
    groups = league_groups(players.season, {**numbers, **vars(settings)})
    working, _ = _workings(league, players, settings, numbers)
    frames = {role: career.frame(role, wanted.side(role).frame.clear()) for role in ROLES}
    time = Counter[int]()
    for side in (side for side in map(wanted.side, ROLES) if side.stints.height):
        basis = basis_columns(working(side.role))
        keys = players.side(side.role).stints.select("year", "id").unique(maintain_order=True)
        seasons = side.frame.join(keys.hstack(basis), ["year", "id"], maintain_order="left")
        parts = career.parts(side.role, with_play_basis(side.frame, side, groups, numbers))
        if parts.height:
            summed = [name for name in basis.columns if name.startswith("basis.splits.")]
            frame = with_lines(career.frame(side.role, seasons, summed), side.role, settings)
            frame = frame.join(career_play_basis(parts), "id", "left", maintain_order="left")
            frames[side.role] = with_fielding(frame, side.role, numbers)
            time.update(dict(parts.group_by("year").agg(pl.sum("_time")).sort("year").rows()))
    where = "in his league" if settings.opposition == "league" else "on his league's other teams"
    weighted = "in each of his seasons, weighted by his playing time"
    against = {f"{role}s": f"the {OPPOSITE[role]}s {where} {weighted}" for role in ROLES}
    for_play = partial(career_context, groups=groups, time=time, numbers=numbers)
    prepared = Prepared(frames, settings.to_save(), {"opposition": against}, context_of=for_play)
    if settings.neutral:
        saved = neutral.career_parks(career.history, career.teams, settings)
        names = {code: team["name"] for code, team in career.teams.items()}
        _add_parks(prepared, league, saved, names, asked.home_park)
    return _with_splits_named(prepared, league, Report()) if settings.platoon else prepared


def _as_parks_allow(settings: Settings, players: Players, report: Report) -> Settings:
    lacks_parks = settings.neutral and not neutral.has_parks(players, settings, report)
    return replace(settings, parks="own") if lacks_parks else settings


def _add_parks(
    prepared: Prepared,
    league: RatedLeague,
    saved: dict[str, Any],
    names: dict[str, str],
    lent: Sequence[str],
) -> None:
    batters, pitchers = (league.pools[role] for role in ROLES)
    rates = np.average(batters.rates, 0, batters.stints.n)
    infield_share = float(np.average(pitchers.infield_share[:, 0], weights=pitchers.stints.n))
    prepared.context["neutral_league"] = neutral.neutral_league(rates, infield_share)
    prepared.context["parks"] = saved
    homes, for_play = neutral.home_parks(lent, names, saved), prepared.context_of

    def with_homes(cards: list[Card]) -> dict[str, Any]:
        context = for_play(cards)
        teams = {code: facts | homes.get(code, {}) for code, facts in context["teams"].items()}
        return context | {"teams": teams}

    prepared.context_of = with_homes
    prepared.credits = [splits.CREDIT]


def _workings(
    league: RatedLeague,
    players: Players,
    settings: Settings,
    numbers: Numbers,
    own_splits: pl.DataFrame | None = None,
) -> tuple[Callable[[Role], Working], dict[str, float]]:
    """Each side's cards with their basis, and the solver's misses."""
    if not settings.platoon:
        return lambda role: meeting_in(league, players, role, settings)[0].working, league.misses
    table = builtin.table(splits.TABLE) if own_splits is None else own_splits
    platoon = Platoon(league, table, numbers)
    return partial(platoon.working, players, settings=settings), platoon.misses


def platoon_remarks(cardset: CardSet) -> Iterator[str]:
    """What the columns rest on."""
    cards = [card for card in cardset.cards if "vs_left" in card["ratings"]]
    unknown = sum("no-hand" in card.get("flags", ()) for card in cards)
    real = sum("splits" in card.get("basis", {}) for card in cards)
    kinds = {
        "real splits": real,
        "the usual effect of their hand": len(cards) - real - unknown,
        "two equal columns, as the hand is not known,": unknown,
    }
    if said := [f"{what} for {counted(n, 'card')}" for what, n in kinds.items() if n > 0]:
        yield f"Left and right: {listed(said)}."


def _with_splits_named(prepared: Prepared, league: RatedLeague, report: Report) -> Prepared:
    """Warn if few hands are known, and credit Retrosheet if it had any of these players."""
    frames = [frame for frame in prepared.frames.values() if frame.height]
    unknown = sum(int(frame["flags"].list.contains("no-hand").sum()) for frame in frames)
    if unknown * 2 > sum(frame.height for frame in frames):
        message = f"{counted(unknown, 'card')} with no known hand got two equal columns."
        report.warn(Problem("no-hand", message, "In your own files, add a Bats or Throws column."))
    stints = pl.concat(league.players.side(role).stints.select("year", "player") for role in ROLES)
    if stints.join(builtin.table(splits.TABLE), ["year", "player"], "semi").height:
        prepared.credits = [splits.CREDIT]
    return prepared


def _in_their_circuits(career: Career, settings: Settings) -> Players:
    """A league that met none of these careers need not be solved."""

    def leagues(players: Players) -> dict[tuple[int, str], tuple[int, str | None]]:
        stints = pl.concat(players.side(role).stints.select("year", "league") for role in ROLES)
        return {(y, name): (y, circuit_of(name, y, settings)) for y, name in stints.unique().rows()}

    needed = set(leagues(career.narrow(career.players)).values())
    kept = [league for league, circuit in leagues(career.players).items() if circuit in needed]
    return career.players.only(pl.DataFrame(kept, {"year": int, "league": str}, orient="row"))


def _with_opposition_named(
    frame: pl.DataFrame, role: Role, league: RatedLeague, players: Players
) -> tuple[pl.DataFrame, str]:
    """Whom a side was rated against, in words. A card says so too if it was not his own league."""
    hosts, other = league.pools[OPPOSITE[role]], OPPOSITE[role]
    settings, year = hosts.working.settings, league.season.year or NO_YEAR
    if settings.opposition == "average":
        return frame, f"one average {other} of their own level"
    if not len(hosts.working):
        return frame, f"one league-average {other}"
    if settings.opposition == "faced":
        return frame, f"the {other}s he faced"
    whose = "this season's" if league.season is players.season else f"the built-in {year}"
    rivals = LeagueSchedule(hosts.stints, hosts.stints, settings).leaves_out_own_team
    words = f"{whose} {other}s " + ("on his league's other teams" if rivals else "in his league")
    stand_ins = listed(league.circuits.shares(None, year)).replace("+", " and ")
    at_home = [
        name
        for name in frame["league"].unique()
        if circuit_of(name, year, settings) in league.circuits.names
    ]
    away = ~pl.col("league").is_in(at_home).fill_null(False)
    if league.season is players.season:
        # In their own season, players of no named league are simply part of it.
        away &= pl.col("league").is_not_null()
    if stand_ins == ONLY_LEAGUE or not frame.select(away.any()).item():
        return frame, words
    instead = f"{whose} {stand_ins} {other}s"
    frame = with_note(frame, away, f"Rated against {instead}.")
    return frame, f"{words}; for other leagues' {role}s, {instead}" if at_home else instead


def _unsettled(found: dict[str, float], settings: Settings, report: Report) -> dict[str, float]:
    """The circuits where the solver fell short, and by how much. A large miss is a warning."""
    misses = {name: round(m, 2) for name, m in found.items() if m > settings.settled_within}
    if serious := {name: miss for name, miss in misses.items() if miss > settings.serious_miss}:
        remedy = "The cards can be played; `statcards check` shows which players' cards are off."
        report.warn(Problem("not-settled", _did_not_settle(serious), remedy))
    return misses


def unsettled_remarks(cardset: CardSet) -> list[str]:
    """The small misses, in the leagues that have cards in this set."""
    if "unsettled" not in cardset.context:
        return []
    year, settings = cardset.context.get("year"), Settings.saved(cardset.settings)
    present = {circuit_of(league_of(c), year, settings) or ONLY_LEAGUE for c in cardset.cards}
    misses = {
        name: miss
        for name, miss in cardset.context["unsettled"].items()
        if name in present and miss <= settings.serious_miss
    }
    return [_did_not_settle(misses)] if misses else []


def _did_not_settle(misses: dict[str, float]) -> str:
    return (
        f"In the {listed(misses)}, no cards could give back every record exactly: a regular's may "
        f"be off by {max(misses.values()):.1f} in 600 plate appearances, before rounding."
    )
