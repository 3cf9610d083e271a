"""The recipe's plate appearance, for cards that may have a column against each hand."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple, cast

import numpy as np
import polars as pl

from statcards.cardset.frames import column_of
from statcards.cardset.model import Card
from statcards.games.fifty_fifty.lines import LINES, columns_of
from statcards.games.recipe_game import RecipeGame
from statcards.names import listed
from statcards.play.cards import Cards
from statcards.play.exact import Opposition, chances
from statcards.play.model import Floats, Play, Read, Throw
from statcards.play.rolls import destinations
from statcards.problems import InputError
from statcards.sports.baseball.model import ROLES

PLAY = "plate_appearance"
# The charts of the innings go on to read the same dice, so the play must say which it throws.
DIE, CARD_NUMBER, LAST_DIGITS, SECOND_ROLL = "die", "card_number", "last_digits", "second_roll"
_READ_WITH = ({CARD_NUMBER: "d1000"}, {LAST_DIGITS: "d100"}, {SECOND_ROLL: "d1000"})
_REMEDY = "Copy it from the game that this one is based on."
# For each roll that reads one column of a card: the number at which each of its results ends.
Ranges = Mapping[str, Sequence[int]]


class Lookup(NamedTuple):
    """A roll that reads a card."""

    side: int
    die: str
    lines: Sequence[str]  # what each range is called on the card
    leads_to: Sequence[str]


class PlateAppearance:
    """A *table* has a row for each card, with the chances of all the rolls that read it."""

    def __init__(self, play: Play) -> None:
        self.play = play
        self._reads: dict[str, list[Read]] = {role: play.reads(at) for at, role in enumerate(ROLES)}

    def ratings_read(self, role: str) -> list[str]:
        return [name for read in self._reads[role] for name in read.ratings]

    def table(self, role: str, columns: Sequence[Mapping[str, object]]) -> Floats:
        """`columns` are what holds `lines` and `checks`."""
        known: dict[str, list[object]] = {}
        holders, names = cast(Sequence[Card], columns), self.ratings_read(role)
        return self.table_of(role, {name: column_of(holders, name, known) for name in names})

    def table_of(self, role: str, ratings: Mapping[str, Sequence[object] | Floats]) -> Floats:
        """From each rating's value on every card. An average card's need not be whole."""
        blank = np.full(max(map(len, ratings.values())), np.nan)
        return np.hstack(
            [
                read.chances(np.array([ratings.get(name, blank) for name in read.ratings], float).T)
                for read in self._reads[role]
            ]
        )

    def by_roll(self, role: str, table: Floats) -> dict[Read, Floats]:
        reads = self._reads[role]
        ends = np.cumsum([len(read.leads_to) for read in reads])
        return dict(zip(reads, np.hsplit(table, ends[:-1]), strict=True))

    def chances(self, role: str, ours: Floats, theirs: Floats) -> Floats:
        """Of each of LINES, where each row of our table meets the same row of theirs."""
        at, count = ROLES.index(role), len(ours)
        own = {read.chart.name: each for read, each in self.by_roll(role, ours).items()}
        met = {
            r.chart.name: each[:, None] for r, each in self.by_roll(ROLES[1 - at], theirs).items()
        }
        names = pl.DataFrame({"name": [""] * count})
        opposition = Opposition(names.head(1), np.ones((count, 1)), met)
        found = chances(self.play, at, Cards(names, own), np.arange(count), opposition)
        return found.results @ self.play.weights_of(LINES)

    # For dice that have been thrown.

    def with_last_digits(self, role: str, table: Floats) -> Floats:
        """The table as it is once the play number ends in 00, in 01, and so on."""
        digits, parts = np.arange(100)[:, None, None], []
        for read, own in self.by_roll(role, table).items():
            if self.lookups[read.name].die == LAST_DIGITS:
                own = np.diff(
                    (digits < (100 * own.cumsum(axis=1)).round()).astype(float), prepend=0
                )
            parts.append(np.broadcast_to(own, (100, *own.shape[-2:])))
        return np.concatenate(parts, axis=-1)

    @cached_property
    def by_face(self) -> list[str]:
        """The roll that each face of the die leads to."""
        first = next(iter(self.play.rolls.values()))
        assert isinstance(first, Throw)
        faces = pl.DataFrame({DIE: range(1, 7)})
        return [first.leads_to[each] for each in destinations(self.play, first, faces)]

    @cached_property
    def lookups(self) -> dict[str, Lookup]:
        return {
            read.name: Lookup(read.side, die, self._lines_of(read), read.leads_to)
            for role in ROLES
            for read in self._reads[role]
            for die in self.play.entry.rolls[read.name].dice
        }

    def _lines_of(self, read: Read) -> list[str]:
        """The rest goes by the name of what it leads to."""
        *lines, rest = *list(read.chart.results)[:-1], read.leads_to[-1]
        return [*lines, self.play.rolls[rest].leads_to[0] if rest in self.play.rolls else rest]

    def ranges(self, cards: Sequence[Card]) -> dict[str, list[Ranges]]:
        """By each card's id: against a left-hander, and against a right-hander."""
        found: dict[str, list[Ranges]] = {}
        for role in ROLES:
            own = [card for card in cards if card["role"] == role]
            columns = [each for card in own for each in columns_of(card["ratings"]).values()]
            ends = {
                read.name: (each.cumsum(axis=1) * read.chart.outcomes).round().astype(int).tolist()
                for read, each in self.by_roll(role, self.table(role, columns)).items()
            }
            rows = (dict(zip(ends, row, strict=True)) for row in zip(*ends.values(), strict=True))
            for card in own:
                his = [next(rows) for _ in columns_of(card["ratings"])]
                found[card["id"]] = [his[0], his[-1]]
        return found


@lru_cache(maxsize=8)
def appearance_of(game: RecipeGame) -> PlateAppearance:
    """A house rule may change the play, as long as an inning can still be played with it."""
    if not (play := game.rules and game.rules.plays.get(PLAY)):
        message = f"The game needs the play {PLAY}."
        raise InputError(game.recipe.file.problem(("plays",), "missing-field", message, _REMEDY))
    if [side.kind.role for side in play.sides] != list(ROLES):
        message = "Its first side must be the batter, and its second the pitcher."
        raise play.error(("sides",), "bad-value", message, _REMEDY)
    first, *others = play.rolls.values()
    dice = {name: entry.dice for name, entry in play.entry.rolls.items()}
    if not isinstance(first, Throw) or first.figures or dice[first.name] != {DIE: "d6"}:
        message = f"The first roll must throw {{{DIE}: d6}}, and read no card."
        raise play.error(("rolls", first.name), "bad-value", message, _REMEDY)
    for roll in others:
        is_rating = isinstance(roll, Read) and all(k.startswith("ratings.") for k in roll.keys)
        if not is_rating or dice[roll.name] not in _READ_WITH:
            message = f"It must read ratings, with {CARD_NUMBER}, {LAST_DIGITS} or {SECOND_ROLL}."
            raise play.error(("rolls", roll.name), "bad-value", message, _REMEDY)
    if play.can_repeat or set(play.results) != set(LINES) or not all(map(play.reads, (0, 1))):
        message = f"It must read both cards, repeat no roll, and end in {listed(LINES, 'or')}."
        raise play.error(("rolls",), "bad-value", message, _REMEDY)
    return PlateAppearance(play)
