"""Seeing that what a house rule adds to a game is printed, though that game's layout is fixed."""

from __future__ import annotations

import re
from collections.abc import Mapping
from copy import deepcopy
from typing import Any

_LAYOUT, _RATED = ("card", "back", "pages"), ("ratings", "charts")


def with_additions_printed(changes: dict[str, Any], base: Mapping[str, Any]) -> dict[str, Any]:
    """Gives `print: true` to each new rating and chart that the changes do not place themselves."""
    changes = deepcopy(changes)
    placed = set(re.findall(r"\w+(?:\.\w+)*", str(_gathered(changes, _LAYOUT)).lower()))
    old = {name for entries in _gathered(base, _RATED) for name in entries}
    for entries in _gathered(changes, _RATED):
        for name, entry in entries.items():
            if not (
                entry is None or name in old or placed & {str(name).lower(), f"ratings.{name}"}
            ):
                long_form = entry if isinstance(entry, dict) else {"formula": entry}
                entries[name] = {"print": True} | long_form
    return changes


def _gathered(data: Mapping[str, Any], sections: tuple[str, ...]) -> list[dict[str, Any]]:
    """Those for all kinds of card, and each kind's own. The recipe has not been checked yet."""
    kinds = data["kinds"].values() if isinstance(data.get("kinds"), dict) else ()
    found = (h.get(each) for h in (data, *kinds) if isinstance(h, dict) for each in sections)
    return [each for each in found if isinstance(each, dict)]
