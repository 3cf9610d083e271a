"""One game, by the printed rules."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Callable
from typing import NamedTuple, Protocol

from statcards.games.fifty_fifty.appearance import CARD_NUMBER, LAST_DIGITS
from statcards.games.fifty_fifty.card import CHANCES, COLUMNS, FIELDED, GRADES, PERCENT, fielded_as
from statcards.games.fifty_fifty.play.charts import (
    BATTERY_FACE,
    CLOSE_PLAYS,
    FACES,
    FIELDERS,
    HIT_SPEEDS,
)
from statcards.games.fifty_fifty.play.plays import (
    BATTER,
    FIRST,
    HIT_BASES,
    HOME,
    OUTS_IN_AN_INNING,
    SECOND,
    THIRD,
    challenger,
)
from statcards.games.fifty_fifty.replay import manager
from statcards.games.fifty_fifty.replay.clubs import Batter, Club
from statcards.games.fifty_fifty.replay.lookup import ChartLookup
from statcards.games.fifty_fifty.replay.manager import BETWEEN_INNINGS, MID_INNING, Dugout
from statcards.games.fifty_fifty.replay.scorer import Scorer
from statcards.games.fifty_fifty.replay.tactics import Tactics
from statcards.problems import InputError, Problem

# Cards edited so that nobody scores, or nobody is out, must not play for ever.
MOST_INNINGS = 30
MOST_BATTERS_AN_INNING = 100
BUNTS = ("bunt", "squeeze")
TWO_OUT = OUTS_IN_AN_INNING - 1


class Throw(NamedTuple):
    """All seven dice."""

    face: int
    card: int
    play: int


class Reading(NamedTuple):
    """One look at a card or a chart."""

    on: str  # "card", "check", "hit roll", "tired", "park", "routine", "steal", or a chart's name
    throw: Throw
    whose: str  # the player whose card or grade was read
    rating: str | int  # that grade, number or column
    result: str


class Watcher(Protocol):
    """Follows a game as it is played."""

    def half_inning(self, game: Ballgame) -> None: ...
    def called(self, game: Ballgame, call: str, name: str) -> None: ...
    def read(self, reading: Reading) -> None: ...
    def played(self, game: Ballgame, batter: Batter, result: str) -> None: ...


class Ballgame(Scorer):
    """`random` gives numbers from 0 up to 1, from which the dice are made."""

    def __init__(
        self,
        away: Club,
        home: Club,
        charts: ChartLookup,
        random: Callable[[], float],
        watcher: Watcher | None = None,
    ) -> None:
        starters = [manager.starter_for(club) for club in (away, home)]
        sides = Dugout(away, charts, *starters), Dugout(home, charts, *reversed(starters))
        super().__init__(*sides, charts=charts)
        self._tactics = Tactics(self, random)
        self._park = home.park
        self._random = random
        self._watcher = watcher

    def play(self) -> None:
        while self.inning < MOST_INNINGS:
            self.inning += 1
            self.half_inning(self.away, self.home)
            if not self.is_won_at_home():
                self.half_inning(self.home, self.away)
            if self.inning >= self.charts.innings and self.home.runs != self.away.runs:
                break
        self.close_the_book()

    def half_inning(self, batting: Dugout, fielding: Dugout) -> None:
        self.change_sides(batting, fielding)
        if self._watcher:
            self._watcher.half_inning(self)
        self._consider_relief(BETWEEN_INNINGS)
        if self.inning > self.charts.innings and self.charts.extra_innings_runner:
            self.place_runner(batting.order[batting.turn - 1])
            self._call("placed", batting.order[batting.turn - 1].name)
        for _ in range(MOST_BATTERS_AN_INNING):
            self._plate_appearance()
            if self.is_over:
                batting.tally["lob"] += len(self.bases)
                return
            self._consider_relief(MID_INNING)
        game = f"{self.away.club.name} at {self.home.club.name}"
        message = f"An inning of {game} would not end: too few rolls are outs."
        raise InputError(Problem("endless-inning", message, "Check their cards' lines."))

    def _consider_relief(self, margin: int) -> None:
        if (side := self.fielding).outing.is_lifted or side.would_leave(margin):
            side.relieve(self.batting, is_late=self.inning >= self.charts.innings)
            self._call("relief", side.outing.pitcher.name)

    def _plate_appearance(self) -> None:
        side, tactics = self.batting, self._tactics
        if self.bases and (base := tactics.steals_from()):
            self.steal(base)
            if self.is_over:
                return
        due, pitcher = side.due, self.fielding.outing.pitcher
        if side.turn == side.pitchers_turn and side.pinch_hits(pitcher):
            self._call("pinch hitter", side.due.name)
        elif due.is_platoon and self.is_late and side.platoons(pitcher, self.fielding.runs):
            self._call("platoon", f"{side.due.name} bats for {due.name}")
        if not self.bases:
            self.bat()
        elif (defence := tactics.in_the_field()) == "walk":
            self._call("walk", side.due.name)
            self._make("walk", "intentional_walk")
        else:
            self.bat(tactics.at_bat(), defence)

    def bat(self, call: str = "", defence: str = "") -> None:
        """One throw, for the batter who is due, under the two managers' calls."""
        for each in filter(None, (defence, call)):
            self._call(each, self.batting.due.name)
        throw = self._throw()
        if throw.face == BATTERY_FACE and self.bases and self._battery(throw):
            call = defence = ""
            if self.is_over:
                return
        result = self._read_cards(throw)
        if result in HIT_BASES:
            self._hit(result, throw, call)
        elif result in FIELDED and call in BUNTS:
            self._make(self._chart(call, self._lead_runner(), throw, bool(defence)), "bunt")
        elif result in FIELDED:
            self._fielded(result.removesuffix("_chance"), throw, call or defence)
        else:
            if call == "hit_and_run" and result == "strikeout":
                late_start = self.charts.numbers["advanced"]["hit_and_run"]["late_start"]
                self.steal(FIRST, late_start, throw)
            elif call == "squeeze" and result == "strikeout":
                self.runners[THIRD].batter.tally["cs"] += 1
                self._make("missed_bunt")
            self._make("strikeout" if result == "strikeout" else "walk", result)

    def _throw(self) -> Throw:
        rest, play = divmod(int(self._random() * FACES * CHANCES * CHANCES), CHANCES)
        face, card = divmod(rest, CHANCES)
        return Throw(face + 1, card, play)

    def _read_cards(self, throw: Throw) -> str:
        batter, outing = self.batting.due, self.fielding.outing
        pitcher, face = outing.pitcher, throw.face
        batter.met[pitcher.hand] += 1
        men, columns = (batter, pitcher), (pitcher.hand, self.batting.side_against(pitcher))
        result: str = self.charts.appearance.by_face[face - 1]
        rolls = self.charts.appearance.lookups
        while result in rolls:
            side, die, lines, leads_to = rolls[result]
            man = men[side]
            ends = man.columns[columns[side]][result]
            if die == LAST_DIGITS:
                result = leads_to[bisect(ends, throw.play % PERCENT)]
                if ends[0] < PERCENT:
                    self._read("check", throw, man.name, ends[0], result)
                continue
            dice = throw if die == CARD_NUMBER else self._throw()
            place = bisect(ends, dice.card)
            if self._watcher:
                heading = [*COLUMNS.values()][columns[side]] if man.is_platoon else ""
                on = "card" if dice is throw else "hit roll"
                self._read(on, dice, man.name, heading, lines[place])
            result = leads_to[place]
            if result == "infield_chance" and outing.is_tired_on(face, self.charts.numbers):
                result = self._read("tired", throw, pitcher.name, "", "single")
                result = leads_to[lines.index(result)] if result in lines else result
        if self._park and (here := self._park.changed(result, batter.power, throw.play)) != result:
            result = self._read("park", throw, self._park.name, "", here)
        return result

    def _battery(self, throw: Throw) -> bool:
        if (number := throw.card % PERCENT) >= self.charts.rolls_in_use["battery"]:
            return False
        name, grade = self.fielding.fielder("C")
        play = self.charts.row("battery", grade, number)
        if self._read("battery", throw, name, grade, play):
            self._make(play)
        return bool(play)

    def _hit(self, result: str, throw: Throw, call: str) -> None:
        if call in BUNTS and self.charts.is_advanced:
            result = "single"
        hit = HIT_BASES[result]
        if call in BUNTS or (base := challenger(self.bases, hit)) == BATTER:
            play = "station"
        elif call == "hit_and_run":
            play = "extra_base"
        else:
            play = self._chart(result, self.runners[base].batter, throw)
            if play in CLOSE_PLAYS and self.charts.is_advanced:
                goal = "home" if base + hit + 1 == HOME else "third"
                play = self._close_play(base, HIT_SPEEDS[throw.face - 1], goal) or "station"
        self._make(play, result, hit)

    def _fielded(self, field: str, throw: Throw, call: str) -> None:
        if throw.play < self.charts.rolls_in_use["errors"]:
            position = FIELDERS[field][throw.face - 1]
            name, grade = self.fielding.fielder(position)
            is_error = throw.play in self.charts.rolls["errors"][grade][fielded_as(position)]
            error = f"{field}_error" if is_error else ""
            if self._read("errors", throw, f"{position} {name}", grade, error):
                return self._make(error, field)
        if not self.bases or self.outs == TWO_OUT or (field, self.bases) == ("outfield", (FIRST,)):
            play = self._read("routine", throw, "", "", "routine")
        elif field == "infield":
            runner = self._lead_runner() if call else self.batting.due
            play = self._chart(call or field, runner, throw)
        else:
            play = self._chart(field, self._lead_runner(), throw)
            if play == "short_fly" and THIRD in self.bases and self.charts.is_advanced:
                play = self._close_play(THIRD, play, play) or play
        return self._make(play, "single", 1) if play == "through" else self._make(play, field)

    def _close_play(self, base: int, row: str, goal: str) -> str:
        """The play, if the manager sends him."""
        runner = self.runners[base].batter
        if self._tactics.sends(self.charts.send_chance(row, runner.running, self.outs), goal):
            return self.send(runner, row)
        self._call("hold", runner.name)
        return ""

    def send(self, runner: Batter, row: str) -> str:
        chance, throw = self.charts.send_chance(row, runner.running, self.outs), self._throw()
        safe, out = ("fly", "out_at_home") if row == "short_fly" else ("sent", "thrown_out")
        play = safe if throw.play % PERCENT < chance else out
        return self._read("send", throw, runner.name, chance, play)

    def steal(self, base: int, penalty: int = 0, throw: Throw | None = None) -> None:
        runner, throw = self.runners[base].batter, throw or self._throw()
        runner.steals_taken += 1
        if base == SECOND:
            penalty += self.charts.numbers["stealing"]["third_base_penalty"]
        chance, goal = runner.stealing - penalty - self.arm, "third" if base == SECOND else "second"
        is_safe = throw.play % PERCENT < chance
        runner.tally["sb" if is_safe else "cs"] += 1
        play = f"steal_{goal}" if is_safe else f"caught_at_{goal}"
        self._make(self._read("steal", throw, runner.name, chance, play))

    def _lead_runner(self) -> Batter:
        return self.runners[self.bases[0]].batter

    def _chart(self, name: str, runner: Batter, throw: Throw, is_harder: bool = False) -> str:
        grade = runner.running
        if is_harder:
            grade = GRADES[min(GRADES.index(grade) + 1, len(GRADES) - 1)]
        return self._read(name, throw, runner.name, grade, self.charts.row(name, grade, throw.play))

    def _read(self, on: str, throw: Throw, whose: str, rating: str | int, result: str) -> str:
        if self._watcher:
            self._watcher.read(Reading(on, throw, whose, rating, result))
        return result

    def _make(self, play: str, result: str = "", hit: int = 0) -> None:
        batter = self.batting.due
        self.record(play, batter, result, hit)
        if self._watcher:
            self._watcher.played(self, batter, result)

    def _call(self, call: str, name: str) -> None:
        if self._watcher:
            self._watcher.called(self, call, name)
