"""What each player would do with his printed card, worked out with no dice."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import polars as pl

from statcards.cardset.diff.editions import Editions
from statcards.cardset.model import Card, CardSet
from statcards.games.fifty_fifty import formula
from statcards.games.fifty_fifty.counts import Array
from statcards.games.fifty_fifty.hands import HandedMeeting
from statcards.games.fifty_fifty.lines import ALWAYS_STANDS, CHANCES, HIT, HITS, RATED, both_columns
from statcards.games.fifty_fifty.schedule import Circuits, LeagueSchedule, Stints
from statcards.games.fifty_fifty.settings import Settings
from statcards.games.fifty_fifty.solver import Cards, Meeting
from statcards.games.fifty_fifty.working import Working, can_be_worked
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
    working: Working
    stints: Stints

    @cached_property
    def by_formula(self) -> list[dict[str, Any]]:
        return self.working.ratings()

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
        columns = [*zip(*map(both_columns, ratings), strict=True)][: len(self.working.columns)]
        values, checks = zip(*map(printed, columns), strict=True)
        return np.array(values), np.array(checks)

    def _by_column(self, step: Callable[[Working], Array]) -> Array:
        return np.array([step(column) for column in self.working.columns.values()])

    def in_season(self, rates: Array) -> Array:
        """His columns together, in his own mix of opponents."""
        shares = self.working.hands.shares if self.working.hands else 1
        return np.asarray((rates * shares).sum(axis=0))

    def saved_opposition(self) -> Cards:
        key = "opposition" if self.working.settings.exact else "opposing_cards"
        values = self._by_column(lambda column: column.basis(key))
        return values, self._by_column(lambda column: column.basis("standing"))

    def opposition(self, other: Played) -> Cards:
        """From the other side's printed cards; the saved one where it has nobody in his league."""
        schedule = LeagueSchedule(self.stints, other.stints, self.working.settings)
        meeting, saved = Meeting(self.stints, other.stints, schedule), self.saved_opposition()
        met = meeting.mean(np.ones((len(other.cards), 1))) > 0.999
        values, checks = other.as_opponents
        if self.working.hands and other.working.hands:
            handed = HandedMeeting(meeting, self.working.hands, other.working.hands, saved)
            found = handed.opposition((values, checks))
        else:
            found = meeting.opposition((other.in_season(values), other.in_season(checks)))
        return np.where(met, found[0], saved[0]), np.where(met, found[1], saved[1])

    def rates(self, opposition: Cards) -> tuple[Array, Array]:
        """His real rates, and those that his card gives."""
        working = self.working
        ratings = [card["ratings"] for card in self.cards]
        opposing, standing = opposition
        second_roll = working.settings.hits == "second-roll"
        if second_roll and working.role == "batter":
            rolls = [[each.get("hit_roll", {}).get(line, 0) for line in HITS] for each in ratings]
            shares = np.reshape(rolls, (-1, len(HITS))) / CHANCES
            opposing = formula.with_hits(opposing, formula.hits_in_the_park(opposing) * shares)
        real = self._by_column(lambda column: column.p)
        played = formula.outcome(*self._printed(ratings), opposing, standing)
        if second_roll and working.role == "pitcher":
            return formula.as_one_hit_line(real), formula.as_one_hit_line(played)
        return real, played


def circuits_of(cardset: CardSet) -> Circuits:
    year = cardset.context.get("year")
    stints = _stints([card for card in cardset.cards if can_be_worked(card)])
    stints = stints.with_columns(year=pl.lit(year if isinstance(year, int) else NO_YEAR, pl.Int64))
    return Circuits(stints, Settings.saved(cardset.settings))


def sides_of(cardset: CardSet, circuits: Circuits) -> list[Played]:
    """The batters and the pitchers; more of each where update packs have mixed settings."""
    editions = Editions(cardset)
    sides: dict[tuple[str, Settings, bool], list[Card]] = {}
    for card in filter(can_be_worked, cardset.cards):
        settings = Settings.saved(editions.of(card).settings)
        sides.setdefault((card["role"], settings, "platoon" in card["basis"]), []).append(card)
    return [_played(cards, Working.of(cards, *kind[:2]), circuits) for kind, cards in sides.items()]


def _stints(cards: Sequence[Card]) -> pl.DataFrame:
    rows = [
        (number, stint["team"], stint.get("league"), stint["n"])
        for number, card in enumerate(cards)
        for stint in stints_of(card) or [only_stint(card)]
    ]
    return pl.DataFrame(rows, {"card": int, "team": str, "league": str, "n": float}, orient="row")


def _played(cards: Sequence[Card], working: Working, circuits: Circuits) -> Played:
    stints = _stints(cards)
    share = (pl.col("n") / pl.sum("n").over("card")).fill_nan(0)
    year = pl.lit(circuits.keys[0][0], pl.Int64)
    stints = stints.with_columns(year=year, n=share * pl.Series(working.n[stints["card"]]))
    return Played(cards, working, circuits.stints(stints))


def holds_its_opposition(cardset: CardSet) -> bool:
    """Whether everyone who was in the opposition has a card here, and we know who met whom."""
    whole = cardset.context.get("league_cards") == sum(map(can_be_worked, cardset.cards))
    return whole and cardset.settings.get("opposition") != "faced"
