"""Drawing each side of a document once, for both its HTML and its PDF."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future

from statcards.render import engines, font, markup
from statcards.render.design import Printing
from statcards.render.geometry import PAPERS
from statcards.render.impose import SheetSide
from statcards.render.margins import margin_tiles
from statcards.render.pdf import PdfPage, PdfWriter
from statcards.render.proof import Proofreader

# Fixed, so that the PDF is the same on any number of cores. Each batch embeds the font again.
SIDES_IN_A_BATCH = 24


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
        proofreader.looks.append(printing.look)
        self._paper = PAPERS[printing.options.paper]
        self._html, self._writer = markup.Sheets(self._paper), PdfWriter(self._paper)
        self._pages: list[PdfPage] = []
        self._batches: list[tuple[list[int], Future[bytes]]] = []
        self._by_engine: dict[int, object] = {}

    def draw(self, pool: Executor | None) -> None:
        """With no pool, only the HTML. A side that an engine must draw is left to the pool."""
        options, cardset = self._printing.options, self._printing.cardset
        numbers, batch = list[int](), markup.Sheets(self._paper)
        for number, side in enumerate(self.sides):
            margins = margin_tiles(side, self._paper, options.paper, cardset, number + 1)
            tiles = [(tile, tile.draw()) for tile in side.tiles + margins]
            text = "".join([self._proofreader.read(*each) for each in tiles])
            self._html.add(tiles)
            if pool is None:
                continue
            if options.engine != "auto" or font.needs_shaping(text):
                batch.add(tiles)
                numbers, tiles = [*numbers, number], []
            else:
                self._advance(1)
            self._pages.append(self._writer.page(tiles, [t.opens for t in side.tiles if t.opens]))
            if len(numbers) == SIDES_IN_A_BATCH or (numbers and side is self.sides[-1]):
                made = pool.submit(engines.render, options.engine, batch.for_an_engine())
                self._batches.append((numbers, made))
                numbers, batch = [], markup.Sheets(self._paper)

    def html(self, title: str) -> bytes:
        return self._html.whole(title, self._printing.cardset.credits).encode()

    def pdf(self, numbers: range, title: str = "", two_sided: bool = False) -> bytes:
        """A file of these sides. Waits for the engines, if any were needed."""
        while self._batches:
            own, made = self._batches.pop(0)
            self._by_engine.update(zip(own, engines.pages_of(made.result()), strict=True))
            self._advance(len(own))
        pdf = self._writer.file([self._pages[each] for each in numbers], title, two_sided)
        pages = {at: self._by_engine[n] for at, n in enumerate(numbers) if n in self._by_engine}
        return engines.filled(pdf, pages) if pages else pdf
