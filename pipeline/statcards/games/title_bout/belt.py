"""A title belt across a card, with a value on its plate."""

from __future__ import annotations

from collections.abc import Sequence

from statcards.render.canvas import Canvas
from statcards.render.colors import INK, WHITE
from statcards.render.geometry import Rect
from statcards.render.layout.scene import Field, Scene
from statcards.render.text import Style

GOLD, OLD_GOLD = "#f3cb5c", "#a67c1b"


def draw_belt(canvas: Canvas, rect: Rect, scene: Scene, fields: Sequence[Field]) -> None:
    scale, rect = scene.scale, rect._replace(x=0, width=canvas.rect.width)
    strap = rect.inset(0, rect.height * 0.24)
    canvas.box(strap, INK)
    for y in (strap.y + 3 * scale, strap.bottom - 3 * scale):
        canvas.hline(-canvas.bleed, y, strap.width + 2 * canvas.bleed, OLD_GOLD, 0.75)
    plate, stud = rect.inset(rect.width * 0.105, 0), 6 * scale
    for middle in (plate.x * 0.6, rect.right - plate.x * 0.6):
        place = Rect(middle - stud / 2, rect.y + (rect.height - stud) / 2, stud, stud)
        canvas.box(place, GOLD, radius=stud / 2, saver="outline")
    face = WHITE if canvas.ink_saver else GOLD
    canvas.box(plate, face, stroke=INK, weight=1.5, radius=16 * scale, saver="keep")
    canvas.box(plate.inset(4 * scale), stroke=OLD_GOLD, weight=0.75, radius=12 * scale)
    text = " ".join(each.text for each in fields)
    canvas.text(plate.inset(9 * scale, 5), text, Style(31 * scale, "bold", align="center"))
