"""A recipe that extends a shipped game may use names that the game no longer has."""

from __future__ import annotations

import json

from statcards.games.upgrade.steps import Stored, names_used

RELEASED_PADDING = 50


def _extends(recipe: Stored, game: str) -> bool:
    return str(recipe.get("extends")).lower() == game


def rename_padding(recipe: Stored) -> None:
    """It keeps its old name as well if something here uses it."""
    if not _extends(recipe, "deadball"):
        return
    parameters = recipe.get("parameters", {})
    if "padding" in parameters:
        parameters.setdefault("regress", parameters["padding"])
    padding = parameters.pop("padding", RELEASED_PADDING)
    if "padding" in names_used(recipe):
        recipe["parameters"] = parameters | {"padding": padding}


def restore_league_minutes(recipe: Stored) -> None:
    if _extends(recipe, "fast-break") and "league_minutes" in json.dumps(recipe).lower():
        recipe.setdefault("steps", {}).setdefault("league_minutes", "total(season_minutes)")


def leave_out_bouts(recipe: Stored) -> None:
    """A bout reads a boxer's five ratings and his division, of which a house rule may lack one."""
    read = [
        *(recipe.get("ratings") or {}).values(),
        (recipe.get("columns") or {}).get("division", 0),
    ]
    if _extends(recipe, "title-bout-mini") and None in read and "plays" not in recipe:
        recipe |= {"plays": None, "contest": None}
        recipe.setdefault("steps", {})["is_heavy"] = None
        for side in ("card", "back"):
            if isinstance(layout := recipe.setdefault(side, {}), dict):
                layout.setdefault("subtitle", "{group} · {version}")


def explain_a_boxers_code(recipe: Stored) -> None:
    """Python used to say this."""
    if recipe.get("calls") == "boxing" and "code" in recipe.get("steps", {}):
        recipe.setdefault("explain", {"gives": "His five ratings join to make the code {code}."})
