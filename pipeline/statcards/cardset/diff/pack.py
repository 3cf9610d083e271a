"""What an update pack prints, what it replaces, and what the members hold afterwards."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

from statcards.cardset.diff.compare import page_changes
from statcards.cardset.diff.editions import EARLIER, Editions, earlier_editions
from statcards.cardset.diff.identity import Who
from statcards.cardset.diff.model import Compared, Diff, PageChange, Paper
from statcards.cardset.model import Card, CardSet
from statcards.cardset.validate import card_breaches

# In `context`: the cards that nobody holds, since their game prints only its pick of a group.
UNPRINTED = "unprinted"


@dataclass(frozen=True)
class Pack:
    to_print: list[Card]
    discards: list[tuple[Who, str]]  # each with the reason
    pages: list[PageChange]
    # Cards on which only the group or the name is out of date.
    not_reprinted: int
    held: CardSet


def plan_pack(
    diff: Diff, in_hand: Collection[str], wanted: Collection[str], reprint_moved: bool, paper: Paper
) -> Pack:
    """`in_hand` has the ids of the old cards on paper, and `wanted` of the new ones to be."""
    discards = [(who, "no longer in the set") for who in diff.removed if who.card["id"] in in_hand]
    kept: dict[str, Compared] = {}
    for each in diff.compared:
        if each.old.card["id"] not in in_hand:
            continue
        if each.new.card["id"] not in wanted:
            discards.append((each.old, f"no longer printed for its {diff.game.group_noun}"))
        elif (
            each.changes
            or each.printed
            or (_is_relabelled(each) and (reprint_moved or not _fits(each)))
        ):
            home = f", now with {each.new.group.name}" if each.moved else ""
            discards.append((each.old, f"replaced{home}"))
        else:
            kept[each.new.card["id"]] = each
    held = _held(diff, kept, wanted)
    return Pack(
        [card for card in diff.new.cards if card["id"] in wanted and card["id"] not in kept],
        sorted(discards, key=lambda each: each[0].place),
        page_changes(diff.old, diff.old_game, held, diff.game, diff.compared, paper),
        sum(map(_is_relabelled, kept.values())),
        held,
    )


def _is_relabelled(each: Compared) -> bool:
    return each.moved or each.renamed


def _fits(each: Compared) -> bool:
    return not card_breaches(each.old.card, each.new.game)


def _held(diff: Diff, kept: dict[str, Compared], wanted: Collection[str]) -> CardSet:
    """A kept card takes its new id, which no other card has and which the next diff will meet."""
    old, new = diff.old, diff.new
    cards = {card["id"]: card for card in new.cards}
    after = Editions(new)
    built_in = {id_: after.of(card) for id_, card in cards.items() if after.of(card) is not new}
    for card_id in cards:
        if (each := kept.get(card_id)) and (each.is_excused or _is_relabelled(each)):
            cards[card_id], built_in[card_id] = {**each.old.card, "id": card_id}, each.old.cardset
    context = {key: value for key, value in new.context.items() if key != UNPRINTED}
    if unprinted := [card_id for card_id in cards if card_id not in wanted]:
        context[UNPRINTED] = unprinted
    held = replace(new, cards=list(cards.values()), context=context)
    if not built_in:
        return held
    return replace(
        held,
        context={**diff.game.mixed_context(held, old), EARLIER: earlier_editions(built_in, held)},
        sources=_union(held.sources, old.sources),
        credits=_union(held.credits, old.credits),
    )


def _union(first: list[Any], second: list[Any]) -> list[Any]:
    return first + [each for each in second if each not in first]
