"""Who played whom: each stint's opposition, as a weighted mean over the other side's stints."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from statcards.games.fifty_fifty.counts import Array, ratio
from statcards.games.fifty_fifty.settings import parameters
from statcards.sports.baseball.averages import MAJOR_LEAGUES

Index = NDArray[np.intp]
BOTH_MAJOR_LEAGUES = "AL+NL"
ONLY_LEAGUE = "league"


def circuit_of(league: str | None, year: int | None) -> str | None:
    """Leagues that played each other are one circuit."""
    interleague = year is None or year >= parameters()["opposition"]["first_interleague_year"]
    return BOTH_MAJOR_LEAGUES if interleague and league in MAJOR_LEAGUES else league


def sum_by(groups: Index, values: Array, size: int) -> Array:
    """Add up the rows of `values` that share a group number."""
    columns = [np.bincount(groups, column, size) for column in values.T]
    return np.column_stack(columns).astype(float)


def mean_by(groups: Index, values: Array, weights: Array, size: int) -> Array:
    """A group whose weights are all 0 takes its plain mean."""
    weights = np.maximum(weights, 1e-9)[:, None]
    return ratio(sum_by(groups, values * weights, size), sum_by(groups, weights, size))


@dataclass(frozen=True)
class Spells:
    """One side's playing time. A stint in no known circuit is shared out among them all."""

    stint: Index  # the row it came from
    share: Array  # how much of that stint this is
    card: Index
    circuit: Index
    team: Sequence[str | None]
    n: Array

    def to_cards(self, values: Array, weights: Array | None = None) -> Array:
        """A traded player's figures are weighted over his stints."""
        size = int(self.card.max(initial=-1)) + 1
        return mean_by(self.card, values, self.n if weights is None else weights, size)


class Circuits:
    """The circuits of a season, numbered."""

    def __init__(self, leagues: Sequence[str | None], n: Sequence[float], year: int | None) -> None:
        self.year = year
        sizes: dict[str, float] = {}
        for league, chances in zip(leagues, n, strict=True):
            if (circuit := circuit_of(league, year)) and chances:
                sizes[circuit] = sizes.get(circuit, 0) + chances
        sizes = dict(sorted(sizes.items())) or {ONLY_LEAGUE: 1}
        self.numbers: Mapping[str | None, int] = {name: i for i, name in enumerate(sizes)}
        self.names = list(sizes)
        hosts = {name: size for name, size in sizes.items() if name in MAJOR_LEAGUES} or sizes
        self._shares = [(self.numbers[c], size / sum(hosts.values())) for c, size in hosts.items()]

    def __len__(self) -> int:
        return len(self.names)

    def spells(
        self,
        cards: Sequence[int],
        leagues: Sequence[str | None],
        teams: Sequence[str | None],
        n: Array,
    ) -> Spells:
        known = {league: self.numbers.get(circuit_of(league, self.year)) for league in set(leagues)}
        rows = [
            (stint, circuit, share)
            for stint, league in enumerate(leagues)
            for circuit, share in (self._shares if known[league] is None else [(known[league], 1)])
        ]
        table = np.array(rows, dtype=float).reshape(-1, 3)
        stint, circuit, share = (
            table[:, 0].astype(np.intp),
            table[:, 1].astype(np.intp),
            table[:, 2],
        )
        card = np.array(cards, dtype=np.intp)[stint]
        return Spells(stint, share, card, circuit, [teams[i] for i in stint], n[stint] * share)


class Schedule(Protocol):
    def mean(self, values: Array) -> Array:
        """From a row for each opposing spell to a row for each of ours."""
        ...


class LeagueSchedule:
    """Everyone in his circuit or, with `rivals`, everyone but his own team."""

    def __init__(self, ours: Spells, theirs: Spells, rivals: bool) -> None:
        self._ours, self._theirs = ours, theirs
        self._circuits = int(max(ours.circuit.max(initial=0), theirs.circuit.max(initial=0))) + 1
        clubs = self._clubs_left_out(theirs) if rivals else {}
        # Spells that leave nobody out point at an empty club, and those of no club at another.
        self._clubs = len(clubs) + 2
        self._our_club = self._numbers(ours, clubs, len(clubs))
        self._their_club = self._numbers(theirs, clubs, len(clubs) + 1)
        self._weight = self._sum(theirs.n[:, None])

    @staticmethod
    def _clubs_left_out(theirs: Spells) -> dict[tuple[int, str | None], int]:
        pairs = zip(theirs.circuit.tolist(), theirs.team, theirs.n, strict=True)
        clubs = dict.fromkeys((circuit, team) for circuit, team, n in pairs if team and n)
        sizes = Counter(circuit for circuit, _ in clubs)
        fewest = parameters()["opposition"]["fewest_teams"]
        return {club: i for i, club in enumerate(c for c in clubs if sizes[c[0]] >= fewest)}

    @staticmethod
    def _numbers(spells: Spells, clubs: dict[tuple[int, str | None], int], other: int) -> Index:
        pairs = zip(spells.circuit.tolist(), spells.team, strict=True)
        return np.array([clubs.get(pair, other) for pair in pairs], dtype=np.intp)

    @property
    def leaves_out_own_team(self) -> NDArray[np.bool_]:
        return self._our_club < self._clubs - 2

    def _sum(self, values: Array) -> Array:
        by_circuit = sum_by(self._theirs.circuit, values, self._circuits)
        by_club = sum_by(self._their_club, values, self._clubs)
        return by_circuit[self._ours.circuit] - by_club[self._our_club]

    def mean(self, values: Array) -> Array:
        return ratio(self._sum(values * self._theirs.n[:, None]), self._weight).clip(min=0)


@dataclass(frozen=True)
class FacedSchedule:
    """Those he really faced. A spell that is in no matchup goes by `otherwise`."""

    ours: Index
    theirs: Index
    meetings: Array
    otherwise: Schedule

    def mean(self, values: Array) -> Array:
        fallback = self.otherwise.mean(values)
        weights = self.meetings[:, None]
        total = sum_by(self.ours, values[self.theirs] * weights, len(fallback))
        return ratio(total, sum_by(self.ours, weights, len(fallback)), fallback)
