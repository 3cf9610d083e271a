"""Finding the players whom a small sample is filled up from, and how much of it they make."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
import polars as pl

from statcards.games.fifty_fifty.lines import RATED, WORTH
from statcards.games.fifty_fifty.schedule import Array, Circuits, Index, Tests
from statcards.games.fifty_fifty.worked import Worked
from statcards.recipe.samples import SOUND_POOL, own_shares, pooled_rates
from statcards.sports.baseball.averages import MAJOR_LEAGUES
from statcards.sports.baseball.history import with_year
from statcards.sports.baseball.players import PlayerPool

# A group's number, modulo 3. Out of role is a pitcher at bat, or a position player on the mound.
IN_ROLE, OUT_OF_ROLE, OUT_OF_ROLE_IN_THE_MAJORS = _CLASSES = range(3)
_RUNS = np.array([0 if line == "strikeout" else WORTH[line] for line in RATED])


class Samples(NamedTuple):
    """The bare records of one role's cards."""

    counts: Array
    n: Array
    groups: Index

    @classmethod
    def of(cls, worked: Worked, groups: Index) -> Samples:
        return cls(worked.lines("own_rate") * worked.n[:, None], worked.n, groups)

    def joined(self, others: Samples) -> Samples:
        counts, n = np.vstack((self.counts, others.counts)), np.append(self.n, others.n)
        return Samples(counts, n, np.append(self.groups, others.groups))


def groups_of(circuit: Index, is_out_of_role: Tests, circuits: Circuits) -> Index:
    """Players are alike within a circuit. Out of role, both major leagues are taken together."""
    majors = {
        number: year
        for number, (year, name) in enumerate(circuits.keys)
        if name.partition("+")[0] in MAJOR_LEAGUES
    }
    out_of_role = np.arange(len(circuits)) * len(_CLASSES) + OUT_OF_ROLE
    for number, year in majors.items():
        first = min(each for each in majors if majors[each] == year)
        out_of_role[number] = first * len(_CLASSES) + OUT_OF_ROLE_IN_THE_MAJORS
    return np.where(is_out_of_role, out_of_role[circuit], circuit * len(_CLASSES))


def plays_out_of_role(side: PlayerPool) -> Tests:
    """For each card, by the position at which he played most games."""
    his = ["year", "player"]
    games = (
        with_year(side.season.positions, side.season).group_by(*his, "position").agg(pl.sum("g"))
    )
    main = games.sort("g", "position").group_by(his).agg(pl.last("position"))
    cards = side.stints.select("card", "pooled", *his).unique("card", keep="last").sort("card")
    pitches = pl.col("pooled") | (pl.col("position") == "P")
    is_out = (pitches if side.role == "batter" else ~pitches).fill_null(False)
    return (
        cards.join(main, his, "left", maintain_order="left").select(is_out).to_series().to_numpy()
    )


def filling(worked: Worked, groups: Index, peers: Samples | None = None) -> dict[str, Array]:
    """`own_share` and `average` for the cards that need them. By default, peers are each other."""
    full, ours = worked.numbers["regress"], Samples.of(worked, groups)
    rows = ours.joined(peers or ours)
    is_peer = np.arange(len(rows.n)) >= len(worked)
    runs = rows.counts @ _RUNS * (1 if worked.role == "batter" else -1)
    shares = own_shares(runs, rows.n, full, rows.groups, is_peer)
    is_filled = shares[: len(worked)] < 1
    average = np.where((ours.n <= 0)[:, None], worked.basis("average"), np.nan)
    if is_filled.any():
        usual = _usual_out_of_role(worked, peers or ours, np.unique(groups))
        counts, n, alike = rows.joined(usual)
        weights = np.append(shares, np.ones(len(usual.n)))
        is_peer = np.arange(len(n)) >= len(worked)
        rates = np.column_stack(
            [pooled_rates(each, n, weights, alike, is_peer) for each in counts.T]
        )
        average[is_filled] = rates[: len(worked)][is_filled]
    return {"own_share": np.where(is_filled, shares[: len(worked)], np.nan), "average": average}


def _usual_out_of_role(worked: Worked, peers: Samples, groups: Index) -> Samples:
    """A made-up regular for each such group, since a season may have next to none of them."""
    groups = groups[groups % len(_CLASSES) == OUT_OF_ROLE_IN_THE_MAJORS]
    rates = peers.counts.sum(axis=0) / peers.n.sum() * worked.numbers["out_of_role"][worked.role]
    n = np.full(len(groups), SOUND_POOL * worked.numbers["regress"], dtype=float)
    return Samples(np.outer(n, rates), n, groups)
