"""The small print of a card or a roster: its notes, and the marks of house ratings."""

from __future__ import annotations

from statcards.cardset.model import Card
from statcards.names import counted
from statcards.sheets.design import (
    GREY,
    HOUSE_MARK,
    HOUSE_TAG,
    Canvas,
    Rect,
    Size,
    Style,
    paragraph_height,
)

NOTE = Style(6, "italic", GREY)
HOUSE_LEGEND = f"{HOUSE_MARK} has a house rating"


def marked(text: str, card: Card, rating: str = "") -> str:
    """The text, with the mark if that rating, or without one any rating, is a house rating."""
    house = [each["rating"] for each in card.get("overrides") or ()]
    return f"{text} {HOUSE_MARK}" if (rating in house if rating else house) else text


def draw_footnote(canvas: Canvas, body: Rect, card: Card, most: float) -> Rect:
    """Take up to `most` from the bottom of `body` for the notes, and return the rest."""
    tag = HOUSE_TAG if card.get("overrides") else Size(0, 0)
    width = body.width - tag.width - 3
    text = " ".join(card.get("notes") or ())
    if paragraph_height(text, width, NOTE) > most:
        text = f"{counted(len(card['notes']), 'note')}: see statcards explain."
    if not (text or tag.height):
        return body
    strip, body = body.cut_bottom(max(paragraph_height(text, width, NOTE), tag.height), gap=2)
    canvas.paragraph(strip.cut_left(width)[0], text, NOTE)
    if tag.height:
        canvas.house_tag(strip.right - tag.width, strip.bottom - tag.height)
    return body
