"""A set in one line."""

from __future__ import annotations

from statcards.cardset.choose import groups_of
from statcards.cardset.model import CardSet
from statcards.games import game_of
from statcards.names import counted


def headline(cardset: CardSet) -> str:
    game = game_of(cardset)
    counts = [counted(len(cardset.cards), "card")]
    if groups := sum(not group.is_leftover for group in groups_of(cardset, game)):
        counts.append(counted(groups, game.group_noun))
    return f"{cardset.title} ({cardset.edition}): {', '.join(counts)}"
