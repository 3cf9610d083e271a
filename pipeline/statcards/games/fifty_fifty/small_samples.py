"""Finding the players whom a small sample is filled up from, and how much of it they make."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import polars as pl

from statcards.games.fifty_fifty.card import RATED, WORTH
from statcards.games.fifty_fifty.schedule import Array, Circuits, Index, Tests
from statcards.games.fifty_fifty.worked import Worked
from statcards.recipe.samples import SOUND_POOL, own_shares, pooled_rates
from statcards.sports.baseball.averages import MAJOR_LEAGUES
from statcards.sports.baseball.history import with_year
from statcards.sports.baseball.players import PlayerPool

_IN_A_YEAR = 1_000_000  # groups; the first is the major leaguers who play out of role
_RUNS = np.array([0 if line == "strikeout" else WORTH[line] for line in RATED])


class Samples(NamedTuple):
    """The bare records of one role's cards."""

    counts: Array
    n: Array
    groups: Index

    @classmethod
    def of(cls, worked: Worked, groups: Index) -> Samples:
        return cls(worked.lines("own_rate") * worked.n, worked.n, groups)

    @classmethod
    def joined(cls, parts: Iterable[Samples]) -> Samples:
        return cls(*map(np.hstack, zip(*parts, strict=True)))

    def renumbered(self) -> Samples:
        return self._replace(groups=np.unique(self.groups, return_inverse=True)[1])


def groups_of(circuit: Index, is_out_of_role: Tests, circuits: Circuits) -> Index:
    """Players are alike within a circuit. Out of role, both major leagues are taken together.

    The year is part of a group's number, so that those of leagues solved apart never clash.
    """

    def group(year: int, name: str, is_out: int) -> int:
        if is_out and name.partition("+")[0] in MAJOR_LEAGUES:
            return year * _IN_A_YEAR
        return year * _IN_A_YEAR + 1 + 2 * circuits.keys.index((year, name)) + is_out

    in_role, out_of_role = np.array([[group(*k, out) for k in circuits.keys] for out in (0, 1)])
    return np.asarray(np.where(is_out_of_role, out_of_role[circuit], in_role[circuit]))


def plays_out_of_role(side: PlayerPool) -> Tests:
    """A pitcher at bat, or a position player on the mound: by where he played most games."""
    his, positions = ["year", "player"], with_year(side.season.positions, side.season)
    pitched = positions.filter(position="P") if side.role == "batter" else side.stints
    games = positions.join(pitched, his, "semi").group_by(*his, "position").agg(pl.sum("g"))
    main = games.sort("g", "position").group_by(his).agg(pl.last("position"))
    cards = side.stints.select("card", "pooled", *his).filter(pl.col("card").is_last_distinct())
    pitches = pl.col("pooled") | (pl.col("position") == "P")
    is_out = (pitches if side.role == "batter" else ~pitches).fill_null(False)
    return cards.join(main, his, "left", maintain_order="left").select(is_out).to_numpy()[:, 0]


def filling(worked: Worked, groups: Index, peers: Samples | None = None) -> dict[str, Array]:
    """`own_share` and `average` for the cards that need them. By default, peers are each other."""
    ours, count = Samples.of(worked, groups), len(worked)
    counts, n, alike = Samples.joined((ours, peers or ours)).renumbered()
    runs = _RUNS @ counts * (1 if worked.role == "batter" else -1)
    shares = own_shares(runs, n, worked.numbers["regress"], alike, np.arange(len(n)) >= count)
    is_filled = shares[:count] < 1
    average = np.where(ours.n <= 0, worked.basis("average"), np.nan)
    if is_filled.any():
        usual = _usual_out_of_role(worked, peers or ours, groups)
        counts, n, alike = Samples.joined((ours, peers or ours, usual)).renumbered()
        weights, is_peer = np.append(shares, np.ones_like(usual.n)), np.arange(len(n)) >= count
        rates = [pooled_rates(each, n, weights, alike, is_peer)[:count] for each in counts]
        average = np.where(is_filled, rates, average)
    return {"own_share": np.where(is_filled, shares[:count], np.nan), "average": average}


def _usual_out_of_role(worked: Worked, peers: Samples, groups: Index) -> Samples:
    """A made-up regular for each such group, since a season may have next to none of them."""
    groups = np.array(sorted(set(groups[groups % _IN_A_YEAR == 0].tolist())), np.intp)
    rates = peers.counts.sum(axis=1) / peers.n.sum() * worked.numbers["out_of_role"][worked.role]
    n = np.full(len(groups), SOUND_POOL * worked.numbers["regress"], dtype=float)
    return Samples(np.outer(rates, n), n, groups)
