"""Figures that a season lacks or has wrong, each estimated by a stated rule.

What was read is left alone. An estimate goes in a column of its own, and `used` picks between them.
"""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import polars as pl

from statcards.sports.baseball import builtin
from statcards.sports.baseball.history import NO_YEAR, with_year
from statcards.sports.baseball.model import COUNTS, PARTS_OF_PA, Role, Season

# Both leagues' rates from 1901 to 2025, for a season with nothing better to go on.
USUAL_RATES = {"bb": 0.084, "hbp": 0.007, "so": 0.143, "hr": 0.020}
# Before this year a hit batsman was not given first base in every league.
FIRST_YEAR_OF_HIT_BATSMEN = 1887
# The box scores of the Negro Leagues and their independent clubs often left a figure out, so that
# a season's total covers only some games. No other league's recorded figures are doubted.
PATCHY_LEAGUES = (
    *("ANL", "ECL", "EWL", "NAL", "NN2", "NNL", "NSL"),
    *("EAS", "IND", "INT", "NAC", "WES"),
)
# With fewer events than this, one side can fall below half the other by chance.
FEWEST_EVENTS_TO_COMPARE = 10

_RATE_FIGURES: dict[Role, tuple[str, ...]] = {
    "batter": ("bb", "hbp", "so"),
    "pitcher": ("bb", "hbp", "so", "hr"),
}
_WORDS = {"bb": "Walks", "hbp": "Hit batsmen", "so": "Strikeouts", "hr": "Home runs"}
_LEAGUE = pl.col("league_year")


def used(name: str) -> pl.Expr:
    """The estimate where there is one, else what was read."""
    return pl.coalesce(f"estimated_{name}", name).cast(pl.Float64).alias(name)


def estimate(
    stints: pl.DataFrame, name: str, where: pl.Expr, value: pl.Expr, note: str
) -> pl.DataFrame:
    """Put `value` in place of a figure in some rows, and note it on them."""
    column, where = f"estimated_{name}", where.fill_null(False)
    if not stints.select(where.any()).item():
        return stints
    changed = pl.when(where).then(value.cast(pl.Float64)).otherwise(column).alias(column)
    return with_note(stints, where, note).with_columns(changed)


def with_note(
    rows: pl.DataFrame, where: pl.Expr, note: str | pl.Expr, to: str = "notes"
) -> pl.DataFrame:
    if not rows.select(where.any()).item():
        return rows
    noted = pl.concat_list(to, pl.lit(note) if isinstance(note, str) else note)
    return rows.with_columns(pl.when(where).then(noted).otherwise(to).alias(to))


def fill_gaps(season: Season) -> Season:
    """Add `year`, `notes` and an `estimated_` column for each count, and work out `pa`."""
    read: dict[Role, pl.DataFrame] = {
        role: with_year(season.stints(role), season)
        .with_columns(league_year=pl.format("{} {}", pl.col("league").fill_null(""), "year"))
        .with_columns(is_on_record=_LEAGUE.is_in(_leagues_on_record()))
        .pipe(_forget_stray_zeros, season.is_whole(role))
        .pipe(_blank_estimates, role)
        for role in COUNTS
    }
    batting = (
        read["batter"]
        .pipe(_mend_hits)
        .pipe(_estimate_rates, "batter", read["pitcher"], season)
        .pipe(_fit_batting_estimates)
        .pipe(_count_plate_appearances)
    )
    pitching = (
        read["pitcher"]
        .pipe(_estimate_rates, "pitcher", read["batter"], season)
        .pipe(_estimate_batters_faced)
    )
    spent = "league_year", "is_on_record"
    return replace(season, batting=batting.drop(spent), pitching=pitching.drop(spent))


def _leagues_on_record() -> list[str]:
    """Each built-in league in each of its years. A user's own league may share only the name."""
    teams = builtin.table("Teams").select(pl.format("{} {}", "league", "year"))
    return teams.to_series().drop_nulls().unique().to_list()


def _blank_estimates(stints: pl.DataFrame, role: Role) -> pl.DataFrame:
    """A column of nothing but nulls takes no memory as long as it has no type."""
    return stints.with_columns(
        *(pl.lit(None).alias(f"estimated_{name}") for name in COUNTS[role]),
        notes=pl.lit([], pl.List(pl.String)),
    )


def _forget_stray_zeros(stints: pl.DataFrame, whole: bool) -> pl.DataFrame:
    """The historical record has zeros where a league did not keep the figure."""

    def cleared(name: str) -> pl.Expr:
        column = pl.col(name)
        kept = column.count() * 2 > pl.len()
        # A few players may truly have none of something, and a league may have no hit batsmen.
        if whole and name not in ("hbp", "so"):
            kept &= column.sum() > 0
        return (
            pl.when(kept.over(_LEAGUE) | (column > 0) | ~pl.col("is_on_record"))
            .then(column)
            .alias(name)
        )

    figures = ("ibb", "sf", "cs", "gidp", "hbp", "so")
    return stints.with_columns(cleared(name) for name in figures if name in stints.columns)


def _mend_hits(batting: pl.DataFrame) -> pl.DataFrame:
    long_hits = pl.sum_horizontal("doubles", "triples", "hr")
    note = "The record shows more extra-base hits than hits; hits were raised to match."
    return estimate(batting, "h", long_hits > pl.col("h"), long_hits, note)


def _rough_chances(role: Role) -> pl.Expr:
    """Plate appearances or batters faced, near enough to take a rate over."""
    if role == "batter":
        return pl.max_horizontal("pa", pl.sum_horizontal(PARTS_OF_PA))
    counted = pl.sum_horizontal("outs", "h", "bb", "hbp")
    return pl.when(_has_sound_batters_faced()).then("bfp").otherwise(counted)


def _events_and_rate(
    stints: pl.DataFrame, role: Role, name: str, by: pl.Expr = _LEAGUE
) -> dict[Any, tuple[int, float]]:
    """For each league, over the rows that hold the figure."""
    totals = (
        stints.select(by, name, chances=_rough_chances(role))
        .drop_nulls(name)
        .group_by(by)
        .agg(pl.sum(name, "chances"))
    )
    return {league: (events, events / n) for league, events, n in totals.iter_rows() if n}


def _outside_rates(season: Season, name: str, years: set[int]) -> dict[int, float]:
    """For each year, the rate of all its leagues together, or of the season that stands in."""
    source, rates = season.reference or season, dict.fromkeys(years, USUAL_RATES[name])
    for role in filter(source.is_whole, reversed(COUNTS)):
        found = _events_and_rate(with_year(source.stints(role), season), role, name, pl.col("year"))
        rates |= {year: rate for year, (_, rate) in found.items()}
    too_early = range(NO_YEAR + 1, FIRST_YEAR_OF_HIT_BATSMEN) if name == "hbp" else ()
    return {year: 0.0 if year in too_early else rate for year, rate in rates.items()}


def _estimate_rates(
    stints: pl.DataFrame, role: Role, opponents: pl.DataFrame, season: Season
) -> pl.DataFrame:
    """Give a league's rate to rows that lack a figure, and to a side that hardly recorded it."""
    other: Role = "pitcher" if role == "batter" else "batter"
    years = dict(stints.select(_LEAGUE, "year").unique().rows())
    patchy = set(
        stints.filter("is_on_record", pl.col("league").is_in(PATCHY_LEAGUES))["league_year"]
    )
    for name in _RATE_FIGURES[role]:
        ours = _events_and_rate(stints, role, name) if season.is_whole(role) else {}
        theirs = _events_and_rate(opponents, other, name) if season.is_whole(other) else {}
        hardly_kept = [
            league
            for league, (events, rate) in theirs.items()
            if league in patchy & ours.keys()
            and events >= FEWEST_EVENTS_TO_COMPARE
            and ours[league][1] < rate / 2
        ]
        if not hardly_kept and not stints[name].has_nulls():
            continue
        outside = _outside_rates(season, name, set(years.values()))
        rates = {league: outside[year] for league, year in years.items()}
        for side in (ours, theirs):
            rates |= {league: rate for league, (events, rate) in side.items() if events}
        rate = _LEAGUE.replace_strict(rates, return_dtype=pl.Float64)
        value = (rate * _rough_chances(role)).round(2)
        if name == "hr":
            value = pl.min_horizontal(value, "h")
        missing = pl.col(name).is_null()
        doubted = _LEAGUE.is_in(hardly_kept) & ~missing if hardly_kept else pl.lit(False)
        outcome = "estimated at the league's rate"
        unheard_of = rate == 0
        note = f"{_WORDS[name]} not recorded; taken as 0, since the league has none on record."
        stints = estimate(stints, name, missing & unheard_of, value, note)
        note = f"{_WORDS[name]} not recorded; {outcome}."
        stints = estimate(stints, name, missing & ~unheard_of, value, note)
        note = f"{_WORDS[name]} were recorded for few games in this league; {outcome}."
        stints = estimate(stints, name, doubted, value, note)
    return stints


def _fit_batting_estimates(batting: pl.DataFrame) -> pl.DataFrame:
    """Strikeouts must fit in his outs, and hit batsmen in what his PA column leaves over."""
    outs = (pl.col("ab") - used("h")).clip(lower_bound=0)
    spare = (pl.col("pa") - pl.sum_horizontal("ab", "bb", "sh", "sf")).clip(lower_bound=0)
    capped = batting.with_columns(
        pl.when(pl.col(name).cast(pl.Float64) > most).then(most).otherwise(name).alias(name)
        for name, most in (("estimated_so", outs), ("estimated_hbp", spare))
    )
    note = "The record shows more strikeouts than outs; strikeouts were lowered to match."
    return estimate(capped, "so", used("so") > outs, outs, note)


def _count_plate_appearances(batting: pl.DataFrame) -> pl.DataFrame:
    """The sum of the parts comes first: PA columns count catcher's interference, unlike Lahman."""
    parts = pl.sum_horizontal(PARTS_OF_PA)
    all_given = pl.all_horizontal(pl.col(PARTS_OF_PA).is_not_null())
    with_estimates = pl.sum_horizontal(used(name) for name in PARTS_OF_PA).round()
    note = "Plate appearances not recorded; added up from at-bats, walks and hit batsmen."
    guessed = pl.col("pa").is_null() & (with_estimates != parts)
    return estimate(batting, "pa", guessed, with_estimates, note).with_columns(
        pa=pl.when(all_given).then(parts).otherwise(pl.max_horizontal("pa", parts))
    )


def _has_sound_batters_faced() -> pl.Expr:
    faced = pl.col("bfp")
    # He can also retire up to three runners a game whom he did not face.
    too_few_for_outs = (pl.col("outs") > faced + 3 * pl.col("g").clip(1)).fill_null(False)
    enough = faced >= pl.sum_horizontal("h", "bb", "hbp", "so")
    return ((faced > 0) & enough & ~too_few_for_outs).fill_null(False)


def _estimate_batters_faced(pitching: pl.DataFrame) -> pl.DataFrame:
    retired = pl.max_horizontal("outs", used("so"))
    counted = pl.sum_horizontal(retired, "h", used("bb"), used("hbp")).round()
    unsound = ~_has_sound_batters_faced() & (counted > 0)
    note = "Batters faced missing or impossible; estimated as outs + hits + walks + hit batsmen."
    return estimate(pitching, "bfp", unsound, counted, note).with_columns(
        bfp=pl.when((pl.col("bfp") > 0) | (counted == 0)).then(pl.col("bfp").fill_null(0))
    )


def estimate_intentional_walks(
    stints: pl.DataFrame, share: float, *, even_if_recorded: bool = False
) -> pl.DataFrame:
    """David Minch's rule, stint by stint: a share of his walks, rounded half up."""
    value = ((used("bb") * share).round(9) + 0.5).floor()
    rule = f"estimated as {share * 100:g}% of walks."
    if even_if_recorded:
        return estimate(stints, "ibb", pl.lit(True), value, f"Intentional walks {rule}")
    missing = pl.col("ibb").is_null()
    return estimate(stints, "ibb", missing, value, f"Intentional walks not recorded; {rule}")
