"""Simple tables, for charts and rosters."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

from statcards.names import SUFFIXES, fold
from statcards.render.canvas import Canvas
from statcards.render.colors import INK, RULE, WHITE, tint
from statcards.render.font import Face
from statcards.render.geometry import Rect
from statcards.render.text import LEADING, SMALLEST, Align, Style, paragraph_height, text_width

CELL_PADDING = 0.4  # in ems, at each side
BARE_HEAD = 10
STRIPE_STRENGTH = 0.08
PANEL_STRENGTH = 0.13
# A head on a band, over stripes or a grid to fill in; or a light head, over rules or bare rows.
TableLook = Literal["striped", "grid", "ruled", "bare"]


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
    shortens: bool = False  # holds names, which lose their first part if they are too wide


class TableRow(list[str]):
    """A row's texts, with a colour behind them or with drawings in some columns."""

    fill: str | None = None
    drawings: Sequence[tuple[int, Callable[[Canvas, Rect], None]]] = ()


@dataclass(frozen=True)
class Table:
    """A head row in `color`, left out if no column has a head, over the other rows."""

    columns: Sequence[Column]
    rows: Sequence[Sequence[str]]
    size: float = 8.5
    color: str = INK
    row_height: float | None = None  # of a one-line row; 1.6 times the size if not given
    look: TableLook = "striped"
    head_size: float | None = None  # of the head's text, if it is not to follow `size`

    @property
    def pitch(self) -> float:
        return self.row_height or self.size * 1.6

    @property
    def head_height(self) -> float:
        height = self.head_size * 2 if self.head_size else min(self.size * 1.6, self.pitch)
        height = BARE_HEAD if self.look == "bare" else height
        return height if any(column.head for column in self.columns) else 0

    @property
    def _padding(self) -> float:
        return self.size * CELL_PADDING / (2 if self.look == "bare" else 1)

    def with_names_shortened(self, width: float) -> Table:
        """Other columns get the width that they need, and those that shorten share the rest."""
        if not (count := sum(column.shortens for column in self.columns)):
            return self
        needs = [
            max(text_width(text, self._style(column)) for text in (column.head, *texts)) + 0.5
            for column, *texts in zip(self.columns, *self.rows, strict=True)
        ]
        others = sum(
            n for n, column in zip(needs, self.columns, strict=True) if not column.shortens
        )
        room = max(width - 2 * self._padding * len(needs) - others, width / 3) / count
        columns, rows = [], [copy(row) if isinstance(row, list) else [*row] for row in self.rows]
        for at, (column, need) in enumerate(zip(self.columns, needs, strict=True)):
            share = (room if column.shortens else need) + 2 * self._padding
            columns.append(replace(column, share=share))
            for row in rows if column.shortens else ():
                row[at] = _shortened(row[at], room, self._style(column))
        return replace(self, columns=columns, rows=rows)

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
        if self.look != "bare":
            self._draw_ruling(canvas, body, rows)
        if any(column.wrap for column in self.columns):
            for texts, row in zip(self.rows, rows, strict=True):
                self._draw_row(canvas, row, texts)
        else:
            for at, (column, cell) in enumerate(zip(self.columns, self._cells(body), strict=True)):
                canvas.column(cell, [row[at] for row in self.rows], self._style(column))
        return rows

    def _draw_head(self, canvas: Canvas, rect: Rect) -> None:
        is_light, is_bare = self.look in ("ruled", "bare"), self.look == "bare"
        ink = self.color if is_light else WHITE
        canvas.box(rect, None if is_light else self.color)
        if canvas.ink_saver or is_light:
            y, weight = (rect.bottom - 1, 0.6) if is_bare else (rect.bottom, 1)
            canvas.hline(rect.x, y, rect.width, self.color, weight)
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
        if self.look != "striped" or canvas.ink_saver or panels:
            for row in rows[1:]:
                canvas.hline(row.x, row.y, row.width, RULE, 0.4)
        else:
            for row in rows[1::2]:
                canvas.box(row, tint(self.color, STRIPE_STRENGTH))
        for column, cell in cells[1:]:
            if self.look == "grid" or column.ruled:
                canvas.vline(cell.x, cell.y, cell.height, RULE, 0.4)
        if self.look == "grid":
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
        return [cell.inset(self._padding, 0) for cell in cells]

    def _style(self, column: Column) -> Style:
        return Style(self.size * column.scale, column.face, column.color, column.align)


def _shortened(name: str, width: float, style: Style) -> str:
    """The name; or, if that is too wide, an initial and the surname; or the surname."""
    first, _, rest = name.partition(" ")
    if text_width(name, style) <= width or not rest or fold(rest) in SUFFIXES:
        return name
    with_initial = f"{first[:1]}. {rest}"
    return (
        with_initial if text_width(with_initial, style._replace(size=SMALLEST)) <= width else rest
    )
