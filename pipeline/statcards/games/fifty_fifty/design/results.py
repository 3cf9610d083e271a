"""The table of dice ranges, results and checks."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache

from statcards.cardset.model import Card
from statcards.games.baseball_design import TeamColors
from statcards.games.fifty_fifty.design.frame import measures_for
from statcards.games.fifty_fifty.design.wording import check_text, is_pitcher, range_text
from statcards.games.fifty_fifty.lines import (
    ABBREVIATIONS,
    ALWAYS_STANDS,
    FIELDED,
    HIT,
    HITS,
    LABELS,
    dice_ranges,
)
from statcards.render.design import (
    GREY,
    INK,
    RULE,
    WHITE,
    Canvas,
    Rect,
    Style,
    padded,
    text_width,
    tint,
)

SHADED = (HIT, *HITS, "home_run")
OUTS = ("strikeout", *FIELDED)
HEAD_HEIGHT = 8
HIT_STRENGTH = 0.14
PADDING = 3
SHORTEST_PILL = 8


def draw_results(canvas: Canvas, rect: Rect, card: Card, colors: TeamColors) -> None:
    ratings = card["ratings"]
    ranges = dice_ranges(ratings["lines"])
    checks = {line: k for line, k in (ratings.get("checks") or {}).items() if k < ALWAYS_STANDS}
    # A check may stand on a line that the card lacks, as a single does under `second-roll`.
    lines = [line for line in LABELS if line in ranges or line in checks]
    head, body = rect.cut_top(HEAD_HEIGHT)
    table = _Table(canvas, body, lines, colors)
    table.draw_head(head, opponent=("batter" if is_pitcher(card) else "pitcher") if checks else "")
    table.draw_lines({line: range_text(ranges.get(line)) for line in lines})
    table.draw_checks(checks)


@lru_cache(maxsize=1024)
def _cells(row: Rect, range_width: float, label_width: float) -> tuple[Rect, Rect, Rect]:
    """The range, the result and the check. A result with no check may run on under it."""
    dice, result = row.inset(PADDING, 0).cut_left(range_width)
    check = result.cut_left(label_width, gap=PADDING)[1]
    return dice, result, check._replace(width=check.width + PADDING)


class _Table:
    def __init__(self, canvas: Canvas, rect: Rect, lines: list[str], colors: TeamColors) -> None:
        self._canvas = canvas
        self._rect = rect
        self._lines = lines
        self._colors = colors
        self._rows = dict(zip(lines, rect.rows(len(lines)), strict=True))
        size = min(measures_for(canvas).line_size, rect.width / 15.5)
        self._style = Style(min(size, rect.height / len(lines) * 0.9))
        self._range_width = text_width("000–000   ", self._style)
        self._label_width = text_width("Hit by pitch", self._style)

    def _cells(self, row: Rect) -> tuple[Rect, Rect, Rect]:
        return _cells(row, self._range_width, self._label_width)

    def _span(self, lines: list[str]) -> Rect:
        first, last = self._rows[lines[0]], self._rows[lines[-1]]
        return first._replace(height=last.bottom - first.y)

    def draw_head(self, rect: Rect, opponent: str) -> None:
        dice, result, _ = self._cells(rect)
        style = Style(6, "bold", GREY)
        heads = "ROLL" if opponent else padded("ROLL", dice.width, style) + "RESULT"
        self._canvas.text(rect.inset(PADDING, 0), heads, style)
        if opponent:
            style = style._replace(color=INK, align="right")
            self._canvas.text(result, f"Off the {opponent}’s card, stands on", style)

    def draw_lines(self, ranges: Mapping[str, str]) -> None:
        canvas, main = self._canvas, self._colors.main
        hits = [line for line in self._lines if line in SHADED]
        others = [line for line in self._lines if line not in SHADED]
        outs = [line for line in others if line in OUTS]
        canvas.box(self._span(hits), tint(main, HIT_STRENGTH), radius=2)
        if canvas.ink_saver:
            for y in (self._rect.y, self._span(hits).bottom):
                canvas.hline(self._rect.x, y, self._rect.width, main, 0.9)
        canvas.hline(self._rect.x, self._span(outs).y, self._rect.width, RULE)

        bold = self._style._replace(face="bold")
        if ranges.get("home_run"):
            hits.remove("home_run")
            canvas.box(self._rows["home_run"], main, radius=2)
            self._draw_rows(["home_run"], ranges, bold._replace(color=WHITE))
        self._draw_rows(hits, ranges, bold)
        self._draw_rows(others, ranges, self._style)
        fielded = [line for line in others if line in FIELDED]
        codes = [ABBREVIATIONS[line] for line in fielded]
        style = Style(self._style.size * 0.8, "bold", GREY, "right")
        canvas.column(self._cells(self._span(fielded))[1], codes, style)
        for line, row in self._rows.items():
            canvas.shows(row, f"lines.{line}")

    def _draw_rows(self, lines: list[str], ranges: Mapping[str, str], style: Style) -> None:
        if lines:
            dice, result, _ = self._cells(self._span(lines))
            # One block for both columns takes an eighth off WeasyPrint's time.
            texts = [
                padded(ranges[line], result.x - dice.x, style) + LABELS[line].capitalize()
                for line in lines
            ]
            self._canvas.column(dice._replace(width=result.right - dice.x), texts, style)

    def draw_checks(self, checks: Mapping[str, int]) -> None:
        """Each stands beside its result, in a pill if the row is tall enough for one."""
        canvas = self._canvas
        cells = {line: self._cells(row)[2] for line, row in self._rows.items()}
        for line, cell in cells.items():
            canvas.shows(cell, f"checks.{line}")
        checked = [line for line in self._lines if line in checks]
        if not checked:
            return
        for line in checked:
            cell = cells[line]
            if cell.height >= SHORTEST_PILL:
                pill = cell.inset(1.2, (cell.height - SHORTEST_PILL) / 5 + 0.3)
                canvas.box(pill, WHITE, stroke=self._colors.main, weight=0.6, radius=2)
        span = self._lines[self._lines.index(checked[0]) : self._lines.index(checked[-1]) + 1]
        rect = self._cells(self._span(span))[2].inset(2.5, 0)
        texts = [check_text(line, checks[line]) if line in checks else "" for line in span]
        canvas.column(rect, texts, Style(self._style.size * 0.72, "bold", INK, "center"))
