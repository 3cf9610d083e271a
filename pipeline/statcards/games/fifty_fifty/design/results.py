"""The heart of a card: each result's numbers, in one column or two, and the checks below them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from statcards.games.fifty_fifty.lines import (
    ALWAYS_STANDS,
    FIELDED,
    HIT,
    HITS,
    LABELS,
    columns_of,
    dice_ranges,
    fielded_instead,
)
from statcards.games.fifty_fifty.play.charts import chance_text, range_text
from statcards.render.canvas import Canvas
from statcards.render.colors import GREY, RULE, text_on, tint
from statcards.render.geometry import Rect
from statcards.render.layout.scene import Field, Scene
from statcards.render.text import Style, text_width

SHADED = (HIT, *HITS, "home_run")
OUTS = ("strikeout", *FIELDED)
# Most cards have a check on this line, and it is seldom needed: it gets a footnote, not a box.
QUIET = "hit_by_pitch"
SMALL_ROW, CHECK_ROW = 8, 9.5
PADDING = 3
NONE = "–"
SIDE_BY_SIDE = [1, 1.25, 1]
NAMES = {line: label.capitalize() for line, label in LABELS.items()}


def rolls_of(chances: Mapping[str, int]) -> dict[str, str]:
    spans = dice_ranges(chances).items()
    return {line: range_text(range(at[0], at[1] + 1), 3) for line, at in spans if at}


class _Shape(NamedTuple):
    """What decides where things stand. A set's cards have few shapes among them."""

    rect: Rect
    scale: float
    columns: tuple[str, ...]
    lines: tuple[str, ...]
    checked: tuple[str, ...]
    has_footnote: bool


class _Run(NamedTuple):
    """Lines in one style: their names' place, and each column's."""

    lines: list[str]
    names: Rect
    cells: list[Rect]
    style: Style
    name_style: Style


class _Plan:
    def __init__(self, shape: _Shape) -> None:
        rect, self._shape = shape.rect, shape
        self._is_single = len(shape.columns) == 1
        self.head, rect = rect.cut_top(0 if self._is_single else SMALL_ROW + 1)
        self.footnote, rect = rect.cut_bottom(SMALL_ROW * shape.has_footnote)
        count = len(shape.checked)
        pitch = min(CHECK_ROW * shape.scale, (rect.height - SMALL_ROW) / (count + len(shape.lines)))
        self.box, body = rect.cut_bottom(count and SMALL_ROW + count * pitch + 2, 2 * bool(count))
        self.box_head, checks = self.box.inset(0, 1).cut_top(SMALL_ROW)
        self.rows = dict(zip(shape.lines, body.rows(len(shape.lines)), strict=True))
        widest = rect.width / (14.5 if self._is_single else 16.5)
        plain = Style(min(11 * shape.scale, widest, body.height / len(shape.lines) * 0.9))
        bold = plain._replace(face="bold")
        shaded = [line for line in shape.lines if line in SHADED]
        self.shaded = self._span(shaded) if shaded else None
        self.first_out = next((self.rows[line] for line in shape.lines if line in OUTS), None)
        runs = (
            ([line for line in shaded if line != "home_run"], bold),
            ([line for line in shaded if line == "home_run"], bold),
            ([line for line in shape.lines if line not in SHADED], plain),
        )
        self.runs = [self._run(some, self._span(some), style) for some, style in runs if some]
        check_rows = dict(zip(shape.checked, checks.rows(count) if count else (), strict=True))
        self.checks = self._check_run(checks, Style(min(7.5 * shape.scale, pitch * 0.85)))
        # A line with no numbers is marked at its check, and a check that has gone at its line.
        check_rows |= {QUIET: self.footnote} if shape.has_footnote else {}
        self.places = {
            f"{column}.{part}.{line}".lstrip("."): row if self._is_single else self._cells(row)[at]
            for part, rows in (
                ("lines", check_rows | self.rows),
                ("checks", self.rows | check_rows),
            )
            for line, row in rows.items()
            for at, column in enumerate(shape.columns)
        }

    def _span(self, some: Sequence[str]) -> Rect:
        first, last = self.rows[some[0]], self.rows[some[-1]]
        return first._replace(height=last.bottom - first.y)

    def _cells(self, rect: Rect) -> list[Rect]:
        return rect.columns(SIDE_BY_SIDE)[::2]

    def _run(self, lines: list[str], rect: Rect, style: Style) -> _Run:
        if self._is_single:
            cell, names = rect.inset(PADDING, 0).cut_left(text_width("000–000    ", style))
            return _Run(lines, names, [cell], style, style)
        style = style._replace(align="center")
        names = rect.columns(SIDE_BY_SIDE)[1]
        return _Run(lines, names, self._cells(rect), style, style._replace(size=style.size * 0.88))

    def _check_run(self, rect: Rect, style: Style) -> _Run:
        lines, bold = list(self._shape.checked), style._replace(face="bold")
        if self._is_single:
            names, cell = rect.inset(PADDING, 0).cut_left(text_width("Home run  ", bold))
            return _Run(lines, names, [cell], style, bold)
        left, names, right = rect.columns([1.5, 1, 1.5])
        return _Run(
            lines, names, [left, right], *(each._replace(align="center") for each in (style, bold))
        )


_plan = lru_cache(maxsize=512)(_Plan)


@lru_cache(maxsize=2048)
def _check_text(line: str, check: int | None, is_brief: bool) -> str:
    if is_brief:
        return _needs(check)
    out = LABELS[fielded_instead(line)]
    return f"{_needs(check)}, or is an {out}" if check else f"is always an {out}"


def _needs(check: int | None) -> str:
    if check is None:
        return "always counts"
    return f"needs {chance_text(check)}" if check else "never counts"


def _footnote(checks: Sequence[int | None], opponent: str) -> str:
    if len(set(checks)) == 1:
        return f"Hit by pitch on the {opponent}’s card {_needs(checks[0])}"
    left, right = ("always" if check is None else chance_text(check) for check in checks)
    return f"Hit by pitch counts: {left} vs left, {right} vs right"


def draw_results(canvas: Canvas, rect: Rect, scene: Scene, fields: Sequence[Field]) -> None:
    card, main = scene.subject.card, scene.colors.main
    opponent = "batter" if card["role"] == "pitcher" else "pitcher"
    columns = columns_of(card["ratings"])
    rolls = [rolls_of(column["lines"]) for column in columns.values()]
    checks = [
        {line: n for line, n in (column.get("checks") or {}).items() if n < ALWAYS_STANDS}
        for column in columns.values()
    ]
    rolled, checked = (
        {*first, *last} for first, last in ((rolls[0], rolls[-1]), (checks[0], checks[-1]))
    )
    lines = tuple(line for line in LABELS if line in rolled)
    boxed = tuple(line for line in LABELS if line in checked and line != QUIET)
    plan = _plan(_Shape(rect, scene.scale, tuple(columns), lines, boxed, QUIET in checked))
    canvas.places |= plan.places
    if two := len(columns) > 1:
        heads = [f"vs LEFT {opponent}", "", f"vs RIGHT {opponent}"]
        canvas.row(plan.head, heads, Style(7, "bold"), [1.5, 1, 1.5])
    _shade(canvas, plan, main)
    for run in plan.runs:
        if run.lines == ["home_run"]:
            ink = text_on(main)
            run = run._replace(
                style=run.style._replace(color=ink), name_style=run.name_style._replace(color=ink)
            )
        _draw_run(canvas, run, [[own.get(line, NONE) for line in run.lines] for own in rolls])
    if boxed:
        canvas.box(plan.box, stroke=main, weight=0.7, radius=2)
        head = f"CHECK, if the {opponent}’s card says:"
        style = Style(6.5, "bold", main, "center" if two else "left")
        canvas.text(plan.box_head.inset(PADDING, 0), head, style)
        texts = [[_check_text(line, own.get(line), two) for line in boxed] for own in checks]
        _draw_run(canvas, plan.checks, texts)
    if QUIET in checked:
        note = _footnote([own.get(QUIET) for own in checks], opponent)
        canvas.text(
            plan.footnote.inset(PADDING, 0), note, Style(max(6, 6.6 * scene.scale), color=GREY)
        )


def _shade(canvas: Canvas, plan: _Plan, main: str) -> None:
    if hits := plan.shaded:
        canvas.box(hits, tint(main, 0.14), radius=2)
        for y in (hits.y, hits.bottom) if canvas.ink_saver else ():
            canvas.hline(hits.x, y, hits.width, main, 0.9)
    if row := plan.first_out:
        canvas.hline(row.x, row.y, row.width, RULE)
    if row := plan.rows.get("home_run"):
        canvas.box(row, main, radius=2)


def _draw_run(canvas: Canvas, run: _Run, columns: Sequence[Sequence[str]]) -> None:
    canvas.column(run.names, [NAMES[line] for line in run.lines], run.name_style)
    for cell, texts in zip(run.cells, columns, strict=True):
        canvas.column(cell, texts, run.style)
