"""Where programmes go when they are not above their cards. The recipe's `header` lays one out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from statcards.cardset.game import Group
from statcards.cardset.model import Card
from statcards.games.design import RecipeDesign
from statcards.games.design_values import Subjects
from statcards.games.win_place_show.league import entries
from statcards.games.win_place_show.meeting import FIELD
from statcards.render.design import Canvas, Grid, Page, Printing, Rect
from statcards.render.layout.blocks import in_colors
from statcards.render.layout.card import draw_footer
from statcards.render.layout.scene import Scene, Subject
from statcards.render.options import SheetOptions

RACES_ON_A_PAGE = 3


class RaceDesign(RecipeDesign):
    def grid(self, options: SheetOptions) -> Grid:
        grid = super().grid(options)
        has_no_room = options.pack or options.bleed or self._game.group_noun == "owner"
        return Grid(grid.card) if has_no_room else grid

    def _draw_header(self, canvas: Canvas, rect: Rect, scene: Scene, **changes: object) -> None:
        """Adds `group.turns` and `group.classes`, such as "41 to 60"."""
        spans = {"turns": _span(scene.cards, "distance"), "classes": _span(scene.cards, "class")}
        values = {**scene.subject.values, "group": scene.subject.values["group"] | spans}
        scene = replace(scene, subject=replace(scene.subject, values=values))
        super()._draw_header(canvas, rect, scene, **changes)

    def pages_before(self, group: Group, cards: list[Card], printing: Printing) -> list[Page]:
        pages = super().pages_before(group, cards, printing)
        if printing.grid.header or "header" not in self._pages:
            return pages
        programmes = self._league_pages if self._game.group_noun == "owner" else self._race_pages
        return [*pages, *programmes(group, printing)]

    def _race_pages(self, race: Group, printing: Printing) -> Iterator[Page]:
        """This race and the next two, unless an earlier page has it."""
        # A race's own PDF must have its programme in it.
        on_a_page = 1 if printing.options.pdf_per_team else RACES_ON_A_PAGE
        if not (first := list(printing.groups).index(race)) % on_a_page:
            page, fields = printing.page(race.name), list(printing.groups.values())[first:]
            rects = page.body.rows(RACES_ON_A_PAGE, 22)[:on_a_page]
            for field, rect in zip(fields, rects, strict=False):
                self._draw_header(page.canvas, rect, self._scene(field, printing))
            yield page

    def _league_pages(self, owner: Group, printing: Printing) -> Iterator[Page]:
        """A page for each of an owner's programmes. Its races share one footer."""
        own = [each for each in entries(printing.cardset) if each[0]["owner"] == owner.code]
        runners = [card for _, field in own for card in field]
        subjects = Subjects(self._game, replace(printing.cardset, cards=runners), True)
        scene = in_colors(self._scene(printing.groups[owner], printing), self._group_look)
        scene = replace(scene, cards=subjects.all_of(runners), on_page=True, scale=1)
        for number, races in groupby(own, key=lambda each: each[0]["programme"]):
            for at, (_, field) in enumerate(races):
                if not at % FIELD:
                    page = printing.page(f"{owner.name}, programme {number}")
                    page = page.with_banner(self._game.title, scene.colors.main)
                    body = draw_footer(page.canvas, page.body, self._pages["header"], scene)
                    yield page
                horses, rect = subjects.all_of(field), body.rows(FIELD, 5)[at % FIELD]
                titled = {**horses[0].values, "group": {"": f"Race {at + 1}"}}
                race = replace(scene, subject=replace(horses[0], values=titled), cards=horses)
                self._draw_header(page.canvas, rect, race, footer=None)


def _span(field: Sequence[Subject], name: str) -> str:
    values = sorted(each.values.get(name) or 0 for each in field)
    return " to ".join(dict.fromkeys(f"{each:g}" for each in (values[0], values[-1])))
