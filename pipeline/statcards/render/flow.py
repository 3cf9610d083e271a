"""Whole pages of headings, paragraphs and tables, which run on as far as they need."""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import dataclass, replace
from itertools import accumulate

from statcards.render.canvas import Canvas
from statcards.render.colors import INK, WHITE
from statcards.render.geometry import PAGE_MARGIN, Rect, Size
from statcards.render.table import Table
from statcards.render.text import LEADING, Style, paragraph_height, text_width

BANNER_HEIGHT = 34
GUTTER = 16
FOOTER_ROOM = 10
FEWEST_ROWS_LEFT_BEHIND = 3
# A table that runs over by less than this share of a column is set closer instead.
TABLE_GIVE = 0.02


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


class Flow:
    """Fills columns from the top, starting new ones and new pages as needed. Get one from
    `Printing.flow`, add to it, and return its `pages`.
    """

    def __init__(
        self, first: Page, subtitle: str = "", color: str = INK, columns: int = 1, size: float = 9
    ) -> None:
        self.pages: list[Page] = []
        self.color = color
        self.size = size
        self._subtitle = subtitle
        self._column_count = columns
        self._heading = ""
        self._free: Rect
        self._waiting: list[Rect]
        self._start(first)

    @property
    def width(self) -> float:
        """The width of a column."""
        return self._free.width

    @property
    def room(self) -> float:
        """The height that is left in this column."""
        return self._free.height

    def heading(self, text: str) -> None:
        """A heading. It is drawn with whatever is added next, so that it stays with it."""
        self._heading = text

    def paragraph(self, text: str, *, lead: str = "", style: Style | None = None) -> None:
        """Wrapped text, after a bold `lead`. It is kept in one column."""
        style = style or Style(self.size)
        height = paragraph_height(text, self.width, style, lead)
        canvas, rect = self.take(height, gap=style.size * 0.45)
        canvas.paragraph(rect, text, style, lead=lead)

    def table(self, table: Table, *, keep: bool = False) -> None:
        """A table, which runs on under its head again. `keep` moves it whole to a new column.

        It takes the flow's colour unless it has one of its own.
        """
        if table.color == INK:
            table = replace(table, color=self.color)
        heights = table.row_heights(self.width)
        done = 0
        while done < len(heights):
            ends = list(accumulate(heights[done:], initial=table.head_height))
            least = ends[-1] if keep and not done else ends[: FEWEST_ROWS_LEFT_BEHIND + 1][-1]
            self._make_room(least)
            fits = ends[-1] <= self.room * (1 + TABLE_GIVE)
            count = len(ends) - 1 if fits else max(1, bisect_right(ends, self.room) - 1)
            canvas, rect = self.take(min(ends[count], self.room), gap=self.size)
            replace(table, rows=table.rows[done : done + count]).draw(canvas, rect)
            done += count

    def take(self, height: float, gap: float = 6) -> tuple[Canvas, Rect]:
        """Room to draw in freely, a column wide and at most a column high, with `gap` below."""
        self._make_room(height)
        rect, self._free = self._free.cut_top(min(height, self.room), gap)
        return self.pages[-1].canvas, rect

    def next_column(self) -> None:
        if self._waiting:
            self._free = self._waiting.pop(0)
        else:
            self.next_page()

    def next_page(self) -> None:
        last = self.pages[-1]
        self._start(Page.blank(last.canvas.size, last.canvas.ink_saver, last.title))

    def _start(self, page: Page) -> None:
        page = page.with_banner(self._subtitle, self.color)
        self.pages.append(page)
        self._free, *self._waiting = page.body.columns(self._column_count, GUTTER)

    def _make_room(self, height: float) -> None:
        """Move on unless `height` fits here under the waiting heading, then draw that heading."""
        style = Style(self.size * 1.25, "bold", self.color)
        heading_height = style.size * LEADING + 5 if self._heading else 0
        at_top = self._free.y == self.pages[-1].body.y
        if height + heading_height > self.room + 1e-6 and not at_top:
            self.next_column()
        if self._heading:
            rect, self._free = self._free.cut_top(heading_height - 3, gap=3)
            self.pages[-1].canvas.text(rect, self._heading, style)
            self.pages[-1].canvas.hline(rect.x, rect.bottom, rect.width, self.color, 0.75)
            self._heading = ""
