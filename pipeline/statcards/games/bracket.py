"""A knockout tournament's bracket, to fill in by hand. The group's first cards are its seeds."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from statcards.render.canvas import Canvas
from statcards.render.colors import GREY, INK
from statcards.render.geometry import Rect
from statcards.render.layout.model import Value
from statcards.render.layout.scene import Field, Scene
from statcards.render.text import Style

FEWEST_SEEDS, MOST_SEEDS = 3, 16
TALLEST_LINE = 34
_ROUNDS = ("Champion", "Final", "Semi-finals", "Quarter-finals", "First round")


def seeding(entrants: int) -> list[int]:
    """The seeds from top to bottom, so that the best two can meet only in the final."""
    seeds = [1]
    while len(seeds) < entrants:
        seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) + 1 - seed)]
    return seeds


def draw_bracket(canvas: Canvas, rect: Rect, scene: Scene, fields: Sequence[Field]) -> None:
    """Each line has the first of `fields`, or the name, and any others at its right."""
    cards = scene.cards[:MOST_SEEDS]
    if len(cards) < FEWEST_SEEDS:
        return
    seeds, color = seeding(len(cards)), scene.colors.ink
    rounds = len(seeds).bit_length()
    head, rect = rect.cut_top(24, gap=3)
    title = f"Tournament of the top {MOST_SEEDS}" if scene.cards[MOST_SEEDS:] else "Tournament"
    canvas.text(head.cut_top(6)[1], title, Style(12, "bold", color))
    canvas.hline(head.x, head.bottom, head.width, color, 0.75)
    heads, rect = rect.cut_top(12)
    rect = rect._replace(height=min(rect.height, TALLEST_LINE * len(seeds)))
    columns = rect.columns([1.8] + [1] * (rounds - 1))
    for played, column in enumerate(columns):
        label = _ROUNDS[rounds - 1 - played].upper()
        canvas.text(heads._replace(x=column.x, width=column.width), label, Style(7, "bold", GREY))
        rows = column.rows(len(seeds) >> played)
        lines = [row.y + row.height / 2 + rect.height / len(seeds) / 2 for row in rows]
        for y in lines:
            canvas.hline(column.x, y, column.width, INK, 0.75)
        for upper, lower in zip(lines[::2], lines[1::2], strict=False):
            canvas.vline(column.right, upper, lower - upper, INK, 0.75)
    values = [each.value for each in fields] or [Value.of("name")]
    for seed, row in zip(seeds, columns[0].rows(len(seeds)), strict=True):
        number, line = row.cut_bottom(min(row.height, 15))[0].cut_left(16)
        size = min(10, line.height * 0.75)
        if seed > len(cards):
            canvas.text(line, "bye", Style(size, "italic", GREY))
            continue
        own = replace(scene, subject=cards[seed - 1])
        name, *more = (own.field(each).text for each in values)
        right, line = line.cut_right(52 if more else 4)
        canvas.text(number, str(seed), Style(size * 0.8, color=GREY))
        canvas.text(line, name, Style(size, "bold"))
        canvas.text(right.inset(3, 0), " ".join(more), Style(size * 0.9, align="right"))
