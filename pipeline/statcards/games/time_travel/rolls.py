"""A card's 36 rolls."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

DICE = tuple(f"{first}{second}" for first in range(1, 7) for second in range(1, 7))
# In the order of the dice: each result's words, its kind, and the rating or step that counts it.
RESULTS = (
    ("Home run", "home run", "rolls.home_run"),
    ("Triple", "hit", "rolls.triple"),
    ("Double", "hit", "rolls.double"),
    ("Single", "hit", "singles"),
    ("Walk", "walk", "walks"),
    ("Hit batter", "walk", "rolls.hit_by_pitch"),
    ("Strikeout", "out", "rolls.strikeout"),
    ("Groundout", "out", "ground_outs"),
    ("Flyout", "out", "fly_outs"),
)


def results(values: Mapping[str, Any]) -> list[tuple[str, str]]:
    """The words and the kind of each of `DICE`, from a card's values."""
    counts = (min(int(values.get(name) or 0), len(DICE)) for _, _, name in RESULTS)
    return [each[:2] for each, count in zip(RESULTS, counts, strict=True) for _ in range(count)]


def ranges(values: Mapping[str, Any]) -> dict[str, str]:
    """Such as {"Single": "13-24"}, for the results that the card has."""
    rolls: dict[str, list[str]] = {}
    for roll, (words, _) in zip(DICE, results(values), strict=False):
        rolls.setdefault(words, []).append(roll)
    return {words: "-".join(dict.fromkeys((own[0], own[-1]))) for words, own in rolls.items()}


def rooms(ratings: Mapping[str, Any]) -> Iterator[tuple[int, tuple[str, ...]]]:
    """What h, w and the outs have room for, and the stored rolls in each, the best first."""
    yield ratings["h"], ("home_run", "triple", "double")
    yield ratings["w"], ("hit_by_pitch",)
    yield len(DICE) - ratings["h"] - ratings["w"], ("strikeout",)
