"""The recipe's parameters as Python reads them, those that follow from others, and options."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache, reduce
from pathlib import Path
from typing import Any, NoReturn

from statcards.games.loading import recipe_file
from statcards.games.options import MergeOptions
from statcards.games.recipe_game import RecipeGame
from statcards.options import option, same_as
from statcards.problems import InputError, Problem, setting
from statcards.recipe.file import parameter_faults
from statcards.sports.baseball.model import ROLES

Numbers = Mapping[str, Any]  # a set's parameters, with "infield.pop_up" as ["infield"]["pop_up"]
COPY_IT = "Copy it from the game that this one is based on."
_CLASSIC_ONLY = {"hits": ("second-roll", "batter-only"), "opposition_ibb": ("keep",)}
# A set's `settings` name the main choices, and these others unless they have these values.
_MAIN_CHOICES = ("method", "ibb", "ibb_share", "skew", "hits", "opposition", "regress")
_UNSAID = {"opposition_ibb": "remove", "platoon": False, "parks": "own"}


@dataclass(frozen=True)
class FormulaOptions:
    matchups: Path | None = option(
        None,
        "A table of how often each batter faced each pitcher, to rate players against those "
        "they faced.",
        metavar="FILE",
    )
    splits: Path | None = option(
        None,
        "A table of your players' figures against left-handers and right-handers. Cards then "
        "get two columns.",
        metavar="FILE",
    )
    home_park: tuple[str, ...] = same_as(MergeOptions, "home_park")


@lru_cache(maxsize=8)
def numbers_of(game: RecipeGame) -> Numbers:
    """The parameters. Python reads them, so a user's copy is held to the shipped limits."""
    file, shipped = game.recipe.file, recipe_file("fifty-fifty")
    names = (each.name for each in shipped.sections.parameters)
    lacking = [f"the parameter {name}" for name in names if name not in game.parameters]
    roles = [kind.role for kind in game.recipe.kinds.values()]
    lacking += [f"a kind of card that reads the {role}s" for role in ROLES if role not in roles]
    faults = [
        file.problem(("calls",), "missing-field", f"The solver needs {each}.", COPY_IT)
        for each in lacking
    ]
    if faults := faults or list(parameter_faults(file, limits_of=shipped)):
        raise InputError(faults)
    numbers: dict[str, Any] = {}
    for name, value in game.parameters.items():
        *groups, last = name.split(".")
        reduce(lambda group, key: group.setdefault(key, {}), groups, numbers)[last] = value
    return numbers


def conflict(message: str, remedy: str) -> NoReturn:
    raise InputError(Problem("option-conflict", message, remedy))


def implied(parameters: Mapping[str, Any], typed: Mapping[str, Any]) -> dict[str, Any]:
    """The parameters that other choices bring with them. None overrules what the user typed."""
    brings = {"matchups": ("opposition", "faced"), "splits": ("platoon", True)}
    brings["home_park"] = ("parks", "neutral")
    found = {
        name: value for by, (name, value) in brings.items() if by in typed and name not in typed
    }
    for name in (name for name, values in _CLASSIC_ONLY.items() if parameters[name] in values):
        if typed.get("method") == "exact":
            message = f"{setting(name, parameters[name])} belongs to the classic method."
            conflict(message, f"Leave out {setting('method', 'exact')}.")
        found["method"] = "classic"
    final = {**parameters, **found}
    if (final["opposition"] == "faced") != ("matchups" in typed):
        message = f"{setting('opposition', 'faced')} and {setting('matchups')} go together."
        conflict(message, "Give both, or neither.")
    if "home_park" in typed and final["parks"] == "own":
        message = f"{setting('home_park')} needs {setting('parks', 'neutral')}."
        conflict(message, "Change one, or leave it out.")
    if final["platoon"] and final["method"] == "classic":
        remedy = "Leave it out, or leave out the option that switches to the classic method."
        conflict(f"{setting('platoon', True)} needs the exact method.", remedy)
    return found


def main_choices(parameters: Mapping[str, Any]) -> dict[str, Any]:
    """For people who read a set. Its stored recipe is what counts."""
    found = {name: parameters[name] for name in _MAIN_CHOICES}
    if found["skew"] == "usual":
        found["skew"] = "hr-share" if found["method"] == "classic" else "blend"
    return found | {k: parameters[k] for k, usual in _UNSAID.items() if parameters[k] != usual}
