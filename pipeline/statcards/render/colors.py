"""Colours, written "#rrggbb"."""

from __future__ import annotations

import re
import zlib
from functools import cache
from typing import NamedTuple

INK = "#16181d"
GREY = "#585d66"  # quiet text that is still legible at 6 pt
RULE = "#b9bdc4"
PALE = "#eff0f2"
WHITE = "#ffffff"
HIGHLIGHT = "#e8590c"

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
    "white": WHITE,
}


class Colors(NamedTuple):
    """A group's colours: a team's, a division's."""

    main: str
    trim: str

    @classmethod
    def of(cls, main: str) -> Colors:
        return cls(main, tint(main, 0.4))

    @property
    def ink(self) -> str:
        """The main colour, if it can be read on white paper."""
        return INK if is_light(self.main) else self.main


def color_named(text: str) -> str | None:
    """From a name, "#rgb" or "#rrggbb". Any other text gives None, so none reaches a page."""
    text = text.strip().lower()
    if re.fullmatch("#[0-9a-f]{3}", text):
        return "#" + "".join(digit * 2 for digit in text[1:])
    return text if re.fullmatch("#[0-9a-f]{6}", text) else NAMED.get(text)


def text_on(color: str) -> str:
    return INK if is_light(color) else WHITE


def color_for(name: str) -> str:
    """A strong colour that is always the same for one name."""
    return PALETTE[zlib.crc32(name.encode(errors="replace")) % len(PALETTE)]


@cache
def tint(color: str, strength: float) -> str:
    """The colour thinned with white: 0 is white, and 1 the colour itself."""
    return "#" + bytes(round(255 - (255 - part) * strength) for part in _parts(color)).hex()


@cache
def is_light(color: str) -> bool:
    """Whether it is too light to read on white paper."""
    red, green, blue = _parts(color)
    return 0.299 * red + 0.587 * green + 0.114 * blue > 140


def _parts(color: str) -> bytes:
    return bytes.fromhex(color.removeprefix("#"))
