"""The options of `statcards horses`."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from statcards.options import option

USUAL_COUNT = 36
MOST_HORSES = 3000
GAME = "win-place-show"


@dataclass(frozen=True)
class HorseOptions:
    count: int | None = option(
        None,
        f"How many horses; six make a race. By default {USUAL_COUNT}, or one for each of --names.",
        metavar="N",
        minimum=1,
        maximum=MOST_HORSES,
    )
    seed: int | None = option(
        None, "The same seed gives the same horses (default 1).", metavar="N", minimum=0
    )
    names: Path | None = option(
        None, "The horses' names: one a line, or a table with a Name column.", metavar="FILE"
    )
    recipe: Path | None = option(None, f"A recipe of your own that extends {GAME}.", metavar="FILE")
