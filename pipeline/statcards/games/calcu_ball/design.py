"""How Calcu-Ball is printed: a roster sheet a team, and a small card for reprints."""

from __future__ import annotations

from statcards.cardset.game import Group
from statcards.cardset.model import Card
from statcards.games.baseball_design import handedness, joined, stat_line, team_colors, team_line
from statcards.games.baseball_sheet import ESTIMATE_MARK, estimated
from statcards.games.calcu_ball.sheet import RATED_FROM, rating_text, roster_pages
from statcards.render.design import (
    GREY,
    SAFE,
    WHITE,
    Canvas,
    Design,
    Page,
    Printing,
    Rect,
    Style,
    tint,
)

_STATS = {"batter": ("avg", "ab", "hr", "rbi", "sb"), "pitcher": ("w-l", "era", "sv", "outs")}


class CalcuBallDesign(Design):
    def choose(self, group: Group, cards: list[Card], printing: Printing) -> list[Card]:
        return []

    def pages_before(self, group: Group, cards: list[Card], printing: Printing) -> list[Page]:
        return roster_pages(group, cards, printing)

    def front(self, canvas: Canvas, card: Card, printing: Printing) -> None:
        team = printing.game.group(card, printing.cardset)
        colors, scale = team_colors(team), canvas.rect.height / 252
        band, body = canvas.rect.cut_top(46 * scale)
        canvas.box(band, colors.main)
        canvas.box(body.cut_top(2.5)[0], colors.trim)
        name, under = band.inset(SAFE + 2, SAFE * scale).rows([2, 1])
        canvas.text(name, card["name"], Style(17 * scale, "bold", WHITE))
        canvas.text(under, team_line(card, team), Style(8 * scale, color=WHITE))

        about, main, grades, stats, notes = body.inset(SAFE + 2, 4).rows([2, 9, 5, 2.6, 1.6], gap=3)
        pitches = card["role"] == "pitcher"
        side = handedness(card, "throws" if pitches else "bats")
        particulars = joined([" ".join(card.get("positions") or ()), side])
        canvas.text(about, particulars, Style(8 * scale, align="center"))
        if pitches:
            main = main._replace(height=grades.bottom - main.y)
        else:
            for rating, cell in zip(("power", "speed"), grades.columns(2, gap=3), strict=True):
                _draw_rating(canvas, cell, card, rating, colors.main)
        _draw_rating(canvas, main, card, "pitching" if pitches else "batting", colors.main)
        stat_line(canvas, stats, card, _STATS[card["role"]], 9 * scale)
        if names := estimated(card, RATED_FROM):
            canvas.text(notes, f"{ESTIMATE_MARK} Estimated: {names}.", Style(6, "italic", GREY))


def _draw_rating(canvas: Canvas, rect: Rect, card: Card, rating: str, color: str) -> None:
    canvas.box(rect, tint(color, 0.12), stroke=color if canvas.ink_saver else None, radius=4)
    head, value = rect.inset(3).cut_top(9)
    canvas.text(head, rating.upper(), Style(7, "bold", color, "center", tracking=0.6))
    style = Style(min(value.height * 0.8, 60), "bold", align="center")
    canvas.text(value, rating_text(card, rating) or "–", style)
    canvas.shows(rect, rating)
