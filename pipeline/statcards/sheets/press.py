"""Drawing sides as HTML, and feeding them to a PDF engine while the rest are still being drawn."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from html import unescape
from typing import TYPE_CHECKING

from statcards.problems import Problem, Report
from statcards.sheets import font, markup
from statcards.sheets.canvas import Canvas
from statcards.sheets.design import Printing
from statcards.sheets.engines import EngineError, EnginePool
from statcards.sheets.geometry import PAPERS
from statcards.sheets.impose import Side, Tile
from statcards.sheets.margins import margin_tiles

if TYPE_CHECKING:
    from pypdf import PageObject

# Fixed, so that the PDF is the same on any number of cores. Each batch embeds the font again.
SIDES_IN_A_BATCH = 12
NARROWEST_LEGIBLE = 0.6


def batch_count(sides: int) -> int:
    return -(-sides // SIDES_IN_A_BATCH)


class Press:
    """Draws one document. Run through `batches` or `pdf_pages` once; `html` is then complete."""

    def __init__(self, sides: Sequence[Side], printing: Printing, report: Report) -> None:
        self.sides = sides
        self._printing = printing
        self._report = report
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

    def pdf_pages(self, pool: EnginePool, advance: Callable[[int], None]) -> Iterator[PageObject]:
        """One page for each side. `advance` is told how many more are done."""
        waiting: deque[tuple[int, Future[bytes]]] = deque()
        for start in range(0, len(self.sides), SIDES_IN_A_BATCH):
            count = min(SIDES_IN_A_BATCH, len(self.sides) - start)
            sides = [self._draw_next_side() for _ in range(count)]
            document = markup.batch_document(self._paper, self._styles.take_recent_css(), sides)
            waiting.append((count, pool.submit(document)))
            if len(waiting) > 2 * pool.size:
                yield from _collect(*waiting.popleft(), advance)
        for count, pdf in waiting:
            yield from _collect(count, pdf, advance)

    def _draw_next_side(self) -> str:
        printing, number = self._printing, len(self._drawn) + 1
        side = self.sides[number - 1]
        margins = margin_tiles(side, self._paper, printing.options.paper, printing.cardset, number)
        self._drawn.append(markup.side_html(map(self._draw_tile, side.tiles + margins)))
        return self._drawn[-1]

    def _draw_tile(self, tile: Tile) -> str:
        canvas = tile.draw()
        for problem in _misprints(canvas, tile):
            if problem not in self._report.warnings and problem not in self._report.errors:
                self._report.warn(problem)
        anchor = f"part-{len(self._index) + 1}"
        if tile.opens:
            self._index.append((anchor, tile.opens))
        return markup.placed_tile(self._styles, tile, canvas, anchor)


def _collect(count: int, pdf: Future[bytes], advance: Callable[[int], None]) -> list[PageObject]:
    from statcards.sheets.binding import pages_of  # pypdf is slow to import

    pages = pages_of(pdf.result())
    if len(pages) != count:
        raise EngineError(f"The engine made {len(pages)} pages of {count}.")
    advance(count)
    return pages


def _misprints(canvas: Canvas, tile: Tile) -> Iterator[Problem]:
    card = tile.card["name"] if tile.card else None
    place = (
        "" if card else f" (on the pages of {tile.group.name})" if tile.group else " (on a page)"
    )
    if lacking := font.lacking("".join(each.html for each in canvas.elements)) - {"\n"}:
        characters = " ".join(sorted(lacking))
        yield Problem(
            "missing-glyph",
            f"The card font has no {characters}{place}. Another font on this computer will stand "
            "in if one can; otherwise an empty box is printed.",
            "Look at it before you print, or spell it in Latin letters.",
            card=card,
        )
    for each in canvas.elements:
        if each.squeeze < NARROWEST_LEGIBLE:
            yield Problem(
                "text-squeezed",
                f"A text is so long that it was narrowed until it is hard to read{place}.",
                "Shorten it, or choose a larger --card-size.",
                card=card,
                value=unescape(each.html).replace("\n", " "),
            )
