"""The table of who faced whom, for the opposition `faced`."""

from __future__ import annotations

from functools import partial
from pathlib import Path

import polars as pl

from statcards.games.fifty_fifty.schedule import Array, Meeting, ratio, sum_by
from statcards.games.fifty_fifty.sides import Side
from statcards.names import counted, fold
from statcards.problems import InputError, Report
from statcards.read.columns import Column
from statcards.read.figures import read_figures
from statcards.read.lists import read_list
from statcards.read.tables import Header
from statcards.sports.baseball.model import ROLES, Season
from statcards.sports.baseball.splits import players_by_label

_COLUMNS = [
    Column("batter", ["batter_id", "batter", "bat_id", "hitter"], "text"),
    Column("pitcher", ["pitcher_id", "pitcher", "pit_id"], "text"),
    # The teams that he was with at the time, such as "BAL/NYA". Empty for any.
    Column("batter_team", ["bat_team", "batter_team", "batting_team"], "text"),
    Column("pitcher_team", ["pit_team", "pitcher_team", "pitching_team"], "text"),
]
_PA = Column(
    "pa",
    ["PA", "plate appearances", "bfp", "bf"],
    "whole",
    least=0,
    most=999_999,
    help="Type the plate appearances.",
)


class FacedMeeting(Meeting):
    """Each meets those he really faced. A stint that is in no matchup meets his league."""

    def __init__(self, ours: Side, theirs: Side, matchups: pl.DataFrame) -> None:
        super().__init__(ours.stints, theirs.stints, "faced")
        rows = matchups.with_row_index("matchup")
        met = _stints_in(rows, ours).join(_stints_in(rows, theirs), "matchup")
        met = met.sort("stint", "stint_right", "matchup")  # sums then always round alike
        self._pairs = met["stint"].to_numpy(), met["stint_right"].to_numpy()
        self._times = (met["pa"] * met["n"] * met["n_right"]).to_numpy()

    def _for_each_stint(self, values: Array) -> Array:
        total = partial(sum_by, self._pairs[0], size=len(self._ours.n))
        faced = total(values[..., self._pairs[1]] * self._times)
        return ratio(faced, total(self._times), super()._for_each_stint(values))


def _stints_in(matchups: pl.DataFrame, side: Side) -> pl.DataFrame:
    """The stints that each matchup may have fallen in, with their shares of it as `n`."""
    own, n = side.stints, pl.col("n")
    players, times = side.pool.stints["player"][own.row], own.n * (own.card < len(side.worked))
    stints = pl.DataFrame({side.role: players, "team": own.team, "n": times})
    his = matchups.join(stints.with_row_index("stint").filter(n > 0), side.role)
    teams = pl.col(f"{side.role}_team").str.split("/")
    is_named = teams.list.contains(pl.col("team").cast(str)).fill_null(False)
    his = his.filter(is_named | ~is_named.any().over("matchup"))
    return his.select("matchup", "stint", "pa", n / n.sum().over("matchup"))


def read_matchups(
    path: Path, season: Season, report: Report
) -> tuple[pl.DataFrame, dict[str, str]]:
    """With the players as ids; and the file's source."""
    needs = "batter_id, pitcher_id and pa, and a row for each two who met"
    parts = read_list(path, [*_COLUMNS, _PA], _is_usable, needs, report)
    frames, table = [], parts[0].table
    for part in parts:
        counts, faults = read_figures(part, _PA, report)
        report.errors += [problem for _, problem in faults]
        texts = {column.name: part.texts(column.name) for column in _COLUMNS}
        frame = pl.DataFrame(texts, dict.fromkeys(texts, str))
        frames.append(frame.with_columns(pa=pl.Series(counts, dtype=pl.Float64)))
    report.stop_on_errors()
    rows, players = pl.concat(frames), players_by_label(season)
    ids = {x: players.get(x) or players.get(fold(x)) for role in ROLES for x in set(rows[role])}
    as_ids = pl.col(*ROLES).replace_strict(ids, return_dtype=pl.String)
    rows = rows.with_columns(as_ids, pl.col("pa").fill_null(0)).drop_nulls(ROLES)
    remedy = "Check that the matchups are of this season, and use its players' ids or names."
    if rows.is_empty():
        message = "No matchup is between two players of this season."
        raise InputError(table.problem("no-matchups", message, remedy))
    if strangers := {label for label, player in ids.items() if not player}:
        message = (
            f"The matchups of {_some(strangers)} were left out: each name or id must fit exactly "
            "one player of the season."
        )
        report.warn(table.problem("unknown-player", message, remedy))
    unmet = set(season.batting.filter(pl.col("ab") > 0)["player"]) - set(rows["batter"])
    unmet |= set(season.pitching.filter(pl.col("h") > 0)["player"]) - set(rows["pitcher"])
    if unmet:
        rated = "so they are rated against their league's other teams"
        message = f"There are no matchups for {_some(unmet)} {rated}."
        report.warn(table.problem("no-matchups", message, remedy))
    return rows, table.source


def _is_usable(header: Header) -> bool:
    return all(key in header for key in ("batter", "pitcher", "pa"))


def _some(players: set[str]) -> str:
    return f"{counted(len(players), 'player')}, such as {min(players)!r},"
