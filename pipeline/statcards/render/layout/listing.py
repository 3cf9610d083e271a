"""Lines of results in columns, as the `chart` and `results` blocks both draw them."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from statcards.render.canvas import Canvas
from statcards.render.colors import GREY, INK, RULE, text_on, tint
from statcards.render.font import Face
from statcards.render.geometry import Rect
from statcards.render.layout.figures import PALE
from statcards.render.layout.model import Look
from statcards.render.text import SMALLEST, Style

PADDING = 2
FACES: dict[Look | None, Face] = {"bold": "bold", "shaded": "bold", "solid": "bold"}
FACES |= {"italic": "italic", "outlined": "italic"}


class Line(NamedTuple):
    label: str
    cells: tuple[str, ...]  # its rolls or its value, for each side
    ratings: tuple[str, ...]  # what it shows, for each side
    look: Look | None = None
    is_ruled: bool = False


class Listing(NamedTuple):
    """Its `shape` says where a line's cells stand:

    gutter   in bold, on a tint at the left; a second cell is small, at the right
    before   before the label
    after    after the label
    around   on both sides of the label
    """

    parts: Sequence[Sequence[Line]]  # side by side
    shape: Literal["gutter", "before", "after", "around"]
    label_ems: float
    cell_ems: float
    color: str
    gap: float = 1
    chance_ems: float = 0
    has_bold_labels: bool = False

    def text_size(self, width: float) -> float:
        """The largest at which every line fits."""
        room = (width + self.gap) / len(self.parts) - self.gap
        cells = 1 if self.shape == "gutter" else len(self.parts[0][0].cells)
        ems = self.label_ems + self.cell_ems * cells + self.chance_ems
        return (room if self.shape == "gutter" else room - 2 * PADDING) / ems

    def draw(self, canvas: Canvas, rect: Rect, size: float, are_level: bool = True) -> None:
        """Unless its lines `are_level`, each part is spread over the whole height."""
        pitch = rect.height / max(map(len, self.parts))
        for lines, place in zip(self.parts, rect.columns(len(self.parts), self.gap), strict=True):
            own = Rect(place.x, place.y, place.width, pitch * len(lines)) if are_level else place
            self._draw_part(canvas, own, lines, max(SMALLEST, size))

    def _columns(self, rect: Rect, size: float) -> list[Rect]:
        """The labels' column, and then each cell's."""
        inside, cell = rect.inset(PADDING, 0), self.cell_ems * size
        if self.shape == "around":
            left, labels, right = rect.columns([self.cell_ems, self.label_ems, self.cell_ems])
            return [labels, left, right]
        if self.shape == "after":
            share = self.label_ems / (self.label_ems + self.cell_ems)
            return [*inside.cut_left(inside.width * share, gap=5)]
        if self.shape == "before":
            return [*inside.cut_left(min(cell, inside.width / 2))][::-1] if cell else [inside]
        most = rect.width * self.cell_ems / (self.label_ems + self.cell_ems)
        rolls, rest = rect.cut_left(min(cell, most), gap=0.3 * size)
        chances, labels = rest.cut_right(self.chance_ems * size)
        return [labels, rolls, chances] if self.chance_ems else [labels, rolls]

    def _draw_part(self, canvas: Canvas, rect: Rect, lines: Sequence[Line], size: float) -> None:
        columns, pitch, top = self._columns(rect, size), rect.height / len(lines), rect.y
        rule, weight = RULE, 0.5
        if self.shape == "gutter":
            canvas.box(columns[1], tint(self.color, PALE))
            rule, weight = tint(RULE, 0.7), 0.4
        for side, place in enumerate(columns[1:] if self.shape == "around" else [rect]):
            for line, row in zip(lines, place.rows(len(lines)), strict=True):
                canvas.shows(row, line.ratings[side])
        for at, line in enumerate(lines):
            if at and line.is_ruled:
                canvas.hline(rect.x, top + at * pitch, rect.width, rule, weight)
        for look, run in groupby(lines, lambda line: line.look):
            texts = [(line.label, *line.cells) for line in run]
            span = Rect(rect.x, top, rect.width, pitch * len(texts))
            self._draw_ground(canvas, span, look)
            styles = self._styles(look, size)
            for place, column, style in zip(
                columns, zip(*texts, strict=True), styles, strict=False
            ):
                canvas.column(Rect(place.x, top, place.width, span.height), column, style)
            top += span.height

    def _draw_ground(self, canvas: Canvas, rect: Rect, look: Look | None) -> None:
        if look == "solid":
            canvas.box(rect, self.color, radius=2, saver="outline")
        elif look == "shaded":
            outline = self.color if canvas.ink_saver else None
            canvas.box(rect, tint(self.color, 0.15), stroke=outline, weight=0.4, radius=2)
        elif look == "outlined":
            canvas.box(rect, stroke=tint(self.color, 0.55), weight=0.4, radius=2)

    def _styles(self, look: Look | None, size: float) -> tuple[Style, ...]:
        """The label's, and then each cell's."""
        ink = text_on(self.color) if look == "solid" else GREY if look == "quiet" else INK
        face = FACES.get(look, "regular")
        usual = Style(size, face, ink, "center" if self.shape == "around" else "left")
        if self.shape == "gutter":
            chance = Style(size * 0.8, color=ink if look == "solid" else GREY, align="right")
            return usual, Style(size, "bold", ink, "center"), chance
        return usual._replace(face="bold") if self.has_bold_labels else usual, usual, usual
