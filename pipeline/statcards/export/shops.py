"""Poker cards for print shops, whose colours run past the cut and whose text stays clear of it."""

from __future__ import annotations

from itertools import cycle

import numpy as np

from statcards.export.model import Export, Files
from statcards.export.pictures import Frame, as_png, card_size, faces
from statcards.export.png import DPI, file_names
from statcards.render.geometry import CARD_SIZES, Size

PIXELS = {"mpc": (822, 1122), "gamecrafter": (825, 1125)}
# Both shops' safe areas hold 675 x 975. A letter's soft edge takes a pixel more on each side.
SAFE_AREA = Size(673, 973)


def files(export: Export) -> Files:
    """A game with a size of its own is laid out again as a poker card, on its side if wide."""
    width, height = PIXELS[str(export.options.to)]
    own, poker = card_size(export), CARD_SIZES["poker"]
    frame = Frame(poker, DPI, width, height, SAFE_AREA)
    if is_wide := own.width > own.height:
        frame = Frame(Size(*poker[::-1]), DPI, height, width, Size(*SAFE_AREA[::-1]))
    # Turned opposite ways, a front and its back have their tops along the same edge.
    pictures = map(np.rot90, faces(export, frame), cycle((-is_wide, +is_wide)))
    pngs = (as_png(each, DPI) for each in pictures)
    return zip(file_names(export, numbered=True), pngs, strict=True)
