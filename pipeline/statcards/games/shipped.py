"""The games that ship with statcards, and the Python that recipes may call.

A shipped game is a folder with a recipe.yaml. If it has Python, its package lists that under
`PYTHON`: for each use, the names that any recipe may call, each with its "module:object".

    calls     a subclass of `TableGame`, `BaseballGame` or `GeneratedGame`
    function  a `python_step`, for formulas
    block     (canvas, rect, scene, fields) -> None     `fields` are those listed under `with`
    pages     (scene) -> list[Page]
    cards     (scene) -> list[Canvas]                   to go before a group's own
    pick      (scene) -> list[Card]                     the group's cards to print, in order
    texts     (card, cardset) -> dict                   any text may then hold `{name.key}`
"""

from __future__ import annotations

from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

# A game's name, as in `game:`, and its folder.
PACKAGES = {
    "fifty-fifty": "fifty_fifty",
    "statis-pro": "statis_pro",
    "deadball": "deadball",
    "calcu-ball": "calcu_ball",
    "time-travel": "time_travel",
    "title-bout-mini": "title_bout",
    "win-place-show": "win_place_show",
    "fast-break": "fast_break",
}
SHIPPED = {name: Path(__file__).parent / each / "recipe.yaml" for name, each in PACKAGES.items()}
# Those that have a command of their own: season, boxers and horses.
USUAL_GAME, BOXING_GAME, RACING_GAME = "fifty-fifty", "title-bout-mini", "win-place-show"
# What belongs to no one game.
PYTHON = {
    "block": {"bracket": "bracket:draw_bracket"},
    "texts": {"box": "baseball_design:box_score"},
}


@cache
def python_names(use: str) -> dict[str, str]:
    with_python = (path.parent for path in SHIPPED.values() if any(path.parent.glob("*.py")))
    packages = (import_module(f"{__package__}.{folder.name}") for folder in with_python)
    tables = {
        __package__: PYTHON,
        **{each.__name__: getattr(each, "PYTHON", {}) for each in packages},
    }
    return {
        name: f"{package}.{place}"
        for package, table in tables.items()
        for name, place in table.get(use, {}).items()
    }


def python_named(use: str, name: str) -> Any:
    """None if there is none. Each is imported only when it is used."""
    return _imported(python_names(use)[name]) if name in python_names(use) else None


_imported = cache(resolve_name)
