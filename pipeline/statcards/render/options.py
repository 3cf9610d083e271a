"""How sheets are laid out and drawn."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from statcards.options import option

LARGEST_BLEED_MM = 5
LARGEST_OFFSET_MM = 5


@dataclass(frozen=True)
class SheetOptions:
    paper: Literal["letter", "a4"] = option("letter", "The paper you will print on.")
    engine: Literal["auto", "weasyprint"] = option(
        "auto", "What draws the PDF. With auto, statcards draws it itself, which is fastest."
    )
    card_size: Literal["poker", "bridge", "compact"] = option(
        "poker", "poker is 2.5 x 3.5 in, bridge 2.25 x 3.5 in, compact 1.875 x 2.625 in."
    )
    look: Path | None = option(
        None, "A table of teams' colours and logos, and players' photographs.", metavar="FILE"
    )
    pictures: Path | None = option(
        None, "A folder of logos and photographs, each named for its team or player.", metavar="DIR"
    )
    ink_saver: bool = option(False, "Leave out the coloured backgrounds.")
    bleed: float = option(
        0.0,
        "Run the colour this many millimetres past each cut. Fewer cards fit on a page.",
        metavar="MM",
        minimum=0,
        maximum=LARGEST_BLEED_MM,
    )
    pack: bool = option(False, "Fill every page, rather than start a page for each team.")
    pdf_per_team: bool = option(False, "Also write one PDF for each team or division.")
    backs: bool = option(False, "Print the backs too, for two-sided printing on the long edge.")
    back_offset_x: float = option(
        0.0,
        "Move the backs this many millimetres to the right (left if negative).",
        metavar="MM",
        minimum=-LARGEST_OFFSET_MM,
        maximum=LARGEST_OFFSET_MM,
    )
    back_offset_y: float = option(
        0.0,
        "Move the backs this many millimetres down (up if negative).",
        metavar="MM",
        minimum=-LARGEST_OFFSET_MM,
        maximum=LARGEST_OFFSET_MM,
    )
    calibration: bool = option(
        False, "Also write calibration.pdf, a two-sided page that shows your printer's offset."
    )
    rules: bool = option(
        True, "Print the game's rules and charts after the cards.", flags=("--rules/--no-rules",)
    )
    everyone: bool = option(False, "Print every card, even those that the game usually leaves out.")
