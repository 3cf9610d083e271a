"""Filling up small samples from the pooled record of players like them.

A rate on a card is `share` of the player's own rate, and the rest of his pool's. A pool weighs each
record by the part of it that was given up, so the pool's totals come back unchanged.

Every array has a row a player. `groups` are whole numbers from 0, which say who is like whom. Only
`peers` count in a pool; the other rows are rated among them.
"""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

Figures = NDArray[np.float64]
Groups = NDArray[np.intp]
Peers = NDArray[np.bool_]

# A regular played this share of the most that anyone did, or this many full samples.
REGULARS_SHARE, REGULARS_SAMPLES = 0.5, 5
# So did this many of the busiest, if they have full samples. One alone is no standard.
FEWEST_REGULARS = 5
# However little everyone played, a record is filled up to this share of a full sample.
LEAST_FILLED = 0.25
# A pool with fewer full samples than this in it is itself filled up, from a wider one.
SOUND_POOL = 5
# Holding a card back moves its pool a little, and so the point at which it is held.
ROUNDS = 6
SHARE_PLACES = 4


def own_shares(
    worth: Figures, tries: Figures, full: float, groups: Groups, peers: Peers
) -> Figures:
    """How much of each card is the player's own record, from 0 to 1.

    `worth` is a count of which more is better. By it, no small sample beats the best regular.
    """
    tries = np.nan_to_num(tries).clip(min=0)
    if not full > 0 or not tries[peers].any():
        return np.ones_like(tries)
    enough = float(np.clip(REGULARS_SHARE * tries[peers].max(), LEAST_FILLED * full, full))
    regulars_play = _regulars_play(tries[peers], enough)
    by_play = (tries / enough).clip(max=1)
    own = np.divide(worth, tries, out=np.full_like(tries, np.nan), where=tries > 0)
    regulars = peers & (tries >= regulars_play) & np.isfinite(own)
    may_be_held = (tries < regulars_play) & (by_play < 1)
    shares = by_play
    for _ in range(ROUNDS if regulars.sum() > 1 else 0):
        pool = pooled_rates(worth, tries, shares, groups, peers)
        best = (shares * own + (1 - shares) * pool)[regulars].max()
        too_good = may_be_held & (own > best) & (own > pool)
        most = np.divide(best - pool, own - pool, out=np.ones_like(own), where=too_good)
        shares = np.minimum(by_play, most.clip(min=0))
    rounded: Figures = np.floor(shares * 10**SHARE_PLACES + 1e-6) / 10**SHARE_PLACES
    return rounded


def _regulars_play(tries: Figures, enough: float) -> float:
    among_busiest = max(enough, np.sort(tries)[-FEWEST_REGULARS:][0])
    return float(min(REGULARS_SHARE * tries.max(), REGULARS_SAMPLES * enough, among_busiest))


def pooled_rates(
    counts: Figures, tries: Figures, shares: Figures, groups: Groups, peers: Peers
) -> Figures:
    """The rate that fills up each row. NaN where nobody has the count."""
    known = np.isfinite(counts + tries + shares)
    counts, tries = np.where(known, counts, 0), np.where(known, tries, 0)
    if not tries.any():
        return np.full_like(tries, np.nan)
    is_partly_own = known & (shares > 0) & (shares < 1)
    full_samples = tries[is_partly_own] / shares[is_partly_own]
    enough = full_samples.min() if full_samples.any() else REGULARS_SHARE * tries.max()
    sound = SOUND_POOL * enough
    given_up, together = peers * np.where(known, 1 - shares, 0), np.zeros_like(groups)
    rates = np.full_like(tries, counts.sum() / tries.sum())
    # From the widest pool to the nearest: all small samples, his group, its small samples.
    for pool, weights in ((together, given_up), (groups, peers), (groups, given_up)):
        pooled_counts = np.bincount(pool, weights * counts)[pool]
        pooled_tries = np.bincount(pool, weights * tries)[pool]
        lacking = (sound - pooled_tries).clip(min=0)
        rates = (pooled_counts + lacking * rates) / (pooled_tries + lacking)
    # A whole record is given up only if its pool beats the best regular, as tiny ones can.
    if (peers & (shares == 0) & (tries > 0)).any():
        regulars = peers & (tries >= _regulars_play(tries[peers], enough))
        rates = np.minimum(rates, (counts[regulars] / tries[regulars]).max())
    return rates
