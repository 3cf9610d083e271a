"""What an update pack prints, what it replaces, and what the members hold afterwards."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

from statcards.cardset.diff.editions import EARLIER, Editions, earlier_editions
from statcards.cardset.diff.identity import Who
from statcards.cardset.diff.model import Compared, Diff
from statcards.cardset.model import Card, CardSet

# In `context`: the cards that nobody holds, since their game prints only its pick of a team.
UNPRINTED = "unprinted"


@dataclass(frozen=True)
class Pack:
    to_print: list[Card]
    discards: list[tuple[Who, str]]  # each with the reason
    # Cards on which only the team or the name is out of date.
    not_reprinted: int
    held: CardSet


def plan_pack(
    diff: Diff, in_hand: Collection[str], wanted: Collection[str], reprint_moved: bool
) -> Pack:
    """`in_hand` has the ids of the old cards on paper, and `wanted` of the new ones to be."""
    discards = [(who, "no longer in the set") for who in diff.removed if who.card["id"] in in_hand]
    kept: dict[str, Compared] = {}
    for each in diff.compared:
        if each.old.card["id"] not in in_hand:
            continue
        if each.new.card["id"] not in wanted:
            discards.append((each.old, f"no longer in the {diff.game.group_noun}'s pick"))
        elif each.changes or (reprint_moved and (each.moved or each.renamed)):
            home = f", now with {each.new.group.name}" if each.moved else ""
            discards.append((each.old, f"replaced{home}"))
        else:
            kept[each.new.card["id"]] = each
    return Pack(
        [card for card in diff.new.cards if card["id"] in wanted and card["id"] not in kept],
        sorted(discards, key=lambda each: each[0].place),
        sum(each.moved or each.renamed for each in kept.values()),
        _held(diff, kept, wanted),
    )


def _held(diff: Diff, kept: dict[str, Compared], wanted: Collection[str]) -> CardSet:
    """A kept card takes its new id, which no other card has and which the next diff will meet."""
    old, new = diff.old, diff.new
    cards = {card["id"]: card for card in new.cards}
    before, after = Editions(old), Editions(new)
    built_in = {id_: after.of(card) for id_, card in cards.items() if after.of(card) is not new}
    for card_id in (card_id for card_id in cards if card_id in kept):
        card = kept[card_id].old.card
        if {**card, "id": card_id} != cards[card_id]:
            cards[card_id], built_in[card_id] = {**card, "id": card_id}, before.of(card)
    context = {key: value for key, value in new.context.items() if key != UNPRINTED}
    if unprinted := [card_id for card_id in cards if card_id not in wanted]:
        context[UNPRINTED] = unprinted
    held = replace(new, cards=list(cards.values()), context=context)
    return _as_mixed(held, old, built_in) if built_in else held


def _as_mixed(held: CardSet, old: CardSet, built_in: dict[str, CardSet]) -> CardSet:
    # Cards of several editions were not solved against each other, so they are no whole league.
    context = {key: value for key, value in held.context.items() if key != "league_cards"}
    context[EARLIER] = earlier_editions(built_in)
    if "teams" in old.context:
        used = {card.get("team") for card in held.cards}
        kept_teams = {code: team for code, team in old.context["teams"].items() if code in used}
        context["teams"] = kept_teams | context.get("teams", {})
    return replace(
        held,
        context=context,
        sources=_union(held.sources, old.sources),
        credits=_union(held.credits, old.credits),
    )


def _union(first: list[Any], second: list[Any]) -> list[Any]:
    return first + [each for each in second if each not in first]
