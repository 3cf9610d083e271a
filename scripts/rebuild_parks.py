"""Rebuild the built-in ballparks from Retrosheet's home and road totals.

Usage: python scripts/rebuild_parks.py HOME_AND_ROAD_CSV LAHMAN_TEAMS_CSV

The first file has a row for each yearID, teamID (Lahman's) and `where` (home or road), with the
`park` and both teams' batting in those games. The second gives the parks' names.
"""

import sys

import polars as pl

from statcards.sports.baseball import builtin, parks

# Teams that moved after Retrosheet's last season. Names cannot tell: sponsors change them too.
MOVED = {(2025, "ATH"), (2025, "TBA")}
# Until 1913 many games' outs were not recorded, and until 1911 their strikeouts are given as -1.
# The Federal League lacks up to half of its strikeouts.
PA_FROM, STRIKEOUTS_FROM = 1914, 1912
OTHER_TRIPS = 52  # a game's plate appearances without a hit or a walk, in any era


def extract(totals: pl.DataFrame, teams: pl.DataFrame) -> pl.DataFrame:
    year, col = pl.col("yearID"), pl.col
    teams = teams.filter(year >= totals["yearID"].min(), col("lgID").is_in(["AL", "NL", "FL"]))
    rows = (
        teams.select("yearID", "teamID", "franchID", "lgID", name="park")
        .join(pl.DataFrame({"where": ["home", "road"]}), how="cross")
        .join(totals, ["yearID", "teamID", "where"], "left")
        .sort("franchID", "where", "yearID")
    )
    moved = pl.any_horizontal((year == y) & (col("teamID") == team) for y, team in MOVED)
    park = pl.when(moved).then("name").otherwise("park").forward_fill()
    has_strikeouts = (year >= STRIKEOUTS_FROM) & (col("lgID") != "FL")
    guessed_pa = OTHER_TRIPS * col("G") + col("H") + col("BB")
    return rows.select(
        "where",
        year=year,
        franchise="franchID",
        park=park,
        name=col("name").str.replace_all(r" [IV]+\b", "").str.replace_all(" ?/ ?", " / "),
        g="G",
        pa=pl.when(year >= PA_FROM).then("PA").otherwise(guessed_pa),
        h="H",
        doubles="2B",
        triples="3B",
        hr="HR",
        bb="BB",
        so=pl.when(has_strikeouts).then("SO"),
    ).cast({pl.Int64: pl.Int16})


if __name__ == "__main__":
    path = builtin.DATA / f"{parks.TABLE}.parquet"
    tables = (pl.read_csv(name, infer_schema_length=None) for name in sys.argv[1:3])
    extract(*tables).write_parquet(path, compression_level=19)
    print(f"{path.name}: {path.stat().st_size:,} bytes")
