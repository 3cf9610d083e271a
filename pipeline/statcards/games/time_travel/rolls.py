"""A card's h/w potential, and the result of each of its 36 rolls."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from statcards.cardset.model import Card
from statcards.games.baseball import figure, playing_time
from statcards.games.time_travel.parameters import PARAMETERS, PUBLISHED
from statcards.rounding import round_half_up

DICE = tuple(f"{first}{second}" for first in range(1, 7) for second in range(1, 7))
ROLLS = len(DICE)
# A plate appearance is one of 72 equal chances: 36 on each of two cards.
CHANCES = 2 * ROLLS
# The kinds of hit that a card's ratings count, and their figures. Other hits are singles.
LONG_HITS = {"home_run": "hr", "triple": "triples", "double": "doubles"}
HITS = (*LONG_HITS, "single")
WALKS = ("walk", "hit_by_pitch")
WORDS = {
    "home_run": "Home run",
    "triple": "Triple",
    "double": "Double",
    "single": "Single",
    "walk": "Walk",
    "hit_by_pitch": "Hit batter",
    "strikeout": "Strikeout",
    "ground_out": "Groundout",
    "fly_out": "Flyout",
}


def intentional_walks(card: Card) -> float:
    return float(min(figure(card, "ibb") or 0, figure(card, "bb") or 0))


def trips(card: Card) -> float:
    """n: no dice are rolled for an intentional walk."""
    return playing_time(card) - intentional_walks(card)


def count(card: Card, name: str) -> float | None:
    """One of his figures, or "w": his walks and hit batsmen."""
    if name == "w":
        return float((figure(card, "bb") or 0) + (figure(card, "hbp") or 0)) - intentional_walks(
            card
        )
    value: float | None = figure(card, name)
    return value


def rate(card: Card, name: str) -> float:
    """His league's rate stands in where he has none."""
    his, n = count(card, name), trips(card)
    return float(card["basis"]["league"][name]) if his is None or n <= 0 else his / n


def exact_potential(card: Card, name: str) -> float:
    """h or w, before rounding."""
    average: float = PUBLISHED["average_pitcher"][name]
    if card["role"] == "batter":
        return CHANCES * rate(card, name) - average
    return average + CHANCES * (rate(card, name) - float(card["basis"]["league"][name]))


def exact_part(card: Card, name: str, whole: str | None = None) -> float:
    """The rolls of one result before rounding, by the formula of the h or w that it is part of."""
    league: Mapping[str, float] = card["basis"]["league"]
    if whole is None:
        return max(0, CHANCES * rate(card, name) - ROLLS * league[name])
    share = league[name] / league[whole] if league[whole] else 0
    if count(card, name) is None:
        return max(0, exact_potential(card, whole) * share)
    average: float = PUBLISHED["average_pitcher"][whole] * share
    if card["role"] == "batter":
        return max(0, CHANCES * rate(card, name) - average)
    return max(0, average + CHANCES * (rate(card, name) - league[name]))


def exact_hits(card: Card) -> dict[str, float]:
    long_hits = {kind: exact_part(card, name, "h") for kind, name in LONG_HITS.items()}
    singles = exact_potential(card, "h") - sum(long_hits.values())
    return long_hits | {"single": max(0, singles)}


def potential(card: Card) -> dict[str, Any]:
    """h and w, and those of the rolls that are not plain singles, walks or fielded outs."""
    h = min(max(0, round_half_up(exact_potential(card, "h"))), ROLLS)
    w = min(max(0, round_half_up(exact_potential(card, "w"))), ROLLS - h)
    hits = _dealt(h, exact_hits(card))
    rolls = {kind: hits[kind] for kind in reversed(LONG_HITS)} | {
        "hit_by_pitch": min(w, round_half_up(exact_part(card, "hbp", "w"))),
        "strikeout": min(ROLLS - h - w, round_half_up(exact_part(card, "so"))),
    }
    return {"h": h, "w": w, "rolls": rolls}


def _dealt(total: int, shares: Mapping[str, float]) -> dict[str, int]:
    """By largest remainder."""
    whole = sum(shares.values())
    exact = {
        kind: round(total * share / whole, 7) if whole else 0 for kind, share in shares.items()
    }
    dealt = {kind: int(value) for kind, value in exact.items()}
    for kind in sorted(exact, key=lambda k: dealt[k] - exact[k])[: total - sum(dealt.values())]:
        dealt[kind] += 1
    return dealt


def result_counts(ratings: Mapping[str, Any]) -> dict[str, int]:
    """Every result's rolls, in the order of the dice. One is negative if the ratings disagree."""
    h, w = int(ratings["h"]), int(ratings["w"])
    counts = {kind: int(ratings.get("rolls", {}).get(kind, 0)) for kind in WORDS}
    counts["single"] = h - sum(counts[kind] for kind in LONG_HITS)
    counts["walk"] = w - counts["hit_by_pitch"]
    fielded = ROLLS - h - w - counts["strikeout"]
    counts["ground_out"] = round_half_up(fielded * PARAMETERS["results"]["ground_out_share"])
    counts["fly_out"] = fielded - counts["ground_out"]
    return counts


def results(ratings: Mapping[str, Any]) -> list[str]:
    """The result of each of `DICE`."""
    return [kind for kind, rolls in result_counts(ratings).items() for _ in range(rolls)]


def dice_ranges(ratings: Mapping[str, Any]) -> dict[str, str]:
    """Such as {"single": "13-24"}, for the results that the card has."""
    rolls: dict[str, list[str]] = {}
    for roll, kind in zip(DICE, results(ratings), strict=True):
        rolls.setdefault(kind, []).append(roll)
    return {kind: "-".join(dict.fromkeys((own[0], own[-1]))) for kind, own in rolls.items()}


def make_room(ratings: dict[str, Any]) -> None:
    """After h or w has changed, give up the rolls that no longer fit: doubles before home runs."""
    rolls = ratings.setdefault("rolls", {})
    rooms = (
        (ratings["h"], LONG_HITS),
        (ratings["w"], ["hit_by_pitch"]),
        (ROLLS - ratings["h"] - ratings["w"], ["strikeout"]),
    )
    for room, kinds in rooms:
        for kind in kinds:
            rolls[kind] = min(rolls.get(kind, 0), room)
            room -= rolls[kind]
