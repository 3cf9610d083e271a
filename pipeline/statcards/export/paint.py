"""A PDF's pages as PNG files. PDFium paints straight into the rows that are then packed."""

from __future__ import annotations

import ctypes
import struct
from collections.abc import Sequence
from contextlib import closing
from threading import Lock
from typing import Any, Literal, NamedTuple

import pypdfium2 as pdfium
from isal import isal_zlib
from pypdfium2 import raw

from statcards.cardset.model import Card
from statcards.render.geometry import INCH, Rect, Size

Side = Literal["front", "back"]
PDFIUM = Lock()  # it must not be called from two threads at once
USUAL_TEXT_MARGIN = 5
NO_FILTER, WHITE_PIXEL = b"\0", b"\xff\xff\xff"


class Frame(NamedTuple):
    """The pixels that one face gets. The card stands in the middle of them."""

    dpi: int
    width: int
    height: int
    safe: Size | None = None  # pixels that must hold all text, across and down the card
    is_turned: bool = False  # the card lies on its side

    @classmethod
    def around(cls, card: Size, dpi: int) -> Frame:
        return cls(dpi, round(card.width * dpi / INCH), round(card.height * dpi / INCH))


class Picture(NamedTuple):
    """One side of some cards, in a grid."""

    frame: Frame
    side: Side
    cards: Sequence[Card]
    columns: int = 1
    rows: int = 1


class Pages:
    """A PDF with a card at `place` on each page. Several threads may paint from it."""

    def __init__(self, pdf: bytes, place: Rect) -> None:
        self._place = place
        with PDFIUM:
            self._document = pdfium.PdfDocument(pdf)

    def close(self) -> None:
        with PDFIUM:
            self._document.close()

    def as_png(self, picture: Picture, first_page: int) -> bytes:
        frame = picture.frame
        width, height = frame.width * picture.columns, frame.height * picture.rows
        line = NO_FILTER + WHITE_PIXEL * width
        # The pixels start one byte in, so their last row needs a byte to spare.
        rows = bytearray().join([*[line] * height, b"\0"])
        pixels = (ctypes.c_ubyte * (len(rows) - 1)).from_buffer(rows, 1)
        with PDFIUM:
            bitmap = raw.FPDFBitmap_CreateEx(width, height, raw.FPDFBitmap_BGR, pixels, len(line))
            for slot in range(len(picture.cards)):
                down, across = divmod(slot, picture.columns)
                cell = Rect(across * frame.width, down * frame.height, frame.width, frame.height)
                with closing(self._document[first_page + slot]) as page:
                    matrix = self._matrix(page, picture, cell)
                    clip = raw.FS_RECTF(cell.x, cell.y, cell.right, cell.bottom)
                    flags = raw.FPDF_REVERSE_BYTE_ORDER
                    raw.FPDF_RenderPageBitmapWithMatrix(bitmap, page, matrix, clip, flags)
            raw.FPDFBitmap_Destroy(bitmap)
        return _png(memoryview(rows)[:-1], width, height, frame.dpi)

    def _matrix(self, page: Any, picture: Picture, cell: Rect) -> Any:
        """Takes the middle of the card to the middle of the cell."""
        frame, (left, top, width, height) = picture.frame, self._place
        x, y = left + width / 2, top + height / 2
        whole = Frame.around(Size(width, height), frame.dpi)
        across, down = whole.width / width, whole.height / height
        if frame.safe:
            reach = _reach_of_text(page, self._place, x, page.get_height() - y)
            across = down = min(s / 2 / r for s, r in zip(frame.safe, reach, strict=True))
        a, b, c, d = across, 0.0, 0.0, down
        if frame.is_turned:
            # Turned opposite ways, a front and its back have their tops along the same edge.
            way = 1 if picture.side == "front" else -1
            a, b, c, d = 0, way * across, -way * down, 0
        to_x, to_y = cell.x + cell.width / 2, cell.y + cell.height / 2
        return raw.FS_MATRIX(a, b, c, d, to_x - a * x - c * y, to_y - b * x - d * y)


def _reach_of_text(page: Any, place: Rect, x: float, y: float) -> Size:
    """From the card's middle. Never less than the usual, so that a deck's cards are of one size."""
    across, down = (side / 2 - USUAL_TEXT_MARGIN for side in (place.width, place.height))
    with closing(page.get_textpage()) as text:
        for left, bottom, right, top in map(text.get_rect, range(text.count_rects())):
            across, down = max(across, x - left, right - x), max(down, y - bottom, top - y)
    return Size(across, down)


def _png(rows: memoryview, width: int, height: int, dpi: int) -> bytes:
    """Pillow's writer tries every filter on every row, and takes ten times as long."""
    a_metre = round(dpi / 0.0254)
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0),
        b"pHYs" + struct.pack(">IIB", a_metre, a_metre, 1),
        b"IDAT" + isal_zlib.compress(rows, 1),
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(each) - 4) + each + struct.pack(">I", isal_zlib.crc32(each))
        for each in chunks
    )
