"""Putting cards and pages in order on sides of paper."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Literal, NamedTuple

from statcards.cardset.game import Group
from statcards.cardset.model import Card
from statcards.render import faces
from statcards.render.canvas import Canvas
from statcards.render.design import Design
from statcards.render.geometry import MM, PAPERS, Arrangement, Rect, Size
from statcards.render.page import Page
from statcards.render.printing import Printing

HEADER_GAP = 10  # room for cut marks between a header and the cards


class Tile(NamedTuple):
    """Something to draw on a side. Cards are drawn late, to save memory on a large set."""

    draw: Callable[[], Canvas]
    rect: Rect  # the paper it covers, after any turn
    kind: Literal["card", "page", "margin"]
    turn: int = 0  # degrees clockwise: 0, 90 or -90
    group: Group | None = None
    card: Card | None = None
    opens: str = ""  # the title of the part that starts here, for bookmarks and the index

    @property
    def origin(self) -> tuple[float, float]:
        """Where the canvas's top left corner falls on the paper."""
        x, y, width, height = self.rect
        return x + width if self.turn > 0 else x, y + height if self.turn < 0 else y


@dataclass
class SheetSide:
    """One side of a sheet of paper."""

    kind: Literal["fronts", "backs", "page", "blank"]
    tiles: list[Tile] = field(default_factory=list)
    arrangement: Arrangement | None = None

    @property
    def groups(self) -> list[Group]:
        return list(dict.fromkeys(tile.group for tile in self.tiles if tile.group))


def ready(canvas: Canvas) -> Callable[[], Canvas]:
    return lambda: canvas


class Imposer:
    """Lays out one printing. `cards_only` leaves out all but the cards, and packs them."""

    def __init__(self, design: Design, printing: Printing, cards_only: bool) -> None:
        self._design = design
        self._printing = printing
        self._options = printing.options
        self._cards_only = cards_only
        self.packed = cards_only or self._options.pack

    def whole_set(self, groups: dict[Group, list[Card]]) -> list[SheetSide]:
        if self.packed:
            runs = self._runs(groups, header=0)
        else:
            header = self._printing.grid.header
            runs = [run for each in groups.items() for run in self._runs(dict([each]), header)]
        if self._options.rules and not self._cards_only:
            runs.append(whole_pages(self._design.closing_pages(self._printing)))
        return self._joined(runs) or [SheetSide("page")]  # a PDF must have a page

    def one_group(self, group: Group, cards: list[Card]) -> list[SheetSide]:
        header = 0 if self._cards_only else self._printing.grid.header
        return self._joined(self._runs({group: cards}, header))

    def _runs(self, groups: dict[Group, list[Card]], header: float) -> list[list[SheetSide]]:
        """The pages before these groups' cards, and the cards."""
        before: list[SheetSide] = []
        tiles: list[Tile] = []
        for group, cards in groups.items():
            tiles += self._card_tiles(group, cards)
            if not self._cards_only:
                before += whole_pages(
                    self._design.pages_before(group, cards, self._printing), group
                )
        return [before, list(self._card_sides(tiles, header))]

    def _card_tiles(self, group: Group, cards: list[Card]) -> Iterator[Tile]:
        design, printing = self._design, self._printing
        unplaced = Rect(0, 0, *printing.grid.card)
        if not self._cards_only:
            for canvas in design.lead_cards(group, cards, printing):
                yield Tile(ready(canvas), unplaced, "card", group=group)
            if not self._options.everyone:
                cards = design.choose(group, cards, printing)
        for card in cards:
            draw = partial(faces.draw_front, design, card, printing)
            yield Tile(draw, unplaced, "card", group=group, card=card)

    def _card_sides(self, tiles: list[Tile], header: float) -> Iterator[SheetSide]:
        paper = PAPERS[self._options.paper]
        arrangement = Arrangement.best(
            paper, self._printing.grid.card, self._options.bleed * MM, header
        )
        slots, turn = arrangement.slots(), 90 if arrangement.turned else 0
        heading = [self._header(tiles, arrangement)] if header and tiles else []
        for start in range(0, len(tiles), len(slots)):
            fronts = [
                tile._replace(rect=slot, turn=turn)
                for tile, slot in zip(tiles[start : start + len(slots)], slots, strict=False)
            ]
            yield SheetSide("fronts", heading + fronts, arrangement)
            if self._options.backs:
                yield SheetSide("backs", list(self._backs(fronts, arrangement)), arrangement)

    def _header(self, tiles: list[Tile], arrangement: Arrangement) -> Tile:
        rect, _ = arrangement.block.cut_top(arrangement.header - HEADER_GAP)
        canvas = Canvas(Size(rect.width, rect.height), ink_saver=self._options.ink_saver)
        group = tiles[0].group
        assert group is not None
        self._design.header(canvas, group, [t.card for t in tiles if t.card], self._printing)
        return Tile(ready(canvas), rect, "page", group=group)

    def _backs(self, fronts: list[Tile], arrangement: Arrangement) -> Iterator[Tile]:
        across, down = self._options.back_offset_x * MM, self._options.back_offset_y * MM
        for front in fronts:
            if front.card:
                x, y, width, height = arrangement.behind(front.rect)
                yield front._replace(
                    draw=partial(faces.draw_back, self._design, front.card, self._printing),
                    rect=Rect(x + across, y + down, width, height),
                    turn=-front.turn,
                )

    def _joined(self, runs: Iterable[list[SheetSide]]) -> list[SheetSide]:
        """With backs, each run starts a fresh sheet, or fronts and backs would fall out of step."""
        sides: list[SheetSide] = []
        for run in filter(None, runs):
            if self._options.backs and len(sides) % 2:
                sides.append(SheetSide("blank"))
            sides += run
        _mark_openings(sides)
        return sides


def whole_pages(pages: Sequence[Page], group: Group | None = None) -> list[SheetSide]:
    return [
        SheetSide(
            "page", [Tile(ready(p.canvas), p.canvas.rect, "page", group=group, opens=p.title)]
        )
        for p in pages
    ]


def _mark_openings(sides: list[SheetSide]) -> None:
    """Leave a title only where a new group starts, or a closing page with a new title."""
    last: Group | str | None = None
    for side in sides:
        for number, tile in enumerate(side.tiles if side.kind != "backs" else ()):
            part = tile.group or tile.opens
            title = tile.group.name if tile.group else tile.opens
            side.tiles[number] = tile._replace(opens="" if part == last else title)
            last = part
