"""Simple tables, for charts and rosters."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby

from statcards.render.canvas import Canvas
from statcards.render.colors import INK, RULE, WHITE, tint
from statcards.render.font import Face
from statcards.render.geometry import Rect
from statcards.render.text import LEADING, Align, Style, paragraph_height

CELL_PADDING = 0.4  # in ems, at each side
STRIPE_STRENGTH = 0.08
PANEL_STRENGTH = 0.13


@dataclass(frozen=True)
class Column:
    head: str = ""
    share: float = 1  # of the table's width, against the other columns' shares
    align: Align = "left"
    face: Face = "regular"
    wrap: bool = False  # a long cell makes its row taller, rather than shrinking
    color: str = INK
    scale: float = 1  # of its text, against the table's size
    tinted: bool = False
    ruled: bool = False  # has a line at its left, as a column to write in does


class TableRow(list[str]):
    """A row's texts, with a colour behind them or with drawings in some columns."""

    fill: str | None = None
    drawings: Sequence[tuple[int, Callable[[Canvas, Rect], None]]] = ()


@dataclass(frozen=True)
class Table:
    """A head row in `color` (left out if no column has a head) over striped rows."""

    columns: Sequence[Column]
    rows: Sequence[Sequence[str]]
    size: float = 8.5
    color: str = INK
    row_height: float | None = None  # of a one-line row; 1.6 times the size if not given
    grid: bool = False  # rule every cell, as on a form to fill in
    head_size: float | None = None  # of the head's text, if it is not to follow `size`
    is_light: bool = False  # its head has no band, and its rows have rules in place of stripes

    @property
    def pitch(self) -> float:
        return self.row_height or self.size * 1.6

    @property
    def head_height(self) -> float:
        height = self.head_size * 2 if self.head_size else self.size * 1.6
        return height if any(column.head for column in self.columns) else 0

    def height(self, width: float) -> float:
        """The height it needs at this width."""
        return self.head_height + sum(self.row_heights(width))

    def row_heights(self, width: float) -> list[float]:
        cells = self._cells(Rect(0, 0, width, 0))
        line = self.size * LEADING
        return [
            self.pitch
            + max(
                (
                    max(0, paragraph_height(text, cell.width, self._style(column)) - line)
                    for text, cell, column in zip(row, cells, self.columns, strict=True)
                    if column.wrap
                ),
                default=0,
            )
            for row in self.rows
        ]

    def draw(self, canvas: Canvas, rect: Rect) -> list[Rect]:
        """Draw from the top of `rect`, closer if it is too short. Returns each row's rect."""
        heights = self.row_heights(rect.width)
        head, body = rect.cut_top(self.head_height)
        body = body._replace(height=min(body.height, sum(heights)))
        rows = body.rows(heights)
        if head.height:
            self._draw_head(canvas, head)
        shares = [column.share for column in self.columns]
        for line, row in zip(self.rows, rows, strict=True):
            if isinstance(line, TableRow):
                canvas.box(row, line.fill)
                for at, draw in line.drawings:
                    draw(canvas, row.columns(shares)[at].inset(0, row.height / 10))
        self._draw_ruling(canvas, body, rows)
        if any(column.wrap for column in self.columns):
            for texts, row in zip(self.rows, rows, strict=True):
                self._draw_row(canvas, row, texts)
        else:
            for at, (column, cell) in enumerate(zip(self.columns, self._cells(body), strict=True)):
                canvas.column(cell, [row[at] for row in self.rows], self._style(column))
        return rows

    def _draw_head(self, canvas: Canvas, rect: Rect) -> None:
        ink = self.color if self.is_light else WHITE
        canvas.box(rect, None if self.is_light else self.color)
        if canvas.ink_saver or self.is_light:
            canvas.hline(rect.x, rect.bottom, rect.width, self.color, 1)
        for column, cell in zip(self.columns, self._cells(rect), strict=True):
            style = Style(self.head_size or self.size * 0.9, "bold", ink, column.align)
            canvas.text(cell, column.head, style)

    def _draw_ruling(self, canvas: Canvas, body: Rect, rows: list[Rect]) -> None:
        cells = list(zip(self.columns, body.columns([c.share for c in self.columns]), strict=True))
        panels = [
            [cell for _, cell in run] for on, run in groupby(cells, lambda c: c[0].tinted) if on
        ]
        for run in panels:
            panel = run[0]._replace(width=run[-1].right - run[0].x)
            canvas.box(panel, tint(self.color, PANEL_STRENGTH), weight=0.5, saver="outline")
        if self.grid or canvas.ink_saver or self.is_light or panels:
            for row in rows[1:]:
                canvas.hline(row.x, row.y, row.width, RULE, 0.4)
        else:
            for row in rows[1::2]:
                canvas.box(row, tint(self.color, STRIPE_STRENGTH))
        for column, cell in cells[1:]:
            if self.grid or column.ruled:
                canvas.vline(cell.x, cell.y, cell.height, RULE, 0.4)
        if self.grid:
            canvas.box(body, stroke=self.color)
        else:
            canvas.hline(body.x, body.bottom, body.width, self.color)

    def _draw_row(self, canvas: Canvas, rect: Rect, texts: Sequence[str]) -> None:
        first_line = min(self.pitch, rect.height)
        above = max(0, first_line - self.size * LEADING) / 2
        for text, cell, column in zip(texts, self._cells(rect), self.columns, strict=True):
            if column.wrap:
                canvas.paragraph(cell.cut_top(above)[1], text, self._style(column))
            else:
                canvas.text(cell.cut_top(first_line)[0], text, self._style(column))

    def _cells(self, rect: Rect) -> list[Rect]:
        cells = rect.columns([column.share for column in self.columns])
        return [cell.inset(self.size * CELL_PADDING, 0) for cell in cells]

    def _style(self, column: Column) -> Style:
        return Style(self.size * column.scale, column.face, column.color, column.align)
