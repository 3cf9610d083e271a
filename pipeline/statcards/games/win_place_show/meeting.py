"""Making races of horses."""

from __future__ import annotations

from collections.abc import Sequence

from statcards.cardset.model import Card
from statcards.games.win_place_show.card import as_horse
from statcards.games.win_place_show.dice import Dice
from statcards.names import grouped

FIELD = 6


def by_distance(horses: Sequence[Card]) -> list[list[Card]]:
    """Those that can meet in a race, the shortest distance first."""
    pools = grouped(horses, lambda card: len(card["ratings"]["strengths"])).values()
    return sorted(pools, key=lambda pool: len(pool[0]["ratings"]["strengths"]))


def enter_races(horses: Sequence[Card], seed: int, apprentices: int) -> list[Card]:
    """The horses by race and gate, each distance's best race last. Any left over follow."""
    fields = []
    for pool in by_distance(horses):
        by_class = sorted(pool, key=lambda card: card["ratings"]["class"])
        starts = closest_fields([card["ratings"]["class"] for card in by_class])
        fields += [by_class[start : start + FIELD] for start in starts]
        # More can always be rolled up, but someone may own just a few steeplechasers.
        if 1 < len(pool) < FIELD and any("strengths" in card["stats"] for card in pool):
            fields.append(by_class)
    jockeys = ["apprentice"] * apprentices + ["veteran"] * (FIELD - apprentices)
    entered: list[Card] = []
    for race, field in enumerate(fields, 1):
        dice = Dice(seed, f"race {race}")
        draw = zip(dice.shuffled(field), dice.shuffled(jockeys), strict=False)
        for gate, (card, jockey) in enumerate(draw, 1):
            entered.append(as_horse(card) | {"race": race, "gate": gate, "jockey": jockey})
    running = {card["id"] for card in entered}
    spare = (card for card in horses if card["id"] not in running)
    return entered + sorted(spare, key=lambda card: card["ratings"]["class"])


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
