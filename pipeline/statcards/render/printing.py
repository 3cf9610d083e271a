"""One printing of a set: its options, its size of card, and a source of blank cards and pages."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from statcards.cardset.diff.editions import Editions
from statcards.cardset.game import Game, Group
from statcards.cardset.model import Card, CardSet
from statcards.names import grouped
from statcards.render.canvas import Canvas
from statcards.render.geometry import MM, PAPERS, Size
from statcards.render.look import Look
from statcards.render.options import SheetOptions
from statcards.render.page import Page


@dataclass(frozen=True)
class Grid:
    """A size of card, and the height of a strip above the cards for `Design.header`.

    As many cards go on a page as fit in 540 x 756, which both papers have room for:
    `Grid(Size(135, 140), header=40)` gives twenty.
    """

    card: Size
    header: float = 0


class HasGrid(Protocol):
    def grid(self, options: SheetOptions) -> Grid: ...


@dataclass(frozen=True)
class Printing:
    cardset: CardSet
    game: Game
    options: SheetOptions
    grid: Grid

    @classmethod
    def of(cls, cardset: CardSet, game: Game, design: HasGrid, options: SheetOptions) -> Printing:
        return cls(cardset, game, options, design.grid(options))

    @cached_property
    def groups(self) -> dict[Group, list[Card]]:
        return grouped(self.cardset.cards, lambda card: self.game.group(card, self.cardset))

    @cached_property
    def look(self) -> Look:
        return Look(self.cardset, self.game.group_noun)

    @cached_property
    def editions(self) -> Editions:
        return Editions(self.cardset)

    def card(self) -> Canvas:
        """A blank card."""
        options = self.options
        return Canvas(self.grid.card, bleed=options.bleed * MM, ink_saver=options.ink_saver)

    def page(self, title: str = "") -> Page:
        """A blank page. `Page.with_banner` draws its title."""
        return Page.blank(PAPERS[self.options.paper], self.options.ink_saver, title)
