"""A horse's ratings from its dice, and a race's odds from its horses."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from statcards.cardset.model import Card

TABLES = tomllib.loads(Path(__file__).with_name("tables.toml").read_text(encoding="utf-8"))
STRENGTHS: int = TABLES["strength"]["count"]
WEAKEST: int = TABLES["strength"]["least"]
STRONGEST: int = TABLES["strength"]["most"]
FIELD = len(TABLES["gates"]["veteran"])
BONUS_DICE = 3
BONUS_ROWS = sorted(map(int, TABLES["bonus"]))


class Stride(NamedTuple):
    """How one running strength came about. A roll of 34 is a 3 and then a 4."""

    roll: int
    entry: int  # what the table says
    step: int | None  # the entry, turned round at either end; None for the first strength
    strength: int


def strides(rolls: Sequence[int]) -> list[Stride]:
    first = _look_up("first", rolls[0])
    found = [Stride(rolls[0], first, None, first)]
    for roll in rolls[1:]:
        last, entry = found[-1].strength, _look_up("step", roll)
        step = -abs(entry) if last == STRONGEST else abs(entry) if last == WEAKEST else entry
        found.append(Stride(roll, entry, step, min(max(last + step, WEAKEST), STRONGEST)))
    return found


def _look_up(table: str, roll: int) -> int:
    first_die, second_die = divmod(roll, 10)
    return int(TABLES["strength"][table][first_die - 1][second_die - 1])


def bonus_row(horse_class: int) -> int:
    """The tens of the class, or the nearest row that the table has."""
    return min(max(horse_class // 10 * 10, BONUS_ROWS[0]), BONUS_ROWS[-1])


def off_table(horse_class: int) -> list[str]:
    """A note for the card, if the class has no row of its own."""
    row = bonus_row(horse_class)
    note = f"Class {horse_class} is off the bonus table and takes the row of the {row}s."
    return [] if row <= horse_class < row + 10 else [note]


def rate(stats: Mapping[str, Any]) -> dict[str, Any]:
    strengths = [stride.strength for stride in strides(stats["strength_rolls"])]
    row = TABLES["bonus"][str(bonus_row(sum(strengths)))]
    bonus = row[stats["bonus_roll"] - BONUS_DICE]
    return {"strengths": strengths, "class": sum(strengths), "bonus": bonus}


def gate_allowance(card: Card) -> int:
    return int(TABLES["gates"][card["jockey"]][card["gate"] - 1])


class Runner(NamedTuple):
    card: Card
    adjusted: int  # class, with the gate's allowance
    lead: int  # over the best of the others; below 0 if he trails
    odds: str


def runners(field: Sequence[Card]) -> list[Runner]:
    """One race's horses, by gate."""
    cards = sorted(field, key=lambda card: card["gate"])
    adjusted = [card["ratings"]["class"] + gate_allowance(card) for card in cards]
    found = []
    for at, (card, own) in enumerate(zip(cards, adjusted, strict=True)):
        lead = own - max(adjusted[:at] + adjusted[at + 1 :], default=own)
        found.append(Runner(card, own, lead, odds(lead)))
    return found


def odds(lead: int) -> str:
    prices, place = ("favourite", lead) if lead >= 0 else ("others", -lead - 1)
    return str(TABLES["odds"][prices][: place + 1][-1])
