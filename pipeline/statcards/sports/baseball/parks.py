"""What each major-league ballpark did to each result, from Retrosheet's home and road totals."""

from __future__ import annotations

from functools import cache

import polars as pl

from statcards.sports.baseball import builtin

TABLE = "Parks"
# How well four seasons foretell a park's next, 1920-2024: the share of their effect that is real.
TRUST = {
    "single": 0.71,
    "double": 0.90,
    "triple": 0.85,
    "home_run": 0.98,
    "walk": 0.51,
    "strikeout": 0.82,
}
TRUSTED_GAMES = 4 * 77
LEAST, MOST = 0.25, 3.0
LEAST_RATE = 0.3 / 600  # an effect on fewer plate appearances than this is not worth a look-up
_COUNTS = {
    "single": pl.col("h") - pl.col("doubles") - pl.col("triples") - pl.col("hr"),
    "double": pl.col("doubles"),
    "triple": pl.col("triples"),
    "home_run": pl.col("hr"),
    "walk": pl.col("bb"),
    "strikeout": pl.col("so"),
}
_FIGURES = ("h", "doubles", "triples", "hr", "bb", "so")
_LEAGUE = ("year", "league")


@cache
def factors(seasons: int, least_effect: float) -> pl.DataFrame:
    """A row for each `year` and `franchise` whose park is known, with its `team` and `name`.

    For each line of TRUST, `home_run` is the park's rate over a neutral park's, and
    `season.home_run` is the same for its team's whole season, at home and on the road.
    """
    teams = builtin.table("Teams").select(*_LEAGUE, "team", "franchise")
    batting = builtin.table("Batting").group_by("year", "team").agg(pl.sum("ab", *_FIGURES))
    parks = _home_over_road(seasons).join(teams, ["year", "franchise"])
    parks = parks.join(batting, ["year", "team"]).sort("year", "team")
    size = pl.len().over(_LEAGUE)

    def in_season(line: str) -> pl.Expr:
        park = pl.col(line)
        return (park + (park.sum().over(_LEAGUE) - park) / (size - 1)) / 2

    def with_totals_kept(line: str) -> pl.Expr:
        count = _COUNTS[line] + 1
        return pl.col(line) * ((count / in_season(line)).sum() / count.sum()).over(_LEAGUE)

    def if_it_matters(line: str) -> pl.Expr:
        effect = (pl.col(line) - 1).abs()
        rate = (_COUNTS[line].sum() / pl.sum("ab")).over(_LEAGUE)
        matters = (effect >= least_effect) & (effect * rate >= LEAST_RATE)
        return pl.when(matters).then(pl.col(line).clip(LEAST, MOST).round(2)).otherwise(1.0)

    return (
        # A team's road games leave its own park out, so they are no neutral park themselves.
        parks.with_columns(pl.col(line) * size / (size - 1 + pl.col(line)) for line in TRUST)
        .with_columns(map(with_totals_kept, TRUST))
        .with_columns(map(if_it_matters, TRUST))
        .with_columns(in_season(line).alias(f"season.{line}") for line in TRUST)
        .drop("ab", *_FIGURES)
    )


def _home_over_road(seasons: int) -> pl.DataFrame:
    """Over so many seasons either side in the same park, and trusted less if they are few."""
    table = builtin.table(TABLE).cast({pl.Int16: pl.Int64})
    nearby = (
        table.filter(where="home")
        .select("year", "franchise", "park", "name")
        .join(table.drop_nulls("g"), ["franchise", "park"])
        .filter((pl.col("year") - pl.col("year_right")).abs() <= seasons)
    )

    def steadied(line: str) -> pl.Expr:
        count = _COUNTS[line]
        home, road = ((pl.col("where") == w) & count.is_not_null() for w in ("home", "road"))
        at_home, away = ((count * w).sum() / (pl.col("pa") * w).sum() for w in (home, road))
        known = TRUST[line] * ((pl.col("g") * home).sum() / TRUSTED_GAMES).clip(upper_bound=1)
        weight = known / (known + 1 - TRUST[line])
        return (1 + weight * (at_home / away - 1)).fill_nan(1).alias(line)

    return nearby.group_by("year", "franchise", "name").agg(map(steadied, TRUST))
