"""Making races of horses."""

from __future__ import annotations

from collections.abc import Sequence

from statcards.cardset.model import Card
from statcards.games.win_place_show.dice import Dice

FIELD = 6


def enter_races(horses: Sequence[Card], seed: int, apprentices: int) -> list[Card]:
    """The horses by race and gate, with the best race last. Any left over follow, in no race."""
    by_class = sorted(horses, key=lambda card: card["ratings"]["class"])
    starts = closest_fields([card["ratings"]["class"] for card in by_class])
    jockeys = ["apprentice"] * apprentices + ["veteran"] * (FIELD - apprentices)
    entered = []
    for race, start in enumerate(starts, 1):
        dice = Dice(seed, f"race {race}")
        field = dice.shuffled(by_class[start : start + FIELD])
        for gate, (card, jockey) in enumerate(zip(field, dice.shuffled(jockeys), strict=True), 1):
            entered.append(card | {"race": race, "gate": gate, "jockey": jockey})
    running = {start + gate for start in starts for gate in range(FIELD)}
    return entered + [card for at, card in enumerate(by_class) if at not in running]


def closest_fields(classes: Sequence[int]) -> tuple[int, ...]:
    """Where each race starts among rising classes, for the least spread of class in all.

    The only choice is which horses to leave over, when they do not divide into full races.
    """
    races, spare = divmod(len(classes), FIELD)
    # For each number of horses left out so far, the least spread and the starts that give it.
    best: list[tuple[int, tuple[int, ...]]] = [(0, ())] * (spare + 1)
    for race in range(races):
        starts = [race * FIELD + skipped for skipped in range(spare + 1)]
        before = [min(best[: skipped + 1]) for skipped in range(spare + 1)]
        best = [
            (spread + classes[start + FIELD - 1] - classes[start], (*earlier, start))
            for start, (spread, earlier) in zip(starts, before, strict=True)
        ]
    return min(best)[1]
