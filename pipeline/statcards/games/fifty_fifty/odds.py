"""A batter or a team against a pitcher or a team: by each one's hand, and in each one's park."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from statcards.cardset.model import Card, CardSet
from statcards.games.fifty_fifty.appearance import PlateAppearance, appearance_of
from statcards.games.fifty_fifty.card import sides_of, throwing_hand
from statcards.games.fifty_fifty.lines import CHANCES, LINES, both_columns
from statcards.games.fifty_fifty.parks.ballpark import POWERS, ballpark_of, power_of
from statcards.games.fifty_fifty.play.charts import PERCENT
from statcards.games.recipe_game import RecipeGame
from statcards.names import grouped
from statcards.play.model import Floats
from statcards.play.odds import by_name, no_play, table_of_odds
from statcards.problems import InputError
from statcards.reports.findings import Findings
from statcards.sports.baseball.figures import playing_time

NEUTRAL = "neutral park"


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
    by_digits = _by_last_digits(appearance, batters, pitchers)
    found = {NEUTRAL if "parks" in cardset.context else "chance": by_digits.sum(axis=(0, 1))}
    numbers = [range(digits, CHANCES, PERCENT) for digits in range(PERCENT)]
    for park in filter(None, (ballpark_of(cardset, own[0]["team"]) for own in (batters, pitchers))):
        changes = [[park.changes(power, each) for each in numbers] for power in POWERS]
        found[park.name] = np.einsum("pdr,pdrs->s", by_digits, changes)
    (_, neutral), *in_parks = found.items()
    figures = {"plays": {play.name: by_name(LINES, neutral)}}
    if in_parks:
        figures["parks"] = {name: by_name(LINES, chances) for name, chances in in_parks}
    columns = {head: by_name(LINES, chances) for head, chances in found.items()}
    return Findings([table_of_odds(play, two, columns)], figures)


def _by_last_digits(
    appearance: PlateAppearance, batters: Sequence[Card], pitchers: Sequence[Card]
) -> Floats:
    """By the batter's POWER, the play number's last two digits, and the result.

    A check and a park both read the play number, so they are not independent.
    """
    found = np.zeros((len(POWERS), PERCENT, len(LINES)))
    alike = grouped(batters, lambda card: (sides_of(card), power_of(card)))
    for hand, staff in grouped(pitchers, throwing_hand).items():
        for (sides, power), men in alike.items():
            ours, at_bat = _average_card(appearance, men, hand)
            theirs, pitched = _average_card(appearance, staff, sides[hand])
            found[power] += at_bat * pitched * appearance.chances("batter", ours, theirs)
    return np.asarray(found / found.sum())


def _average_card(
    appearance: PlateAppearance, cards: Sequence[Card], column: int
) -> tuple[Floats, float]:
    """A table with a row for each last two digits; and how much these cards played."""
    role, times = cards[0]["role"], [max(playing_time(card), 1) for card in cards]
    table = appearance.table(role, [both_columns(card["ratings"])[column] for card in cards])
    tables = appearance.with_last_digits(role, table)
    return np.average(tables, axis=1, weights=times), sum(times)
