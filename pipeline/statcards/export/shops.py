"""Poker cards for print shops, whose colours run past the cut and whose text stays clear of it."""

from __future__ import annotations

from statcards.export.model import Export, Files
from statcards.export.paint import Frame
from statcards.export.pictures import as_pngs, card_size, each_face
from statcards.export.png import DPI, file_names
from statcards.render.geometry import CARD_SIZES, Size

PIXELS = {"mpc": (822, 1122), "gamecrafter": (825, 1125)}
# Both shops' safe areas hold 675 x 975. A letter's soft edge takes a pixel more on each side.
SAFE_AREA = Size(673, 973)


def files(export: Export) -> Files:
    """A game with a size of its own is laid out again as a poker card, on its side if wide."""
    own, size, safe = card_size(export), CARD_SIZES["poker"], SAFE_AREA
    if is_wide := own.width > own.height:
        size, safe = Size(*size[::-1]), Size(*safe[::-1])
    frame = Frame(DPI, *PIXELS[str(export.options.to)], safe, is_wide)
    pngs = as_pngs(export, size, each_face(export, frame))
    return zip(file_names(export, numbered=True), pngs, strict=True)
