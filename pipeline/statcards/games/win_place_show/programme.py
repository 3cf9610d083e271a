"""A race's programme, and the recipe's tables in print."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from statcards.cardset.game import Group
from statcards.cardset.model import Card
from statcards.games.design import RecipeDesign
from statcards.games.design_values import Subjects
from statcards.games.win_place_show.card import as_horse
from statcards.games.win_place_show.league import entries
from statcards.games.win_place_show.meeting import FIELD
from statcards.games.win_place_show.silks import draw_saddlecloth, draw_silks
from statcards.render.colors import GREY, RULE, WHITE
from statcards.render.design import Canvas, Column, Grid, Page, Printing, Rect, Style, Table
from statcards.render.footnotes import HOUSE_LEGEND
from statcards.render.layout.blocks import in_colors
from statcards.render.layout.scene import Field, Scene, Subject
from statcards.render.options import SheetOptions

RACES_ON_A_PAGE, FULL_HEIGHT = 3, 200
SMALLEST_SILKS = 16
FAVOURITE = "#f7efd7"
# Each column's head, and its share of the width.
_COLUMNS = {"GATE": 28, "": 26, "HORSE": 112, "JOCKEY": 50, "RUNNING STRENGTHS": 156}
_COLUMNS |= {"CLASS": 31, "SPEED": 31, "BONUS": 31, "ODDS": 42, "FINISH": 33}


class RaceDesign(RecipeDesign):
    def grid(self, options: SheetOptions) -> Grid:
        grid = super().grid(options)
        has_no_room = options.pack or options.bleed or self._game.group_noun == "owner"
        return Grid(grid.card) if has_no_room else grid

    def pages_before(self, group: Group, cards: list[Card], printing: Printing) -> list[Page]:
        """With no room for a header: this race and the next two, unless an earlier page has it."""
        pages, first = (
            super().pages_before(group, cards, printing),
            list(printing.groups).index(group),
        )
        if self._game.group_noun == "owner":
            return [*pages, *self._league_pages(group, printing)]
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

    def _league_pages(self, owner: Group, printing: Printing) -> Iterator[Page]:
        """A page for each of an owner's programmes."""
        own = [each for each in entries(printing.cardset) if each[0]["owner"] == owner.code]
        runners = [card for _, field in own for card in field]
        subjects = Subjects(self._game, replace(printing.cardset, cards=runners), True)
        scene = in_colors(self._scene(printing.groups[owner], printing), self._group_look)
        for number, races in groupby(own, key=lambda each: each[0]["programme"]):
            for at, (_, field) in enumerate(races):
                if not at % FIELD:
                    page = printing.page(f"{owner.name}, programme {number}")
                    page = page.with_banner(self._game.title, scene.colors.main)
                    foot, body = page.body.cut_bottom(10, gap=2)
                    _draw_legend(
                        page.canvas, foot, replace(scene, cards=list(map(subjects.of, runners)))
                    )
                    yield page
                horses, rect = list(map(subjects.of, field)), body.rows(FIELD, 5)[at % FIELD]
                _draw_race(page.canvas, rect, replace(scene, cards=horses), f"Race {at + 1}")


def draw_programme(canvas: Canvas, rect: Rect, scene: Scene, _: Sequence[Field] = ()) -> None:
    title = scene.text("{group}") or "Reserves"
    bottom = _draw_race(canvas, rect.cut_bottom(13)[1], scene, title)
    _draw_legend(canvas, Rect(rect.x, bottom + 2, rect.width, 11), scene)


def _draw_legend(canvas: Canvas, rect: Rect, scene: Scene) -> None:
    runs = any("race" in each.card for each in scene.cards)
    legend = ["* favourite", scene.text("{track}")] if runs else ["Reserves are in no race"]
    legend += [HOUSE_LEGEND] * any(each.card.get("overrides") for each in scene.cards)
    canvas.text(rect.inset(4, 0), "   ·   ".join(legend), Style(7, color=GREY))


def _draw_race(canvas: Canvas, rect: Rect, scene: Scene, title: str) -> float:
    """Smaller in a low rect. Returns where it ends."""
    field = sorted(scene.cards, key=lambda each: as_horse(each.card).get("gate", 0))
    color, scale = scene.colors.main, min(1, rect.height / (FULL_HEIGHT - 13))
    banner, rect = rect.cut_top(28 * scale, gap=2 * scale)
    canvas.box(banner, color, radius=3, saver="outline")
    left, right = banner.inset(10, 2 * scale).columns(2)
    canvas.text(left, title.upper(), Style(17 * scale, "bold", WHITE, tracking=1))
    about = f"{_span(field, 'distance')} turns · Class {_span(field, 'class')}"
    canvas.text(right, about, Style(7 + 3 * scale, color=WHITE, align="right"))
    head, body = rect.cut_top(13 * scale)
    for name, cell in _cells(head).items():
        is_left = name in ("HORSE", "JOCKEY")
        canvas.text(cell, name, Style(6.5, "bold", color, "left" if is_left else "center", 0.3))
    for horse, row in zip(field, body.rows(max(FIELD, len(field))), strict=False):
        _draw_horse(canvas, row, replace(scene, subject=horse))
        canvas.hline(row.x, row.bottom, row.width, RULE, 0.4)
    canvas.hline(body.x, body.y, body.width, color, 0.75)
    return row.bottom


def _span(field: Sequence[Subject], name: str) -> str:
    values = sorted(each.values.get(name) or 0 for each in field)
    return " to ".join(dict.fromkeys(f"{each:g}" for each in (values[0], values[-1])))


def _cells(row: Rect) -> dict[str, Rect]:
    return dict(zip(_COLUMNS, row.columns(list(_COLUMNS.values())), strict=True))


def _draw_horse(canvas: Canvas, row: Rect, scene: Scene) -> None:
    cells, horse, pad = _cells(row), scene.subject, row.height * 0.14
    size, name = min(10.5, row.height * 0.62), cells["HORSE"].cut_right(4)[1]
    if scene.value("race"):
        canvas.box(row, FAVOURITE if scene.value("favourite") else None)
        draw_saddlecloth(canvas, cells["GATE"].inset(4, pad), scene)
        canvas.text(cells["JOCKEY"], scene.text("{rider}"), Style(size * 0.86))
        odds = scene.text("{odds}") + "*" * bool(scene.value("favourite"))
        canvas.text(cells["ODDS"], odds, Style(size * 1.24, "bold", align="center"))
        canvas.box(cells["FINISH"].inset(6, pad), WHITE, stroke=RULE, radius=2)
    if row.height > SMALLEST_SILKS:
        draw_silks(canvas, cells[""].inset(1), scene)
    else:
        name = name._replace(x=cells[""].x, width=name.width + cells[""].width)
    words = horse.card["name"] + " ◊" * bool(horse.card.get("overrides"))
    words += f" ({horse.card.get('team')})" * bool(scene.value("league.rivals"))
    canvas.text(name, words, Style(size * 1.1, "bold"))
    strengths = cells["RUNNING STRENGTHS"]
    figures = list(map(str, horse.values["strengths"]))
    canvas.row(strengths, figures, Style(size, align="center"))
    if horse.mark("strengths"):
        # Above the figure: beside it, the mark would pass for a 0.
        marks = [horse.mark(f"strengths.{turn}") for turn in range(1, len(figures) + 1)]
        canvas.row(strengths.cut_top(size * 0.7)[0], marks, Style(6, "bold", align="center"))
    for rating in ("class", "speed", "bonus"):
        text = scene.text(f"{{{rating}}}") + f" {horse.mark(rating)}".rstrip()
        canvas.text(cells[rating.upper()], text, Style(size, "bold", align="center"))
    for x in (strengths.x, strengths.right):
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
