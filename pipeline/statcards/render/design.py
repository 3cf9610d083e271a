"""A design is what draws a game's cards and pages. A recipe's is in layout/design.py.

Each group (a team, a division) is printed as `pages_before`, `lead_cards` and the cards that
`choose` picks; `closing_pages` end the set. Cut marks, footers, credits, bookmarks, bleed, the ink
saver and the placing of backs are not a design's concern.
"""

from __future__ import annotations

from abc import ABC, abstractmethod

from statcards.cardset.game import Group
from statcards.cardset.model import Card
from statcards.render.canvas import Canvas
from statcards.render.geometry import CARD_SIZES
from statcards.render.options import SheetOptions
from statcards.render.page import Page
from statcards.render.printing import Grid, Printing
from statcards.render.text import Style


class Design(ABC):
    """The `cards` handed in are all of one group's, in order."""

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
