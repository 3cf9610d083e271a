"""The games that ship with statcards, and the Python that recipes may call.

A shipped game is a folder with a recipe.yaml. If it has Python, its package lists that under
`PYTHON`: for each use, the names that a recipe may call, each with its "module:object".

    calls     a subclass of `TableGame` or `BaseballGame`
    function  a `python_step`, for formulas
    drawing   a picture for a layout: see `render.layout.scene.Drawing`
    values    a subclass of `NamedValues`; any text may then hold `{name.key}`

Its drawings and values read what its own cards have. So only a recipe that `calls` its Python may
name them, but for those that it lists under `FOR_ANY_GAME`.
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
    "strat-o-matic": "strat_o_matic",
    "showdown": "showdown",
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
    "drawing": {"bracket": "bracket:draw_bracket"},
    "values": {"box": "baseball_cards:BoxScore", "real": "baseball_cards:RealFigures"},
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


def names_for_a_layout(use: str, calls: str) -> list[str]:
    """The drawings, or the values, that suit a recipe with this under its `calls`."""

    def suits(name: str, place: str) -> bool:
        folder = place.removeprefix(f"{__package__}.").partition(".")[0]
        if folder not in PACKAGES.values():
            return True
        package = import_module(f"{__package__}.{folder}")
        return calls in package.PYTHON["calls"] or name in getattr(package, "FOR_ANY_GAME", ())

    return [name for name, place in python_names(use).items() if suits(name, place)]


def python_named(use: str, name: str) -> Any:
    """None if there is none. Each is imported only when it is used."""
    return _imported(python_names(use)[name]) if name in python_names(use) else None


_imported = cache(resolve_name)
