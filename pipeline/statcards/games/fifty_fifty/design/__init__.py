"""How fifty-fifty baseball cards look."""

from __future__ import annotations

from statcards.cardset.game import Group
from statcards.cardset.model import Card
from statcards.games.fifty_fifty.design.back import draw_back
from statcards.games.fifty_fifty.design.front import draw_front
from statcards.games.fifty_fifty.design.roster import roster_cards
from statcards.games.fifty_fifty.play.pages import closing_pages
from statcards.render.design import Canvas, Design, Page, Printing

__all__ = ["FiftyFiftyDesign"]


class FiftyFiftyDesign(Design):
    def front(self, canvas: Canvas, card: Card, printing: Printing) -> None:
        draw_front(canvas, card, printing)

    def back(self, canvas: Canvas, card: Card, printing: Printing) -> None:
        draw_back(canvas, card, printing)

    def lead_cards(self, group: Group, cards: list[Card], printing: Printing) -> list[Canvas]:
        return roster_cards(group, cards, printing)

    def closing_pages(self, printing: Printing) -> list[Page]:
        return closing_pages(printing)
