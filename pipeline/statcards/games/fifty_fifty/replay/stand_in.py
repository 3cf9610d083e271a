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
from statcards.names import grouped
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
    hands, found = "RLRR" if "vs_left" in cards[0]["ratings"] else "R", []
    sides = grouped(cards, lambda card: card["role"])
    batting, pitching = (_mean_opposition(sides[role], cardset) for role in ("pitcher", "batter"))
    steals = {"running": AVERAGE, "stealing": round(100 * numbers["usual"]["modern_success"])}
    for at, hand in zip((*FIELD, "DH"), cycle(hands[:3])):
        fielding = {"fielding": {at: AVERAGE} if at in FIELD else {}}
        found.append(_card("batter", at, hand, batting[hand] | steals | fielding))
    endurance = {"endurance": numbers["endurance"]["usual"]}
    for number, hand in zip(range(1, PITCHERS + 1), cycle(hands)):
        found.append(_card("pitcher", f"pitcher {number}", hand, pitching[hand] | endurance))
    return found


def _mean_opposition(side: list[Card], cardset: CardSet) -> dict[str, dict[str, Any]]:
    """The ratings that these cards met in an opponent of each hand."""
    worked = Worked(game_of(cardset), side[0]["role"], frame_of(side))
    time, met = np.array([playing_time(card) + 1 for card in side]), worked.saved_opposition()

    def column(at: int, weights: Array) -> dict[str, Any]:
        values, standing = np.average(met[:, at], -1, weights)
        infield = np.average(worked.basis("infield_share"), weights=weights)
        lines = largest_remainder(with_fielded(values / max(values.sum(), 1), infield), CHANCES)
        checks = {line: round_half_up(PERCENT * k) for line, k in zip(RATED, standing, strict=True)}
        return {"lines": dict(zip(LINES, lines.tolist(), strict=True)), "checks": checks}

    if not worked.hands:
        return {"R": column(0, time)}
    weights = time * (worked.hands.stands[:, :, 0] + TINY)
    return {
        hand: {name: column(at, weights[at, own]) for own, name in enumerate(COLUMNS)}
        for at, hand in enumerate("LR")
    }


def _card(role: str, tag: str, hand: str, ratings: dict[str, Any]) -> Card:
    card = PlayerCard(id=f"{STAND_IN} {tag}", name=f"Average {tag}", role=role, ratings=ratings)
    return card | {"stats": {PLAYING_TIME[role]: 600}, "bats": hand, "throws": hand}
