"""Turning rates per plate appearance into chances per opportunity.

A double play needs a runner on first and a sacrifice fly one on third. How often those situations
arise is worked out exactly, by following average players through an inning's 24 situations under
the game's own plays. Each chance is then turned until its event comes as often as it really did.
Runs are never looked at.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import numpy as np

from statcards.games.fifty_fifty.play.numbers import AVERAGE, GRADES, clamp, numbers
from statcards.games.fifty_fifty.play.plays import (
    FIRST,
    HIT_BASES,
    OUTS_IN_AN_INNING,
    SECOND,
    THIRD,
    Bases,
    challenger,
    is_sacrifice_fly,
    move,
)
from statcards.games.fifty_fifty.play.rates import Rates, batters_safe_on_errors, reached_base

Dials = dict[str, float]
Shares = dict[str, float]
ROUNDS = 8
# The highest that each chance may go, so that a chart always has room for its other rows.
MOST = {
    "steal": 0.6,
    "bunt": 1.0,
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


def chart_shares(dials: Dials, rates: Rates, grade: int) -> dict[str, Shares]:
    """One column of each chart that is rolled on after the cards. Each sums to 1."""
    infield, outfield, bunt = (numbers()[name] for name in ("infield", "outfield", "bunt"))
    scores = dials["scoring_fly"] + outfield["speed"][grade]
    return {
        "infield": _with_rest(
            "force",
            pop_up=infield["pop_up"],
            line_drive=dials["line_drive"],
            slow_grounder=infield["slow_grounder"] + _boldness(rates),
            force=0,
            double_play=dials["double_play"] * infield["double_play"][grade],
        ),
        "outfield": _with_rest(
            "short_fly",
            short_fly=0,
            fly=scores * (1 - outfield["deep"]),
            deep_fly=scores * outfield["deep"],
        ),
        "single": _hit_shares("single", dials, rates, grade),
        "double": _hit_shares("double", dials, rates, grade),
        "bunt": _with_rest(
            "sacrifice",
            sacrifice=0,
            lead_runner_out=bunt["lead_runner_out"] + bunt["speed"][grade],
            pop_up=bunt["pop_up"],
            double_play=bunt["double_play"],
        ),
    }


def _boldness(rates: Rates) -> float:
    rule, long_hits = numbers()["boldness"], rates["double"] + rates["triple"]
    if not long_hits:
        return 0
    return clamp(rates["triple"] / long_hits - rule["usual_triples"], rule["least"], rule["most"])


def _hit_shares(hit: str, dials: Dials, rates: Rates, grade: int) -> Shares:
    hits = numbers()["hits"]
    rows = dict(hits[hit])
    rows["extra_base"] += _boldness(rates) + hits["speed"][grade]
    mishaps = {name: dials[name] for name in ("thrown_out", "misplayed")}
    clean = 1 - sum(mishaps.values())
    shares = _with_rest("station", station=0, **rows)
    return {name: share * clean for name, share in shares.items()} | mishaps


def _with_rest(rest: str, **shares: float) -> Shares:
    shares = {name: max(share, 0) for name, share in shares.items()}
    total = max(sum(shares.values()), 1)
    shares[rest] = total - sum(shares.values())
    return {name: share / total for name, share in shares.items()}


class Solution(NamedTuple):
    dials: Dials
    # Per plate appearance: the balls read on the infield and outfield charts, and the bunt signs.
    infield: float
    outfield: float
    bunt_signs: float
    unplaced_errors: float  # those for which the hit and battery charts had no room
    steal_share: float  # of all that happens with a runner on


def solve(rates: Rates, scoring: str) -> Solution:
    """`scoring` is the chart's `sacrifice_flies`."""
    wanted = _wanted(rates)
    dials = {name: most / 4 for name, most in MOST.items()}
    dials["scoring_fly"] = numbers()["usual"]["sacrifice_fly_chance"]
    for _ in range(ROUNDS):
        seen = _events(dials, rates, scoring)
        if scoring in ("scoring", "advancing"):  # these flies are among the season's sacrifices
            wanted["bunt"] = max(rates["sacrifices"] - seen["scoring_fly"], 1e-6)
        for name, rate in wanted.items():
            dials[name] = clamp(dials[name] * rate / seen[name], 0, MOST[name]) if seen[name] else 0
    steal_share = (seen["steal"] + seen["caught_at_second"]) / (seen["runner on"] or 1)
    unplaced = sum(max(wanted[name] - seen[name], 0) for name in ("wild_throw", "misplayed"))
    balls = seen["infield"], seen["outfield"]
    return Solution(dials, *balls, seen["bunt_signs"], unplaced, steal_share)


def _wanted(rates: Rates) -> Rates:
    """How often each dial's event should happen."""
    safe = batters_safe_on_errors(rates)
    other_errors = {position: rates[f"errors_{position}"] - safe[position] for position in safe}
    battery = other_errors["P"] + other_errors["C"]
    pickoffs = rates["outs_on_bases"] * numbers()["outs_on_bases"]["pickoffs"]
    wanted = {
        "steal": rates["steals"],
        "bunt": rates["sacrifices"],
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


class _Branch(NamedTuple):
    chance: float
    play: str
    hit: int = 0
    chart: str = ""
    ends_turn: bool = True


def _events(dials: Dials, rates: Rates, scoring: str) -> dict[str, float]:
    """How often each thing happens, per plate appearance, with the dials as they stand."""
    charts = chart_shares(dials, rates, GRADES.index(AVERAGE))
    onward = np.zeros((len(_SITUATIONS), len(_SITUATIONS)))
    happenings = []
    for number, (bases, outs) in enumerate(_SITUATIONS):
        for branch in _branches(bases, outs, dials, rates, charts):
            made = move(branch.play, bases, outs, branch.hit)
            if outs + made.outs < OUTS_IN_AN_INNING:
                onward[number, _NUMBER[made.bases, outs + made.outs]] += branch.chance
            event = _DIAL_OF.get(branch.play, branch.play)
            if branch.play in ("double_play", "line_drive") and made.outs < 2:
                event = "other"
            elif is_sacrifice_fly(branch.play, made, scoring):
                event = "scoring_fly"
            happenings.append((number, branch, event))
    start = np.eye(len(_SITUATIONS))[0]
    visits = np.linalg.solve(np.eye(len(_SITUATIONS)) - onward.T, start).tolist()
    seen: dict[str, float] = defaultdict(float)
    for number, branch, event in happenings:
        often = visits[number] * branch.chance
        seen[event] += often
        seen[f"{branch.chart} chart"] += often
        seen["runner on"] += often * bool(_SITUATIONS[number][0])
        seen["turns"] += often * branch.ends_turn
    seen |= {name: seen[f"{name} chart"] for name in ("infield", "outfield")}
    seen["bunt_signs"] = seen["bunt chart"] / _fielded(rates)
    return defaultdict(float, {name: often / seen["turns"] for name, often in seen.items()})


_DIAL_OF = {"steal_second": "steal", "sacrifice": "bunt"}


def _fielded(rates: Rates) -> float:
    return max(1 - reached_base(rates) - rates["strikeout"], 0.01)


def _branches(
    bases: Bases, outs: int, dials: Dials, rates: Rates, charts: dict[str, Shares]
) -> Iterator[_Branch]:
    """All that can happen next, with chances that sum to 1."""
    before = {name: dials[name] for name in ("wild_pitch", "pickoff", "wild_throw") if bases}
    if FIRST in bases and SECOND not in bases:
        before["steal_second"] = dials["steal"] * rates["steal_success"]
        before["caught_at_second"] = dials["steal"] - before["steal_second"]
    yield from (_Branch(chance, play, ends_turn=False) for play, chance in before.items())
    turn = [*_turn(bases, dials["bunt"] * _is_bunting_time(bases, outs), rates, charts)]
    scale = (1 - sum(before.values())) / sum(branch.chance for branch in turn)
    yield from (_Branch(each.chance * scale, each.play, each.hit, each.chart) for each in turn)


def _is_bunting_time(bases: Bases, outs: int) -> bool:
    return outs == 0 and bool(bases) and THIRD not in bases


def _turn(bases: Bases, bunts: float, rates: Rates, charts: dict[str, Shares]) -> Iterator[_Branch]:
    yield _Branch(rates["strikeout"], "strikeout")
    yield _Branch(rates["walk"], "walk")
    for name, hit in HIT_BASES.items():
        rows = charts[name] if challenger(bases, hit) else {"station": 1.0}
        yield from (_Branch(rates[name] * share, play, hit) for play, share in rows.items())
    fielded = _fielded(rates)
    if bunts:
        for play, share in charts["bunt"].items():
            yield _Branch(fielded * bunts * share, play, chart="bunt")
    safe = batters_safe_on_errors(rates)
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
