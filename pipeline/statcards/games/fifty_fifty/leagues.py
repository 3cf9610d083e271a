"""What the formulas need to know of each league and team, from the best source that has it."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
import polars as pl

from statcards.games.fifty_fifty.inputs import LEAGUE_HITS
from statcards.games.fifty_fifty.play.grades import Numbers
from statcards.games.fifty_fifty.schedule import ONLY_LEAGUE, Array, Circuits, circuit_of
from statcards.sports.baseball.history import with_year
from statcards.sports.baseball.model import Role, Season

_IN_THE_PARK = pl.col("h") - pl.col("hr")
# Each figure's numerator and denominator, and the sides that can give it, best first.
_RATIOS: dict[str, tuple[pl.Expr, pl.Expr, tuple[Role, ...]]] = {
    "doubles": (pl.col("doubles"), _IN_THE_PARK, ("batter", "pitcher")),
    "triples": (pl.col("triples"), _IN_THE_PARK, ("batter", "pitcher")),
    "hr_share": (pl.col("hr"), pl.col("h"), ("batter", "pitcher")),
    "era": (27 * pl.col("er"), pl.col("outs"), ("pitcher",)),
}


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


def infield_share(numbers: Numbers) -> pl.Expr:
    """A team's infield's share of the putouts on fielded balls; null if its putouts have gaps."""
    share = pl.col("infield_putouts") / (pl.col("infield_putouts") + pl.col("outfield_putouts"))
    usable = share.is_between(numbers["lowest_infield_share"], numbers["highest_infield_share"])
    return pl.when(usable).then(share).alias("infield_share")
