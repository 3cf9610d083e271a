"""The error chart of our rules of play. It stands for all that the cards leave out, such as steals
and wild pitches, so each season's is set to make its cards score that season's runs.
"""

from __future__ import annotations

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import product

import numpy as np

from statcards.cardset.model import Card
from statcards.games.time_travel.rolls import ROLLS
from statcards.sports.baseball.averages import MAJOR_LEAGUES
from statcards.sports.baseball.card import league_of
from statcards.sports.baseball.figures import playing_time

FEWEST_TEAMS = 4  # fewer are no league: their batters did not face their pitchers
MOST_ROLLS = 24
_BASES = [tuple(base for base in (1, 2, 3) if held >> base - 1 & 1) for held in range(8)]
_STATES = list(product(range(3), _BASES))


def after(result: str, die: int, bases: Sequence[int]) -> tuple[int, list[int]]:
    """By the printed rules: the outs made, and the base where each man ends. 4 or more is home."""
    low, high = die <= 2, die >= 5
    if hit := {"Home run": 4, "Triple": 3, "Double": 2, "Error": 1}.get(result):
        return 0, [*(base + hit for base in bases), hit]
    if result == "Single":
        return 0, [*(base + 1 + (high or (base == 2 and not low)) for base in bases), 1]
    if result in ("Walk", "Hit batter"):
        return 0, [*(base + all(b in bases for b in range(1, base)) for base in bases), 1]
    if result == "Groundout" and high:
        return 1, [base + 1 for base in bases]
    if result == "Groundout" and 1 in bases:
        others = [base + 1 for base in bases if base != 1]
        return (2, others) if low else (1, [*others, 1])
    return 1, [base + (result == "Flyout" and base == 3 and not low) for base in bases]


def error_rolls(cards: Sequence[Card], ground_out_share: float) -> int | None:
    """A usual fielder's, in 36. None unless these cards are a league whose runs are known."""
    cards = [card for card in cards if league_of(card) in MAJOR_LEAGUES] or cards
    sides = [[card for card in cards if card["role"] == role] for role in ("batter", "pitcher")]
    runs, outs = (sum(card["stats"].get(key) or 0 for card in sides[1]) for key in ("r", "outs"))
    teams = min(len({card["team"] for card in side if playing_time(card)}) for side in sides)
    if teams < FEWEST_TEAMS or not (runs and outs):
        return None
    chances: dict[str, float] = defaultdict(float)
    for side in sides:
        whole = 2 * ROLLS * sum(map(playing_time, side))
        for card in side:
            for result, rolls in _counts(card).items():
                chances[result] += rolls * playing_time(card) / whole
    fielded, doubles = chances.pop("fielded"), chances.pop("doubles")
    real: float = 3 * runs / outs

    def miss(rolls: int) -> float:
        made = fielded - (errors := doubles * rolls / ROLLS)
        split = {"Groundout": made * ground_out_share, "Flyout": made * (1 - ground_out_share)}
        return _runs_an_inning({**chances, **split, "Error": errors}) - real

    # More errors give more runs, so the best is one of the two around a miss of 0.
    below = bisect(range(1, MOST_ROLLS + 1), 0.0, key=miss)
    return min(max(below, 1), min(below + 1, MOST_ROLLS), key=lambda rolls: abs(miss(rolls)))


def _counts(card: Card) -> dict[str, int]:
    h, w = card["ratings"]["h"], card["ratings"]["w"]
    rolls = Counter[str](card["ratings"].get("rolls"))
    long_hits = {
        "Home run": rolls["home_run"],
        "Triple": rolls["triple"],
        "Double": rolls["double"],
    }
    fielded = ROLLS - h - w - rolls["strikeout"]
    others = {"Single": h - sum(long_hits.values()), "Walk": w, "Strikeout": rolls["strikeout"]}
    # The fielded outs are the last rolls, and from 66 back every seventh is doubles.
    return long_hits | others | {"fielded": fielded, "doubles": -(-fielded // 7)}


def _runs_an_inning(chances: dict[str, float]) -> float:
    """Exactly, over the 24 states of outs and bases."""
    moves, runs = np.zeros((len(_STATES), len(_STATES))), np.zeros(len(_STATES))
    for (at, (outs, bases)), result, die in product(enumerate(_STATES), chances, (1, 3, 5)):
        made, ends = after(result, die, bases)
        if outs + made < 3:
            left = tuple(sorted(base for base in ends if base < 4))
            moves[at, _STATES.index((outs + made, left))] += chances[result] / 3
            runs[at] += (len(ends) - len(left)) * chances[result] / 3
    return float(np.linalg.lstsq(np.eye(len(_STATES)) - moves, runs)[0][0])
