"""Turning rates per plate appearance into chances per opportunity.

A double play needs a runner on first and a sacrifice fly one on third. How often those situations
arise is worked out exactly, by following average players through an inning's 24 situations under
the game's own plays. Each chance is then adjusted until its event comes as often as it really did.
Nobody recorded how boldly runners ran, so that is set by the runs that they scored.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from math import ceil
from typing import NamedTuple

import numpy as np

from statcards.games.fifty_fifty.card import AVERAGE, CHANCES, GRADES, PERCENT, fielded_as
from statcards.games.fifty_fifty.choices import Numbers
from statcards.games.fifty_fifty.play import plays
from statcards.games.fifty_fifty.play.charts import (
    FACES,
    FIELDERS,
    ROWS,
    TURNS_AN_INNING,
    Charts,
    dealt,
    shares_of,
)
from statcards.games.fifty_fifty.play.plays import FIRST, OUTS_IN_AN_INNING, SECOND, THIRD, Bases
from statcards.games.fifty_fifty.play.rates import Rates, batters_safe_on_errors, reached_base
from statcards.rounding import clamp, round_half_up

Shares = dict[str, float]
ROUNDS = 8
SPARE_BUNTS = 1.5  # a team's allowance of bunts, against its need in an average game
FEWEST_BUNTS = 2
EXTRA_INNINGS = 0.014  # their share of all innings, since they began with a runner on second
IDLE_SHARE = 0.1
RUNS_FOR_BOLDNESS = 0.4  # ten points more of it give about 4% more runs
# The highest that each chance may go, so that a chart always has room for its other rows.
MOST = {
    "steal_second": 0.6,
    "sacrifice": 1.0,
    "wild_pitch": 0.09,
    "pickoff": 0.03,
    "wild_throw": 0.025,
    "misplayed": 0.3,
    "thrown_out": 0.15,
    "double_play": 0.42,
    "line_drive": 0.12,
    "scoring_fly": 0.9,
}
_SITUATIONS = [
    (bases, outs)
    for outs in range(OUTS_IN_AN_INNING)
    for count in range(4)
    for bases in combinations((THIRD, SECOND, FIRST), count)
]
_NUMBER = {situation: number for number, situation in enumerate(_SITUATIONS)}


class _Branch(NamedTuple):
    chance: float
    play: str
    hit: int = 0
    chart: str = ""
    ends_turn: bool = True


class AverageInning:
    """`chances` are per opportunity; `seen` is how often each thing happens per plate appearance.

    `charts` need only hold the season's rates and rules.
    """

    def __init__(self, charts: Charts, numbers: Numbers) -> None:
        rates, scoring = charts["rates"], charts["sacrifice_flies"]
        self._rates, self._scoring, self._numbers = rates, scoring, numbers
        self._innings = charts["innings"]
        self._start = np.zeros(len(_SITUATIONS))
        placed = EXTRA_INNINGS * charts["extra_innings_runner"]
        self._start[[_NUMBER[(), 0], _NUMBER[(SECOND,), 0]]] = 1 - placed, placed
        # Without CS, the cards fall short of the league's success by a part of the idle penalty.
        idle = IDLE_SHARE * ("steal_success" in charts.get("defaults", ()))
        self._success = rates["steal_success"] - idle * numbers["stealing"]["idle_penalty"]
        self.boldness = usual = self._usual_boldness()
        reach = numbers["boldness"]["reach"] * ("runs" not in charts.get("defaults", ()))
        self._safe_on_errors = batters_safe_on_errors(rates, numbers)
        self._fielded = max(1 - reached_base(rates) - rates["strikeout"], 0.01)
        self.chances = chances = {name: most / 4 for name, most in MOST.items()}
        chances["scoring_fly"] = numbers["usual"]["sacrifice_fly_chance"]
        wanted = self._wanted()
        for _ in range(ROUNDS):
            self.seen = seen = self._events()
            if scoring in ("scoring", "advancing"):  # these flies are among the season's sacrifices
                wanted["sacrifice"] = max(rates["sacrifices"] - seen["scoring_fly"], 1e-6)
            for name, rate in wanted.items():
                adjusted = chances[name] * rate / seen[name] if seen[name] else 0
                chances[name] = clamp(adjusted, 0, MOST[name])
            bolder = (rates["runs"] / seen["runs"] - 1) / RUNS_FOR_BOLDNESS if seen["runs"] else 0
            self.boldness = clamp(self.boldness + bolder, usual - reach, usual + reach)
        # Errors for which the hit and battery charts had no room.
        self._unplaced = sum(max(wanted[n] - seen[n], 0) for n in ("wild_throw", "misplayed"))

    def charts(self) -> Charts:
        """As a set saves them."""
        a_game = self.seen["bunt chart"] / self._fielded * TURNS_AN_INNING * self._innings
        columns = [self._shares(grade) for grade in GRADES]
        return {
            "bunt_signs": max(ceil(SPARE_BUNTS * a_game), FEWEST_BUNTS),
            "errors": self._errors(),
            "battery": self._battery(),
            **{name: dealt([each[name] for each in columns]) for name in columns[0]},
        }

    def _by_fielder(self, chances: float, most: int) -> list[int]:
        by_grade = self._numbers["fielding"]["errors"]
        return [min(round_half_up(chances * by_grade[grade]), most) for grade in GRADES]

    def _errors(self) -> dict[str, list[int]]:
        balls, safe = defaultdict[str, float](float), self._safe_on_errors
        for chart, fielders in FIELDERS.items():
            for position in map(fielded_as, fielders):
                balls[position] += self.seen[f"{chart} chart"] / FACES
        scale = CHANCES * (1 + self._unplaced / (sum(safe.values()) or 1))
        return {at: self._by_fielder(scale * safe[at] / n, CHANCES // 2) for at, n in balls.items()}

    def _battery(self) -> dict[str, list[int]]:
        # The average inning gives these a roll of their own; at the table they share the batter's.
        seen, room, rows = self.seen, PERCENT, {}
        steals = (seen["steal_second"] + seen["caught_at_second"]) / (seen["runner on"] or 1)
        rolls = 1 - sum(self.chances[row] for row in ROWS["battery"]) - steals
        for row in ROWS["battery"]:
            chances = self.chances[row] / rolls * FACES * PERCENT
            alike = [min(round_half_up(chances), room)] * len(GRADES)
            rows[row] = self._by_fielder(chances, room) if row == "wild_throw" else alike
            room -= max(rows[row])
        return rows

    def _shares(self, grade: str) -> dict[str, Shares]:
        """One column of each chart that is rolled on after the cards."""
        infield, outfield = self._numbers["infield"], self._numbers["outfield"]
        on_the_ground = {
            "line_drive": self.chances["line_drive"],
            "slow_grounder": infield["slow_grounder"] + self.boldness,
            "double_play": self.chances["double_play"] * infield["double_play"][grade],
        }
        scores = self.chances["scoring_fly"] + outfield["speed"][grade]
        flies = {"fly": scores * (1 - outfield["deep"]), "deep_fly": scores * outfield["deep"]}
        return {
            "infield": shares_of("infield", grade, infield | on_the_ground),
            "outfield": shares_of("outfield", grade, flies),
            **{hit: self._hit_shares(hit, grade) for hit in ("single", "double")},
            "bunt": shares_of("bunt", grade, self._numbers["bunt"]),
        }

    def prospects(self) -> dict[tuple[Bases, int], tuple[float, float]]:
        """By bases and outs: the runs to come in the inning, and the chance that any do."""
        same = np.eye(len(_SITUATIONS))
        runs = np.linalg.solve(same - self._onward, self._runs).tolist()
        chances = np.linalg.solve(same - self._scoreless, self._scores).tolist()
        return dict(zip(_SITUATIONS, zip(runs, chances, strict=True), strict=True))

    def _usual_boldness(self) -> float:
        rule, triples = self._numbers["boldness"], self._rates["triple"]
        if not (long_hits := self._rates["double"] + triples):
            return 0
        return clamp(triples / long_hits - rule["usual_triples"], rule["lowest"], rule["highest"])

    def _hit_shares(self, hit: str, grade: str) -> Shares:
        runners = self._numbers["runners"]
        bolder = {"extra_base": runners[hit]["extra_base"] + self.boldness}
        mishaps = {name: self.chances[name] for name in ("thrown_out", "misplayed")}
        shares = shares_of(hit, grade, runners | runners[hit] | bolder)
        clean = 1 - sum(mishaps.values())
        return {name: share * clean for name, share in shares.items()} | mishaps

    def _wanted(self) -> Rates:
        """How often each chance's event should happen."""
        rates, safe = self._rates, self._safe_on_errors
        other_errors = {position: rates[f"errors_{position}"] - safe[position] for position in safe}
        battery = other_errors["P"] + other_errors["C"]
        pickoffs = rates["outs_on_bases"] * self._numbers["outs_on_bases"]["pickoffs"]
        wanted = {
            "steal_second": rates["steals"],
            "sacrifice": rates["sacrifices"],
            "wild_pitch": rates["wild_pitches"],
            "pickoff": pickoffs,
            "wild_throw": battery,
            "misplayed": sum(other_errors.values()) - battery,
            "thrown_out": rates["outs_on_bases"] - pickoffs,
            "double_play": rates["grounded_double_plays"],
            "line_drive": max(rates["double_plays"] - rates["grounded_double_plays"], 0),
        }
        if "sacrifice_flies" in rates:
            wanted["scoring_fly"] = rates["sacrifice_flies"]
        return wanted

    def _events(self) -> dict[str, float]:
        charts = self._shares(AVERAGE)
        self._onward = onward = np.zeros((len(_SITUATIONS), len(_SITUATIONS)))
        self._scoreless = np.zeros_like(onward)  # the same, by plays on which nobody scores
        self._runs, self._scores = np.zeros((2, len(_SITUATIONS)))  # on the next play
        happenings = []
        for number, (bases, outs) in enumerate(_SITUATIONS):
            for branch in self._branches(bases, outs, charts):
                event, made = branch.play, plays.move(branch.play, bases, outs, branch.hit)
                if made.runs:
                    self._runs[number] += branch.chance * made.runs
                    self._scores[number] += branch.chance
                if outs + made.outs < OUTS_IN_AN_INNING:
                    step = number, _NUMBER[made.bases, outs + made.outs]
                    onward[step] += branch.chance
                    self._scoreless[step] += branch.chance * (not made.runs)
                if event in ("double_play", "line_drive") and made.outs < 2:
                    event = "other"
                elif plays.is_sacrifice_fly(event, made, self._scoring):
                    event = "scoring_fly"
                happenings.append((number, branch, event))
        visits = np.linalg.solve(np.eye(len(_SITUATIONS)) - onward.T, self._start).tolist()
        seen: dict[str, float] = defaultdict(float, runs=float(self._runs @ visits))
        for number, branch, event in happenings:
            often = visits[number] * branch.chance
            seen[event] += often
            seen[f"{branch.chart} chart"] += often
            seen["runner on"] += often * bool(_SITUATIONS[number][0])
            seen["turns"] += often * branch.ends_turn
        return defaultdict(float, {name: often / seen["turns"] for name, often in seen.items()})

    def _branches(self, bases: Bases, outs: int, charts: dict[str, Shares]) -> Iterator[_Branch]:
        """All that can happen next, with chances that sum to 1."""
        chances = self.chances
        before = {name: chances[name] for name in ("wild_pitch", "pickoff", "wild_throw") if bases}
        if FIRST in bases and SECOND not in bases:
            before["steal_second"] = chances["steal_second"] * self._success
            before["caught_at_second"] = chances["steal_second"] - before["steal_second"]
        yield from (_Branch(chance, play, ends_turn=False) for play, chance in before.items())
        is_bunting_time = outs == 0 and bool(bases) and THIRD not in bases
        turn = [*self._turn(bases, chances["sacrifice"] * is_bunting_time, charts)]
        scale = (1 - sum(before.values())) / sum(branch.chance for branch in turn)
        yield from (_Branch(each.chance * scale, each.play, each.hit, each.chart) for each in turn)

    def _turn(self, bases: Bases, bunts: float, charts: dict[str, Shares]) -> Iterator[_Branch]:
        rates, fielded, safe = self._rates, self._fielded, self._safe_on_errors
        yield _Branch(rates["strikeout"], "strikeout")
        yield _Branch(rates["walk"], "walk")
        for name, hit in plays.HIT_BASES.items():
            running = 1 - bunts if plays.challenger(bases, hit) else 0
            yield _Branch(rates[name] * (1 - running), "station", hit)
            for play, share in charts[name].items() if running else ():
                yield _Branch(rates[name] * running * share, play, hit)
        if bunts:
            for play, share in charts["bunt"].items():
                yield _Branch(fielded * bunts * share, play, chart="bunt")
        for chart, balls, errors in (
            ("infield", fielded * rates["infield_share"], sum(safe.values()) - safe["OF"]),
            ("outfield", fielded * (1 - rates["infield_share"]), safe["OF"]),
        ):
            # Errors take the lowest rolls, which belong to the chart's first row.
            first, share = next(iter(charts[chart].items()))
            muffed = min(errors / balls, share)
            rows = charts[chart] | {first: share - muffed, f"{chart}_error": muffed}
            for play, share in rows.items():
                yield _Branch(balls * (1 - bunts) * share, play, chart=chart)
