"""The type of a baseball card, in any game. See schemas/baseball.schema.json."""

from __future__ import annotations

from typing import Literal, NotRequired, TypedDict, cast

from statcards.cardset.model import Card


class Stint(TypedDict):
    team: str | None
    league: NotRequired[str | None]
    n: int  # plate appearances, or batters faced


class PlayerCard(Card, total=False):
    league: str | None
    age: int | None
    bats: str | None
    throws: str | None
    positions: list[str]
    pooled: int  # how many pitchers share this batting card
    real_team: str  # of a card that is filed under its owner
    stints: list[Stint]
    stats: dict[str, int | None]
    estimates: dict[str, float]


def as_player(card: Card) -> PlayerCard:
    return cast(PlayerCard, card)


def league_of(card: Card) -> str | None:
    return as_player(card).get("league")


def positions_of(card: Card) -> list[str]:
    """The one that he played most comes first."""
    return as_player(card).get("positions") or []


def stints_of(card: Card) -> list[Stint]:
    """Empty unless he was traded or drafted."""
    return as_player(card).get("stints") or []


def hand_of(card: Card, skill: Literal["bats", "throws"]) -> str | None:
    return as_player(card).get(skill)


def is_pooled(card: Card) -> bool:
    return "pooled" in as_player(card)
