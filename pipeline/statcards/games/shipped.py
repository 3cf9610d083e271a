"""The games that ship with statcards, and the Python that recipes may call.

A shipped game is a folder with a recipe.yaml. If it has Python, its package lists that under
`PYTHON`, as "module:object" by the name that any recipe may call it by.
"""

from __future__ import annotations

from functools import cache
from importlib import import_module
from pathlib import Path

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


@cache
def python_names() -> dict[str, str]:
    with_python = (path.parent for path in SHIPPED.values() if any(path.parent.glob("*.py")))
    packages = (import_module(f"{__package__}.{folder.name}") for folder in with_python)
    return {
        name: f"{package.__name__}.{place}"
        for package in packages
        for name, place in getattr(package, "PYTHON", {}).items()
    }


def python_named(name: str) -> object | None:
    """A class for `calls:`, a function for formulas, or a drawing for layouts."""
    module, _, attribute = python_names().get(name, "").partition(":")
    return getattr(import_module(module), attribute) if module else None
