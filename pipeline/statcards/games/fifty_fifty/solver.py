"""The exact method: finding cards for both sides that give back both sides' rates."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from statcards.games.fifty_fifty.hands import HandedMeeting
from statcards.games.fifty_fifty.play.grades import Numbers
from statcards.games.fifty_fifty.schedule import Array, Cards, Meeting, Stints, mean_by, ratio
from statcards.sports.baseball.model import ROLES, Role

Meets = Meeting | HandedMeeting
OPPOSITE: dict[Role, Role] = {"batter": "pitcher", "pitcher": "batter"}
_NOTHING = 1e-9
_RECONCILING_PASSES = 25


def reconcile(
    batters: Stints, batter_rates: Array, pitchers: Stints, pitcher_rates: Array, circuits: int
) -> tuple[Array, Array]:
    """What to multiply each pitcher's rates by, and then add, for both sides' totals to agree.

    Adding is only for a line on which a circuit's pitchers have nothing to multiply.
    """

    def by_circuit(stints: Stints, rates: Array) -> Array:
        return mean_by(stints.circuit, stints.by_stint(rates), stints.n, circuits)

    def by_pitcher(values: Array) -> Array:
        return pitchers.by_card(values[pitchers.circuit])

    wanted = by_circuit(batters, batter_rates)
    added = by_pitcher(np.where(by_circuit(pitchers, pitcher_rates) < _NOTHING, wanted, 0))
    factors = np.ones_like(pitcher_rates)
    # One pass would do, but for pitchers whose one card plays in two circuits.
    for _ in range(1 if len(pitchers.card) == len(pitcher_rates) else _RECONCILING_PASSES):
        factors *= by_pitcher(
            ratio(wanted, by_circuit(pitchers, pitcher_rates * factors + added), 1)
        )
    return np.where(pitcher_rates > 0, factors, 1), added


def solve(
    targets: Mapping[Role, Array], meetings: Mapping[Role, Meets], numbers: Numbers
) -> dict[Role, Cards]:
    """Each side's opposition after the last round.

    The rounds are counted, not run to a standstill: value can slide from one side's cards to the
    other's for ever without changing a result.
    """
    cards: dict[Role, Cards] = {role: (p, np.ones_like(p)) for role, p in targets.items()}
    for _ in range(numbers["rounds"]):
        met = oppositions(meetings, cards)
        cards = {r: _half_way(cards[r], targets[r], met[r], numbers) for r in ROLES}
    return oppositions(meetings, cards)


def oppositions(meetings: Mapping[Role, Meets], cards: Mapping[Role, Cards]) -> dict[Role, Cards]:
    return {role: meetings[role].opposition(cards[OPPOSITE[role]]) for role in ROLES}


def _half_way(cards: Cards, rates: Array, opposition: Cards, numbers: Numbers) -> Cards:
    values, checks = cards_against(rates, opposition, numbers)
    return (cards[0] + values) / 2, (cards[1] + checks) / 2


def cards_against(p: Array, opposition: Cards, numbers: Numbers) -> Cards:
    """The values and checks at which `outcome` is p, as far as a card can hold them."""
    opposing, standing = opposition
    values = np.maximum(2 * p - opposing, 0) / np.maximum(standing, numbers["least_standing"])
    return fitted(values), np.divide(2 * p, opposing, out=np.ones_like(p), where=2 * p < opposing)


def outcome(values: Array, checks: Array, opposing: Array, standing: Array) -> Array:
    """The rate at which each result comes up in play."""
    return (values * standing + opposing * checks) / 2


def fitted(values: Array) -> Array:
    """Scale down a card whose lines come to more than the dice have."""
    scaled: Array = values / np.maximum(values.sum(axis=-1, keepdims=True), 1)
    return scaled


def with_fielded(values: Array, infield_share: Array) -> Array:
    """Add the IFC and OFC columns, which share what the rated lines leave."""
    rest = np.maximum(1 - values.sum(axis=1), 0)
    return np.column_stack((values, rest * infield_share, rest * (1 - infield_share)))
