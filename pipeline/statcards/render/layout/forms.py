"""The blocks that are left empty, to write in."""

from __future__ import annotations

from dataclasses import replace

from statcards.render.canvas import Canvas
from statcards.render.colors import GREY, INK, RULE
from statcards.render.geometry import Rect
from statcards.render.layout.model import Block, Value
from statcards.render.layout.pieces import Piece
from statcards.render.layout.scene import Scene
from statcards.render.layout.tables import GAP, shares_of, table_piece
from statcards.render.table import Column, Table
from statcards.render.text import Style

WRITING_ROW, TIGHTEST_WRITING_ROW = 18, 12
MOST_NUMBERED_COLUMNS = 30
SIZE = 7.5


def blanks(scene: Scene, block: Block, width: float) -> Piece:
    """Labels in a row, each with a line to write on."""

    def draw(canvas: Canvas, rect: Rect) -> None:
        places = rect.columns(shares_of(block), GAP * scene.scale)
        for head, place in zip(block.heads, places, strict=True):
            canvas.text(place, scene.text(head.label), Style(8.5 * scene.scale, "bold"))
            canvas.hline(place.x, place.bottom, place.width, GREY)

    return Piece(TIGHTEST_WRITING_ROW, 16, 16, draw)


def form(scene: Scene, block: Block, width: float) -> Piece:
    """Ruled lines under heads. With `repeat`, as many copies as there is room for."""
    heads: list[Value] = []
    columns: list[Column] = []
    for head, share in zip(block.heads, shares_of(block), strict=True):
        labels = _labels(scene, head)
        align = head.align or ("left" if share / len(labels) > 2 else "center")
        heads += [head] * len(labels)
        columns += (Column(label, share / len(labels), align, "bold") for label in labels)
    empty, pitch = [""] * len(columns), (block.line_height or WRITING_ROW) * scene.scale
    blank = Table(columns, [empty] * block.lines, SIZE, scene.colors.ink, pitch, look="grid")
    has_marks = block.numbered or any(each.drawing or each.lines > 1 for each in heads)
    if not (block.repeat or block.total or block.line_height or has_marks):
        return table_piece(blank, width, scene.on_page)
    total = replace(
        blank,
        columns=[replace(each, head="") for each in columns],
        rows=[[scene.text(block.total), *empty[1:]]],
        row_height=WRITING_ROW * scene.scale,
    )
    foot = total.pitch if block.total else 0
    ideal = blank.height(width) + foot

    def draw(canvas: Canvas, rect: Rect) -> None:
        below, above = rect.cut_top(min(rect.height, ideal))[0].cut_bottom(foot)
        for number, row in enumerate(blank.draw(canvas, above), 1):
            _mark_row(canvas, row.columns([each.share for each in columns]), heads, scene)
            if block.numbered:
                canvas.text(row.cut_top(14)[0].inset(2, 0), str(number), Style(SIZE, "bold"))
                canvas.hline(row.x, row.y, row.width, INK, 0.5)
        if foot:
            total.draw(canvas, below)

    def draw_copies(canvas: Canvas, rect: Rect) -> None:
        for copy in range(int((rect.height + GAP + 0.01) // (ideal + GAP))):
            draw(canvas, rect.cut_top(copy * (ideal + GAP))[1])

    if block.repeat:
        return Piece(0, 0, block.repeat * (ideal + GAP) - GAP, draw_copies)
    return Piece(ideal - block.lines * max(0, pitch - TIGHTEST_WRITING_ROW), ideal, ideal, draw)


def _labels(scene: Scene, head: Value) -> list[str]:
    """A head with a `count` stands for so many numbered columns."""
    count = scene.text(head.count)
    if not count.isdecimal() or not 0 < int(count[:9]) <= MOST_NUMBERED_COLUMNS:
        return [scene.text(head.label)]
    return [str(number) for number in range(1, int(count) + 1)]


def _mark_row(canvas: Canvas, cells: list[Rect], heads: list[Value], scene: Scene) -> None:
    for cell, head in zip(cells, heads, strict=True):
        for line in cell.rows(head.lines)[1:]:
            canvas.hline(line.x, line.y, line.width, RULE, 0.25)
        if head.drawing:
            scene.drawing(head.drawing)(canvas, cell.inset(min(cell[2:]) / 8), scene, ())
