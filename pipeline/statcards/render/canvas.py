"""The surface on which a design draws a card or a page."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from statcards.render import font
from statcards.render.colors import INK, RULE, WHITE, readable
from statcards.render.geometry import Rect, Size
from statcards.render.pictures import Encoded, fitted, is_lost_on_white
from statcards.render.text import SMALLEST, Style, Text, fit_line, fit_paragraph

HOUSE_MARK = "◊"
HOUSE_TAG = Size(33, 8.5)
OUTLINE_WEIGHT = 0.75
TOUCHING = 0.01
CELL_GAP = 0.75  # at each side of a text in a row

# Most of a card's boxes and labels are the same as the last card's.
_remembered = lru_cache(maxsize=8192)


class Box(NamedTuple):
    rect: Rect
    fill: str | None
    stroke: str | None = None  # lies inside the rect
    weight: float = 0
    radius: float = 0
    is_turned: bool = False  # by 45 degrees, about its middle


class Picture(NamedTuple):
    rect: Rect
    data: bytes
    is_logo: bool
    radius: float
    ground: str  # behind its clear parts

    @property
    def fitted(self) -> Encoded:
        width, height = (round(side, 1) for side in self.rect[2:])
        return fitted(self.data, width, height, self.is_logo, self.ground)


Element = Box | Picture | Text


class Canvas:
    """A card or a page, in points from its top left corner. Later drawing covers earlier.

    Text is plain text, never markup. It is measured from the font and made to fit its rect, and
    is never set under 6 pt. Bleed and the ink saver are seen to here: a box that touches the edge
    runs on into the bleed, and the ink saver drops fills. Text that would not stand out from the
    fill under it is given a colour that does.

    A call whose arguments were the same on an earlier card costs almost nothing, and one `column`
    is cheaper than a `text` for each row.
    """

    def __init__(self, size: Size, *, bleed: float = 0, ink_saver: bool = False) -> None:
        self.size = size
        self.rect = Rect(0, 0, *size)
        self.bleed = bleed
        self.ink_saver = ink_saver
        self.elements: list[Element] = []
        self._fills: list[tuple[float, float, float, float, str]] = []
        self.places: dict[str, Rect] = {}
        self.has_house_tag = False
        self.is_crowded = False  # it holds more than fits at the smallest size of text

    @property
    def texts(self) -> list[str]:
        """Every line of its text."""
        return [line for e in self.elements if isinstance(e, Text) for line in e.lines if line]

    def box(
        self,
        rect: Rect,
        fill: str | None = None,
        *,
        stroke: str | None = None,
        weight: float = OUTLINE_WEIGHT,
        radius: float = 0,
        saver: Literal["drop", "outline", "keep"] = "drop",
    ) -> None:
        """A rectangle; the stroke lies inside it. `saver` is what the ink saver does to the fill.

        A square with a radius of half its side is a circle.
        """
        if self.ink_saver and fill and saver != "keep":
            if saver == "outline" and not stroke:
                stroke = INK if fill == WHITE else fill
            fill = None
        if fill and not stroke and not radius and self.bleed:
            rect = self._into_bleed(rect)
        if fill or stroke:
            self.elements.append(Box(rect, fill, stroke, weight, radius))
        if fill:
            x, y, width, height = rect
            self._fills.append((x, y, x + width, y + height, fill[:7]))

    def diamond(self, rect: Rect, stroke: str = RULE, weight: float = OUTLINE_WEIGHT) -> None:
        """The outline of a square on its corner, as large as fits in the middle of `rect`."""
        side = min(rect.width, rect.height) / 2**0.5
        square = rect.inset((rect.width - side) / 2, (rect.height - side) / 2)
        self.elements.append(Box(square, None, stroke, weight, is_turned=True))

    def place(self, other: Canvas, x: float, y: float, scale: float = 1) -> Rect:
        """Copy all that is on another canvas, from (x, y). Returns the rect that it covers."""

        def moved(rect: Rect) -> Rect:
            left, top, width, height = (length * scale for length in rect)
            return Rect(x + left, y + top, width, height)

        for each in other.elements:
            if isinstance(each, Text):
                size, tracking = each.style.size * scale, each.style.tracking * scale
                each = each._replace(style=each.style._replace(size=size, tracking=tracking))
            elif isinstance(each, Box):
                each = each._replace(weight=each.weight * scale, radius=each.radius * scale)
            self.elements.append(each._replace(rect=moved(each.rect)))
        return moved(other.rect)

    def photo(self, rect: Rect, data: bytes, radius: float) -> None:
        """It is cropped to fill the rect."""
        self.elements.append(Picture(rect, data, False, radius, WHITE))

    def logo(self, rect: Rect, data: bytes, dark: str) -> None:
        """Shown whole, on white; or, if it is white itself, on a `dark` square."""
        ground, side = dark if is_lost_on_white(data) else WHITE, min(rect.width, rect.height)
        if ground != WHITE:
            rect = rect.inset((rect.width - side) / 2, (rect.height - side) / 2)
        self.box(rect, ground, radius=side / 8, saver="keep")
        self.elements.append(Picture(rect.inset(side / 14), data, True, 0, ground))

    def hline(
        self, x: float, y: float, length: float, color: str = RULE, weight: float = 0.5
    ) -> None:
        """A line that runs right from (x, y). The ink saver keeps it."""
        self.elements.append(Box(Rect(x, y - weight / 2, length, weight), color))

    def vline(
        self, x: float, y: float, length: float, color: str = RULE, weight: float = 0.5
    ) -> None:
        """A line that runs down from (x, y)."""
        self.elements.append(Box(Rect(x - weight / 2, y, weight, length), color))

    def text(self, rect: Rect, text: str, style: Style, *, rating: str | None = None) -> None:
        """One line, centred from top to bottom. `rating` is as in `shows`."""
        if rating:
            self.shows(rect, rating)
        if text:
            self.elements.append(_line(rect, text, self._inked(style, rect)))

    def column(self, rect: Rect, lines: Sequence[str], style: Style) -> None:
        """Lines in equal rows, as `rect.rows(len(lines))` gives them. "" leaves a row empty.

        Digits all have one width, so right-aligned numbers line up. A line that is too long
        shrinks by itself. Give each row at least 6.5 pt.
        """
        for at, line in enumerate(lines):
            if line:
                x, y, width, height = rect
                pitch = height / len(lines)
                style = self._inked(style, (x, y + at * pitch, width, pitch))
                self.elements += _column(rect, tuple(lines), style)
                return

    def row(
        self, rect: Rect, cells: Sequence[str], style: Style, shares: Sequence[float] = ()
    ) -> None:
        """Short texts, each centred in one of `rect.columns(shares)`, or in equal columns."""
        self.elements += _row(rect, tuple(cells), self._inked(style, rect), tuple(shares))

    def paragraph(self, rect: Rect, text: str, style: Style, *, lead: str = "") -> float:
        """Wrapped text from the top of `rect`, after a bold `lead`. Returns the height it took."""
        if not (text.strip() or lead):
            return 0
        self.elements.append(wrapped := _paragraph(rect, text, self._inked(style, rect), lead))
        return wrapped.rect.height

    def shows(self, rect: Rect, *ratings: str) -> None:
        """Say where ratings (keys of `Game.ratings_of`) stand, so that a diff can mark them.

        A key also stands for all below it: "fielding" covers "fielding.SS".
        """
        for rating in ratings:
            self.places[rating.lower()] = rect

    def place_of(self, rating: str) -> Rect | None:
        rating = rating.lower()
        while rating and rating not in self.places:
            rating = rating.rpartition(".")[0]
        return self.places.get(rating)

    def house_tag(self, x: float, y: float) -> None:
        """The tag of a card with house ratings, `HOUSE_TAG` in size, from its top left corner.

        If a design does not place it on such a card, it is put in the bottom right corner.
        """
        rect = Rect(x, y, *HOUSE_TAG)
        self.box(rect, WHITE, stroke=INK, weight=0.6, radius=2, saver="keep")
        self.text(rect, f"{HOUSE_MARK} HOUSE", Style(SMALLEST, "bold", align="center"))
        self.has_house_tag = True

    def _inked(self, style: Style, rect: tuple[float, ...]) -> Style:
        """The ground is the last fill that lies under the middle half of the rect."""
        x, y, width, height = rect
        left, right = x + width / 4, x + width * 0.75
        top, bottom = y + height / 4, y + height * 0.75
        ground = WHITE
        for its_left, its_top, its_right, its_bottom, fill in reversed(self._fills):
            if its_top <= top and bottom <= its_bottom and its_left <= left and right <= its_right:
                ground = fill
                break
        color = readable(style.color, ground)
        return style if color == style.color else style._replace(color=color)

    def _into_bleed(self, rect: Rect) -> Rect:
        left = -self.bleed if rect.x < TOUCHING else rect.x
        top = -self.bleed if rect.y < TOUCHING else rect.y
        right, bottom = (
            edge + self.bleed if end > edge - TOUCHING else end
            for end, edge in zip((rect.right, rect.bottom), self.size, strict=True)
        )
        return Rect(left, top, right - left, bottom - top)


@_remembered
def _line(rect: Rect, text: str, style: Style) -> Text:
    if style.tracking and not font.is_plain(text):
        style = style._replace(tracking=0)  # it would pull joined letters apart
    return fit_line(rect, font.printable(text), style)


_paragraph = _remembered(fit_paragraph)


@_remembered
def _column(rect: Rect, lines: tuple[str, ...], style: Style) -> tuple[Text, ...]:
    if (size := max(SMALLEST, min(style.size, rect.height / len(lines)))) != style.size:
        style = style._replace(size=size)
    fitting, too_long = list(map(font.printable, lines)), []
    for at, line in enumerate(fitting):
        if font.ems(line, style.face) * size + style.tracking * len(line) > rect.width:
            fitting[at] = ""
            too_long.append(fit_line(rect.rows(len(lines))[at], line, style))
    return (Text(rect, tuple(fitting), style), *too_long)


@_remembered
def _row(rect: Rect, cells: tuple[str, ...], style: Style, shares: tuple[float, ...]) -> list[Text]:
    places = zip(rect.columns(list(shares) or len(cells)), cells, strict=True)
    style = style._replace(align="center")
    return [_line(place.inset(CELL_GAP, 0), cell, style) for place, cell in places if cell]
