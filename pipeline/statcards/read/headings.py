"""Which of a table's headings holds each of a recipe's columns."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from statcards.read.columns import Column
from statcards.read.tables import heading_key

# Read from every table that has them, to tell who is who.
CLUES = {
    "_first": ("First Name", "First", "Given Name"),
    "_last": ("Last Name", "Last", "Surname"),
    "_id": ("Player-additional", "Name-additional", "-9999", "Player ID", "ID"),
    "_team": ("Team", "Tm", "Club", "Squad"),
    "_year": ("Year", "Season", "Years", "Era", "Period", "Edition"),
    "_age": ("Age", "Player Age"),
}
NAMES = ("Player", "Player Name", "Full Name", "Athlete", "last_name, first_name")
LISTED, OWN, LOOSE = range(3)
_WITH_ASIDE = re.compile(r"(.+?)\s*[(\[].*[^\d].*[)\]]")


class Place(NamedTuple):
    """`half` is the side of a pair such as "7/5" that holds the figure."""

    at: int
    half: int | None = None
    is_loose: bool = False


class Headings:
    def __init__(self, columns: Sequence[Column]) -> None:
        self.columns = [*columns, *(Column(*clue, "text", optional=True) for clue in CLUES.items())]
        self._meanings: dict[str, list[tuple[Column, int]]] = {}
        for column in self.columns:
            loose = (*column.loose_headings, *(NAMES if column.name == "name" else ()))
            own = () if column.name in CLUES else (column.name, column.label)
            for rank, headings in enumerate((column.headings, own, loose)):
                for key in filter(None, map(heading_key, headings)):
                    self._meanings.setdefault(key, []).append((column, rank))

    def places(self, row: Sequence[str], above: Sequence[str] = ()) -> dict[str, list[Place]]:
        """Only a column's best headings count: those listed, its own name, then loose ones."""
        found: dict[str, dict[int, dict[int, Place]]] = {}
        # "Height (cm)" is the height, unless "Height" is there too.
        plain = set(map(heading_key, row))
        for at, (heading, upper) in enumerate(zip(row, _spread(above, len(row)), strict=True)):
            both = self._exactly(f"{upper} {heading.removesuffix(' (2)')}") if upper else []
            for column, rank, half in (*self._matches(heading, plain), *both):
                ranks = found.setdefault(column.name, {})
                ranks.setdefault(rank, {})[at] = Place(at, half, rank == LOOSE)
        return {name: list(ranks[min(ranks)].values()) for name, ranks in found.items()}

    def _exactly(self, heading: str) -> list[tuple[Column, int, int | None]]:
        meanings = self._meanings.get(heading_key(heading), ())
        return [(column, rank, 0 if column.pair == "first" else None) for column, rank in meanings]

    def _matches(self, heading: str, plain: set[str]) -> Iterator[tuple[Column, int, int | None]]:
        aside = _WITH_ASIDE.fullmatch(heading)
        bare = self._exactly(aside[1]) if aside and heading_key(aside[1]) not in plain else []
        # "Boxer (Rating)" heads the names, though its letters are those of "Boxer Rating".
        is_name = any(column.name == "name" for column, _, _ in bare)
        if whole := bare if is_name else self._exactly(heading) or bare:
            yield from whole
        elif len(halves := (aside[1] if aside else heading).split("/")) == 2:
            for half, text in enumerate(halves):
                for column, rank, _ in self._exactly(text):
                    if column.pair or (column.is_text and not half and column.name not in CLUES):
                        yield column, rank if column.pair else LOOSE, half


def numbered(row: Sequence[str]) -> list[str]:
    """The second "Yds" in a row is "Yds (2)"."""
    times: Counter[str] = Counter()
    result = []
    for heading in row:
        times[key := heading_key(heading)] += 1
        result.append(f"{heading} ({times[key]})" if key and times[key] > 1 else heading)
    return result


def _spread(above: Sequence[str], width: int) -> list[str]:
    """A merged cell is saved once, at its left end, unless it is repeated over each column."""
    cells = [*above, *[""] * width][:width]
    if not any(one and one == other for one, other in pairwise(cells)):
        for at in range(1, width):
            cells[at] = cells[at] or cells[at - 1]
    return cells
