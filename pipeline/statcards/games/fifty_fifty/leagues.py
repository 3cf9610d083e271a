"""What the formulas need to know of each league and team, from the best source that has it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import fields

import numpy as np
import polars as pl

from statcards.games.fifty_fifty.counts import Array, LeagueHits
from statcards.games.fifty_fifty.schedule import ONLY_LEAGUE, Circuits, circuit_of
from statcards.games.fifty_fifty.settings import parameters
from statcards.sports.baseball.model import Role, Season

_IN_THE_PARK = pl.col("h") - pl.col("hr")
# Each figure's numerator and denominator, and the sides that can give it, best first.
_RATIOS: dict[str, tuple[pl.Expr, pl.Expr, tuple[Role, ...]]] = {
    "doubles": (pl.col("doubles"), _IN_THE_PARK, ("batter", "pitcher")),
    "triples": (pl.col("triples"), _IN_THE_PARK, ("batter", "pitcher")),
    "hr_share": (pl.col("hr"), pl.col("h"), ("batter", "pitcher")),
    "era": (27 * pl.col("er"), pl.col("outs"), ("pitcher",)),
}


def league_hits(season: Season, circuits: Circuits) -> Array:
    """A row a circuit, with the columns of `LeagueHits`. An unknown ERA or HR share is 0."""
    columns = []
    for each in fields(LeagueHits):
        top, bottom, roles = _RATIOS[each.name]
        found = [_ratios(stints, top, bottom, circuits) for stints in _sources(season, roles)]
        usual = parameters()["skew"].get(f"usual_{each.name}", 0)
        columns.append(
            [
                next((r.get(name, r[ONLY_LEAGUE]) for r in found if r), usual)
                for name in circuits.names
            ]
        )
    return np.array(columns, dtype=float).T


def _sources(season: Season, roles: tuple[Role, ...]) -> Iterator[pl.DataFrame]:
    for source in (season, season.reference):
        if source:
            yield from (source.stints(role) for role in roles if source.is_whole(role))


def _ratios(
    stints: pl.DataFrame, top: pl.Expr, bottom: pl.Expr, circuits: Circuits
) -> dict[str | None, float]:
    """By circuit, and for all together. Empty unless most of the rows hold the figure."""
    known = stints.select("league", top=top, bottom=bottom).drop_nulls(["top", "bottom"])
    if known.height * 2 <= stints.height:
        return {}
    totals: dict[str | None, Array] = {}
    for league, *sums in known.group_by("league").sum().iter_rows():
        for name in {circuit_of(league, circuits.year), ONLY_LEAGUE}:
            totals[name] = totals.get(name, 0) + np.array(sums, dtype=float)
    return {name: sums[0] / sums[1] for name, sums in totals.items() if sums[1]}


def infield_shares(season: Season) -> dict[str | None, float]:
    """The infield's share of the putouts on fielded balls, for teams with usable putouts."""
    bounds = parameters()["putouts"]
    share = pl.col("infield_putouts") / (pl.col("infield_putouts") + pl.col("outfield_putouts"))
    usable = pl.col("share").is_between(
        bounds["lowest_infield_share"], bounds["highest_infield_share"]
    )
    return dict(season.teams.select("team", share=share).filter(usable).iter_rows())
