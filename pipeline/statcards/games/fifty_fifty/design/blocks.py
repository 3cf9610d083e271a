"""The small parts of a card that are drawn in Python: the hit roll, side ratings, and notes."""

from __future__ import annotations

from collections.abc import Sequence

from statcards.games.fifty_fifty.card import ratings_on
from statcards.games.fifty_fifty.design import wording
from statcards.games.fifty_fifty.design.results import rolls_of
from statcards.games.fifty_fifty.lines import ABBREVIATIONS
from statcards.render.canvas import Canvas
from statcards.render.colors import PALE, RULE
from statcards.render.geometry import Rect
from statcards.render.layout.figures import HEAD, labelled_row
from statcards.render.layout.scene import Field, Scene
from statcards.render.text import SMALLEST, Style, paragraph_height, text_width


def draw_hit_roll(canvas: Canvas, rect: Rect, scene: Scene, fields: Sequence[Field]) -> None:
    canvas.box(rect, stroke=scene.colors.main, weight=0.6, radius=2)
    head, values = rect.inset(1).cut_top(max(6.5, rect.height * 0.38))
    canvas.text(head, "Hit off the pitcher’s card? Roll again:", Style(6, align="center"))
    rolls = rolls_of(ratings_on(scene.subject.card)["hit_roll"])
    cells = [f"{ABBREVIATIONS[line]}: {text}" for line, text in rolls.items()]
    canvas.row(values, cells, Style(7.5 * scene.scale, "bold"))
    canvas.shows(rect, "hit_roll")


def draw_skills(canvas: Canvas, rect: Rect, scene: Scene, fields: Sequence[Field]) -> None:
    """Heads over values on a pale strip. A first value that is too long takes two lines."""
    if not fields:
        return
    canvas.box(rect, PALE, radius=2)
    if canvas.ink_saver:
        canvas.hline(rect.x, rect.y, rect.width, RULE)
    rect, bold = rect.inset(0, scene.scale), Style(max(7, 8.5 * scene.scale), "bold")
    widths = [max(text_width(f.label, HEAD), text_width(f.text, bold), 12) + 5 for f in fields]
    if len(fields) > 1 and sum(widths) > rect.width:
        rect, left = rect.cut_right(min(sum(widths[1:]), rect.width * 0.75))
        canvas.paragraph(left.cut_left(3)[1], fields[0].text, bold._replace(size=7.5))
        canvas.shows(left, *fields[0].ratings or ["fielding"])
        fields = fields[1:]
    cells = labelled_row(canvas, rect, [(each.label, each.text) for each in fields], bold.size)
    for each, cell in zip(fields, cells, strict=True):
        canvas.shows(cell, *each.ratings or ["fielding"])


def draw_notes(canvas: Canvas, rect: Rect, scene: Scene, fields: Sequence[Field]) -> None:
    """In full if they fit, and otherwise in brief."""
    card = scene.subject.card
    facts, notes = wording.facts(card, scene.printing.cardset), wording.full_notes(card)
    full = (between.join(facts + notes) for between in ("\n", " "))
    fitting = (t for t in full if paragraph_height(t, rect.width, Style(SMALLEST)) <= rect.height)
    brief = " ".join([*facts, wording.brief_notes(card), "More notes are in cards.yaml."])
    canvas.paragraph(rect, next(fitting, brief), Style(7 * scene.scale))
