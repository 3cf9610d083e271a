"""Seeing that what a house rule adds to a game is printed, though that game's layout is fixed."""

from __future__ import annotations

import re
from collections.abc import Sequence
from copy import deepcopy
from typing import Any

from statcards.read.yamlfile import Place
from statcards.recipe.sections import Data

LAYOUT = ("card", "back", "pages")
_RATED = ("ratings", "charts")


def with_additions_printed(changes: dict[str, Any], base: Data) -> dict[str, Any]:
    """Gives `print: true` to each new rating and chart that the changes do not place themselves."""
    changes = deepcopy(changes)
    placed = names_in(_sections(changes, LAYOUT))
    old = {name for entries in _sections(base, _RATED) for name in entries}
    for entries in _sections(changes, _RATED):
        for name, entry in entries.items():
            is_placed = placed & {str(name).lower(), f"ratings.{name}"}
            if entry is not None and name not in old and not is_placed:
                long_form = entry if isinstance(entry, dict) else {"formula": entry}
                entries[name] = {"print": True} | long_form
    return changes


def holders(data: Data) -> dict[Place, Data]:
    """The recipe and each of its kinds, by their places. It need not have been checked yet."""
    kinds = data["kinds"].items() if isinstance(data.get("kinds"), dict) else ()
    return {(): data, **{("kinds", name): own for name, own in kinds if isinstance(own, dict)}}


def names_in(sections: Sequence[object]) -> set[str]:
    """Every word in them that could be a name, in lower case."""
    return set(re.findall(r"\w+(?:\.\w+)*", str(sections).lower()))


def _sections(data: Data, wanted: tuple[str, ...]) -> list[dict[str, Any]]:
    found = (holder.get(name) for holder in holders(data).values() for name in wanted)
    return [each for each in found if isinstance(each, dict)]
