"""Sharing out the totals of dice that are added up, where the best way would take too long."""

from __future__ import annotations

from random import Random

import numpy as np
from numpy.typing import ArrayLike, NDArray

from statcards.recipe.dice import Dice

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
STARTS, MOST_TRADES = 8, 200
CELLS_AT_ONCE = 200_000
SLACK = 0.2  # the part of a total by which it may overfill a result at first
_LEAST_GAIN = 1e-14  # anything less is the computer's error


def near_totals(dice: Dice, cards: ArrayLike) -> list[list[list[int]]]:
    """For each row of chances, each result's totals. No row depends on another."""
    chances = np.asarray(cards)
    totals = sorted(dice.rolls, key=lambda total: (-dice.rolls[total], total))
    sizes = np.array([dice.rolls[total] / dice.outcomes for total in totals])
    rows = max(1, CELLS_AT_ONCE // (len(totals) * (len(totals) + chances.shape[1])))
    dealt = []
    for start in range(0, len(chances), rows):
        wanted = chances[start : start + rows].round(10)
        shared = _shared(sizes, wanted)
        # Totals that are as likely go out in the results' order, so that fewer cards change.
        for size in np.unique(sizes):
            shared[:, sizes == size] = np.sort(shared[:, sizes == size], axis=1)
        for owners in shared.tolist():
            own: list[list[int]] = [[] for _ in range(chances.shape[1])]
            for total, owner in sorted(zip(totals, owners, strict=True)):
                own[owner].append(total)
            dealt.append(own)
    return dealt


def _shared(sizes: Floats, wanted: Floats) -> Indices:
    """Which result has each total: the best outcome of several ways to begin."""
    best, least = np.zeros((len(wanted), len(sizes)), np.intp), np.full(len(wanted), np.inf)
    for start in range(STARTS):
        owners, errors = _traded(sizes, *_first_deal(sizes, wanted, start))
        worst = np.where(wanted > 0, np.abs(errors), 0).max(axis=1)
        is_better = worst < least - _LEAST_GAIN
        best[is_better], least[is_better] = owners[is_better], worst[is_better]
    return best


def _first_deal(sizes: Floats, wanted: Floats, start: int) -> tuple[Indices, Floats]:
    """The likeliest total first, each to a result that has room for it. `start` varies which."""
    # A result that has no chance counts as overfull, so that it never gets a total.
    rows, errors = np.arange(len(wanted)), np.where(wanted > 0, -wanted, 2.0)
    owners = np.empty((len(wanted), len(sizes)), np.intp)
    luck = Random(start)
    for at, size in enumerate(sizes):
        liking = np.array([luck.random() for _ in range(wanted.shape[1])])
        has_room = errors + size <= size * luck.random() * SLACK
        chosen = np.where(has_room, liking, -1).argmax(axis=1)
        owners[:, at] = np.where(has_room.any(axis=1), chosen, errors.argmin(axis=1))
        errors[rows, owners[:, at]] += size
    return owners, errors


def _traded(sizes: Floats, owners: Indices, errors: Floats) -> tuple[Indices, Floats]:
    """Gives a total away, or swaps two, for as long as that lowers the sum of squared errors."""
    results = errors.shape[1]
    # A gift is a swap for a total of no size, of which each result has one.
    amounts = sizes[:, None] - np.append(sizes, np.zeros(results))
    active = np.arange(len(owners))
    for _ in range(MOST_TRADES):
        givers = owners[active]
        takers = np.hstack([givers, np.tile(np.arange(results), (len(active), 1))])
        own = np.take_along_axis(errors[active], takers, axis=1)
        gains = amounts * (own[:, : len(sizes), None] - own[:, None, :] - amounts)
        best = gains.reshape(len(active), -1).argmax(axis=1)
        given, taken = np.divmod(best, amounts.shape[1])
        rows = np.arange(len(active))
        helps = gains[rows, given, taken] > _LEAST_GAIN
        giver, taker = givers[rows, given][helps], takers[rows, taken][helps]
        active, given, taken = active[helps], given[helps], taken[helps]
        if not len(active):
            break
        errors[active, giver] -= amounts[given, taken]
        errors[active, taker] += amounts[given, taken]
        owners[active, given] = taker
        is_swap = taken < len(sizes)
        owners[active[is_swap], taken[is_swap]] = giver[is_swap]
    return owners, errors
