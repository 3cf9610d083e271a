"""The table of who faced whom, for the opposition `faced`."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from statcards.games.fifty_fifty.pools import RatingPool
from statcards.games.fifty_fifty.schedule import FacedSchedule, Schedule
from statcards.names import counted, fold, listed
from statcards.problems import InputError, Problem, Report
from statcards.read.tables import Header, Vocabulary, find_header, read_tables
from statcards.sports.baseball.model import Season
from statcards.sports.baseball.splits import players_by_label

VOCABULARY = Vocabulary(
    {
        "batter": ["batter_id", "batter", "bat_id", "hitter"],
        "pitcher": ["pitcher_id", "pitcher", "pit_id"],
        "batter_team": ["bat_team", "batter_team", "batting_team"],
        "pitcher_team": ["pit_team", "pitcher_team", "pitching_team"],
        "pa": ["pa", "plate appearances", "bfp", "bf"],
    }
)
NEEDED = {"batter": "batter_id", "pitcher": "pitcher_id", "pa": "pa"}

# A player, and the teams he was with at the time, such as "BAL/NYA". Empty for any.
Appearance = tuple[str, str]


@dataclass(frozen=True)
class Matchups:
    source: dict[str, str]
    rows: list[tuple[Appearance, Appearance, int]]

    def schedule(self, ours: RatingPool, theirs: RatingPool, otherwise: Schedule) -> Schedule:
        batters, pitchers = (ours, theirs) if ours.worked.role == "batter" else (theirs, ours)
        at_bat = _stints(batters, {row[0] for row in self.rows})
        on_the_mound = _stints(pitchers, {row[1] for row in self.rows})
        meetings = [
            (batter_stint, pitcher_stint, pa * batter_share * pitcher_share)
            for batter, pitcher, pa in self.rows
            for batter_stint, batter_share in at_bat[batter]
            for pitcher_stint, pitcher_share in on_the_mound[pitcher]
        ]
        table = np.array(sorted(meetings), dtype=float).reshape(-1, 3)
        batting, pitching = table[:, :2].astype(np.intp).T
        pair = (batting, pitching) if ours is batters else (pitching, batting)
        return FacedSchedule(*pair, table[:, 2], otherwise)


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
    header = _header(path)
    players = players_by_label(season)
    rows = []
    strangers: set[str] = set()
    for record in header.records():
        pa = re.fullmatch(r"(\d{1,6})([.,]0*)?", record.text("pa"))
        if not pa:
            message, remedy = "This is not a number of plate appearances.", "Type a whole number."
            report.error(record.problem("pa", "not-a-number", message, remedy))
            continue
        labels = record.text("batter"), record.text("pitcher")
        batter, pitcher = (players.get(label) or players.get(fold(label)) for label in labels)
        if batter and pitcher:
            teams = record.text("batter_team"), record.text("pitcher_team")
            rows.append(((batter, teams[0]), (pitcher, teams[1]), int(pa[1])))
        else:
            strangers.update(
                n for n, known in zip(labels, (batter, pitcher), strict=True) if not known
            )
    report.stop_on_errors()
    _report_coverage(header, rows, strangers, season, report)
    return Matchups(header.table.source, rows)


def _header(path: Path) -> Header:
    tables = read_tables(path)
    headers = [header for table in tables if (header := find_header(table, VOCABULARY))]
    for header in headers:
        if all(key in header for key in NEEDED):
            return header
    missing = [name for key, name in NEEDED.items() if not headers or key not in headers[0]]
    message = f"The matchups have no column for {listed(missing)}."
    remedy = "Give a row for each batter and pitcher who met, headed batter_id, pitcher_id and pa."
    raise InputError(Problem("missing-column", message, remedy, file=path.name))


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
