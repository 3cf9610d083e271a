"""What the side ratings need beyond a player's own statistics, as columns of a card frame.

basis.games.SS          his games at each position
basis.fielding.SS       [his chances, his errors, his league's errors per chance]
basis.running           his league's [steals per time on first, triples per double or triple,
                        runs per time on base, share of steals that succeed]
basis.throwing          a catcher's [runners who tried to steal, those caught, his league's share]
basis.regular_starters  their [batters faced in a start, share of starts completed]
basis.innings           the length of a game, if the user said that it is not nine
"""

from __future__ import annotations

from collections.abc import Sequence

import polars as pl

from statcards.games.fifty_fifty.card import GRADED, OUTFIELD, fielded_as
from statcards.games.fifty_fifty.choices import Numbers
from statcards.games.fifty_fifty.play.rates import PLACES, LeagueGroup, Rates, with_chances
from statcards.sports.baseball.figures import figure_column
from statcards.sports.baseball.gaps import used
from statcards.sports.baseball.history import NO_YEAR, with_year
from statcards.sports.baseball.model import USUAL_INNINGS, Season
from statcards.sports.baseball.players import PlayerPool

PLAY_BASIS = r"^basis\.(games\..*|fielding\..*|running|throwing|regular_starters)$"
_ON_FIRST = ("h", "doubles", "triples", "hr", "bb", "hbp")
_HIS = ["_year", "_player"]
_LEAGUE = ["_year", "league"]


def with_play_basis(
    frame: pl.DataFrame, pool: PlayerPool, groups: Sequence[LeagueGroup], numbers: Numbers
) -> pl.DataFrame:
    """`frame` holds the pool's cards, of one season or of many."""
    season, fielded = pool.season, list(dict.fromkeys(map(fielded_as, GRADED[pool.role])))
    rows = [
        (group.year, league, number, _running(group.rates), *map(group.error_rates.get, fielded))
        for number, group in enumerate(groups)
        for league in group.leagues
    ]
    columns = ["_year", "league", "_group", "_running", *(f"_rate.{at}" for at in fielded)]
    leagues = pl.DataFrame(rows, columns, schema_overrides={"league": pl.String}, orient="row")
    cards = frame.with_columns(_year=pl.col("year").fill_null(NO_YEAR).cast(int))

    def joined(rows: pl.DataFrame, on: Sequence[str]) -> pl.DataFrame:
        return cards.join(rows, on, "left", validate="m:1", nulls_equal=True, maintain_order="left")

    def by_player(rows: pl.DataFrame, figures: dict[str, pl.Expr]) -> pl.DataFrame:
        rows = with_year(rows, season).rename({"year": "_year", "player": "_player"})
        return joined(rows.join(cards, _HIS, "semi").group_by(_HIS).agg(**figures), _HIS)

    cards = joined(leagues, _LEAGUE)
    counts = {f"_{n}.{at}": _sum_at(n, at) for at in fielded for n in ("chances", "e")}
    cards = by_player(with_chances(season.fielding), counts)
    if pool.role == "batter":
        games = {f"basis.games.{at}": _sum_at("g", at) for at in ("P", *GRADED["batter"], "DH")}
        cards = by_player(season.positions.filter(pl.col("g") > 0), games)
        cards = by_player(_throws(season, leagues), {"_throwing": _throwing()})
        cards = cards.with_columns(
            pl.col("_running").alias("basis.running"),
            pl.when(pl.col("positions").list.contains("C"))
            .then("_throwing")
            .alias("basis.throwing"),
        )
    else:
        pitching = with_year(season.pitching, season).rename({"year": "_year"})
        regulars = _regular_starters(pitching.join(leagues, _LEAGUE, nulls_equal=True), numbers)
        innings = None if season.innings == USUAL_INNINGS else season.innings
        cards = joined(regulars, ["_group"]).with_columns(
            pl.when(pl.col("stats.gs") > 0).then("_regulars").alias("basis.regular_starters"),
            pl.lit(innings, pl.Int64).alias("basis.innings"),
        )
    basis = cards.with_columns(map(_record, fielded)).select(pl.col("^basis.*$"))
    return frame.with_columns(basis)


def _throws(season: Season, leagues: pl.DataFrame) -> pl.DataFrame:
    """Catchers' stints, with their leagues' share caught. Some years count only the steals."""
    clubs = with_year(season.teams, season).select("year", "team", "league")
    groups = leagues.select("league", "_group", year="_year")
    tried = pl.col("sb") + pl.col("cs")
    return (
        with_year(season.fielding, season)
        .filter(tried > 0, position="C")
        .join(clubs, ["year", "team"], "left")
        .join(groups, ["year", "league"], "left", nulls_equal=True)
        .with_columns(tried=tried, usual=(pl.sum("cs") / tried.sum()).over("year", "_group"))
        .filter(pl.col("usual").is_between(0, 1, closed="none"))
    )


def _throwing() -> pl.Expr:
    tried = pl.col("tried")
    usual = ((pl.col("usual") * tried).sum() / tried.sum()).round(3)
    return pl.concat_list(tried.sum().cast(float), pl.sum("cs").cast(float), usual)


def _sum_at(name: str, position: str) -> pl.Expr:
    there = pl.col(name).filter(position=position)
    return pl.when(there.len() > 0).then(there.sum())


def _record(position: str) -> pl.Expr:
    fields = ("OF", *OUTFIELD) if position == "OF" else (position,)
    plays_there = pl.any_horizontal(pl.col("positions").list.contains(at) for at in fields)
    figures = [pl.col(f"_{name}.{position}").cast(float) for name in ("chances", "e", "rate")]
    is_known = pl.when(plays_there, *(figure.is_not_null() for figure in figures))
    return is_known.then(pl.concat_list(figures)).alias(f"basis.fielding.{position}")


def _running(rates: Rates) -> list[float]:
    on_first, long_hits = rates["single"] + rates["walk"], rates["double"] + rates["triple"]
    shares = (
        rates["steals"] / (on_first or 1),
        rates["triple"] / (long_hits or 1),
        max(rates["runs"] - rates["home_run"], 0) / (on_first + long_hits or 1),
        rates["steal_success"],
    )
    return [round(share, 3) for share in shares]


def _regular_starters(pitching: pl.DataFrame, numbers: Numbers) -> pl.DataFrame:
    rule, starts = numbers["endurance"], pl.col("gs")
    games = pl.max_horizontal("g", "gs")
    a_start = pl.sum("bfp") / (starts + (games - starts) * rule["relief_length"]).sum()
    return (
        pitching.group_by("_group", "player")
        .agg(pl.sum("g", "gs", "cg"), used("bfp").sum())
        .filter(starts > rule["spot_starts"], starts > rule["spot_share"] * games)
        .group_by("_group")
        .agg(a_start=a_start.round(1), completed=(pl.sum("cg") / starts.sum()).round(3))
        .select("_group", _regulars=pl.concat_list("a_start", "completed"))
    )


def career_play_basis(parts: pl.DataFrame) -> pl.DataFrame:
    """Each career's basis. Counts are added; a league's rates are weighted by his chances.

    Each of a traded player's cards holds the fielding of his whole year, so one card a year counts.
    """

    def mean(column: str, item: int, weight: pl.Expr, places: int) -> pl.Expr:
        values = pl.col(column).list.get(item)
        return ((values * weight).sum() / weight.filter(values.is_not_null()).sum()).round(places)

    def merged(column: str) -> pl.Expr:
        values = pl.col(column)
        if column.startswith(("basis.fielding", "basis.throwing")):
            chances, errors = values.list.get(0), values.list.get(1)
            total = pl.concat_list(chances.sum(), errors.sum(), mean(column, 2, chances, PLACES))
        elif column == "basis.running":
            h, *long_hits, bb, hbp = (figure_column(name).fill_null(0) for name in _ON_FIRST)
            on_first = ((h - pl.sum_horizontal(long_hits)).clip(0) + bb + hbp).clip(1)
            total = pl.concat_list(mean(column, item, on_first, 3) for item in range(4))
        elif column == "basis.regular_starters":
            total = pl.concat_list(mean(column, item, pl.col("stats.gs"), 3) for item in range(2))
        else:
            total = values.sum()
        is_pooled = pl.first("_career").str.ends_with("-pitchers-batter")
        is_his = ~is_pooled | (column == "basis.running")
        return pl.when(is_his, values.count() > 0).then(total).alias(column)

    years = parts.unique(["_career", "year"], keep="last", maintain_order=True)
    careers = years.group_by("_career", maintain_order=True)
    return careers.agg(map(merged, parts.select(PLAY_BASIS).columns)).drop("_career")
