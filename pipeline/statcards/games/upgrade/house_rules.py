"""A recipe that extends a shipped game may use names that the game no longer has."""

from __future__ import annotations

import json

from statcards.games.upgrade.steps import Stored


def _extends(recipe: Stored, game: str) -> bool:
    return str(recipe.get("extends")).lower() == game


def rename_padding(recipe: Stored) -> None:
    """Unless a formula here uses it, as it does in the whole recipe that a set holds."""
    parameters = recipe["parameters"]
    is_used = "padding" in json.dumps({**recipe, "parameters": None})
    if _extends(recipe, "deadball") and "padding" in parameters and not is_used:
        parameters.setdefault("regress", parameters.pop("padding"))


def restore_league_minutes(recipe: Stored) -> None:
    if _extends(recipe, "fast-break") and "league_minutes" in json.dumps(recipe).lower():
        recipe.setdefault("steps", {}).setdefault("league_minutes", "total(season_minutes)")
