"""The old home of render/footnotes.py, for the designs that are still drawn in Python."""

from statcards.render.footnotes import HOUSE_LEGEND, NOTE, draw_footnote, is_house, marked

__all__ = ["HOUSE_LEGEND", "NOTE", "draw_footnote", "is_house", "marked"]
