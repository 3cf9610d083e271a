"""The options of `statcards boxers`."""

from __future__ import annotations

from dataclasses import dataclass

from statcards.options import option

GAME = "title-bout-mini"


@dataclass(frozen=True)
class BoxerOptions:
    division: tuple[str, ...] = option(
        (), "The division of boxers whose file names none, or the one to pick out of several."
    )
