"""Making a set's charts from its season's rates."""

from __future__ import annotations

from collections.abc import Mapping
from math import ceil

from statcards.games.fifty_fifty.lines import CHANCES
from statcards.games.fifty_fifty.play.charts import (
    BATTERY_CHANCES,
    FACES,
    FIELDERS,
    ROWS,
    TURNS_AN_INNING,
    Charts,
)
from statcards.games.fifty_fifty.play.grades import GRADES, Numbers, fielded_as
from statcards.games.fifty_fifty.play.inning import AverageInning
from statcards.games.fifty_fifty.play.rates import LeagueGroup, Rates
from statcards.rounding import round_half_up
from statcards.sports.baseball.averages import MAJOR_LEAGUES

FIRST_EXTRA_INNINGS_RUNNER = 2020
SPARE_SIGNS = 1.5  # a team's allowance of bunt signs, against its need in an average game


def make_charts(group: LeagueGroup, unrated_fielder: str, numbers: Numbers) -> Charts:
    rates, by_grade = group.rates, numbers["fielding"]["errors"]
    scoring = _fly_scoring(rates, group.year)
    inning = AverageInning(rates, scoring, numbers)
    signs = SPARE_SIGNS * inning.bunt_signs * TURNS_AN_INNING * group.innings
    is_major = any(league in MAJOR_LEAGUES for league in group.leagues)
    charts: Charts = {
        "leagues": [league for league in group.leagues if league],
        "innings": group.innings,
        "extra_innings_runner": is_major and group.year >= FIRST_EXTRA_INNINGS_RUNNER,
        "sacrifice_flies": scoring,
        "bunt_signs": ceil(signs) or 1,
        "unrated_fielder": unrated_fielder,
        "rates": rates,
        "defaults": list(group.defaults),
        "errors": _errors(inning, by_grade),
        "battery": _battery(inning, by_grade),
    }
    columns = [inning.chart_shares(grade) for grade in GRADES]
    for name in columns[0]:
        dealt = [_whole(column[name]) for column in columns]
        charts[name] = {row: [column[row] for column in dealt] for row in ROWS[name]}
    return charts


def _whole(shares: Mapping[str, float]) -> dict[str, int]:
    """The largest row takes up the rounding, so that a row that no grade affects reads the same."""
    chances = {row: round_half_up(share * CHANCES) for row, share in shares.items()}
    chances[max(shares, key=shares.__getitem__)] += CHANCES - sum(chances.values())
    return chances


def _fly_scoring(rates: Rates, year: int) -> str:
    """Which flies spare the batter an at-bat, so that averages compare with the real ones."""
    if "sacrifice_flies" in rates:
        return "separate"
    if 1926 <= year <= 1930:
        return "advancing"
    return "scoring" if 1908 <= year <= 1925 or year == 1939 else "none"


def _graded(chances: float, by_grade: Numbers, most: int) -> list[int]:
    return [min(round_half_up(chances * by_grade[grade]), most) for grade in GRADES]


def _errors(inning: AverageInning, by_grade: Numbers) -> dict[str, list[int]]:
    balls: dict[str, float] = {}
    for chart, fielders in FIELDERS.items():
        for position in map(fielded_as, fielders):
            balls[position] = balls.get(position, 0) + inning.seen[f"{chart} chart"] / FACES
    safe = inning.safe_on_errors
    scale = CHANCES * (1 + inning.unplaced_errors / (sum(safe.values()) or 1))
    return {at: _graded(scale * safe[at] / n, by_grade, CHANCES // 2) for at, n in balls.items()}


def _battery(inning: AverageInning, by_grade: Numbers) -> dict[str, list[int]]:
    # The average inning gives these a roll of their own; at the table they share the batter's.
    seen = inning.seen
    steals = (seen["steal_second"] + seen["caught_at_second"]) / (seen["runner on"] or 1)
    rolls = 1 - sum(inning.chances[row] for row in ROWS["battery"]) - steals
    room, rows = BATTERY_CHANCES, {}
    for row in ROWS["battery"]:
        chances = inning.chances[row] / rolls * FACES * BATTERY_CHANCES
        rows[row] = _graded(
            chances, by_grade if row == "wild_throw" else dict.fromkeys(GRADES, 1), room
        )
        room -= max(rows[row])
    return rows
