"""Finding a font for letters that the card font lacks: among ours first, then the computer's."""

from __future__ import annotations

import os
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import uharfbuzz as hb

from statcards.names import grouped

EM = 1000  # every font is scaled to this many units
PACKAGES = ("fontpkg_ibm_plex_sans", "noto_cjk_sans_jp_regular", "noto_cjk_sans_jp_bold")
FOLDERS = (
    *("$WINDIR/Fonts", "$LOCALAPPDATA/Microsoft/Windows/Fonts"),
    *("/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"),
    *("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"),
)
# How the names of the plainest fonts' files start. Any other font comes after these.
PREFERRED = (
    "ibmplex",
    *("segoeui", "nirmala", "leela", "yugoth", "meiryo", "msyh", "malgun", "seguiemj"),  # Windows
    *("ヒラ", "hiragino", "geezapro", "kohinoor", "apple color emoji"),  # macOS
    *("notosanscjk", "notosans", "notocoloremoji"),  # Linux
)
ORNATE = re.compile("serif|mono|明朝|丸")
CONDENSED = 75  # a variable font is set as narrow as the card font
MAY_NOT_BE_EMBEDDED = b"\0\2"  # `fsType`, in the font's OS/2 table


@dataclass(frozen=True, eq=False)
class Typeface:
    """One font, ready to shape text with."""

    name: str  # the same in every run, and fit for a PDF
    font: hb.Font
    axes: dict[str, float]  # where a variable font is set

    @classmethod
    def of(cls, name: str, face: hb.Face, weight: int) -> Typeface:
        wanted = {"wght": weight, "wdth": CONDENSED}
        axes = {
            axis.tag: min(max(wanted[axis.tag], axis.min_value), axis.max_value)
            for axis in face.axis_infos
            if axis.tag in wanted
        }
        font = hb.Font(face)
        font.scale = EM, EM
        font.set_variations(axes)
        return cls(name, font, axes)

    def has(self, letters: str) -> bool:
        return all(self.font.get_nominal_glyph(ord(each)) for each in letters)

    def for_browsers(self, letters: set[str]) -> bytes:
        """A file with only these letters. It is empty if a browser must use its own font."""
        face, wanted = self.font.face, hb.SubsetInput()
        # Pictures are large, and a subset loses Apple's table for joining letters.
        if {"COLR", "CBDT", "sbix", "morx"} & set(face.table_tags):
            return b""
        wanted.unicode_set.update(set(map(ord, letters)))
        for axis in face.axis_infos:
            wanted.pin_axis_location(face, axis.tag, self.axes.get(axis.tag, axis.default_value))
        try:
            return bytes(hb.subset(face, wanted).blob.data)
        except RuntimeError:
            return b""


@lru_cache(maxsize=4096)
def typeface_with(letters: str, weight: int) -> Typeface | None:
    """The most preferred one that has all these letters."""
    return next((each for each in _typefaces(weight) if each.has(letters)), None)


def _typefaces(weight: int) -> Iterator[Typeface]:
    for files in font_files():
        yield from _opened(files, weight)


@cache
def font_files() -> list[tuple[Path, ...]]:
    """In groups, from the most preferred. A group is opened only if those before it fall short."""
    specs = filter(None, map(find_spec, PACKAGES))
    folders = [folder for spec in specs for folder in spec.submodule_search_locations or ()]
    places = [Path(os.path.expanduser(os.path.expandvars(each))) for each in (*folders, *FOLDERS)]  # noqa: PTH111

    def rank(path: Path) -> tuple[int, bool]:
        name = path.stem.lower()
        places = (at for at, each in enumerate(PREFERRED) if name.startswith(each))
        return next(places, len(PREFERRED)), bool(ORNATE.search(name))

    found = (path for place in places for path in place.rglob("*.[oOtT][tT][fFcC]"))
    # LastResort has a box for every letter.
    groups = grouped((path for path in found if "LastResort" not in path.name), rank)
    return [tuple(sorted(groups[each], key=lambda path: path.name)) for each in sorted(groups)]


@cache
def _opened(files: tuple[Path, ...], weight: int) -> list[Typeface]:
    """Upright ones first, and then those nearest to the weight."""
    found = []
    for path in files:
        for number, face in enumerate(_faces(path)):
            if _can_be_printed(face):
                name = f"B{zlib.crc32(os.fsencode(f'{path.name} {number} {weight}')):08X}"
                found.append(Typeface.of(name, face, weight))

    def distance(each: Typeface) -> tuple[bool, float]:
        style = each.font.get_style_value
        is_slanted = bool(style(hb.StyleTag.ITALIC) or style(hb.StyleTag.SLANT_ANGLE))
        return is_slanted, abs(style(hb.StyleTag.WEIGHT) - weight)

    return sorted(found, key=distance)


def _faces(path: Path) -> list[hb.Face]:
    """A file may hold several. One that cannot be read holds none."""
    try:
        blob = hb.Blob.from_file_path(path)
    except hb.HarfBuzzError:
        return []
    return [hb.Face(blob, number) for number in range(hb.Face(blob).count)]


def _can_be_printed(face: hb.Face) -> bool:
    is_forbidden = face.reference_table("OS/2").data[8:10] == MAY_NOT_BE_EMBEDDED
    needs_gradients = face.has_color_paint and not face.has_color_layers
    return not (is_forbidden or needs_gradients)
