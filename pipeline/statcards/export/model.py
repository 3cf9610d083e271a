"""What every target is given, and the naming of its files."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from pathlib import Path

from statcards.cardset.game import Group
from statcards.cardset.model import Card, CardSet
from statcards.cardset.order import grouped
from statcards.export.options import ExportOptions
from statcards.games.recipe_game import RecipeGame
from statcards.names import plain, slug
from statcards.problems import Report

Files = Iterator[tuple[str, bytes]]
# Short, since a whole path on Windows may have only 260 characters.
LONGEST_STEM = 40
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


@dataclass(frozen=True)
class Export:
    cardset: CardSet  # all of it, so that a filter changes no figure
    game: RecipeGame
    chosen: list[Card]
    options: ExportOptions
    folder: Path
    report: Report

    @cached_property
    def groups(self) -> dict[Group, list[Card]]:
        return grouped(self.chosen, lambda card: self.game.group(card, self.cardset))

    @property
    def cards(self) -> list[Card]:
        """The chosen cards, a group at a time."""
        return [card for cards in self.groups.values() for card in cards]

    @property
    def title(self) -> str:
        return plain(f"{self.cardset.title} ({self.cardset.edition})")


def stems(names: Iterable[str], otherwise: str, ascii_only: bool = False) -> list[str]:
    """File names that are safe on every system, and differ even where the names do not."""
    taken: dict[str, None] = {}
    for name in names:
        stem = slug(name).encode("ascii", "ignore").decode() if ascii_only else slug(name)
        stem = stem[:LONGEST_STEM].strip("-") or otherwise
        stem += f"-{otherwise}" * bool(_RESERVED_ON_WINDOWS.fullmatch(stem))
        tries = (f"{stem}-{copy}" if copy > 1 else stem for copy in count(1))
        taken[next(each for each in tries if each not in taken)] = None
    return list(taken)
