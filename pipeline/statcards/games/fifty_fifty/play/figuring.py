"""Figuring a set's charts from its season's rates."""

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
from statcards.games.fifty_fifty.play.dials import Solution, chart_shares, solve
from statcards.games.fifty_fifty.play.numbers import GRADES, fielded_as, in_force, numbers
from statcards.games.fifty_fifty.play.rates import Group, Rates, batters_safe_on_errors
from statcards.rounding import round_half_up
from statcards.sports.baseball.averages import MAJOR_LEAGUES

SPARE_SIGNS = 1.5  # a team's allowance of bunt signs, against its need in an average game


def figure_charts(group: Group, year: int | None, unrated_fielder: str) -> Charts:
    history, rates = numbers()["history"], group.rates
    scoring = _fly_scoring(rates, year)
    solution = solve(rates, scoring)
    is_major = any(league in MAJOR_LEAGUES for league in group.leagues)
    charts: Charts = {
        "leagues": [league for league in group.leagues if league],
        "innings": group.innings,
        "extra_innings_runner": is_major and in_force(history["extra_innings_runner"], year),
        "sacrifice_flies": scoring,
        "bunt_signs": ceil(SPARE_SIGNS * solution.bunt_signs * TURNS_AN_INNING * group.innings)
        or 1,
        "unrated_fielder": unrated_fielder,
        "rates": rates,
        "defaults": list(group.defaults),
        "errors": _errors(rates, solution),
        "battery": _battery(solution),
    }
    columns = [chart_shares(solution.dials, rates, grade) for grade in range(len(GRADES))]
    for name in columns[0]:
        dealt = [_whole(column[name]) for column in columns]
        charts[name] = {row: [column[row] for column in dealt] for row in ROWS[name]}
    return charts


def _whole(shares: Mapping[str, float]) -> dict[str, int]:
    """The largest row takes up the rounding, so that a row that no grade affects reads the same."""
    chances = {row: round_half_up(share * CHANCES) for row, share in shares.items()}
    chances[max(shares, key=shares.__getitem__)] += CHANCES - sum(chances.values())
    return chances


def _fly_scoring(rates: Rates, year: int | None) -> str:
    """Which flies spare the batter an at-bat, so that averages compare with the real ones."""
    history = numbers()["history"]
    if "sacrifice_flies" in rates:
        return "separate"
    if in_force(history["advancing_fly_is_sacrifice"], year):
        return "advancing"
    return "scoring" if in_force(history["scoring_fly_is_sacrifice"], year) else "none"


def _by_grade(chances: float, most: int) -> list[int]:
    return [min(round_half_up(chances * times), most) for times in numbers()["fielding"]["errors"]]


def _errors(rates: Rates, solution: Solution) -> dict[str, list[int]]:
    balls: dict[str, float] = {}
    for chart, total in (("infield", solution.infield), ("outfield", solution.outfield)):
        for position in map(fielded_as, FIELDERS[chart]):
            balls[position] = balls.get(position, 0) + total / FACES
    safe = batters_safe_on_errors(rates)
    scale = CHANCES * (1 + solution.unplaced_errors / (sum(safe.values()) or 1))
    return {at: _by_grade(scale * safe[at] / n, CHANCES // 2) for at, n in balls.items()}


def _battery(solution: Solution) -> dict[str, list[int]]:
    # The inning's model gives these a roll of their own; at the table they share the batter's.
    dials = solution.dials
    rolls = 1 - sum(dials[row] for row in ROWS["battery"]) - solution.steal_share
    chances = {row: dials[row] / rolls * FACES * BATTERY_CHANCES for row in ROWS["battery"]}
    room = BATTERY_CHANCES
    rows = {}
    for row in ROWS["battery"]:
        same = [min(round_half_up(chances[row]), room)] * len(GRADES)
        rows[row] = _by_grade(chances[row], room) if row == "wild_throw" else same
        room -= max(rows[row])
    return rows
