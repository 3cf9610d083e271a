"""A card's figures, as formulas use them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any


def figure(card: Mapping[str, Any], name: str) -> Any:
    """The figure that formulas use: its estimate if it has one, else what was read, else None."""
    return card.get("estimates", {}).get(name, card["stats"].get(name))


def playing_time(card: Mapping[str, Any]) -> int:
    """Plate appearances, or batters faced."""
    return round(figure(card, "pa" if card["role"] == "batter" else "bfp") or 0)
