"""What differs between the recipes of two sets."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from statcards.cardset.game import Game, spelled
from statcards.cardset.model import CardSet

# Each section of named parts, and what one of them is called.
_PARTS = {
    "parameters": "parameter",
    "tables": "table",
    "functions": "function",
    "columns": "column",
    "steps": "the formula for",
    "ratings": "the formula for",
    "charts": "chart",
    "plays": "play",
}
LAYOUT = "card"
_WHOLES = {LAYOUT: "the card's layout", "keep": "who gets a card", "calls": "the built-in step"}
# These say how a part is shown or found, and change no number.
_LABELS = frozenset(
    {"label", "better", "order", "step", "about", "also", "words", "headings", "heading"}
)


class RecipeChange(NamedTuple):
    name: str  # of a part, or LAYOUT
    kind: str | None  # the one kind of card that it is for
    text: str  # such as "parameter ballast 20 -> 50"


def recipe_changes(old: CardSet, old_game: Game, new: CardSet, game: Game) -> list[RecipeChange]:
    if old_game is game:
        return []
    before, after = _parts(old_game.recipe_data), _parts(game.recipe_data)
    found = []
    for key in sorted(before.keys() | after.keys(), key=str):
        (section, name, kind), values = key, (before.get(key), after.get(key))
        # A parameter that is also a setting is reported as that.
        is_setting = section == "parameters" and name in old.settings | new.settings
        if values[0] == values[1] or is_setting:
            continue
        text = _WHOLES.get(section) or f"{_PARTS[section]} {name}"
        if section == "parameters":
            text += f" {spelled(values[0])} -> {spelled(values[1])}"
        found.append(RecipeChange(name.casefold(), kind, text))
    return found


def _parts(recipe: Mapping[str, Any]) -> dict[tuple[str, str, str | None], Any]:
    parts: dict[tuple[str, str, str | None], object] = {}
    for kind, holder in ((None, recipe), *(recipe.get("kinds") or {}).items()):
        parts |= {(whole, whole, kind): holder.get(whole) for whole in _WHOLES}
        for section in _PARTS:
            named = holder.get(section) or {}
            for name, part in _parameters(named) if section == "parameters" else named.items():
                is_data = section in ("parameters", "tables")
                parts[section, name, kind] = part if is_data else _meaning(part)
    return parts


def _parameters(entries: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, object]]:
    for key, entry in entries.items():
        if isinstance(entry, dict) and "value" not in entry:
            yield from _parameters(entry, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", entry["value"] if isinstance(entry, dict) else entry


def _meaning(part: object) -> object:
    """A part without its labels, and its formulas without their spaces."""
    if isinstance(part, list):
        return list(map(_meaning, part))
    if not isinstance(part, dict):
        return "".join(part.split()).removeprefix("=") if isinstance(part, str) else part
    # The order of a chart's results decides its ties and its ranges.
    kept = {
        key: [(name, _meaning(each)) for name, each in value.items()]
        if isinstance(value, dict)
        else _meaning(value)
        for key, value in part.items()
        if key not in _LABELS
    }
    return kept["formula"] if kept.keys() == {"formula"} else kept
