"""A batter or a team against a pitcher or a team: by each one's hand, and in each one's park."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from statcards.cardset.model import Card, CardSet
from statcards.games.fifty_fifty.appearance import LAST_DIGITS, PlateAppearance, appearance_of
from statcards.games.fifty_fifty.ballpark import POWERS, ballpark_of, power_of
from statcards.games.fifty_fifty.card import CHANCES, LINES, PERCENT, sides_of, throwing_hand
from statcards.games.fifty_fifty.schedule import Array
from statcards.games.recipe_game import RecipeGame
from statcards.names import grouped
from statcards.play.odds import by_name, no_play, table_of_odds
from statcards.problems import InputError
from statcards.reports.findings import Findings
from statcards.sports.baseball.figures import playing_time


def odds(game: RecipeGame, cardset: CardSet, first: str, second: str) -> Findings:
    """Before the innings have their say: nobody is tired, and no fielder makes an error."""
    appearance, field = appearance_of(game), game.field(cardset)
    assert field
    play, two = appearance.play, (field.named(first), field.named(second))
    batters, pitchers = (
        [card for card in field.cards(play, at) if card["id"] in two[at].ids] for at in (0, 1)
    )
    if not (batters and pitchers):
        raise InputError(no_play(field, *two))
    # By the batter's POWER, the result, and the play number's last two digits. A check and a park
    # both read the play number, so they are not independent.
    found = np.zeros((len(POWERS), len(LINES), PERCENT))
    for hand, staff in grouped(pitchers, throwing_hand).items():
        for (sides, power), men in grouped(batters, lambda c: (sides_of(c), power_of(c))).items():
            ours, at_bat = _average_card(appearance, men, hand)
            theirs, pitched = _average_card(appearance, staff, sides[hand])
            found[power] += at_bat * pitched * appearance.chances("batter", ours, theirs)
    found /= found.sum()
    neutral, in_parks = by_name(LINES, found.sum(axis=(0, 2))), {}
    numbers = [range(digits, CHANCES, PERCENT) for digits in range(PERCENT)]
    for park in filter(None, (ballpark_of(cardset, own[0]["team"]) for own in (batters, pitchers))):
        changes = [[park.changes(power, each) for each in numbers] for power in POWERS]
        in_parks[park.name] = by_name(LINES, np.einsum("prd,pdrs->s", found, changes))
    columns = {"neutral park" if "parks" in cardset.context else "chance": neutral, **in_parks}
    figures = {"plays": {play.name: neutral}} | ({"parks": in_parks} if in_parks else {})
    return Findings([table_of_odds(play, two, columns)], figures)


def _average_card(
    appearance: PlateAppearance, cards: Sequence[Card], column: int
) -> tuple[Array, float]:
    """Their table, once the play number ends in 00, in 01, and so on; and how much they played."""
    times, parts = [max(playing_time(card), 1) for card in cards], []
    for read, own in appearance.by_roll(cards[0]["role"], appearance.table(cards, column)).items():
        by_digits = own[..., None].repeat(PERCENT, axis=-1)
        if appearance.lookups[read.name].die == LAST_DIGITS:
            is_within = np.arange(PERCENT) < (PERCENT * by_digits.cumsum(axis=0)).round()
            by_digits = np.diff(is_within.astype(float), axis=0, prepend=0)
        parts.append(np.average(by_digits, axis=1, weights=times))
    return np.vstack(parts), sum(times)
