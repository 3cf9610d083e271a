"""From a player's rates and his opposition to the values on his card."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from statcards.games.fifty_fifty.counts import Array, ratio
from statcards.games.fifty_fifty.lines import CHANCES, HITS
from statcards.rounding import largest_remainder

IN_THE_PARK = slice(0, len(HITS))


def classic_values(p: Array, a: Array) -> Array:
    """Minch's c = 2p - a. He is silent on a negative c; it becomes 0."""
    return np.maximum(2 * p - a, 0)


def exact_values(p: Array, opposing: Array, standing: Array, least: float) -> tuple[Array, Array]:
    """c and k, against cards whose mean value is A (`opposing`) and mean check K (`standing`).

    K counts as `least` at the least, so that c stays finite.
    """
    checks = np.divide(2 * p, opposing, out=np.ones_like(p), where=2 * p < opposing)
    return classic_values(p, opposing) / np.maximum(standing, least), checks


def outcome(values: Array, checks: Array, opposing: Array, standing: Array) -> Array:
    """The rate at which each result comes up in play."""
    return (values * standing + opposing * checks) / 2


def overflows(values: Array) -> NDArray[np.bool_]:
    return np.asarray(values.sum(axis=-1) > 1 + 1e-9)


def fitted(values: Array) -> Array:
    """Scale down a card whose lines come to more than the dice have."""
    scaled: Array = values / np.maximum(values.sum(axis=-1, keepdims=True), 1)
    return scaled


def with_fielded(values: Array, infield_share: Array) -> Array:
    """Add the IFC and OFC columns, which share what the rated lines leave."""
    rest = np.maximum(1 - values.sum(axis=1), 0)
    return np.column_stack((values, rest * infield_share, rest * (1 - infield_share)))


def whole_chances(shares: Array) -> NDArray[np.int64]:
    return largest_remainder(shares, CHANCES)


def whole_checks(checks: Array) -> NDArray[np.int64]:
    return np.floor(np.round(checks * 100, 7) + 0.5).astype(np.int64)


def hits_in_the_park(rates: Array) -> Array:
    total: Array = rates[..., IN_THE_PARK].sum(axis=-1, keepdims=True)
    return total


def hit_shares(p: Array, a: Array) -> Array:
    """A batter's own split of singles, doubles and triples; his opposition's if he had none."""
    all_singles = np.eye(len(HITS))[0]
    theirs = ratio(a[:, IN_THE_PARK], hits_in_the_park(a), all_singles)
    return ratio(p[:, IN_THE_PARK], hits_in_the_park(p), theirs)


def with_hits(rates: Array, hits: Array | float) -> Array:
    changed = rates.copy()
    changed[..., IN_THE_PARK] = hits
    return changed


def as_one_hit_line(rates: Array) -> Array:
    """All hits but home runs in the first column."""
    return with_hits(rates, hits_in_the_park(rates) * np.eye(len(HITS))[0])


def treat_hits(p: Array, a: Array, role: str, treatment: str) -> tuple[Array, Array]:
    """p and a under the article's two other treatments of hits."""
    if treatment == "second-roll":
        if role == "pitcher":
            return as_one_hit_line(p), as_one_hit_line(a)
        return p, with_hits(a, hits_in_the_park(a) * hit_shares(p, a))
    if treatment == "batter-only":
        if role == "pitcher":
            return _over_reduced_sample(p), with_hits(a, 0)
        return p, _over_reduced_sample(a)
    return p, a


def _over_reduced_sample(rates: Array) -> Array:
    """Pitchers' rates over BFP' = BFP - H + HR, which leaves them no other hits."""
    return ratio(with_hits(rates, 0), 1 - hits_in_the_park(rates))
