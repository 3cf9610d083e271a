"""The Lahman database's tables, and how one year of them becomes a season."""

from __future__ import annotations

from collections.abc import Mapping

import polars as pl

from statcards.sports.baseball import model
from statcards.sports.baseball.model import Season, conform, recorded_sum

CREDIT = "Statistics: Lahman Baseball Database, SABR, CC BY-SA 3.0"
Tables = Mapping[str, pl.DataFrame]  # by their names in `COLUMNS`


def _lower(names: str) -> dict[str, str]:
    return {name: name.lower() for name in names.split()}


_KEYS = {"yearID": "year", "playerID": "player", "teamID": "team"}
_STINT = {**_KEYS, "lgID": "league", "stint": "stint"}
_PLAYED = ("P", "C", "1B", "2B", "3B", "SS", "LF", "CF", "RF", "DH")
_IS_OUTFIELD = pl.col("position").is_in(["LF", "CF", "RF"])
_AS_FIELDED = pl.when(_IS_OUTFIELD).then(pl.lit("OF")).otherwise("position")

# For each table, the columns we use: Lahman's name, then ours.
COLUMNS: dict[str, dict[str, str]] = {
    "Batting": {
        **_STINT,
        **_lower("G AB R H HR RBI SB CS BB SO IBB HBP SH SF GIDP"),
        "2B": "doubles",
        "3B": "triples",
    },
    "Pitching": {
        **_STINT,
        **_lower("W L G GS CG SHO SV H ER HR BB SO IBB WP HBP BK BFP R SH"),
        "IPouts": "outs",
    },
    "Fielding": {**_KEYS, "POS": "position", "InnOuts": "outs", **_lower("G PO A E DP PB SB CS")},
    "Appearances": {**_KEYS, **{f"G_{position.lower()}": position for position in _PLAYED}},
    "People": {
        "playerID": "player",
        "nameFirst": "first_name",
        "nameLast": "last_name",
        "bats": "bats",
        "throws": "throws",
        "birthYear": "birth_year",
        "birthMonth": "birth_month",
        "bbrefID": "bbref_id",
    },
    "Teams": {
        "yearID": "year",
        "teamID": "team",
        "lgID": "league",
        "name": "name",
        "franchID": "franchise",
        "teamIDBR": "bbref_code",
        **_lower("G W L R RA E DP"),
    },
}
TEXT_COLUMNS = frozenset(
    {"player", "team", "league", "position", "first_name", "last_name", "bats", "throws"}
    | {"bbref_id", "name", "franchise", "bbref_code"}
)
# Where the database keeps a name that the club had dropped: that name, since when, and the new one.
_RENAMED = (
    ("Los Angeles Angels of Anaheim", 2016, "Los Angeles Angels"),
    ("Cincinnati Redlegs", 1959, "Cincinnati Reds"),
)


def with_names_of_the_day(teams: pl.DataFrame) -> pl.DataFrame:
    name = pl.col("name")
    for stale, since, new in _RENAMED:
        name = pl.when(pl.col("year") >= since, name=stale).then(pl.lit(new)).otherwise(name)
    return teams.with_columns(name=name)


def columns_of(table: str) -> model.Columns:
    """A table's columns under our names, with their types."""
    return {n: pl.String if n in TEXT_COLUMNS else pl.Int64 for n in COLUMNS[table].values()}


def assemble(tables: Tables, year: int) -> Season:
    """One year's rows of the tables in `COLUMNS`, under our names. Any table may be absent."""

    def table(name: str) -> pl.DataFrame:
        return conform(tables.get(name, pl.DataFrame()), columns_of(name))

    batting = conform(tables.get("Batting", pl.DataFrame()), model.BATTING)
    pitching = conform(tables.get("Pitching", pl.DataFrame()), model.PITCHING)
    stints = pl.concat([side.select("player", "team", "league") for side in (batting, pitching)])
    fielding = _one_row_a_position(table("Fielding"))
    return Season(
        year=year,
        batting=batting,
        pitching=pitching,
        people=_people(stints, table("People"), year),
        positions=_positions(table("Appearances"), fielding),
        fielding=fielding,
        teams=_teams(stints, with_names_of_the_day(table("Teams")), fielding, pitching),
        credits=(CREDIT,),
    )


def _one_row_a_position(fielding: pl.DataFrame) -> pl.DataFrame:
    keys = ["player", "team", "position"]
    return (
        fielding.filter(~pl.col("position").is_in(["PH", "PR", "DH"]))
        .with_columns(position=_AS_FIELDED)
        .group_by(keys)
        .agg(recorded_sum(name) for name in model.FIELDING if name not in keys)
        .sort(keys)
        .pipe(conform, model.FIELDING)
    )


def _people(stints: pl.DataFrame, people: pl.DataFrame, year: int) -> pl.DataFrame:
    players = stints.select("player").unique()
    listed = people.join(players, "player", "semi", maintain_order="left").unique(
        "player", keep="first"
    )
    return describe_people(players.join(listed, on="player", how="left", validate="1:1"), year)


def describe_people(people: pl.DataFrame, year: int) -> pl.DataFrame:
    """Rows of the People table as a season's `people`, with their ages on 30 June."""
    full_name = pl.concat_str("first_name", "last_name", separator=" ", ignore_nulls=True)
    born_after_june = (pl.col("birth_month") > 6).fill_null(False)
    return (
        conform(people, columns_of("People"))
        .with_columns(
            pl.col("bats", "throws").replace("S", "B"),
            name=pl.when(full_name != "").then(full_name).otherwise("player"),
            age=year - pl.col("birth_year") - born_after_june.cast(pl.Int64),
        )
        .sort("player")
        .pipe(conform, model.PEOPLE)
    )


def _positions(appearances: pl.DataFrame, fielding: pl.DataFrame) -> pl.DataFrame:
    """Appearances tell the outfield positions apart and know the DH; fielding fills their gaps."""
    keys = ["player", "team", "position"]
    played = appearances.unpivot(
        list(_PLAYED), index=["player", "team"], variable_name="position", value_name="g"
    ).filter(pl.col("g") > 0)
    covered = played.with_columns(position=_AS_FIELDED)
    rest = fielding.filter(pl.col("g") > 0).join(covered, on=keys, how="anti")
    return pl.concat([conform(part, model.POSITIONS) for part in (played, rest)]).sort(keys)


def _teams(
    stints: pl.DataFrame, teams: pl.DataFrame, fielding: pl.DataFrame, pitching: pl.DataFrame
) -> pl.DataFrame:
    in_the_field = fielding.group_by("team").agg(
        recorded_sum("po"),
        recorded_sum("a"),
        outfield_putouts=pl.col("po").filter(pl.col("position") == "OF").sum(),
    )
    strikeouts = pitching.group_by("team").agg(recorded_sum("so"))
    return (
        stints.drop_nulls("team")
        .group_by("team")
        .agg(pl.col("league").min())
        .join(teams.drop("league").unique("team", keep="first"), on="team", how="left")
        .join(in_the_field, on="team", how="left", validate="1:1")
        .join(strikeouts, on="team", how="left", validate="1:1")
        .with_columns(
            name=pl.coalesce("name", "team"),
            infield_putouts=pl.col("po") - pl.col("outfield_putouts") - pl.col("so"),
        )
        .sort("team")
        .pipe(conform, model.TEAMS)
    )
