"""The advanced rules' charts. They follow from the recipe's numbers, so any saved set has them."""

from __future__ import annotations

from statcards.games.fifty_fifty.lines import CHANCES
from statcards.games.fifty_fifty.play.charts import ADVANCED_ROWS, Charts, dealt, with_rest
from statcards.games.fifty_fifty.play.grades import GRADES, Numbers, clamp
from statcards.rounding import round_half_up

# How hard a hit was, by the face of the six-sided die. Either card gives all three.
HIT_SPEEDS = ("sharp", "ordinary", "soft") * 2
SEND_ROWS = (*HIT_SPEEDS[:3], "short_fly")
SUREST = 98  # in 100: no runner who is sent is certain to be safe
# On these rows of the basic charts, the manager chooses whether to send the runner.
CLOSE_PLAYS = ("two_out", "thrown_out")


def with_advanced(charts: Charts, numbers: Numbers) -> Charts:
    """A league's charts, with the advanced ones among them."""
    columns = [_shares(charts, numbers["advanced"], grade) for grade in GRADES]
    send = numbers["advanced"]["send"]
    safe = {
        row: [round_half_up(clamp(send[row] + send["speed"][g], 0, SUREST)) for g in GRADES]
        for row in SEND_ROWS
    }
    more = {name: dealt([each[name] for each in columns], name) for name in ADVANCED_ROWS}
    return charts | more | {"send": safe}


def _shares(charts: Charts, rules: Numbers, grade: str) -> dict[str, dict[str, float]]:
    drawn_in, running, squeeze = (rules[name] for name in ADVANCED_ROWS)
    usual = {row: n[GRADES.index(grade)] / CHANCES for row, n in charts["infield"].items()}
    return {
        "infield_in": with_rest(
            "looked_back",
            pop_up=usual["pop_up"],
            line_drive=usual["line_drive"],
            slow_grounder=drawn_in["slow_grounder"] + drawn_in["speed"][grade],
            through=drawn_in["through"],
        ),
        "hit_and_run": with_rest(
            "force",
            pop_up=usual["pop_up"],
            line_drive=running["line_drive"],
            slow_grounder=running["slow_grounder"],
            double_play=running["double_play"] + running["speed"][grade],
        ),
        "squeeze": with_rest(
            "sacrifice",
            lead_runner_out=squeeze["lead_runner_out"] + squeeze["speed"][grade],
            popped_bunt=squeeze["popped_bunt"],
        ),
    }
