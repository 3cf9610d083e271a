"""The state of a game, and the book that is kept of it."""

from __future__ import annotations

from typing import NamedTuple

from statcards.games.fifty_fifty.play.plays import (
    BATTER,
    ERRORS,
    HOME,
    OUT,
    OUTS_IN_AN_INNING,
    SECOND,
    Bases,
    Move,
    is_sacrifice_fly,
    move,
)
from statcards.games.fifty_fifty.play.solitaire import LATE_INNINGS
from statcards.games.fifty_fifty.replay.clubs import Batter
from statcards.games.fifty_fifty.replay.lookup import ChartLookup
from statcards.games.fifty_fifty.replay.manager import Dugout, Outing

# What each way of ending a turn adds to both the batter's tally and the pitcher's.
_COUNTED = {
    "single": ("ab", "h"),
    "double": ("ab", "h", "doubles"),
    "triple": ("ab", "h", "triples"),
    "home_run": ("ab", "h", "hr"),
    "walk": ("bb",),
    "intentional_walk": ("bb", "ibb"),
    "hit_by_pitch": ("hbp",),
    "strikeout": ("ab", "so"),
    "infield": ("ab",),
    "outfield": ("ab",),
    "bunt": ("ab",),
    "sacrifice": ("sh",),
    "sacrifice_fly": ("sf",),
}
_SAFE_ON_ERROR = ("infield_error", "outfield_error")
_NO_RUN_BATTED_IN = ("double_play", "wild_pitch")


class Runner(NamedTuple):
    batter: Batter
    charged_to: Outing
    is_earned: bool


class Scorer:
    def __init__(self, away: Dugout, home: Dugout, *, charts: ChartLookup) -> None:
        self.away, self.home, self.charts = away, home, charts
        self.batting, self.fielding = away, home
        self.inning = self.outs = self._outs_missed = 0
        self.bases: Bases = ()
        self.runners: dict[int, Runner] = {}
        self.scored: list[Batter] = []  # on the last play
        self.retired: list[Batter] = []  # the runners who were out on it
        self.is_double_play = False
        self.is_over = False  # the half-inning
        self._of_record = away.outing, home.outing  # the winner and the loser, if the lead holds

    def change_sides(self, batting: Dugout, fielding: Dugout) -> None:
        self.batting, self.fielding = batting, fielding
        self.outs = self._outs_missed = 0
        self.bases, self.runners, self.is_over = (), {}, False
        batting.line.append(0)

    def place_runner(self, batter: Batter) -> None:
        self.bases, self.runners = (SECOND,), {SECOND: Runner(batter, self.fielding.outing, False)}
        self.batting.tally["placed"] += 1

    @property
    def is_late(self) -> bool:
        return self.inning > self.charts.innings - LATE_INNINGS

    @property
    def arm(self) -> int:
        """What the catcher adds to the roll of a runner who steals."""
        catcher = self.fielding.field.get("C")
        return catcher.arm if catcher and self.charts.is_advanced else 0

    def is_won_at_home(self) -> bool:
        """Meant for the middle or the bottom of an inning."""
        return self.inning >= self.charts.innings and self.home.runs > self.away.runs

    def record(self, play: str, batter: Batter, result: str, hit: int) -> None:
        """`result` is how the batter's turn ended; it is empty for a play between pitches."""
        made = move(play, self.bases, self.outs, hit)
        self._move_runners(play, made, batter, hit)
        if result:
            self._end_turn(batter, self._scored_as(play, made, result))
        defence, self.is_double_play = self.fielding, made.outs == 2
        if made.outs:
            self.outs += made.outs
            defence.outing.outs += made.outs
            self.is_over |= self.outs == OUTS_IN_AN_INNING
            if self.is_double_play:
                defence.tally["dp"] += 1
        elif play in ERRORS:
            defence.tally["e"] += 1
            self._outs_missed += play in _SAFE_ON_ERROR
        elif play == "wild_pitch":
            defence.tally["wp"] += 1

    def _move_runners(self, play: str, made: Move, batter: Batter, hit: int) -> None:
        runners, self.scored, self.retired, self.bases = self.runners, [], [], made.bases
        for start, end in made.steps:
            if start != BATTER:
                runner = runners.pop(start)
            elif end == OUT:
                continue
            else:
                runner = Runner(batter, self.fielding.outing, play not in _SAFE_ON_ERROR)
            if end == BATTER or (end == HOME and self.is_over and hit != HOME):
                # The third out, or the winning run, came first.
                self.batting.tally["lob"] += 1
            elif end == HOME:
                is_a_gift = play in ERRORS and start + hit < HOME
                self._score(runner, is_a_gift)
                batter.tally["rbi"] += not (is_a_gift or play in _NO_RUN_BATTED_IN)
            elif end == OUT:
                self.retired.append(runner.batter)
            else:
                runners[end] = runner

    def _score(self, runner: Runner, is_a_gift: bool) -> None:
        side, outing = self.batting, runner.charged_to
        side.runs += 1
        side.line[-1] += 1
        self.scored.append(runner.batter)
        runner.batter.tally["r"] += 1
        outing.runs += 1
        would_be_out = self.outs + self._outs_missed >= OUTS_IN_AN_INNING
        if runner.is_earned and not would_be_out and not is_a_gift:
            outing.pitcher.tally["er"] += 1
        if side.runs == self.fielding.runs + 1:
            self._of_record = side.outing, outing
        self.is_over |= side is self.home and self.is_won_at_home()

    def _scored_as(self, play: str, made: Move, result: str) -> str:
        if play == "sacrifice":
            return play
        scoring = self.charts.sacrifice_flies
        if result == "outfield" and is_sacrifice_fly(play, made, scoring):
            return "sacrifice_fly" if scoring == "separate" else "sacrifice"
        return result

    def _end_turn(self, batter: Batter, result: str) -> None:
        side, outing = self.batting, self.fielding.outing
        his, pitchers = batter.tally, outing.pitcher.tally
        for name in _COUNTED[result]:
            his[name] += 1
            pitchers[name] += 1
        if result == "sacrifice":
            batter.bunts_made += 1
        elif result == "intentional_walk":
            batter.walks_given += 1
        batter.trips += 1
        outing.faced += 1
        side.turn = (side.turn + 1) % len(side.order)

    def close_the_book(self) -> None:
        for side, other in ((self.away, self.home), (self.home, self.away)):
            won, lost = side.runs > other.runs, side.runs < other.runs
            side.tally["pa"] = sum(outing.faced for outing in other.outings)
            game = {"g": 1, "w": won, "l": lost, "r": side.runs, "ra": other.runs}
            for name, count in (side.tally | game).items():
                side.club.tally[name] += count
            for outing in side.outings:
                _enter(outing, is_complete=len(side.outings) == 1)
            if won:
                self._decide(side)

    def _decide(self, winners: Dugout) -> None:
        winner, loser = self._of_record
        first, last = winners.outings[0], winners.outings[-1]
        needed = OUTS_IN_AN_INNING * (self.charts.innings // 2 + 1)
        if winner is first and first is not last and first.outs < needed:
            winner = winners.outings[1]
        winner.pitcher.tally["w"] += 1
        loser.pitcher.tally["l"] += 1
        last.pitcher.tally["sv"] += last is not winner and last.could_save


def _enter(outing: Outing, is_complete: bool) -> None:
    outing.duty.faced += outing.faced
    outing.pitcher.completed += is_complete
    counts = {"g": 1, "gs": outing.role == "starter", "cg": is_complete}
    counts |= {"bfp": outing.faced, "outs": outing.outs, "r": outing.runs}
    for name, count in counts.items():
        outing.pitcher.tally[name] += count
