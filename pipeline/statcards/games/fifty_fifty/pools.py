"""All the batters or all the pitchers as arrays, ready to be rated or to be an opposition."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
import polars as pl

from statcards.games.fifty_fifty import counts
from statcards.games.fifty_fifty.columns import figures_of
from statcards.games.fifty_fifty.counts import Array, LeagueHits, ratio
from statcards.games.fifty_fifty.leagues import infield_share
from statcards.games.fifty_fifty.parks.neutral import park_factors
from statcards.games.fifty_fifty.schedule import Circuits, Stints, mean_by, sum_by
from statcards.games.fifty_fifty.settings import Settings
from statcards.games.fifty_fifty.working import Working
from statcards.sports.baseball.figures import figure_column
from statcards.sports.baseball.gaps import used
from statcards.sports.baseball.history import with_year
from statcards.sports.baseball.players import PlayerPool


@dataclass(frozen=True)
class RatingPool:
    """Arrays have a row a stint. Stints past the cards of `working` are made-up opponents."""

    working: Working
    stints: Stints
    rates: Array
    opposing_rates: Array  # the same, unless an opposition keeps its intentional walks
    infield_share: Array
    players: list[str]  # each stint's, for matchups

    def given(self, **basis: Array) -> RatingPool:
        return replace(self, working=self.working.given(**basis))

    @property
    def targets(self) -> Array:
        """p for each card, and then for each made-up opponent."""
        made_up = self.rates[self.stints.card >= len(self.working)]
        return np.asfortranarray(np.vstack((self.working.p, made_up)))

    def with_average_players(self, models: Sequence[RatingPool], circuits: int) -> RatingPool:
        """Where a circuit has nobody in this pool, one player stands in: the mean of `models`."""
        own = self.stints
        empty = np.flatnonzero(np.bincount(own.circuit, own.n, circuits) == 0)
        if not empty.size:
            return self
        circuit = np.concatenate([model.stints.circuit for model in models])
        n = np.concatenate([model.stints.n for model in models])

        def with_mean(name: str) -> Array:
            theirs = np.vstack([getattr(model, name) for model in models])
            return np.vstack((getattr(self, name), mean_by(circuit, theirs, n, circuits)[empty]))

        stints = Stints(
            row=np.append(own.row, np.full(empty.size, -1)),
            share=np.append(own.share, np.ones(empty.size)),
            card=np.append(own.card, len(self.working) + np.arange(empty.size)),
            circuit=np.append(own.circuit, empty),
            team=[*own.team, *[None] * empty.size],
            n=np.append(own.n, np.bincount(circuit, n, circuits)[empty].clip(min=1)),
        )
        rates, opposing, infield = map(with_mean, ("rates", "opposing_rates", "infield_share"))
        return RatingPool(self.working, stints, rates, opposing, infield, self.players)


def pool_of(
    side: PlayerPool,
    circuits: Circuits,
    league_hits: Array,
    settings: Settings,
    among_hosts: Mapping[str, pl.Expr] | None = None,
) -> RatingPool:
    """`among_hosts` gives the `year` and `team` of guests as the season that they meet has them."""
    figures = figures_of(side.stints, side.role, used)
    teams = with_year(side.season.teams, side.season).select(
        "year", "team", infield_share(settings)
    )
    played = (
        side.stints.select("card", "player", "year", "league", "team")
        .join(teams, on=["year", "team"], how="left", validate="m:1", maintain_order="left")
        .with_columns(n=counts.sample_size(figures, settings), **among_hosts or {})
    )
    stints = circuits.stints(played)
    figures, played = figures.rows(stints.row), played[stints.row]
    working = Working(side.role, settings, figures_of(side.totals, side.role, figure_column))
    long_hits = None
    if side.role == "pitcher":
        by_stint = league_hits[stints.circuit]
        # Weighted by hits, so that his stints' doubles and triples add up to his card's.
        hits = (figures.h - figures.hr) * stints.share
        working = working.given(league=stints.by_card(by_stint, hits))
        multiplier = stints.by_stint(working.multiplier)
        long_hits = counts.hits_allowed(figures, LeagueHits(*by_stint.T), multiplier)

    in_parks: Array | float = 1
    if settings.neutral:
        in_parks = park_factors(side.stints, side.season, settings)[stints.row]
        gained = counts.line_counts(figures, settings, long_hits) * (1 - 1 / in_parks)
        by_card = sum_by(stints.card, gained * stints.share[:, None], len(working))
        working = working.given(from_parks=ratio(by_card, working.figures.n[:, None]))

    def rates(rule: Settings) -> Array:
        n = counts.sample_size(figures, rule)[:, None]
        return ratio(counts.line_counts(figures, rule, long_hits) / in_parks, n)

    own = rates(settings)
    opposing = rates(replace(settings, ibb="keep")) if settings.opposition_ibb == "keep" else own
    infield = played.select(pl.col("infield_share").fill_null(settings.usual_infield_share))
    return RatingPool(
        working, stints, own, opposing, infield.to_numpy(), played["player"].to_list()
    )
