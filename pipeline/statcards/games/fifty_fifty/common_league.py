"""The leagues that merged sets come from, and the one that they are moved to."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from statcards.cardset.model import Card, CardSet
from statcards.games.fifty_fifty import solver
from statcards.games.fifty_fifty.card import COLUMNS, OPPOSITE
from statcards.games.fifty_fifty.choices import Numbers, numbers_of
from statcards.games.fifty_fifty.hands import Hands
from statcards.games.fifty_fifty.league import League, with_walk_rule
from statcards.games.fifty_fifty.platoon import Platoon
from statcards.games.fifty_fifty.played import sides_played
from statcards.games.fifty_fifty.schedule import TINY, Array, Circuits, Index, Stints, ratio
from statcards.games.fifty_fifty.small_samples import Samples
from statcards.games.recipe_game import RecipeGame
from statcards.problems import InputError, Problem
from statcards.sports.baseball import builtin, splits
from statcards.sports.baseball.card import hand_of, stints_of
from statcards.sports.baseball.career import FINEST
from statcards.sports.baseball.figures import playing_time
from statcards.sports.baseball.history import history
from statcards.sports.baseball.model import ROLES, Role
from statcards.sports.baseball.players import deal


class Population(NamedTuple):
    """Everyone of one role in some leagues, by stint."""

    rates: Array
    n: Array
    time: Array  # by meeting: the share of his time
    multipliers: Array  # by column: his rates over his season's

    @classmethod
    def of(cls, rates: Array, n: Array, hands: Hands | None, cards: Index) -> Population:
        if hands:
            return cls(rates, n, hands.time[..., cards], hands.multipliers[:, None, :, cards])
        return cls(rates, n, np.zeros((2, 2, 1, len(n))), np.ones((2, 1, *rates.shape)))


class Origin:
    """The leagues that one set's cards played in. `rates` are by circuit.

    A traded player's league is weighted by his stints. A career's is the mean of its years.
    """

    def __init__(self, cards: Sequence[Any], circuits: Circuits, rates: Array) -> None:
        time = np.zeros((len(cards), len(circuits)))
        for row, card in zip(time, cards, strict=True):
            for stint, year in product(stints_of(card) or [card], years := _years(card)):
                n = stint["n"] if "n" in stint else playing_time(card)
                for circuit, share in circuits.shares(stint.get("league"), year).items():
                    row[circuit] += share * (n + TINY) / len(years)
        self.circuits, self._rates, self._shares = circuits, rates, time.sum(axis=0) / time.sum()
        self.own: Array = rates @ time.T / time.sum(axis=1)  # each card's league's rates
        self.mean: Array = rates @ self._shares
        self.circuit: Index = time.argmax(axis=1)  # the one in which each card played most
        self.sides: dict[str, Population] = {}
        self.samples: Mapping[Any, Samples] = {}  # unless the set is all that is known of them

    def add(self, role: str, stints: Stints, p: Array, hands: Hands | None) -> None:
        """A side of these leagues: each one's rates over his league's, and his share of play."""
        weight = self._shares / (np.bincount(stints.circuit, stints.n, len(self.circuits)) + TINY)
        relative, n = ratio(p, self._rates[:, stints.circuit], 1), stints.n * weight[stints.circuit]
        self.sides[role] = Population.of(relative, n, hands, stints.card)


class CommonLeague:
    """Everyone in these leagues, moved to their mean rates and solved."""

    def __init__(self, hosts: Sequence[Origin], numbers: Numbers) -> None:
        self.rates: Array = np.mean([each.mean for each in hosts], axis=0)[:, None]
        # One average player, in case no set has a side.
        average = Population.of(np.ones_like(self.rates), np.full(1, TINY), None, np.zeros(1, int))
        rates, means, meetings = {}, {}, {}
        for role in ROLES:
            sides = zip(*(each.sides.get(role, average) for each in hosts), strict=True)
            relative, n, time, multipliers = (np.concatenate(each, axis=-1) for each in sides)
            means[OPPOSITE[role]] = mean = partial(np.average, axis=-1, weights=n, keepdims=True)
            relative = relative / (mean(relative) + TINY)
            rates[role] = relative * self.rates
            meetings[role] = ratio(mean(time * relative * multipliers), mean(time), 1)
        self._met = solver.solve(rates, means, numbers)
        # Each meeting's rates over the league's.
        both = (meetings["batter"] + meetings["pitcher"].swapaxes(0, 1)) / 2
        self._meetings = {"batter": both, "pitcher": both.swapaxes(0, 1)}

    def opposition(self, role: Role, cards: int, hands: Hands | None) -> dict[str, Array]:
        """A and K, by the keys of a basis. Where all rates are scaled, A is too, and K stays."""
        values, checks = self._met[role].repeat(cards, axis=-1)
        basis = {"opposition": values, "standing": checks}
        if hands:
            scales = np.where(hands.is_alike, 1, (hands.stands * self._meetings[role]).sum(axis=1))
            for column, scale in zip(COLUMNS, scales, strict=True):
                basis |= {f"{column}.opposition": values * scale, f"{column}.standing": checks}
        return basis


def origin_of(part: CardSet, game: RecipeGame) -> Origin:
    """The built-in seasons, if the cards met them; else the league as the set itself tells it."""
    borrowed = re.search(r"built-in (\d{4})", str(part.context.get("opposition")))
    if borrowed or any("builtin" in source for source in part.sources):
        met = {"year": borrowed[1]} if borrowed else {}
        return built_in_origin([{**card, **met} for card in part.cards], game)
    sides = sides_played(replace(part, context={"year": part.context.get("year")}))
    first = min(sides, key=lambda side: side.role)
    circuits = first.stints.circuits
    if not (part.selection or part.settings.get("career")):
        rates = first.stints.circuit_means(first.stints.by_stint(first.worked.p))
    elif len(sides) == len(ROLES):
        # Each side has saved the other's average card, and those two meet at the league's rates.
        saved = ((s.in_season(s.worked.saved_opposition()), s.worked.n + TINY) for s in sides)
        cards = (np.average(each, -1, n, keepdims=True) for each, n in saved)
        rates = solver.outcome(*cards).repeat(len(circuits), axis=-1)
    else:
        message = f'"{part.title}" holds too little of its league to tell what was average there.'
        raise InputError(Problem("cannot-merge", message, "Build it with batters and pitchers."))
    origin = Origin([{**card, "year": circuits.keys[0][0]} for card in part.cards], circuits, rates)
    for side in sides:
        hands = side.worked.hands or usual_hands(side.cards, numbers_of(game))
        origin.add(side.role, side.stints, side.stints.by_stint(side.worked.p), hands)
    return origin


def built_in_origin(cards: Sequence[Any], game: RecipeGame) -> Origin:
    numbers, years = numbers_of(game), {year for card in cards for year in _years(card)}
    league, hands = League(with_walk_rule(deal(history(years), FINEST), numbers), game), {}
    if numbers["platoon"]:  # only then must the league be solved
        league.solve()
        hands = Platoon(league, builtin.table(splits.TABLE)).hands
    batters = league.sides["batter"]
    origin = Origin(cards, league.circuits, batters.stints.circuit_means(batters.rates))
    origin.samples = league.samples
    for role, side in league.sides.items():
        origin.add(role, side.stints, side.rates, hands.get(role))
    return origin


def usual_hands(cards: Sequence[Card], numbers: Numbers) -> Hands:
    role = cards[0]["role"]
    hands = [hand_of(card, "bats" if role == "batter" else "throws") for card in cards]
    return Hands.usual(role, hands, numbers["hands"][role])


def _years(card: Any) -> range:
    ends = str(card["year"]).split("-")
    return range(int(ends[0]), int(ends[-1]) + 1)
