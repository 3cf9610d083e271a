"""Each of the manager's calls, played both ways with a set's own cards, to show when it pays.

One turn is played by the engine. The rest of the inning is worth what an average team makes of it.
"""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from statcards.cardset.game import Step
from statcards.games.fifty_fifty.card import columns_of
from statcards.games.fifty_fifty.play.charts import SEND_ROWS
from statcards.games.fifty_fifty.play.inning import AverageInning
from statcards.games.fifty_fifty.play.plays import FIRST, SECOND, THIRD, Bases
from statcards.games.fifty_fifty.replay.clubs import Batter
from statcards.games.fifty_fifty.replay.engine import Ballgame
from statcards.games.fifty_fifty.replay.league import BUILD_AGAIN, League
from statcards.games.fifty_fifty.replay.scorer import Runner
from statcards.problems import InputError, Problem, Progress
from statcards.reports.findings import Findings

TRIES = 3000
GAMES = 20  # among which the tries are shared, for their pitchers and fielders
EXTREME = 0.1  # a "fast" runner is one of this share of the regulars who are fastest, and so on
REGULAR = 0.4  # of the busiest batter's playing time
ARMS = {"ARM -8": -8, "ARM +8": 8}  # about the weakest and the strongest of a season
# A change within these, in runs and in the chance of scoring, is within the luck of the dice.
EVEN_RUNS, EVEN_CHANCE = 0.015, 0.01


def _chances(man: Batter, *lines: str) -> float:
    columns = columns_of(man.card["ratings"]).values()
    return sum(column["lines"].get(line, 0) for column in columns for line in lines)


# Each measure of a player, with the names of those who have least and most of it.
_KINDS: dict[tuple[str, str], Callable[[Batter], float]] = {
    ("slow runner", "fast runner"): lambda man: -ord(man.running),
    ("poor stealer", "good stealer"): lambda man: man.stealing,
    ("light hitter", "slugger"): lambda m: _chances(m, "double", "triple", "home_run", "home_run"),
    ("contact hitter", "free swinger"): lambda man: _chances(man, "strikeout"),
}


class _Trial(NamedTuple):
    call: str
    bases: Bases
    outs: int
    runner: str = ""
    batter: str = ""
    detail: str = ""  # the catcher's arm, or the row of the Send chart


_TRIALS = (
    _Trial("steal", (FIRST,), 1, "good stealer", detail="ARM -8"),
    _Trial("steal", (FIRST,), 1, detail="ARM -8"),
    _Trial("steal", (FIRST,), 1, detail="ARM +8"),
    _Trial("steal", (FIRST,), 1, "poor stealer", detail="ARM +8"),
    _Trial("send", (SECOND,), 2, "fast runner", detail="sharp"),
    _Trial("send", (SECOND,), 1, "fast runner", detail="soft"),
    _Trial("send", (SECOND,), 1, "slow runner", detail="ordinary"),
    _Trial("send", (SECOND,), 0, "fast runner", detail="sharp"),
    _Trial("send", (THIRD,), 1, "fast runner", detail="short_fly"),
    _Trial("send", (THIRD,), 0, "slow runner", detail="short_fly"),
    _Trial("infield_in", (THIRD,), 1, "slow runner"),
    _Trial("infield_in", (THIRD,), 0, "fast runner"),
    _Trial("infield_in", (THIRD, FIRST), 1),
    _Trial("infield_in", (THIRD, SECOND, FIRST), 0),
    _Trial("hit_and_run", (FIRST,), 1, "fast runner", "contact hitter"),
    _Trial("hit_and_run", (FIRST,), 0),
    _Trial("hit_and_run", (FIRST,), 0, "slow runner", "free swinger"),
    _Trial("squeeze", (THIRD,), 1, "fast runner", "light hitter"),
    _Trial("squeeze", (THIRD,), 1),
    _Trial("squeeze", (THIRD,), 0, "slow runner", "slugger"),
    _Trial("bunt", (FIRST,), 0, batter="light hitter"),
    _Trial("bunt", (FIRST,), 1, batter="slugger"),
)
_TITLES = {
    "steal": "Steal second",
    "send": "Send the runner home",
    "infield_in": "Infield in (called by the team in the field)",
    "hit_and_run": "Hit-and-run",
    "squeeze": "Squeeze",
    "bunt": "Bunt",
}
_BASES = {FIRST: "first", SECOND: "second", THIRD: "third"}
_DETAILS = {row: f"{row} single" for row in SEND_ROWS} | {"short_fly": "short fly"}
_METHOD = (
    "It gives the change in the runs that the batting team scores in that inning,",
    "and in its chance of scoring at all. Each kind of player is the top or bottom tenth of "
    "regulars:",
    "fast and slow runners by RUN, good and poor stealers by STEAL, sluggers and light hitters",
    "by their cards' extra-base hits, free swingers and contact hitters by strikeouts.",
)


def try_calls(league: League, dice: Random, progress: Progress) -> Findings:
    """The changes are in the batting team's prospects, whichever team made the call."""
    tester, found, tables = _Tester(league, dice), [], dict[str, list[tuple[str, ...]]]()
    for trial in _TRIALS:
        (runs, chance), ours = tester.change(trial), -1 if trial.call == "infield_in" else 1
        call, when, pays = _TITLES[trial.call], _when(trial), _pays(ours * runs, ours * chance)
        runs, chance = round(runs, 3), round(chance, 3)
        changes = {"runs": runs, "chance_of_scoring": chance}
        found.append({"call": call, "when": when, **changes, "pays": pays})
        table = tables.setdefault(call, [("when", "runs", "chance", "does it pay?")])
        table.append((when, f"{runs:+z.2f}", f"{chance:+z.0%}", pays))
        progress("Trying calls", len(found), len(_TRIALS))
    tries = f"Each line is {TRIES:,} turns with the call, beside the same throws without it."
    steps = (Step(call, table=tuple(rows)) for call, rows in tables.items())
    return Findings([Step("The manager's calls", (tries, *_METHOD)), *steps], {"calls": found})


def _when(trial: _Trial) -> str:
    bases = " and ".join(_BASES[base] for base in reversed(trial.bases))
    on = "bases full" if len(trial.bases) == len(_BASES) else f"{trial.runner} on {bases}".strip()
    parts = (f"{trial.outs} out", on, trial.batter, _DETAILS.get(trial.detail, trial.detail))
    return ", ".join(filter(None, parts))


def _pays(runs: float, chance: float) -> str:
    if runs > EVEN_RUNS:
        return "yes" if chance > -EVEN_CHANCE else "for a big inning"
    if chance > EVEN_CHANCE:
        return "when one run matters"
    return "no" if runs < -EVEN_RUNS or chance < -EVEN_CHANCE else "even"


class _Tester:
    def __init__(self, league: League, dice: Random) -> None:
        clubs, self._dice, self._throws = league.clubs(), dice, iter(list[float]())
        pairs = (league.opponents(dice.choice(clubs).code, None, clubs) for _ in range(GAMES))
        self._games = [Ballgame(*pair, league.rules_at(pair[1]), self._throw) for pair in pairs]
        charts = clubs[0].charts
        if "rates" not in charts:
            message = "This set's charts lack the league's rates."
            raise InputError(Problem("no-charts", message, BUILD_AGAIN))
        self._prospects = AverageInning(charts, league.numbers).prospects()
        everyone = [man for club in clubs for man in club.fielders]
        busiest = max(man.quota for man in everyone)
        regulars = [man for man in everyone if man.quota >= REGULAR * busiest]
        self._men, count = {"": regulars}, max(round(EXTREME * len(regulars)), 1)
        for (least, most), measure in _KINDS.items():
            ranked = sorted(regulars, key=measure)
            self._men |= {least: ranked[:count], most: ranked[-count:]}

    def _throw(self) -> float:
        return next(self._throws)

    def change(self, trial: _Trial) -> tuple[float, float]:
        runs = chance = 0.0
        for number in range(TRIES):
            batter, runner = (self._dice.choice(self._men[k]) for k in (trial.batter, trial.runner))
            # The first throw is spread evenly over its range, which halves the luck.
            throws = [(number + self._dice.random()) / TRIES, *(self._dice.random() for _ in "abc")]
            for sign in (1, -1):
                self._throws = iter(throws)
                made = self._play(self._games[number % GAMES], trial, batter, runner, sign > 0)
                runs, chance = runs + sign * made[0], chance + sign * made[1]
        return runs / TRIES, chance / TRIES

    def _play(
        self, game: Ballgame, trial: _Trial, batter: Batter, runner: Batter, is_called: bool
    ) -> tuple[float, float]:
        """The runs that the inning is worth from here, and the chance of any."""
        side, outing = game.away, game.home.outing
        game.change_sides(side, game.home)
        side.order[side.turn], side.runs, outing.faced = batter, 0, 0
        game.bases, game.outs = trial.bases, trial.outs
        game.runners = dict.fromkeys(trial.bases, Runner(runner, outing, True))
        call = trial.call if is_called else ""
        if trial.call == "send":
            is_fly = trial.detail == "short_fly"
            held = "short_fly" if is_fly else "station"
            play = game.send(runner, trial.detail) if call else held
            game.record(play, batter, *(("outfield", 0) if is_fly else ("single", 1)))
        elif call == "steal":
            game.steal(FIRST, ARMS[trial.detail] - game.arm)
        elif trial.call != "steal":
            game.bat(*(("", call) if call == "infield_in" else (call, "")))
        to_come, chance = (0, 0) if game.is_over else self._prospects[game.bases, game.outs]
        return side.runs + to_come, 1 if side.runs else chance
