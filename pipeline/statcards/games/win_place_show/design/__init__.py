"""How horses' cards and race programmes look."""

from __future__ import annotations

from statcards.cardset.game import Group
from statcards.cardset.model import Card
from statcards.games.win_place_show.design import programme
from statcards.games.win_place_show.design.cards import draw_back, draw_front
from statcards.games.win_place_show.design.charts import chart_pages
from statcards.render.design import Canvas, Design, Grid, Page, Printing
from statcards.render.options import SheetOptions

__all__ = ["WinPlaceShowDesign"]


class WinPlaceShowDesign(Design):
    """A race is one sheet: its programme, over its six cards.

    Where cards are packed or have a bleed, the programmes have pages of their own instead.
    """

    def front(self, canvas: Canvas, card: Card, printing: Printing) -> None:
        draw_front(canvas, card, printing)

    def back(self, canvas: Canvas, card: Card, printing: Printing) -> None:
        draw_back(canvas, card, printing)

    def grid(self, options: SheetOptions) -> Grid:
        header = 0 if options.pack or options.bleed else programme.HEIGHT
        return Grid(super().grid(options).card, header)

    def header(self, canvas: Canvas, group: Group, cards: list[Card], printing: Printing) -> None:
        programme.draw(canvas, canvas.rect, group, cards)

    def pages_before(self, group: Group, cards: list[Card], printing: Printing) -> list[Page]:
        return [] if printing.grid.header else programme.pages_from(group, printing)

    def closing_pages(self, printing: Printing) -> list[Page]:
        return chart_pages(printing)
