"""Rectangles, papers and card sizes, and where cards fall on a page. All lengths are in points."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple, TypeVar, cast

INCH = 72.0
MM = INCH / 25.4


class Size(NamedTuple):
    width: float
    height: float


PAPERS = {
    "letter": Size(8.5 * INCH, 11 * INCH),
    "a4": Size(210 * MM, 297 * MM),
}
CARD_SIZES = {
    "poker": Size(2.5 * INCH, 3.5 * INCH),
    "bridge": Size(2.25 * INCH, 3.5 * INCH),
    "compact": Size(1.875 * INCH, 2.625 * INCH),
}
# The least paper left beside and above the cards. Three poker cards leave just this on Letter.
CARD_MARGIN = Size(0.375 * INCH, 0.25 * INCH)
PAGE_MARGIN = 0.5 * INCH  # around a whole page of text
SAFE = 7.0  # text nearer a card's edge than this may be lost to a careless cut
PAPER_EDGE = 4 * MM  # nothing is drawn nearer the edge than this


Method = TypeVar("Method", bound=Callable[..., object])


def _remembered(method: Method) -> Method:
    """Each card is cut up just as the last one was."""
    return cast(Method, lru_cache(maxsize=4096)(method))


class Rect(NamedTuple):
    """A box, measured from the top left corner of a card or page."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @_remembered
    def inset(self, x: float, y: float | None = None) -> Rect:
        """Smaller by `x` at the left and right, and by `y` (or `x`) at the top and bottom."""
        y = x if y is None else y
        return Rect(self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y)

    @_remembered
    def cut_top(self, height: float, gap: float = 0) -> tuple[Rect, Rect]:
        """The strip that is cut off, then the rest. The other `cut_` methods do the same."""
        x, y, width, whole = self
        return Rect(x, y, width, height), Rect(x, y + height + gap, width, whole - height - gap)

    @_remembered
    def cut_bottom(self, height: float, gap: float = 0) -> tuple[Rect, Rect]:
        rest, strip = self.cut_top(self.height - height - gap, gap)
        return strip, rest

    @_remembered
    def cut_left(self, width: float, gap: float = 0) -> tuple[Rect, Rect]:
        x, y, whole, height = self
        return Rect(x, y, width, height), Rect(x + width + gap, y, whole - width - gap, height)

    @_remembered
    def cut_right(self, width: float, gap: float = 0) -> tuple[Rect, Rect]:
        rest, strip = self.cut_left(self.width - width - gap, gap)
        return strip, rest

    def columns(self, shares: int | list[float], gap: float = 0) -> list[Rect]:
        """Split into so many equal columns, or into columns in the given proportions."""
        return list(_split(self, shares if isinstance(shares, int) else tuple(shares), gap, True))

    def rows(self, shares: int | list[float], gap: float = 0) -> list[Rect]:
        return list(_split(self, shares if isinstance(shares, int) else tuple(shares), gap, False))


@lru_cache(maxsize=1024)
def _split(rect: Rect, shares: int | tuple[float, ...], gap: float, across: bool) -> list[Rect]:
    x, y, width, height = rect
    parts = (1.0,) * shares if isinstance(shares, int) else shares
    unit = ((width if across else height) - gap * (len(parts) - 1)) / (sum(parts) or 1)
    starts = accumulate((part * unit + gap for part in parts), initial=x if across else y)
    return [
        Rect(at, y, part * unit, height) if across else Rect(x, at, width, part * unit)
        for at, part in zip(starts, parts, strict=False)
    ]


@dataclass(frozen=True)
class Arrangement:
    """A page's grid of cards, centred from side to side so that the backs mirror the fronts."""

    paper: Size
    card: Size
    bleed: float
    header: float
    turned: bool  # the cards lie on their sides

    @classmethod
    def best(cls, paper: Size, card: Size, bleed: float = 0, header: float = 0) -> Arrangement:
        """Upright, unless a bleed costs so many cards that more fit on their sides."""
        upright, turned = (cls(paper, card, bleed, header, turn) for turn in (False, True))
        if not upright.capacity:
            raise ValueError(f"A card of {card} does not fit on paper of {paper}.")
        return turned if bleed and turned.capacity > upright.capacity else upright

    @property
    def cell(self) -> Size:
        """A card with its bleed, as it lies on the page."""
        width, height = reversed(self.card) if self.turned else self.card
        return Size(width + 2 * self.bleed, height + 2 * self.bleed)

    @property
    def columns(self) -> int:
        return int((self.paper.width - 2 * CARD_MARGIN.width) // self.cell.width)

    @property
    def rows(self) -> int:
        return int((self.paper.height - 2 * CARD_MARGIN.height - self.header) // self.cell.height)

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def block(self) -> Rect:
        """The header and all the cells."""
        width = self.columns * self.cell.width
        height = self.rows * self.cell.height + self.header
        return Rect((self.paper.width - width) / 2, (self.paper.height - height) / 2, width, height)

    def slots(self) -> list[Rect]:
        """Where each card is cut, in reading order."""
        _, cells = self.block.cut_top(self.header)
        return [
            cell.inset(self.bleed)
            for row in cells.rows(self.rows)
            for cell in row.columns(self.columns)
        ]

    def behind(self, slot: Rect) -> Rect:
        """The same piece of paper, seen after turning the sheet over on its long edge."""
        return slot._replace(x=self.paper.width - slot.right)
