"""The files that the jobs are timed on, in three sizes."""

import random
from pathlib import Path

import polars as pl

SIZES = ("team", "season", "ten")
TEAM = "SDN"
PLAYERS = {"team": 40, "season": 1400, "ten": 14_000}
HORSES = {"team": 36, "season": 300, "ten": 3000}  # the most that one set may have
TABLES = ("Batting", "Pitching", "Fielding", "Appearances", "Teams", "People")
IDS = ("playerID", "bbrefID", "teamID", "teamIDBR", "name", "nameLast")
DIVISIONS = ("heavy", "light heavy", "middle", "welter", "light", "feather", "bantam", "fly")
PUNCHES = (46, 45, 43, 41, 39, 38, 36)


def baseball(lahman: Path, folder: Path, size: str, year: int) -> list[Path]:
    """Ten seasons become one year's, each with players and teams of its own."""
    folder.mkdir(parents=True)
    tables = {name: pl.read_csv(lahman / f"{name}.csv", infer_schema=False) for name in TABLES}
    for name in TABLES:
        years = range(10 if size == "ten" else 1)
        rows = pl.concat(_season(tables, name, year, later, size == "team") for later in years)
        rows.write_csv(folder / f"{name}.csv")
    return sorted(folder.iterdir())


def _season(tables: dict, name: str, year: int, later: int, one_team: bool) -> pl.DataFrame:
    wanted = {"yearID": str(year + later), **({"teamID": TEAM} if one_team else {})}
    if name == "People":
        players = tables["Appearances"].filter(**wanted).select("playerID")
        rows = tables[name].join(players, on="playerID", how="semi", maintain_order="left")
        rows = rows.with_columns(pl.col("birthYear").cast(int) - later)
    else:
        rows = tables[name].filter(**wanted).with_columns(yearID=pl.lit(str(year)))
    return rows.with_columns(pl.col(key) + "x" * later for key in IDS if key in rows)


def basketball(path: Path, size: str) -> Path:
    """Invented players, fourteen to a team."""
    dice, lines = random.Random(size), ["Player,Team,Pos,G,MP,FG,FGA,3P,3PA,FT,FTA,TRB,STL,BLK,TOV"]
    for number in range(PLAYERS[size]):
        games = dice.randint(5, 82)
        minutes = games * dice.randint(8, 36)
        twos, threes, free = (round(minutes * dice.uniform(0.05, 0.25)) for _ in range(3))
        made = [round(tried * dice.uniform(0.3, 0.6)) for tried in (twos, threes, free)]
        figures = [games, minutes, made[0] + made[1], twos + threes, made[1], threes, made[2], free]
        figures += (round(minutes * dice.uniform(0, most)) for most in (0.3, 0.05, 0.05, 0.1))
        who = f"Player {number},Town {number // 14},{dice.choice(['PG', 'SG', 'SF', 'PF', 'C'])}"
        lines.append(f"{who},{','.join(map(str, figures))}")
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


def boxers(path: Path, size: str) -> Path:
    dice, lines = random.Random(size), ["Boxer,Division,Punches Landed,HP/KI,DEF,KDR 1,KOR"]
    for number in range(PLAYERS[size]):
        hp, ki, kdr, kor = (dice.randint(1, 10) for _ in range(4))
        lines.append(
            f"Contender {number} ({dice.randint(1, 12)}),{DIVISIONS[number // 2 % 8]},"
            f"1-{dice.choice(PUNCHES)},{hp}/{ki},{dice.randint(-6, 6):+},{kdr},{kor}"
        )
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


def draft_list(path: Path, batting: Path) -> Path:
    """Every regular batter gets an owner, a dozen to each."""
    rows = pl.read_csv(batting, infer_schema_length=None).filter(pl.col("AB") >= 200)
    ids = enumerate(rows["playerID"].unique(maintain_order=True))
    lines = (f"Owner {number // 12},{each}-batter" for number, each in ids)
    path.write_text("\n".join(["Owner,ID", *lines]), encoding="utf-8")
    return path
