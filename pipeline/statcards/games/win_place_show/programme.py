"""A race's programme, and the recipe's tables in print."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from statcards.cardset.game import Group
from statcards.cardset.model import Card
from statcards.games.design import RecipeDesign
from statcards.games.win_place_show.meeting import FIELD
from statcards.games.win_place_show.silks import draw_saddlecloth, draw_silks
from statcards.render.colors import GREY, RULE, WHITE
from statcards.render.design import Canvas, Column, Grid, Page, Printing, Rect, Style, Table
from statcards.render.footnotes import HOUSE_LEGEND
from statcards.render.layout.blocks import in_colors
from statcards.render.layout.scene import Field, Scene
from statcards.render.options import SheetOptions

RACES_ON_A_PAGE = 3
FAVOURITE = "#f7efd7"
# Each column's head, and its share of the width.
_COLUMNS = {"GATE": 28, "": 26, "HORSE": 122, "JOCKEY": 54, "RUNNING STRENGTHS": 152}
_COLUMNS |= {"CLASS": 36, "BONUS": 36, "ODDS": 46, "FINISH": 36}


class RaceDesign(RecipeDesign):
    def grid(self, options: SheetOptions) -> Grid:
        grid = super().grid(options)
        return Grid(grid.card) if options.pack or options.bleed else grid

    def pages_before(self, group: Group, cards: list[Card], printing: Printing) -> list[Page]:
        """With no room for a header: this race and the next two, unless an earlier page has it."""
        pages, first = (
            super().pages_before(group, cards, printing),
            list(printing.groups).index(group),
        )
        # A race's own PDF must have its programme in it.
        on_a_page = 1 if printing.options.pdf_per_team else RACES_ON_A_PAGE
        if printing.grid.header or first % on_a_page:
            return pages
        page, fields = printing.page(group.name), list(printing.groups.values())[first:][:on_a_page]
        for field, rect in zip(fields, page.body.rows(RACES_ON_A_PAGE, 22), strict=False):
            draw_programme(
                page.canvas, rect, in_colors(self._scene(field, printing), self._group_look)
            )
        return [*pages, page]


def draw_programme(canvas: Canvas, rect: Rect, scene: Scene, _: Sequence[Field] = ()) -> None:
    field = sorted(scene.cards, key=lambda each: each.card.get("gate", 0))
    color, classes = scene.colors.main, sorted({each.card["ratings"]["class"] for each in field})
    banner, rect = rect.cut_top(28, gap=2)
    canvas.box(banner, color, radius=3, saver="outline")
    span = " to ".join(map(str, dict.fromkeys((classes[0], classes[-1]))))
    title, about = banner.inset(10, 2).columns(2)
    canvas.text(
        title, scene.text("{group}").upper() or "RESERVES", Style(17, "bold", WHITE, tracking=1)
    )
    canvas.text(
        about, scene.text(f"{{game}} · Class {span}"), Style(10, color=WHITE, align="right")
    )
    head, body = rect.cut_bottom(13)[1].cut_top(13)
    for name, cell in _cells(head).items():
        is_left = name in ("HORSE", "JOCKEY")
        canvas.text(cell, name, Style(6.5, "bold", color, "left" if is_left else "center", 0.3))
    for horse, row in zip(field, body.rows(max(FIELD, len(field))), strict=False):
        _draw_horse(canvas, row, replace(scene, subject=horse))
        canvas.hline(row.x, row.bottom, row.width, RULE, 0.4)
    canvas.hline(body.x, body.y, body.width, color, 0.75)
    legend = ["* favourite" if scene.value("race") else "Reserves are entered in no race"]
    legend += [HOUSE_LEGEND] * any(each.card.get("overrides") for each in field)
    canvas.text(Rect(row.x + 4, row.bottom + 2, 400, 11), "   ".join(legend), Style(7, color=GREY))


def _cells(row: Rect) -> dict[str, Rect]:
    return dict(zip(_COLUMNS, row.columns(list(_COLUMNS.values())), strict=True))


def _draw_horse(canvas: Canvas, row: Rect, scene: Scene) -> None:
    cells, horse, pad = _cells(row), scene.subject, row.height * 0.14
    if scene.value("race"):
        canvas.box(row, FAVOURITE if scene.value("favourite") else None)
        draw_saddlecloth(canvas, cells["GATE"].inset(4, pad), scene)
        canvas.text(cells["JOCKEY"], scene.text("{rider}"), Style(9))
        odds = scene.text("{odds}") + "*" * bool(scene.value("favourite"))
        canvas.text(cells["ODDS"], odds, Style(13, "bold", align="center"))
        canvas.box(cells["FINISH"].inset(6, pad), WHITE, stroke=RULE, radius=2)
    draw_silks(canvas, cells[""].inset(1), scene)
    name = horse.card["name"] + " ◊" * bool(horse.card.get("overrides"))
    canvas.text(cells["HORSE"].cut_right(4)[1], name, Style(11.5, "bold"))
    strengths = cells["RUNNING STRENGTHS"].columns(len(scene.value("strengths")))
    places = {f"strengths.{number}": place for number, place in enumerate(strengths, 1)}
    for name, place in (places | {"class": cells["CLASS"], "bonus": cells["BONUS"]}).items():
        style = Style(10.5, "regular" if name in places else "bold", align="center")
        canvas.text(place, scene.text(f"{{{name}}}"), style)
        # Above the figure: beside it, the mark would pass for a 0.
        canvas.text(place.cut_top(8)[0], horse.mark(name), Style(7, "bold", align="center"))
    for x in (strengths[0].x, strengths[-1].right):
        canvas.vline(x, row.y, row.height, RULE, 0.4)


def draw_table(canvas: Canvas, rect: Rect, scene: Scene, fields: Sequence[Field]) -> None:
    """`fields` are labels: a table's name, its title and its heads. With no heads, it lies flat."""
    table = scene.printing.game.recipe.data["tables"][fields[0].label]  # type: ignore[attr-defined]
    heads, rows = list(table), [["Odds", *map(str, table.values())]]
    if fields[2:]:
        heads = fields[2].label.split()
        rows = [[key, *str(row).replace("-", "−").split()] for key, row in table.items()]
    columns = [Column(fields[1].label, len(heads) / 4, face="bold")]
    columns += [Column(head, align="center") for head in heads]
    rows = [(row + [""] * len(columns))[: len(columns)] for row in rows]
    Table(columns, rows, 9, scene.colors.main).draw(canvas, rect)
