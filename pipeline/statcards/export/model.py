"""What every target is given."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from statcards.cardset.game import Group
from statcards.cardset.model import Card, CardSet
from statcards.export.options import ExportOptions
from statcards.games.recipe_game import RecipeGame
from statcards.names import grouped, plain
from statcards.problems import Report

Files = Iterator[tuple[str, bytes]]


@dataclass(frozen=True)
class Export:
    cardset: CardSet  # all of it, so that a filter changes no figure
    game: RecipeGame
    chosen: list[Card]
    options: ExportOptions
    report: Report

    @cached_property
    def groups(self) -> dict[Group, list[Card]]:
        return grouped(self.chosen, lambda card: self.game.group(card, self.cardset))

    @property
    def cards(self) -> list[Card]:
        """The chosen cards, a group at a time."""
        return [card for cards in self.groups.values() for card in cards]

    @property
    def is_baseball(self) -> bool:
        return not self.game.recipe.sections.columns

    @property
    def title(self) -> str:
        return plain(f"{self.cardset.title} ({self.cardset.edition})")
