"""A chart that is printed roll by roll, as a grid."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from statcards.names import grouped
from statcards.render.canvas import Canvas
from statcards.render.colors import RULE, text_on, tint
from statcards.render.geometry import Rect
from statcards.render.layout.figures import PALE, dealt, widest
from statcards.render.layout.model import Block
from statcards.render.layout.scene import Chart, Roll, Scene
from statcards.render.text import SMALLEST, Style

USUAL_ROWS = 18  # in a column, where the chart has no columns of its own
MOST_USUAL_COLUMNS = 5
GAP = 2


class _Line(NamedTuple):
    roll: str  # empty for the second part of a split
    result: str
    label: str
    faces: str
    is_bold: bool


class RollGrid:
    def __init__(
        self, scene: Scene, block: Block, chart: Chart, labels: Mapping[str, str], width: float
    ) -> None:
        """`labels` are the words for each result."""
        self._scene, self._key = scene, chart.key
        bold = block.highlight or [each.key.lower() for each in chart.results if each.is_good]

        def lines(rolls: Sequence[Roll]) -> list[_Line]:
            return [
                _Line("" if at else str(roll.number), key, labels[key], faces, key.lower() in bold)
                for roll in rolls
                for at, (key, faces) in enumerate(roll.results.items())
            ]

        rolls = chart.rolls()
        columns = grouped(rolls, lambda roll: roll.column)
        self._heads = [name for name in columns if name]
        count = block.columns or min(ceil(len(rolls) / USUAL_ROWS), MOST_USUAL_COLUMNS)
        self._columns = list(map(lines, columns.values() if self._heads else dealt(rolls, count)))
        self.rows = max(map(len, self._columns)) + bool(self._heads)
        everyone = [line for column in self._columns for line in column]
        self._roll_ems = widest([line.roll for line in everyone], "bold") + 0.35
        ems = self._roll_ems + 0.3 + widest([_words(line) for line in everyone], "bold")
        self.text_size = (width + GAP - GAP * len(self._columns)) / len(self._columns) / ems

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        pitch, main = rect.height / self.rows, self._scene.colors.main
        size = max(SMALLEST, min(self.text_size, pitch * 0.8, 11 * self._scene.scale))
        for at, place in enumerate(rect.columns(len(self._columns), GAP)):
            if self._heads:
                head, place = place.cut_top(pitch)
                canvas.box(head, main, saver="outline")
                canvas.text(head, self._heads[at], Style(size, "bold", text_on(main), "center"))
            lines = self._columns[at]
            if not self._heads:  # then the rows of all columns are level
                place = place._replace(height=pitch * len(lines))
            self._draw_column(canvas, place, lines, size)

    def _draw_column(self, canvas: Canvas, rect: Rect, lines: list[_Line], size: float) -> None:
        numbers, words = rect.cut_left(min(self._roll_ems * size, rect.width / 2))
        canvas.box(numbers, tint(self._scene.colors.main, PALE))
        for at, (line, row) in enumerate(zip(lines, rect.rows(len(lines)), strict=True)):
            canvas.shows(row, f"{self._key}.{line.result}")
            if at and line.roll:
                canvas.hline(row.x, row.y, row.width, tint(RULE, 0.7), 0.4)
        canvas.column(numbers, [line.roll for line in lines], Style(size, "bold", align="center"))
        words = words.cut_left(size * 0.25)[1]
        for is_bold in (True, False):
            texts = [_words(line) if line.is_bold == is_bold else "" for line in lines]
            canvas.column(words, texts, Style(size, "bold" if is_bold else "regular"))


def _words(line: _Line) -> str:
    return f"{line.label} {line.faces}".strip()
