"""What fronts, backs and roster cards share: their measurements and the name band."""

from __future__ import annotations

from typing import NamedTuple

from statcards.games.baseball_design import TeamColors
from statcards.render.design import WHITE, Canvas, Rect, Style


class Measures(NamedTuple):
    """Heights of the parts of a card, and sizes of their text, in points."""

    margin: float
    border: float  # the coloured one round a pitcher's card
    band: float
    trim: float
    badge: float
    name_size: float
    small_size: float
    particulars: float
    line_size: float
    skills: float
    stats: float
    figure_size: float
    gap: float


FULL = Measures(
    margin=10,
    border=6,
    band=44,
    trim=2.5,
    badge=27,
    name_size=17,
    small_size=7.5,
    particulars=14,
    line_size=10,
    skills=21,
    stats=19,
    figure_size=8.5,
    gap=3,
)
COMPACT = Measures(
    margin=7,
    border=4.5,
    band=32,
    trim=1.5,
    badge=20,
    name_size=12.5,
    small_size=6.25,
    particulars=10,
    line_size=7.5,
    skills=15.5,
    stats=14.5,
    figure_size=7,
    gap=1.5,
)
SHORTEST_FULL_CARD = 230


def measures_for(canvas: Canvas) -> Measures:
    return FULL if canvas.rect.height >= SHORTEST_FULL_CARD else COMPACT


def draw_frame(
    canvas: Canvas, colors: TeamColors, title: str, subtitle: str, badge: str, *, pitcher: bool
) -> Rect:
    """Draw the name band, and return the room below it.

    A pitcher has a border all round and a round badge; a batter has no border and a square one.
    """
    m = measures_for(canvas)
    band, below = canvas.rect.cut_top(m.band)
    if pitcher:
        canvas.box(canvas.rect, colors.main)
        panel = below.inset(m.border, 0).cut_bottom(m.border)[1]
        canvas.box(panel, WHITE, radius=4)
        if canvas.ink_saver:
            canvas.box(panel, stroke=colors.main, weight=1.75, radius=4)
    else:
        canvas.box(band, colors.main)
        canvas.box(below.cut_top(m.trim)[0], colors.trim)
        if canvas.ink_saver:
            canvas.hline(m.margin, band.bottom + 1, band.width - 2 * m.margin, colors.main, 1)

    words = band.inset(m.margin, 0).cut_top(m.border + 1)[1].cut_bottom(m.gap + 1)[1]
    if badge:
        corner, words = words.cut_right(m.badge, gap=4)
        _draw_badge(canvas, corner.inset(0, (corner.height - m.badge) / 2), badge, colors, pitcher)
    draw_names(canvas, words, title, subtitle, colors)
    body = below.inset(m.margin, 0).cut_top(m.trim)[1]
    return body.cut_bottom(m.margin - 1)[1]


def draw_names(canvas: Canvas, rect: Rect, title: str, subtitle: str, colors: TeamColors) -> None:
    """The two lines that stand on a band."""
    m = measures_for(canvas)
    under, name = rect.cut_bottom(m.small_size + 3)
    canvas.text(name, title, Style(m.name_size, "bold", colors.main if canvas.ink_saver else WHITE))
    canvas.text(under, subtitle, Style(m.small_size + 0.5, color=WHITE))


def _draw_badge(canvas: Canvas, rect: Rect, text: str, colors: TeamColors, ball: bool) -> None:
    radius = rect.width / 2 if ball else 3
    if canvas.ink_saver:
        canvas.box(rect, stroke=colors.main, weight=1.25, radius=radius)
    else:
        canvas.box(rect, WHITE, radius=radius)
    canvas.text(rect.inset(3), text, Style(rect.width * 0.54, "bold", colors.main, "center"))
