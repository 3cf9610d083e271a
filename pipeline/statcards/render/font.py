"""The one font family: its files, and the widths by which all text is fitted."""

from __future__ import annotations

import json
import re
import unicodedata
from base64 import b64encode
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal, cast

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


def metrics_file(face: Face) -> Path:
    """scripts/write_font_metrics.py writes it."""
    return Path(__file__).parent / "assets" / f"metrics-{face}.json"


@cache
def _metrics(face: Face) -> Any:
    return json.loads(metrics_file(face).read_bytes())


def glyphs(face: Face) -> scripts.Glyphs:
    return cast(scripts.Glyphs, _metrics(face)["glyphs"])


def kerning(text: str, face: Face) -> list[int]:
    """The room to add between each letter and the next, in thousandths of an em."""
    return [_kerning(*pair, face) for pair in pairwise(text)]


@cache
def _kerning(first: str, second: str, face: Face) -> int:
    metrics = _metrics(face)
    by_class = (
        each["moves"][each["rows"][first]][each["columns"].get(second, 0)]
        for each in metrics["classes"]
        if first in each["rows"]
    )
    return int(metrics["pairs"].get(first + second, next(by_class, 0)))


@lru_cache(maxsize=65536)
def ems(text: str, face: Face) -> float:
    """The width of a line at a size of 1, without kerning or ligatures."""
    return sum(map(_widths(face), text))


@cache
def _widths(face: Face) -> Callable[[str], float]:
    @cache
    def width(character: str) -> float:
        if not _foreign(character):
            return glyphs(face).get(character, (0, 0))[1]
        letter = scripts.letter(character, face == "bold")
        return letter.width if letter else UNKNOWN_WIDTH

    return width


@cache
def _beyond_the_font() -> re.Pattern[str]:
    return re.compile(f"[^\0-\x7f{re.escape(''.join(glyphs('regular')))}]")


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
