"""The seasons that ship with the package."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

import polars as pl

from statcards.problems import InputError, Problem
from statcards.sports.baseball import lahman
from statcards.sports.baseball.model import Season

DATA = Path(__file__).parent / "data"


def scan(name: str) -> pl.LazyFrame:
    """All years of one of the tables in `lahman.COLUMNS`, under our column names."""
    # Bytes, not a path: polars would take brackets in a folder's name for a pattern.
    return pl.scan_parquet((DATA / f"{name}.parquet").read_bytes())


@cache
def table(name: str) -> pl.DataFrame:
    frame = scan(name).collect()
    return lahman.with_names_of_the_day(frame) if name == "Teams" else frame


@contextmanager
def unpacking() -> Iterator[None]:
    """Meanwhile, polars unpacks the tables on another core."""
    with ThreadPoolExecutor(1) as pool:
        pool.map(table, lahman.COLUMNS)
        yield


@cache
def years() -> range:
    known = table("Teams")["year"].to_list()
    return range(min(known), max(known) + 1)


def nearest_year(year: int) -> int:
    return min(max(year, years()[0]), years()[-1])


def require_year(year: int) -> None:
    if year not in years():
        raise InputError(
            Problem(
                "unknown-year",
                f"The {year} season is not built in.",
                f"Choose a year from {years()[0]} to {years()[-1]}, or give statistics files.",
            )
        )


def with_hands_of(people: pl.DataFrame, seasons: Collection[int]) -> pl.DataFrame:
    """Rows of a People table, each with the side that he batted from in most of these seasons.

    The database has one hand for a whole career. Retrosheet shows who batted otherwise, and when.
    """
    in_seasons = pl.col("year").is_in(list(seasons))
    changed = table("Hands").filter(in_seasons).group_by("player", "bats").len()
    theirs = scan("Batting").filter(in_seasons, pl.col("player").is_in(changed["player"].to_list()))
    played = theirs.group_by("player").agg(pl.n_unique("year")).collect()
    usual = changed.join(played, "player").filter(2 * pl.col("len") > pl.col("year"))
    sides = dict(usual.select("player", "bats").rows())
    return people.with_columns(bats=pl.col("player").replace_strict(sides, default=pl.col("bats")))


@lru_cache(maxsize=4)
def season(year: int) -> Season:
    require_year(year)
    tables = {
        name: table(name).filter(pl.col("year") == year)
        for name in lahman.COLUMNS
        if name != "People"
    }
    tables["People"] = with_hands_of(table("People"), [year])
    source = {"builtin": f"Lahman Baseball Database, {year} season"}
    return replace(lahman.assemble(tables, year), sources=(source,))
