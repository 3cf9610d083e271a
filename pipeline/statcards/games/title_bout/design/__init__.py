"""How mini-game cards, rosters and charts look."""

from __future__ import annotations

from statcards.cardset.game import Group
from statcards.cardset.model import Card
from statcards.games.title_bout.design.cards import draw_back, draw_front
from statcards.games.title_bout.design.charts import chart_pages
from statcards.games.title_bout.design.roster import roster_pages
from statcards.render.design import Canvas, Design, Page, Printing

__all__ = ["TitleBoutDesign"]


class TitleBoutDesign(Design):
    def front(self, canvas: Canvas, card: Card, printing: Printing) -> None:
        draw_front(canvas, card, printing)

    def back(self, canvas: Canvas, card: Card, printing: Printing) -> None:
        draw_back(canvas, card, printing)

    def pages_before(self, group: Group, cards: list[Card], printing: Printing) -> list[Page]:
        return roster_pages(group, cards, printing)

    def closing_pages(self, printing: Printing) -> list[Page]:
        return chart_pages(printing)
