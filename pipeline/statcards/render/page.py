"""A whole page, with its margins and its banner."""

from __future__ import annotations

from dataclasses import dataclass, replace

from statcards.render.canvas import Canvas
from statcards.render.colors import INK, WHITE
from statcards.render.geometry import PAGE_MARGIN, Rect, Size
from statcards.render.text import Style, text_width

BANNER_HEIGHT = 34
FOOTER_ROOM = 10


@dataclass(frozen=True)
class Page:
    """A whole page. Draw within `body`; the footer is added later. `title` is its bookmark."""

    canvas: Canvas
    body: Rect
    title: str = ""

    @classmethod
    def blank(cls, paper: Size, ink_saver: bool, title: str = "") -> Page:
        canvas = Canvas(paper, ink_saver=ink_saver)
        return cls(canvas, canvas.rect.inset(PAGE_MARGIN).cut_bottom(FOOTER_ROOM)[1], title)

    def with_banner(self, subtitle: str = "", color: str = INK) -> Page:
        """Draw the title in a band across the top. Returns the page with the body that is left."""
        band, body = self.body.cut_top(BANNER_HEIGHT, gap=10)
        self.canvas.box(band, color, radius=3, saver="outline")
        style = Style(10, color=WHITE, align="right")
        room = min(text_width(subtitle, style) + 1, band.width / 2)
        right, left = band.inset(10, 2).cut_right(room, gap=10)
        self.canvas.text(left, self.title, Style(19, "bold", WHITE))
        self.canvas.text(right, subtitle, style)
        return replace(self, body=body)
