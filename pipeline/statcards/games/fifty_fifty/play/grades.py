"""The grades from A to E, and the positions that they are given at."""

from __future__ import annotations

from collections.abc import Mapping
from functools import reduce
from typing import Any

Numbers = Mapping[str, Any]  # a set's parameters

GRADES = ("A", "B", "C", "D", "E")
AVERAGE, WORST = "C", "E"
OUTFIELD = ("LF", "CF", "RF")
FIELD = ("C", "1B", "2B", "3B", "SS", *OUTFIELD)
# A pitcher fields by his pitching card, so a batting card has no grade at P.
GRADED = {"batter": (*FIELD, "OF"), "pitcher": ("P",)}


def nested(parameters: Mapping[str, Any]) -> Numbers:
    """A recipe's parameters, with "infield.pop_up" as `["infield"]["pop_up"]`."""
    numbers: dict[str, Any] = {}
    for name, value in parameters.items():
        *groups, last = name.split(".")
        reduce(lambda group, key: group.setdefault(key, {}), groups, numbers)[last] = value
    return numbers


def fielded_as(position: str) -> str:
    """Fielding records, and so grades, treat the outfield as one position."""
    return "OF" if position in OUTFIELD else position


def clamp(value: float, lowest: float, highest: float) -> float:
    return max(lowest, min(value, highest))
