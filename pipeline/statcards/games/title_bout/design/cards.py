"""A boxer's card: his code on a title belt, over the five ratings."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from statcards.cardset.model import Card
from statcards.games.footnotes import draw_footnote, marked
from statcards.games.title_bout import formula
from statcards.games.title_bout.design.colors import GOLD, OLD_GOLD, division_color
from statcards.games.title_bout.formula import CHARTS, GRADES, RATINGS, STATS
from statcards.render.design import (
    GREY,
    INK,
    RULE,
    SAFE,
    WHITE,
    Canvas,
    Printing,
    Rect,
    Style,
    tint,
)

FULL_HEIGHT = 252  # sizes here are for a card this high, and shrink with a smaller one
MARGIN = 11
LABELS = ("Base number", "Power", "Defense", "Knockdown", "Knockout")
SEGMENTS = len(GRADES)


def draw_front(canvas: Canvas, card: Card, printing: Printing) -> None:
    scale = canvas.rect.height / FULL_HEIGHT
    color = division_color(printing.game.group(card, printing.cardset))
    band, body = canvas.rect.cut_top(56 * scale, gap=8 * scale)
    canvas.box(band, color)
    if canvas.ink_saver:
        canvas.hline(SAFE, band.bottom - 2, band.width - 2 * SAFE, color, 1.25)
    names = band.inset(MARGIN * scale, 0).cut_top(SAFE + 1)[1].cut_bottom(5 * scale)[1]
    _draw_names(canvas, names, card, printing, color if canvas.ink_saver else WHITE)
    belt, body = body.cut_top(58 * scale, gap=6 * scale)
    _draw_belt(canvas, belt, formula.code(card["ratings"]), scale)
    body = body.inset(MARGIN * scale, 0).cut_bottom(SAFE + 2 * scale)[1]
    off_chart = ", ".join(STATS[stat] for stat, _ in formula.off_chart(card.get("stats", {})))
    body = draw_footnote(
        canvas, body, card, 23 * scale, off_chart and f"Off the chart: {off_chart}."
    )
    _draw_ratings(canvas, body, card, color, scale)


def _draw_names(canvas: Canvas, rect: Rect, card: Card, printing: Printing, color: str) -> None:
    scale = canvas.rect.height / FULL_HEIGHT
    division = printing.game.group(card, printing.cardset).name
    line = " · ".join(str(part) for part in (division, card.get("version")) if part)
    under, name = rect.cut_bottom(13 * scale, gap=1)
    canvas.text(name, card["name"], Style(22 * scale, "bold", color, "center"))
    tracking = 1.1 * scale if len(line) < 26 else 0
    canvas.text(under, line.upper(), Style(8.5 * scale, "bold", color, "center", tracking))


def _draw_belt(canvas: Canvas, rect: Rect, code: str, scale: float) -> None:
    strap = rect.inset(0, 14 * scale)
    canvas.box(strap, INK)
    for y in (strap.y + 3 * scale, strap.bottom - 3 * scale):
        canvas.hline(-canvas.bleed, y, strap.width + 2 * canvas.bleed, OLD_GOLD, 0.75)
    plate = rect.inset(rect.width * 0.105, 0)
    stud = 6 * scale
    for middle in (plate.x * 0.6, rect.right - plate.x * 0.6):
        place = Rect(middle - stud / 2, rect.y + (rect.height - stud) / 2, stud, stud)
        canvas.box(place, GOLD, radius=stud / 2, saver="outline")
    face = WHITE if canvas.ink_saver else GOLD
    canvas.box(plate, face, stroke=INK, weight=1.5, radius=16 * scale, saver="keep")
    canvas.box(plate.inset(4 * scale), stroke=OLD_GOLD, weight=0.75, radius=12 * scale)
    canvas.text(plate.inset(9 * scale, 5), code, Style(31 * scale, "bold", align="center"))


def _draw_ratings(canvas: Canvas, rect: Rect, card: Card, color: str, scale: float) -> None:
    labels, values, bars = rect.columns([41, 17, 42])
    names = [marked(label, card, rating) for label, rating in zip(LABELS, RATINGS, strict=True)]
    canvas.column(labels, names, Style(10 * scale))
    parts = list(formula.code_parts(card["ratings"]).values())
    canvas.column(values.cut_right(3 * scale)[1], parts, Style(15 * scale, "bold", align="center"))
    height = 7 * scale
    tracks = [row.inset(0, (row.height - height) / 2) for row in bars.rows(len(RATINGS))]
    for rating, track in zip(RATINGS, tracks, strict=True):
        _draw_bar(canvas, track, bar_length(rating, card["ratings"]), color)
    for segment in bars.columns(SEGMENTS)[1:]:
        canvas.vline(segment.x, bars.y, bars.height, WHITE, 1.1 * scale)
    for rating, row in zip(RATINGS, rect.rows(len(RATINGS)), strict=True):
        canvas.shows(row, rating)
        if rating != RATINGS[0]:
            canvas.hline(row.x, row.y, row.width, RULE, 0.4)


def _draw_bar(canvas: Canvas, track: Rect, length: int, color: str) -> None:
    if canvas.ink_saver:
        track = track.inset(0, track.height / 3)
    canvas.box(track, tint(color, 0.15), saver="keep")
    canvas.box(track.cut_left(track.width * length / SEGMENTS)[0], color, saver="keep")


def bar_length(rating: str, ratings: Mapping[str, Any]) -> int:
    """From 1 to `SEGMENTS`. Longer is better for him, whichever way the rating runs."""
    value = ratings[rating]
    if rating in CHARTS["bars"]:
        empty, full = CHARTS["bars"][rating]
        return max(1, min(SEGMENTS, int(SEGMENTS * (value - empty) // (full - empty))))
    return GRADES.index(value) + 1 if rating == "power" else SEGMENTS - GRADES.index(value)


def draw_back(canvas: Canvas, card: Card, printing: Printing) -> None:
    """His full card's figures and the TKO chart, within a white margin that hides misalignment."""
    scale = canvas.rect.height / FULL_HEIGHT
    color = division_color(printing.game.group(card, printing.cardset))
    frame = canvas.rect.inset(SAFE)
    canvas.box(frame, stroke=color, weight=1.25, radius=5)
    names, body = frame.inset(6 * scale).cut_top(38 * scale, gap=4 * scale)
    _draw_names(canvas, names, card, printing, color)
    chart, body = body.cut_bottom(58 * scale, gap=5 * scale)
    _draw_tko_chart(canvas, _under_head(canvas, chart, "POINTS NEEDED FOR A TKO", color), scale)
    if stats := card.get("stats"):
        figures = _under_head(canvas, body, "HIS TITLE BOUT CARD", color).inset(3, 2)
        canvas.column(figures, list(STATS.values()), Style(9.5 * scale))
        values = [formula.stat_text(stat, stats[stat]) for stat in STATS]
        canvas.column(figures, values, Style(10.5 * scale, "bold", align="right"))


def _under_head(canvas: Canvas, rect: Rect, title: str, color: str) -> Rect:
    head, rest = rect.cut_top(11, gap=1.5)
    canvas.box(head, color, radius=2, saver="outline")
    canvas.text(head, title, Style(6.5, "bold", WHITE, "center", 0.4))
    return rest


def _draw_tko_chart(canvas: Canvas, rect: Rect, scale: float) -> None:
    gaps = range(CHARTS["tko"]["widest_gap"] + 1)
    heads, cells = rect.cut_left(19)
    canvas.column(heads, ["Apart", "Higher", "Lower"], Style(6, color=GREY))
    for gap, column in zip(gaps, cells.columns(len(gaps)), strict=True):
        lines = [str(each) for each in (gap, *formula.tko_points(gap))]
        canvas.column(column, lines, Style(7.5 * scale, align="center"))
    canvas.hline(rect.x, rect.y + rect.height / 3, rect.width, RULE)
