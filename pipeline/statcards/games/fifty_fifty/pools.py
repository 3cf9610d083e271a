"""All the batters or all the pitchers as arrays, ready to be rated or to be an opposition."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import polars as pl

from statcards.games.fifty_fifty.inputs import LEAGUE_HITS
from statcards.games.fifty_fifty.parks.neutral import park_factors
from statcards.games.fifty_fifty.peers import groups_of, plays_out_of_role
from statcards.games.fifty_fifty.play.grades import Numbers
from statcards.games.fifty_fifty.play.rates import infield_share
from statcards.games.fifty_fifty.schedule import (
    ONLY_LEAGUE,
    Array,
    Circuits,
    Index,
    Stints,
    circuit_of,
    mean_by,
    ratio,
    sum_by,
)
from statcards.games.fifty_fifty.worked import UNROUNDED, Worked
from statcards.sports.baseball.gaps import used
from statcards.sports.baseball.history import with_year
from statcards.sports.baseball.model import COUNTS, Role, Season
from statcards.sports.baseball.players import PlayerPool

_IN_THE_PARK = pl.col("h") - pl.col("hr")
# Each figure's numerator and denominator, and the sides that can give it, best first.
_RATIOS: dict[str, tuple[pl.Expr, pl.Expr, tuple[Role, ...]]] = {
    "doubles": (pl.col("doubles"), _IN_THE_PARK, ("batter", "pitcher")),
    "triples": (pl.col("triples"), _IN_THE_PARK, ("batter", "pitcher")),
    "hr_share": (pl.col("hr"), pl.col("h"), ("batter", "pitcher")),
    "era": (27 * pl.col("er"), pl.col("outs"), ("pitcher",)),
}


@dataclass(frozen=True)
class RatingPool:
    """Arrays have a row a stint. Stints past the cards of `worked` are made-up opponents."""

    worked: Worked
    stints: Stints
    rates: Array
    opposing_rates: Array  # the same, unless an opposition keeps its intentional walks
    infield_share: Array
    players: list[str]  # each stint's, for matchups
    groups: Index  # each card's, for filling up small samples

    def given(self, **basis: Array) -> RatingPool:
        return replace(self, worked=self.worked.given(basis))

    @cached_property
    def targets(self) -> Array:
        """p for each card, and then for each made-up opponent."""
        made_up = self.rates[self.stints.card >= len(self.worked)]
        return np.asfortranarray(np.vstack((self.worked.p, made_up)))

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
            card=np.append(own.card, len(self.worked) + np.arange(empty.size)),
            circuit=np.append(own.circuit, empty),
            team=[*own.team, *[None] * empty.size],
            n=np.append(own.n, np.bincount(circuit, n, circuits)[empty].clip(min=1)),
        )
        rates, opposing, infield = map(with_mean, ("rates", "opposing_rates", "infield_share"))
        return replace(
            self, stints=stints, rates=rates, opposing_rates=opposing, infield_share=infield
        )


def pool_of(
    side: PlayerPool,
    cards: Worked,
    circuits: Circuits,
    hits: Array,
    among_hosts: Mapping[str, pl.Expr] | None = None,
) -> RatingPool:
    """`among_hosts` gives the `year` and `team` of guests as the season that they meet has them."""
    numbers = cards.numbers
    teams = with_year(side.season.teams, side.season).select("year", "team", infield_share(numbers))
    played = (
        side.stints.select("card", "player", "year", "league", "team")
        .join(teams, on=["year", "team"], how="left", validate="m:1", maintain_order="left")
        .with_columns(n=1.0, **among_hosts or {})
    )
    stints = circuits.stints(played)
    figures = side.stints.select(used(name).alias(f"stats.{name}") for name in COUNTS[side.role])
    played, by_stint = played[stints.row], cards.on(figures[stints.row])
    if side.role == "pitcher":
        cards, by_stint = _with_league_hits(cards, by_stint, stints, hits[stints.circuit])
    counts, n = by_stint.lines("count"), by_stint.n
    stints = replace(stints, n=n * stints.share)
    in_parks: Array | float = 1
    if numbers["parks"] == "neutral":
        in_parks = park_factors(side.stints, side.season, numbers)[stints.row]
        gained = sum_by(
            stints.card, counts * (1 - 1 / in_parks) * stints.share[:, None], len(cards)
        )
        cards = cards.given({"from_parks": ratio(gained, cards.table("sample.trips"))})
    own = opposing = ratio(counts / in_parks, n[:, None])
    if numbers["opposition_ibb"] == "keep":
        with_walks = by_stint.assuming({"sample.ordered": np.zeros(len(n))}).lines("count")
        opposing = ratio(with_walks / in_parks, n[:, None])
    infield = played.select(pl.col("infield_share").fill_null(numbers["usual_infield_share"]))
    groups = groups_of(stints.circuit[stints.last], plays_out_of_role(side), circuits)
    players = played["player"].to_list()
    return RatingPool(cards, stints, own, opposing, infield.to_numpy(), players, groups)


def league_hits(season: Season, circuits: Circuits, numbers: Numbers) -> Array:
    """A row a circuit, with the columns of LEAGUE_HITS. An unknown ERA or HR share is 0."""
    usual = {"doubles": numbers["usual_doubles"], "triples": numbers["usual_triples"]}
    columns = []
    for figure in LEAGUE_HITS:
        top, bottom, roles = _RATIOS[figure]
        found = [_ratios(stints, top, bottom, numbers) for stints in _sources(season, roles)]
        columns.append(
            [
                next(
                    (r.get((y, name), r[y, ONLY_LEAGUE]) for r in found if (y, ONLY_LEAGUE) in r),
                    usual.get(figure, 0),
                )
                for y, name in circuits.keys
            ]
        )
    return np.array(columns, dtype=float).T


def _sources(season: Season, roles: tuple[Role, ...]) -> Iterator[pl.DataFrame]:
    for source in (season, season.reference):
        if source:
            for role in filter(source.is_whole, roles):
                yield with_year(source.stints(role), season)


def _ratios(
    stints: pl.DataFrame, top: pl.Expr, bottom: pl.Expr, numbers: Numbers
) -> dict[tuple[int, str | None], float]:
    """By circuit, and for all together, in the years where most of the rows hold the figure."""
    is_known = pl.col("top").is_not_null() & pl.col("bottom").is_not_null()
    known = stints.select("year", "league", top=top, bottom=bottom).filter(
        is_known, is_known.mean().over("year") > 0.5
    )
    totals: dict[tuple[int, str | None], Array] = {}
    for year, league, *sums in known.group_by("year", "league").sum().iter_rows():
        for name in {circuit_of(league, year, numbers), ONLY_LEAGUE}:
            totals[year, name] = totals.get((year, name), 0) + np.array(sums, dtype=float)
    return {key: sums[0] / sums[1] for key, sums in totals.items() if sums[1]}


def _with_league_hits(
    cards: Worked, by_stint: Worked, stints: Stints, leagues: Array
) -> tuple[Worked, Worked]:
    """Such that a pitcher's doubles and triples in his stints add up to those of his card."""
    keys = [f"league.{name}" for name in LEAGUE_HITS]
    hits = (by_stint.frame["stats.h"] - by_stint.frame["stats.hr"]).to_numpy() * stints.share
    cards = cards.given(dict(zip(keys, stints.by_card(leagues, hits).T, strict=True)))
    by_stint = by_stint.given(dict(zip(keys, leagues.T, strict=True)), places=UNROUNDED)
    return cards, by_stint.assuming({"skew.m": stints.by_stint(cards.step("skew.m"))})
