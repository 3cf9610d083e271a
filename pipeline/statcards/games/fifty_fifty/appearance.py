"""The recipe's plate appearance, for cards that may have a column against each hand."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
import polars as pl

from statcards.cardset.frames import column_of
from statcards.cardset.model import Card
from statcards.games.fifty_fifty.card import COLUMNS, LEFT, LINES, OPPOSITE, RIGHT
from statcards.games.fifty_fifty.choices import COPY_IT
from statcards.games.fifty_fifty.schedule import Array
from statcards.games.recipe_game import RecipeGame
from statcards.names import grouped, listed
from statcards.play.cards import Cards
from statcards.play.exact import Opposition, chances
from statcards.play.model import Play, Read, Throw
from statcards.play.rolls import destinations
from statcards.problems import InputError
from statcards.sports.baseball.model import ROLES, Role

PLAY = "plate_appearance"
# The charts of the innings go on to read the same dice, so the play must say which it throws.
DIE, CARD_NUMBER, LAST_DIGITS, SECOND_ROLL = "die", "card_number", "last_digits", "second_roll"
_READ_WITH = ({CARD_NUMBER: "d1000"}, {LAST_DIGITS: "d100"}, {SECOND_ROLL: "d1000"})
# For each roll that reads one column of a card: the number at which each of its results ends.
Ranges = dict[str, Sequence[int]]


class Lookup(NamedTuple):
    """A roll that reads a card."""

    side: int
    die: str
    lines: Sequence[str]  # what each range is called on the card
    leads_to: Sequence[str]


class PlateAppearance:
    """A *table* has, for each card, the chances of all the rolls that read it."""

    def __init__(self, play: Play, first: Throw) -> None:
        self.play = play
        self._reads: dict[str, list[Read]] = {role: play.reads(at) for at, role in enumerate(ROLES)}
        faces = pl.DataFrame({DIE: range(1, 7)})
        # For dice that have been thrown: the roll that each face leads to, and how each is read.
        self.by_face = [first.leads_to[each] for each in destinations(play, first, faces)]
        self.lookups = {
            read.name: Lookup(read.side, die, self._lines_of(read), read.leads_to)
            for read in (*play.reads(0), *play.reads(1))
            for die in play.entry.rolls[read.name].dice
        }

    def _lines_of(self, read: Read) -> list[str]:
        """The rest goes by the name of what it leads to."""
        *lines, rest = *list(read.chart.results)[:-1], read.leads_to[-1]
        return [*lines, self.play.rolls[rest].leads_to[0] if rest in self.play.rolls else rest]

    def ratings_read(self, role: str) -> list[str]:
        return [name for read in self._reads[role] for name in read.ratings]

    def table(self, cards: Sequence[Card], column: int) -> Array:
        """Of one role's cards. One with a single column reads it against both hands."""
        name, role, known = list(COLUMNS)[column], cards[0]["role"], dict[str, list[object]]()
        holders = [card["ratings"].get(name, card["ratings"]) for card in cards]
        ratings = {each: column_of(holders, each, known) for each in self.ratings_read(role)}
        return self.table_of(role, ratings)

    def table_of(self, role: str, ratings: Mapping[str, Sequence[object] | Array]) -> Array:
        """From each rating's value on every card. An average card's need not be whole."""
        blank, reads = np.full(max(map(len, ratings.values())), np.nan), self._reads[role]
        given = (np.array([ratings.get(n, blank) for n in read.ratings], float) for read in reads)
        return np.vstack([read.chances(own.T).T for read, own in zip(reads, given, strict=True)])

    def by_roll(self, role: str, table: Array) -> dict[Read, Array]:
        ends = np.cumsum([len(read.leads_to) for read in self._reads[role]])
        return dict(zip(self._reads[role], np.split(table, ends[:-1]), strict=True))

    def chances(self, role: Role, ours: Array, theirs: Array) -> Array:
        """Of each of LINES, where each card of our table meets its fellow in theirs."""
        own = {read.chart.name: each.T for read, each in self.by_roll(role, ours).items()}
        met = {r.chart.name: x.T[:, None] for r, x in self.by_roll(OPPOSITE[role], theirs).items()}
        names = pl.DataFrame({"name": [""] * (count := ours.shape[1])})
        opposition = Opposition(names.head(1), np.ones((count, 1)), met)
        at, groups = ROLES.index(role), np.arange(count)
        found = chances(self.play, at, Cards(names, own), groups, opposition)
        return (found.results @ self.play.weights_of(LINES)).T

    def ranges(self, cards: Sequence[Card]) -> dict[str, list[Ranges]]:
        """By each card's id: against a left-hander, and against a right-hander."""
        found: dict[str, list[Ranges]] = {card["id"]: [{}, {}] for card in cards}
        by_role = grouped(cards, lambda card: card["role"])
        for (role, own), column in product(by_role.items(), (LEFT, RIGHT)):
            for read, shares in self.by_roll(role, self.table(own, column)).items():
                ends = (shares.cumsum(axis=0) * read.chart.outcomes).round().astype(int)
                for card, his in zip(own, ends.T.tolist(), strict=True):
                    found[card["id"]][column][read.name] = his
        return found


@lru_cache(maxsize=8)
def appearance_of(game: RecipeGame) -> PlateAppearance:
    """A house rule may change the play, as long as an inning can still be played with it."""
    if not (play := game.rules and game.rules.plays.get(PLAY)):
        message = f"The game needs the play {PLAY}."
        raise InputError(game.recipe.file.problem(("plays",), "missing-field", message, COPY_IT))
    if [side.kind.role for side in play.sides] != list(ROLES):
        message = "Its first side must be the batter, and its second the pitcher."
        raise play.error(("sides",), "bad-value", message, COPY_IT)
    first, *others = play.rolls.values()
    dice = {name: entry.dice for name, entry in play.entry.rolls.items()}
    if not isinstance(first, Throw) or first.figures or dice[first.name] != {DIE: "d6"}:
        message = f"The first roll must throw {{{DIE}: d6}}, and read no card."
        raise play.error(("rolls", first.name), "bad-value", message, COPY_IT)
    for roll in others:
        is_rating = isinstance(roll, Read) and all(k.startswith("ratings.") for k in roll.keys)
        if not is_rating or dice[roll.name] not in _READ_WITH:
            message = f"It must read ratings, with {CARD_NUMBER}, {LAST_DIGITS} or {SECOND_ROLL}."
            raise play.error(("rolls", roll.name), "bad-value", message, COPY_IT)
    if play.can_repeat or set(play.results) != set(LINES) or not all(map(play.reads, (0, 1))):
        message = f"It must read both cards, repeat no roll, and end in {listed(LINES, 'or')}."
        raise play.error(("rolls",), "bad-value", message, COPY_IT)
    return PlateAppearance(play, first)
