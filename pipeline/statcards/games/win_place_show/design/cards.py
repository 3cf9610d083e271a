"""A horse's card: its silks, its eight running strengths as a chart, its class and bonus number."""

from __future__ import annotations

from statcards.cardset.model import Card
from statcards.games.footnotes import draw_footnote, is_house, marked
from statcards.games.win_place_show.design.silks import BRASS, TURF, draw_cloth, draw_silks
from statcards.games.win_place_show.formula import STRENGTHS, STRONGEST
from statcards.render.design import (
    GREY,
    HOUSE_MARK,
    RULE,
    SAFE,
    WHITE,
    Canvas,
    Column,
    Printing,
    Rect,
    Style,
    Table,
    text_width,
    tint,
)

POKER_HEIGHT = 252  # sizes here are for that card, and shrink with a smaller one
_FORM = {"Date": 3, "Race": 2, "Gate": 2, "Odds": 2, "Finish": 2.4}
_STARTS = 8


def draw_front(canvas: Canvas, card: Card, printing: Printing) -> None:
    scale = canvas.rect.height / POKER_HEIGHT
    margin = 10 * scale
    band, body = canvas.rect.cut_top(62 * scale)
    canvas.box(band, TURF)
    canvas.hline(-canvas.bleed, band.bottom, band.width + 2 * canvas.bleed, BRASS, 2.5 * scale)
    head = band.inset(margin, 0).cut_top(margin)[1].cut_bottom(margin * 0.8)[1]
    silks, name = head.cut_left(head.height, gap=6 * scale)
    canvas.box(silks, WHITE, radius=4)
    draw_silks(canvas, silks.inset(2 * scale), card["name"])
    _draw_name(canvas, name, card["name"], 19 * scale)

    body = body.inset(margin, 0).cut_top(6 * scale)[1].cut_bottom(SAFE + 2 * scale)[1]
    body = draw_footnote(canvas, body, card, 23 * scale)
    entry, body = body.cut_bottom(15 * scale, gap=5 * scale)
    _draw_entry(canvas, entry, card, scale)
    tiles, body = body.cut_bottom(38 * scale, gap=6 * scale)
    for rating, label, tile in zip(
        ("class", "bonus"), ("CLASS", "BONUS NUMBER"), tiles.columns(2, 6 * scale), strict=True
    ):
        canvas.box(tile, tint(BRASS, 0.25), stroke=BRASS, radius=3)
        caption, figure = tile.inset(2 * scale).cut_top(10 * scale)
        canvas.text(caption, marked(label, card, rating), _caption(scale))
        style = Style(23 * scale, "bold", align="center")
        canvas.text(figure, str(card["ratings"][rating]), style)
        canvas.shows(tile, rating)
    _draw_strengths(canvas, body, card, scale)


def _caption(scale: float) -> Style:
    return Style(7 * scale, "bold", TURF, "center", 0.5 * scale)


def _draw_name(canvas: Canvas, rect: Rect, name: str, size: float) -> None:
    """On two lines, broken near the middle, rather than small on one."""
    style = Style(size, "bold", TURF if canvas.ink_saver else WHITE)
    words = name.split()
    breaks = [(" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words))]
    if breaks and text_width(name, style) > rect.width:
        lines = min(breaks, key=lambda pair: max(text_width(line, style) for line in pair))
        size *= min(1, 0.99 * rect.width / max(text_width(line, style) for line in lines))
        if size >= style.size / 2:
            place = rect.inset(0, max(0, rect.height / 2 - size * 1.05))
            canvas.column(place, lines, style._replace(size=size))
        else:
            canvas.paragraph(rect, name, style._replace(size=style.size / 2))
    else:
        canvas.text(rect, name, style)


def _draw_strengths(canvas: Canvas, rect: Rect, card: Card, scale: float) -> None:
    title, rect = rect.cut_top(10 * scale, gap=2 * scale)
    canvas.text(title, "RUNNING STRENGTHS", _caption(scale))
    order, rect = rect.cut_bottom(8)
    figures, chart = rect.cut_bottom(21 * scale, gap=1.5 * scale)
    for level in (0, 0.5):
        canvas.hline(chart.x, chart.y + level * chart.height, chart.width, tint(RULE, 0.6), 0.4)
    canvas.box(figures, TURF, radius=2, saver="outline")
    strengths = card["ratings"]["strengths"]
    places = zip(strengths, chart.columns(STRENGTHS), figures.columns(STRENGTHS), strict=True)
    for number, (strength, column, cell) in enumerate(places, 1):
        bar = column.inset(2 * scale, 0).cut_bottom(column.height * strength / STRONGEST)[0]
        canvas.box(bar, tint(TURF, 0.45), saver="outline")
        canvas.text(cell, str(strength), Style(13.5 * scale, "bold", WHITE, "center"))
        canvas.shows(
            cell._replace(y=chart.y, height=cell.bottom - chart.y).inset(1, 0),
            f"strengths.{number}",
        )
        if number > 1:
            canvas.vline(cell.x, cell.y, cell.height, TURF if canvas.ink_saver else WHITE, 0.6)
    house = {n: is_house(card, f"strengths.{n}") for n in range(1, STRENGTHS + 1)}
    canvas.row(order, ["" if house[n] else str(n) for n in house], Style(6, color=GREY))
    canvas.row(order, [HOUSE_MARK * house[n] for n in house], Style(8, "bold"))


def _draw_entry(canvas: Canvas, rect: Rect, card: Card, scale: float) -> None:
    style = Style(8.5 * scale)
    if "race" not in card:
        canvas.text(rect, "Reserve", style._replace(align="center"))
        return
    cloth, words = rect.cut_left(rect.height * 1.15, gap=4 * scale)
    draw_cloth(canvas, cloth, card["gate"])
    canvas.shows(rect, "gate", "jockey")
    left, right = words.columns(2)
    canvas.text(left, f"Race {card['race']} · Gate {card['gate']}", style._replace(face="bold"))
    canvas.text(right, card["jockey"].title(), style._replace(align="right"))


def draw_back(canvas: Canvas, card: Card, printing: Printing) -> None:
    """Its silks, and a form to keep its results on."""
    scale = canvas.rect.height / POKER_HEIGHT
    inside = canvas.rect.inset(SAFE + 6 * scale)
    canvas.box(canvas.rect.inset(SAFE), stroke=TURF, weight=1.25, radius=5)
    silks, rest = inside.cut_top(62 * scale)
    draw_silks(canvas, silks.inset((silks.width - silks.height) / 2, 0), card["name"])
    name, form = rest.cut_top(24 * scale, gap=2 * scale)
    canvas.text(name, card["name"], Style(16 * scale, "bold", TURF, "center"))
    heads = [Column(head, share, "center") for head, share in _FORM.items()]
    rows = [[""] * len(heads)] * _STARTS
    Table(heads, rows, 8 * scale, TURF, form.height / _STARTS, grid=True).draw(canvas, form)
