"""What the sheets ask of a game, and all that a drawing in Python draws with.

A recipe's game answers from its layout (games/design.py). A drawing works on a `Canvas`, in points,
and writes no HTML. A card may be any size, so cut up the rect that you are given rather than use
fixed places, and keep text `SAFE` from the card's edges. A whole page comes from `printing.page`,
to draw on freely, or from `layout.pages.pages_of`, which runs blocks on by itself.

Each group (a team, a division) is printed as `pages_before`, `lead_cards` and the cards that
`choose` picks; `closing_pages` end the set. Cut marks, footers, credits,
bookmarks, bleed, the ink saver and the placing of backs are not a design's concern.

Every computer prints Latin, Cyrillic and Greek, and – — − × ÷ ± ½ • · † ‡ ◊ ← ↑ → ↓ ≤ ≥ ✓.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property

from statcards.cardset.diff.editions import Editions
from statcards.cardset.game import Game, Group
from statcards.cardset.model import Card, CardSet
from statcards.names import grouped
from statcards.render.canvas import Canvas
from statcards.render.colors import GREY, INK, RULE, WHITE, tint
from statcards.render.geometry import CARD_SIZES, INCH, MM, PAPERS, Rect, Size
from statcards.render.look import Look
from statcards.render.options import SheetOptions
from statcards.render.page import Page
from statcards.render.table import Column, Table
from statcards.render.text import Style, text_width

__all__ = [
    "GREY",
    "INCH",
    "INK",
    "RULE",
    "SAFE",
    "WHITE",
    "Canvas",
    "Column",
    "Design",
    "Grid",
    "Page",
    "Printing",
    "Rect",
    "Size",
    "Style",
    "Table",
    "text_width",
    "tint",
]

SAFE = 7.0  # text nearer a card's edge than this may be lost to a careless cut


@dataclass(frozen=True)
class Grid:
    """A size of card, and the height of a strip above the cards for `Design.header`.

    As many cards go on a page as fit in 540 x 756, which both papers have room for:
    `Grid(Size(135, 140), header=40)` gives twenty.
    """

    card: Size
    header: float = 0


@dataclass(frozen=True)
class Printing:
    """The set that is being printed, and a source of blank cards and pages."""

    cardset: CardSet
    game: Game
    options: SheetOptions
    grid: Grid

    @classmethod
    def of(cls, cardset: CardSet, game: Game, design: Design, options: SheetOptions) -> Printing:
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


class Design(ABC):
    """How a game's cards and pages look. The `cards` handed in are all of one group's, in order."""

    @abstractmethod
    def front(self, canvas: Canvas, card: Card, printing: Printing) -> None:
        """Draw a card, and say where each rating stands with `canvas.shows` or `rating=`.

        A game that prints no cards still draws one here, for diffs and update packs.
        """

    @abstractmethod
    def back(self, canvas: Canvas, card: Card, printing: Printing) -> None:
        """Draw its back."""

    def grid(self, options: SheetOptions) -> Grid:
        """Override this for a game whose cards have a size of their own."""
        return Grid(CARD_SIZES[options.card_size])

    def header(self, canvas: Canvas, group: Group, cards: list[Card], printing: Printing) -> None:
        """Draw the strip above each page of a group's cards, if the grid has one.

        Here `cards` are those that were chosen. Packed pages have no header.
        """
        canvas.text(canvas.rect, group.name, Style(16, "bold"))

    def choose(self, group: Group, cards: list[Card], printing: Printing) -> list[Card]:
        """The cards to print, in order; none, for a game played from roster sheets.

        Not asked when the user wants `everyone`, or has named the cards to reprint.
        """
        return cards

    def lead_cards(self, group: Group, cards: list[Card], printing: Printing) -> list[Canvas]:
        """Cards from `printing.card()` that go before the group's own, such as a roster card."""
        return []

    def pages_before(self, group: Group, cards: list[Card], printing: Printing) -> list[Page]:
        """Whole pages before the group's cards. Put `HOUSE_MARK` by a house rating on them."""
        return []

    def closing_pages(self, printing: Printing) -> list[Page]:
        """Rules, charts and scoresheets. Not asked for under `--no-rules`."""
        return []
