"""A card's lines, columns and grades, and their types. See schemas/fifty-fifty.schema.json."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypedDict, cast

from statcards.cardset.model import Card
from statcards.sports.baseball.card import hand_of, positions_of
from statcards.sports.baseball.model import Role

CHANCES = 1000
PERCENT = 100  # a check of this much always stands
HITS = ("single", "double", "triple")
# The lines that are figured from a player's rates. What they leave goes to the fielders.
RATED = (*HITS, "home_run", "walk", "hit_by_pitch", "strikeout")
FIELDED = ("infield_chance", "outfield_chance")
LINES = (*RATED, *FIELDED)  # in the order in which they take up the dice
HIT = "hit"  # under `hits: second-roll`, a pitcher has this one line in place of HITS
LABELS = {line: line.replace("_", " ") for line in (HIT, *LINES)}
# Roughly the runs that each result adds over a fielded out. It only ranks changes.
WORTH = dict(zip((HIT, *RATED), (0.8, 0.7, 1.0, 1.3, 1.7, 0.6, 0.6, 0.05), strict=True))
# The recipe's notes that also give a card a flag.
FLAGGED = ("regressed", "no_sample", "scaled", "no_hand")
OPPOSITE: dict[Role, Role] = {"batter": "pitcher", "pitcher": "batter"}

# A platoon card has lines and checks under each of these, by the opponent's hand.
COLUMNS = {"vs_left": "vs left", "vs_right": "vs right"}
LEFT, RIGHT = 0, 1  # a hand, and the column that is read against it

GRADES = ("A", "B", "C", "D", "E")
AVERAGE, WORST = "C", "E"
OUTFIELD = ("LF", "CF", "RF")
FIELD = ("C", "1B", "2B", "3B", "SS", *OUTFIELD)
# A pitcher fields by his pitching card, so a batting card has no grade at P.
GRADED = {"batter": (*FIELD, "OF"), "pitcher": ("P",)}


class CardColumn(TypedDict, total=False):
    lines: dict[str, int]
    checks: dict[str, int]
    hit_roll: dict[str, int]


class Ratings(CardColumn, total=False):
    """A platoon card has `vs_left` and `vs_right` in place of lines and checks of its own."""

    vs_left: CardColumn
    vs_right: CardColumn
    fielding: dict[str, str]
    running: str
    stealing: int
    arm: int
    power: int
    endurance: dict[str, int]


def ratings_on(card: Card) -> Ratings:
    return cast(Ratings, card["ratings"])


def columns_of(ratings: Mapping[str, Any]) -> dict[str, CardColumn]:
    """What holds `lines` and `checks`: a platoon card's two columns, or else its ratings."""
    two = {name: ratings[name] for name in COLUMNS if name in ratings}
    return two or {"": cast(CardColumn, ratings)}


def can_be_worked(card: Card) -> bool:
    """A card that was added by hand has nothing to work from."""
    basis = card.get("basis", {})
    return "opposition" in basis and (card["role"] == "batter" or "league" in basis)


def share_of_left_handers(card: Card) -> float | None:
    """Among those whom he really faced. Only a platoon card tells."""
    return cast(float | None, card.get("basis", {}).get("platoon", {}).get("share"))


def throwing_hand(pitcher: Card) -> int:
    return LEFT if hand_of(pitcher, "throws") == "L" else RIGHT


def sides_of(batter: Card) -> tuple[int, int]:
    """The side that he bats from, against a pitcher of each hand."""
    bats = hand_of(batter, "bats")
    return LEFT if bats == "L" else RIGHT, LEFT if bats in ("L", "B") else RIGHT


def fielded_instead(line: str) -> str:
    """What a result becomes when it fails a check."""
    return "outfield_chance" if line in ("double", "triple", "home_run") else "infield_chance"


def fielded_as(position: str) -> str:
    """Fielding records, and so grades, treat the outfield as one position."""
    return "OF" if position in OUTFIELD else position


def fielding_grades(card: Card) -> dict[str, str]:
    """By position, the most played first."""
    grades = ratings_on(card).get("fielding") or {}
    return {at: grades[at] for at in (*positions_of(card), *grades) if at in grades}
