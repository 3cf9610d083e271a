"""Rebuild the built-in seasons from a folder of Lahman CSV files.

Usage: python scripts/rebuild_seasons.py LAHMAN_FOLDER
"""

import argparse
from pathlib import Path

import polars as pl

from statcards.sports.baseball import builtin, lahman, team_codes


def extract(folder: Path, table: str) -> pl.DataFrame:
    names = lahman.COLUMNS[table]
    # Read as text, so that the league "NA" is not taken for a missing value.
    frame = pl.read_csv(folder / f"{table}.csv", columns=list(names), infer_schema=False)
    return (
        frame.rename(names)
        .select(
            pl.col(name) if name in lahman.TEXT_COLUMNS else pl.col(name).cast(pl.Int16)
            for name in names.values()
        )
        .sort(
            [key for key in ("player", "year", "team") if key in names.values()],
            maintain_order=True,
        )
    )


def other_codes(folder: Path) -> pl.DataFrame:
    """Lahman's and Retrosheet's codes for each team, where Baseball-Reference's is another."""
    teams = pl.read_csv(folder / "Teams.csv", infer_schema=False)
    return (
        teams.unpivot(["teamID", "teamIDretro"], index=["franchID", "teamIDBR"])
        .filter(pl.col("value").ne_missing(pl.col("teamIDBR")))
        .group_by(franchise="franchID", bbref_code="teamIDBR")
        .agg(others=pl.col("value").unique().sort().str.join(" "))
        .sort("franchise", "bbref_code")
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    other_codes(folder).write_csv(team_codes.FILE)
    for table in lahman.COLUMNS:
        path = builtin.DATA / f"{table}.parquet"
        extract(folder, table).write_parquet(path, compression_level=19, row_group_size=10**6)
        print(f"{path.name}: {path.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
