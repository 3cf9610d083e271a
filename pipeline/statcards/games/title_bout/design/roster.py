"""A division's ranking on one page."""

from __future__ import annotations

import math

from statcards.cardset.game import Group
from statcards.cardset.model import Card
from statcards.games.footnotes import HOUSE_LEGEND, marked
from statcards.games.title_bout.design.cards import LABELS
from statcards.games.title_bout.design.colors import division_color
from statcards.games.title_bout.formula import code, code_parts, full_name, ranked
from statcards.names import counted
from statcards.render.design import GREY, Canvas, Column, Page, Printing, Rect, Style, Table

# The most boxers that one, two, three and four columns hold.
CAPACITIES = (50, 130, 240, 360)
LOOSEST_ROW = 24
RECORD = ("W", "L", "D")


def roster_pages(division: Group, cards: list[Card], printing: Printing) -> list[Page]:
    """More boxers get more columns and smaller type. Only a division of hundreds runs on."""
    ranking = ranked(cards)
    color = division_color(division)
    legend = "Ranked by base number."
    if any(card.get("overrides") for card in cards):
        legend += f"  {HOUSE_LEGEND}."
    pages = []
    for part in _shared_out(ranking, math.ceil(len(ranking) / CAPACITIES[-1])):
        subtitle = f"Rankings · {counted(len(cards), 'boxer')}"
        page = printing.page(division.name).with_banner(subtitle, color)
        foot, body = page.body.cut_bottom(12, gap=2)
        count = next(n for n, most in enumerate(CAPACITIES, 1) if len(part) <= most)
        bottom = _draw_columns(page.canvas, body, _shared_out(part, count), color)
        page.canvas.text(foot._replace(y=bottom + 2), legend, Style(7.5, color=GREY))
        pages.append(page)
    return pages


def _shared_out(ranking: list[tuple[int, Card]], parts: int) -> list[list[tuple[int, Card]]]:
    length = math.ceil(len(ranking) / parts)
    return [ranking[start : start + length] for start in range(0, len(ranking), length)]


def _draw_columns(
    canvas: Canvas, body: Rect, parts: list[list[tuple[int, Card]]], color: str
) -> float:
    """Returns where the longest ends."""
    pitch = min(LOOSEST_ROW, (body.height - 18) / len(parts[0]))
    size = max(6, min(pitch * 0.76, 11 if len(parts) == 1 else 11.5 - 1.3 * len(parts)))
    columns = [
        Column("Rank" if len(parts) == 1 else "#", 1.15, "right"),
        Column("Boxer", 5.6),
        Column("Code", 2.5, face="bold"),
    ]
    if len(parts) == 1:
        columns += [
            Column(label.split()[0], 0.5 + len(label.split()[0]) / 5, "center") for label in LABELS
        ]
        columns += [Column(head, 0.9, "center") for head in RECORD]
    ends = []
    for part, rect in zip(parts, body.columns(len(parts), gap=8), strict=True):
        rows = [_row(rank, card)[: len(columns)] for rank, card in part]
        drawn = Table(columns, rows, size, color, pitch).draw(canvas, rect)
        ends.append(drawn[-1].bottom)
        if len(parts) == 1:
            for cell in rect.columns([column.share for column in columns])[-len(RECORD) :]:
                canvas.vline(cell.x, drawn[0].y, ends[-1] - drawn[0].y)
    return max(ends)


def _row(rank: int, card: Card) -> list[str]:
    parts = [marked(text, card, name) for name, text in code_parts(card["ratings"]).items()]
    names = [marked(full_name(card), card), code(card["ratings"])]
    return [str(rank), *names, *parts, *[""] * len(RECORD)]
