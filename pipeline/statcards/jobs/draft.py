"""Giving a set's cards to their owners. No rating changes."""

from __future__ import annotations

from collections import Counter
from pathlib import Path

from statcards.cardset.model import Card, CardSet
from statcards.games import game_of
from statcards.games.owners import KEEPERS, Draft, Keeper, read_draft
from statcards.names import counted, fold, some
from statcards.problems import Report

MOST_NAMED = 30


def apply_draft(cardset: CardSet, path: Path, report: Report) -> None:
    """In place. A card that the file does not list keeps its owner."""
    draft = read_draft(path, cardset, game_of(cardset), report)
    give(cardset, draft, report)
    cardset.sources = [each for each in cardset.sources if each != draft.source] + [draft.source]


def give(cardset: CardSet, draft: Draft, report: Report) -> None:
    game = game_of(cardset)
    owners = {card["id"]: card.get("owner", "") for card in cardset.cards} | draft.owners
    cardset.cards = list(map(game.undrafted, cardset.cards))
    for card in cardset.cards:
        if owner := owners[card["id"]]:
            card["owner"] = owner
    game.refile(cardset, report)
    sizes = Counter(card["owner"] for card in cardset.cards if "owner" in card)
    report.remark(
        f"{counted(len(sizes), 'owner has', 'owners have')} {counted(sizes.total(), 'card')}; "
        f"{len(cardset.cards) - sizes.total():,} are undrafted."
    )
    listed = {_key(each): each for each in (*cardset.context.pop(KEEPERS, ()), *draft.keepers)}
    if keepers := [each for each in listed.values() if each["owner"]]:
        cardset.context[KEEPERS] = keepers
        names = [f"{each['name'] or each['id']} ({each['owner']})" for each in keepers]
        report.remark(f"Still owned, but with no card here: {some(names, MOST_NAMED)}.")


def _key(keeper: Keeper) -> str:
    return keeper["id"] or fold(keeper["name"])


def in_play(cardset: CardSet) -> list[Card]:
    """The owners' cards. Where no owner is new to the set, as after real trades, all are."""
    game, cards = game_of(cardset), cardset.cards
    owned = {game.group(card, cardset) for card in cards if "owner" in card}
    if not owned or "player" in cardset.selection:
        return cards
    if owned <= {game.group(game.undrafted(card), cardset) for card in cards}:
        return cards
    return [card for card in cards if game.group(card, cardset) in owned]
