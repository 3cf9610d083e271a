"""The seasons that ship with the package."""

from __future__ import annotations

from collections.abc import Iterator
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


@cache
def table(name: str) -> pl.DataFrame:
    """All years of one of the tables in `lahman.COLUMNS`, under our column names."""
    # Bytes, not a path: polars would take brackets in a folder's name for a pattern.
    frame = pl.read_parquet((DATA / f"{name}.parquet").read_bytes())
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


@lru_cache(maxsize=4)
def season(year: int) -> Season:
    require_year(year)
    tables = {
        name: table(name) if name == "People" else table(name).filter(pl.col("year") == year)
        for name in lahman.COLUMNS
    }
    source = {"builtin": f"Lahman Baseball Database, {year} season"}
    return replace(lahman.assemble(tables, year), sources=(source,))
