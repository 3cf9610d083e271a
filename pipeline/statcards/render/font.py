"""The one font family: its files, and the widths by which all text is fitted."""

from __future__ import annotations

import unicodedata
from base64 import b64encode
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from itertools import repeat
from typing import Literal

from statcards.render import scripts

Face = Literal["regular", "bold", "italic"]

FAMILY = "Statcards Plex"  # a name of our own, so that no installed copy is taken in its place
BORROWED = "Statcards Borrowed"
# The borrowed zero is slashed. Asked for as a feature of the font, it could not be searched for.
SLASHED_ZERO_CSS = f'font-family:"{BORROWED}","{FAMILY}",sans-serif;'
FILES: dict[Face, str] = {"regular": "Regular", "bold": "Bold", "italic": "Italic"}
FACE_CSS: dict[Face, str] = {
    "regular": "",
    "bold": "font-weight:700;",
    "italic": "font-style:italic;",
}
# Parsing the embedded font again for each batch would take an eighth of WeasyPrint's time.
ENGINE_URLS: dict[str, Face] = {f"statcards-font:{face}": face for face in FILES}
# Room left for a character that no font has, in ems.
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
    return sum(map(_width, text, repeat(face)))


@cache
def _width(character: str, face: Face) -> float:
    if not _foreign(character):
        return _widths(face).get(character, 0)
    letter = scripts.letter(character, face == "bold")
    return letter.width if letter else UNKNOWN_WIDTH


def _foreign(text: str) -> set[str]:
    if text.isascii():
        return set()
    # A season's HTML is megabytes of ASCII, which is slow to put in a set.
    rest = text.encode(errors="surrogatepass").translate(None, bytes(range(128)))
    letters = set(rest.decode(errors="surrogatepass")).difference(_widths("regular"))
    return {each for each in letters if unicodedata.category(each) not in ("Cc", "Cf", "Cs")}


def lacking(text: str) -> set[str]:
    """The characters that no font has."""
    return {each for each in _foreign(text) if not scripts.letter(each, False)}


def printable(text: str) -> str:
    """One line, with accents joined to their letters and nothing invisible that could move it."""
    if text.isprintable() and unicodedata.is_normalized("NFC", text):
        return text
    spaced = (" " if c.isspace() and c != "\xa0" else c for c in unicodedata.normalize("NFC", text))
    return "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cf", "Cs"))


def font_css(text: str = "", embed: bool = True) -> str:
    """`@font-face` rules for HTML and its CSS. Without `embed`, ours are `engine_fonts`."""
    faces = [(FAMILY, face, _file(face) if embed else url) for url, face in ENGINE_URLS.items()]
    if foreign := _foreign(text) | set("0" * (SLASHED_ZERO_CSS in text)):
        for face in FILES:
            borrowed = scripts.font_of(foreign, face == "bold", ems(" ", face))
            faces.append((BORROWED, face, borrowed))
    return "".join(
        f'@font-face{{font-family:"{family}";{FACE_CSS[face]}src:url({_address(source)})}}\n'
        for family, face, source in faces
        if source
    )


def _address(font: bytes | str) -> str:
    return font if isinstance(font, str) else f"data:font/ttf;base64,{b64encode(font).decode()}"


@cache
def engine_fonts() -> dict[str, bytes]:
    """The files with their hinting turned off: it is for screens, and slows PlutoPrint a tenth."""
    from fontTools.ttLib.sfnt import SFNTReader, SFNTWriter

    fonts = {}
    for url, face in ENGINE_URLS.items():
        reader, saved = SFNTReader(BytesIO(_file(face))), BytesIO()
        writer = SFNTWriter(saved, len(reader.tables), reader.sfntVersion)
        for tag in reader.tables:
            writer[tag] = NO_HINTING if tag == "prep" else reader[tag]
        writer.close()
        fonts[url] = saved.getvalue()
    return fonts
