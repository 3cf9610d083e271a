"""A season's players, or careers, to rated card frames."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import polars as pl

from statcards.cardset.model import CardSet
from statcards.games.baseball_game import BaseballGame, Prepared
from statcards.games.fifty_fifty.choices import FormulaOptions, conflict, main_choices, numbers_of
from statcards.games.fifty_fifty.inputs import BY_LINE
from statcards.games.fifty_fifty.matchups import read_matchups
from statcards.games.fifty_fifty.opposition import (
    RatedLeague,
    league_for,
    meeting_in,
    with_walk_rule,
)
from statcards.games.fifty_fifty.parks import neutral
from statcards.games.fifty_fifty.peers import filling
from statcards.games.fifty_fifty.platoon import Platoon
from statcards.games.fifty_fifty.play.basis import career_play_basis, with_play_basis
from statcards.games.fifty_fifty.play.context import career_context, play_context
from statcards.games.fifty_fifty.play.grades import Numbers
from statcards.games.fifty_fifty.play.rates import league_groups
from statcards.games.fifty_fifty.schedule import ONLY_LEAGUE, Meeting, circuit_of
from statcards.games.fifty_fifty.solver import OPPOSITE
from statcards.games.fifty_fifty.worked import Worked
from statcards.games.loading import with_values
from statcards.names import counted, listed
from statcards.problems import Problem, Report, setting
from statcards.sports.baseball import builtin, splits
from statcards.sports.baseball.card import league_of
from statcards.sports.baseball.career import Career
from statcards.sports.baseball.gaps import with_note
from statcards.sports.baseball.history import NO_YEAR
from statcards.sports.baseball.model import ROLES, Role
from statcards.sports.baseball.players import PlayerPool, Players


def rate_season(
    game: BaseballGame, players: Players, asked: FormulaOptions, report: Report
) -> Prepared:
    if players.season.own_level and numbers_of(game)["opposition"] == "rivals":
        game = with_values(game, {"opposition": "average"})
    game = _as_parks_allow(game, players, report)
    numbers = numbers_of(game)
    if is_alone := numbers["opposition"] == "average":
        players = replace(players, season=replace(players.season, partial=frozenset()))
    players = neutral.with_unknown_parks_noted(with_walk_rule(players, numbers), numbers)
    season = players.season
    faced, is_whole = asked.matchups, all(map(season.is_whole, ROLES))
    if faced and not is_whole:
        message = f"{setting('opposition', 'faced')} needs a whole league's batting and pitching."
        conflict(message, "Give both, or leave it out.")
    matchups = read_matchups(faced, season, report) if faced else None
    league, groups = league_for(players, game, matchups), league_groups(season, numbers)
    sources = [matchups.source] if matchups else []
    own_splits = None
    if numbers["platoon"] and asked.splits:
        own_splits, source = splits.read_splits(asked.splits, season, report)
        sources.append(source)
    solved, misses = _solved(league, players, numbers, own_splits)
    frames, against = {role: players.side(role).frame for role in ROLES}, {}
    for side in (side for side in map(players.side, ROLES) if side.stints.height):
        frame = _without_idle_basis(side.frame.with_columns(_basis(solved(side.role))))
        frame, against[f"{side.role}s"] = _with_opposition_named(frame, side.role, league, players)
        frames[side.role] = with_play_basis(frame, side, groups, numbers)
    for name, words in against.items():
        report.remark(f"Opposition for {name}: {words}.")
    context: dict[str, Any] = {"opposition": against}
    if unsettled := _unsettled(misses, numbers, report):
        context["unsettled"] = unsettled
    if is_whole and not is_alone:
        # `check` can then tell whether a set still holds everyone who was in the opposition.
        context["league_cards"] = sum(frame.height for frame in frames.values())
    for_play = partial(play_context, season=season, groups=groups, numbers=numbers)
    prepared = Prepared(frames, main_choices(numbers), context, sources, for_play, game=game)
    if numbers["parks"] == "neutral":
        _add_parks(prepared, league, neutral.season_parks(season, numbers))
    return _with_splits_named(prepared, league, report) if numbers["platoon"] else prepared


def rate_career(
    game: BaseballGame, career: Career, asked: FormulaOptions, report: Report
) -> Prepared:
    """His summed figures, against the mean opposition of the seasons that he played."""
    if numbers_of(game)["opposition"] == "average":
        alone = setting("opposition", "average")
        conflict(f"{alone} works for one team's season, and not for careers.", "Leave it out.")
    players = _in_their_circuits(career, numbers_of(game))
    game = _as_parks_allow(game, career.narrow(players), report)
    numbers = numbers_of(game)
    players = with_walk_rule(players, numbers)
    groups, league = league_groups(players.season, numbers), league_for(players, game)
    wanted = neutral.with_unknown_parks_noted(career.narrow(players), numbers)
    solved, _ = _solved(league, players, numbers)
    frames = {role: career.frame(role, wanted.side(role).frame.clear()) for role in ROLES}
    time = Counter[int]()
    for side in (side for side in map(wanted.side, ROLES) if side.stints.height):
        parts = career.parts(side.role, with_play_basis(side.frame, side, groups, numbers))
        if parts.height:
            frame = _added_up(career, side, solved(side.role), league)
            frames[side.role] = frame.join(
                career_play_basis(parts), "id", "left", maintain_order="left"
            )
            time.update(dict(parts.group_by("year").agg(pl.sum("_time")).sort("year").rows()))
    is_league = numbers["opposition"] == "league"
    where = "in his league" if is_league else "on his league's other teams"
    weighted = "in each of his seasons, weighted by his playing time"
    against = {f"{role}s": f"the {OPPOSITE[role]}s {where} {weighted}" for role in ROLES}
    for_play = partial(career_context, groups=groups, time=time, numbers=numbers)
    prepared = Prepared(
        frames, main_choices(numbers), {"opposition": against}, [], for_play, game=game
    )
    if numbers["parks"] == "neutral":
        saved = neutral.career_parks(career.history, career.teams, numbers)
        _add_parks(prepared, league, saved)
    return _with_splits_named(prepared, league, Report()) if numbers["platoon"] else prepared


def _added_up(
    career: Career, side: PlayerPool, solved: Worked, league: RatedLeague
) -> pl.DataFrame:
    """One role's careers. A short one is filled up from players like him in his busiest season."""
    role = side.role
    keys = league.players.side(role).stints.select("year", "id").unique(maintain_order=True)
    basis = keys.with_columns(*_basis(solved), _group=league.pools[role].groups)
    seasons = side.frame.join(basis, ["year", "id"], maintain_order="left")
    summed = [name for name in basis.columns if name.startswith("basis.splits.")]
    careers = solved.on(career.frame(role, seasons, summed))
    busiest = pl.col("_group").get(pl.col("_time").arg_max())
    groups = career.parts(role, seasons).group_by("_career", maintain_order=True).agg(busiest)
    filled = filling(careers, groups["_group"].to_numpy(), league.samples[role])
    return _without_idle_basis(careers.given(filled).frame)


def _basis(worked: Worked) -> pl.DataFrame:
    return worked.frame.select(pl.col("^basis.*$"))


def _without_idle_basis(frame: pl.DataFrame) -> pl.DataFrame:
    """A card leaves out the parts of its basis that change nothing."""
    parts = {f"basis.{key}": BY_LINE[key] for key in ("reconcile", "reconcile_add", "from_parks")}
    return frame.with_columns(
        pl.when(pl.col(name).list.eval(pl.element() != idle).list.any()).then(name)
        for name, idle in parts.items()
        if name in frame
    )


def _as_parks_allow(game: BaseballGame, players: Players, report: Report) -> BaseballGame:
    numbers = numbers_of(game)
    lacks_parks = numbers["parks"] == "neutral" and not neutral.has_parks(players, numbers, report)
    return with_values(game, {"parks": "own"}) if lacks_parks else game


def _add_parks(prepared: Prepared, league: RatedLeague, saved: dict[str, Any]) -> None:
    batters, pitchers = (league.pools[role] for role in ROLES)
    rates = np.average(batters.rates, 0, batters.stints.n)
    infield_share = float(np.average(pitchers.infield_share[:, 0], weights=pitchers.stints.n))
    prepared.context["neutral_league"] = neutral.neutral_league(rates, infield_share)
    prepared.context["parks"] = saved
    prepared.credits = [splits.CREDIT]


def _solved(
    league: RatedLeague, players: Players, numbers: Numbers, own_splits: pl.DataFrame | None = None
) -> tuple[Callable[[Role], Worked], dict[str, float]]:
    """Each side's cards with their basis, and the solver's misses."""
    if not numbers["platoon"]:
        return lambda role: meeting_in(league, players, role)[0].worked, league.misses
    platoon = Platoon(
        league, splits.known_splits(players.season) if own_splits is None else own_splits
    )
    return partial(platoon.worked, players), platoon.misses


def _with_splits_named(prepared: Prepared, league: RatedLeague, report: Report) -> Prepared:
    """Warn if few hands are known, and credit Retrosheet if it had any of these players."""
    sides = [league.pools[r].worked.on(each) for r, each in prepared.frames.items() if each.height]
    unknown = sum(bool(notes) for side in sides for notes in side.notes(["no_hand"]))
    if unknown * 2 > sum(map(len, sides)):
        message = f"{counted(unknown, 'card')} with no known hand got two equal columns."
        report.warn(Problem("no-hand", message, "In your own files, add a Bats or Throws column."))
    stints = pl.concat(league.players.side(role).stints.select("year", "player") for role in ROLES)
    if stints.join(builtin.table(splits.TABLE), ["year", "player"], "semi").height:
        prepared.credits = [splits.CREDIT]
    return prepared


def _in_their_circuits(career: Career, numbers: Numbers) -> Players:
    """A league that met none of these careers need not be solved."""

    def leagues(players: Players) -> dict[tuple[int, str], tuple[int, str | None]]:
        stints = pl.concat(players.side(role).stints.select("year", "league") for role in ROLES)
        return {(y, name): (y, circuit_of(name, y, numbers)) for y, name in stints.unique().rows()}

    everyone = career.dealt()
    needed = set(leagues(career.narrow(everyone)).values())
    kept = [league for league, circuit in leagues(everyone).items() if circuit in needed]
    return everyone.only(pl.DataFrame(kept, {"year": int, "league": str}, orient="row"))


def _with_opposition_named(
    frame: pl.DataFrame, role: Role, league: RatedLeague, players: Players
) -> tuple[pl.DataFrame, str]:
    """Whom a side was rated against, in words. A card says so too if it was not his own league."""
    hosts, other = league.pools[OPPOSITE[role]], OPPOSITE[role]
    numbers, year = hosts.worked.numbers, league.season.year or NO_YEAR
    if numbers["opposition"] == "average":
        return frame, f"one average {other} of their own level"
    if not len(hosts.worked):
        return frame, f"one league-average {other}"
    if numbers["opposition"] == "faced":
        return frame, f"the {other}s he faced"
    whose = "this season's" if league.season is players.season else f"the built-in {year}"
    rivals = Meeting(hosts.stints, hosts.stints, numbers).leaves_out_own_team
    words = f"{whose} {other}s " + ("on his league's other teams" if rivals else "in his league")
    stand_ins = listed(league.circuits.shares(None, year)).replace("+", " and ")
    at_home = [
        name
        for name in frame["league"].unique()
        if circuit_of(name, year, numbers) in league.circuits.names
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


def _unsettled(found: dict[str, float], numbers: Numbers, report: Report) -> dict[str, float]:
    """The circuits where the solver fell short, and by how much. A large miss is a warning."""
    misses = {name: round(m, 2) for name, m in found.items() if m > numbers["settled_within"]}
    if serious := {name: miss for name, miss in misses.items() if miss > numbers["serious_miss"]}:
        remedy = "The cards can be played; `statcards check` shows which players' cards are off."
        report.warn(Problem("not-settled", _did_not_settle(serious), remedy))
    return misses


def unsettled_remarks(cardset: CardSet, numbers: Numbers) -> list[str]:
    """The small misses, in the leagues that have cards in this set."""
    if "unsettled" not in cardset.context:
        return []
    year = cardset.context.get("year")
    present = {circuit_of(league_of(c), year, numbers) or ONLY_LEAGUE for c in cardset.cards}
    misses = {
        name: miss
        for name, miss in cardset.context["unsettled"].items()
        if name in present and miss <= numbers["serious_miss"]
    }
    return [_did_not_settle(misses)] if misses else []


def _did_not_settle(misses: dict[str, float]) -> str:
    return (
        f"In the {listed(misses)}, no cards could give back every record exactly: a regular's may "
        f"be off by {max(misses.values()):.1f} in 600 plate appearances, before rounding."
    )
