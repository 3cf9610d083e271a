"""What to export to, and how."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from statcards.options import option, same_as
from statcards.render.options import SheetOptions

Target = Literal["png", "tts", "mpc", "gamecrafter", "xlsx", "csv", "bbcode"]
TARGETS: dict[Target, str] = {
    "png": "Pictures of each front and back, for Vassal and other virtual tables",
    "tts": "A bag of decks for Tabletop Simulator",
    "mpc": "Pictures with bleed for MakePlayingCards",
    "gamecrafter": "Pictures with bleed for The Game Crafter",
    "xlsx": "A draft list for Excel",
    "csv": "A draft list for any spreadsheet",
    "bbcode": "Rosters and ratings to post on a forum",
}
# The options that only some targets have a use for.
USED_BY = {
    "dpi": ("png",),
    "card_size": ("png", "tts"),
    **dict.fromkeys(("look", "pictures"), ("png", "tts", "mpc", "gamecrafter")),
    "base_url": ("tts",),
    "tables": ("bbcode",),
}


@dataclass(frozen=True)
class ExportOptions:
    to: Target | None = option(None, "What to make.")
    out: Path | None = option(
        None,
        "The folder to write to. By default, one under export/ in the set's folder.",
        flags=("--out", "-o"),
        metavar="DIR",
    )
    dpi: int | None = option(
        None, "For png: pixels to the inch (default 300).", minimum=50, maximum=1200
    )
    card_size: Literal["poker", "bridge", "compact"] = same_as(SheetOptions, "card_size")
    look: Path | None = same_as(SheetOptions, "look")
    pictures: Path | None = same_as(SheetOptions, "pictures")
    base_url: str | None = option(
        None, "For tts: the web folder to which you will upload the pictures.", metavar="URL"
    )
    tables: bool = option(False, "For bbcode: use [table], which not every forum has.")
    engine: Literal["auto", "weasyprint"] = same_as(SheetOptions, "engine")
    force: bool = option(False, "Replace files that were edited, or that statcards did not write.")
