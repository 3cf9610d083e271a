"""Rounding as the published formulas mean it."""

from __future__ import annotations

import math
from fractions import Fraction
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray


def round_half_up(value: float | Fraction) -> int:
    """Python's `round` sends halves to the even number; the formulas send them up."""
    if isinstance(value, Fraction):
        return math.floor(value + Fraction(1, 2))
    # A true half can arrive as 0.49999999999999994.
    return math.floor(round(value, 9) + 0.5)


def whole_if_exact(number: float) -> float:
    """39.0 is 39."""
    return int(number) if number == int(number) else number


def largest_remainder(shares: ArrayLike, total: ArrayLike) -> NDArray[np.int64]:
    """Deal out `total` whole chances by each row of shares, which must add up to 1.

    Each share gets its whole part. What is left goes to the largest remainders, ties in order.
    `total` may be a column, with a total for each row.
    """
    import numpy as np  # here, so that commands that deal nothing start without it

    exact = np.round(np.multiply(shares, total, dtype=float), 7)
    whole = np.floor(exact)
    order = np.argsort(np.round(whole - exact, 7), axis=-1, kind="stable")
    spare = np.subtract(total, whole.sum(axis=-1, keepdims=True))
    dealt: NDArray[np.int64] = (whole + (np.argsort(order, axis=-1) < spare)).astype(np.int64)
    return dealt


def clamp(value: float, lowest: float, highest: float) -> float:
    return max(lowest, min(value, highest))
