"""Sorting and ranking cards, in the same way for a set, a printed roster and the browser."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from statcards.names import fold

T = TypeVar("T")


def sorted_by(
    items: Iterable[T],
    keys: Sequence[str],
    figure: Callable[[T, str], tuple[object, Sequence[object]]],
) -> list[T]:
    """A minus sign before a key puts the highest first. Those without the figure come last.

    `figure` gives an item's value for a name, and that name's values in order, if it has a scale.
    """
    found = list(items)
    for key in reversed(keys):
        name = key.removeprefix("-")
        places = [(_place(*figure(item, name)), item) for item in found]
        known = sorted((p for p in places if p[0]), key=lambda p: p[0], reverse=key != name)
        found = [item for _, item in known] + [item for place, item in places if not place]
    return found


def ranks_of(values: Iterable[object]) -> list[int]:
    """Each one's place in the list, from 1. Equal ones share the first's: 1, 2, 2, 4."""
    first: dict[str, int] = {}
    return [first.setdefault(repr(value), number) for number, value in enumerate(values, 1)]


def _place(value: object, scale: Sequence[object]) -> tuple[object, ...]:
    """Numbers come before words, and a list goes by its length."""
    if value is None:
        return ()
    value = scale.index(value) if value in scale else len(value) if type(value) is list else value
    return (0, value) if isinstance(value, int | float) else (1, fold(str(value)))
