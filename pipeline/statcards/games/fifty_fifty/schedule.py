"""Who played whom: each stint's opposition, as a weighted mean over the other side's stints.

Here and throughout the solver, an array's last axis goes by card or by stint, and the axis before
it by line. A sum or a mean works on the last, whatever comes before.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import prod

import numpy as np
import polars as pl
from numpy.typing import NDArray

from statcards.games.fifty_fifty.choices import Numbers
from statcards.sports.baseball.averages import MAJOR_LEAGUES

Array = NDArray[np.float64]
Index = NDArray[np.intp]
Tests = NDArray[np.bool_]
ONLY_LEAGUE = "league"
TINY = 1e-9  # also the weight of one who has no playing time


def circuit_of(league: str | None, year: int | None, numbers: Numbers) -> str | None:
    """Leagues that played each other are one circuit."""
    interleague = not year or year >= numbers["first_interleague_year"]
    return "AL+NL" if interleague and league in MAJOR_LEAGUES else league


def ratio(top: Array, bottom: Array, otherwise: float | Array = 0) -> Array:
    with np.errstate(divide="ignore", invalid="ignore"):
        quotient = top / bottom
    return np.where(np.isfinite(quotient), quotient, otherwise)


def sum_by(groups: Index, values: Array, size: int) -> Array:
    """Add up the values that share a group number."""
    rows = values.reshape(prod(values.shape[:-1]), len(groups))
    sums = np.array([np.bincount(groups, row, size) for row in rows], float)
    return sums.reshape(*values.shape[:-1], size)


def shares_in(groups: Index, weights: Array) -> Array:
    """Each one's share of its group's weight. Where all are 0, they share alike."""
    weights = np.maximum(weights, TINY)
    return weights / np.bincount(groups, weights)[groups]


class Circuits:
    """The circuits of one season or of many, numbered. `played` has `year`, `league` and `n`."""

    def __init__(self, played: pl.DataFrame, numbers: Numbers) -> None:
        self.numbers = numbers
        self._sizes: dict[int, Counter[str]] = {}
        for year, league, n in played.group_by("year", "league").agg(pl.sum("n")).rows():
            sizes = self._sizes.setdefault(year, Counter())
            if n and (circuit := circuit_of(league, year, numbers)):
                sizes[circuit] += n
        self._sizes = {y: sizes or Counter([ONLY_LEAGUE]) for y, sizes in self._sizes.items()}
        self.keys = sorted((year, name) for year, sizes in self._sizes.items() for name in sizes)
        self.names = [name for _, name in self.keys]

    def __len__(self) -> int:
        return len(self.keys)

    def shares(self, league: str | None, year: int) -> dict[int, float]:
        """A league's circuit. One that is not here plays in the major leagues, or else in all."""
        sizes, own = self._sizes[year], circuit_of(league, year, self.numbers)
        hosts = [own] if own and own in sizes else [n for n in sizes if n in MAJOR_LEAGUES] or sizes
        total = sum(sizes[name] for name in hosts)
        return {self.keys.index((year, name)): sizes[name] / total for name in sorted(hosts)}

    def stints(self, played: pl.DataFrame) -> Stints:
        """`played` has `card`, `year`, `league`, `team` and `n`."""
        leagues = played.select("year", "league").unique().rows()
        shares = [(y, name, *each) for y, name in leagues for each in self.shares(name, y).items()]
        schema = {"year": int, "league": str, "circuit": int, "share": float}
        places = pl.DataFrame(shares, schema, orient="row")
        rows = played.with_row_index("row").join(
            places, on=["year", "league"], nulls_equal=True, maintain_order="left_right"
        )
        row, card, circuit = rows.select("row", "card", "circuit").cast(pl.Int64).to_numpy().T
        share, n = rows.select("share", pl.col("n") * pl.col("share")).to_numpy().T
        return Stints(self, row, share, card, circuit, rows["team"].to_list(), n)


@dataclass(frozen=True)
class Stints:
    """One side's playing time, in order of cards.

    A stint in no known circuit is shared out among them all, and so comes several times.
    """

    circuits: Circuits
    row: Index  # the row it came from
    share: Array  # how much of that row this is
    card: Index
    circuit: Index
    team: Sequence[str | None]
    n: Array

    @cached_property
    def cards(self) -> int:
        return int(self.card.max(initial=-1)) + 1

    @property
    def last(self) -> Index:
        """Each card's last stint."""
        return np.searchsorted(self.card, np.arange(self.cards), side="right") - 1

    @cached_property
    def share_of_card(self) -> Array:
        return shares_in(self.card, self.n)

    def by_card(self, values: Array) -> Array:
        """A traded player's figures are weighted over his stints."""
        if self.cards == len(self.card):
            return values
        return sum_by(self.card, values * self.share_of_card, self.cards)

    def by_stint(self, values: Array) -> Array:
        return values if self.cards == len(self.card) else values.take(self.card, axis=-1)

    def circuit_means(self, by_stint: Array) -> Array:
        return sum_by(self.circuit, by_stint * shares_in(self.circuit, self.n), len(self.circuits))

    def circuit_totals(self, by_card: Array) -> Array:
        """From rates to counts."""
        return sum_by(self.circuit, self.by_stint(by_card) * self.n, len(self.circuits))

    def in_own_circuit(self, by_circuit: Array) -> Array:
        return self.by_card(by_circuit.take(self.circuit, axis=-1))


class Meeting:
    """Each meets everyone in his circuit, less his own team where the opposition is `rivals`."""

    def __init__(self, ours: Stints, theirs: Stints, opposition: str) -> None:
        self._ours, self._theirs = ours, theirs
        clubs: dict[tuple[int, str | None], int] = {}

        def numbered(stints: Stints) -> Index:
            pairs = zip(stints.circuit.tolist(), stints.team, strict=True)
            return np.array([clubs.setdefault(pair, len(clubs)) for pair in pairs], dtype=np.intp)

        self._our_club, self._their_club = numbered(ours), numbered(theirs)
        self._circuit = np.array([circuit for circuit, _ in clubs], dtype=np.intp)
        played = np.bincount(self._their_club, theirs.n, len(clubs)) > 0
        is_team = played & np.array([bool(team) for _, team in clubs], dtype=bool)
        teams = np.bincount(self._circuit, is_team)[self._circuit]
        are_enough = teams >= ours.circuits.numbers["fewest_teams"]
        self._left_out = is_team & are_enough & (opposition in ("rivals", "faced"))
        self.leaves_out_own_team = bool(self._left_out[self._our_club].any())
        self._weight = self._sum(theirs.n)

    def _sum(self, values: Array) -> Array:
        """For each club, over the stints that it meets."""
        own = sum_by(self._their_club, values, len(self._circuit))
        everyone = sum_by(self._circuit, own, len(self._ours.circuits))
        return np.asarray(everyone.take(self._circuit, axis=-1) - own * self._left_out)

    def _for_each_stint(self, values: Array) -> Array:
        by_club = ratio(self._sum(values * self._theirs.n), self._weight).clip(min=0)
        return by_club.take(self._our_club, axis=-1)

    def mean_of_stints(self, values: Array) -> Array:
        """From a value for each of their stints to one for each of our cards."""
        return self._ours.by_card(self._for_each_stint(values))

    def mean(self, values: Array) -> Array:
        """From a value for each of their cards."""
        return self.mean_of_stints(self._theirs.by_stint(values))
