"""A season's players, or careers, to rated card frames."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import polars as pl

from statcards.cardset.model import Card
from statcards.games.baseball_game import BaseballGame, Prepared
from statcards.games.fifty_fifty import neutral
from statcards.games.fifty_fifty.card import OPPOSITE
from statcards.games.fifty_fifty.choices import (
    FormulaOptions,
    Numbers,
    conflict,
    main_choices,
    numbers_of,
)
from statcards.games.fifty_fifty.inputs import BY_LINE
from statcards.games.fifty_fifty.league import League, hosts_of, with_walk_rule
from statcards.games.fifty_fifty.platoon import Platoon, narrowed_to_fit
from statcards.games.fifty_fifty.play.basis import PLAY_BASIS, career_play_basis, with_play_basis
from statcards.games.fifty_fifty.play.context import mean_charts, play_context, suggested_teams
from statcards.games.fifty_fifty.play.rates import league_groups
from statcards.games.fifty_fifty.remarks import did_not_settle
from statcards.games.fifty_fifty.schedule import ONLY_LEAGUE, Array, Meeting, circuit_of
from statcards.games.fifty_fifty.sides import Side
from statcards.games.fifty_fifty.small_samples import Samples, filling
from statcards.games.fifty_fifty.worked import Worked
from statcards.games.loading import with_values
from statcards.names import counted, listed
from statcards.problems import InputError, Problem, Report, setting
from statcards.sports.baseball import builtin, splits
from statcards.sports.baseball.career import Career
from statcards.sports.baseball.gaps import with_note
from statcards.sports.baseball.history import NO_YEAR, with_year
from statcards.sports.baseball.model import ROLES, Role, Season
from statcards.sports.baseball.players import Players


def rate_season(
    game: BaseballGame, players: Players, asked: FormulaOptions, report: Report
) -> Prepared:
    if players.season.own_level and numbers_of(game)["opposition"] == "rivals":
        game = with_values(game, {"opposition": "average"})
    played = pl.concat(players.side(role).stints.select("year", "team") for role in ROLES)
    numbers = numbers_of(game := neutral.as_parks_allow(game, played, players.season, report))
    if is_alone := numbers["opposition"] == "average":
        players = replace(players, season=replace(players.season, partial=frozenset()))
    players = neutral.with_unknown_parks_noted(with_walk_rule(players, numbers), numbers)
    season, is_whole = players.season, all(map(players.season.is_whole, ROLES))
    if asked.matchups and not is_whole:
        message = f"{setting('opposition', 'faced')} needs a whole league's batting and pitching."
        conflict(message, "Give both, or leave it out.")
    sources, matchups, own_splits = [], None, None
    if asked.matchups:
        from statcards.games.fifty_fifty.matchups import read_matchups

        matchups, source = read_matchups(asked.matchups, season, report)
        sources.append(source)
    if numbers["platoon"] and asked.splits:
        own_splits, source = splits.read_splits(asked.splits, season, report)
        sources.append(source)
    league, sides = _solved(players, game, matchups, own_splits)
    groups, against = league_groups(season, numbers), {}
    frames = {role: players.side(role).frame for role in ROLES}
    for role, side in sides.items():
        frame = _without_idle_basis(frames[role].with_columns(_basis(side.worked)))
        frame, against[f"{role}s"] = _with_opposition_named(frame, side, league)
        report.remark(f"Opposition for {role}s: {against[f'{role}s']}.")
        frames[role] = with_play_basis(frame, side.pool, groups, numbers)
    context: dict[str, Any] = {"opposition": against, **_unsettled(league, report)}
    if is_whole and not is_alone:
        # `check` can then tell whether a set still holds everyone who was in the opposition.
        context["league_cards"] = sum(frame.height for frame in frames.values())
    if numbers["parks"] == "neutral":
        context["neutral_league"] = neutral.neutral_league(league.means)
        context["parks"] = neutral.season_parks(season, numbers)
    if numbers["platoon"]:
        _warn_of_unknown_hands([side.worked.on(frames[r]) for r, side in sides.items()], report)
    for_play = partial(play_context, season=season, groups=groups, numbers=numbers)
    credits = _credits(league.season, numbers)
    return Prepared(frames, main_choices(numbers), context, sources, for_play, credits, game)


def rate_career(game: BaseballGame, career: Career, report: Report) -> Prepared:
    """His summed figures, against the mean opposition of the seasons that he played."""
    if numbers_of(game)["opposition"] == "average":
        alone = setting("opposition", "average")
        conflict(f"{alone} works for one team's season, and not for careers.", "Leave it out.")
    game = neutral.as_parks_allow(game, career.stints, career.history, report)
    numbers = numbers_of(game)
    length = 10 if numbers["platoon"] else 20  # years: two columns take twice the memory
    eras = [_Era(game, career, players) for players in career.eras(length)]
    frames, time = {}, Counter[int]()
    for role in ROLES:
        seasons = pl.concat([era.frames[role] for era in eras], how="diagonal_relaxed")
        summed = [name for name in seasons.columns if name.startswith("basis.splits.")]
        frames[role] = career.frame(role, seasons.select(pl.exclude(PLAY_BASIS)), summed)
        if (parts := career.parts(role, seasons)).height:
            filled = _filled_up(Worked(game, role, frames[role]), parts, eras).frame
            frames[role] = _without_idle_basis(filled).with_columns(career_play_basis(parts))
            time.update(dict(parts.group_by("year").agg(pl.sum("_time")).sort("year").rows()))
    if not time:
        message = "Nobody whom you named batted, ran or pitched in these years."
        raise InputError(Problem("no-cards", message, "Name other players, or other years."))
    where = "in his league" if numbers["opposition"] == "league" else "on his league's other teams"
    weighted = "in each of his seasons, weighted by his playing time"
    against = {f"{role}s": f"the {OPPOSITE[role]}s {where} {weighted}" for role in ROLES}
    context: dict[str, Any] = {"opposition": against}
    if numbers["parks"] == "neutral":
        means = np.average([e.means for e in eras], 0, [e.samples["batter"].n.sum() for e in eras])
        context["neutral_league"] = neutral.neutral_league(means)
        context["parks"] = neutral.career_parks(career.history, career.teams, numbers)
    groups = [group for era in eras for group in era.groups]

    def for_play(cards: list[Card]) -> dict[str, Any]:
        charts = mean_charts(cards, groups, time, numbers)
        return {"charts": [charts], "teams": suggested_teams(cards)}

    credits = _credits(career.history, numbers)
    return Prepared(frames, main_choices(numbers), context, [], for_play, credits, game)


class _Era:
    """What careers need of some years, once their leagues have been solved."""

    def __init__(self, game: BaseballGame, career: Career, everyone: Players) -> None:
        numbers = numbers_of(game)
        players = with_walk_rule(_in_their_circuits(career, everyone, numbers), numbers)
        wanted = neutral.with_unknown_parks_noted(career.narrow(players), numbers)
        league, sides = _solved(players, game)
        self.groups, self.means = league_groups(players.season, numbers), league.means
        self.frames = {role: wanted.side(role).frame for role in ROLES}
        self.samples: dict[Any, Samples] = league.samples
        for role, side in sides.items():
            if (pool := wanted.side(role)).stints.height:
                theirs = side.pool.stints.join(pool.stints, ["year", "id"], "semi")
                rows = theirs["card"].unique().sort().to_numpy()
                basis = _basis(side.worked.on(side.worked.frame[rows]))
                frame = pool.frame.with_columns(*basis, _peers=side.groups[rows])
                self.frames[role] = with_play_basis(frame, pool, self.groups, numbers)


def _filled_up(careers: Worked, parts: pl.DataFrame, eras: list[_Era]) -> Worked:
    """A short career is filled up from players like him, in the era of his busiest season."""
    busiest = pl.col("_peers").get(pl.col("_time").arg_max())
    groups = parts.group_by("_career", maintain_order=True).agg(busiest)["_peers"].to_numpy()
    basis: dict[str, Array] = {}
    for peers in (era.samples[careers.role] for era in eras):
        for key, values in filling(careers, groups, peers).items():
            basis[key] = np.where(np.isin(groups, peers.groups), values, basis.get(key, values))
    return careers.given(basis)


def _in_their_circuits(career: Career, everyone: Players, numbers: Numbers) -> Players:
    """A league that met none of these careers need not be solved."""
    stints = pl.concat(everyone.side(r).stints.select("year", "league", "team") for r in ROLES)
    theirs = stints.join(career.stints, ["year", "team"], "semi").unique().rows()
    needed = {(year, circuit_of(league, year, numbers)) for year, league, _ in theirs}
    leagues = stints.select("year", "league").unique()
    is_needed = [(year, circuit_of(name, year, numbers)) in needed for year, name in leagues.rows()]
    return everyone.only(leagues.filter(is_needed))


def _solved(
    players: Players,
    game: BaseballGame,
    matchups: pl.DataFrame | None = None,
    own_splits: pl.DataFrame | None = None,
) -> tuple[League, dict[Role, Side]]:
    """The league that they meet, and those of their sides that have anyone, with their basis."""
    league = League(hosts_of(players, numbers_of(game)), game)
    league.solve(matchups)
    sides = {r: league.rated(players, r) for r in ROLES if players.side(r).stints.height}
    if league.numbers["platoon"]:
        platoon = Platoon(league, splits.known_splits(players.season, own_splits))
        for side in sides.values():
            side.give(**platoon.basis_of(side))
    return league, sides


def _basis(worked: Worked) -> pl.DataFrame:
    worked = narrowed_to_fit(worked) if worked.numbers["platoon"] else worked
    return worked.frame.select(pl.col("^basis.*$"))


def _without_idle_basis(frame: pl.DataFrame) -> pl.DataFrame:
    """A card leaves out the parts of its basis that change nothing."""
    parts = {f"basis.{key}": BY_LINE[key] for key in ("reconcile", "reconcile_add", "from_parks")}
    return frame.with_columns(
        pl.when(pl.col(name).list.eval(pl.element() != idle).list.any()).then(name)
        for name, idle in parts.items()
        if name in frame
    )


def _warn_of_unknown_hands(sides: list[Worked], report: Report) -> None:
    unknown = sum(bool(notes) for side in sides for notes in side.notes(["no_hand"]))
    if unknown * 2 > sum(map(len, sides)):
        message = f"{counted(unknown, 'card')} with no known hand got two equal columns."
        report.warn(Problem("no-hand", message, "In your own files, add a Bats or Throws column."))


def _credits(season: Season, numbers: Numbers) -> list[str]:
    """Retrosheet's, if its parks were used, or its splits of any of these players."""
    stints = (with_year(season.stints(role), season) for role in ROLES)
    known = (builtin.table(splits.TABLE).join(each, ["year", "player"], "semi") for each in stints)
    is_used = numbers["parks"] == "neutral" or (numbers["platoon"] and any(map(len, known)))
    return [splits.CREDIT] if is_used else []


def _with_opposition_named(
    frame: pl.DataFrame, side: Side, league: League
) -> tuple[pl.DataFrame, str]:
    """Whom a side was rated against, in words. A card says so too if it was not his own league."""
    hosts, numbers, circuits = league.sides[OPPOSITE[side.role]], league.numbers, league.circuits
    other, year = hosts.role, league.season.year or NO_YEAR
    if numbers["opposition"] == "average":
        return frame, f"one average {other} of their own level"
    if not len(hosts.worked):
        return frame, f"one league-average {other}"
    if numbers["opposition"] == "faced":
        return frame, f"the {other}s he faced"
    is_own = league.season is side.pool.season
    whose = "this season's" if is_own else f"the built-in {year}"
    rivals = Meeting(hosts.stints, hosts.stints, numbers["opposition"]).leaves_out_own_team
    words = f"{whose} {other}s " + ("on his league's other teams" if rivals else "in his league")
    stand_ins = listed(circuits.names[n] for n in circuits.shares(None, year)).replace("+", " and ")
    at_home = [x for x in set(frame["league"]) if circuit_of(x, year, numbers) in circuits.names]
    # In their own season, players of no named league are simply part of it.
    away = ~pl.col("league").is_in(at_home).fill_null(is_own)
    if stand_ins == ONLY_LEAGUE or not frame.select(away.any()).item():
        return frame, words
    instead = f"{whose} {stand_ins} {other}s"
    frame = with_note(frame, away, f"Rated against {instead}.")
    return frame, f"{words}; for other leagues' {side.role}s, {instead}" if at_home else instead


def _unsettled(league: League, report: Report) -> dict[str, object]:
    """The circuits where the solver fell short, and by how much. A large miss is a warning."""
    small, large = league.numbers["settled_within"], league.numbers["serious_miss"]
    misses = {name: round(miss, 2) for name, miss in league.misses.items() if miss > small}
    if serious := {name: miss for name, miss in misses.items() if miss > large}:
        remedy = "The cards can be played; `statcards check` shows which players' cards are off."
        report.warn(Problem("not-settled", did_not_settle(serious), remedy))
    return {"unsettled": misses} if misses else {}
