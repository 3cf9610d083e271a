"""Which card, rating and value a house rating means."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping

from statcards.cardset.choose import best_matches, cards_named, group_named, groups_of, no_such_card
from statcards.cardset.game import Game, Value
from statcards.cardset.model import Card, CardSet
from statcards.cardset.overrides_file import HouseRatings
from statcards.names import did_you_mean, fold, listed, words
from statcards.problems import InputError, Problem
from statcards.read.yamlfile import plain_value

_YES_AND_NO = {"yes": True, "no": False}


def card_meant(entry: HouseRatings, cardset: CardSet, game: Game) -> Card:
    """Part of a name will not do: it could mean another card after the next rebuild."""
    named = cards_named(cardset.cards, entry.card, partly=False)
    if not named:
        raise InputError(no_such_card(cardset.cards, entry.card))
    found = [card for card in named if entry.role in (None, card.get("role"))]
    if entry.group is not None:
        group = group_named(groups_of(cardset, game), entry.group, game.group_noun)
        found = [card for card in found if game.group(card, cardset) == group] or [
            card for card in found if any(s["team"] == group.code for s in card.get("stints", ()))
        ]
    if len(found) == 1:
        return found[0]
    offered = listed((_told_apart(card, cardset, game) for card in found or named), "or")
    if not found:
        message = f"No card of that name has that role and {game.group_noun}."
        raise InputError(Problem("unknown-player", message, f"Did you mean {offered}?"))
    remedy = f"{_how_to_choose(found, cardset, game)} {offered}."
    raise InputError(Problem("ambiguous-player", f"{len(found)} cards have this name.", remedy))


def _told_apart(card: Card, cardset: CardSet, game: Game) -> str:
    facts = (card["name"], card.get("role"), game.group(card, cardset).name)
    return f"{card['id']} ({', '.join(filter(None, facts))})"


def _how_to_choose(cards: list[Card], cardset: CardSet, game: Game) -> str:
    if len({card.get("role") for card in cards}) > 1:
        return "Add `role:`, or name it by its id:"
    if len({game.group(card, cardset) for card in cards}) > 1:
        return f"Add `{game.group_noun}:`, or name it by its id:"
    return "Name it by its id:"


def rating_meant(typed: str, card: Card, game: Game) -> str:
    """By its key, its label, the usual shorthand, or enough of the label to tell."""
    labels = {key: game.describe(key, card).label for key in game.overridable(card)}
    spelled_out, parts = _spelled_out(typed, game.shorthand), set(words(typed))
    tests: tuple[Callable[[str], bool], ...] = (
        lambda key: key == typed,
        lambda key: fold(typed) in (fold(key), fold(labels[key])),
        lambda key: spelled_out in (_spelled_out(labels[key], {}), _spelled_out(key, {})),
        lambda key: spelled_out == _spelled_out(key.rpartition(".")[2], {}),
        lambda key: bool(parts) and parts <= set(words(labels[key])),
    )
    found = best_matches(list(labels), tests)
    if len(found) == 1:
        return found[0]
    if found:
        choices = listed((f"{key} ({labels[key]})" for key in found), "or")
        message = "This could be more than one rating."
        raise InputError(Problem("ambiguous-rating", message, f"Write {choices}."))
    known = list(dict.fromkeys(labels.values()))
    remedy = did_you_mean(typed, known, f"It has {listed(known)}.")
    raise InputError(Problem("unknown-rating", "The card has no such rating.", remedy))


def _spelled_out(name: str, shorthand: Mapping[str, str]) -> str:
    singular = (re.sub(r"(?<=[^s])s$", "", word) for word in words(name.replace(".", " ")))
    return "".join(shorthand.get(word, word) for word in singular)


def value_meant(typed: Value, rating: str, card: Card, game: Game) -> Value:
    """A letter in either case, a number with quotes round it, yes for true."""
    text, now = str(typed).strip(), game.ratings_of(card).get(rating)
    if typed is None:
        return None
    if isinstance(now, bool):
        return _YES_AND_NO.get(text.lower(), typed)
    for step in game.describe(rating, card).scale:
        if str(step).casefold() == text.casefold():
            return step
    if isinstance(now, str):
        return text
    value: Value = plain_value(text)
    return value
