"""The options that are no parameters of the recipe."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from statcards.options import option

USUAL_COUNT = 36
MOST_HORSES = 3000
FEWEST_TURNS, MOST_TURNS = 2, 20
MOST_STRENGTH = 26  # a steeplechaser's


@dataclass(frozen=True)
class HorseOptions:
    count: int | None = option(
        None,
        f"How many new horses to roll up. By default {USUAL_COUNT}, or one for each of --names.",
        metavar="N",
        minimum=1,
        maximum=MOST_HORSES,
    )
    names: Path | None = option(
        None, "The horses' names: one a line, or a table with a Name column.", metavar="FILE"
    )
    stable: Path | None = option(
        None,
        "Horses that you already have: a table of names, strengths and bonus numbers.",
        metavar="FILE",
    )
    owners: Path | None = option(
        None,
        "For a league: a table of horses and their owners. Each owner gets eight programmes.",
        metavar="FILE",
    )
