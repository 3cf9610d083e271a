"""What a recipe can read about a player beyond his own line: his fielding, batting and career.

A card keeps in its `basis` only those of these figures that its recipe uses.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator

import polars as pl

from statcards.sports.baseball import builtin
from statcards.sports.baseball.career import Career
from statcards.sports.baseball.gaps import used
from statcards.sports.baseball.history import NO_YEAR, with_year
from statcards.sports.baseball.model import COUNTS, PARTS_OF_PA, Role, recorded_sum
from statcards.sports.baseball.players import Players

FIELDED = ("p", "c", "1b", "2b", "3b", "ss", "of")
PLAYED = (*FIELDED, "lf", "cf", "rf", "dh")
FIELDING = ("g", "outs", "po", "a", "e", "dp", "sb", "cs")
# The figures under these are the player's own, and not his team's or league's.
OWN_PARTS = ("sh", "glove", "games_at", "batting", "career", "career_batting")
_TABLES: dict[Role, str] = {"batter": "Batting", "pitcher": "Pitching"}
_HIS = ["year", "player"]


def extra_names(role: Role) -> list[str]:
    batting = ("batting", "career_batting") if role == "pitcher" else ()
    return [
        *("team_games", "league_games"),
        *(["sh"] if role == "pitcher" else []),
        *(f"glove.{place}.{name}" for place in (*FIELDED, "all") for name in FIELDING),
        *(f"games_at.{place}" for place in PLAYED),
        *(f"career.{name}" for name in COUNTS[role]),
        *(f"{part}.{name}" for part in batting for name in COUNTS["batter"]),
    ]


def with_extras(
    cards: pl.DataFrame, role: Role, source: Players | Career, wanted: Collection[str]
) -> pl.DataFrame:
    if isinstance(source, Players):
        players, stints = source, source.side(role).stints
    else:
        named = source.stints.filter(role=role).rename({"_career": "id", "_player": "player"})
        players, stints = source.players, named
    stints = stints.select("id", *_HIS, "team")
    # A game's own step may have worked one out already.
    names = [name for name in extra_names(role) if name in wanted and f"basis.{name}" not in cards]
    own = stints.join(cards.filter(pl.col("pooled").is_null()), on="id", how="semi")
    for figures in _figures({name.partition(".")[0] for name in names}, role, stints, own, players):
        kept = {name: f"basis.{name}" for name in names if name in figures}
        figures = figures.select("id", *kept).rename(kept)
        cards = cards.join(figures, on="id", how="left", validate="m:1", maintain_order="left")
    return cards


def _figures(
    parts: set[str], role: Role, stints: pl.DataFrame, own: pl.DataFrame, players: Players
) -> Iterator[pl.DataFrame]:
    season = players.season
    if parts & {"team_games", "league_games"}:
        yield _games_of_teams(stints, with_year(season.teams, season))
    if "sh" in parts and "sh" in (pitched := players.pitchers.stints):
        his = _his_rows(own, pitched.select(*_HIS, "team", "sh"))
        yield his.group_by("id").agg(recorded_sum("sh"))
    if "glove" in parts:
        fielding = _his_rows(own, with_year(season.fielding, season))
        everywhere = fielding.with_columns(position=pl.lit("all"))
        yield _by_position(pl.concat([fielding, everywhere]), FIELDING, "glove.{}.{}")
    if "games_at" in parts:
        yield _by_position(_games_at(own, role, players), ("g",), "games_at.{}")
    for part, side, is_career in (
        ("batting", players.batters, False),
        ("career_batting", players.batters, True),
        ("career", players.side(role), True),
    ):
        if part in parts:
            counts = side.stints.select(*_HIS, *(used(n).cast(float) for n in COUNTS[side.role]))
            rows = own.select("id", *_HIS).unique().join(counts, on=_HIS).drop(_HIS)
            if is_career and season.year is not None:
                rows = _with_earlier_years(rows, own, side.role, season.year)
            elif is_career:  # a set of careers has all the years already; a file with no year, none
                rows = rows.join(own.filter(pl.col("year") != NO_YEAR), on="id", how="semi")
            sums = (recorded_sum(n).round(2).alias(f"{part}.{n}") for n in COUNTS[side.role])
            yield rows.group_by("id").agg(sums)


def _games_of_teams(stints: pl.DataFrame, teams: pl.DataFrame) -> pl.DataFrame:
    """A career's `team_games` are those of all its seasons."""
    usual = pl.col("g").median()
    teams = teams.select("year", "team", "g", league_games=usual.over("year", "league"))
    return (
        stints.group_by("id", "year", maintain_order=True)
        .agg(pl.last("team"))
        .join(teams, on=["year", "team"], how="left", validate="m:1")
        .join(teams.group_by("year").agg(usual=usual), on="year", how="left")
        .select("id", pl.col("g", "league_games").fill_null(pl.col("usual")))
        .group_by("id")
        .agg(recorded_sum("g").alias("team_games"), pl.mean("league_games").round(2))
    )


def _his_rows(own: pl.DataFrame, rows: pl.DataFrame) -> pl.DataFrame:
    """Those with the card's teams. A traded player's total has no team, and takes them all."""
    teams = own.group_by("id", *_HIS, maintain_order=True).agg(teams="team")
    is_known = pl.col("team").is_not_null() & (pl.col("teams").list.count_matches(None) == 0)
    his = rows.join(teams, on=_HIS, maintain_order="left")
    return his.filter(~is_known | pl.col("teams").list.contains(pl.col("team")))


def _games_at(own: pl.DataFrame, role: Role, players: Players) -> pl.DataFrame:
    """Where a file only lists his positions, each is taken to have half the games of the last."""
    games = players.side(role).stints.group_by(_HIS).agg(his=recorded_sum("g"))
    rows = _his_rows(own, with_year(players.season.positions, players.season))
    share = 0.5 ** pl.int_range(pl.len()).over("id")
    guess = (pl.col("his").fill_null(1) * share / share.sum().over("id")).ceil()
    rows = rows.join(games, on=_HIS, how="left", maintain_order="left")
    return rows.with_columns(pl.col("g").fill_null(guess))


def _by_position(rows: pl.DataFrame, figures: Collection[str], pattern: str) -> pl.DataFrame:
    place = pl.col("position").str.to_lowercase()
    return rows.group_by("id").agg(
        recorded_sum(pl.col(name).filter(place == position)).alias(pattern.format(position, name))
        for position in rows.select(place.unique().sort()).to_series()
        for name in figures
    )


def _with_earlier_years(
    rows: pl.DataFrame, own: pl.DataFrame, role: Role, year: int
) -> pl.DataFrame:
    """Only for the players whom the built-in seasons know."""
    known = (
        own.select("id", "player").unique().join(builtin.table("People"), on="player", how="semi")
    )
    earlier = builtin.table(_TABLES[role]).filter(pl.col("year") < year).join(known, on="player")
    if role == "batter":
        earlier = earlier.with_columns(pa=pl.sum_horizontal(PARTS_OF_PA))
    lacking = [name for name in COUNTS[role] if name not in earlier]
    earlier = earlier.select(name for name in rows.columns if name not in lacking)
    rows = rows.join(known, on="id", how="semi").with_columns(
        pl.lit(None, pl.Float64).alias(name) for name in lacking
    )
    return pl.concat([rows, earlier], how="diagonal_relaxed")
