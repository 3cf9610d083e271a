"""One game, by the printed rules."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, Protocol

from statcards.games.fifty_fifty.lines import CHANCES, COLUMNS, HIT, fielded_instead
from statcards.games.fifty_fifty.play.charts import (
    BATTERS_FACES,
    BATTERY_CHANCES,
    BATTERY_FACE,
    FACES,
    FIELDERS,
)
from statcards.games.fifty_fifty.play.plays import (
    BATTER,
    FIRST,
    HIT_BASES,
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

# Cards edited so that nobody scores, or nobody is out, must not play for ever.
MOST_INNINGS = 30
MOST_BATTERS_AN_INNING = 100
PERCENT = 100
LATE_INNINGS = 3


class EndlessInningError(Exception):
    """The cards give next to no outs."""


class Roll(NamedTuple):
    """One throw of the dice, and how it was read."""

    on: str  # "card", "check", "hit roll", "tired", "steal", or a chart's name
    face: int | None  # the six-sided die, where it counts
    number: int
    whose: str  # the player whose card or grade was read
    rating: str | int  # that grade, number or column
    result: str


class Watcher(Protocol):
    """Follows a game as it is played."""

    def half_inning(self, game: Ballgame) -> None: ...
    def called(self, game: Ballgame, call: str, name: str) -> None: ...
    def rolled(self, roll: Roll) -> None: ...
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
        self._random = random
        self._watcher = watcher

    def play(self) -> None:
        while self.inning < MOST_INNINGS:
            self.inning += 1
            self._half_inning(self.away, self.home)
            if not self.is_won_at_home():
                self._half_inning(self.home, self.away)
            if self.inning >= self.charts.innings and self.home.runs != self.away.runs:
                break
        self.close_the_book()

    def _half_inning(self, batting: Dugout, fielding: Dugout) -> None:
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
        raise EndlessInningError

    def _consider_relief(self, margin: int) -> None:
        side, is_late = self.fielding, self.inning >= self.charts.innings
        if side.relieves(margin, side.runs - self.batting.runs, is_late, self.batting):
            self._call("relief", side.outing.pitcher.name)

    def _plate_appearance(self) -> None:
        side = self.batting
        if self.bases:
            self._consider_stealing(side.order[side.turn])
            if self.is_over:
                return
        due, pitcher = side.order[side.turn], self.fielding.outing.pitcher
        is_late = self.inning > self.charts.innings - LATE_INNINGS
        if side.turn == side.pitchers_turn and side.pinch_hits(pitcher):
            self._call("pinch hitter", side.order[side.turn].name)
        elif due.is_platoon and is_late and side.platoons(pitcher, self.fielding.runs - side.runs):
            self._call("platoon", f"{side.order[side.turn].name} bats for {due.name}")
        batter = side.order[side.turn]
        on_deck = side.order[(side.turn + 1) % len(side.order)]
        if self.bases and manager.walks(batter, on_deck, self.bases, self.outs):
            self._call("intentional walk", batter.name)
            self._make("walk", batter, "intentional_walk")
            return
        is_bunting = bool(self.bases) and side.bunts(batter, self.bases, self.outs)
        if is_bunting:
            self._call("bunt", batter.name)
        face, number = self._roll()
        if face == BATTERY_FACE and self.bases and self._battery(batter, number % BATTERY_CHANCES):
            is_bunting = False
            if self.is_over:
                return
        result = self._read_cards(batter, face, number)
        if result in HIT_BASES:
            self._hit(batter, result, is_bunting)
        elif result in ("infield_chance", "outfield_chance"):
            self._fielded(batter, result.removesuffix("_chance"), is_bunting)
        else:
            self._make("strikeout" if result == "strikeout" else "walk", batter, result)

    def _roll(self) -> tuple[int, int]:
        """All four dice."""
        face, number = divmod(int(self._random() * FACES * CHANCES), CHANCES)
        return face + 1, number

    def _read_cards(self, batter: Batter, face: int, number: int) -> str:
        outing, watcher = self.fielding.outing, self._watcher
        pitcher = outing.pitcher
        batter.met[pitcher.hand] += 1
        cards = (batter, pitcher.hand), (pitcher, self.batting.side_against(pitcher))
        (reader, column), (other, its_column) = cards if face <= BATTERS_FACES else cards[::-1]
        result = reader.columns[column][0][number]
        if watcher:
            heading = [*COLUMNS.values()][column] if reader.is_platoon else ""
            watcher.rolled(Roll("card", face, number, reader.name, heading, result))
        if result == "infield_chance":
            if not outing.is_tired_on(face, self.charts.tiring_stage):
                return result
            result = "single"
            if watcher:
                watcher.rolled(Roll("tired", face, number, pitcher.name, "", result))
        elif result == HIT:
            number = self._roll()[1]
            result = batter.hit_roll[number]
            if watcher:
                watcher.rolled(Roll("hit roll", None, number, batter.name, "", result))
        if (check := other.columns[its_column][1].get(result, PERCENT)) < PERCENT:
            number = int(self._random() * PERCENT)
            result = result if number < check else fielded_instead(result)
            if watcher:
                watcher.rolled(Roll("check", None, number, other.name, check, result))
        return result

    def _battery(self, batter: Batter, number: int) -> bool:
        name, grade = self.fielding.fielder("C")
        if play := self.charts.plays["battery"][grade][number]:
            if self._watcher:
                self._watcher.rolled(Roll("battery", BATTERY_FACE, number, name, grade, play))
            self._make(play, batter)
        return bool(play)

    def _hit(self, batter: Batter, result: str, is_bunting: bool) -> None:
        hit, play = HIT_BASES[result], "station"
        if self.bases and not is_bunting and (base := challenger(self.bases, hit)) != BATTER:
            play = self._chart(result, self.runners[base].batter, self._roll()[1])
        self._make(play, batter, result, hit)

    def _fielded(self, batter: Batter, chart: str, is_bunting: bool) -> None:
        face, number = self._roll()
        lead = self.runners[self.bases[0]].batter if self.bases else batter
        if is_bunting:
            self._make(self._chart("bunt", lead, number), batter, "bunt")
            return
        position = FIELDERS[chart][face - 1]
        name, grade = self.fielding.fielder(position)
        is_error = number in self.charts.errors[position, grade]
        if self._watcher:
            result = f"{chart}_error" if is_error else ""
            self._watcher.rolled(Roll("errors", face, number, f"{position} {name}", grade, result))
        if is_error:
            play = f"{chart}_error"
        elif self.bases and self.outs < OUTS_IN_AN_INNING - 1:
            play = self._chart(chart, batter if chart == "infield" else lead, number)
        else:
            play = "routine"
        self._make(play, batter, chart)

    def _chart(self, name: str, runner: Batter, number: int) -> str:
        play = self.charts.plays[name][runner.running][number]
        if self._watcher:
            self._watcher.rolled(Roll(name, None, number, runner.name, runner.running, play))
        return play

    def _consider_stealing(self, batter: Batter) -> None:
        """One try before each batter, by the lead runner who has an open base to steal."""
        base = SECOND if SECOND in self.bases else FIRST
        if base not in self.bases or base + 1 in self.bases:
            return
        runner = self.runners[base].batter
        if not manager.steals(runner, base, self.outs):
            return
        runner.steals_taken += 1
        goal = "third" if base + 1 == THIRD else "second"
        chance = runner.stealing - self.charts.third_base_penalty * (base == SECOND)
        number = int(self._random() * PERCENT)
        play = f"steal_{goal}" if number < chance else f"caught_at_{goal}"
        runner.tally["sb" if number < chance else "cs"] += 1
        if self._watcher:
            self._watcher.rolled(Roll("steal", None, number, runner.name, chance, play))
        self._make(play, batter)

    def _make(self, play: str, batter: Batter, result: str = "", hit: int = 0) -> None:
        self.record(play, batter, result, hit)
        if self._watcher:
            self._watcher.played(self, batter, result)

    def _call(self, call: str, name: str) -> None:
        if self._watcher:
            self._watcher.called(self, call, name)
