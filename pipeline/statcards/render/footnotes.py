"""The small print of a card or a roster: its notes, and the marks of house ratings."""

from __future__ import annotations

from statcards.cardset.model import Card
from statcards.render.canvas import HOUSE_MARK, HOUSE_TAG, Canvas
from statcards.render.colors import GREY
from statcards.render.geometry import Rect, Size
from statcards.render.text import Style, paragraph_height

NOTE = Style(6, "italic", GREY)
HOUSE_LEGEND = f"{HOUSE_MARK} has a house rating"


def draw_footnote(canvas: Canvas, body: Rect, card: Card, most: float, brief: str = "") -> Rect:
    """Take up to `most` from the bottom of `body` for the notes, and return the rest.

    If they need more, `brief` stands for those that the game's formulas wrote.
    """
    tag = HOUSE_TAG if card.get("overrides") else Size(0, 0)
    width = body.width - tag.width - 3
    notes = card.get("notes") or ()
    text = " ".join(note if note.endswith((".", "!", "?")) else f"{note}." for note in notes)
    if paragraph_height(text, width, NOTE) > most:
        parts = (brief, f"{HOUSE_MARK} is set by hand." if tag.height else "")
        text = " ".join(filter(None, parts)) or "See its notes in cards.yaml."
    if not (text or tag.height):
        return body
    strip, body = body.cut_bottom(max(paragraph_height(text, width, NOTE), tag.height), gap=2)
    canvas.paragraph(strip.cut_left(width)[0], text, NOTE)
    if tag.height:
        canvas.house_tag(strip.right - tag.width, strip.bottom - tag.height)
    return body
