"""The leagues that merged sets come from, and the one that they are moved to."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from statcards.cardset.model import Card, CardSet
from statcards.games.fifty_fifty import solver
from statcards.games.fifty_fifty.choices import numbers_of
from statcards.games.fifty_fifty.hands import Hands
from statcards.games.fifty_fifty.lines import COLUMNS, RATED
from statcards.games.fifty_fifty.opposition import league_for, pools_of, with_walk_rule
from statcards.games.fifty_fifty.peers import Samples
from statcards.games.fifty_fifty.platoon import Platoon
from statcards.games.fifty_fifty.play.grades import Numbers
from statcards.games.fifty_fifty.played import sides_of
from statcards.games.fifty_fifty.schedule import (
    Array,
    Circuits,
    Index,
    Meeting,
    Stints,
    mean_by,
    ratio,
)
from statcards.games.fifty_fifty.solver import OPPOSITE
from statcards.games.recipe_game import RecipeGame
from statcards.problems import InputError, Problem
from statcards.sports.baseball import builtin, splits
from statcards.sports.baseball.card import hand_of, stints_of
from statcards.sports.baseball.career import FINEST
from statcards.sports.baseball.figures import playing_time
from statcards.sports.baseball.history import history
from statcards.sports.baseball.model import ROLES, Role
from statcards.sports.baseball.players import deal

TINY = 1e-9  # a weight for one who has no playing time
Pools = dict[str, tuple[Stints, Array, Hands | None]]  # by role; the rates are by stint


class Population(NamedTuple):
    """Everyone of one role in some leagues."""

    rates: Array  # over his league's
    n: Array  # his share of the play
    # By column and then by his own side: the share of his time, and his rates over his season's.
    time: Array
    multipliers: Array


class Origin(NamedTuple):
    """The leagues that one set's cards played in."""

    own: Array  # each card's league's rates
    mean: Array
    sides: dict[str, Population]
    circuits: Circuits
    circuit: Index  # the one in which each card played most
    samples: Mapping[str, Samples]  # empty if the set itself is all that is known of its league


class CommonLeague:
    """Everyone in these leagues, moved to their mean rates and solved."""

    def __init__(self, hosts: Sequence[Origin], numbers: Numbers) -> None:
        self.rates: Array = np.mean([each.mean for each in hosts], axis=0)
        same = np.ones((1, len(RATED)))  # one average player, in case no set has a side
        average = Population(same, np.full(1, TINY), *_by_meeting(None, np.zeros(1, int)))
        stints, rates, meetings = {}, {}, {}
        for role in ROLES:
            sides = [each.sides.get(role, average) for each in hosts]
            relative, n, time, multipliers = map(np.concatenate, zip(*sides, strict=True))
            relative = relative / (np.average(relative, axis=0, weights=n) + TINY)
            rows, rates[role] = np.arange(len(n)), relative * self.rates
            stints[role] = Stints(rows, np.ones(len(n)), rows, rows * 0, [None] * len(n), n)
            time, columns = time * n[:, None, None, None], relative[:, None, None] * multipliers
            meetings[role] = ratio((time * columns).sum(axis=0), time.sum(axis=0), 1)
        met = {role: Meeting(stints[role], stints[OPPOSITE[role]], numbers) for role in ROLES}
        self._met = solver.solve(rates, met, numbers)
        # Each meeting's rates over the league's, by column and then by his own side.
        both = (meetings["batter"] + meetings["pitcher"].swapaxes(0, 1)) / 2
        self._meetings = {"batter": both, "pitcher": both.swapaxes(0, 1)}

    def opposition(self, role: Role, cards: int, hands: Hands | None) -> dict[str, Array]:
        """A and K, by the keys of a basis. Where all rates are scaled, A is too, and K stays."""
        values, checks = (np.tile(each[0], (cards, 1)) for each in self._met[role])
        basis = {"opposition": values, "standing": checks}
        if hands:
            scales = (hands.stands * self._meetings[role][:, :, None]).sum(axis=1)
            scales = np.where(hands.is_alike[:, None], 1, scales)
            for column, scale in zip(COLUMNS, scales, strict=True):
                basis |= {f"{column}.opposition": values * scale, f"{column}.standing": checks}
        return basis


def origin_of(part: CardSet, game: RecipeGame) -> Origin:
    """The built-in seasons, if the cards met them; else the league as the set itself tells it."""
    borrowed = re.search(r"built-in (\d{4})", str(part.context.get("opposition")))
    if borrowed or any("builtin" in source for source in part.sources):
        met = {"year": borrowed[1]} if borrowed else {}
        return built_in_origin([{**card, **met} for card in part.cards], game)
    sides, circuits = sides_of(replace(part, context={"year": part.context.get("year")}))
    pools: Pools = {}
    for side in sides:
        role, stints = side.worked.role, side.stints
        hands = side.worked.hands or usual_hands(side.cards, numbers_of(game))
        pools[role] = stints, stints.by_stint(side.worked.p), hands
    if not (part.selection or part.settings.get("career")):
        rates = _by_circuit(pools, circuits)
    elif len(sides) == len(ROLES):
        # Each side has saved the other's average card, and those two meet at the league's rates.
        saved = (
            (s.in_season(v), s.worked.n + TINY) for s in sides for v in s.worked.saved_opposition()
        )
        cards = (np.average(values, 0, n) for values, n in saved)
        rates = np.tile(solver.outcome(*cards), (len(circuits), 1))
    else:
        message = f'"{part.title}" holds too little of its league to tell what was average there.'
        raise InputError(Problem("cannot-merge", message, "Build it with batters and pitchers."))
    year = circuits.keys[0][0]
    return _placed([{**card, "year": year} for card in part.cards], circuits, rates, pools)


def built_in_origin(cards: Sequence[Any], game: RecipeGame) -> Origin:
    numbers, years = numbers_of(game), {year for card in cards for year in _years(card)}
    players = with_walk_rule(deal(history(years), FINEST), numbers)
    if numbers["platoon"]:  # only then must the league be solved
        league = league_for(players, game)
        found, circuits, hands = (
            league.pools,
            league.circuits,
            Platoon(league, builtin.table(splits.TABLE)).hands,
        )
    else:
        (found, circuits, _), hands = pools_of(players, game), {}
    pools: Pools = {r: (each.stints, each.rates, hands.get(r)) for r, each in found.items()}
    origin = _placed(cards, circuits, _by_circuit(pools, circuits), pools)
    return origin._replace(samples={r: Samples.of(p.worked, p.groups) for r, p in found.items()})


def usual_hands(cards: Sequence[Card], numbers: Numbers) -> Hands:
    role = cards[0]["role"]
    hands = [hand_of(card, "bats" if role == "batter" else "throws") for card in cards]
    return Hands.usual(role, hands, numbers["hands"][role])


def _by_meeting(hands: Hands | None, cards: Index) -> tuple[Array, Array]:
    if not hands:
        return np.zeros((len(cards), 2, 2, 1)), np.ones((len(cards), 2, 1, len(RATED)))
    multipliers = hands.multipliers[:, None]
    return np.moveaxis(hands.time, 2, 0)[cards], np.moveaxis(multipliers, 2, 0)[cards]


def _years(card: Any) -> range:
    ends = str(card["year"]).split("-")
    return range(int(ends[0]), int(ends[-1]) + 1)


def _by_circuit(pools: Pools, circuits: Circuits) -> Array:
    stints, rates, _ = pools.get("batter") or pools["pitcher"]
    return mean_by(stints.circuit, rates, stints.n, len(circuits))


def _placed(cards: Sequence[Any], circuits: Circuits, rates: Array, pools: Pools) -> Origin:
    """A traded player's league is weighted by his stints. A career's is the mean of its years."""
    time = np.zeros((len(cards), len(circuits)))
    for row, card in zip(time, cards, strict=True):
        for stint, year in product(stints_of(card) or [card], years := _years(card)):
            n = stint["n"] if "n" in stint else playing_time(card)
            for name, share in circuits.shares(stint.get("league"), year).items():
                row[circuits.keys.index((year, name))] += share * (n + TINY) / len(years)
    shares, players = time.sum(axis=0) / time.sum(), {}
    for role, (stints, p, hands) in pools.items():
        weight = shares / (np.bincount(stints.circuit, stints.n, len(circuits)) + TINY)
        relative, n = ratio(p, rates[stints.circuit], 1), stints.n * weight[stints.circuit]
        players[role] = Population(relative, n, *_by_meeting(hands, stints.card))
    own = time @ rates / time.sum(axis=1, keepdims=True)
    return Origin(own, shares @ rates, players, circuits, time.argmax(axis=1), samples={})
