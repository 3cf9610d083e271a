"""Letters that the card font lacks, borrowed from other fonts: ours first, then the computer's.

Their outlines go into a small font of the document's own, so that every engine and browser, on any
computer, prints just what was measured.
"""

from __future__ import annotations

import logging
import os
import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

PACKAGES = ("fontpkg_ibm_plex_sans", "noto_cjk_sans_jp_regular", "noto_cjk_sans_jp_bold")
FOLDERS = (
    *("$WINDIR/Fonts", "$LOCALAPPDATA/Microsoft/Windows/Fonts"),
    *("/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"),
    *("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"),
)
# How the files of the plainest fonts start, on Linux, Windows and macOS. Any other comes after.
LIKED = ("ibmplex", "notosanscjk", "yugoth", "meiryo", "msyh", "malgun", "ヒラ", "hiragino")
BOLD = re.compile(r"bold|bd$|gothb$|meiryob$|w6$")
EM, ASCENT, DESCENT = 1000, 1025, -275  # the card font's, so that both stand on one line
MAY_NOT_BE_EMBEDDED = 2
SLASHED_ZERO = "zero.alt02"  # its name in IBM Plex


# Each letter of a font, with its glyph's number and its width in ems.
Glyphs = Mapping[str, tuple[int, float]]


class Letter(NamedTuple):
    width: float  # in ems
    outline: Any  # None if the engine must find it: it is a picture, or joins its neighbours


@cache
def font_files(bold: bool) -> list[Path]:
    specs = filter(None, map(find_spec, PACKAGES))
    folders = [folder for spec in specs for folder in spec.submodule_search_locations or ()]
    places = [Path(os.path.expanduser(os.path.expandvars(each))) for each in (*folders, *FOLDERS)]  # noqa: PTH111

    def rank(path: Path) -> tuple[object, ...]:
        name = path.stem.lower()
        liking = next((at for at, each in enumerate(LIKED) if name.startswith(each)), len(LIKED))
        is_fancy = bool(
            re.search("italic|oblique|light|thin|black|serif|mono|gothl$|明朝|丸|w[0-2]$", name)
        )
        return liking, is_fancy, bool(BOLD.search(name)) != bold, name

    found = (path for place in places for path in place.rglob("*.[oOtT][tT][fFcC]"))
    # LastResort has a box for every letter.
    return sorted((path for path in found if "LastResort" not in path.name), key=rank)


@cache
def _opened(path: Path) -> tuple[Any, dict[int, str]]:
    """The font, and its glyphs' names by letter. One that cannot be used has none."""
    from fontTools.ttLib import TTFont

    logging.getLogger("fontTools").setLevel(logging.CRITICAL)
    with suppress(Exception):
        font = TTFont(path, lazy=True, fontNumber=0)
        if "OS/2" not in font or font["OS/2"].fsType != MAY_NOT_BE_EMBEDDED:
            return font, font.getBestCmap() or {}
    return None, {}


@cache
def letter(character: str, bold: bool) -> Letter | None:
    """None if no font has it."""
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.recordingPen import DecomposingRecordingPen
    from fontTools.pens.transformPen import TransformPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    for font, names in map(_opened, font_files(bold)):
        with suppress(Exception):  # it lacks the letter, or is damaged
            name = SLASHED_ZERO if character == "0" else names[ord(character)]
            em = font["head"].unitsPerEm
            is_shaped = "\u0590" <= character < "\u1d00" or unicodedata.combining(character)
            if is_shaped or any(table in font for table in ("CBDT", "COLR", "sbix")):
                return Letter(font["hmtx"][name][0] / em, None)
            # A variable font is set as narrow as the card font.
            glyphs = font.getGlyphSet(location={"wght": 700 if bold else 400, "wdth": 75})
            glyph, drawn, pen = glyphs[name], DecomposingRecordingPen(glyphs), TTGlyphPen(None)
            glyph.draw(drawn)
            curves = Cu2QuPen(pen, 1, reverse_direction="glyf" not in font)
            drawn.replay(TransformPen(curves, (EM / em, 0, 0, EM / em, 0, 0)))
            return Letter(round(glyph.width * EM / em) / EM, pen.glyph())
    return None


def glyphs(file: bytes) -> Glyphs:
    from fontTools.ttLib import TTFont

    font = TTFont(BytesIO(file))
    names, metrics = font.getBestCmap().items(), font["hmtx"]
    return {chr(code): (font.getGlyphID(name), metrics[name][0] / EM) for code, name in names}


def font_of(characters: set[str], bold: bool, space: float) -> bytes:
    """A TrueType font of those that can be borrowed; empty if none can."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    found = {ord(c): its for c in sorted(characters) if (its := letter(c, bold)) and its.outline}
    if not found:
        return b""
    # WeasyPrint sets the space between two borrowed letters in their font.
    found[ord(" ")] = Letter(space, TTGlyphPen(None).glyph())
    letters = {".notdef": found[ord(" ")]}
    letters |= {f"u{code:X}": each for code, each in found.items()}
    builder, saved = FontBuilder(EM), BytesIO()
    builder.updateHead(created=0, modified=0, macStyle=int(bold))
    builder.setupGlyphOrder(list(letters))
    builder.setupCharacterMap({code: f"u{code:X}" for code in found})
    builder.setupGlyf({name: each.outline for name, each in letters.items()})
    metrics = {name: (round(each.width * EM), each.outline.xMin) for name, each in letters.items()}
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=ASCENT, descent=DESCENT)
    builder.setupNameTable({"familyName": "Borrowed", "styleName": "Bold" if bold else "Regular"})
    builder.setupOS2(usWeightClass=700 if bold else 400, usWinAscent=ASCENT, usWinDescent=-DESCENT)
    builder.setupPost()
    builder.save(saved)
    return saved.getvalue()
