"""A field to move coins on, and a diamond to score on."""

from __future__ import annotations

from collections.abc import Sequence

from statcards.render.canvas import Canvas
from statcards.render.colors import GREY, RULE, WHITE
from statcards.render.geometry import Rect
from statcards.render.layout.scene import Field, Scene
from statcards.render.text import Style

GAP = 5
FIELD_HEIGHT = 130
BASE = 34  # a coin fits on it


def draw_field(canvas: Canvas, room: Rect, scene: Scene, fields: Sequence[Field]) -> None:
    """Bases and outs to mark with coins, at the foot of `room`, if they fit there."""
    if room.height < FIELD_HEIGHT:
        return
    rect = room.cut_bottom(min(room.height - GAP, room.width))[0]
    canvas.box(rect, stroke=RULE, radius=4)
    field = rect.inset(GAP)
    canvas.diamond(field.inset(BASE / 2))
    places = {"1st": (1, 0.5), "2nd": (0.5, 0), "3rd": (0, 0.5), "Home": (0.5, 1)}
    label, side = Style(9, "bold", GREY, "center"), field.height - BASE
    for name, (across, down) in places.items():
        left = field.x + (field.width - field.height) / 2 + across * side
        base = Rect(left, field.y + down * side, BASE, BASE)
        canvas.box(base, WHITE, stroke=GREY, radius=3, saver="keep")
        canvas.text(base, name, label)
    strip = field.cut_bottom(BASE)[0]
    for name, cut in (("1 out", strip.cut_left), ("2 out", strip.cut_right)):
        canvas.box(cut(BASE)[0], stroke=GREY, radius=BASE / 2)
        canvas.text(cut(BASE)[0], name, label)


def draw_diamond(canvas: Canvas, rect: Rect, scene: Scene, fields: Sequence[Field]) -> None:
    """For a box of a scoresheet."""
    canvas.diamond(rect, RULE, 0.5)
