"""Where programmes go when they are not above their cards. The recipe's `header` lays one out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from statcards.cardset.game import Group
from statcards.cardset.model import Card
from statcards.games.win_place_show.league import entries
from statcards.games.win_place_show.meeting import FIELD
from statcards.render.canvas import Canvas
from statcards.render.layout.card import draw_footer, in_colors
from statcards.render.layout.design import RecipeDesign
from statcards.render.layout.model import Frame
from statcards.render.layout.pages import draw_header
from statcards.render.layout.scene import Scene, Subject
from statcards.render.layout.subjects import Subjects
from statcards.render.options import SheetOptions
from statcards.render.page import Page
from statcards.render.printing import Grid, Printing

RACES_ON_A_PAGE = 3


class RaceDesign(RecipeDesign):
    def grid(self, options: SheetOptions) -> Grid:
        grid = super().grid(options)
        has_no_room = options.pack or options.bleed or self._game.group_noun == "owner"
        return Grid(grid.card) if has_no_room else grid

    def header(self, canvas: Canvas, group: Group, cards: list[Card], printing: Printing) -> None:
        if frame := self._pages.header:
            scene = _with_spans(self._scene(printing.groups[group], printing))
            draw_header(canvas, canvas.rect, frame, scene)

    def pages_before(self, group: Group, cards: list[Card], printing: Printing) -> list[Page]:
        pages = super().pages_before(group, cards, printing)
        if printing.grid.header or not self._pages.header:
            return pages
        programmes = self._league_pages if self._game.group_noun == "owner" else self._race_pages
        return [*pages, *programmes(self._pages.header, group, printing)]

    def _race_pages(self, frame: Frame, race: Group, printing: Printing) -> Iterator[Page]:
        """This race and the next two, unless an earlier page has it."""
        # A race's own PDF must have its programme in it.
        on_a_page = 1 if printing.options.pdf_per_team else RACES_ON_A_PAGE
        if not (first := list(printing.groups).index(race)) % on_a_page:
            page, fields = printing.page(race.name), list(printing.groups.values())[first:]
            rects = page.body.rows(RACES_ON_A_PAGE, 22)[:on_a_page]
            for field, rect in zip(fields, rects, strict=False):
                draw_header(page.canvas, rect, frame, _with_spans(self._scene(field, printing)))
            yield page

    def _league_pages(self, frame: Frame, owner: Group, printing: Printing) -> Iterator[Page]:
        """A page for each of an owner's programmes. Its races share one footer."""
        own = [each for each in entries(printing.cardset) if each[0]["owner"] == owner.code]
        runners = [card for _, field in own for card in field]
        subjects = Subjects(self._game, replace(printing.cardset, cards=runners), printing.options)
        scene = in_colors(self._scene(printing.groups[owner], printing), Frame.of(self._group_page))
        scene = replace(scene, cards=subjects.all_of(runners), on_page=True, scale=1)
        for number, races in groupby(own, key=lambda each: each[0]["programme"]):
            for at, (_, field) in enumerate(races):
                if not at % FIELD:
                    page = printing.page(f"{owner.name}, programme {number}")
                    page = page.with_banner(self._game.title, scene.colors.main)
                    body = draw_footer(page.canvas, page.body, frame, scene)
                    yield page
                horses, rect = subjects.all_of(field), body.rows(FIELD, 5)[at % FIELD]
                titled = horses[0].with_values(group={"": f"Race {at + 1}"})
                race = _with_spans(replace(scene, subject=titled, cards=horses))
                draw_header(page.canvas, rect, replace(frame, footer=()), race)


def _with_spans(race: Scene) -> Scene:
    """Adds `group.turns` and `group.classes`, such as "41 to 60"."""
    spans = {"turns": _span(race.cards, "distance"), "classes": _span(race.cards, "class")}
    group = race.subject.values["group"] | spans
    return replace(race, subject=race.subject.with_values(group=group))


def _span(field: Sequence[Subject], name: str) -> str:
    values = sorted(each.values.get(name) or 0 for each in field)
    return " to ".join(dict.fromkeys(f"{each:g}" for each in (values[0], values[-1])))
