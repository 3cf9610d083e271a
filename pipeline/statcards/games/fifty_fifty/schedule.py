"""Who played whom: each stint's opposition, as a weighted mean over the other side's stints."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl
from numpy.typing import NDArray

from statcards.games.fifty_fifty.play.grades import Numbers
from statcards.sports.baseball.averages import MAJOR_LEAGUES

Array = NDArray[np.float64]
Index = NDArray[np.intp]
Tests = NDArray[np.bool_]
Cards = tuple[Array, Array]  # values and checks, a row a card; with two columns, a table a column
BOTH_MAJOR_LEAGUES = "AL+NL"
ONLY_LEAGUE = "league"


def circuit_of(league: str | None, year: int | None, numbers: Numbers) -> str | None:
    """Leagues that played each other are one circuit."""
    interleague = not year or year >= numbers["first_interleague_year"]
    return BOTH_MAJOR_LEAGUES if interleague and league in MAJOR_LEAGUES else league


def ratio(top: Array, bottom: Array, otherwise: float | Array = 0) -> Array:
    with np.errstate(divide="ignore", invalid="ignore"):
        quotient = top / bottom
    return np.where(np.isfinite(quotient), quotient, otherwise)


def sum_by(groups: Index, values: Array, size: int) -> Array:
    """Add up the rows of `values` that share a group number."""
    return np.array([np.bincount(groups, column, size) for column in values.T], dtype=float).T


def mean_by(groups: Index, values: Array, weights: Array, size: int) -> Array:
    """A group whose weights are all 0 takes its plain mean."""
    weights = np.maximum(weights, 1e-9)[:, None]
    return ratio(sum_by(groups, values * weights, size), sum_by(groups, weights, size))


@dataclass(frozen=True)
class Stints:
    """One side's playing time, in order of cards.

    A stint in no known circuit is shared out among them all, and so comes several times.
    """

    row: Index  # the row it came from
    share: Array  # how much of that row this is
    card: Index
    circuit: Index
    team: Sequence[str | None]
    n: Array

    @cached_property
    def cards(self) -> int:
        return int(self.card.max(initial=-1)) + 1

    def by_card(self, values: Array, weights: Array | None = None) -> Array:
        """A traded player's figures are weighted over his stints."""
        if self.cards == len(self.card):
            return values
        return mean_by(self.card, values, self.n if weights is None else weights, self.cards)

    @property
    def last(self) -> Index:
        """Each card's last stint."""
        return np.searchsorted(self.card, np.arange(self.cards), side="right") - 1

    def by_stint(self, values: Array) -> Array:
        return values if self.cards == len(self.card) else values[self.card]


class Circuits:
    """The circuits of one season or of many, numbered. `played` has `year`, `league` and `n`."""

    def __init__(self, played: pl.DataFrame, numbers: Numbers) -> None:
        self._numbers = numbers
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

    def shares(self, league: str | None, year: int) -> dict[str, float]:
        """A league's circuit. One that is not here plays in the major leagues, or else in all."""
        sizes = self._sizes[year]
        if (own := circuit_of(league, year, self._numbers)) and own in sizes:
            return {own: 1.0}
        hosts = [name for name in sizes if name in MAJOR_LEAGUES] or sizes
        return {name: sizes[name] / sum(sizes[host] for host in hosts) for name in sorted(hosts)}

    def stints(self, played: pl.DataFrame) -> Stints:
        """`played` has `card`, `year`, `league`, `team` and `n`."""
        number_of = {key: number for number, key in enumerate(self.keys)}
        places = pl.DataFrame(
            [
                (year, league, number_of[year, name], share)
                for year, league in played.select("year", "league").unique().rows()
                for name, share in self.shares(league, year).items()
            ],
            {"year": int, "league": str, "circuit": int, "share": float},
            orient="row",
        )
        rows = played.with_row_index("row").join(
            places, on=["year", "league"], nulls_equal=True, maintain_order="left_right"
        )
        row, card, circuit = (
            rows[k].to_numpy().astype(np.intp) for k in ("row", "card", "circuit")
        )
        share = rows["share"].to_numpy()
        return Stints(
            row, share, card, circuit, rows["team"].to_list(), rows["n"].to_numpy() * share
        )


class Meeting:
    """Each meets everyone in his circuit, less his own team where the opposition is `rivals`."""

    def __init__(self, ours: Stints, theirs: Stints, numbers: Numbers) -> None:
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
        rivals = numbers["opposition"] in ("rivals", "faced")
        self._left_out = is_team & (teams >= numbers["fewest_teams"]) & rivals
        self._weight = self._sum(theirs.n[:, None])

    @property
    def leaves_out_own_team(self) -> bool:
        return bool(self._left_out[self._our_club].any())

    def _sum(self, values: Array) -> Array:
        """For each club, over the stints that it meets."""
        own = sum_by(self._their_club, values, len(self._circuit))
        met: Array = sum_by(self._circuit, own, 0)[self._circuit] - own * self._left_out[:, None]
        return met

    def _for_each_stint(self, values: Array) -> Array:
        by_club = ratio(self._sum(values * self._theirs.n[:, None]), self._weight).clip(min=0)
        # Turned, so that each line's figures stay together in memory: the solver is then faster.
        return by_club.T.take(self._our_club, axis=1).T

    def mean_of_stints(self, values: Array) -> Array:
        """From a row for each of their stints to a row for each of our cards."""
        return self._ours.by_card(self._for_each_stint(values))

    def mean(self, values: Array) -> Array:
        """From a row for each of their cards."""
        return self.mean_of_stints(self._theirs.by_stint(values))

    def opposition(self, cards: Cards) -> Cards:
        """A and K for each of our cards, from the other side's cards."""
        return self.mean(cards[0]), self.mean(cards[1])
