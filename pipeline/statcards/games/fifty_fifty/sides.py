"""All the batters or all the pitchers, ready to be rated or to be an opposition."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
import polars as pl

from statcards.games.fifty_fifty.inputs import LEAGUE_HITS
from statcards.games.fifty_fifty.neutral import park_factors
from statcards.games.fifty_fifty.play.rates import infield_share
from statcards.games.fifty_fifty.schedule import (
    Array,
    Circuits,
    Meeting,
    Stints,
    circuit_of,
    ratio,
    shares_in,
    sum_by,
)
from statcards.games.fifty_fifty.small_samples import groups_of, plays_out_of_role
from statcards.games.fifty_fifty.worked import UNROUNDED, Worked
from statcards.games.recipe_game import RecipeGame
from statcards.sports.baseball.gaps import used
from statcards.sports.baseball.history import with_year
from statcards.sports.baseball.model import COUNTS, ROLES, Season
from statcards.sports.baseball.players import PlayerPool

_IN_THE_PARK = pl.col("h") - pl.col("hr")
_RATIOS = {  # the top and the bottom of each of LEAGUE_HITS
    "doubles": (pl.col("doubles"), _IN_THE_PARK),
    "triples": (pl.col("triples"), _IN_THE_PARK),
    "hr_share": (pl.col("hr"), pl.col("h")),
    "era": (27 * pl.col("er"), pl.col("outs")),
}


class Side:
    """Stints past the cards of `worked` are those of made-up opponents."""

    meeting: Meeting  # once it has met the other side

    def __init__(
        self,
        pool: PlayerPool,
        game: RecipeGame,
        circuits: Circuits,
        hits: Array,
        among_hosts: Mapping[str, pl.Expr] | None = None,
    ) -> None:
        """`among_hosts` gives guests the `year` and `team` of the season that they meet."""
        self.pool, self.role, self.worked = pool, pool.role, Worked(game, pool.role, pool.totals)
        numbers, teams = circuits.numbers, with_year(pool.season.teams, pool.season)
        teams = teams.select("year", "team", infield_share(numbers))
        played = (
            pool.stints.select("card", "year", "league", "team")
            .join(teams, on=["year", "team"], how="left", validate="m:1", maintain_order="left")
            .with_columns(n=1.0, **among_hosts or {})
        )
        self.stints = stints = circuits.stints(played)
        figures = pool.stints.select(used(n).alias(f"stats.{n}") for n in COUNTS[pool.role])
        by_stint = self.worked.on(figures[stints.row])
        if pool.role == "pitcher":
            by_stint = self._with_league_hits(by_stint, hits[:, stints.circuit])
        counts, n, in_parks = by_stint.lines("count"), by_stint.n, np.ones(1)
        self.stints = replace(stints, n=n * stints.share)
        if numbers["parks"] == "neutral":
            in_parks = park_factors(pool.stints[stints.row], pool.season, numbers)
            gained = sum_by(stints.card, counts * (1 - 1 / in_parks) * stints.share, stints.cards)
            self.give(from_parks=ratio(gained, self.worked.step("sample.trips")))
        # By stint, as are the rates that he shows his opponents, and his team's infield share.
        self.rates = self.opposing_rates = ratio(counts / in_parks, n)
        if numbers["opposition_ibb"] == "keep":
            with_walks = by_stint.assuming({"sample.ordered": 0 * n}).lines("count")
            self.opposing_rates = ratio(with_walks / in_parks, n)
        infield = played["infield_share"].fill_null(numbers["usual_infield_share"])
        self.infield_share: Array = infield.to_numpy()[stints.row]
        self.groups = groups_of(stints.circuit[stints.last], plays_out_of_role(pool), circuits)

    def _with_league_hits(self, by_stint: Worked, leagues: Array) -> Worked:
        """Such that a pitcher's doubles and triples in his stints add up to those of his card."""
        keys, stints = [f"league.{name}" for name in LEAGUE_HITS], self.stints
        hits = (by_stint.frame["stats.h"] - by_stint.frame["stats.hr"]).to_numpy() * stints.share
        by_card = sum_by(stints.card, leagues * shares_in(stints.card, hits), stints.cards)
        self.give(**dict(zip(keys, by_card, strict=True)))
        by_stint = by_stint.given(dict(zip(keys, leagues, strict=True)), UNROUNDED)
        return by_stint.assuming({"skew.m": stints.by_stint(self.worked.step("skew.m"))})

    def give(self, **basis: Array) -> None:
        self.worked = self.worked.given(basis)

    @property
    def targets(self) -> Array:
        """p for each card, and then for each made-up opponent."""
        return np.hstack((self.worked.p, self.rates[:, self.stints.card >= len(self.worked)]))

    def make_up_opponents(self, models: Sequence[Side]) -> None:
        """Where a circuit has nobody on this side, one player stands in: the mean of `models`."""
        own, size = self.stints, len(self.stints.circuits)
        empty = np.flatnonzero(np.bincount(own.circuit, own.n, size) == 0)
        circuit = np.hstack([model.stints.circuit for model in models])
        n = np.hstack([model.stints.n for model in models])
        for name in ("rates", "opposing_rates", "infield_share"):
            theirs = np.hstack([getattr(model, name) for model in models])
            mean = sum_by(circuit, theirs * shares_in(circuit, n), size)
            setattr(self, name, np.hstack((getattr(self, name), mean[..., empty])))
        self.stints = Stints(
            own.circuits,
            row=np.append(own.row, np.full(empty.size, -1)),
            share=np.append(own.share, np.ones(empty.size)),
            card=np.append(own.card, len(self.worked) + np.arange(empty.size)),
            circuit=np.append(own.circuit, empty),
            team=[*own.team, *[None] * empty.size],
            n=np.append(own.n, np.bincount(circuit, n, size)[empty].clip(min=1)),
        )


def league_hits(season: Season, circuits: Circuits) -> Array:
    """Each of LEAGUE_HITS by circuit, from the first whole side that has it for that year."""
    numbers, found = circuits.numbers, np.full((len(_RATIOS), len(circuits)), np.nan)
    seasons = filter(None, (season, season.reference))
    for source, role in ((each, r) for each in seasons for r in ROLES if each.is_whole(r)):
        stints = with_year(source.stints(role), season)
        for row, (figure, parts) in zip(found, _RATIOS.items(), strict=True):
            if np.isnan(row).any() and (figure != "era" or role == "pitcher"):
                row[:] = np.where(np.isnan(row), _ratios(stints, *parts, circuits), row)
    usual = [[numbers["usual_doubles"]], [numbers["usual_triples"]], [0], [0]]
    return np.where(np.isnan(found), usual, found)


def _ratios(stints: pl.DataFrame, top: pl.Expr, bottom: pl.Expr, circuits: Circuits) -> Array:
    """Each circuit's, or else its year's. NaN in a year where most of the rows lack the figure."""
    is_known = pl.col("top").is_not_null() & pl.col("bottom").is_not_null()
    known = stints.select("year", "league", top=top, bottom=bottom).filter(
        is_known, is_known.mean().over("year") > 0.5
    )
    totals: dict[object, Array] = defaultdict(lambda: np.zeros(2))
    for year, league, *sums in known.group_by("year", "league").sum().iter_rows():
        totals[year, circuit_of(league, year, circuits.numbers)] += sums
        totals[year] += sums
    tops, bottoms = np.transpose([(totals[key], totals[key[0]]) for key in circuits.keys])
    return ratio(tops[0], bottoms[0], ratio(tops[1], bottoms[1], np.nan))
