"""A card's 36 rolls."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from statcards.recipe.dice import Dice

DICE = Dice("d66", 2, 6, as_digits=True)
ROLLS = DICE.outcomes
# In the order of the dice: each result's words, and the rating or step that counts it.
RESULTS = {
    "Home run": "rolls.home_run",
    "Triple": "rolls.triple",
    "Double": "rolls.double",
    "Single": "singles",
    "Walk": "walks",
    "Hit batter": "rolls.hit_by_pitch",
    "Strikeout": "rolls.strikeout",
    "Groundout": "ground_outs",
    "Flyout": "fly_outs",
}


def ranges(values: Mapping[str, Any]) -> dict[str, str]:
    """Such as {"Single": "13-24"}, for the results that the card has."""
    found = DICE.ranges([max(int(values.get(name) or 0), 0) for name in RESULTS.values()])
    return {words: rolls for words, rolls in zip(RESULTS, found, strict=True) if rolls}


def rooms(ratings: Mapping[str, Any]) -> Iterator[tuple[int, tuple[str, ...]]]:
    """What h, w and the outs have room for, and the stored rolls in each, the best first."""
    yield ratings["h"], ("home_run", "triple", "double")
    yield ratings["w"], ("hit_by_pitch",)
    yield ROLLS - ratings["h"] - ratings["w"], ("strikeout",)
