"""Giving a set's cards to their owners."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from statcards.cardset.model import Card, CardSet
from statcards.games import game_of
from statcards.games.owners import KEEPERS, CardsMeant, Draft, Keeper, read_draft
from statcards.names import counted, fold, some
from statcards.problems import Report
from statcards.read.lists import Who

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
    have = counted(len(sizes), "owner has", "owners have")
    report.remark(f"{have} {counted(sizes.total(), 'card')}.")
    earlier = cardset.context.pop(KEEPERS, ())
    listed = [each for each in earlier if not any(_same(each, now) for now in draft.keepers)]
    listed += {(each["id"], each["name"]): each for each in draft.keepers}.values()
    if keepers := [each for each in listed if each["owner"]]:
        cardset.context[KEEPERS] = keepers
        names = [f"{each['name'] or each['id']} ({each['owner']})" for each in keepers]
        report.remark(f"Still owned, but with no card here: {some(names, MOST_NAMED)}.")


def _same(one: Keeper, other: Keeper) -> bool:
    if one["id"] and other["id"]:
        return one["id"] == other["id"]
    return fold(one["name"]) == fold(other["name"])


def has_owners(cardset: CardSet) -> bool:
    return KEEPERS in cardset.context or any("owner" in card for card in cardset.cards)


def pass_on_owners(old: CardSet, new: CardSet, ids: Mapping[str, str], report: Report) -> None:
    """`ids` has each old card's id in the new set. Anyone who has no card there stays owned."""
    draft, finder, game = Draft(), CardsMeant(new, game_of(new)), game_of(old)
    cards, owned = {card["id"]: card for card in new.cards}, [c for c in old.cards if "owner" in c]
    found = {game.person(card).id for card in owned if card["id"] in ids}
    waiting: list[Keeper] = list(old.context.get(KEEPERS, ()))
    for card in owned:
        if card["id"] in ids:
            his = finder.all_of(cards[ids[card["id"]]])
            draft.owners |= {each["id"]: card["owner"] for each in his}
        elif (person := game.person(card).id) not in found:
            waiting.append(Keeper(id=person, name=card["name"], owner=card["owner"]))
    draft.owners |= {ids[card["id"]]: card["owner"] for card in owned if card["id"] in ids}
    # An id that was made from a name may have passed to a namesake, who has a card of his own.
    others = set(ids.values())
    for keeper in waiting:
        who = Who(keeper["id"], keeper["name"])
        his = [card for card in finder.meant(who) if card["id"] not in others]
        if finder.fault(who, his):
            draft.keepers.append(keeper)
        else:
            draft.owners = {each["id"]: keeper["owner"] for each in his} | draft.owners
    give(new, draft, report)


def in_play(cardset: CardSet) -> list[Card]:
    """The owners' cards. Where no owner is new to the set, as after real trades, all are."""
    game, cards = game_of(cardset), cardset.cards
    owned = {game.group(card, cardset) for card in cards if "owner" in card}
    if not owned or "player" in cardset.selection:
        return cards
    if owned <= {game.group(game.undrafted(card), cardset) for card in cards}:
        return cards
    return [card for card in cards if game.group(card, cardset) in owned]
