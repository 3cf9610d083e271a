"""A set's cards, ready to be played as they are printed, with any house ratings."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from statcards.cardset.choose import CardIndex, cards_named, group_named, no_such_card
from statcards.cardset.game import Group
from statcards.cardset.model import Card, full_name
from statcards.names import some
from statcards.play.cards import GROUP, Cards, Entrants, deck_of, entrants_of
from statcards.play.model import Indices, Play, Rules
from statcards.problems import InputError, Problem
from statcards.recipe.model import Kind, Recipe, value_column
from statcards.recipe.run import work_again


@dataclass(frozen=True)
class Contestant:
    """A group, or one player with his card of each kind."""

    name: str
    ids: frozenset[str]
    is_group: bool


class Field:
    def __init__(
        self,
        recipe: Recipe,
        rules: Rules,
        by_kind: Mapping[Kind, Sequence[Card]],
        group_of: Callable[[Card], Group],
        group_noun: str,
    ) -> None:
        self.rules, self.group_noun = rules, group_noun
        self._by_kind = {name: by_kind.get(kind, ()) for name, kind in recipe.kinds.items()}
        self._everyone = [card for cards in by_kind.values() for card in cards]
        self.groups: dict[Group, list[Card]] = {}
        frames = {}
        for name, cards in self._by_kind.items():
            groups = list(map(group_of, cards))
            for group, card in zip(groups, cards, strict=True):
                self.groups.setdefault(group, []).append(card)
            kind = recipe.kinds[name]
            frame = work_again(recipe, kind, cards, as_printed=True, wanted=rules.keys_read(kind))
            frames[name] = frame.with_columns(pl.Series(GROUP, [g.code for g in groups], pl.String))
        self._working = frames
        self.deck = deck_of(list(rules.plays.values()), frames)
        self.entrants = {play: entrants_of(play, frames) for play in rules.plays.values()}

    def cards(self, play: Play, at: int) -> list[Card]:
        """Those of one side's entrants, in their order."""
        own = self._by_kind[play.sides[at].kind.name]
        return [own[row] for row in self.entrants[play][at].rows]

    def hands(self, play: Play) -> list[Cards]:
        """For each side, what the play reads from its entrants."""
        sides = zip(play.sides, self.entrants[play], strict=True)
        return [self.deck[side.kind.name].take(each.rows) for side, each in sides]

    def figure(self, play: Play, at: int, key: str) -> pl.Series:
        """A column, step or rating of one side's entrants."""
        own = self._working[play.sides[at].kind.name][value_column(key)]
        return own.gather(self.entrants[play][at].rows)

    def can_play(self, play: Play) -> bool:
        return all(len(each.rows) for each in self.entrants[play])

    def places(self, who: Contestant, play: Play, at: int) -> Indices:
        """Among one side's entrants."""
        return np.flatnonzero([card["id"] in who.ids for card in self.cards(play, at)])

    def meeting(self, play: Play, first: Contestant, second: Contestant) -> list[Entrants] | None:
        """The two alone, whatever their groups. None if one has no card for its side."""
        sides = []
        for at, who in enumerate((first, second)[: len(play.sides)]):
            own = self.entrants[play][at].take(self.places(who, play, at))
            together = np.zeros(len(own.rows), np.intp)
            sides.append(Entrants(own.rows, own.times, own.real, together, together))
        return sides if all(len(each.rows) for each in sides) else None

    def of_group(self, group: Group) -> Contestant:
        return Contestant(group.name, frozenset(card["id"] for card in self.groups[group]), True)

    def named(self, typed: str) -> Contestant:
        """A whole name goes before a group's, and a group's before part of a name."""
        cards = CardIndex(self._everyone).named(typed)
        if not cards:
            try:
                return self.of_group(group_named(list(self.groups), typed, self.group_noun))
            except InputError as error:
                cards = cards_named(self._everyone, typed)
                if not cards and error.problems[0].code.startswith("ambiguous"):
                    raise
                remedies = no_such_card(self._everyone, typed).remedy, error.problems[0].remedy
        if not cards:
            message = f'No card and no {self.group_noun} is named "{typed}".'
            remedy = next((each for each in remedies if each.startswith("Did")), remedies[1])
            raise InputError(Problem("unknown-player", message, remedy))
        if len({card["id"].removesuffix(f"-{card.get('role')}") for card in cards}) > 1:
            ids = some([f"{card['id']} ({full_name(card)})" for card in cards])
            message = f'"{typed}" matches {len(cards)} cards.'
            raise InputError(Problem("ambiguous-player", message, f"Give one id: {ids}."))
        return Contestant(full_name(cards[0]), frozenset(card["id"] for card in cards), False)
