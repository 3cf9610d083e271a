"""The registry of games. Each is imported only when it is asked for."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from statcards.games.base import PrintedGame

# A game's name, as in `game:`, and its package. The package's `game` module holds `GAME`.
PACKAGES = {
    "fifty-fifty": "fifty_fifty",
    "title-bout-mini": "title_bout",
    "calcu-ball": "calcu_ball",
    "time-travel": "time_travel",
    "win-place-show": "win_place_show",
}


@cache
def game_named(name: str) -> PrintedGame:
    game: PrintedGame = import_module(f"{__name__}.{PACKAGES[name]}.game").GAME
    return game
