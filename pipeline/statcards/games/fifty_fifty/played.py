"""One role's cards in a saved set: whom they met, and what they give in play against them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

import numpy as np
import polars as pl

from statcards.cardset.diff.editions import Editions
from statcards.cardset.model import Card, CardSet
from statcards.games import game_of
from statcards.games.fifty_fifty.appearance import PlateAppearance, appearance_of
from statcards.games.fifty_fifty.card import (
    CHANCES,
    HIT,
    HITS,
    OPPOSITE,
    PERCENT,
    RATED,
    can_be_worked,
)
from statcards.games.fifty_fifty.choices import numbers_of
from statcards.games.fifty_fifty.schedule import Array, Circuits, Meeting, Stints, Tests
from statcards.games.fifty_fifty.worked import Worked, frame_of
from statcards.games.recipe_game import RecipeGame
from statcards.names import grouped
from statcards.sports.baseball.card import stints_of
from statcards.sports.baseball.figures import only_stint
from statcards.sports.baseball.history import NO_YEAR
from statcards.sports.baseball.model import Role


@dataclass(frozen=True, eq=False)
class Played:
    """Arrays go by column first. Tables are those of `PlateAppearance`."""

    role: Role
    cards: Sequence[Card]
    worked: Worked
    stints: Stints

    @property
    def _appearance(self) -> PlateAppearance:
        return appearance_of(self.worked.game)

    @cached_property
    def _as_printed(self) -> Array:
        columns = range(len(self.worked.columns))
        return np.array([self._appearance.table(self.cards, column) for column in columns])

    @cached_property
    def _by_formula(self) -> Array:
        names = self._appearance.ratings_read(self.role)
        ratings = (self.worked.ratings(column, names) for column in self.worked.columns)
        return np.array([self._appearance.table_of(self.role, each) for each in ratings])

    @cached_property
    def counted(self) -> Tests:
        """A card with house ratings does not count in totals."""
        return np.array([not card.get("overrides") for card in self.cards])

    @property
    def is_edited(self) -> Tests:
        return np.asarray(self.counted & (self._as_printed != self._by_formula).any(axis=(0, 1)))

    def in_season(self, rates: Array) -> Array:
        """His columns together, in his own mix of opponents."""
        shares = self.worked.hands.shares if self.worked.hands else 1
        return np.asarray((rates * shares).sum(axis=-3))

    def rates(self, other: Played | None) -> Array:
        """What each card gives, against the other side's cards or else against the saved ones."""
        saved = zip(*self.worked.saved_opposition(), strict=True)
        met = np.array([self._table_of(values, checks) for values, checks in saved])
        if other:
            # A house rating is taken back here, so that it cannot fail the players who meet it.
            theirs = np.where(other.counted, other._as_printed, other._by_formula)
            meeting = Meeting(self.stints, other.stints, self.worked.numbers["opposition"])
            if self.worked.hands and other.worked.hands:
                found = self.worked.hands.mean_among(other.worked.hands, meeting, met)(theirs)
            else:
                found = meeting.mean(other.in_season(theirs))
            met = np.where(meeting.mean(np.ones(len(other.cards))) > 0.999, found, met)
        chances = map(partial(self._appearance.chances, self.role), self._as_printed, met)
        return np.array(list(chances))[:, : len(RATED)]

    def _table_of(self, values: Array, checks: Array) -> Array:
        """The opponents' that have these shares of their cards."""
        ratings = {
            f"lines.{line}": CHANCES * each for line, each in zip(RATED, values, strict=True)
        }
        ratings |= {f"checks.{k}": PERCENT * each for k, each in zip(RATED, checks, strict=True)}
        if self.worked.numbers["hits"] == "second-roll" and self.role == "batter":
            ratings[f"lines.{HIT}"] = sum(ratings.pop(f"lines.{line}") for line in HITS)
        return self._appearance.table_of(OPPOSITE[self.role], ratings)


def sides_played(cardset: CardSet) -> list[Played]:
    """The batters and the pitchers; more of each where update packs have mixed recipes."""
    editions, cards = Editions(cardset), list(filter(can_be_worked, cardset.cards))
    year = year if isinstance(year := cardset.context.get("year"), int) else NO_YEAR
    circuits = Circuits(_stints(cards, year), numbers_of(game_of(cardset)))
    alike: dict[tuple[Any, RecipeGame], list[Card]] = {}
    for own in grouped(cards, lambda card: (card["role"], id(editions.of(card)))).values():
        alike.setdefault((own[0]["role"], game_of(editions.of(own[0]))), []).extend(own)
    sides = []
    for (role, game), own in alike.items():
        worked, stints = Worked(game, role, frame_of(own)), circuits.stints(_stints(own, year))
        stints = replace(stints, n=stints.share_of_card * worked.n[stints.card])
        sides.append(Played(role, own, worked, stints))
    return sides


def _stints(cards: Sequence[Card], year: int) -> pl.DataFrame:
    rows = [
        (number, year, stint["team"], stint.get("league"), stint["n"])
        for number, card in enumerate(cards)
        for stint in stints_of(card) or [only_stint(card)]
    ]
    schema = {"card": int, "year": int, "team": str, "league": str, "n": float}
    return pl.DataFrame(rows, schema, orient="row")
