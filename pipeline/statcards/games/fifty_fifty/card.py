"""The types of a fifty-fifty card's ratings and basis. See schemas/fifty-fifty.schema.json."""

from __future__ import annotations

from typing import TypedDict, cast

from statcards.cardset.model import Card
from statcards.sports.baseball.card import hand_of

ByLine = list[float]  # a number for each of `lines.RATED`
# The recipe's notes that also give a card a flag.
FLAGGED = ("regressed", "no_sample", "scaled", "no_hand")
LEFT, RIGHT = 0, 1  # a hand, and the column that is read against it
_SIDES = {"L": (LEFT, LEFT), "R": (RIGHT, RIGHT), "B": (RIGHT, LEFT)}


class CardColumn(TypedDict, total=False):
    lines: dict[str, int]
    checks: dict[str, int]
    hit_roll: dict[str, int]


class Ratings(CardColumn, total=False):
    """A platoon card has `vs_left` and `vs_right` in place of lines and checks of its own."""

    vs_left: CardColumn
    vs_right: CardColumn
    fielding: dict[str, str]
    running: str
    stealing: int
    arm: int
    power: int
    endurance: dict[str, int]


class Basis(TypedDict, total=False):
    """The parts that are read by name. inputs.py has those that formulas read."""

    games: dict[str, int]
    infield_share: float
    platoon: dict[str, float]
    splits: dict[str, object]
    opposition: ByLine
    opposing_cards: ByLine


def ratings_on(card: Card) -> Ratings:
    return cast(Ratings, card["ratings"])


def basis_of(card: Card) -> Basis:
    return cast(Basis, card.get("basis", {}))


def throwing_hand(pitcher: Card) -> int:
    return LEFT if hand_of(pitcher, "throws") == "L" else RIGHT


def sides_of(batter: Card) -> tuple[int, int]:
    """The side that he bats from, against a pitcher of each hand."""
    return _SIDES.get(hand_of(batter, "bats") or "", _SIDES["R"])


def can_be_worked(card: Card) -> bool:
    """A card that was added by hand has nothing to work from."""
    basis = card.get("basis", {})
    return "opposition" in basis and (card["role"] == "batter" or "league" in basis)
