"""What the summary and the sheets do about cards that rest on little play."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from statcards.cardset.model import Card, CardSet
from statcards.games.fifty_fifty.play.lineups import bats_as_pitcher, person
from statcards.names import counted, grouped, some
from statcards.problems import setting
from statcards.sports.baseball.card import positions_of
from statcards.sports.baseball.figures import playing_time

SMALL = 60  # plate appearances, or batters faced
# At school the shortstop is a real pitcher too: he faces more of his team's batters than this.
MOP_UP_SHARE = 0.02
MOST_NAMED = 3


def mop_ups(team: Sequence[Card], cardset: CardSet) -> list[Card]:
    """The pitching cards of position players who hardly pitched, unless asked for by name."""
    batters = (card for card in team if card["role"] == "batter" and not bats_as_pitcher(card))
    fielders = {person(card) for card in batters if (positions_of(card) or "P")[0] != "P"}
    pitchers = [card for card in team if card["role"] == "pitcher" and card["stats"]]
    most = min(SMALL, MOP_UP_SHARE * sum(map(playing_time, pitchers)))
    found = [card for card in pitchers if person(card) in fielders and playing_time(card) < most]
    return [] if "player" in cardset.selection else found


def sample_remarks(cardset: CardSet) -> Iterator[str]:
    def named(cards: Sequence[Card]) -> str:
        unit = {"batter": "PA", "pitcher": "BFP"}
        return some(
            [f"{c['name']} ({playing_time(c)} {unit[c['role']]})" for c in cards], MOST_NAMED
        )

    if filled := sum("regressed" in card.get("flags", ()) for card in cardset.cards):
        under = f"under {cardset.settings.get('regress')} PA or BFP"
        cards = counted(filled, "card")
        yield f"Small samples ({under}) were filled up from players like them: {cards}."
    teams = grouped(cardset.cards, lambda card: card["team"]).values()
    if left_off := [card for team in teams for card in mop_ups(team, cardset)]:
        yield (
            f"The sheets leave out the pitching cards of position players: {named(left_off)}. "
            f"{setting('everyone', True)} prints them."
        )
