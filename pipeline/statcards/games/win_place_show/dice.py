"""Chance that a seed repeats, on every computer and version of Python."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
FACES = range(1, 7)


class Dice:
    """Each purpose has dice of its own, so that more horses or other names change no horse.

    Only `random()` is used: Python promises that it stays the same, and not `choice` or `shuffle`.
    """

    def __init__(self, seed: int, purpose: str) -> None:
        self._next = random.Random(f"{seed} {purpose}").random

    def roll(self) -> int:
        return FACES[int(self._next() * len(FACES))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self._next())

    def dealt(self, items: Sequence[T]) -> Iterator[T]:
        """Without end, shuffling again each time that all have been dealt."""
        while True:
            yield from self.shuffled(items)
