"""Making a set's charts from its season's rates."""

from __future__ import annotations

from math import ceil

from statcards.games.fifty_fifty.card import CHANCES, GRADES, PERCENT, fielded_as
from statcards.games.fifty_fifty.choices import Numbers
from statcards.games.fifty_fifty.play.charts import (
    FACES,
    FIELDERS,
    ROWS,
    TURNS_AN_INNING,
    Charts,
    dealt,
)
from statcards.games.fifty_fifty.play.inning import AverageInning
from statcards.games.fifty_fifty.play.rates import LeagueGroup, Rates
from statcards.rounding import round_half_up
from statcards.sports.baseball.averages import MAJOR_LEAGUES

FIRST_EXTRA_INNINGS_RUNNER = 2020
SPARE_BUNTS = 1.5  # a team's allowance of bunts, against its need in an average game
FEWEST_BUNTS = 2


def make_charts(group: LeagueGroup, unrated_fielder: str, numbers: Numbers) -> Charts:
    is_major = any(league in MAJOR_LEAGUES for league in group.leagues)
    charts: Charts = {
        "leagues": [league for league in group.leagues if league],
        "innings": group.innings,
        "extra_innings_runner": is_major and group.year >= FIRST_EXTRA_INNINGS_RUNNER,
        "sacrifice_flies": _fly_scoring(group.rates, group.year),
        "unrated_fielder": unrated_fielder,
        "rates": group.rates,
        "defaults": list(group.defaults),
    }
    inning, by_grade = AverageInning(charts, numbers), numbers["fielding"]["errors"]
    bunts = SPARE_BUNTS * inning.bunts * TURNS_AN_INNING * group.innings
    charts |= {
        "bunt_signs": max(ceil(bunts), FEWEST_BUNTS),
        "errors": _errors(inning, by_grade),
        "battery": _battery(inning, by_grade),
    }
    columns = [inning.chart_shares(grade) for grade in GRADES]
    return charts | {name: dealt([each[name] for each in columns], name) for name in columns[0]}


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
    room, rows = PERCENT, {}
    for row in ROWS["battery"]:
        chances = inning.chances[row] / rolls * FACES * PERCENT
        rows[row] = _graded(
            chances, by_grade if row == "wild_throw" else dict.fromkeys(GRADES, 1), room
        )
        room -= max(rows[row])
    return rows
