"""The one font family: its files, and the widths by which all text is fitted."""

from __future__ import annotations

import base64
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal

Face = Literal["regular", "bold", "italic"]

FAMILY = "Statcards Plex"  # a name of our own, so that no installed copy is taken in its place
FILES: dict[Face, str] = {"regular": "Regular", "bold": "Bold", "italic": "Italic"}
FACE_CSS: dict[Face, str] = {
    "regular": "",
    "bold": "font-weight:700;",
    "italic": "font-style:italic;",
}
# Room left for a character that another font must supply, in ems: enough for an emoji.
UNKNOWN_WIDTH = 1.3


def _file(face: Face) -> bytes:
    name = f"IBMPlexSansCondensed-{FILES[face]}.ttf"
    return (files("fontpkg_ibm_plex_sans_condensed") / "files" / name).read_bytes()


@cache
def _widths(face: Face) -> dict[str, float]:
    from io import BytesIO

    from fontTools.ttLib import TTFont

    font = TTFont(BytesIO(_file(face)), lazy=True)
    metrics, em = font["hmtx"], font["head"].unitsPerEm
    return {chr(code): metrics[glyph][0] / em for code, glyph in font.getBestCmap().items()}


@lru_cache(maxsize=65536)
def ems(text: str, face: Face) -> float:
    """The width of a line at a size of 1, without kerning or ligatures."""
    widths = _widths(face)
    return sum(widths.get(character, UNKNOWN_WIDTH) for character in text)


def lacking(text: str) -> set[str]:
    return set(text).difference(_widths("regular"))


def printable(text: str) -> str:
    """One line, with accents joined to their letters and nothing invisible that could move it."""
    if text.isascii() and text.isprintable():
        return text
    spaced = (" " if c.isspace() and c != "\xa0" else c for c in unicodedata.normalize("NFC", text))
    return "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cf", "Cs"))


@cache
def font_css() -> str:
    """`@font-face` rules that hold the font files themselves."""
    return "".join(
        f'@font-face{{font-family:"{FAMILY}";{FACE_CSS[face]}'
        f"src:url(data:font/ttf;base64,{base64.b64encode(_file(face)).decode()})}}\n"
        for face in FILES
    )
