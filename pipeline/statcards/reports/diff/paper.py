"""What differs on paper, found by drawing both sets and comparing the drawings."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from copy import copy
from dataclasses import replace

from statcards.cardset.diff.identity import Who, same_home
from statcards.cardset.diff.model import PageChange
from statcards.cardset.game import Game, Group
from statcards.cardset.model import Card, CardSet
from statcards.render.canvas import Canvas
from statcards.render.design import Design
from statcards.render.faces import draw_back, draw_front
from statcards.render.options import SheetOptions
from statcards.render.page import Page
from statcards.render.printing import Grid, Printing

MOST_TEXTS_NAMED = 6
STRIP_GAP = 12
ALL_NEW = "many of its figures are new"


class Drawings:
    """All sets are drawn with no title or edition, so that a new label is no change."""

    def __init__(self, options: SheetOptions) -> None:
        self._options = replace(options, pack=True)
        self._printings: dict[int, tuple[Design, Printing, CardSet]] = {}

    def faces(self, who: Who) -> list[Canvas]:
        design, printing = self._printing(who.cardset, who.game)
        draws = (draw_front, draw_back) if self._options.backs else (draw_front,)
        return [draw(design, who.card, printing) for draw in draws]

    def card_changes(self, old: Who, new: Who) -> list[str]:
        return _changes(self.faces(old), self.faces(new))

    def page_changes(
        self, old: CardSet, old_game: Game, new: CardSet, game: Game, rebuilt: Sequence[Group]
    ) -> list[PageChange]:
        """If the roster of one `rebuilt` group shows it, the others' are not drawn to find out."""
        was_drawn, is_drawn = (
            [canvas for group in rebuilt[:1] for canvas in self._roster(group, *each)]
            for each in ((old, old_game), (new, game))
        )
        known = set(rebuilt if was_drawn and is_drawn and _changes(was_drawn, is_drawn) else ())
        before, after = self._pages(old, old_game, known), self._pages(new, game, known)
        gone = [key for key in before if key not in after]
        found = [PageChange(group, [ALL_NEW], True, True) for group in rebuilt if group in known]
        for key, pages in after.items():
            was = key if key in before else next((k for k in gone if same_home(k, key)), None)
            gone = [each for each in gone if each != was]
            if changes := _changes(before[was], pages) if was is not None else ["new"]:
                found.append(PageChange(key, changes, was is not None, True))
        found += (PageChange(key, ["no longer printed"], True, False) for key in gone)
        return sorted(found, key=lambda page: (page.group is not None, page.title))

    def _roster(self, group: Group, cardset: CardSet, game: Game) -> list[Canvas]:
        """All of a group's own pages and cards."""
        design, printing = self._printing(cardset, game)
        cards = printing.groups[group]
        whole = [*design.pages_before(group, cards, printing), *_strips(design, [group], printing)]
        return [*design.lead_cards(group, cards, printing), *(page.canvas for page in whole)]

    def _pages(
        self, cardset: CardSet, game: Game, left_out: Collection[Group]
    ) -> dict[Group | str, list[Canvas]]:
        """Each group's roster, and other pages by their title."""
        design, printing = self._printing(cardset, game)
        pages: dict[Group | str, list[Canvas]] = {}
        for group in printing.groups:
            if group not in left_out and (own := self._roster(group, cardset, game)):
                pages[group] = own
        for page in design.closing_pages(printing) if self._options.rules else ():
            pages.setdefault(page.title, []).append(page.canvas)
        return pages

    def _printing(self, cardset: CardSet, game: Game) -> tuple[Design, Printing]:
        if id(cardset) not in self._printings:
            design = game.design()
            unlabelled = replace(cardset, title="", edition="")
            printing = Printing.of(unlabelled, game, design, self._options)
            # The set is kept so that no other takes its id.
            self._printings[id(cardset)] = design, printing, cardset
        return self._printings[id(cardset)][:2]


def _changes(old: Sequence[Canvas], new: Sequence[Canvas]) -> list[str]:
    if [each.elements for each in old] == [each.elements for each in new]:
        return []
    before, after = _texts(old), _texts(new)
    gone, come = list(before - after), list(after - before)
    if len(gone) == len(come):
        found = [f'"{was}" -> "{now}"' for was, now in zip(gone, come, strict=True)]
    else:
        found = [f'adds "{text}"' for text in come] + [f'drops "{text}"' for text in gone]
    if len(found) > MOST_TEXTS_NAMED:
        return [ALL_NEW]
    return found or ["the same words, arranged or colored differently"]


def _texts(canvases: Sequence[Canvas]) -> Counter[str]:
    lines = (line for canvas in canvases for line in canvas.texts)
    return Counter(filter(None, (" ".join(line.split()) for line in lines)))


def _strips(design: Design, groups: Iterable[Group], printing: Printing) -> list[Page]:
    """The headers that stand above the groups' cards, stacked on pages of their own."""
    pages: list[Page] = []
    height, room = printing.grid.header, None
    for group in groups if height else ():
        if room is None or room.height < height:
            pages.append(printing.page())
            room = pages[-1].body
        strip = copy(pages[-1].canvas)
        strip.rect, room = room.cut_top(height, STRIP_GAP)
        cards = design.choose(group, printing.groups[group], printing)
        design.header(strip, group, cards, printing)
    return pages


class PackDesign(Design):
    """A game's design that prints only some cards and pages."""

    def __init__(self, game: Game, cards: Iterable[Card], pages: Iterable[PageChange]) -> None:
        self._design: Design = game.design()
        self._ids = {card["id"] for card in cards}
        self._pages = {page.part for page in pages if page.is_in_new}

    def front(self, canvas: Canvas, card: Card, printing: Printing) -> None:
        self._design.front(canvas, card, printing)

    def back(self, canvas: Canvas, card: Card, printing: Printing) -> None:
        self._design.back(canvas, card, printing)

    def grid(self, options: SheetOptions) -> Grid:
        return self._design.grid(options)

    def choose(self, group: Group, cards: list[Card], printing: Printing) -> list[Card]:
        return [card for card in cards if card["id"] in self._ids]

    def lead_cards(self, group: Group, cards: list[Card], printing: Printing) -> list[Canvas]:
        return self._design.lead_cards(group, cards, printing) if group in self._pages else []

    def pages_before(self, group: Group, cards: list[Card], printing: Printing) -> list[Page]:
        return self._design.pages_before(group, cards, printing) if group in self._pages else []

    def closing_pages(self, printing: Printing) -> list[Page]:
        groups = (group for group in printing.groups if group in self._pages)
        closing = self._design.closing_pages(printing)
        return _strips(self._design, groups, printing) + [
            p for p in closing if p.title in self._pages
        ]
