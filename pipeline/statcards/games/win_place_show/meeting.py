"""Rolling up horses, and making races of them."""

from __future__ import annotations

from collections.abc import Sequence

from statcards.cardset.model import Card
from statcards.games.win_place_show import formula
from statcards.games.win_place_show.dice import Dice
from statcards.games.win_place_show.formula import BONUS_DICE, FIELD, STRENGTHS, TABLES
from statcards.names import slug


def roll_horse(number: int, name: str, seed: int) -> Card:
    dice = Dice(seed, f"horse {number}")
    stats = {
        "strength_rolls": [10 * dice.roll() + dice.roll() for _ in range(STRENGTHS)],
        "bonus_roll": sum(dice.roll() for _ in range(BONUS_DICE)),
    }
    ratings = formula.rate(stats)
    return {
        "id": slug(name),
        "name": name,
        "stats": stats,
        "ratings": ratings,
        "notes": formula.off_table(ratings["class"]),
    }


def enter_races(horses: Sequence[Card], seed: int) -> list[Card]:
    """The horses by race and gate, with the best race last. Any left over follow, in no race."""
    by_class = sorted(horses, key=lambda card: card["ratings"]["class"])
    starts = closest_fields([card["ratings"]["class"] for card in by_class])
    apprentices = TABLES["jockeys"]["apprentices_in_a_race"]
    jockeys = ["apprentice"] * apprentices + ["veteran"] * (FIELD - apprentices)
    entered = []
    for race, start in enumerate(starts, 1):
        dice = Dice(seed, f"race {race}")
        draw = zip(
            dice.shuffled(by_class[start : start + FIELD]), dice.shuffled(jockeys), strict=True
        )
        for gate, (card, jockey) in enumerate(draw, 1):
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
