"""Rebuild the built-in left and right splits, and each season's hands, from Retrosheet's.

Usage: python scripts/rebuild_splits.py FOLDER

FOLDER has batting_by_hand.csv and pitching_by_hand.csv: retrosplits' regular seasons, with a row
for each playerID (Lahman's), yearID, batter_side and pitcher_hand.
"""

import sys
from pathlib import Path

import polars as pl

from statcards.sports.baseball import builtin, splits

# Fewer plate appearances from an unexpected side are a tactic, or a slip in the record.
FEWEST_THAT_TELL = 5


def read(file: Path) -> pl.DataFrame:
    """Lahman gives a few men's Retrosheet ids to an old-timer too, who has a copy of their rows."""
    played = builtin.table("Batting").select(playerID="player", yearID=pl.col("year").cast(int))
    return pl.read_csv(file).join(played, ["playerID", "yearID"], "semi")


def extract(file: Path, role: str, versus: str) -> pl.DataFrame:
    return (
        read(file)
        .filter(pl.col(versus).is_in(["L", "R"]))
        .group_by(role=pl.lit(role), player="playerID", versus=versus, year="yearID")
        .agg(**{name: pl.sum(heading) for name, heading in splits.HEADINGS.items()})
        .cast({pl.Int64: pl.Int16})
        .sort("player", "versus", "year")
    )


def seasons_of(file: Path) -> pl.DataFrame:
    """Each player's year, with his plate appearances as "LR": a left-handed batter, a right arm."""
    by_sides = {
        side + hand: pl.col("PA").filter(batter_side=side, pitcher_hand=hand).sum()
        for side in "LR"
        for hand in "LR"
    }
    seasons = read(file).group_by(player="playerID", year="yearID").agg(**by_sides)
    return seasons.join(builtin.table("People").select("player", "bats"), "player")


def other_side(his: dict) -> str | None:
    """How he batted, if not as Lahman says."""
    unexpected = {"L": ("RL", "RR"), "R": ("LL", "LR"), "B": ("LL", "RR")}
    pairs = unexpected.get(his["bats"], ("LL", "LR", "RL", "RR"))
    if sum(his[pair] for pair in pairs) < FEWEST_THAT_TELL:
        return None
    faced = [hand for hand in "LR" if his["L" + hand] + his["R" + hand]]
    sides = "".join("L" if his["L" + hand] > his["R" + hand] else "R" for hand in faced)
    side = {"L": "L", "LL": "L", "R": "R", "RR": "R", "RL": "B"}.get(sides)
    return None if side == his["bats"] else side


def hands(file: Path) -> pl.DataFrame:
    rows = [(his["player"], his["year"], other_side(his)) for his in seasons_of(file).to_dicts()]
    schema = {"player": pl.String, "year": pl.Int16, "bats": pl.String}
    return pl.DataFrame(rows, schema, orient="row").drop_nulls().sort("player", "year")


if __name__ == "__main__":
    folder, path = Path(sys.argv[1]), builtin.DATA / f"{splits.TABLE}.parquet"
    batting = extract(folder / "batting_by_hand.csv", "batter", "pitcher_hand")
    pitching = extract(folder / "pitching_by_hand.csv", "pitcher", "batter_side")
    pl.concat([batting, pitching]).write_parquet(path, compression_level=19, row_group_size=10**6)
    hands(folder / "batting_by_hand.csv").write_parquet(builtin.DATA / "Hands.parquet")
    print(f"{path.name}: {path.stat().st_size:,} bytes")
