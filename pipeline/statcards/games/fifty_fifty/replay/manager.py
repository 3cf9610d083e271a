"""The automatic manager's choice of players: whoever is furthest behind his real use."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from statcards.games.fifty_fifty.card import AVERAGE, FIELD
from statcards.games.fifty_fifty.choices import Numbers
from statcards.games.fifty_fifty.play.charts import tired_faces
from statcards.games.fifty_fifty.play.lineups import batting_order, fill_positions
from statcards.games.fifty_fifty.play.plays import OUTS_IN_AN_INNING
from statcards.games.fifty_fifty.replay.clubs import Batter, Club, Duty, Pitcher, tally
from statcards.games.fifty_fifty.replay.lookup import ChartLookup
from statcards.rounding import clamp

HALF_A_GAME = 2  # in plate appearances
# What a player must have left of his limit to start, or to pinch-hit.
A_LONG_GAME, A_SHORT_START, A_PINCH = 8, 10, 5
# Rather than reach past this many of the batters most due, he puts one at a rarer position.
MOST_DUE = 12
MOST_REST = 3  # games between starts
# A run allowed wears out a starter's welcome as much as this many batters faced.
RUN_WEAR = 3
# How far past his usual outing, in that wear, he goes between innings and in the middle of one.
BETWEEN_INNINGS, MID_INNING = 8, 14
EARLY_FOR_A_PINCH_HITTER = 8
BATTERS_AN_OUT = 1.5
SPENT = 5  # batters past his endurance; then even a starter will do in relief
SAVE_LEADS = range(1, 4)
# With platoon cards. A plate appearance owed against the starter's hand counts as this many owed.
PLATOON_PULL = 4
MATCHUP_GAMES = 2  # a reliever of the batter's own hand goes ahead of one this many games more due
MOST_AHEAD = 0.1  # but of no more than this share of his season
BENCH_CHOICES = 4  # a pinch hitter is one of this many who are most due
PINCH_DEFICITS = range(4)
# Outings by which a closer may fall behind in waiting for a lead, and go ahead in saving them.
MOST_BEHIND, MOST_FOR_SAVES = 2, 5
# A starter who is owed a complete game stays until he has given up this many runs, and more if he
# finished most of his games or is owed several. He may go this many batters past his endurance.
RUNS_TO_FINISH, RUNS_FOR_A_FINISHER, OVERTIME = 2, 6, 12
MOST_RUNS_TO_WIN = 5
NEARLY_AS_GOOD = 0.9  # a batter who comes in for his hand, beside the one that he replaces
# A complete game needs a good day, so it is owed this many starts before it is due.
STARTS_AHEAD = 4
# Starters go at most this much longer or shorter for the bullpen's sake. In judging its pace,
# this share of a season is added, so that the first few games prove little.
MOST_STRETCH, STEADYING = 0.05, 0.5


class Outing:
    """One pitcher's part of one game."""

    def __init__(self, pitcher: Pitcher, role: str, lead: int, stretch: float = 1) -> None:
        """`stretch` is how long his outings should be, beside his real ones."""
        self.pitcher, self.role = pitcher, role
        self.duty = pitcher.duties.get(role) or Duty(0, pitcher.endurance[role])
        self.endurance = int(pitcher.endurance[role])
        # What he has fallen short by so far lengthens this outing.
        short = self.duty.played * self.duty.average * stretch - self.duty.faced
        self.plan = self.duty.average + short / 2
        self.could_save = lead in SAVE_LEADS
        self.faced = self.outs = self.runs = 0
        self.limit = pitcher.left
        self.is_lifted = False
        self.duty.played += 1
        self.runs_to_finish, self.may_finish = 0.0, True
        if role == "starter" and (rate := pitcher.finishing) is not None:
            starts = min(self.duty.played + STARTS_AHEAD, max(self.duty.games, self.duty.played))
            owed = starts * rate - pitcher.completed
            self.may_finish = owed > 0
            # Tries that fail are long too, so one who is a whole start ahead gets no more.
            if self.may_finish and short > -self.duty.average:
                self.runs_to_finish = RUNS_TO_FINISH + RUNS_FOR_A_FINISHER * rate + owed

    def is_going_the_distance(self) -> bool:
        return self.runs < self.runs_to_finish and self.faced < self.endurance + OVERTIME

    def is_tired_on(self, face: int, numbers: Numbers) -> bool:
        faced, limit = self.faced, self.endurance
        return faced >= limit and face in tired_faces(faced, limit, numbers["endurance"]["stage"])

    def is_due_out(self, margin: float) -> bool:
        if self.role == "reliever":
            return self.faced >= max(self.plan + margin - BETWEEN_INNINGS - 1, 1)
        return self.faced + RUN_WEAR * self.runs >= self.plan + margin


class Dugout:
    """One team in one game: who is playing, and its manager's choices."""

    def __init__(self, club: Club, charts: ChartLookup, starter: Pitcher, rival: Pitcher) -> None:
        self.club = club
        self.bunts_left = charts.bunts
        self.sacrifices_owed = sum(m.trips * m.bunt_rate - m.tally["sh"] for m in club.batters)
        self._regulation = charts.innings * OUTS_IN_AN_INNING
        self.outing = Outing(starter, "starter", 0, _stretch(club))
        if club.plays_to_win:
            self.outing.runs_to_finish = min(self.outing.runs_to_finish, MOST_RUNS_TO_WIN)
        self.outings = [self.outing]
        fresh = [each for each in club.pitchers if each is not starter and each.left > 0]
        self._relievers = [each for each in fresh if "reliever" in each.duties]
        self._starters = [each for each in fresh if "reliever" not in each.duties]
        self.runs = self.turn = 0
        self.line: list[int] = []  # runs by inning
        self.tally = tally()
        own = self.outing.pitcher.bat
        ready = sorted(club.fielders, key=lambda man: _use(man, rival.hand))
        if own in ready and len(ready) == len(FIELD):
            own = club.pitchers_bat  # he cannot be spared from the field
        elif own in ready and not (club.dh and own.choices[0][0] == "DH"):
            ready.remove(own)
        has_dh = (club.dh or own is None) and len(ready) > len(FIELD)
        positions = (*FIELD, "DH") if has_dh else FIELD
        self.field = fill_positions(_within_limits(ready, len(positions)), positions, MOST_DUE)
        self.order = batting_order(self.field.values())
        self.pitchers_turn = None if has_dh else len(self.order)
        if not has_dh and own:
            self.order.append(own)
        self.bench = [man for man in ready if man not in self.order and man.left >= A_PINCH]

    @property
    def due(self) -> Batter:
        return self.order[self.turn]

    def side_against(self, pitcher: Pitcher) -> int:
        """Of the batter who is up. From the team's card, a pitcher bats as he throws."""
        batter = self.due
        return self.outing.pitcher.hand if "pooled" in batter.card else batter.sides[pitcher.hand]

    def fielder(self, position: str) -> tuple[str, str]:
        """His name and grade."""
        if position == "P":
            return self.outing.pitcher.name, self.outing.pitcher.fielding
        man = self.field.get(position)
        return (man.name, man.fielding[position]) if man else ("", AVERAGE)

    def relieve(self, batting: Dugout, is_late: bool) -> None:
        lead = self.runs - batting.runs
        saving = is_late and lead in SAVE_LEADS

        def use(pitcher: Pitcher) -> float:
            if not (duty := pitcher.duties.get("reliever")):
                return pitcher.last_start or 0
            has_edge = pitcher.is_platoon and batting.side_against(pitcher) == pitcher.hand
            done = (duty.faced / duty.average + 0.5) / duty.games
            done -= has_edge * min(MATCHUP_GAMES / duty.games, MOST_AHEAD)
            if saving:
                return max(done / (1 + pitcher.closing), done - MOST_FOR_SAVES / duty.games)
            return done + min(done * pitcher.closing / 3, MOST_BEHIND / duty.games)

        chosen = min(bullpen := self._bullpen(), key=use)
        bullpen.remove(chosen)
        self.outing = Outing(chosen, "reliever", lead)
        self.outings.append(self.outing)
        # He takes the old pitcher's turn, unless he is in the order already.
        if (bat := chosen.bat) and self.pitchers_turn is not None and bat not in self.order:
            self.order[self.pitchers_turn] = bat
            self.bench = [man for man in self.bench if man is not bat]

    def _bullpen(self) -> list[Pitcher]:
        is_spent = self.outing.faced >= min(self.outing.endurance + SPENT, self.outing.limit)
        return self._relievers or (self._starters if is_spent else [])

    def would_leave(self, margin: int) -> bool:
        """A pitcher who is not yet tired stays in unless the bullpen can finish the game."""
        now = self.outing
        if now.faced >= now.limit:
            return bool(self._bullpen())
        if now.is_going_the_distance():
            return False
        is_near_the_end = now.outs >= self._regulation - 2 * OUTS_IN_AN_INNING + 2
        if now.faced >= now.endurance or (is_near_the_end and not now.may_finish):
            return bool(self._bullpen())
        if not (now.faced and now.is_due_out(margin)):
            return False
        outs_left = self._regulation - sum(outing.outs for outing in self.outings)
        in_reserve = sum(pitcher.endurance["reliever"] for pitcher in self._bullpen())
        return in_reserve >= BATTERS_AN_OUT * max(outs_left, OUTS_IN_AN_INNING)

    def pinch_hits(self, rival: Pitcher) -> bool:
        """Bat for a pitcher who is about to leave; sooner, if pitchers have batted enough."""
        now, bat = self.outing, self.due
        if now.is_lifted or not self.bench or bat in self.club.fielders:
            return False
        has_batted_enough = bat.trips / bat.quota > self.club.tally["pa"] / self.club.quota
        margin = BETWEEN_INNINGS - EARLY_FOR_A_PINCH_HITTER * has_batted_enough
        if not self.would_leave(margin):
            return False
        now.is_lifted = True
        self._send_up(next(self._with_edge(rival), self.bench[0]))
        return True

    def platoons(self, rival: Pitcher, their_runs: int) -> bool:
        """Late in a close game, bat for a man of the pitcher's hand who has had his share."""
        bat = self.due
        if their_runs - self.runs not in PINCH_DEFICITS or bat.sides[rival.hand] != rival.hand:
            return False
        at = next((at for at, man in self.field.items() if man is bat), "")
        for man in self._with_edge(rival):
            is_fit = at in man.choices[0] and man.worth >= NEARLY_AS_GOOD * bat.worth
            if is_fit and _use(man, rival.hand) < _use(bat, rival.hand):
                self.field[at] = man
                self._send_up(man)
                return True
        return False

    def _with_edge(self, rival: Pitcher) -> Iterator[Batter]:
        choices = self.bench[:BENCH_CHOICES]
        return (man for man in choices if man.is_platoon and man.sides[rival.hand] != rival.hand)

    def _send_up(self, man: Batter) -> None:
        self.order[self.turn] = man
        self.bench.remove(man)


def starter_for(club: Club) -> Pitcher:
    able = [each for each in club.pitchers if each.left >= A_SHORT_START]
    able = able or [max(club.pitchers, key=lambda each: each.left)]
    starters, today = [each for each in able if "starter" in each.duties], club.tally["g"]
    if not starters:
        return able[today % len(able)]
    starts = [each.duties["starter"].games for each in starters]
    rest = min(MOST_REST, int(sum(starts) / max(starts)) - 1)

    def use(pitcher: Pitcher) -> tuple[bool, float]:
        duty = pitcher.duties["starter"]
        is_resting = pitcher.last_start is not None and today - pitcher.last_start <= rest
        return is_resting, (duty.played + 0.5) / duty.games

    chosen = min(starters, key=use)
    chosen.last_start = today
    return chosen


def _stretch(club: Club) -> float:
    """How much longer to leave starters in: above 1 when the relievers are being used too fast.

    Without it, every batter that a team faces beyond its real total would fall to the relievers.
    """
    starting, relieving = club.duties["starter"], club.duties["reliever"]
    starts, in_relief = sum(d.games for d in starting), sum(d.games * d.average for d in relieving)
    if club.plays_to_win or not (starts and in_relief):
        return 1
    rotation = sum(duty.played for duty in starting) / starts
    bullpen = sum(duty.faced for duty in relieving) / in_relief
    return clamp((bullpen + STEADYING) / (rotation + STEADYING), 1 - MOST_STRETCH, 1 + MOST_STRETCH)


def _within_limits(ready: list[Batter], needed: int) -> list[Batter]:
    """Those with a whole game left in them; if they are too few, those who have the most left."""
    able = [man for man in ready if man.left >= A_LONG_GAME]
    return able if len(able) >= needed else sorted(ready, key=lambda man: -man.left)[:needed]


def _use(man: Batter, hand: int) -> float:
    """How much of his season he has played; less, if he is owed pitchers of this hand."""
    return (man.trips + HALF_A_GAME - PLATOON_PULL * man.owed_against(hand)) / man.quota


def open_season(club: Club, dice: Random, plays_to_win: bool = False) -> None:
    """Stagger when each player first has a call owing, so that rare calls come at their rate."""
    club.plays_to_win = plays_to_win
    for man in club.batters:
        man.steals_taken, man.bunts_made, man.walks_given = (dice.random() for _ in range(3))
    for pitcher in club.pitchers:
        pitcher.completed = dice.random()
