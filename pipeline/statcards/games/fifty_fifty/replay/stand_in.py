"""A team of league-average players, for a set that holds only one team."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import cycle
from typing import Any

import numpy as np

from statcards.cardset.model import Card, CardSet
from statcards.games import game_of
from statcards.games.fifty_fifty.card import (
    AVERAGE,
    CHANCES,
    COLUMNS,
    FIELD,
    LINES,
    PERCENT,
    RATED,
    can_be_worked,
)
from statcards.games.fifty_fifty.choices import Numbers
from statcards.games.fifty_fifty.schedule import TINY, Array
from statcards.games.fifty_fifty.solver import with_fielded
from statcards.games.fifty_fifty.worked import Worked, frame_of
from statcards.problems import InputError, Problem, setting
from statcards.rounding import largest_remainder, round_half_up
from statcards.sports.baseball.card import PlayerCard
from statcards.sports.baseball.figures import PLAYING_TIME, playing_time

STAND_IN = "League average"
PITCHERS = 12


def average_opponents(cards: Sequence[Card], cardset: CardSet, numbers: Numbers) -> list[Card]:
    """Cards for the opposition that this team's cards were rated against."""
    if numbers["hits"] != "split" or not all(map(can_be_worked, cards)):
        message = (
            "This team has nobody to play in the set, and an average opponent cannot be made "
            "from its cards."
        )
        remedy = f"Build it with a second team of its league, or with {setting('hits', 'split')}."
        raise InputError(Problem("no-opponent", message, remedy))
    hands = "RLRR" if "vs_left" in cards[0]["ratings"] else "R"
    batting, pitching = (
        {hand: _mean_opposition(cards, role, cardset, hand) for hand in set(hands)}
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
    cards: Sequence[Card], role: str, cardset: CardSet, hand: str
) -> dict[str, Any]:
    """What this side's cards met in an opponent of one hand."""
    side = [card for card in cards if card["role"] == role]
    worked = Worked(game_of(cardset), role, frame_of(side))
    time = np.array([playing_time(card) + 1 for card in side])
    values, checks = worked.saved_opposition()
    at, infield = "LR".index(hand), worked.basis("infield_share")
    if not worked.hands:
        return _mean_column(values[0], checks[0], infield, time)
    by_side = worked.hands.stands[at, :, 0] + TINY
    columns = (_mean_column(values[at], checks[at], infield, time * own) for own in by_side)
    return dict(zip(COLUMNS, columns, strict=True))


def _mean_column(values: Array, standing: Array, infield: Array, weights: Array) -> dict[str, Any]:
    values, standing, infield = (np.average(x, -1, weights) for x in (values, standing, infield))
    lines = largest_remainder(
        with_fielded(values / max(values.sum(), 1), infield), CHANCES
    ).tolist()
    checks = {line: round_half_up(PERCENT * k) for line, k in zip(RATED, standing, strict=True)}
    return {"lines": dict(zip(LINES, lines, strict=True)), "checks": checks}


def _card(role: str, tag: str, hand: str, ratings: dict[str, Any]) -> Card:
    card: PlayerCard = {
        "id": f"{STAND_IN} {tag}",
        "name": f"Average {tag}",
        "role": role,
        "ratings": ratings,
    }
    return card | {"stats": {PLAYING_TIME[role]: 600}, "bats": hand, "throws": hand}
