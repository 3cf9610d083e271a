"""The charts that bring each card nearest to its targets, while its opposition is held still."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from statcards.play.model import Floats
from statcards.rounding import largest_remainder

# A first guess counts only enough to settle what the record leaves open.
PULL_OF_THE_GUESS = 1e-6
# A result moves in proportion to its first guess, and to this, so that one at 0 can move too.
LEAST_SHARE = 1e-3
MOST_MOVES = 20


@dataclass(frozen=True)
class Layout:
    """Several charts' results, side by side in one row."""

    charts: Sequence[slice]
    faces: Sequence[int | None]  # None where totals or splits are dealt out afterwards
    is_fixed: NDArray[np.bool_]
    whole_ways: Floats  # for a result that may not share a split roll, its chart's ways; else 0


@dataclass(frozen=True)
class Aim:
    """Each card's misses are `slopes` times its chances, less `wanted`: both already weighted."""

    slopes: Floats  # by card, chart result and line
    wanted: Floats  # by card and line

    def misses(self, chances: Floats) -> Floats:
        return np.asarray(np.einsum("nr,nrl->nl", chances, self.slopes) - self.wanted)


def best_chances(aim: Aim, guess: Floats, layout: Layout) -> Floats:
    """With dice as fine as could be. A result that would fall below 0 is held there."""
    is_free = np.tile(~layout.is_fixed, (len(guess), 1))
    found, rows = guess.copy(), np.arange(len(guess))
    while len(rows):
        some = Aim(aim.slopes[rows], aim.wanted[rows])
        found[rows] = _nearest(some, guess[rows], is_free[rows], layout)
        is_negative = found[rows] < -1e-12
        is_free[rows] &= ~is_negative
        rows = rows[is_negative.any(axis=1)]
    return found.clip(min=0)


def _nearest(aim: Aim, guess: Floats, is_free: NDArray[np.bool_], layout: Layout) -> Floats:
    """Least squares, with each chart's chances still coming to 1."""
    ease = (guess + LEAST_SHARE) * is_free
    start, slopes = guess * (is_free | layout.is_fixed), aim.slopes.copy()
    for chart in layout.charts:
        share = ease[:, chart] / ease[:, chart].sum(axis=1, keepdims=True)
        start[:, chart] += share * (1 - start[:, chart].sum(axis=1, keepdims=True))
        slopes[:, chart] -= share[:, None] @ slopes[:, chart]
    moves = ease[..., None] * slopes
    effects = slopes.swapaxes(1, 2) @ moves + PULL_OF_THE_GUESS * np.eye(slopes.shape[2])
    return start - (moves @ np.linalg.solve(effects, aim.misses(start)[..., None]))[..., 0]


def _with_whole_rolls(aim: Aim, ideal: Floats, layout: Layout) -> Floats:
    """Round the results that may not be split, and let the others make up for it."""
    is_whole, ways = layout.whole_ways > 0, layout.whole_ways.clip(min=1)
    held = layout.is_fixed | is_whole
    if not is_whole.any() or any(held[chart].all() for chart in layout.charts):
        return ideal.copy()
    rounded = np.where(is_whole, (ideal * ways).round() / ways, ideal)
    return best_chances(aim, rounded, replace(layout, is_fixed=held))


def best_faces(aim: Aim, ideal: Floats, layout: Layout) -> Floats:
    """Round each chart to whole faces, then move single faces for as long as the miss falls."""
    found = _with_whole_rolls(aim, ideal, layout)
    charts = [(c, faces) for c, faces in zip(layout.charts, layout.faces, strict=True) if faces]
    for chart, faces in charts:
        found[:, chart] = largest_remainder(ideal[:, chart], faces) / faces
    for chart, faces in charts:
        slopes, is_fixed = aim.slopes[:, chart] / faces, layout.is_fixed[chart]
        products = slopes @ slopes.swapaxes(1, 2)
        squares = np.einsum("nrr->nr", products)
        # What it costs to move a face from the row's result to the column's, if the card is exact.
        costs = squares[:, :, None] + squares[:, None, :] - 2 * products
        costs[:, is_fixed] = costs[:, :, is_fixed] = np.inf
        own, misses, rows = found[:, chart], aim.misses(found), np.arange(len(found))
        for _ in range(MOST_MOVES):
            pulls = 2 * (slopes[rows] @ misses[rows, :, None])[..., 0]
            # Of results that the record does not tell apart, move the one that rounding hurt most.
            surplus = PULL_OF_THE_GUESS * (own[rows] - ideal[rows, chart]) / faces
            gives = np.where(own[rows] > 0.5 / faces, pulls + surplus, -np.inf)
            changes = costs[rows] + (pulls + surplus)[:, None, :] - gives[:, :, None]
            giver, taker = np.divmod(changes.reshape(len(rows), -1).argmin(axis=1), own.shape[1])
            helps = changes[np.arange(len(rows)), giver, taker] < -2 * PULL_OF_THE_GUESS / faces**2
            rows, giver, taker = rows[helps], giver[helps], taker[helps]
            if not len(rows):
                break
            own[rows, giver] -= 1 / faces
            own[rows, taker] += 1 / faces
            misses[rows] += slopes[rows, taker] - slopes[rows, giver]
        own[:] = (own * faces).round() / faces
    return found
