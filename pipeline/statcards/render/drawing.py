"""Drawing sides as HTML, and feeding them to a PDF engine while the rest are still being drawn."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from typing import TYPE_CHECKING

from statcards.render import markup
from statcards.render.design import Printing
from statcards.render.engines import EngineError, EnginePool
from statcards.render.geometry import PAPERS
from statcards.render.impose import SheetSide, Tile
from statcards.render.margins import margin_tiles
from statcards.render.proof import Proofreader

if TYPE_CHECKING:
    from pypdf import PageObject

# Fixed, so that the PDF is the same on any number of cores. Each batch embeds the font again.
SIDES_IN_A_BATCH = 12


def batch_count(sides: int) -> int:
    return -(-sides // SIDES_IN_A_BATCH)


class Drawing:
    """Draws one document, each side once. For a PDF, run through `pdf_pages` before `html`."""

    def __init__(
        self, sides: Sequence[SheetSide], printing: Printing, proofreader: Proofreader
    ) -> None:
        self.sides = sides
        self._printing = printing
        self._proofreader = proofreader
        proofreader.looks.append(printing.look)
        self._paper = PAPERS[printing.options.paper]
        self._styles = markup.StyleSheet()
        self._drawn: list[str] = []
        self._index: list[tuple[str, str]] = []

    def html(self, title: str) -> bytes:
        """The whole document. Draws whatever `pdf_pages` has not."""
        while len(self._drawn) < len(self.sides):
            self._draw_next_side()
        return markup.whole_document(
            self._paper,
            self._styles.css(),
            self._drawn,
            title=title,
            index=self._index,
            credits=self._printing.cardset.credits,
        ).encode()

    def pdfs(self, pool: EnginePool, sides_in_a_batch: int = SIDES_IN_A_BATCH) -> Iterator[bytes]:
        """One PDF for each batch of sides, in order."""
        waiting: deque[Future[bytes]] = deque()
        for start in range(0, len(self.sides), sides_in_a_batch):
            sides = [self._draw_next_side() for _ in self.sides[start : start + sides_in_a_batch]]
            document = markup.batch_document(self._paper, self._styles.take_recent_css(), sides)
            waiting.append(pool.submit(document))
            if len(waiting) > 2 * pool.size:
                yield waiting.popleft().result()
        yield from (pdf.result() for pdf in waiting)

    def pdf_pages(self, pool: EnginePool, advance: Callable[[int], None]) -> Iterator[PageObject]:
        """One page for each side. `advance` is told how many more are done."""
        for batch, pdf in enumerate(self.pdfs(pool)):
            from statcards.render.binding import pages_of  # pypdf is slow to import

            pages = pages_of(pdf)
            count = min(SIDES_IN_A_BATCH, len(self.sides) - batch * SIDES_IN_A_BATCH)
            if len(pages) != count:
                raise EngineError(f"The engine made {len(pages)} pages of {count}.")
            advance(count)
            yield from pages

    def _draw_next_side(self) -> str:
        printing, number = self._printing, len(self._drawn) + 1
        side = self.sides[number - 1]
        margins = margin_tiles(side, self._paper, printing.options.paper, printing.cardset, number)
        self._drawn.append(markup.side_html(map(self._draw_tile, side.tiles + margins)))
        return self._drawn[-1]

    def _draw_tile(self, tile: Tile) -> str:
        canvas = tile.draw()
        self._proofreader.read(tile, canvas)
        anchor = f"part-{len(self._index) + 1}"
        if tile.opens:
            self._index.append((anchor, tile.opens))
        return markup.placed_tile(self._styles, tile, canvas, anchor)
