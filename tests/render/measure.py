"""Making sheets, and reading back from the PDF where everything fell."""

import ctypes
import functools
import subprocess
import sys
from typing import NamedTuple

import pypdfium2
import pytest

from render.samples import TeamRules, cardset
from statcards.games import game_named
from statcards.problems import Report
from statcards.render.make import make_sheets
from statcards.render.options import SheetOptions

MM = 72 / 25.4


@functools.cache
def _loads(engine):
    command = [sys.executable, "-c", f"import {engine}"]
    return subprocess.run(command, capture_output=True).returncode == 0


def need(engine):
    if engine != "auto" and not _loads(engine):
        pytest.skip(f"{engine} does not load here")


each_engine = pytest.mark.parametrize("engine", ["auto", "weasyprint"])


def make(cards, *, design=None, report=None, pdf=True, cards_only=False, **options):
    return make_sheets(
        cardset(cards),
        TeamRules(),
        design or game_named("fifty-fifty").design(),
        SheetOptions(**options),
        report or Report(),
        pdf=pdf,
        cards_only=cards_only,
    )


class Box(NamedTuple):
    """In points from the page's top left corner."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self):
        return self.right - self.left

    @property
    def height(self):
        return self.bottom - self.top

    def holds(self, other, margin=0.0):
        return (
            self.left + margin <= other.left
            and other.right <= self.right - margin
            and self.top + margin <= other.top
            and other.bottom <= self.bottom - margin
        )

    def overlaps(self, other, by=0.0):
        return (
            min(self.right, other.right) - max(self.left, other.left) > by
            and min(self.bottom, other.bottom) - max(self.top, other.top) > by
        )


class Letter(NamedTuple):
    text: str
    box: Box
    size: float


class PrintedPage:
    def __init__(self, page):
        self._page = page
        self._text = page.get_textpage()
        self.width, self.height = page.get_size()
        self.text = " ".join(self._text.get_text_range().split())

    def _box(self, left, bottom, right, top):
        return Box(left, self.height - top, right, self.height - bottom)

    def letters(self):
        found = []
        for at in range(self._text.count_chars()):
            text = chr(pypdfium2.raw.FPDFText_GetUnicode(self._text, at))
            matrix = pypdfium2.raw.FS_MATRIX()
            pypdfium2.raw.FPDFText_GetMatrix(self._text, at, matrix)
            size = pypdfium2.raw.FPDFText_GetFontSize(self._text, at)
            size *= abs(complex(matrix.c, matrix.d))
            if text.strip():
                found.append(Letter(text, self._box(*self._text.get_charbox(at)), size))
        return found

    def find(self, words):
        """Where the words first stand."""
        start, count = self._text.search(words, match_case=True).get_next()
        boxes = [self._box(*self._text.get_charbox(at)) for at in (start, start + count - 1)]
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return Box(min(lefts), min(tops), max(rights), max(bottoms))

    def fills(self, color=None):
        """The painted shapes, or those of one "#rrggbb"."""
        found = []
        for shape in self._page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH]):
            parts = [ctypes.c_uint() for _ in "rgba"]
            pypdfium2.raw.FPDFPageObj_GetFillColor(shape, *parts)
            if color in (None, "#" + bytes(part.value for part in parts[:3]).hex()):
                found.append(self._box(*shape.get_bounds()))
        return found

    def picture(self, scale=1):
        return self._page.render(scale=scale).to_pil().convert("L")


def pages(pdf):
    return [PrintedPage(page) for page in pypdfium2.PdfDocument(pdf)]


def bookmarks(pdf):
    document = pypdfium2.PdfDocument(pdf)
    return [(each.get_title(), each.get_dest().get_index()) for each in document.get_toc()]
