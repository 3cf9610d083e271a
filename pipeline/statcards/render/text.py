"""Fitting text to a box: it shrinks to 6 pt, wraps if it may, then narrows. It is never cut."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from statcards.render import font
from statcards.render.colors import INK
from statcards.render.geometry import Rect

Align = Literal["left", "center", "right"]

SMALLEST = 6.0
SIZE_STEP = 0.25
LEADING = 1.2  # a paragraph's line height, in ems
TIGHTEST_LEADING = 1.05
# Text is measured without kerning, so only large lines with room to spare are kerned.
KERNED_FROM = 11
KERNING_ALLOWANCE = 1.05
# A line that would shrink to less than this share of its size is broken in two, if it has room.
BREAK_BELOW = 0.6
NARROWEST_LEGIBLE = 0.6  # of a letter's own width


class Style(NamedTuple):
    """How text is set. `size` is in points, and is the most it will be: text shrinks to fit."""

    size: float = 8
    face: font.Face = "regular"
    color: str = INK
    align: Align = "left"
    tracking: float = 0  # points added after each letter, for small capitals


class Text(NamedTuple):
    """Lines that are known to fit, sharing the rect's height equally."""

    rect: Rect
    lines: tuple[str, ...]
    style: Style
    squeeze: float = 1  # below 1, its letters are narrowed to this share of their width
    lead: int = 0  # how many of its first characters are bold
    is_kerned: bool = False


@lru_cache(maxsize=65536)
def text_width(text: str, style: Style) -> float:
    """The width of one line at the style's full size."""
    size, face, _, _, tracking = style
    return font.ems(text, face) * (size if size > SMALLEST else SMALLEST) + tracking * len(text)


@lru_cache(maxsize=8192)
def paragraph_height(text: str, width: float, style: Style, lead: str = "") -> float:
    """The height that `Canvas.paragraph` needs for this text at the style's full size."""
    return len(wrap(text, width, style, lead)) * max(style.size, SMALLEST) * LEADING


def wrap(text: str, width: float, style: Style, lead: str = "") -> list[str]:
    """Lines no wider than `width`. A line break in the text is kept. `lead` opens it, in bold."""
    is_one_line = text.isprintable() and text == " ".join(font.printable(text).split())
    if text and not lead and is_one_line and text_width(text, style) <= width:
        return [text]
    lines = []
    bold_left = len(lead)
    for part in f"{lead} {text}".strip().splitlines():
        line, used = "", 0.0
        for word in _words(font.printable(part), width, style):
            word_style = style._replace(face="bold") if bold_left > 0 else style
            bold_left -= len(word) + 1
            if line and used + text_width(f" {word}", word_style) > width:
                lines.append(line)
                line, used = "", 0.0
            piece = f" {word}" if line else word
            line, used = line + piece, used + text_width(piece, word_style)
        lines.append(line)
    return lines


def _words(text: str, width: float, style: Style) -> Iterator[str]:
    """The words, with any that is wider than a whole line broken up."""
    for word in filter(None, text.split(" ")):
        start = 0
        if text_width(word, style) > width:
            for end in range(1, len(word)):
                if text_width(word[start : end + 1], style) > width:
                    yield word[start:end]
                    start = end
        yield word[start:]


def fit_line(rect: Rect, text: str, style: Style) -> Text:
    """One line, centred from top to bottom; or several small ones, if it is long and has room."""
    room, ems = rect.width - style.tracking * len(text), font.ems(text, style.face)
    size = largest = min(style.size, rect.height)
    if ems * size > room:
        size = math.floor(room / (ems or 1) / SIZE_STEP) * SIZE_STEP
    if size < largest * BREAK_BELOW or size < SMALLEST:
        two_lines = style._replace(size=min(style.size, rect.height / 2 / TIGHTEST_LEADING))
        # A word is better narrowed than broken, as long as it can still be read.
        widest = _widest_word(text, style._replace(size=SMALLEST))
        breaks_well = widest <= rect.width or widest * NARROWEST_LEGIBLE > rect.width
        if two_lines.size >= max(size, SMALLEST) and breaks_well:
            return fit_paragraph(rect, text, two_lines, centred=True)
    style = Style(max(size, SMALLEST), *style[1:])
    width = ems * style.size + style.tracking * len(text) or 1
    is_kerned = style.size >= KERNED_FROM and width * KERNING_ALLOWANCE < rect.width
    return Text(rect, (text,), style, min(1, max(rect.width, 1) / width), 0, is_kerned)


def fit_paragraph(
    rect: Rect, text: str, style: Style, lead: str = "", centred: bool = False
) -> Text:
    """Wrapped text, in a rect of the height that it took."""
    style = style._replace(size=max(style.size, SMALLEST))
    width, squeeze = max(rect.width, 1), 1.0
    text = text.strip()
    while True:
        lines = wrap(text, width / squeeze, style, lead)
        fits = len(lines) <= max(1, rect.height / (style.size * TIGHTEST_LEADING) + 1e-6)
        if fits and (style.size == SMALLEST or _widest_word(text, style) <= width):
            break
        if style.size > SMALLEST:
            style = style._replace(size=max(style.size - SIZE_STEP, SMALLEST))
        else:
            text, lead = (" ".join(part.splitlines()) for part in (text, lead))
            squeeze *= 0.95
    height = min(rect.height, len(lines) * style.size * LEADING)
    top = rect.y + (rect.height - height) / 2 if centred else rect.y
    box = Rect(rect.x, top, rect.width, height)
    return Text(box, tuple(lines), style, squeeze, len(" ".join(font.printable(lead).split())))


def _widest_word(text: str, style: Style) -> float:
    return max((text_width(word, style) for word in text.split()), default=0)
