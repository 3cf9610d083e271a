"""A race's programme: gates, horses, jockeys and odds."""

from __future__ import annotations

from statcards.cardset.game import Group
from statcards.cardset.model import Card
from statcards.games.footnotes import HOUSE_LEGEND, is_house, marked
from statcards.games.win_place_show import formula
from statcards.games.win_place_show.design.silks import BRASS, TURF, draw_cloth, draw_silks
from statcards.games.win_place_show.formula import FIELD, STRENGTHS
from statcards.render.design import (
    GREY,
    HOUSE_MARK,
    RULE,
    WHITE,
    Canvas,
    Page,
    Printing,
    Rect,
    Style,
    tint,
)

HEIGHT = 210
RACES_ON_A_PAGE = 3
# Each column's head, and its share of the width.
_COLUMNS = {
    "GATE": 28,
    "": 26,
    "HORSE": 122,
    "JOCKEY": 54,
    "RUNNING STRENGTHS": 152,
    "CLASS": 36,
    "BONUS": 36,
    "ODDS": 46,
    "FINISH": 36,
}
_LEFT = ("HORSE", "JOCKEY")


def pages_from(race: Group, printing: Printing) -> list[Page]:
    """A page of this race and the next two, or none if an earlier race's page has it."""
    fields = printing.groups
    # A race's own PDF must have its programme in it.
    on_a_page = 1 if printing.options.pdf_per_team else RACES_ON_A_PAGE
    first = list(fields).index(race)
    if first % on_a_page:
        return []
    page = printing.page(race.name)
    for group, rect in zip(
        list(fields)[first:][:on_a_page], page.body.rows(RACES_ON_A_PAGE, 22), strict=False
    ):
        draw(page.canvas, rect, group, fields[group])
    return [page]


def draw(canvas: Canvas, rect: Rect, race: Group, cards: list[Card]) -> None:
    runners = formula.runners(cards) if "race" in cards[0] else []
    cards = [runner.card for runner in runners] or cards
    banner, rect = rect.cut_top(28, gap=2)
    _draw_banner(canvas, banner, race, cards)
    foot, rect = rect.cut_bottom(11, gap=2)
    head, body = rect.cut_top(13)
    for name, cell in _cells(head).items():
        canvas.text(
            cell, name, Style(6.5, "bold", TURF, "left" if name in _LEFT else "center", 0.3)
        )
    rows = body.rows(max(FIELD, len(cards)))[: len(cards)]
    for runner, row in zip(runners, rows, strict=False):
        _draw_entry(canvas, row, runner)
    for card, row in zip(cards, rows, strict=True):
        _draw_horse(canvas, row, card)
        canvas.hline(row.x, row.bottom, row.width, RULE, 0.4)
    canvas.hline(body.x, body.y, body.width, TURF, 0.75)
    legend = ["* favourite" if runners else "Reserves are entered in no race"]
    legend += [HOUSE_LEGEND] * any(card.get("overrides") for card in cards)
    canvas.text(
        foot._replace(y=rows[-1].bottom + 2).inset(4, 0), "   ".join(legend), Style(7, color=GREY)
    )


def _cells(row: Rect) -> dict[str, Rect]:
    return dict(zip(_COLUMNS, row.columns(list(_COLUMNS.values())), strict=True))


def _draw_banner(canvas: Canvas, rect: Rect, race: Group, cards: list[Card]) -> None:
    canvas.box(rect, TURF, radius=3, saver="outline")
    classes = sorted({card["ratings"]["class"] for card in cards})
    span = f"{classes[0]} to {classes[-1]}" if classes[1:] else str(classes[0])
    title, about = rect.inset(10, 2).columns(2)
    canvas.text(title, race.name.upper(), Style(17, "bold", WHITE, tracking=1))
    canvas.text(about, f"Win, Place & Show · Class {span}", Style(10, color=WHITE, align="right"))


def _draw_entry(canvas: Canvas, row: Rect, runner: formula.Runner) -> None:
    cells, is_favourite = _cells(row), runner.lead >= 0
    if is_favourite:
        canvas.box(row, tint(BRASS, 0.22))
    draw_cloth(canvas, cells["GATE"].inset(4, row.height * 0.14), runner.card["gate"])
    canvas.text(cells["JOCKEY"], runner.card["jockey"].title(), Style(9))
    canvas.text(cells["ODDS"], runner.odds + "*" * is_favourite, Style(13, "bold", align="center"))
    canvas.box(cells["FINISH"].inset(6, row.height * 0.14), WHITE, stroke=RULE, radius=2)


def _draw_horse(canvas: Canvas, row: Rect, card: Card) -> None:
    cells, ratings = _cells(row), card["ratings"]
    side = min(row.height - 2, cells[""].width - 3)
    draw_silks(canvas, Rect(cells[""].x, row.y + (row.height - side) / 2, side, side), card["name"])
    canvas.text(cells["HORSE"].cut_right(4)[1], marked(card["name"], card), Style(11.5, "bold"))
    figures = {f"strengths.{n}": each for n, each in enumerate(ratings["strengths"], 1)}
    places = [*cells["RUNNING STRENGTHS"].columns(STRENGTHS), cells["CLASS"], cells["BONUS"]]
    figures |= {"class": ratings["class"], "bonus": ratings["bonus"]}
    for (rating, figure), place in zip(figures.items(), places, strict=True):
        style = Style(10.5, "regular" if "." in rating else "bold", align="center")
        canvas.text(place, str(figure), style)
        if is_house(card, rating):
            # Above the figure: beside it, the mark would pass for a 0.
            canvas.text(place.cut_top(8)[0], HOUSE_MARK, Style(7, "bold", align="center"))
    for x in (places[0].x, places[STRENGTHS].x):
        canvas.vline(x, row.y, row.height, RULE, 0.4)
