"""The type of a horse's card."""

from __future__ import annotations

from typing import cast

from statcards.cardset.model import Card


class HorseCard(Card, total=False):
    race: int
    gate: int
    jockey: str


def as_horse(card: Card) -> HorseCard:
    return cast(HorseCard, card)


def race_of(card: Card) -> int:
    """0 for a horse that is in none."""
    return as_horse(card).get("race", 0)
