"""What each player would do with his printed card, worked out with no dice."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import polars as pl

from statcards.cardset.diff.editions import Editions
from statcards.cardset.model import Card, CardSet
from statcards.games import game_of
from statcards.games.fifty_fifty.card import can_be_worked
from statcards.games.fifty_fifty.choices import numbers_of
from statcards.games.fifty_fifty.hands import HandedMeeting
from statcards.games.fifty_fifty.lines import (
    ALWAYS_STANDS,
    CHANCES,
    COLUMNS,
    HIT,
    HITS,
    RATED,
    SOLVED,
    both_columns,
)
from statcards.games.fifty_fifty.schedule import Array, Circuits, LeagueSchedule, Stints
from statcards.games.fifty_fifty.solver import Cards, Meeting, outcome
from statcards.games.fifty_fifty.worked import Worked, frame_of
from statcards.games.recipe_game import RecipeGame
from statcards.names import grouped
from statcards.sports.baseball.card import stints_of
from statcards.sports.baseball.figures import only_stint
from statcards.sports.baseball.history import NO_YEAR


def printed(ratings: Sequence[dict[str, Any]]) -> Cards:
    """Values and checks from whole numbers. A pitcher's one hit line counts as his singles."""
    values = [
        [
            each["lines"].get(line, 0) + (each["lines"].get(HIT, 0) * (line == "single"))
            for line in RATED
        ]
        for each in ratings
    ]
    checks = [
        [each.get("checks", {}).get(line, ALWAYS_STANDS) for line in RATED] for each in ratings
    ]
    return np.array(values) / CHANCES, np.array(checks) / ALWAYS_STANDS


@dataclass(frozen=True, eq=False)
class Played:
    """One side's cards, with a row each. Values, checks and rates have a table for each column."""

    cards: Sequence[Card]
    worked: Worked
    stints: Stints
    edition: CardSet

    @cached_property
    def by_formula(self) -> list[dict[str, Any]]:
        reworked = game_of(self.edition).rework(self.cards, self.edition)
        return [
            {k: v for k, v in (each or {}).items() if k in (*SOLVED, *COLUMNS)} for each in reworked
        ]

    @cached_property
    def counted(self) -> Array:
        """1 for a card that counts in totals, and 0 for one with house ratings."""
        return np.array([not card.get("overrides") for card in self.cards], dtype=float)

    @cached_property
    def as_opponents(self) -> Cards:
        """A house rating is taken back here, so that it cannot fail the players who meet it."""
        pairs = zip(self.cards, self.by_formula, strict=True)
        return self._printed([ours if c.get("overrides") else c["ratings"] for c, ours in pairs])

    def _printed(self, ratings: Sequence[dict[str, Any]]) -> Cards:
        columns = [*zip(*map(both_columns, ratings), strict=True)][: len(self.worked.columns)]
        values, checks = zip(*map(printed, columns), strict=True)
        return np.array(values), np.array(checks)

    def in_season(self, rates: Array) -> Array:
        """His columns together, in his own mix of opponents."""
        shares = self.worked.hands.shares if self.worked.hands else 1
        return np.asarray((rates * shares).sum(axis=0))

    def saved_opposition(self) -> Cards:
        basis, columns = self.worked.basis, self.worked.columns
        key = "opposition" if self.worked.numbers["method"] == "exact" else "opposing_cards"
        values, checks = (
            np.array([basis(c + part) for c in columns]) for part in (key, "standing")
        )
        return np.nan_to_num(values), np.nan_to_num(checks, nan=1)

    def opposition(self, other: Played) -> Cards:
        """From the other side's printed cards; the saved one where it has nobody in his league."""
        schedule = LeagueSchedule(self.stints, other.stints, self.worked.numbers)
        meeting, saved = Meeting(self.stints, other.stints, schedule), self.saved_opposition()
        met = meeting.mean(np.ones((len(other.cards), 1))) > 0.999
        values, checks = other.as_opponents
        if self.worked.hands and other.worked.hands:
            handed = HandedMeeting(meeting, self.worked.hands, other.worked.hands, saved)
            found = handed.opposition((values, checks))
        else:
            found = meeting.opposition((other.in_season(values), other.in_season(checks)))
        return np.where(met, found[0], saved[0]), np.where(met, found[1], saved[1])

    def rates(self, opposition: Cards) -> tuple[Array, Array]:
        """His real rates, and those that his card gives."""
        ratings = [card["ratings"] for card in self.cards]
        opposing, standing = opposition
        if self.worked.numbers["hits"] == "second-roll" and self.worked.role == "batter":
            rolls = [[each.get("hit_roll", {}).get(line, 0) for line in HITS] for each in ratings]
            opposing = _with_hits_shared(opposing, np.array(rolls) / CHANCES)
        real = np.array([self.worked.lines(f"{column}p") for column in self.worked.columns])
        played = outcome(*self._printed(ratings), opposing, standing)
        return self.as_on_the_card(real), self.as_on_the_card(played)

    def as_on_the_card(self, rates: Array) -> Array:
        """A pitcher's one line for hits in the park counts as his singles."""
        if self.worked.numbers["hits"] == "second-roll" and self.worked.role == "pitcher":
            return _with_hits_shared(rates, np.eye(len(HITS))[0])
        return rates


def _with_hits_shared(rates: Array, shares: Array) -> Array:
    hits, others = np.split(rates, [len(HITS)], axis=-1)
    return np.concatenate((hits.sum(axis=-1, keepdims=True) * shares, others), axis=-1)


def circuits_of(cardset: CardSet) -> Circuits:
    year = cardset.context.get("year")
    stints = _stints([card for card in cardset.cards if can_be_worked(card)])
    stints = stints.with_columns(year=pl.lit(year if isinstance(year, int) else NO_YEAR, pl.Int64))
    return Circuits(stints, numbers_of(game_of(cardset)))


def sides_of(cardset: CardSet, circuits: Circuits) -> list[Played]:
    """The batters and the pitchers; more of each where update packs have mixed recipes."""
    editions = Editions(cardset)
    sides: dict[tuple[str, RecipeGame], list[Card]] = {}
    cards = filter(can_be_worked, cardset.cards)
    for own in grouped(cards, lambda card: (card["role"], id(editions.of(card)))).values():
        sides.setdefault((own[0]["role"], game_of(editions.of(own[0]))), []).extend(own)
    return [_played(cards, editions.of(cards[0]), circuits) for cards in sides.values()]


def _stints(cards: Sequence[Card]) -> pl.DataFrame:
    rows = [
        (number, stint["team"], stint.get("league"), stint["n"])
        for number, card in enumerate(cards)
        for stint in stints_of(card) or [only_stint(card)]
    ]
    return pl.DataFrame(rows, {"card": int, "team": str, "league": str, "n": float}, orient="row")


def _played(cards: Sequence[Card], edition: CardSet, circuits: Circuits) -> Played:
    worked = Worked(game_of(edition), cards[0]["role"], frame_of(cards))
    stints = _stints(cards)
    share = (pl.col("n") / pl.sum("n").over("card")).fill_nan(0)
    year = pl.lit(circuits.keys[0][0], pl.Int64)
    stints = stints.with_columns(year=year, n=share * pl.Series(worked.n[stints["card"]]))
    return Played(cards, worked, circuits.stints(stints), edition)


def holds_its_opposition(cardset: CardSet) -> bool:
    """Whether everyone who was in the opposition has a card here, and we know who met whom."""
    whole = cardset.context.get("league_cards") == sum(map(can_be_worked, cardset.cards))
    return whole and cardset.settings.get("opposition") != "faced"
