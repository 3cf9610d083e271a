"""The table of who faced whom, for the opposition `faced`."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from statcards.games.fifty_fifty.pools import RatingPool
from statcards.games.fifty_fifty.schedule import Array, Meeting, ratio, sum_by
from statcards.names import counted, fold
from statcards.problems import InputError, Report
from statcards.read.columns import Column
from statcards.read.figures import read_figures
from statcards.read.lists import read_list
from statcards.read.tables import Header
from statcards.sports.baseball.model import Season
from statcards.sports.baseball.splits import players_by_label

_COLUMNS = [
    Column("batter", ["batter_id", "batter", "bat_id", "hitter"], "text"),
    Column("pitcher", ["pitcher_id", "pitcher", "pit_id"], "text"),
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

# A player, and the teams he was with at the time, such as "BAL/NYA". Empty for any.
Appearance = tuple[str, str]


@dataclass(frozen=True)
class Matchups:
    source: dict[str, str]
    rows: list[tuple[Appearance, Appearance, int]]


class FacedMeeting(Meeting):
    """Each meets those he really faced. A stint that is in no matchup meets his league."""

    def __init__(self, ours: RatingPool, theirs: RatingPool, matchups: Matchups) -> None:
        super().__init__(ours.stints, theirs.stints, ours.worked.numbers)
        batters, pitchers = (ours, theirs) if ours.worked.role == "batter" else (theirs, ours)
        at_bat = _stints(batters, {row[0] for row in matchups.rows})
        on_the_mound = _stints(pitchers, {row[1] for row in matchups.rows})
        meetings = [
            (batter_stint, pitcher_stint, pa * batter_share * pitcher_share)
            for batter, pitcher, pa in matchups.rows
            for batter_stint, batter_share in at_bat[batter]
            for pitcher_stint, pitcher_share in on_the_mound[pitcher]
        ]
        table = np.array(sorted(meetings), dtype=float).reshape(-1, 3)
        batting, pitching = table[:, :2].astype(np.intp).T
        self._pairs = (batting, pitching) if ours is batters else (pitching, batting)
        self._times = table[:, 2:]

    def _for_each_stint(self, values: Array) -> Array:
        in_his_league, (ours, theirs) = super()._for_each_stint(values), self._pairs
        total = sum_by(ours, values[theirs] * self._times, len(in_his_league))
        return ratio(total, sum_by(ours, self._times, len(in_his_league)), in_his_league)


def _stints(side: RatingPool, wanted: set[Appearance]) -> dict[Appearance, list[tuple[int, float]]]:
    """The stints that each appearance may have fallen in, with their shares of it."""
    by_player: dict[str, list[int]] = {}
    for stint, player in enumerate(side.players):
        if side.stints.n[stint]:
            by_player.setdefault(player, []).append(stint)
    found = {}
    for player, teams in wanted:
        his = by_player.get(player, [])
        his = [stint for stint in his if side.stints.team[stint] in teams.split("/")] or his
        total = side.stints.n[his].sum()
        found[player, teams] = [(stint, side.stints.n[stint] / total) for stint in his]
    return found


def read_matchups(path: Path, season: Season, report: Report) -> Matchups:
    needs = "batter_id, pitcher_id and pa, and a row for each two who met"
    parts = read_list(path, [*_COLUMNS, _PA], _is_usable, needs, report)
    players = players_by_label(season)
    rows = []
    strangers: set[str] = set()
    for part in parts:
        counts, faults = read_figures(part, _PA, report)
        report.errors += [problem for _, problem in faults]
        texts = (part.texts(column.name) for column in _COLUMNS)
        for pa, *labels, bat_team, pitch_team in zip(counts, *texts, strict=True):
            batter, pitcher = found = [players.get(x) or players.get(fold(x)) for x in labels]
            if batter and pitcher:
                rows.append(((batter, bat_team), (pitcher, pitch_team), int(pa or 0)))
            strangers.update(x for x, known in zip(labels, found, strict=True) if not known)
    report.stop_on_errors()
    _report_coverage(parts[0].header, rows, strangers, season, report)
    return Matchups(parts[0].table.source, rows)


def _is_usable(header: Header) -> bool:
    return all(key in header for key in ("batter", "pitcher", "pa"))


def _report_coverage(
    header: Header,
    rows: list[tuple[Appearance, Appearance, int]],
    strangers: set[str],
    season: Season,
    report: Report,
) -> None:
    table = header.table
    remedy = "Check that the matchups are of this season, and use its players' ids or names."
    if not rows:
        message = "No matchup is between two players of this season."
        raise InputError(table.problem("no-matchups", message, remedy))
    if strangers:
        who = f"{counted(len(strangers), 'player')}, such as {min(strangers)!r},"
        message = (
            f"The matchups of {who} were left out: each name or id must fit exactly one player of "
            "the season."
        )
        report.warn(table.problem("unknown-player", message, remedy))
    unmet = set(season.batting.filter(season.batting["ab"] > 0)["player"]) - {r[0][0] for r in rows}
    unmet |= set(season.pitching.filter(season.pitching["h"] > 0)["player"]) - {
        r[1][0] for r in rows
    }
    if unmet:
        who = f"{counted(len(unmet), 'player')}, such as {min(unmet)!r},"
        message = (
            f"There are no matchups for {who} so they are rated against their league's other teams."
        )
        report.warn(table.problem("no-matchups", message, remedy))
