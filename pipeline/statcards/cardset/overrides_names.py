"""Which card, rating and value a house rating means."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping

from statcards.cardset.choose import CardIndex, best_matches, group_named, groups_of
from statcards.cardset.game import Game, Value
from statcards.cardset.model import Card, CardSet
from statcards.cardset.overrides_file import Entry
from statcards.names import did_you_mean, fold, listed, words
from statcards.problems import InputError, Problem
from statcards.read.yamlfile import plain_value

_YES_AND_NO = {"yes": True, "no": False}
MOST_OFFERED = 10


class CardFinder:
    def __init__(self, cardset: CardSet, game: Game) -> None:
        self._game, self._index = game, CardIndex(cardset.cards)
        self._groups = groups_of(cardset, game)
        self._group_of = {card["id"]: game.group(card, cardset) for card in cardset.cards}

    def card_meant(self, entry: Entry) -> Card:
        """Part of a name will not do: it could mean another card after the next rebuild."""
        noun, named = self._game.group_noun, self._index.named(entry.card)
        if not named:
            raise InputError(self._index.no_such_card(entry.card))
        found = [
            card
            for card in named
            if not entry.role or fold(entry.role) == fold(card.get("role", ""))
        ]
        if entry.group is not None:
            group = group_named(self._groups, entry.group, noun)
            found = [card for card in found if self._group_of[card["id"]] == group] or [
                card for card in found if group.code in self._game.person(card).groups
            ]
        if len(found) == 1:
            return found[0]
        offered = listed(map(self._told_apart, (found or named)[:MOST_OFFERED]), "or")
        if not found:
            message = f"No card of that name has that role and {noun}."
            raise InputError(Problem("unknown-player", message, f"Did you mean {offered}?"))
        how = "Name"
        if len({card.get("role") for card in found}) > 1:
            how = "Add `role:`, or name"
        elif len({self._group_of[card["id"]] for card in found}) > 1:
            how = f"Add `{noun}:`, or name"
        message, remedy = f"{len(found)} cards have this name.", f"{how} it by its id: {offered}."
        raise InputError(Problem("ambiguous-player", message, remedy))

    def _told_apart(self, card: Card) -> str:
        facts = (card["name"], card.get("role"), self._group_of[card["id"]].name)
        return f"{card['id']} ({', '.join(filter(None, facts))})"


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
    if isinstance(now, list):
        return _list_meant(typed)
    if typed is None or isinstance(typed, list):
        return typed
    if isinstance(now, bool):
        return _YES_AND_NO.get(text.lower(), typed)
    for step in game.describe(rating, card).scale:
        if str(step).casefold() == text.casefold():
            return step
    if isinstance(now, str):
        return text
    value: Value = plain_value(text)
    return value


def _list_meant(typed: Value) -> list[Value]:
    """In brackets or not. Dice totals may be given as ranges: "2-4, 12"."""
    text = "" if typed is None or str(typed).lower() in ("-", "none") else str(typed)
    items: list[Value] = []
    for item in typed if isinstance(typed, list) else re.split("[,;]", text):
        if span := re.fullmatch(r"\s*(\d{1,3}) ?[-–] ?(\d{1,3})\s*", str(item)):
            first, last = sorted(map(int, span.groups()))
            items += range(first, last + 1)
        elif word := str(item).strip():
            items.append(plain_value(word))
    return items
