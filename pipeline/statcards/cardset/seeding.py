"""The shape of a knockout tournament, which the printed bracket and `replay` share."""

from __future__ import annotations

_STAGES = {1: "Champion", 2: "Final", 4: "Semi-finals", 8: "Quarter-finals"}


def seeding(entrants: int) -> list[int]:
    """The seeds from top to bottom, so that the best two can meet only in the final.

    A seed above `entrants` is a bye.
    """
    seeds = [1]
    while len(seeds) < entrants:
        seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) + 1 - seed)]
    return seeds


def stage_name(lines: int) -> str:
    return _STAGES.get(lines, f"Last {lines}")
