"""One role's cards in a saved set: whom they met, and what they give in play against them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import polars as pl

from statcards.cardset.diff.editions import Editions
from statcards.cardset.model import Card, CardSet
from statcards.games import game_of
from statcards.games.fifty_fifty.appearance import PlateAppearance, appearance_of
from statcards.games.fifty_fifty.card import can_be_worked
from statcards.games.fifty_fifty.choices import numbers_of
from statcards.games.fifty_fifty.hands import HandedMeeting
from statcards.games.fifty_fifty.lines import ALWAYS_STANDS, CHANCES, HIT, HITS, RATED, both_columns
from statcards.games.fifty_fifty.schedule import Array, Circuits, Meeting, Stints, Tests, ratio
from statcards.games.fifty_fifty.worked import Worked, frame_of
from statcards.games.recipe_game import RecipeGame
from statcards.names import grouped
from statcards.sports.baseball.card import stints_of
from statcards.sports.baseball.figures import only_stint
from statcards.sports.baseball.history import NO_YEAR
from statcards.sports.baseball.model import ROLES


@dataclass(frozen=True, eq=False)
class Played:
    """Arrays go by column, and then by card. Tables are those of `PlateAppearance`."""

    cards: Sequence[Card]
    worked: Worked
    stints: Stints

    @cached_property
    def appearance(self) -> PlateAppearance:
        return appearance_of(self.worked.game)

    @cached_property
    def _as_printed(self) -> Array:
        both = zip(*(both_columns(card["ratings"]) for card in self.cards), strict=True)
        columns = [*both][: len(self.worked.columns)]
        return np.array([self.appearance.table(self.worked.role, each) for each in columns])

    @cached_property
    def _by_formula(self) -> Array:
        role, names = self.worked.role, self.appearance.ratings_read(self.worked.role)
        ratings = (self.worked.ratings(column, names) for column in self.worked.columns)
        return np.array([self.appearance.table_of(role, each) for each in ratings])

    @cached_property
    def counted(self) -> Tests:
        """A card with house ratings does not count in totals."""
        return np.array([not card.get("overrides") for card in self.cards])

    @property
    def is_edited(self) -> Tests:
        return np.asarray(self.counted & (self._as_printed != self._by_formula).any(axis=(0, 2)))

    def in_season(self, rates: Array) -> Array:
        """His columns together, in his own mix of opponents."""
        shares = self.worked.hands.shares if self.worked.hands else 1
        return np.asarray((rates * shares).sum(axis=0))

    def rates(self, other: Played | None) -> Array:
        """What each card gives, against the other side's cards or else against the saved ones."""
        met = self._saved_opponents() if other is None else self._opponents_among(other)
        ours, theirs = np.concatenate(self._as_printed), np.concatenate(met)
        chances = self.appearance.chances(self.worked.role, ours, theirs)
        return chances[:, : len(RATED)].reshape(len(met), len(self.cards), -1)

    def _saved_opponents(self) -> Array:
        tables, other = [], ROLES[1 - ROLES.index(self.worked.role)]
        for values, checks in zip(*self.worked.saved_opposition(), strict=True):
            lines = dict(zip(RATED, CHANCES * values.T, strict=True))
            if self.worked.numbers["hits"] == "second-roll" and other == "pitcher":
                lines[HIT] = sum(lines.pop(line) for line in HITS)
            ratings = {f"lines.{line}": faces for line, faces in lines.items()}
            ratings |= {
                f"checks.{k}": ALWAYS_STANDS * n for k, n in zip(RATED, checks.T, strict=True)
            }
            tables.append(self.appearance.table_of(other, ratings))
        return np.array(tables)

    def _opponents_among(self, other: Played) -> Array:
        """A house rating is taken back here, so that it cannot fail the players who meet it."""
        theirs = np.where(other.counted[:, None], other._as_printed, other._by_formula)
        meeting = Meeting(self.stints, other.stints, self.worked.numbers)
        saved = self._saved_opponents()
        if self.worked.hands and other.worked.hands:
            handed = HandedMeeting(meeting, self.worked.hands, other.worked.hands, (saved, saved))
            found = handed.mean(theirs, saved)
        else:
            found = meeting.mean(other.in_season(theirs))
        has_opponents = meeting.mean(np.ones((len(other.cards), 1))) > 0.999
        return np.where(has_opponents, found, saved)


def sides_of(cardset: CardSet) -> tuple[list[Played], Circuits]:
    """The batters and the pitchers; more of each where update packs have mixed recipes."""
    editions, cards = Editions(cardset), list(filter(can_be_worked, cardset.cards))
    year = cardset.context.get("year")
    year = year if isinstance(year, int) else NO_YEAR
    circuits = Circuits(_stints(cards, year), numbers_of(game_of(cardset)))
    alike: dict[tuple[str, RecipeGame], list[Card]] = {}
    for own in grouped(cards, lambda card: (card["role"], id(editions.of(card)))).values():
        alike.setdefault((own[0]["role"], game_of(editions.of(own[0]))), []).extend(own)
    sides = []
    for (role, game), own in alike.items():
        worked, stints = Worked(game, role, frame_of(own)), circuits.stints(_stints(own, year))
        shares = ratio(stints.n, np.bincount(stints.card, stints.n)[stints.card].astype(float))
        sides.append(Played(own, worked, replace(stints, n=shares * worked.n[stints.card])))
    return sides, circuits


def _stints(cards: Sequence[Card], year: int) -> pl.DataFrame:
    rows = [
        (number, year, stint["team"], stint.get("league"), stint["n"])
        for number, card in enumerate(cards)
        for stint in stints_of(card) or [only_stint(card)]
    ]
    schema = {"card": int, "year": int, "team": str, "league": str, "n": float}
    return pl.DataFrame(rows, schema, orient="row")
