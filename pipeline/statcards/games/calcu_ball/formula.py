"""A card's ratings from its own figures, by Kerry J. Brassell's letter (Table Top Sports, 1978)."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from statcards.cardset.model import Card
from statcards.games.baseball import figure
from statcards.rounding import round_half_up

POINTS_A_RATING = 4
BEST_PITCHING = 120
# Each of these ratings' letters, and the count that it comes from.
GRADED = {"power": ("HR", "hr"), "speed": ("F", "sb")}
SEASON_GAMES = 162


def average(card: Card) -> Fraction | None:
    at_bats = round(figure(card, "ab") or 0)
    return Fraction(round(figure(card, "h") or 0), at_bats) if at_bats else None


def points(card: Card) -> int:
    """His average as it is printed: .331 is 331."""
    return round_half_up(1000 * (average(card) or Fraction(0)))


def published_batting(card: Card) -> int:
    """Before teammates' ratings are made to differ."""
    return round_half_up(Fraction(points(card), POINTS_A_RATING))


def in_a_season(card: Card, name: str) -> Fraction:
    """A count. A career's is that of 162 of the games in its basis."""
    games = max(card.get("basis", {}).get("games", 0), SEASON_GAMES)
    return Fraction(figure(card, name) or 0) * SEASON_GAMES / Fraction(games)


def grade(letters: str, count: Fraction | int) -> str | None:
    """Whole tens, less 1: -1 is unrated, 0 is the bare letters, then HR1, HR2 and so on."""
    level = count // 10 - 1
    return None if level < 0 else f"{letters}{level or ''}"


def era(card: Card) -> Fraction | None:
    """As it is printed, to two places."""
    outs, earned = (Fraction(figure(card, name) or 0) for name in ("outs", "er"))
    return Fraction(round_half_up(2700 * earned / outs), 100) if outs else None


def pitching(earned_run_average: Fraction | None) -> int:
    if earned_run_average is None:
        return 0
    return max(0, BEST_PITCHING - round_half_up(10 * earned_run_average))


def ratings(card: Card) -> dict[str, Any]:
    if card["role"] == "pitcher":
        return {"pitching": pitching(era(card))}
    grades = {key: grade(letters, in_a_season(card, n)) for key, (letters, n) in GRADED.items()}
    return {"batting": published_batting(card) + card.get("basis", {}).get("move", 0), **grades}
