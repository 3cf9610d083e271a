"""A team of league-average players, for a set that holds only one team."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from statcards.cardset.model import Card, CardSet
from statcards.games.fifty_fifty import formula
from statcards.games.fifty_fifty.lines import LINES, RATED
from statcards.games.fifty_fifty.play.grades import AVERAGE, FIELD, Numbers
from statcards.games.fifty_fifty.settings import Settings
from statcards.games.fifty_fifty.working import Working, can_be_worked
from statcards.problems import InputError, Problem, setting
from statcards.sports.baseball.figures import playing_time

STAND_IN = "League average"
PITCHERS = 12


def average_opponents(cards: Sequence[Card], cardset: CardSet, numbers: Numbers) -> list[Card]:
    """Cards for the opposition that this team's cards were rated against."""
    settings = Settings.saved(cardset.settings)
    if settings.hits != "split" or not all(map(can_be_worked, cards)):
        message = "This team has no rival in the set, and its cards describe no average opponent."
        remedy = f"Build it with a second team of its league, or with {setting('hits', 'split')}."
        raise InputError(Problem("no-opponent", message, remedy))
    batting = _mean_opposition(cards, "pitcher", settings)
    pitching = _mean_opposition(cards, "batter", settings)
    pitching["endurance"] = numbers["endurance"]["usual"]
    steals = {"running": AVERAGE, "stealing": round(100 * numbers["usual"]["modern_success"])}
    return [
        *(_card("batter", at, batting | steals | {"fielding": {at: AVERAGE}}) for at in FIELD),
        _card("batter", "DH", batting | steals),
        *(_card("pitcher", f"pitcher {n + 1}", pitching) for n in range(PITCHERS)),
    ]


def _mean_opposition(cards: Sequence[Card], role: str, settings: Settings) -> dict[str, Any]:
    side = [card for card in cards if card["role"] == role]
    working, weights = Working.of(side, role, settings), [playing_time(card) + 1 for card in side]
    values, standing, infield = (
        np.average(each, axis=0, weights=weights, keepdims=True)
        for each in (
            working.basis("opposition"),
            working.basis("standing"),
            working.saved["infield_share"],
        )
    )
    lines = formula.whole_chances(formula.with_fielded(formula.fitted(values), infield))
    return {
        "lines": dict(zip(LINES, lines[0].tolist(), strict=True)),
        "checks": dict(zip(RATED, formula.whole_checks(standing)[0].tolist(), strict=True)),
    }


def _card(role: str, tag: str, ratings: dict[str, Any]) -> Card:
    stats = {"pa": 600} if role == "batter" else {"bfp": 600}
    return {"id": tag, "name": f"Average {tag}", "role": role, "stats": stats, "ratings": ratings}
