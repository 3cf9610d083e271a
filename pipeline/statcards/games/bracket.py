"""A knockout tournament's bracket, to fill in by hand. The group's cards are its seeds."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from statcards.cardset.seeding import seeding, stage_name
from statcards.render.canvas import Canvas
from statcards.render.colors import GREY, INK
from statcards.render.geometry import Rect
from statcards.render.layout.model import Value
from statcards.render.layout.pieces import Piece
from statcards.render.layout.scene import DrawingInParts, Field, Scene
from statcards.render.text import Style

MOST_LINES = 32  # on a page
SHORTEST_LINE, TALLEST_LINE = 15, 34
TITLE, HEADS = 24, 12


class Line(NamedTuple):
    name: str  # empty for a bye
    seed: str = ""
    more: str = ""


def _parts(scene: Scene, fields: Sequence[Field]) -> list[Piece]:
    """A bracket that is too long for a page is cut into sections, whose winners then meet."""
    values = [each.value for each in fields] or [Value.of("name")]
    lines = [_line(scene, seed, values) for seed in seeding(len(scene.cards))]
    parts: list[Piece] = []
    while lines[MOST_LINES:]:
        winners = []
        for start in range(0, len(lines), MOST_LINES):
            name, own = f"section {len(parts) + 1}", lines[start : start + MOST_LINES]
            parts.append(_part(scene, f"Tournament, {name}", own, len(lines)))
            winners.append(Line(f"Winner of {name}"))
        lines = winners
    title = "Tournament, the sections' winners" if parts else "Tournament"
    return [*parts, _part(scene, title, lines, len(lines))] if lines[1:] else []


def _line(scene: Scene, seed: int, values: Sequence[Value]) -> Line:
    """It has the first of `values`, and any others at its right."""
    if seed > len(scene.cards):
        return Line("")
    own = replace(scene, subject=scene.cards[seed - 1])
    name, *more = (own.field(each).text for each in values)
    return Line(name, str(seed), " ".join(more))


def _part(scene: Scene, title: str, lines: Sequence[Line], in_all: int) -> Piece:
    least, most = (TITLE + HEADS + len(lines) * each for each in (SHORTEST_LINE, TALLEST_LINE))
    return Piece(least, least, most, partial(_draw, title, lines, in_all, scene.colors.ink))


def _draw(
    title: str, lines: Sequence[Line], in_all: int, color: str, canvas: Canvas, rect: Rect
) -> None:
    head, rect = rect.cut_top(TITLE - 3, gap=3)
    canvas.text(head.cut_top(3)[1], title, Style(12, "bold", color))
    canvas.hline(head.x, head.bottom, head.width, color, 0.75)
    heads, rect = rect.cut_top(HEADS)
    rect = rect._replace(height=min(rect.height, TALLEST_LINE * len(lines)))
    columns = rect.columns([2.0] + [1.0] * (len(lines).bit_length() - 1))
    for played, column in enumerate(columns):
        label = stage_name(in_all >> played).upper()
        canvas.text(heads._replace(x=column.x, width=column.width), label, Style(7, "bold", GREY))
        rows = column.rows(len(lines) >> played)
        levels = [row.y + row.height / 2 + rect.height / len(lines) / 2 for row in rows]
        for y in levels:
            canvas.hline(column.x, y, column.width, INK, 0.75)
        for upper, lower in zip(levels[::2], levels[1::2], strict=False):
            canvas.vline(column.right, upper, lower - upper, INK, 0.75)
    for line, row in zip(lines, columns[0].rows(len(lines)), strict=True):
        number, room = row.cut_bottom(min(row.height, SHORTEST_LINE))[0].cut_left(16)
        size = min(10, room.height * 0.75)
        if not line.name:
            canvas.text(room, "bye", Style(size, "italic", GREY))
            continue
        right, room = room.cut_right(48 if line.more else 4)
        canvas.text(number, line.seed, Style(size * 0.8, color=GREY))
        canvas.text(room, line.name, Style(size, "bold"))
        canvas.text(right.inset(3, 0), line.more, Style(size * 0.8, align="right"))


draw_bracket = DrawingInParts(_parts)
