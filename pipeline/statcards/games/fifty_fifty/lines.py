"""The lines of a card, in the order in which they take up the dice."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, cast

from statcards.games.fifty_fifty.card import CardColumn

CHANCES = 1000
ALWAYS_STANDS = 100  # a check that is as good as none
HITS = ("single", "double", "triple")
# The lines that are figured from a player's rates. What they leave goes to the fielders.
RATED = (*HITS, "home_run", "walk", "hit_by_pitch", "strikeout")
FIELDED = ("infield_chance", "outfield_chance")
LINES = (*RATED, *FIELDED)
# Under `hits: second-roll` a pitcher has this one line in place of HITS.
HIT = "hit"
# The ratings that a plate appearance is read from.
SOLVED = ("lines", "checks", "hit_roll")
# A platoon card has lines and checks under each of these, by the opponent's hand.
COLUMNS = {"vs_left": "vs left", "vs_right": "vs right"}

LABELS = {
    HIT: "hit",
    "single": "single",
    "double": "double",
    "triple": "triple",
    "home_run": "home run",
    "walk": "walk",
    "hit_by_pitch": "hit by pitch",
    "strikeout": "strikeout",
    "infield_chance": "infield chance",
    "outfield_chance": "outfield chance",
}
# Roughly the runs that each result adds over a fielded out. It only ranks changes.
WORTH = {
    "hit": 0.8,
    "single": 0.7,
    "double": 1.0,
    "triple": 1.3,
    "home_run": 1.7,
    "walk": 0.6,
    "hit_by_pitch": 0.6,
    "strikeout": 0.05,
}


def columns_of(ratings: Mapping[str, Any]) -> dict[str, CardColumn]:
    """What holds `lines` and `checks`: a platoon card's two columns, or else its ratings."""
    two = {name: ratings[name] for name in COLUMNS if name in ratings}
    return two or {"": cast(CardColumn, ratings)}


def both_columns(ratings: Mapping[str, Any]) -> list[CardColumn]:
    """Against left and against right. A card with one column reads it against both."""
    return [ratings.get(name, ratings) for name in COLUMNS]


def fielded_instead(line: str) -> str:
    """What a result becomes when it fails a check."""
    return "outfield_chance" if line in ("double", "triple", "home_run") else "infield_chance"
