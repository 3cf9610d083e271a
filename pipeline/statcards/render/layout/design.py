"""The design of a recipe's game: its `card`, `back` and `pages` sections, given their values."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from statcards.cardset.game import Group
from statcards.cardset.model import Card
from statcards.recipe.model import Kind
from statcards.render.canvas import Canvas
from statcards.render.design import Design
from statcards.render.geometry import INCH, Size
from statcards.render.impose import HEADER_GAP
from statcards.render.layout import automatic
from statcards.render.layout.card import draw_back, draw_front, group_cards, scale_of
from statcards.render.layout.model import Frame, Pages, Written
from statcards.render.layout.pages import draw_header, pages_of
from statcards.render.layout.scene import Scene
from statcards.render.layout.subjects import PrintedGame, Subjects
from statcards.render.options import SheetOptions
from statcards.render.page import Page
from statcards.render.printing import Grid, Printing

GROUP_PAGE = {"title": "{group}", "subtitle": "{game} · {set.year}"}
CLOSING_PAGE = {"title": "{game}", "color": "navy"}


class RecipeDesign(Design):
    def __init__(self, game: PrintedGame) -> None:
        self._game, sections = game, game.recipe.sections
        self._group_page = {**GROUP_PAGE, **_only(sections.card, "color", "trim")}
        self._pages = Pages.of(sections.pages, self._group_page, CLOSING_PAGE)
        self._subjects: dict[tuple[int, bool, bool], Subjects] = {}
        self._plans: dict[tuple[int, str, str, Size], Frame] = {}

    def grid(self, options: SheetOptions) -> Grid:
        fronts = (
            Frame.of(_only(k.sections.card, "size")) for k in self._game.recipe.kinds.values()
        )
        inches, header = next((each.size for each in fronts if each.size), None), self._pages.header
        size = Size(*(side * INCH for side in inches)) if inches else super().grid(options).card
        return Grid(size, header.height + HEADER_GAP if header else 0)

    def front(self, canvas: Canvas, card: Card, printing: Printing) -> None:
        draw_front(canvas, *self._planned("card", card, printing))

    def back(self, canvas: Canvas, card: Card, printing: Printing) -> None:
        draw_back(canvas, *self._planned("back", card, printing))

    def header(self, canvas: Canvas, group: Group, cards: list[Card], printing: Printing) -> None:
        if frame := self._pages.header:
            draw_header(canvas, canvas.rect, frame, self._scene(printing.groups[group], printing))

    def choose(self, group: Group, cards: list[Card], printing: Printing) -> list[Card]:
        scene = self._scene(cards, printing)
        chosen = (each.card for pick in self._pages.cards for each in scene.chosen(pick))
        return list({card["id"]: card for card in chosen}.values())

    def lead_cards(self, group: Group, cards: list[Card], printing: Printing) -> list[Canvas]:
        scene = self._scene(cards, printing)
        scene.subject = scene.subject._replace(card=automatic.NOBODY)
        frames = (f for f in self._pages.group_cards if replace(scene, on_page=True).holds(f.when))
        return [canvas for frame in frames for canvas in group_cards(frame, scene)]

    def pages_before(self, group: Group, cards: list[Card], printing: Printing) -> list[Page]:
        return self._whole_pages(self._pages.group, cards, printing, is_closing=False)

    def closing_pages(self, printing: Printing) -> list[Page]:
        cards = printing.cardset.cards
        return self._whole_pages(self._pages.closing, cards, printing, is_closing=True)

    def _whole_pages(
        self, frames: Sequence[Frame], cards: list[Card], printing: Printing, is_closing: bool
    ) -> list[Page]:
        if not (frames and cards):
            return []
        scene = self._scene(cards, printing)
        return [page for frame in frames for page in pages_of(frame, scene, is_closing)]

    def _scene(self, cards: Sequence[Card], printing: Printing, is_card: bool = False) -> Scene:
        """About the first of these cards."""
        key = (id(printing.cardset), printing.options.rules, printing.options.everyone)
        if key not in self._subjects:
            self._subjects[key] = Subjects(self._game, printing.cardset, printing.options)
        subjects, look = self._subjects[key], printing.look
        own = subjects.all_of(cards)
        group = subjects.group_of(own[0])
        colors, scale = look.colors(group, subjects.colors[group]), scale_of(printing.grid.card)
        logo, photo = look.logo(group), look.photo(cards[0]) if is_card else None
        return Scene(own[0], own, colors, printing, subjects.drawing, self, scale, logo, photo)

    def _planned(self, side: str, card: Card, printing: Printing) -> tuple[Frame, Scene]:
        cardset, kind = printing.cardset, self._game.kind_of(card)
        key = (id(cardset), kind.name, side, printing.grid.card)
        if key not in self._plans:
            # From the whole set, so that a reprint is arranged as the first printing was.
            everyone = cardset.chosen_from or cardset.cards
            alike = [each for each in everyone if self._game.kind_of(each) is kind] or [card]
            self._plans[key] = self._plan(side, kind, self._scene(alike, printing))
        return self._plans[key], self._scene([card], printing, is_card=True)

    def _plan(self, side: str, kind: Kind, scene: Scene) -> Frame:
        stats = set[str]().union(*(each.card.get("stats", ()) for each in scene.cards))
        figures = [name.lower() for name in kind.inputs if name.lower() in map(str.lower, stats)]
        usual = self._game.conventions().defaults(kind, scene.cards, figures)
        front, size = kind.sections.card, scene.printing.grid.card
        if side == "card":
            frame = Frame.of(usual.header, front)
            return automatic.planned_front(frame, scene, size, usual.stat_line)
        shared = {**_only(front, "title", "subtitle", "color"), "footer": "{set.source}"}
        frame = Frame.of(usual.header, shared, kind.sections.back)
        return automatic.planned_back(frame, scene, size, usual.figures, usual.rates)


def _only(written: Written, *keys: str) -> Written:
    return {key: written[key] for key in keys if key in written}
