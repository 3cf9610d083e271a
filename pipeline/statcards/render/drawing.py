"""Drawing each side of a document once, for both its HTML and its PDF."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

from statcards.render import engines, font, helper, markup, pdf
from statcards.render.design import Printing
from statcards.render.geometry import PAPERS
from statcards.render.impose import SheetSide
from statcards.render.margins import margin_tiles
from statcards.render.proof import Slips, proofread

# Fixed, so that the PDF is the same on any number of cores. Each batch embeds the font again.
SIDES_IN_A_BATCH = 24


class _Drawn(NamedTuple):
    """One side. It depends on no other, so any process may draw it."""

    html: markup.SideHtml
    page: pdf.PageStream  # blank, if there is to be no PDF or an engine must draw it
    needs_engine: bool
    slips: list[Slips]


class Drawing:
    """First `draw` it, and then ask for its files. `advance` is told of the PDF's pages done."""

    def __init__(
        self,
        sides: Sequence[SheetSide],
        printing: Printing,
        for_pdf: bool = True,
        advance: Callable[[int], None] = lambda pages: None,
    ) -> None:
        self.sides = sides
        self._printing, self._for_pdf, self._advance = printing, for_pdf, advance
        self._paper = PAPERS[printing.options.paper]
        self._drawn: dict[int, _Drawn] = {}

    def draw(self, add_sides: Callable[[], object] = list) -> list[Slips]:
        """`add_sides` may lengthen `sides`, while a helper gets on with those that there are."""
        for number, side in helper.shared(self._side, len(self.sides), add_sides):
            self._keep(number, side)
        for number in range(len(self._drawn), len(self.sides)):
            self._keep(number, self._side(number))
        self._drawn = dict(sorted(self._drawn.items()))
        return [slips for side in self._drawn.values() for slips in side.slips]

    def _keep(self, number: int, side: _Drawn) -> None:
        self._drawn[number] = side
        if self._for_pdf and not side.needs_engine:
            self._advance(1)

    def _side(self, number: int) -> _Drawn:
        printing, side, letters = self._printing, self.sides[number], set[str]()
        options = printing.options
        margins = margin_tiles(side, self._paper, options.paper, printing.cardset, number + 1)
        tiles = [(tile, tile.draw()) for tile in side.tiles + margins]
        slips = [proofread(tile, canvas, printing.look, letters) for tile, canvas in tiles]
        needs_engine = options.engine != "auto" or font.needs_shaping(letters)
        own = tiles if self._for_pdf and not needs_engine else []
        bookmarks = [tile.opens for tile in side.tiles if tile.opens]
        printed = "".join(letters)
        page = pdf.page(self._paper, own, printed if own else "", bookmarks)
        return _Drawn(markup.side(tiles, number + 1, printed), page, needs_engine, slips)

    def html(self, title: str) -> bytes:
        sides = [each.html for each in self._drawn.values()]
        return markup.whole(self._paper, sides, title, self._printing.cardset.credits).encode()

    def pdf(self, numbers: range | None = None, title: str = "", two_sided: bool = False) -> bytes:
        """A file of these sides, or of all."""
        numbers = numbers or range(len(self.sides))
        file = pdf.file(self._paper, [self._drawn[n].page for n in numbers], title, two_sided)
        pages = {at: self._by_engine[n] for at, n in enumerate(numbers) if n in self._by_engine}
        return engines.filled(file, pages) if pages else file

    @cached_property
    def _by_engine(self) -> dict[int, object]:
        left = {number: side.html for number, side in self._drawn.items() if side.needs_engine}
        sides, found = list(left.values()), {}
        starts = range(0, len(sides), SIDES_IN_A_BATCH)
        batches = (markup.whole(self._paper, sides[at : at + SIDES_IN_A_BATCH]) for at in starts)
        pages = engines.pages_of(self._printing.options.engine, batches) if left else ()
        for number, page in zip(left, pages, strict=True):
            found[number] = page
            self._advance(1)
        return found
