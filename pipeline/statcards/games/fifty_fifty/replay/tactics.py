"""The automatic manager's calls during play.

He steals, bunts and walks a batter when the player has one owing, at his real rate per plate
appearance. Nobody counted the advanced calls, so for those he follows the solitaire chart; in
solitaire he follows it for all.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from statcards.games.fifty_fifty.card import AVERAGE, PERCENT
from statcards.games.fifty_fifty.play.plays import FIRST, SECOND, THIRD
from statcards.games.fifty_fifty.play.solitaire import (
    AT_BAT,
    HEART,
    IN_THE_FIELD,
    SEND_FROM,
    STEAL,
    Advice,
    Moment,
)
from statcards.games.fifty_fifty.replay.clubs import Batter
from statcards.games.fifty_fifty.replay.manager import HALF_A_GAME
from statcards.games.fifty_fifty.replay.scorer import Scorer

AT_REAL_RATES = ("steal", "walk", "bunt")
LOOK_AHEAD = 60  # in plate appearances
LEAST_STEAL_TO_WIN = 55
WEAK_BAT = 0.08  # one who sacrificed this often will do so with one out
# Pitchers strike out too often to make all their real sacrifices, so their team makes them up. When
# it is this many short, its bunters bunt twice as often as they did, and its last batters join in.
TEAM_SHORTFALL, LAST_BATTERS = 1.5, 2


class Tactics:
    """All but `sends` are asked before the throw, and only with a runner on."""

    def __init__(self, game: Scorer, random: Callable[[], float]) -> None:
        self._game, self._charts, self._random = game, game.charts, random

    def steals_from(self) -> int:
        """The base of the runner who goes, or 0."""
        game = self._game
        base = SECOND if SECOND in game.bases else FIRST
        if base not in game.bases or base + 1 in game.bases:
            return 0
        runner = game.runners[base].batter
        if self._charts.is_solitaire:
            return base if runner.stealing and self._advised([STEAL], runner.running) else 0
        if game.batting.club.plays_to_win and runner.stealing - game.arm < LEAST_STEAL_TO_WIN:
            return 0
        owed = _due(runner) * runner.steal_rate - runner.steals_taken
        return base * (owed > 0 if base == FIRST else owed > 1 and game.outs < 2)

    def in_the_field(self) -> str:
        if not self._charts.is_solitaire and self._walks():
            return "walk"
        return self._advised(IN_THE_FIELD)

    def at_bat(self) -> str:
        call = "bunt" if not self._charts.is_solitaire and self._bunts() else self._advised(AT_BAT)
        if call in ("bunt", "squeeze"):
            self._game.batting.bunts_left -= 1
        return call

    def sends(self, chance: int, goal: str) -> bool:
        return chance >= SEND_FROM[goal][self._game.outs]

    def _advised(self, chart: Sequence[Advice], grade: str = AVERAGE) -> str:
        """The call on the first line that fits and whose roll succeeds."""
        game, charts, side = self._game, self._charts, self._game.batting
        if not charts.is_advanced:
            return ""
        lead, late, turn = side.runs - game.fielding.runs, game.is_late, side.turn
        score = late and abs(lead) <= 1, late and lead >= 0
        order = turn + 1 in HEART, turn == side.pitchers_turn, turn + 1 == side.pitchers_turn
        now = Moment(game.bases, game.outs, *score, *order)
        for advice in chart:
            is_his = charts.is_solitaire or advice.call not in AT_REAL_RATES
            fits = is_his and advice.fits(now) and self._allows(advice.call)
            if fits and self._random() * PERCENT < charts.solitaire[advice][grade]:
                return advice.call
        return ""

    def _allows(self, call: str) -> bool:
        if call == "hit_and_run":
            return bool(self._game.runners[FIRST].batter.stealing)
        return call not in ("bunt", "squeeze") or self._game.batting.bunts_left > 0

    def _bunts(self) -> bool:
        game, side = self._game, self._game.batting
        if THIRD in game.bases or game.outs > 1 or not side.bunts_left:
            return False
        if side.club.plays_to_win and side.turn + 1 in HEART:
            return False
        batter = side.due
        owed = _due(batter) * batter.bunt_rate - batter.bunts_made
        if owed > 0:
            return not game.outs or batter.bunt_rate > WEAK_BAT or owed > 1.5
        if game.outs or (short := side.sacrifices_owed / TEAM_SHORTFALL) <= 0:
            return False
        is_low_in_the_order = side.turn >= len(side.order) - LAST_BATTERS
        is_owed_more = owed + short * _due(batter) * batter.bunt_rate > 0
        return is_owed_more or (short > 1 and is_low_in_the_order)

    def _walks(self) -> bool:
        side, bases = self._game.batting, self._game.bases
        batter = side.due
        owed = batter.walk_rate and _due(batter) * batter.walk_rate - batter.walks_given
        if owed <= 0 or (FIRST in bases and owed < 6):
            return False
        on_deck = side.order[(side.turn + 1) % len(side.order)]
        in_scoring_position = self._game.outs > 0 and (SECOND in bases or THIRD in bases)
        return owed > 3 or (in_scoring_position and (on_deck.worth < batter.worth or owed > 1.5))


def _due(man: Batter) -> float:
    """The plate appearances for which calls are owing, and a few more: calls wait their turn."""
    ahead = min(man.trips / 2 + HALF_A_GAME, LOOK_AHEAD)
    return min(man.trips + ahead, max(man.quota, man.trips))
