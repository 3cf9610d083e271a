"""Reading a set's charts.

A chart is saved as rows of chances with a column for each grade, A to E. Like a card's, its dice
ranges are worked out when it is read, by the rules pages and the replay alike.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import accumulate, pairwise, product, starmap
from typing import Any

from statcards.cardset.game import Fault
from statcards.games.fifty_fifty.card import CHANCES, GRADES, PERCENT
from statcards.games.fifty_fifty.choices import Numbers
from statcards.rounding import clamp, largest_remainder, round_half_up

Charts = dict[str, Any]  # one item of a set's `context.charts`

# Each chart's rows in the order in which they take up the dice.
ROWS = {
    "infield": ("pop_up", "line_drive", "slow_grounder", "force", "double_play"),
    "outfield": ("short_fly", "fly", "deep_fly"),
    "single": ("station", "two_out", "from_second", "extra_base", "thrown_out", "misplayed"),
    "double": ("station", "two_out", "extra_base", "thrown_out", "misplayed"),
    "bunt": ("sacrifice", "lead_runner_out", "pop_up", "double_play"),
    "battery": ("wild_pitch", "pickoff", "wild_throw"),
}
# These are not saved: they follow from the recipe's numbers.
ADVANCED_ROWS = {
    "infield_in": ("pop_up", "line_drive", "slow_grounder", "looked_back", "through"),
    "hit_and_run": ("pop_up", "line_drive", "slow_grounder", "force", "double_play"),
    "squeeze": ("sacrifice", "lead_runner_out", "popped_bunt"),
}
ALL_ROWS = ROWS | ADVANCED_ROWS
# The row that has what the others leave, and the one that the runner's speed adds to.
_SPECIAL_ROWS = {
    "infield": ("force", None),
    "outfield": ("short_fly", None),
    **dict.fromkeys(("single", "double"), ("station", "extra_base")),
    **dict.fromkeys(("bunt", "squeeze"), ("sacrifice", "lead_runner_out")),
    "infield_in": ("looked_back", "slow_grounder"),
    "hit_and_run": ("force", "double_play"),
}
# Who fields the ball, by the face of the six-sided die.
FIELDERS = {
    "infield": ("P", "1B", "2B", "3B", "SS", "SS"),
    "outfield": ("LF", "LF", "CF", "CF", "RF", "RF"),
}
FACES = 6
BATTERS_FACES = 3  # up to this face, the batter's card is read
BATTERY_FACE = 6  # with a runner on, this face sends the card number to the battery chart
ERROR_STEP = 50  # the rules give a round number, which is easy to keep in mind
TURNS_AN_INNING = 4.25
# How hard a hit was, by the face of the six-sided die. Either card gives all three.
HIT_SPEEDS = ("sharp", "ordinary", "soft") * 2
SEND_ROWS = (*HIT_SPEEDS[:3], "short_fly")
SUREST = 98  # in 100: no runner who is sent is certain to be safe
# On these rows of the basic charts, the manager chooses whether to send the runner.
CLOSE_PLAYS = ("two_out", "thrown_out")


def saved_charts(context: Mapping[str, Any]) -> list[Charts]:
    saved: list[Charts] = context.get("charts") or []
    return saved


def chart_faults(context: Mapping[str, Any]) -> Iterator[Fault]:
    """An edit can leave a roll with no result, or with two."""
    for number, charts in enumerate(saved_charts(context)):
        for name, grade in product(ROWS, GRADES):
            total = rolls(charts, name, grade)[ROWS[name][-1]].stop
            if total > PERCENT if name == "battery" else total != CHANCES:
                message = f"Column {grade} of the {name} chart comes to {total:,}."
                remedy = f"Make it {PERCENT} or less." if name == "battery" else "Make it 1,000."
                yield Fault(("context", "charts", number, name), "bad-sum", message, remedy)


def charts_for(saved: Sequence[Charts], leagues: Iterable[str | None]) -> Charts:
    """The charts that most of these cards' leagues play by."""
    played = list(leagues)
    return max(saved, key=lambda charts: sum(league in charts["leagues"] for league in played))


def spans(chances: Mapping[str, int]) -> dict[str, range]:
    """The rolls that give each result, if they take up the dice in this order."""
    ends = accumulate(map(int, chances.values()), initial=0)
    return dict(zip(chances, starmap(range, pairwise(ends)), strict=True))


def rolls(charts: Charts, name: str, grade: str) -> dict[str, range]:
    """The rolls that give each row of a chart, in one grade's column."""
    column = {row: int(chances[GRADES.index(grade)]) for row, chances in charts[name].items()}
    if name not in ALL_ROWS:  # on the Error and Send charts, the row is known before the roll
        return {row: range(chances) for row, chances in column.items()}
    return spans({row: column[row] for row in ALL_ROWS[name]})


def rolls_in_use(charts: Charts, name: str) -> int:
    """No roll from this one up gives a row, whatever the grade."""
    most = max(span.stop for grade in GRADES for span in rolls(charts, name, grade).values())
    return -(-most // ERROR_STEP) * ERROR_STEP if name == "errors" else most


@cache
def range_text(span: range, digits: int) -> str:
    first = f"{span[0]:0{digits}}" if span else ""
    return f"{first}–{span[-1]:0{digits}}" if len(span) > 1 else first


@cache
def chance_text(in_a_hundred: int) -> str:
    """The rolls of two ten-sided dice that succeed."""
    return range_text(range(int(in_a_hundred)), 2) or "never"


def shares_of(name: str, grade: str, given: Numbers) -> dict[str, float]:
    """A chart's column, which sums to 1. `given` has rows' shares, and what `speed` adds."""
    (rest, by_speed), shares = _SPECIAL_ROWS[name], dict[str, float]()
    for row in ALL_ROWS[name]:
        shares[row] = max(given.get(row, 0) + (given["speed"][grade] if row == by_speed else 0), 0)
    total = max(sum(shares.values()), 1)
    shares[rest] = total - sum(shares.values())
    return {row: share / total for row, share in shares.items()}


def dealt(columns: Sequence[Mapping[str, float]]) -> dict[str, list[int]]:
    """A chart's rows of whole chances, from each grade's shares."""
    whole = largest_remainder([list(column.values()) for column in columns], CHANCES)
    return dict(zip(columns[0], whole.T.tolist(), strict=True))


def every_roll(charts: Charts, numbers: Numbers) -> dict[str, dict[str, dict[str, range]]]:
    """By chart, grade and row, with the advanced charts too."""
    rules, send = numbers["advanced"], numbers["advanced"]["send"]

    def column(name: str, at: int) -> dict[str, float]:
        usual = {row: charts["infield"][row][at] / CHANCES for row in ("pop_up", "line_drive")}
        return shares_of(name, GRADES[at], usual | rules[name])

    more = {name: dealt([column(name, at) for at in range(len(GRADES))]) for name in ADVANCED_ROWS}
    more["send"] = {
        row: [round_half_up(clamp(send[row] + send["speed"][g], 0, SUREST)) for g in GRADES]
        for row in SEND_ROWS
    }
    names = (*ALL_ROWS, "errors", "send")
    return {name: {grade: rolls(charts | more, name, grade) for grade in GRADES} for name in names}


def tired_faces(faced: int, endurance: int, stage: int) -> range:
    """The faces of the die on which an infield chance is a single, once he has faced so many."""
    stages = (faced - endurance) // stage + 1
    return range(max(FACES - max(stages, 0), BATTERS_FACES) + 1, FACES + 1)
