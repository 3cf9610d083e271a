"""How Time*Travel flash cards look: a team's twenty on one page."""

from __future__ import annotations

from statcards.cardset.game import Group
from statcards.cardset.model import Card
from statcards.games.time_travel.design.card import draw_back, draw_front
from statcards.games.time_travel.design.header import draw_header, team_roster
from statcards.games.time_travel.design.key import key_pages
from statcards.render.design import Canvas, Design, Grid, Page, Printing, Size
from statcards.render.options import SheetOptions

__all__ = ["TimeTravelDesign"]

TWENTY_A_PAGE = Grid(Size(135, 141), header=51)


class TimeTravelDesign(Design):
    def grid(self, options: SheetOptions) -> Grid:
        return TWENTY_A_PAGE

    def front(self, canvas: Canvas, card: Card, printing: Printing) -> None:
        draw_front(canvas, card, printing)

    def back(self, canvas: Canvas, card: Card, printing: Printing) -> None:
        draw_back(canvas, card, printing)

    def choose(self, group: Group, cards: list[Card], printing: Printing) -> list[Card]:
        roster = team_roster(group, printing)
        return [*roster.others, *roster.pitchers] if roster else cards

    def header(self, canvas: Canvas, group: Group, cards: list[Card], printing: Printing) -> None:
        draw_header(canvas, group, printing)

    def closing_pages(self, printing: Printing) -> list[Page]:
        return key_pages(printing)
