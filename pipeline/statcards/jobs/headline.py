"""A set in one line."""

from __future__ import annotations

from statcards.cardset.choose import groups_of
from statcards.cardset.model import CardSet
from statcards.games import game_of
from statcards.names import counted


def headline(cardset: CardSet) -> str:
    game = game_of(cardset)
    counts = [counted(len(cardset.cards), "card")]
    groups = {group.code for group in groups_of(cardset, game) if not group.is_leftover}
    if game.group_noun != "team":  # an owner's cards are a team, but no division or race
        groups -= {card.get("owner") for card in cardset.cards}
    if groups:
        counts.append(counted(len(groups), game.group_noun))
    return f"{cardset.title} ({cardset.edition}): {', '.join(counts)}"
