"""Cards as pixels: they are drawn as a PDF, and PDFium paints its pages."""

from __future__ import annotations

import struct
import sys
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from threading import Lock
from typing import Any, NamedTuple, TypeVar

import numpy as np
import pypdfium2 as pdfium
from isal import isal_zlib
from numpy.typing import NDArray
from pypdfium2 import raw

from statcards.export.model import Export
from statcards.render.document import Document
from statcards.render.faces import draw_back, draw_front
from statcards.render.geometry import INCH, MM, Rect, Size
from statcards.render.impose import SheetSide, Tile
from statcards.render.options import SheetOptions
from statcards.render.printing import Grid, Printing
from statcards.render.proof import Slips, warnings_of
from statcards.render.weasy import with_working_engine

T = TypeVar("T")
Pixels = NDArray[np.uint8]  # rows of red, green and blue
PDFIUM = Lock()  # it must not be called from two threads at once
FACES_IN_A_BATCH = 60
PIXELS_AHEAD = 16_000_000  # painted and waiting
TURN_SECONDS = 0.0001
BLEED = 36  # points; also the card's distance from the corner of its page
USUAL_TEXT_MARGIN = 5
NO_FILTER = 0


class Frame(NamedTuple):
    """A picture's size in pixels, and the card that stands in the middle of it."""

    card: Size
    dpi: int
    width: int
    height: int
    safe: Size | None = None  # pixels in the middle that must hold all text; implies a bleed

    @classmethod
    def around(cls, card: Size, dpi: int) -> Frame:
        return cls(card, dpi, round(card.width * dpi / INCH), round(card.height * dpi / INCH))


def card_size(export: Export) -> Size:
    return export.game.design().grid(SheetOptions(card_size=export.options.card_size)).card


def faces(export: Export, frame: Frame) -> Iterator[Pixels]:
    """The front and then the back of each of `export.cards`."""
    design, slips = export.game.design(), list[Slips]()
    size, engine = export.options.card_size, export.options.engine
    options = SheetOptions(card_size=size, engine=engine, bleed=BLEED / MM * bool(frame.safe))
    options = with_working_engine(options, export.report)
    printing = Printing(export.cardset, export.game, options, Grid(frame.card))
    place = Rect(BLEED, BLEED, *frame.card)
    # Sides of backs get no cut marks and no footer.
    sides = [
        SheetSide("backs", [Tile(partial(draw, design, card, printing), place, "card", card=card)])
        for card in export.cards
        for draw in (draw_front, draw_back)
    ]

    def pdfs() -> Iterator[bytes]:
        for start in range(0, len(sides), FACES_IN_A_BATCH):
            document = Document(sides[start : start + FACES_IN_A_BATCH], printing, for_html=False)
            slips.extend(document.slips)
            yield document.pdf()

    # One thread draws, one paints, and the caller's packs and writes. Only the first runs Python.
    with _quick_turns(), closing(_ahead(pdfs(), 1)) as drawn:
        pages = (pixels for pdf in drawn for pixels in _pages(pdf, frame, place))
        with closing(_ahead(pages, 1 + PIXELS_AHEAD // (frame.width * frame.height))) as painted:
            for done, pixels in enumerate(painted, 1):
                export.report.progress("Drawing pictures", done, len(sides))
                yield pixels
    for problem in warnings_of(slips):
        export.report.warn(problem)


def _ahead(items: Iterator[T], most: int) -> Generator[T, None, None]:
    """The same items, made in another thread before they are asked for."""
    thread = ThreadPoolExecutor(1)
    try:
        coming = deque(thread.submit(next, items, None) for _ in range(most))
        while (item := coming.popleft().result()) is not None:
            coming.append(thread.submit(next, items, None))
            yield item
    finally:
        thread.shutdown(cancel_futures=True)


@contextmanager
def _quick_turns() -> Iterator[None]:
    """A thread that comes back from PDFium would else wait 5 ms for the one that runs Python."""
    usual = sys.getswitchinterval()
    sys.setswitchinterval(TURN_SECONDS)
    try:
        yield
    finally:
        sys.setswitchinterval(usual)


def _pages(pdf: bytes, frame: Frame, place: Rect) -> Iterator[Pixels]:
    with PDFIUM:
        document = pdfium.PdfDocument(pdf)
        count = len(document)
    try:
        for number in range(count):
            with PDFIUM, closing(document[number]) as page:
                pixels = _painted(page, frame, place)
            yield pixels
    finally:
        with PDFIUM:
            document.close()


def _painted(page: Any, frame: Frame, place: Rect) -> Pixels:
    _, _, width, height, safe = frame
    x, y = place.x + place.width / 2, place.y + place.height / 2
    across, down = width / place.width, height / place.height
    if safe:
        reach = _reach_of_text(page, place, x, page.get_height() - y)
        across = down = min(safe.width / 2 / reach.width, safe.height / 2 / reach.height)
    matrix = raw.FS_MATRIX(across, 0, 0, down, width / 2 - x * across, height / 2 - y * down)
    bitmap = pdfium.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGR, rev_byteorder=True)
    with closing(bitmap):
        pixels: Pixels = bitmap.to_numpy()
        pixels.fill(255)
        whole = raw.FS_RECTF(0, 0, width, height)
        raw.FPDF_RenderPageBitmapWithMatrix(
            bitmap, page, matrix, whole, raw.FPDF_REVERSE_BYTE_ORDER
        )
    return pixels


def _reach_of_text(page: Any, place: Rect, x: float, y: float) -> Size:
    """From the card's middle. Never less than the usual, so that a deck's cards are of one size."""
    across, down = (side / 2 - USUAL_TEXT_MARGIN for side in (place.width, place.height))
    with closing(page.get_textpage()) as text:
        for left, bottom, right, top in map(text.get_rect, range(text.count_rects())):
            across, down = max(across, x - left, right - x), max(down, y - bottom, top - y)
    return Size(across, down)


def as_png(pixels: Pixels, dpi: int) -> bytes:
    """Pillow's writer tries every filter on every row, and takes ten times as long."""
    height, width, _ = pixels.shape
    rows = np.empty((height, 1 + 3 * width), np.uint8)
    rows[:, 0], rows[:, 1:] = NO_FILTER, pixels.reshape(height, -1)
    a_metre = round(dpi / 0.0254)
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0),
        b"pHYs" + struct.pack(">IIB", a_metre, a_metre, 1),
        b"IDAT" + isal_zlib.compress(rows.data, 1),
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(each) - 4) + each + struct.pack(">I", isal_zlib.crc32(each))
        for each in chunks
    )
