"""Fielding points, stars and versatility, from the `fielding` in a card's basis."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from statcards.cardset.model import Card
from statcards.games.time_travel.parameters import PARAMETERS, PUBLISHED
from statcards.rounding import round_half_up

RULES = PARAMETERS["fielding"]
MOST_POINTS: dict[str, int] = PUBLISHED["most_fielding_points"]
OUTFIELD = frozenset(RULES["outfield"])
SKILLED_INFIELD = frozenset({"2B", "3B", "SS"})
VERSATILITY = (None, "OF", "IF", "IF & OF")


def records(card: Card) -> dict[str, dict[str, float]]:
    """Each position that he played, most played first."""
    played: dict[str, dict[str, float]] = card.get("basis", {}).get("fielding", {})
    return dict(sorted(played.items(), key=lambda pair: -pair[1].get("g", 0)))


def _with_share(card: Card, share: float, games: int = 0) -> list[str]:
    """Positions with this much of his fielding. Where games are not known, all of them."""
    played = records(card)
    least = max(games, share * sum(record.get("g", 0) for record in played.values()))
    return [place for place, record in played.items() if record.get("g", least) >= least]


def standing(place: str, record: Mapping[str, float]) -> float | None:
    """His plays saved in a season, in standard deviations. None if his fielding is not known."""
    if "plays" not in record:
        return None
    saved = RULES["range_weight"] * (record["plays"] - record["usual_plays"])
    saved += RULES["error_plays"] * (record["usual_errors"] - record["errors"])
    games = record.get("g", 0) + RULES["steadying_games"]
    return float(saved * RULES["games"] / games / RULES["spread"][place])


def points(place: str, record: Mapping[str, float]) -> int:
    """Half the most for an average fielder, and a quarter more for each standard deviation."""
    most = MOST_POINTS[place]
    if (score := standing(place, record)) is None:
        return most // 2
    return min(max(round_half_up(most * (2 + score) / 4), 0), most)


def versatility(card: Card) -> str | None:
    places = set(_with_share(card, RULES["versatile_share"], RULES["versatile_games"]))
    infield, outfield = len(places & SKILLED_INFIELD), len(places & OUTFIELD)
    if infield and outfield:
        return "IF & OF"
    return "IF" if infield > 1 else "OF" if outfield > 1 else None


def fielding(card: Card) -> dict[str, Any]:
    """The star is for his main position."""
    played = records(card)
    rated = _with_share(card, RULES["least_share"])
    best = standing(rated[0], played[rated[0]]) if rated else None
    ratings = {
        "fielding": {place: points(place, played[place]) for place in rated},
        "star": best is not None and best >= RULES["star"],
    }
    return ratings if card["role"] == "pitcher" else ratings | {"versatility": versatility(card)}
