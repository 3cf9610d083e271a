"""The one font family: its files, and the widths by which all text is fitted."""

from __future__ import annotations

import base64
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from itertools import repeat
from typing import Literal

Face = Literal["regular", "bold", "italic"]

FAMILY = "Statcards Plex"  # a name of our own, so that no installed copy is taken in its place
FILES: dict[Face, str] = {"regular": "Regular", "bold": "Bold", "italic": "Italic"}
FACE_CSS: dict[Face, str] = {
    "regular": "",
    "bold": "font-weight:700;",
    "italic": "font-style:italic;",
}
# Parsing the embedded font again for each batch would take an eighth of WeasyPrint's time.
ENGINE_URLS: dict[str, Face] = {f"statcards-font:{face}": face for face in FILES}
# Room left for a character that another font must supply, in ems: enough for an emoji.
UNKNOWN_WIDTH = 1.3
NO_HINTING = bytes.fromhex("b1 01 01 8e")  # in TrueType: push 1 and 1, then INSTCTRL


def _file(face: Face) -> bytes:
    name = f"IBMPlexSansCondensed-{FILES[face]}.ttf"
    return (files("fontpkg_ibm_plex_sans_condensed") / "files" / name).read_bytes()


@cache
def _widths(face: Face) -> dict[str, float]:
    from fontTools.ttLib import TTFont

    font = TTFont(BytesIO(_file(face)), lazy=True)
    # Numbers will do for the glyphs' names, which are slow to read.
    font.setGlyphOrder(list(map(str, range(font["maxp"].numGlyphs))))
    metrics, em = font["hmtx"], font["head"].unitsPerEm
    return {chr(code): metrics[glyph][0] / em for code, glyph in font.getBestCmap().items()}


@lru_cache(maxsize=65536)
def ems(text: str, face: Face) -> float:
    """The width of a line at a size of 1, without kerning or ligatures."""
    return sum(map(_widths(face).get, text, repeat(UNKNOWN_WIDTH)))


def lacking(text: str) -> set[str]:
    return set(text).difference(_widths("regular"))


def printable(text: str) -> str:
    """One line, with accents joined to their letters and nothing invisible that could move it."""
    if text.isprintable() and unicodedata.is_normalized("NFC", text):
        return text
    spaced = (" " if c.isspace() and c != "\xa0" else c for c in unicodedata.normalize("NFC", text))
    return "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cf", "Cs"))


@cache
def font_css(embed: bool = True) -> str:
    """`@font-face` rules that hold the font files, or else name those of `engine_fonts`."""
    rules = []
    for url, face in ENGINE_URLS.items():
        source = f"data:font/ttf;base64,{base64.b64encode(_file(face)).decode()}" if embed else url
        rules.append(f'@font-face{{font-family:"{FAMILY}";{FACE_CSS[face]}src:url({source})}}\n')
    return "".join(rules)


@cache
def engine_fonts() -> dict[str, bytes]:
    """The files with their hinting turned off: it is for screens, and slows PlutoPrint a tenth."""
    from fontTools.ttLib import TTFont, newTable

    fonts = {}
    for url, face in ENGINE_URLS.items():
        font, saved = TTFont(BytesIO(_file(face)), recalcTimestamp=False), BytesIO()
        font["prep"] = newTable("prep")
        font["prep"].decompile(NO_HINTING, font)
        font.save(saved)
        fonts[url] = saved.getvalue()
    return fonts
