"""Finding cards and groups by what a user typed."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from statcards.cardset.game import Game, Group
from statcards.cardset.model import Card, CardSet
from statcards.names import did_you_mean, fold, fold_without_suffix, listed, words
from statcards.problems import InputError, Problem

T = TypeVar("T")
MOST_LISTED = 40
# Looking for near names is slow, and a list with more unknown names is for some other set.
MOST_SUGGESTED = 10


def best_matches(candidates: Sequence[T], tests: Iterable[Callable[[T], bool]]) -> list[T]:
    """Those that pass the first test that any pass."""
    return next((found for test in tests if (found := list(filter(test, candidates)))), [])


class CardIndex:
    """Finds cards by what was typed, without reading them all again for each name."""

    def __init__(self, cards: Sequence[Card]) -> None:
        self._cards = cards
        self._misses = 0
        self._numbers: dict[tuple[str, object], list[int]] = {}
        for number, card in enumerate(cards):
            name, id_parts = card["name"], card["id"].split("-")
            for key in (
                ("id", card["id"].casefold()),
                ("name", fold(name) or name),
                ("no suffix", fold_without_suffix(name)),
                ("words", frozenset(words(name))),
                *(("id start", "-".join(id_parts[:end])) for end in range(1, len(id_parts))),
            ):
                self._numbers.setdefault(key, []).append(number)

    def with_id(self, typed: str) -> list[Card]:
        """The card with this id, or else those whose ids begin with it."""
        keys = ("id", typed.strip().casefold()), ("id start", typed)
        numbers = self._numbers.get(keys[0]) or (
            typed[-1:].isdigit() and self._numbers.get(keys[1])
        )
        return [self._cards[number] for number in numbers or ()]

    def named(self, typed: str) -> list[Card]:
        """By id; else by whole name, whatever its case, accents, punctuation or order."""
        key = fold(typed)
        tries: list[list[tuple[str, object]]] = [
            [("id", typed.strip().casefold())],
            [("name", key or typed)],
            # Ken Griffey may be Ken Griffey Jr., but Ken Griffey Sr. may not.
            [("no suffix", key), ("name", fold_without_suffix(typed))] if key else [],
            [("id start", typed)] if any(map(str.isdigit, typed)) else [],
            [("words", frozenset(words(typed)))] if key else [],
        ]
        for keys in tries:
            if numbers := {number for each in keys for number in self._numbers.get(each, ())}:
                return [self._cards[number] for number in sorted(numbers)]
        return []

    def no_such_card(self, typed: str) -> Problem:
        self._misses += 1
        return no_such_card(self._cards if self._misses <= MOST_SUGGESTED else (), typed)


def cards_named(cards: Sequence[Card], typed: str) -> list[Card]:
    """By id or whole name; else by part of a name."""
    parts = set(words(typed))
    tests: tuple[Callable[[Card], bool], ...] = (
        lambda card: bool(parts) and parts <= set(words(card["name"])),
        # Such as "Ali 1980", where the id holds what tells two cards of one name apart.
        lambda card: len(parts) > 1 and parts <= {*words(card["name"]), *words(card["id"])},
    )
    return CardIndex(cards).named(typed) or best_matches(cards, tests)


def no_such_card(cards: Sequence[Card], typed: str) -> Problem:
    remedy = did_you_mean(typed, (card["name"] for card in cards), "Check the spelling.")
    return Problem("unknown-player", f'No card is named "{typed}".', remedy)


def groups_of(cardset: CardSet, game: Game) -> list[Group]:
    return list(dict.fromkeys(game.group(card, cardset) for card in cardset.cards))


def group_named(groups: Sequence[Group], typed: str, noun: str) -> Group:
    """By code or name, or by enough of the name to tell, such as "Yankees"."""
    key, parts = fold(typed), set(words(typed))
    found = best_matches(
        groups,
        (
            lambda group: group.code == typed,
            lambda group: bool(key) and key in (fold(group.code), fold(group.name)),
            lambda group: key in map(fold, group.aliases),
            lambda group: bool(parts) and parts <= set(words(group.name)),
        ),
    )
    if len(found) == 1:
        return found[0]
    if found:
        message = f'"{typed}" could be more than one {noun}.'
        raise InputError(Problem(f"ambiguous-{noun}", message, f"Choose {_offered(found)}."))
    remedy = did_you_mean(typed, (group.name for group in groups), f"Choose {_offered(groups)}.")
    raise InputError(Problem(f"unknown-{noun}", f'There is no {noun} "{typed}".', remedy))


def _offered(groups: Sequence[Group]) -> str:
    names = [g.name if g.code == g.name else f"{g.code} ({g.name})" for g in groups[:MOST_LISTED]]
    if len(groups) > MOST_LISTED or not groups:
        names.append("another")
    return listed(names, "or")


def choose(
    cardset: CardSet, game: Game, groups: Sequence[str] = (), names: Sequence[str] = ()
) -> list[Card]:
    """The cards that are in any of the groups and have any of the names. Either may be empty."""
    problems: list[Problem] = []
    known, wanted = groups_of(cardset, game), set()
    # A group's own name may have a comma in it.
    whole = [each for each in groups if fold(each) in ("", *(fold(g.name) for g in known))]
    for typed in (*whole, *each_named(each for each in groups if each not in whole)):
        try:
            wanted.add(group_named(known, typed, game.group_noun))
        except InputError as error:
            problems += error.problems
    cards = [card for card in cardset.cards if not wanted or game.group(card, cardset) in wanted]
    ids, index = set(), CardIndex(cards if names else ())
    for typed in names:
        if found := index.named(typed) or cards_named(cards, typed):
            ids |= {card["id"] for card in found}
        elif elsewhere := cards_named(cardset.cards, typed):
            home = game.group(elsewhere[0], cardset).name
            message = f"{elsewhere[0]['name']} is filed under {home}."
            problems.append(Problem("unknown-player", message, f"Leave out the {game.group_noun}."))
        else:
            problems.append(no_such_card(cardset.cards, typed))
    if problems:
        raise InputError(problems)
    return [card for card in cards if not names or card["id"] in ids]


def each_named(typed: Iterable[str]) -> list[str]:
    """One setting may list several names, with commas between them."""
    return [name for each in typed for part in each.split(",") if (name := part.strip())]
