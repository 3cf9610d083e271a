"""A set from format 1 to format 2. Each step changes it in place."""

from __future__ import annotations

import json
from collections.abc import Callable
from copy import deepcopy
from functools import partial
from pathlib import Path

from statcards.games.upgrade.fifty_fifty import move_settings_to_recipes
from statcards.games.upgrade.plays import add_plays
from statcards.games.upgrade.recipes import upgrade_stored_recipe
from statcards.games.upgrade.steps import Step, Stored, take

# The first sets hold no recipe. These are the ones that gave their ratings, in format 1.
FIRST_RECIPES = Path(__file__).with_name("first_recipes")


def upgrade_set(cardset: Stored, has_sound_plays: Callable[[Stored], bool]) -> None:
    def can_be_played(recipe: Stored) -> bool:
        upgrade_stored_recipe(recipe := deepcopy(recipe))
        return has_sound_plays(recipe)

    take([*STEPS, partial(add_plays, can_be_played=can_be_played), _upgrade_recipes], cardset)
    cardset["format"] = 2


def _first_recipe(game: str) -> Stored:
    """Empty for a game that had no such sets."""
    files = {path.stem: path for path in FIRST_RECIPES.iterdir()}
    return json.loads(files[game].read_bytes()) if game in files else {}


def _add_first_recipes(cardset: Stored) -> None:
    if not cardset.get("recipe") and (recipe := _first_recipe(cardset["game"])):
        cardset["recipe"] = recipe
    for edition in _earlier_editions(cardset):
        if edition.get("recipe") == {}:
            edition["recipe"] = _first_recipe(edition.get("game") or cardset["game"])


def _earlier_editions(cardset: Stored) -> list[Stored]:
    """Those from which an update pack has left some cards in the set."""
    return list(cardset.get("context", {}).get("earlier_editions", ()))


def _upgrade_recipes(cardset: Stored) -> None:
    for holder in (cardset, *_earlier_editions(cardset)):
        if isinstance(recipe := holder.get("recipe"), dict) and recipe.get("format") == 1:
            upgrade_stored_recipe(recipe)


def _calls(cardset: Stored, step: str) -> bool:
    return bool(cardset.get("recipe", {}).get("calls") == step)


def _add_horses_speed(cardset: Stored) -> None:
    for card in cardset["cards"] if _calls(cardset, "horse-racing") else ():
        if "speed" in cardset["recipe"]["ratings"]:
            card["ratings"].setdefault("speed", sum(card["ratings"]["strengths"][:-1]))


def _add_flash_positions(cardset: Stored) -> None:
    """A batter's positions, most played first."""
    for card in cardset["cards"] if _calls(cardset, "flash-cards") else ():
        records = card.get("basis", {}).get("fielding")
        if records and card["role"] == "batter":
            games = {place: record.get("g", 0) for place, record in records.items()}
            card["basis"].setdefault("played_at", sorted(games, key=lambda at: -games[at]))


def _add_flash_error_chart(cardset: Stored) -> None:
    if _calls(cardset, "flash-cards") and "error_rolls" not in cardset["context"]:
        from statcards.games.time_travel.errors import error_rolls

        share = cardset["recipe"]["parameters"]["ground_out_share"]["value"]
        is_career = cardset["settings"].get("career")
        rolls = None if is_career else error_rolls(cardset["cards"], share)
        cardset["context"]["error_rolls"] = rolls


def _add_owners(cardset: Stored) -> None:
    """A drafted card was only filed under a team that it had never played for."""
    teams = cardset.get("context", {}).get("teams", {})
    for card in (card for card in cardset["cards"] if "team" in card):
        team, clubs = card["team"], [each["team"] for each in card.get("stints", ())]
        if _calls(cardset, "horse-racing"):
            card["owner"] = team
        elif any(clubs) and team not in clubs and "league" not in teams.get(team, {"league": ""}):
            card["owner"], card["real_team"] = team, next(filter(None, reversed(clubs)))


# In order. They see the set's recipe in format 1.
STEPS: list[Step] = [
    _add_first_recipes,
    _add_horses_speed,
    _add_owners,
    _add_flash_positions,
    _add_flash_error_chart,
    move_settings_to_recipes,
]
