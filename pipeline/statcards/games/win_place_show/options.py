"""The options of `statcards horses`."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from statcards.options import option

USUAL_COUNT = 36
MOST_HORSES = 3000
FEWEST_TURNS, MOST_TURNS = 2, 20
MOST_STRENGTH = 26  # a steeplechaser's
GAME = "win-place-show"


@dataclass(frozen=True)
class HorseOptions:
    count: int | None = option(
        None,
        f"How many new horses to roll up. By default {USUAL_COUNT}, or one for each of --names.",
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
    turns: int | None = option(
        None,
        "The distance: how many running strengths each new horse has (default 8).",
        metavar="N",
        minimum=FEWEST_TURNS,
        maximum=MOST_TURNS,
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
    recipe: Path | None = option(None, f"A recipe of your own that extends {GAME}.", metavar="FILE")
