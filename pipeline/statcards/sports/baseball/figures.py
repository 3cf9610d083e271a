"""A card's figures, as formulas use them: from one card, or from a card frame."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import polars as pl

# The figure that measures playing time: plate appearances, or batters faced.
PLAYING_TIME = {"batter": "pa", "pitcher": "bfp"}


def figure(card: Mapping[str, Any], name: str) -> Any:
    """The figure that formulas use: its estimate if it has one, else what was read, else None."""
    return card.get("estimates", {}).get(name, card["stats"].get(name))


def playing_time(card: Mapping[str, Any]) -> int:
    return round(figure(card, PLAYING_TIME[card["role"]]) or 0)


def figure_column(name: str) -> pl.Expr:
    import polars as pl  # here, so that commands that only read a set start without it

    return pl.coalesce(f"estimates.{name}", f"stats.{name}").alias(name)


def playing_time_column(role: str) -> pl.Expr:
    return figure_column(PLAYING_TIME[role]).fill_null(0).round().cast(int)
