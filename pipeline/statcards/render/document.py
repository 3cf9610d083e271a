"""Drawing each side of a document once, for both its HTML and its PDF."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from statcards.render import markup, pdf, weasy
from statcards.render.geometry import PAPERS
from statcards.render.impose import SheetSide
from statcards.render.margins import margin_tiles
from statcards.render.printing import Printing
from statcards.render.proof import Slips, proofread

SIDES_IN_A_BATCH = 24  # for WeasyPrint, which would need gigabytes for a whole season


class Document:
    """Its sides are drawn as it is made. `advance` is told how many more PDF pages are done."""

    def __init__(
        self,
        sides: Sequence[SheetSide],
        printing: Printing,
        for_pdf: bool = True,
        advance: Callable[[int], None] = lambda pages: None,
        for_html: bool = True,
    ) -> None:
        self.slips: list[Slips] = []
        self._printing, self._advance = printing, advance
        self._paper = PAPERS[printing.options.paper]
        self._html: list[markup.SideHtml] = []
        self._pages: list[pdf.PageStream] = []
        writes_pdf = for_pdf and printing.options.engine == "auto"
        for number, side in enumerate(sides, 1):
            self._draw(side, number, writes_pdf, writes_html=for_html or not writes_pdf)

    def _draw(self, side: SheetSide, number: int, writes_pdf: bool, writes_html: bool) -> None:
        printing = self._printing
        margins = margin_tiles(side, self._paper, printing.options.paper, printing.cardset, number)
        tiles = [(tile, tile.draw()) for tile in side.tiles + margins]
        self.slips += [proofread(tile, canvas, printing.look) for tile, canvas in tiles]
        bookmarks = [tile.opens for tile in side.tiles if tile.opens]
        self._pages.append(pdf.page(self._paper, tiles if writes_pdf else [], bookmarks))
        if writes_html:
            self._html.append(markup.side(tiles, number))
        if writes_pdf:
            self._advance(1)

    def html(self, title: str) -> bytes:
        return markup.whole(self._paper, self._html, title, self._printing.cardset.credits).encode()

    def pdf(self, part: slice = slice(None), title: str = "", two_sided: bool = False) -> bytes:
        """A file of some of its sides, or of all."""
        file = pdf.file(self._paper, self._pages[part], title, two_sided)
        if self._printing.options.engine == "auto":
            return file
        sides, drawn = self._html[part], []
        for start in range(0, len(sides), SIDES_IN_A_BATCH):
            batch = sides[start : start + SIDES_IN_A_BATCH]
            drawn.append(weasy.render(markup.whole(self._paper, batch)))
            self._advance(len(batch) if part == slice(None) else 0)
        return weasy.filled(file, drawn)
