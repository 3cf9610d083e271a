"""Shipped games that gained `plays` after format 1."""

from __future__ import annotations

import json
from collections.abc import Callable
from pathlib import Path

from statcards.games.upgrade.steps import Stored, names_used
from statcards.read.yamlfile import read_yaml
from statcards.recipe.file import merged

GAMES = ("fast-break", "statis-pro", "deadball", "time-travel")
FEWEST_TEAMS = 4  # fewer are no league, whose cards can be played against each other


def _data(name: str) -> Stored:
    found: Stored = read_yaml(Path(__file__).with_name(name)).data
    return found


def add_plays(cardset: Stored, can_be_played: Callable[[Stored], bool]) -> None:
    """With `real` only for a whole league, since the build stored nothing of its opponents."""
    recipe = cardset["recipe"]
    if recipe["name"] not in GAMES or "plays" in recipe:
        return
    plays, written = _data("plays.yaml")[recipe["name"]], json.dumps(recipe)
    if not all(f'"{name}":' in written for name in plays.pop("needs")):
        return
    # A changed copy of a game may have the names that its plays need, with other meanings.
    if not can_be_played(recipe | {"plays": plays}):
        return
    recipe["plays"] = plays
    if not _is_a_league(cardset):
        for play in plays.values():
            play.pop("within", None)
            for side in play["sides"].values():
                side.pop("real", None)
    elif "extends" not in recipe:
        for kind in recipe.get("kinds", {}).values():
            kind.pop("check", None)


def _is_a_league(cardset: Stored) -> bool:
    if cardset.get("selection", {}).keys() - {"league"} or cardset.get("settings", {}).get(
        "career"
    ):
        return False
    roles = cardset["recipe"].get("kinds", [None])
    teams = ({c.get("team") for c in cardset["cards"] if c.get("role") == role} for role in roles)
    return min(map(len, teams)) >= FEWEST_TEAMS


def leave_out_new_plays(recipe: Stored) -> None:
    """They may read what a house rule has removed or redrawn."""
    if str(recipe.get("extends")).lower() not in GAMES:
        return
    holders = [recipe, *recipe.get("kinds", {}).values()]
    parts = [each.get(name) or {} for each in holders for name in ("steps", "ratings", "columns")]
    is_reshaped = any("charts" in h for h in holders) or any(None in p.values() for p in parts)
    if is_reshaped and "plays" not in recipe and '"fit":' not in json.dumps(recipe):
        recipe["plays"] = None


def restore_statis_pro_check(recipe: Stored) -> None:
    """For a house rule that changes the check, or names one of its steps."""
    if str(recipe.get("extends")).lower() != "statis-pro":
        return
    old = _data("statis_pro_check.yaml")
    for name, own in recipe.get("kinds", {}).items():
        if own and (check := own.pop("check", None)):
            own["check"] = merged(old[name]["check"], check) if name in old else check
    # Only those that are used, since any other would be taken for a slip.
    while wanted := _steps_lacking(recipe, old):
        for name, step in wanted:
            own = recipe.setdefault("kinds", {}).setdefault(name, {})
            own.setdefault("steps", {})[step] = old[name]["steps"][step]


def _steps_lacking(recipe: Stored, old: Stored) -> list[tuple[str, str]]:
    """Each with its kind."""
    words = names_used(recipe)
    return [
        (name, step)
        for name, kind in old.items()
        for step in kind["steps"]
        if step in words
        and step not in recipe.get("steps", ())
        and step not in recipe.get("kinds", {}).get(name, {}).get("steps", ())
    ]
