"""A card's figures, as formulas use them: from one card, or from a card frame."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from statcards.cardset.model import Card
from statcards.sports.baseball.card import Stint, league_of

if TYPE_CHECKING:
    import polars as pl

# The figure that measures playing time: plate appearances, or batters faced.
PLAYING_TIME = {"batter": "pa", "pitcher": "bfp"}


def figure(card: Card, name: str) -> Any:
    """The figure that formulas use: its estimate if it has one, else what was read, else None."""
    return card.get("estimates", {}).get(name, card["stats"].get(name))


def playing_time(card: Card) -> int:
    return round(figure(card, PLAYING_TIME[card["role"]]) or 0)


def only_stint(card: Card) -> Stint:
    """The season of one who played it all for the team on his card."""
    return {"team": card["team"], "league": league_of(card), "n": playing_time(card)}


def figure_column(name: str) -> pl.Expr:
    import polars as pl  # here, so that commands that only read a set start without it

    return pl.coalesce(f"estimates.{name}", f"stats.{name}").alias(name)


def playing_time_column(role: str) -> pl.Expr:
    return figure_column(PLAYING_TIME[role]).fill_null(0).round().cast(int)
