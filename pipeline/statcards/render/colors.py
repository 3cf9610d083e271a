"""Colours, written "#rrggbb"."""

from __future__ import annotations

import re
import zlib
from collections.abc import Collection
from functools import cache, lru_cache
from typing import NamedTuple

INK = "#16181d"
GREY = "#585d66"  # quiet text that is still legible at 6 pt
RULE = "#b9bdc4"
PALE = "#eff0f2"
WHITE = "#ffffff"
HIGHLIGHT = "#e8590c"
NEARLY_WHITE = 225  # of 255, in red, green and blue
LEAST_CONTRAST = 4.5  # as the Web Content Accessibility Guidelines ask of small text

# All dark enough to carry white text, in colour and in greyscale.
PALETTE = (
    "#14386b",
    "#a6192e",
    "#14603f",
    "#4b2a7b",
    "#a8430b",
    "#0b5f6b",
    "#6f263d",
    "#1d55a6",
    "#5a3d22",
    "#4a5a1c",
    "#8f1f63",
    "#33404d",
)


NAMED = {
    **dict(zip(("navy", "red", "green", "purple", "rust", "teal"), PALETTE, strict=False)),
    **dict(zip(("maroon", "blue", "brown", "olive", "plum", "slate"), PALETTE[6:], strict=True)),
    "orange": "#e8590c",
    "gold": "#f3cb5c",
    "yellow": "#ffe14d",
    "cream": "#f7efd9",
    "black": INK,
    "grey": GREY,
    "gray": GREY,
    "silver": RULE,
    "mist": PALE,
    "white": WHITE,
}


class Colors(NamedTuple):
    """A group's colours: a team's, a division's."""

    main: str
    trim: str
    is_chosen: bool = False  # by the league, whose choice a layout does not overrule
    header: str = ""  # if it is not the main colour

    @classmethod
    def of(cls, main: str) -> Colors:
        """The stripe is a lighter tint; or is dark, under a colour as light as paper."""
        return cls(main, tint(main, 0.4) if contrast(main, WHITE) > 1.5 else INK)

    @classmethod
    def chosen(cls, main: str, trim: str | None) -> Colors:
        """White will do for a header, but bars and borders then need the other colour."""
        trim = trim or cls.of(main).trim
        if min(_parts(main)) > NEARLY_WHITE:
            return cls(readable(trim, WHITE), trim, is_chosen=True, header=main)
        return cls(main, trim, is_chosen=True)

    @property
    def ink(self) -> str:
        """The main colour, or a darker one if it cannot be read on white paper."""
        return readable(self.main, WHITE)


@lru_cache(maxsize=256)
def color_named(text: str) -> str | None:
    """From a name, "#rgb", "#rrggbb" or "rrggbb". Other text gives None, so none reaches a page."""
    text = text.strip().lower()
    if re.fullmatch("#[0-9a-f]{3}", text):
        return "#" + "".join(digit * 2 for digit in text[1:])
    return f"#{text[-6:]}" if re.fullmatch("#?[0-9a-f]{6}", text) else NAMED.get(text)


def text_on(color: str) -> str:
    return readable(WHITE, color)


@cache
def readable(color: str, ground: str) -> str:
    """The colour of text; or, if it would not stand out from its ground, one that does."""
    if contrast(color, ground) >= LEAST_CONTRAST:
        return color
    darker = (
        "#" + bytes(part * n // 20 for part in _parts(color)).hex() for n in range(19, 13, -1)
    )
    choices = (*darker, INK, WHITE, "#000000")
    return next(each for each in choices if contrast(each, ground) >= LEAST_CONTRAST)


def colors_for(names: Collection[str]) -> dict[str, str]:
    """A strong colour for each name. None is given twice until all have been given once.

    A name leads to a colour of its own, so that a group keeps it from one set to the next.
    """
    own = {name: zlib.crc32(name.encode(errors="replace")) % len(PALETTE) for name in sorted(names)}
    dealt: dict[str, str] = {}
    while len(dealt) < len(own):
        free = set(PALETTE)
        for step in range(len(PALETTE)):
            for name, at in own.items():
                if name not in dealt and (color := PALETTE[(at + step) % len(PALETTE)]) in free:
                    dealt[name] = color
                    free.remove(color)
    return dealt


@cache
def tint(color: str, strength: float) -> str:
    """The colour thinned with white: 0 is white, and 1 the colour itself."""
    return "#" + bytes(round(255 - (255 - part) * strength) for part in _parts(color)).hex()


@cache
def contrast(one: str, other: str) -> float:
    """From 1 to 21, by the formula of those guidelines."""
    darker, lighter = sorted(_luminance(color) + 0.05 for color in (one, other))
    return lighter / darker


def _luminance(color: str) -> float:
    levels = (part / 255 for part in _parts(color))
    red, green, blue = (n / 12.92 if n <= 0.04045 else ((n + 0.055) / 1.055) ** 2.4 for n in levels)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _parts(color: str) -> bytes:
    return bytes.fromhex(color.removeprefix("#"))
