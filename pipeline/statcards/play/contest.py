"""Who wins a contest: the exact chances, and the verdict on plays that were thrown.

In each period the two take turns, the first contestant first.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from statcards.play.model import Contest, Floats, Indices

MOST_POINTS = 20_000  # that one contestant could score
MOST_STATES = 300_000_000


@dataclass(frozen=True)
class Odds:
    wins: tuple[float, float]
    draw: float
    stopped: float


@dataclass(frozen=True)
class Verdicts:
    """Of many contests, a row for each."""

    winners: Indices  # 0 or 1, or -1 for a draw
    turns_played: Indices  # by both together
    is_stopped: NDArray[np.bool_]
    points: Indices  # by contest and contestant
    periods_won: Indices


def limit_passed(contest: Contest) -> str:
    """A sentence that names the limit, or nothing."""
    entry, most = contest.entry, int(contest.points.max())
    if most * contest.turns_each > MOST_POINTS:
        return f"A contestant could score more than the limit of {MOST_POINTS:,} points."
    if entry.stoppage and entry.decision == "periods":
        scores = min(entry.stoppage, most * entry.turns + 1)
        if scores * entry.stoppage**2 * 2 * entry.periods**2 > MOST_STATES:
            return f"The contest can stand in more ways than the limit of {MOST_STATES:,}."
    return ""


def odds_of(contest: Contest, first: Floats, second: Floats) -> Odds:
    """From the chance of each result in a turn of each contestant."""
    (won, lost, going, points), (beaten, gifted, lasting, against) = (
        _alone(contest, each, contest.turns_each, contest.entry.stoppage)
        for each in (first, second)
    )
    # The first's turn comes while the second has had one fewer.
    before = np.append(1, lasting[:-1])
    stops = won @ before + gifted @ going, lost @ before + beaten @ going
    if contest.entry.decision == "points":
        ahead, level, behind = _compared(points, against)
    else:
        leads, periods = _leads_in_periods(contest, first, second), contest.entry.periods
        ahead, level, behind = leads[periods + 1 :].sum(), leads[periods], leads[:periods].sum()
    wins = float(stops[0] + ahead), float(stops[1] + behind)
    return Odds(wins, float(level), float(sum(stops)))


def _alone(
    contest: Contest, results: Floats, turns: int, stoppage: int | None
) -> tuple[Floats, Floats, Floats, Floats]:
    """By turn, the chance that he wins in it, loses in it, or is still going after it; and, if he
    lasts, the chance of each score.
    """
    a_turn = np.bincount(contest.points, results * (contest.ends == 0))
    won, lost, going = np.zeros((3, turns))
    points = np.ones(1)
    for turn in range(turns):
        won[turn], lost[turn] = (points.sum() * results[contest.ends == n].sum() for n in (1, -1))
        points = np.convolve(points, a_turn)
        if stoppage:
            won[turn] += points[stoppage:].sum()
            points = points[:stoppage]
        going[turn] = points.sum()
    return won, lost, going, points


def _compared(ours: Floats, theirs: Floats) -> tuple[float, float, float]:
    """The chances that our score is higher, the same and lower. Both have the same length."""
    below = theirs.cumsum() - theirs
    return float(ours @ below), float(ours @ theirs), float(ours @ (theirs.sum() - theirs - below))


def _leads_in_periods(contest: Contest, first: Floats, second: Floats) -> Floats:
    """The chance that it goes the distance with each lead in periods, from the first's worst."""
    entry = contest.entry
    ours, theirs = (_alone(contest, x, entry.turns, entry.stoppage)[3] for x in (first, second))
    if not entry.stoppage:
        leads = np.ones(1)
        for _ in range(entry.periods):
            leads = np.convolve(leads, _compared(ours, theirs)[::-1])
        return leads
    # By the lead and each one's points so far. Points that reach the stoppage drop off the end.
    states = np.zeros((2 * entry.periods + 1, entry.stoppage, entry.stoppage))
    states[entry.periods, 0, 0] = 1
    for _ in range(entry.periods):
        after, fewer = np.zeros_like(states), np.zeros_like(states)
        more = sum((p * _shifted(states, n, 2) for n, p in enumerate(theirs)), fewer)
        for scored, chance in enumerate(ours):
            level = theirs[scored] * _shifted(states, scored, 2)
            more = more - level
            judged = np.roll(fewer, 1, axis=0) + level + np.roll(more, -1, axis=0)
            after += chance * _shifted(judged, scored, 1)
            fewer = fewer + level
        states = after
    return np.asarray(states.sum(axis=(1, 2)))


def _shifted(states: Floats, points: int, axis: int) -> Floats:
    moved = np.zeros_like(states)
    moved.swapaxes(0, axis)[points:] = states.swapaxes(0, axis)[: states.shape[axis] - points]
    return moved


def verdicts_on(contest: Contest, results: Indices) -> Verdicts:
    """`results` are by contest, turn and contestant. Those after a stoppage do not count."""
    entry, count = contest.entry, len(results)
    points, ends = contest.points[results], contest.ends[results]
    if entry.stoppage:
        ends = np.where((ends == 0) & (points.cumsum(axis=1) >= entry.stoppage), 1, ends)
    in_order = ends.reshape(count, -1)
    is_stopped, last = np.asarray(in_order.any(axis=1)), (in_order != 0).argmax(axis=1)
    played = np.where(is_stopped, last + 1, in_order.shape[1])
    points = points * (np.arange(in_order.shape[1]) < played[:, None]).reshape(points.shape)
    by_period = points.reshape(count, entry.periods, entry.turns, 2).sum(axis=2)
    totals, periods = by_period.sum(axis=1), (by_period > by_period[..., ::-1]).sum(axis=1)
    scores = totals if entry.decision == "points" else periods
    decided = np.where(scores[:, 0] == scores[:, 1], -1, scores.argmax(axis=1))
    stopper = np.where(in_order[np.arange(count), last] == 1, last % 2, 1 - last % 2)
    return Verdicts(np.where(is_stopped, stopper, decided), played, is_stopped, totals, periods)
