"""The ratings for play, as `diff` and overrides see them."""

from __future__ import annotations

from collections.abc import Iterator

from statcards.cardset.game import Fault, Rating, Value
from statcards.cardset.model import Card
from statcards.games.fifty_fifty.play.grades import GRADED, GRADES

PLAY_RATINGS = ("fielding", "running", "stealing", "endurance")
# What a step counts for beside one chance in 1,000 on a line. It only ranks and filters changes.
GRADE_STEP, STEALING_STEP, ENDURANCE_STEP = 3, 0.2, 0.5
_RANGES = {"stealing": (0, 99), "endurance": (1, 99)}
_OWN_RATINGS = {
    "batter": ("running", "stealing"),
    "pitcher": ("endurance.starter", "endurance.reliever"),
}


def is_for_play(rating: str) -> bool:
    return rating.partition(".")[0] in PLAY_RATINGS


def settable(card: Card) -> tuple[str, ...]:
    """A house rating may also give him a position or a pitching role that he lacks."""
    return (*(f"fielding.{at}" for at in GRADED[card["role"]]), *_OWN_RATINGS[card["role"]])


def describe(rating: str) -> Rating:
    kind, _, part = rating.partition(".")
    if kind == "stealing":
        return Rating(kind, step=STEALING_STEP)
    if kind == "endurance":
        return Rating(f"endurance as {part}", step=ENDURANCE_STEP)
    label = f"fielding at {part}" if part else kind
    return Rating(label, step=GRADE_STEP, scale=GRADES[::-1])


def checked(rating: str, value: Value) -> Value:
    """The value as a card spells it. Raises ValueError if the rating cannot take it."""
    if bounds := _RANGES.get(rating.partition(".")[0]):
        lowest, highest = bounds
        if isinstance(value, bool) or not isinstance(value, int) or not lowest <= value <= highest:
            raise ValueError(f"It must be a whole number from {lowest} to {highest}.")
        return value
    if (grade := str(value).strip().upper()) not in GRADES:
        raise ValueError("It must be a grade from A (best) to E.")
    return grade


def faults(card: Card) -> Iterator[Fault]:
    """Ratings that play would never read from this card."""
    for kind in ("endurance",) if card["role"] == "batter" else ("running", "stealing"):
        if kind in card["ratings"]:
            message = f"A {card['role']}'s card has no {kind} rating."
            yield Fault(("ratings", kind), "wrong-role", message, "Put it on his other card.")
