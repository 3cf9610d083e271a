"""The exact method: finding cards for both sides that give back both sides' rates."""

from __future__ import annotations

from collections.abc import Callable, Mapping

import numpy as np

from statcards.games.fifty_fifty.card import OPPOSITE
from statcards.games.fifty_fifty.choices import Numbers
from statcards.games.fifty_fifty.schedule import TINY, Array, Stints, ratio
from statcards.sports.baseball.model import Role

Cards = Array  # the first axis has their values, and then their checks
Means = Mapping[Role, Callable[[Cards], Cards]]  # from the other side's cards to our opposition
_RECONCILING_PASSES = 25


def reconcile(wanted: Array, pitchers: Stints, rates: Array) -> tuple[Array, Array]:
    """What to multiply each pitcher's rates by, and then add, to give each circuit those `wanted`.

    Adding is only for a line on which a circuit's pitchers have nothing to multiply.
    """

    def by_circuit(rates: Array) -> Array:
        return pitchers.circuit_means(pitchers.by_stint(rates))

    added = pitchers.in_own_circuit(np.where(by_circuit(rates) < TINY, wanted, 0))
    factors = np.ones_like(rates)
    # One pass would do, but for pitchers whose one card plays in two circuits.
    is_shared = (pitchers.circuit != pitchers.circuit[pitchers.last][pitchers.card]).any()
    for _ in range(_RECONCILING_PASSES if is_shared else 1):
        factors *= pitchers.in_own_circuit(ratio(wanted, by_circuit(rates * factors + added), 1))
    return np.where(rates > 0, factors, 1), added


def solve(targets: Mapping[Role, Array], means: Means, numbers: Numbers) -> dict[Role, Cards]:
    """Each side's opposition after the last round.

    The rounds are counted, not run to a standstill: value can slide from one side's cards to the
    other's for ever without changing a result.
    """
    cards = {role: np.array([p, np.ones_like(p)]) for role, p in targets.items()}
    for _ in range(numbers["rounds"]):
        for role, met in oppositions(means, cards).items():
            cards[role] = (cards[role] + cards_against(targets[role], met, numbers)) / 2
    return oppositions(means, cards)


def oppositions(means: Means, cards: Mapping[Role, Cards]) -> dict[Role, Cards]:
    return {role: mean(cards[OPPOSITE[role]]) for role, mean in means.items()}


def cards_against(p: Array, opposition: Cards, numbers: Numbers) -> Cards:
    """The values and checks at which `outcome` is p, as far as a card can hold them."""
    (opposing, standing), twice = opposition, 2 * p
    values = np.maximum(twice - opposing, 0) / np.maximum(standing, numbers["least_standing"])
    checks = np.divide(twice, opposing, out=np.ones_like(p), where=twice < opposing)
    return np.array([fitted(values), checks])


def outcome(cards: Cards, opposition: Cards) -> Array:
    """The rate at which each result comes up in play: each one's values, by the other's checks."""
    return np.asarray((cards * opposition[::-1]).mean(axis=0))


def fitted(values: Array) -> Array:
    """Scale down a card whose lines come to more than the dice have."""
    return np.asarray(values / np.maximum(values.sum(axis=-2, keepdims=True), 1))


def with_fielded(values: Array, infield_share: Array | float) -> Array:
    """Add the infield and outfield chances, which share what the rated lines leave."""
    rest = np.maximum(1 - values.sum(axis=0), 0)
    return np.array([*values, rest * infield_share, rest * (1 - infield_share)])
