"""Having a design draw one card, and adding what every game's cards share."""

from __future__ import annotations

from collections.abc import Iterable

from statcards.cardset.model import Card
from statcards.render.canvas import HOUSE_TAG, Canvas
from statcards.render.colors import HIGHLIGHT
from statcards.render.design import Design
from statcards.render.printing import Printing

TAG_MARGIN = 4


def draw_front(design: Design, card: Card, printing: Printing) -> Canvas:
    canvas = printing.card()
    design.front(canvas, card, printing)
    if card.get("overrides") and not canvas.has_house_tag:
        corner = canvas.rect.inset(TAG_MARGIN)
        canvas.house_tag(corner.right - HOUSE_TAG.width, corner.bottom - HOUSE_TAG.height)
    return canvas


def draw_back(design: Design, card: Card, printing: Printing) -> Canvas:
    canvas = printing.card()
    design.back(canvas, card, printing)
    return canvas


def highlight(canvas: Canvas, ratings: Iterable[str]) -> None:
    """Ring the places where the design said these ratings stand."""
    for rect in sorted({place for rating in ratings if (place := canvas.place_of(rating))}):
        canvas.box(rect.inset(-1, 0), f"{HIGHLIGHT}24", stroke=HIGHLIGHT, weight=1.25, radius=2)
