"""Format 1 kept the arithmetic of a fifty-fifty card in Python, and its choices in `settings`."""

from __future__ import annotations

import json
from copy import deepcopy
from pathlib import Path

from statcards.games.upgrade.steps import Stored

SOLVER = "fifty-fifty-solver"
# What the Python did, as sections of a recipe; and every parameter, as format 1 had it.
ARITHMETIC = Path(__file__).with_name("fifty_fifty.json")


def add_card_arithmetic(recipe: Stored) -> None:
    """A recipe that extends another gets the steps from that one."""
    if recipe.get("calls") != SOLVER or "extends" in recipe or "p.@" in recipe.get("steps", ()):
        return
    # His kinds of card may have names of their own.
    names = {kind["reads"].removesuffix("s"): name for name, kind in recipe["kinds"].items()}

    def renamed(part: Stored) -> Stored:
        return part | {"kind": names[part["kind"]]} if "kind" in part else part

    added = json.loads(ARITHMETIC.read_bytes(), object_hook=renamed)
    added["kinds"] = {names[role]: kind for role, kind in added["kinds"].items()}
    _add_missing(recipe, added)


def _add_missing(own: Stored, added: Stored) -> None:
    """What is added comes first, and a formula or a parameter of his own stays whole."""
    for key, value in added.items():
        if key not in own:
            own[key] = value
        elif _is_group(value) and _is_group(own[key]):
            _add_missing(own[key], value)
            own[key] = dict.fromkeys(value) | own[key]


def _is_group(entry: object) -> bool:
    return isinstance(entry, dict) and not entry.keys() & {"value", "formula"}


def drop_small_sample_bar(recipe: Stored) -> None:
    """Small samples are filled up now, and `sample.small` no longer marks them."""
    for holder in (recipe, *recipe.get("kinds", {}).values()):
        if "sample.small" in holder.get("steps", ()):  # a step of the user's own
            return
        for side in (holder[name] for name in ("card", "back") if "blocks" in holder.get(name, ())):
            side["blocks"] = [b for b in side["blocks"] if b.get("when") != "sample.small"]
            for block in side["blocks"]:
                if block.get("when") == "not sample.small":
                    del block["when"]


def move_settings_to_recipes(cardset: Stored) -> None:
    """Each edition gets a recipe of its own, as editions may have differed only in settings."""
    editions = cardset.get("context", {}).get("earlier_editions", [])
    recipes = {None: cardset["recipe"]} | {n: e.get("recipe") for n, e in enumerate(editions, 1)}
    for edition in editions:
        own = edition.get("recipe")
        edition_recipe = own if isinstance(own, dict) else recipes[own]
        if edition_recipe.get("calls") == SOLVER:
            edition["recipe"] = deepcopy(edition_recipe)
    edition_of = {card_id: edition for edition in editions for card_id in edition["cards"]}
    usual = json.loads(ARITHMETIC.read_bytes())["parameters"]
    for built in (cardset, *editions):
        if built.get("recipe", {}).get("calls") == SOLVER:
            own = (c for c in cardset["cards"] if edition_of.get(c["id"], cardset) is built)
            cards, settings = [card for card in own if "basis" in card], built.get("settings", {})
            parameters = built["recipe"].setdefault("parameters", {})
            _set_values(parameters, usual, settings)
            parameters["merge"] = {"moved": any("to_common" in card["basis"] for card in cards)}
            for card in cards:
                _upgrade_basis(card, settings)


def _set_values(parameters: Stored, usual: Stored, settings: Stored) -> None:
    """A setting that a set left out had its usual value, whatever the recipe said."""
    for name, entry in usual.items():
        if not _is_group(entry):
            value = settings.get(name, entry["value"] if isinstance(entry, dict) else entry)
            own = parameters.get(name, entry)
            parameters[name] = own | {"value": value} if isinstance(own, dict) else value


def _upgrade_basis(card: Stored, settings: Stored) -> None:
    """A sample was filled up to `regress` with `average`. His home runs a fly are now a step."""
    card["basis"].pop("homers_per_outfield_chance", None)
    figures = {k: v or 0 for k, v in (card["stats"] | card.get("estimates", {})).items()}
    n = round(figures.get("pa" if card["role"] == "batter" else "bfp", 0))
    if settings.get("method", "exact") == "exact" and settings.get("ibb") != "keep":
        n -= min(figures.get("ibb", 0), figures.get("bb", 0))
    if "average" in card["basis"] and n < settings.get("regress", 0):
        card["basis"]["own_share"] = round(n / settings["regress"], 12)
