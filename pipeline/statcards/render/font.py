"""The one font family: its files, and the widths by which all text is fitted."""

from __future__ import annotations

import re
import unicodedata
from base64 import b64encode
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from itertools import pairwise
from typing import Any, Literal

from statcards.render import scripts

Face = Literal["regular", "bold", "italic"]

FAMILY = "Statcards Plex"  # a name of our own, so that no installed copy is taken in its place
BORROWED = "Statcards Borrowed"
NAME = "IBMPlexSansCondensed"
FILES: dict[Face, str] = {"regular": "Regular", "bold": "Bold", "italic": "Italic"}
FACE_CSS: dict[Face, str] = {
    "regular": "",
    "bold": "font-weight:700;",
    "italic": "font-style:italic;",
}
# Room left for a character that no font has, in ems.
UNKNOWN_WIDTH = 1.3
LAST_CODE = "\uffff"  # our PDFs write each letter in two bytes
# In a code such as 16C0HJ it could be taken for an O. In $10M or 10th it could not.
_ZERO_AMONG_LETTERS = re.compile(r"[A-Z]\d*0|(?<![$.,\d])\d*0\d*[A-Z]")
_CAPITAL_BY_A_DIGIT = re.compile(r"[A-Z](?:\d|(?<=\d.))")  # far quicker, and seldom found
SLASHED_ZERO_CSS = f'font-family:"{BORROWED}","{FAMILY}",sans-serif;'


@cache
def file(face: Face) -> bytes:
    folder = files("fontpkg_ibm_plex_sans_condensed") / "files"
    return (folder / f"{NAME}-{FILES[face]}.ttf").read_bytes()


def borrowed_file(characters: set[str], face: Face) -> bytes:
    return scripts.font_of(characters, face == "bold", ems(" ", face))


@lru_cache(maxsize=16)
def _opened(data: bytes) -> Any:
    from fontTools.ttLib import TTFont

    font = TTFont(BytesIO(data), lazy=True)
    # Numbers will do for the glyphs' names, which are slow to read.
    font.setGlyphOrder(list(map(str, range(font["maxp"].numGlyphs))))
    return font


@lru_cache(maxsize=16)
def glyphs(data: bytes) -> dict[str, tuple[int, float]]:
    """Each letter of a font file, with its glyph's number and its width in ems."""
    metrics, names = _opened(data)["hmtx"], _opened(data).getBestCmap()
    return {chr(code): (int(n), metrics[n][0] / scripts.EM) for code, n in names.items()}


def kerning(text: str, face: Face) -> list[int]:
    """The room to add between each letter and the next, in thousandths of an em."""
    return [_kerning(*pair, face) for pair in pairwise(text)]


@cache
def _kerning(first: str, second: str, face: Face) -> int:
    left, right = (str(glyphs(file(face)).get(each, (0,))[0]) for each in (first, second))
    # In this font the first lookup is the kerning: single pairs, and then classes of letters.
    for table in _opened(file(face))["GPOS"].table.LookupList.Lookup[0].SubTable:
        if left not in table.Coverage.glyphs:
            continue
        if table.Format == 1:
            pairs = table.PairSet[table.Coverage.glyphs.index(left)].PairValueRecord
            found = next((each for each in pairs if each.SecondGlyph == right), None)
        else:
            row = table.Class1Record[table.ClassDef1.classDefs.get(left, 0)]
            found = row.Class2Record[table.ClassDef2.classDefs.get(right, 0)]
        if found:
            return getattr(found.Value1, "XAdvance", 0)
    return 0


@lru_cache(maxsize=65536)
def ems(text: str, face: Face) -> float:
    """The width of a line at a size of 1, without kerning or ligatures."""
    return sum(map(_widths(face), text))


@cache
def _widths(face: Face) -> Callable[[str], float]:
    @cache
    def width(character: str) -> float:
        if not _foreign(character):
            return glyphs(file(face)).get(character, (0, 0))[1]
        letter = scripts.letter(character, face == "bold")
        return letter.width if letter else UNKNOWN_WIDTH

    return width


@cache
def _beyond_the_font() -> re.Pattern[str]:
    return re.compile(f"[^\0-\x7f{re.escape(''.join(glyphs(file('regular'))))}]")


def _foreign(text: str) -> set[str]:
    if text.isascii() or not (letters := _beyond_the_font().findall(text)):
        return set()
    return {each for each in letters if unicodedata.category(each) not in ("Cc", "Cf", "Cs")}


def lacking(text: str) -> set[str]:
    """The characters that no font has."""
    return {each for each in _foreign(text) if not scripts.letter(each, False)}


def borrowed(text: str, bold: bool) -> set[str]:
    """The characters that are drawn from another font's outlines."""
    if letters := _foreign(text) | {"0"} if has_slashed_zero(text) else _foreign(text):
        return {each for each in letters if (its := scripts.letter(each, bold)) and its.outline}
    return letters


def has_slashed_zero(text: str) -> bool:
    """The borrowed zero is slashed. As a feature of the font, it could not be searched for."""
    return "0" in text and bool(
        _CAPITAL_BY_A_DIGIT.search(text) and _ZERO_AMONG_LETTERS.search(text)
    )


def needs_shaping(letters: Iterable[str]) -> bool:
    """Whether any joins or sits on its neighbours, runs from the right, or is a picture."""
    rare = "".join(each for each in letters if each >= "\u0300")
    found = (scripts.letter(each, bold) for each in _foreign(rare) for bold in (False, True))
    return any(its and not (its.outline and max(rare) <= LAST_CODE) for its in found) or any(
        unicodedata.category(each)[0] == "M" or unicodedata.bidirectional(each) in ("R", "AL")
        for each in rare
    )


@lru_cache(maxsize=16384)
def printable(text: str) -> str:
    """One line, with accents joined to their letters and nothing invisible that could move it."""
    if text.isprintable() and (text.isascii() or unicodedata.is_normalized("NFC", text)):
        return text
    spaced = (" " if c.isspace() and c != "\xa0" else c for c in unicodedata.normalize("NFC", text))
    return "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cf", "Cs"))


def font_css(text: str = "") -> str:
    """`@font-face` rules for this HTML and its CSS."""
    faces = [(FAMILY, face, file(face)) for face in FILES]
    if foreign := _foreign(text) | set("0" * (SLASHED_ZERO_CSS in text)):
        faces += [(BORROWED, face, borrowed_file(foreign, face)) for face in FILES]
    return "".join(
        f'@font-face{{font-family:"{family}";{FACE_CSS[face]}'
        f"src:url(data:font/ttf;base64,{b64encode(data).decode()})}}\n"
        for family, face, data in faces
        if data
    )
