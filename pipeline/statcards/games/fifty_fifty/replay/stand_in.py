"""A team of league-average players, for a set that holds only one team."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import cycle
from typing import Any

import numpy as np

from statcards.cardset.model import Card, CardSet
from statcards.games.fifty_fifty import formula
from statcards.games.fifty_fifty.counts import Array
from statcards.games.fifty_fifty.lines import COLUMNS, LINES, RATED
from statcards.games.fifty_fifty.play.grades import AVERAGE, FIELD, Numbers
from statcards.games.fifty_fifty.settings import Settings
from statcards.games.fifty_fifty.working import Working, can_be_worked
from statcards.problems import InputError, Problem, setting
from statcards.sports.baseball.card import PlayerCard
from statcards.sports.baseball.figures import PLAYING_TIME, playing_time

STAND_IN = "League average"
PITCHERS = 12


def average_opponents(cards: Sequence[Card], cardset: CardSet, numbers: Numbers) -> list[Card]:
    """Cards for the opposition that this team's cards were rated against."""
    settings = Settings.saved(cardset.settings)
    if settings.hits != "split" or not all(map(can_be_worked, cards)):
        message = (
            "This team has nobody to play in the set, and an average opponent cannot be made "
            "from its cards."
        )
        remedy = f"Build it with a second team of its league, or with {setting('hits', 'split')}."
        raise InputError(Problem("no-opponent", message, remedy))
    hands = "RLRR" if "vs_left" in cards[0]["ratings"] else "R"
    batting, pitching = (
        {hand: _mean_opposition(cards, role, settings, hand) for hand in set(hands)}
        for role in ("pitcher", "batter")
    )
    steals = {"running": AVERAGE, "stealing": round(100 * numbers["usual"]["modern_success"])}
    endurance = {"endurance": numbers["endurance"]["usual"]}
    fielding = [*({"fielding": {at: AVERAGE}} for at in FIELD), {}]
    batters = zip((*FIELD, "DH"), fielding, cycle(hands[:3]))
    pitchers = zip(range(1, PITCHERS + 1), cycle(hands))
    return [
        *(_card("batter", at, hand, batting[hand] | steals | more) for at, more, hand in batters),
        *(
            _card("pitcher", f"pitcher {n}", hand, pitching[hand] | endurance)
            for n, hand in pitchers
        ),
    ]


def _mean_opposition(
    cards: Sequence[Card], role: str, settings: Settings, hand: str
) -> dict[str, Any]:
    """What this side's cards met in an opponent of one hand."""
    side = [card for card in cards if card["role"] == role]
    working, time = Working.of(side, role, settings), np.array([playing_time(c) + 1 for c in side])
    if not working.hands:
        return _mean_column(working, time)
    at = "LR".index(hand)
    met, by_side = [*working.columns.values()][at], working.hands.stands[at, :, :, 0] + 1e-9
    return {name: _mean_column(met, time * own) for name, own in zip(COLUMNS, by_side, strict=True)}


def _mean_column(working: Working, weights: Array) -> dict[str, Any]:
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


def _card(role: str, tag: str, hand: str, ratings: dict[str, Any]) -> Card:
    card: PlayerCard = {"id": tag, "name": f"Average {tag}", "role": role, "ratings": ratings}
    return card | {"stats": {PLAYING_TIME[role]: 600}, "bats": hand, "throws": hand}
