"""Each step from a horse's dice to its ratings and its odds."""

from __future__ import annotations

from statcards.cardset.game import Explanation, Step
from statcards.cardset.model import Card, CardSet
from statcards.games.win_place_show import formula
from statcards.games.win_place_show.formula import Stride


def explain(card: Card, cardset: CardSet) -> Explanation:
    stats = card.get("stats")
    if not stats:
        line = "The set has no dice for this horse, so its ratings stand as they were typed."
        return Explanation([Step("Ratings", (line,)), _race(card, cardset)], dict(card["ratings"]))
    ratings = formula.rate(stats)
    rows = [_row(n, each) for n, each in enumerate(formula.strides(stats["strength_rolls"]), 1)]
    total = f"{' + '.join(map(str, ratings['strengths']))} is {ratings['class']}."
    bonus = (
        f"Three dice came to {stats['bonus_roll']}, which in the row of the "
        f"{formula.bonus_row(ratings['class'])}s gives {ratings['bonus']}."
    )
    steps = [
        Step(
            "Running strengths",
            ("The first comes from table A. Each next one is the last plus a step from table B.",),
            (("Number", "Dice", "Table gives", "Strength"), *rows),
        ),
        Step("Class", (total,)),
        Step("Bonus number", (*formula.off_table(ratings["class"]), bonus)),
        _race(card, cardset),
    ]
    return Explanation(steps, ratings)


def _row(number: int, stride: Stride) -> tuple[str, ...]:
    entry = f"{stride.entry:+}" if stride.step else str(stride.entry)
    if stride.step not in (None, stride.entry):
        entry += f", turned to {stride.step:+}"
    return str(number), ", ".join(str(stride.roll)), entry, str(stride.strength)


def _race(card: Card, cardset: CardSet) -> Step:
    if "race" not in card:
        return Step("Odds", ("It is a reserve, entered in no race, so it has no odds.",))
    field = formula.runners([each for each in cardset.cards if each.get("race") == card["race"]])
    own = next(runner for runner in field if runner.card["id"] == card["id"])
    allowance = formula.gate_allowance(card)
    if own.lead > 0:
        standing = f"It is the favourite by {own.lead}"
    else:
        standing = (
            f"It trails the favourite by {-own.lead}" if own.lead else "It is joint favourite"
        )
    lines = (
        f"Gate {card['gate']} with its {card['jockey']} jockey is worth {allowance:+}, "
        f"so class {card['ratings']['class']} counts as {own.adjusted}.",
        f"{standing}, which gives {own.odds}.",
    )
    rows = [
        (
            each.card["name"],
            *map(str, (each.card["gate"], each.card["ratings"]["class"], each.adjusted, each.odds)),
        )
        for each in field
    ]
    head = ("Horse", "Gate", "Class", "Adjusted", "Odds")
    return Step(f"Odds in race {card['race']}", lines, (head, *rows))
