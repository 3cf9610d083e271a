"""How a recipe's game is printed: its `card`, `back` and `pages` sections, given their values."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from statcards.cardset.game import Group
from statcards.cardset.model import Card
from statcards.games.design_defaults import defaults_for
from statcards.games.design_values import PrintedGame, Subjects, group_colors
from statcards.games.shipped import python_named
from statcards.render.design import INCH, Canvas, Design, Grid, Page, Printing, Rect, Size
from statcards.render.layout import automatic
from statcards.render.layout.blocks import in_colors
from statcards.render.layout.card import body_of, draw_back, draw_footer, draw_front, scale_of
from statcards.render.layout.pages import pages_of
from statcards.render.layout.scene import Scene, Spec, call_drawing
from statcards.render.options import SheetOptions

HEADER_GAP = 10
GROUP_PAGE = {"title": "{group}", "subtitle": "{game} · {set.year}"}
CLOSING_PAGE = {"title": "{game}"}


class RecipeDesign(Design):
    def __init__(self, game: PrintedGame) -> None:
        self._game = game
        self._pages: Spec = game.recipe.sections.pages
        self._group_look = {**GROUP_PAGE, **_only(self._section("", "card"), "color", "trim")}
        self._subjects: dict[tuple[int, bool], Subjects] = {}
        self._plans: dict[tuple[object, ...], Spec] = {}

    def grid(self, options: SheetOptions) -> Grid:
        fronts = (self._section(kind, "card") for kind in self._game.recipe.kinds)
        inches = next((each["size"] for each in fronts if "size" in each), None)
        size = Size(*(side * INCH for side in inches)) if inches else super().grid(options).card
        return Grid(size, self._pages.get("header", {}).get("height", -HEADER_GAP) + HEADER_GAP)

    def front(self, canvas: Canvas, card: Card, printing: Printing) -> None:
        draw_front(canvas, *self._planned("card", card, printing))

    def back(self, canvas: Canvas, card: Card, printing: Printing) -> None:
        draw_back(canvas, *self._planned("back", card, printing))

    def header(self, canvas: Canvas, group: Group, cards: list[Card], printing: Printing) -> None:
        self._draw_header(canvas, canvas.rect, self._scene(printing.groups[group], printing))

    def _draw_header(self, canvas: Canvas, rect: Rect, scene: Scene, **changes: object) -> None:
        spec = {**self._pages["header"], **changes}
        scene = in_colors(replace(scene, on_page=True, scale=1), spec)
        room = draw_footer(canvas, rect, spec, scene)
        body = body_of(scene, spec, room)
        body.draw(canvas, room._replace(height=min(room.height, body.most)))

    def choose(self, group: Group, cards: list[Card], printing: Printing) -> list[Card]:
        picks = self._pages.get("cards", True)
        if isinstance(picks, bool):
            return cards if picks else []
        scene, chosen = self._scene(cards, printing), list[Card]()
        for pick in picks:
            if "drawing" in pick:
                chosen += call_drawing(scene, "pick", pick["drawing"], scene)
            else:
                chosen += [each.card for each in scene.chosen(pick)]
        return list({card["id"]: card for card in chosen}.values())

    def lead_cards(self, group: Group, cards: list[Card], printing: Printing) -> list[Canvas]:
        canvases: list[Canvas] = []
        for spec in self._pages.get("group_cards", ()):
            scene = self._scene(cards, printing)
            scene = replace(scene, subject=replace(scene.subject, card=automatic.NOBODY))
            if not replace(scene, on_page=True).shows(spec):
                continue
            if "drawing" in spec:
                canvases += call_drawing(scene, "cards", spec["drawing"], scene)
            else:
                canvases.append(printing.card())
                draw_front(canvases[-1], {**self._group_look, "blocks": [], **spec}, scene)
        return canvases

    def pages_before(self, group: Group, cards: list[Card], printing: Printing) -> list[Page]:
        specs = ({**self._group_look, **spec} for spec in self._pages.get("group", ()))
        return self._whole_pages(specs, cards, printing, is_closing=False)

    def closing_pages(self, printing: Printing) -> list[Page]:
        specs = ({**CLOSING_PAGE, "color": "navy", **s} for s in self._pages.get("closing", ()))
        return self._whole_pages(specs, printing.cardset.cards, printing, is_closing=True)

    def _whole_pages(
        self, specs: Iterable[Spec], cards: list[Card], printing: Printing, is_closing: bool
    ) -> list[Page]:
        return [
            page
            for spec in specs
            if cards
            for page in pages_of(spec, self._scene(cards, printing), is_closing)
        ]

    def _section(self, kind: str, side: str) -> Spec:
        """A kind's own section adds to the one for all kinds."""
        recipe = self._game.recipe
        sections = recipe.kinds[kind].sections if kind else recipe.sections
        return sections.card if side == "card" else sections.back

    def _of(self, printing: Printing) -> Subjects:
        key = (id(printing.cardset), printing.options.rules)
        if key not in self._subjects:
            self._subjects[key] = Subjects(self._game, printing.cardset, printing.options.rules)
        return self._subjects[key]

    def _scene(self, cards: Sequence[Card], printing: Printing, is_card: bool = False) -> Scene:
        """About the first of these cards."""
        game, cardset = self._game, printing.cardset
        subjects = self._of(printing).all_of(cards)
        group, look = game.group(cards[0], cardset), printing.look
        colors, scale = look.colors(group, group_colors(game, group)), scale_of(printing.grid.card)
        logo, photo = look.logo(group), look.photo(cards[0]) if is_card else None
        return Scene(
            subjects[0], subjects, colors, printing, python_named, self, scale, logo, photo
        )

    def _planned(self, side: str, card: Card, printing: Printing) -> tuple[Spec, Scene]:
        game, cardset, size = self._game, printing.cardset, printing.grid.card
        kind = game.kind_of(card)
        key = (id(cardset), kind.name, side, size)
        if key not in self._plans:
            # From the whole set, so that a reprint is arranged as the first printing was.
            alike = [c for c in cardset.chosen_from or cardset.cards if game.kind_of(c) is kind]
            scene, front = self._scene(alike or [card], printing), self._section(kind.name, "card")
            usual = defaults_for(kind, scene.cards)
            if side == "card":
                spec = {**usual.header, **front}
                plan = automatic.planned_front(spec, scene, size, usual.stat_line)
            else:
                shared = _only(front, "title", "subtitle", "color")
                own = self._section(kind.name, "back")
                spec = {**usual.header, **shared, "footer": "{set.source}", **own}
                plan = automatic.planned_back(spec, scene, size, usual.figures, usual.rates)
            self._plans[key] = plan
        return self._plans[key], self._scene([card], printing, is_card=True)


def _only(spec: Spec, *keys: str) -> Spec:
    return {key: spec[key] for key in keys if key in spec}
