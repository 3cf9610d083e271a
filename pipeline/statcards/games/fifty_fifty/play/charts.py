"""A set's charts: figuring them from a season's rates, and reading them back.

A chart is saved as rows of chances with a column for each grade, A to E. Like a card's, its dice
ranges are worked out when it is read, by the rules pages and the replay alike.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from math import ceil
from typing import Any

from statcards.cardset.model import Card, CardSet
from statcards.games.fifty_fifty.lines import CHANCES
from statcards.games.fifty_fifty.play.dials import Solution, chart_shares, solve
from statcards.games.fifty_fifty.play.numbers import GRADES, fielded_as, in_force, numbers
from statcards.games.fifty_fifty.play.rates import Group, Rates, batters_safe_on_errors
from statcards.problems import InputError, Problem
from statcards.rounding import round_half_up
from statcards.season.averages import MAJOR_LEAGUES

Charts = dict[str, Any]  # one item of a set's `context.charts`
Rows = Mapping[str, Sequence[int]]

# Each chart's rows in the order in which they take up the dice.
ROWS = {
    "infield": ("pop_up", "line_drive", "slow_grounder", "force", "double_play"),
    "outfield": ("short_fly", "fly", "deep_fly"),
    "single": ("station", "two_out", "from_second", "extra_base", "thrown_out", "misplayed"),
    "double": ("station", "two_out", "extra_base", "thrown_out", "misplayed"),
    "bunt": ("sacrifice", "lead_runner_out", "pop_up", "double_play"),
    "battery": ("wild_pitch", "pickoff", "wild_throw"),
}
TITLES = {
    "errors": "Error",
    "infield": "IFC",
    "outfield": "OFC",
    "single": "Single",
    "double": "Double",
    "bunt": "Bunt",
    "battery": "Battery",
}
# Who fields the ball, by the face of the six-sided die.
FIELDERS = {
    "infield": ("P", "1B", "2B", "3B", "SS", "SS"),
    "outfield": ("LF", "LF", "CF", "CF", "RF", "RF"),
}
FACES = 6
BATTERS_FACES = 3  # up to this face, the batter's card is read
BATTERY_FACE = 6  # with a runner on, this face sends the last two dice to the battery chart
BATTERY_CHANCES = 100
TURNS_AN_INNING = 4.25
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


def saved_charts(cardset: CardSet) -> list[Charts]:
    """Raises InputError if an edit has left a roll with no result, or with two."""
    saved: list[Charts] = cardset.context.get("charts") or []
    problems = [
        Problem(
            "bad-sum",
            f"Column {grade} of the {name} chart comes to {total:,}.",
            f"Make it {BATTERY_CHANCES} or less." if name == "battery" else "Make it 1,000.",
            field=f"context.charts.{number}.{name}",
        )
        for number, charts in enumerate(saved, 1)
        for name in ROWS
        for grade in GRADES
        for total in [rolls(charts, name, grade)[ROWS[name][-1]].stop]
        if (total > BATTERY_CHANCES if name == "battery" else total != CHANCES)
    ]
    if problems:
        raise InputError(problems)
    return saved


def charts_for(saved: Sequence[Charts], leagues: Iterable[str | None]) -> Charts:
    """The charts that most of these cards' leagues play by."""
    played = list(leagues)
    return max(saved, key=lambda charts: sum(league in charts["leagues"] for league in played))


def rolls(charts: Charts, name: str, grade: str) -> dict[str, range]:
    """The rolls that give each row of a chart, in one grade's column."""
    spans, first = {}, 0
    for row in ROWS[name]:
        last = first + int(charts[name][row][GRADES.index(grade)])
        spans[row], first = range(first, last), last
    return spans


def error_rolls(charts: Charts, position: str, grade: str) -> range:
    return range(int(charts["errors"][fielded_as(position)][GRADES.index(grade)]))


def tired_faces(faced: int, endurance: int) -> range:
    """The faces of the six-sided die on which an IFC is a single, after he has faced so many."""
    spells = (faced - endurance) // numbers()["endurance"]["spell"] + 1
    return range(max(FACES - max(spells, 0), BATTERS_FACES) + 1, FACES + 1)


def fielding_at(card: Card, position: str, charts: Charts) -> str:
    """His grade there. An outfielder keeps his first outfield grade in the other two fields."""
    grades: dict[str, str] = card["ratings"].get("fielding") or {}
    alike = (grade for at, grade in grades.items() if fielded_as(at) == fielded_as(position))
    return grades.get(position) or next(alike, str(charts["unrated_fielder"]))
