"""Rebuild the built-in left and right splits from Retrosheet's.

Usage: python scripts/rebuild_splits.py FOLDER

FOLDER has batting_by_hand.csv and pitching_by_hand.csv: retrosplits' regular seasons, with a row
for each playerID (Lahman's), yearID, batter_side and pitcher_hand.
"""

import sys
from pathlib import Path

import polars as pl

from statcards.sports.baseball import builtin, splits


def extract(file: Path, role: str, versus: str) -> pl.DataFrame:
    return (
        pl.read_csv(file)
        .filter(pl.col(versus).is_in(["L", "R"]))
        .group_by(role=pl.lit(role), player="playerID", versus=versus, year="yearID")
        .agg(**{name: pl.sum(heading) for name, heading in splits.HEADINGS.items()})
        .cast({pl.Int64: pl.Int16})
        .sort("player", "versus", "year")
    )


if __name__ == "__main__":
    folder, path = Path(sys.argv[1]), builtin.DATA / f"{splits.TABLE}.parquet"
    batting = extract(folder / "batting_by_hand.csv", "batter", "pitcher_hand")
    pitching = extract(folder / "pitching_by_hand.csv", "pitcher", "batter_side")
    pl.concat([batting, pitching]).write_parquet(path, compression_level=19, row_group_size=10**6)
    print(f"{path.name}: {path.stat().st_size:,} bytes")
