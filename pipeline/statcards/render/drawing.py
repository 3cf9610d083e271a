"""Drawing each side of a document once, for both its HTML and its PDF."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, Future
from functools import partial
from typing import NamedTuple

from statcards.problems import Problem
from statcards.render import engines, font, helper, markup, pdf
from statcards.render.design import Printing
from statcards.render.geometry import PAPERS
from statcards.render.impose import SheetSide
from statcards.render.margins import margin_tiles
from statcards.render.proof import Proofreader, Slips, proofread

# Fixed, so that the PDF is the same on any number of cores. Each batch embeds the font again.
SIDES_IN_A_BATCH = 24


class _Drawn(NamedTuple):
    """One side. It depends on no other, so any process may draw it."""

    html: markup.Side
    page: pdf.Page  # blank, if there is to be no PDF or an engine must draw it
    needs_engine: bool
    slips: list[Slips]
    of_the_look: list[Problem]


class Drawing:
    """First `draw` it, and then ask for its files. `advance` is told of the PDF's pages done."""

    def __init__(
        self,
        sides: Sequence[SheetSide],
        printing: Printing,
        proofreader: Proofreader,
        advance: Callable[[int], None] = lambda pages: None,
    ) -> None:
        self.sides = sides
        self._printing, self._proofreader, self._advance = printing, proofreader, advance
        self._paper = PAPERS[printing.options.paper]
        self._drawn: list[_Drawn] = []
        self._batches: list[tuple[list[int], Future[bytes]]] = []
        self._by_engine: dict[int, object] = {}

    def draw(self, pool: Executor | None, add_sides: Callable[[], object] = list) -> None:
        """With no pool, only the HTML. A side that an engine must draw is left to the pool.

        `add_sides` may lengthen `sides`, while a helper gets on with those that there are.
        """
        drawn, count, task = {}, len(self.sides), partial(self._side, pool is not None)

        def each_side() -> Iterator[tuple[int, _Drawn]]:
            yield from helper.shared(task, count, add_sides)
            yield from ((number, task(number)) for number in range(count, len(self.sides)))

        for number, side in each_side():
            drawn[number] = side
            if pool and not side.needs_engine:
                self._advance(1)
        self._drawn = [drawn[number] for number in range(len(drawn))]
        for side in self._drawn:
            self._proofreader.note(side.slips)
            self._proofreader.of_the_look.update(side.of_the_look)
        left = [number for number, side in enumerate(self._drawn) if side.needs_engine]
        while pool and left:
            batch, left = left[:SIDES_IN_A_BATCH], left[SIDES_IN_A_BATCH:]
            html = markup.whole(self._paper, [drawn[number].html for number in batch])
            engine = self._printing.options.engine
            self._batches.append((batch, pool.submit(engines.render, engine, html)))

    def _side(self, for_pdf: bool, number: int) -> _Drawn:
        printing, side, letters = self._printing, self.sides[number], set[str]()
        options = printing.options
        margins = margin_tiles(side, self._paper, options.paper, printing.cardset, number + 1)
        tiles = [(tile, tile.draw()) for tile in side.tiles + margins]
        slips = [proofread(tile, canvas, letters) for tile, canvas in tiles]
        needs_engine = options.engine != "auto" or font.needs_shaping(letters)
        own = tiles if for_pdf and not needs_engine else []
        bookmarks = [tile.opens for tile in side.tiles if tile.opens]
        page = pdf.page(self._paper, own, "".join(letters) if own else "", bookmarks)
        problems = list(printing.look.problems)
        return _Drawn(markup.side(tiles, number + 1), page, needs_engine, slips, problems)

    def html(self, title: str) -> bytes:
        sides = [each.html for each in self._drawn]
        return markup.whole(self._paper, sides, title, self._printing.cardset.credits).encode()

    def pdf(self, numbers: range | None = None, title: str = "", two_sided: bool = False) -> bytes:
        """A file of these sides, or of all. Waits for the engines, if any were needed."""
        numbers = numbers or range(len(self.sides))
        while self._batches:
            own, made = self._batches.pop(0)
            self._by_engine.update(zip(own, engines.pages_of(made.result()), strict=True))
            self._advance(len(own))
        file = pdf.file(self._paper, [self._drawn[n].page for n in numbers], title, two_sided)
        pages = {at: self._by_engine[n] for at, n in enumerate(numbers) if n in self._by_engine}
        return engines.filled(file, pages) if pages else file
