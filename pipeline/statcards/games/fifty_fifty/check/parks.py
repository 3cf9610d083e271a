"""What park-neutral cards give when they are played in their own parks, at home and on the road."""

from __future__ import annotations

import numpy as np

from statcards.cardset.model import CardSet
from statcards.games.fifty_fifty.check.expected import Played
from statcards.games.fifty_fifty.lines import CHANCES, LINES, RATED
from statcards.games.fifty_fifty.parks.ballpark import (
    POWER_SCALE,
    POWERS,
    Ballpark,
    ballparks,
    power_of,
)
from statcards.games.fifty_fifty.schedule import Array
from statcards.games.fifty_fifty.solver import with_fielded


def in_own_parks(side: Played, neutral: Array, cardset: CardSet) -> Array:
    """From each card's rates in a neutral park. A pitcher meets a batter of average POWER."""
    league, share = cardset.context["neutral_league"], side.worked.basis("infield_share")
    powers: list[float] = [*POWERS]
    by_card = [power_of(card) for card in side.cards]
    if side.worked.role == "pitcher":
        infield, outfield = (max(league[line], 1 / CHANCES) for line in LINES[-2:])
        powers = [POWER_SCALE * (league["home_run"] / outfield) ** 0.5]
        by_card, share = [0] * len(by_card), (share + infield / (infield + outfield)) / 2
    parks = {
        code: np.array([_changes(park, power) for power in powers])
        for code, park in ballparks(cardset).items()
    }
    leagues = {code: park.get("league") for code, park in cardset.context["parks"].items()}
    seasons = {}
    for code, home in parks.items():
        road = [parks[each] for each in parks if each != code and leagues[each] == leagues[code]]
        seasons[code] = (home + np.mean(road or [home], axis=0)) / 2
    stints, rates = side.stints, with_fielded(neutral, share)
    played = [
        rates[card] @ seasons[team][by_card[card]] if team in seasons else rates[card]
        for card, team in zip(stints.card, stints.team, strict=True)
    ]
    return stints.by_card(np.array(played)[:, : len(RATED)])


def _changes(park: Ballpark, power: float) -> Array:
    """The chance that each row's result ends as each column's."""
    chances = np.eye(len(LINES))
    for result, numbers, becomes in park.swaps(power):
        chances[LINES.index(result), LINES.index(result)] -= len(numbers) / CHANCES
        chances[LINES.index(result), LINES.index(becomes)] += len(numbers) / CHANCES
    return chances
