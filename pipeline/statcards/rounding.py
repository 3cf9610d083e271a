"""Rounding as the published formulas mean it."""

from __future__ import annotations

import math
from fractions import Fraction


def round_half_up(value: float | Fraction) -> int:
    """Python's `round` sends halves to the even number; the formulas send them up."""
    if isinstance(value, Fraction):
        return math.floor(value + Fraction(1, 2))
    # A true half can arrive as 0.49999999999999994.
    return math.floor(round(value, 9) + 0.5)


def whole_if_exact(number: float) -> float:
    """39.0 is 39."""
    return int(number) if number == int(number) else number
