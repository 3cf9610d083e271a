"""The card font, and the glyphs and widths of any text. HarfBuzz joins, stacks and kerns them."""

from __future__ import annotations

import re
import unicodedata
from base64 import b64encode
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

import uharfbuzz as hb

from statcards.render.fallback_fonts import EM, Typeface, typeface_with

Face = Literal["regular", "bold", "italic"]

FAMILY = "Statcards Plex"  # a name of our own, so that no installed copy is taken in its place
FALLBACK_FAMILY = "Statcards Fallback"
NAME = "IBMPlexSansCondensed"
ASCENT, DESCENT = 1025, -275
FILES: dict[Face, str] = {"regular": "Regular", "bold": "Bold", "italic": "Italic"}
WEIGHTS: dict[Face, int] = {"regular": 400, "bold": 700, "italic": 400}
FACE_CSS: dict[Face, str] = {
    "regular": "",
    "bold": "font-weight:700;",
    "italic": "font-style:italic;",
}
UNKNOWN_WIDTH = 1300  # room for a letter that no font here has, since a browser may find one
JOINERS = "\u200c\u200d"  # they print nothing, but decide how Persian and Hindi letters join
_NEEDS_NO_GLYPH = re.compile(f"[{JOINERS}\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# The blocks of Hebrew, Arabic and their neighbours, without their digits, which run from the left.
_FROM_THE_RIGHT = "\u0590-\u065f\u066d-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_WORD_FROM_THE_RIGHT = re.compile(f"([{JOINERS}]*[{_FROM_THE_RIGHT}][{_FROM_THE_RIGHT}{JOINERS}]*)")
# In a code such as 16C0HJ it could be taken for an O. In $10M or 10th it could not.
_ZERO_AMONG_LETTERS = re.compile(r"[A-Z]\d*0|(?<![$.,\d])\d*0\d*[A-Z]")
_CAPITAL_BY_A_DIGIT = re.compile(r"[A-Z](?:\d|(?<=\d.))")  # far quicker, and seldom found


class Glyph(NamedTuple):
    """Lengths are in thousandths of an em."""

    typeface: Typeface
    number: int  # 0 is the box that stands for a letter that no font has
    text: str  # what it stands for; empty if a neighbour stands for both
    advance: int
    right: int = 0
    up: int = 0


class Run(NamedTuple):
    """Text in one typeface and one direction, with its glyphs from left to right."""

    text: str
    is_from_the_right: bool
    glyphs: tuple[Glyph, ...]


@cache
def file(face: Face) -> bytes:
    folder = files("fontpkg_ibm_plex_sans_condensed") / "files"
    return (folder / f"{NAME}-{FILES[face]}.ttf").read_bytes()


@cache
def card_typeface(face: Face) -> Typeface:
    return Typeface.of(face, hb.Face(hb.Blob(file(face))), WEIGHTS[face])


@cache
def plain_glyphs(face: Face) -> dict[str, Glyph]:
    """The card font's letters that stand by themselves, and so need no shaping."""
    typeface = card_typeface(face)
    font, letters = typeface.font, map(chr, sorted(typeface.font.face.unicodes))
    numbers = {each: font.get_nominal_glyph(ord(each)) for each in letters if not _is_mark(each)}
    return {c: Glyph(typeface, n, c, font.get_glyph_h_advance(n)) for c, n in numbers.items()}


@cache
def _plain_widths(face: Face) -> dict[str, int]:
    return {letter: glyph.advance for letter, glyph in plain_glyphs(face).items()}


@cache
def _unusual() -> re.Pattern[str]:
    return re.compile(f"[^\0-\x7f{re.escape(''.join(plain_glyphs('regular')))}]+")


def is_plain(text: str) -> bool:
    return text.isascii() or not _unusual().search(text)


def _is_mark(letter: str) -> bool:
    return unicodedata.category(letter)[0] == "M" or letter in JOINERS


@lru_cache(maxsize=65536)
def ems(text: str, face: Face) -> float:
    """The width of a line at a size of 1. It is not kerned."""
    try:
        return sum(map(_plain_widths(face).__getitem__, text)) / EM
    except KeyError:
        return (
            sum(each.advance for run in shaped(printable(text), face) for each in run.glyphs) / EM
        )


@lru_cache(maxsize=8192)
def shaped(line: str, face: Face, kerned: bool = False, slashed: bool = False) -> tuple[Run, ...]:
    """A line's runs, from left to right."""
    if _WORD_FROM_THE_RIGHT.search(line):
        from bidi import get_display

        line = str(get_display(line, base_dir="L"))  # as a browser orders it on our pages
    runs, features = [], {"liga": False, "kern": kerned, "zero": slashed}
    for number, part in enumerate(_WORD_FROM_THE_RIGHT.split(line)):
        if is_from_the_right := bool(number % 2):
            pieces = [*_by_typeface(_in_reading_order(part), face)][::-1]
        else:
            pieces = [*_by_typeface(part, face)]
        for text, typeface in pieces:
            if typeface is None:
                box = Glyph(card_typeface(face), 0, "\N{REPLACEMENT CHARACTER}", UNKNOWN_WIDTH)
                runs.append(Run(text, is_from_the_right, (box,) * len(text)))
            else:
                runs.append(_run(text, typeface, is_from_the_right, features))
    return tuple(runs)


def _in_reading_order(displayed: str) -> str:
    """In which its letters join. It was turned round, but each letter kept its marks after it."""
    letters: list[str] = []
    for each in displayed:
        if letters and unicodedata.bidirectional(each) == "NSM":
            letters[-1] += each
        else:
            letters.append(each)
    return "".join(reversed(letters))


def _run(text: str, typeface: Typeface, is_from_the_right: bool, features: dict[str, bool]) -> Run:
    buffer = hb.Buffer()
    buffer.add_codepoints([*map(ord, text)])
    buffer.direction = "rtl" if is_from_the_right else "ltr"
    buffer.cluster_level = hb.BufferClusterLevel.MONOTONE_CHARACTERS
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    hb.shape(typeface.font, buffer, features)
    infos = buffer.glyph_infos
    starts = sorted({each.cluster for each in infos})
    texts = {start: text[start:end] for start, end in pairwise([*starts, len(text)])}
    glyphs = (
        Glyph(typeface, it.codepoint, texts.pop(it.cluster, ""), at.x_advance, *at.position[:2])
        for it, at in zip(infos, buffer.glyph_positions or (), strict=True)
    )
    return Run(text, is_from_the_right, tuple(glyphs))


def _by_typeface(text: str, face: Face) -> Iterator[tuple[str, Typeface | None]]:
    """The text in pieces. A word keeps to one typeface, if any has all its letters."""
    done = 0
    for found in _unusual().finditer(text):
        start = found.start()
        if start > done and _is_mark(text[start]):
            start -= 1  # a mark is set with the letter under it
        if start > done:
            yield text[done:start], card_typeface(face)
        word, done = text[start : found.end()], found.end()
        if typeface := _typeface_for(word, face):
            yield word, typeface
        else:
            for typeface, letters in groupby(word, lambda each: _typeface_for(each, face)):
                yield "".join(letters), typeface
    if text[done:]:
        yield text[done:], card_typeface(face)


def _typeface_for(word: str, face: Face) -> Typeface | None:
    letters, ours = _NEEDS_NO_GLYPH.sub("", word), card_typeface(face)
    return ours if ours.has(letters) else typeface_with(letters, WEIGHTS[face])


def lacking(text: str) -> set[str]:
    """The letters that no font has."""
    pieces = () if is_plain(text) else _by_typeface(text, "regular")
    return {letter for word, typeface in pieces if not typeface for letter in word}


def hangs_low(text: str) -> bool:
    """Arabic letters reach much further below the line than the card font's."""
    return not text.isascii() and any(unicodedata.bidirectional(each) == "AL" for each in text)


def has_slashed_zero(text: str) -> bool:
    return "0" in text and bool(
        _CAPITAL_BY_A_DIGIT.search(text) and _ZERO_AMONG_LETTERS.search(text)
    )


@lru_cache(maxsize=16384)
def printable(text: str) -> str:
    """One line, with accents joined to their letters and nothing invisible that could move it."""
    if text.isprintable() and (text.isascii() or unicodedata.is_normalized("NFC", text)):
        return text
    spaced = (" " if c.isspace() and c != "\xa0" else c for c in unicodedata.normalize("NFC", text))
    hidden = ("Cc", "Cf", "Cs")
    return "".join(c for c in spaced if c in JOINERS or unicodedata.category(c) not in hidden)


def font_css(html: str = "") -> str:
    """`@font-face` rules for the card font, and for the other letters in this HTML."""
    rules = [_font_rule(FAMILY, face, file(face)) for face in FILES]
    # Each word comes with the letter before it, which a mark may sit on.
    text = " ".join(line for line in html.split("\n") if not line.isascii())
    words = {text[max(0, each.start() - 1) : each.end()] for each in _unusual().finditer(text)}
    for face in FILES:
        used: dict[Typeface, set[str]] = {}
        for word, typeface in _by_typeface(" ".join(sorted(words)), face):
            if typeface and typeface is not card_typeface(face):
                # WeasyPrint sets the space between two such words in their font.
                used.setdefault(typeface, {" "}).update(word)
        for typeface, letters in used.items():
            if data := typeface.for_browsers(letters):
                codes = ",".join(f"U+{ord(each):X}" for each in sorted(letters))
                rules.append(_font_rule(FALLBACK_FAMILY, face, data, f"unicode-range:{codes};"))
    return "".join(rules)


def _font_rule(family: str, face: Face, data: bytes, more: str = "") -> str:
    source = f"url(data:font/ttf;base64,{b64encode(data).decode()})"
    return f'@font-face{{font-family:"{family}";{FACE_CSS[face]}{more}src:{source}}}\n'
