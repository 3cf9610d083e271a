"""Cards of several seasons, moved into one league and rated against it.

A player keeps his ratio to his own league on each line: p' = p x common rate / his league's rate.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import Any, NamedTuple

import numpy as np
import polars as pl

from statcards.cardset.frames import column_of, to_cards
from statcards.cardset.model import Card, CardSet
from statcards.cardset.overrides import reapply_overrides
from statcards.games import game_of
from statcards.games.fifty_fifty import formula, solver
from statcards.games.fifty_fifty.check.expected import circuits_of, sides_of
from statcards.games.fifty_fifty.columns import with_lines
from statcards.games.fifty_fifty.counts import Array, ratio
from statcards.games.fifty_fifty.lines import RATED
from statcards.games.fifty_fifty.opposition import OPPOSITE, league_for, with_walk_rule
from statcards.games.fifty_fifty.play.charts import charts_for, saved_charts
from statcards.games.fifty_fifty.play.context import career_context
from statcards.games.fifty_fifty.play.grades import Numbers
from statcards.games.fifty_fifty.play.lineups import suggestions
from statcards.games.fifty_fifty.play.rates import LeagueGroup, league_groups
from statcards.games.fifty_fifty.schedule import Circuits, LeagueSchedule, Stints, mean_by
from statcards.games.fifty_fifty.settings import Settings
from statcards.games.fifty_fifty.working import BY_LINE, LEAGUE, PLACES, can_be_worked
from statcards.games.options import MergeOptions
from statcards.games.recipe_game import RecipeGame
from statcards.names import listed
from statcards.problems import InputError, Problem, Report, setting
from statcards.sports.baseball import builtin
from statcards.sports.baseball.career import FINEST
from statcards.sports.baseball.figures import playing_time
from statcards.sports.baseball.history import history
from statcards.sports.baseball.model import COUNTS, ROLES, Role
from statcards.sports.baseball.players import deal

TINY = 1e-9  # a weight for one who has no playing time
SOLVED_AS = {"method": "exact", "hits": "split", "opposition": "league", "opposition_ibb": "remove"}
# What was said of the old lines does not hold for the new.
_OLD_NOTE = re.compile("A sample of|No plate appearances to|His lines came|Rated against")


class Origin(NamedTuple):
    """The leagues that one set's cards played in."""

    own: Array  # each card's league's rates
    mean: Array
    # By role, everyone in those leagues: his rates over his league's, and his share of the play.
    players: dict[str, tuple[Array, Array]]


def rate_together(
    merged: CardSet, parts: Sequence[CardSet], numbers: Numbers, asked: MergeOptions, report: Report
) -> None:
    """`merged` holds the very cards of `parts`, and is changed in place."""
    for part in parts:
        _require_plain(part, parts[0], report)
    game = game_of(merged)
    settings = _settings(game, merged, parts, asked.regress)
    origins = [_origin(part, settings) for part in parts]
    hosts, name = origins, "the mean of the merged sets' leagues"
    if asked.against:
        builtin.require_year(asked.against)
        hosts = [_built_in([{"year": asked.against, "n": 1}], settings)]
        name = f"the major leagues of {asked.against}"
    common = np.mean([each.mean for each in hosts], axis=0)
    opposition = _opposition(hosts, common, settings)
    for part, origin in zip(parts, origins, strict=True):
        for card, own in zip(part.cards, origin.own, strict=True):
            card["basis"].pop("opposing_cards", None)
            card["basis"].setdefault("average", own.round(PLACES).tolist())
            moved = {"to_common": ratio(common, own, 1), **opposition[card["role"]]}
            card["basis"] |= {key: values.round(PLACES).tolist() for key, values in moved.items()}
    charts = [charts_for(saved_charts(p.context), column_of(p.cards, "league")) for p in parts]
    groups = [LeagueGroup((), each["rates"], number) for number, each in enumerate(charts)]
    if asked.against:
        season = deal(builtin.season(asked.against), FINEST).season
        groups = league_groups(season, {**numbers, **vars(settings)})[:1]
    _rate_again(merged, settings, numbers, groups)
    merged.context["charts"][0]["innings"] = charts[0]["innings"]
    merged.context["common_league"] = dict(zip(RATED, common.round(PLACES).tolist(), strict=True))
    merged.context["opposition"] = {f"{r}s": f"the {OPPOSITE[r]}s of {name}" for r in ROLES}
    report.remark(f"Every card is rated again, by the exact method, against {name}.")


def _require_plain(part: CardSet, first: CardSet, report: Report) -> None:
    def refuse(why: str, remedy: str) -> None:
        raise InputError(Problem("cannot-merge", f'"{part.title}" {why}.', remedy))

    for name, value, cards in (("platoon", True, "platoon"), ("parks", "neutral", "park-neutral")):
        if part.settings.get(name) == value:
            why = f"has {cards} cards, which cannot be merged yet"
            refuse(why, f"Build it without {setting(name, value)}.")
    has_rates = any("rates" in charts for charts in saved_charts(part.context))
    if not has_rates or not all(map(can_be_worked, part.cards)):
        refuse("lacks figures that re-rating needs, such as a card's `basis`", "Build it again.")
    rules = {(s.settings.get("innings"), s.settings.get("ibb") == "keep") for s in (part, first)}
    if len(rules) > 1:
        why = f'and "{first.title}" differ in their innings or in keeping intentional walks'
        refuse(why, f"Build both with the same {setting('innings')} and {setting('ibb')}.")
    game = game_of(part)
    for card, ratings in zip(part.cards, game.rework(part.cards, part), strict=True):
        if reapply_overrides(card, ratings or {}, game) != card["ratings"]:
            message = "Its ratings were edited by hand, and a merge figures them afresh."
            remedy = f"To keep an edit, give it in {setting('overrides')}."
            report.warn(Problem("edited-card", message, remedy, card=card["name"]))


def _settings(
    game: RecipeGame, merged: CardSet, parts: Sequence[CardSet], regress: int | None
) -> Settings:
    """Those that the sets agree on, the most regression of any, and then the user's changes."""
    before = game_of(parts[0]).parameters
    changed = {key: value for key, value in game.parameters.items() if value != before[key]}
    if fixed := sorted(changed.keys() & {*SOLVED_AS, "ibb", "ibb_share", "platoon", "parks"}):
        message = f"A merge cannot change {listed(fixed)}."
        raise InputError(Problem("option-conflict", message, "Leave that out."))
    most = {"regress": max(part.settings.get("regress", 0) for part in parts)}
    changed |= {} if regress is None else {"regress": regress}
    settings = Settings.saved(merged.settings | most | changed | SOLVED_AS)
    kept = {key: value for key, value in merged.settings.items() if key not in vars(settings)}
    merged.settings = settings.to_save() | kept
    return settings


def _origin(part: CardSet, settings: Settings) -> Origin:
    """The built-in seasons, if the cards met them; else the league as the set itself tells it."""
    borrowed = re.search(r"built-in (\d{4})", str(part.context.get("opposition")))
    if borrowed or any("builtin" in source for source in part.sources):
        met = {"year": borrowed[1]} if borrowed else {}
        return _built_in([{**card, **met} for card in part.cards], settings)
    circuits = circuits_of(part)
    sides = sides_of(replace(part, context={}), circuits)
    pools = {s.working.role: (s.stints, s.stints.by_stint(s.working.p)) for s in sides}
    if not (part.selection or part.settings.get("career")):
        rates = _by_circuit(*pools[min(pools)], circuits)
    elif len(sides) == len(ROLES):
        # Each side has saved the other's average card, and those two meet at the league's rates.
        cards = (
            np.average(v, 0, s.working.n + TINY) for s in sides for (v,) in s.saved_opposition()
        )
        rates = np.tile(formula.outcome(*cards), (len(circuits), 1))
    else:
        message = f'"{part.title}" holds too little of its league to tell what was average there.'
        raise InputError(Problem("cannot-merge", message, "Merge its batters and pitchers whole."))
    year = circuits.keys[0][0]
    return _placed([{**card, "year": year} for card in part.cards], circuits, rates, pools)


def _built_in(cards: Sequence[Any], settings: Settings) -> Origin:
    players = deal(history({year for card in cards for year in _years(card)}), FINEST)
    league = league_for(with_walk_rule(players, settings), settings)
    pools = {str(role): (pool.stints, pool.rates) for role, pool in league.pools.items()}
    return _placed(cards, league.circuits, _by_circuit(*pools["batter"], league.circuits), pools)


def _years(card: Any) -> range:
    ends = str(card["year"]).split("-")
    return range(int(ends[0]), int(ends[-1]) + 1)


def _by_circuit(stints: Stints, rates: Array, circuits: Circuits) -> Array:
    return mean_by(stints.circuit, rates, stints.n, len(circuits))


def _placed(
    cards: Sequence[Any], circuits: Circuits, rates: Array, pools: dict[str, tuple[Stints, Array]]
) -> Origin:
    """A traded player's league is weighted by his stints. A career's is the mean of its years."""
    time = np.zeros((len(cards), len(circuits)))
    for row, card in zip(time, cards, strict=True):
        for stint, year in product(card.get("stints") or [card], years := _years(card)):
            n = stint["n"] if "n" in stint else playing_time(card)
            for name, share in circuits.shares(stint.get("league"), year).items():
                row[circuits.keys.index((year, name))] += share * (n + TINY) / len(years)
    shares, players = time.sum(axis=0) / time.sum(), {}
    for role, (stints, p) in pools.items():
        weight = shares / (np.bincount(stints.circuit, stints.n, len(circuits)) + TINY)
        players[role] = ratio(p, rates[stints.circuit], 1), stints.n * weight[stints.circuit]
    return Origin(time @ rates / time.sum(axis=1, keepdims=True), shares @ rates, players)


def _opposition(hosts: Sequence[Origin], common: Array, settings: Settings) -> dict[str, Any]:
    """Everyone in these leagues, moved to the common rates and solved: each role's A and K."""
    stints, rates = {}, {}
    for role in ROLES:
        sides = [each.players[role] for each in hosts if role in each.players]
        average = np.ones((1, len(RATED))), np.full(1, TINY)  # in case no set has this side
        relative, n = map(np.concatenate, zip(*sides, average, strict=True))
        rates[role] = relative * common / np.average(relative, axis=0, weights=n)
        rows = np.arange(len(n))
        stints[role] = Stints(rows, np.ones(len(n)), rows, rows * 0, [None] * len(n), n)
    pairs = [(stints[role], stints[OPPOSITE[role]]) for role in ROLES]
    batting, pitching = (solver.Meeting(*pair, LeagueSchedule(*pair, settings)) for pair in pairs)
    batters, pitchers = solver.solve(batting, rates["batter"], pitching, rates["pitcher"], settings)
    met = zip(ROLES, (batting.opposition(pitchers), pitching.opposition(batters)), strict=True)
    return {role: {"opposition": a[0], "standing": k[0]} for role, (a, k) in met}


def _rate_again(
    merged: CardSet, settings: Settings, numbers: Numbers, groups: Sequence[LeagueGroup]
) -> None:
    game = game_of(merged)
    for role in ROLES:
        if cards := [card for card in merged.cards if card["role"] == role]:
            _note_again(cards, role, settings)
    for card, ratings in zip(merged.cards, game.rework(merged.cards, merged), strict=True):
        card["ratings"] = reapply_overrides(card, ratings or {}, game)
    play = career_context(merged.cards, groups, {group.year: 1 for group in groups}, numbers)
    teams = merged.context["teams"]
    for code, suggested in play["teams"].items():
        roster = [card for card in merged.cards if card["team"] == code]
        facts = {k: v for k, v in teams[code].items() if k not in ("lineup", "rotation")}
        teams[code] = facts | (suggestions(roster, facts["dh"]) if "dh" in facts else suggested)
    kept = {k: v for k, v in merged.context.items() if k not in ("league_cards", "unsettled")}
    merged.context = kept | {"charts": play["charts"]}


def _note_again(cards: list[Card], role: Role, settings: Settings) -> None:
    """Another card may be too full now, or be filled up."""
    figures = [f"{part}.{name}" for part in ("stats", "estimates") for name in COUNTS[role]]
    figures += ["basis.infield_share", *(f"basis.league.{name}" for name in LEAGUE)]
    schema = dict.fromkeys(figures, pl.Float64) | {f"basis.{k}": pl.List(float) for k in BY_LINE}
    frame = pl.DataFrame({name: column_of(cards, name) for name in schema}, schema, strict=False)
    frame = with_lines(frame.with_columns(notes=pl.lit([], pl.List(str))), role, settings)
    for card, new in zip(cards, to_cards(frame.select("notes", "flags")), strict=True):
        new["notes"][:0] = (note for note in card.get("notes", ()) if not _OLD_NOTE.match(note))
        card.pop("flags", None)
        card.update(new)
