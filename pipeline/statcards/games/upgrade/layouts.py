"""What format 1 drew in Python, format 2 declares. drawings.yaml has each drawing's layout."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import cache
from pathlib import Path

from statcards.games.upgrade.steps import Stored
from statcards.read.yamlfile import read_yaml

# Each key that holds a list, and the part of drawings.yaml that its items may name.
PARTS = {"blocks": "blocks", "stack": "blocks", "side_by_side": "blocks", "roster": "columns"}
PARTS |= {"cards": "picks", "group": "pages", "group_cards": "pages", "closing": "pages"}
GAME_OF_CALLS = {
    "fifty-fifty-solver": "fifty-fifty",
    "flash-cards": "time-travel",
    "horse-racing": "win-place-show",
}
OTHER_GAMES = ("statis-pro", "deadball", "calcu-ball", "title-bout-mini", "fast-break")


@cache
def _drawings() -> Stored:
    found: Stored = read_yaml(Path(__file__).with_name("drawings.yaml")).data
    return found


def declare_drawings(recipe: Stored) -> None:
    """One that was made for another game is left, for validation to name."""

    def declared(item: Stored, drawing: Stored) -> list[Stored]:
        if not _suits(drawing, recipe):
            return [item]
        if isinstance(pages := deepcopy(drawing["is"]), list):
            return [{**page, "when": _both(item.get("when", {}), page["when"])} for page in pages]
        own = {key: value for key, value in item.items() if key not in ("drawing", "with")}
        if "with" in drawing:
            own[drawing["with"]] = item.get("with", [])
        return [pages | own]

    _replace_drawings(recipe, declared)


def drop_other_games_drawings(recipe: Stored) -> None:
    """They printed nothing, and are now an error."""
    _replace_drawings(recipe, lambda item, drawing: [item] if _suits(drawing, recipe) else [])


def _suits(drawing: Stored, recipe: Stored) -> bool:
    """A recipe that extends a file of the user's may be of any game."""
    if "game" not in drawing:
        return True
    if "calls" in recipe or "extends" not in recipe:
        return bool(GAME_OF_CALLS.get(recipe.get("calls", "")) == drawing["game"])
    base = recipe["extends"]
    return base == drawing["game"] or base not in (*GAME_OF_CALLS.values(), *OTHER_GAMES)


def _replace_drawings(recipe: Stored, by: Callable[[Stored, Stored], list[Stored]]) -> None:
    for key, items in _lists(recipe):
        for at in reversed(range(len(items)) if key in PARTS else ()):
            name = items[at].get("drawing") if isinstance(items[at], dict) else None
            if name and (drawing := _drawings()[PARTS[key]].get(name)):
                items[at : at + 1] = by(items[at], drawing)


def _lists(recipe: Stored) -> list[tuple[str, list[Stored]]]:
    """All those in its layouts, each with its key. One that an alias repeats comes once."""
    seen = set()

    def within(value: object, key: str) -> Iterator[tuple[str, list[Stored]]]:
        if isinstance(value, dict | list) and id(value) not in seen:
            seen.add(id(value))
            if isinstance(value, list):
                yield key, value
            for name, each in value.items() if isinstance(value, dict) else enumerate(value):
                yield from within(each, str(name))

    holders = [recipe, *(each for each in recipe.get("kinds", {}).values() if each)]
    return [*within([h.get(key) for h in holders for key in ("card", "back", "pages")], "")]


def _both(*conditions: str | Stored) -> Stored:
    found: Stored = {}
    for each in conditions:
        found |= (
            {each.removeprefix("not "): not each.startswith("not ")}
            if isinstance(each, str)
            else each
        )
    return found
