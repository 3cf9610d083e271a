"""Who wins a contest: the exact chances, and the verdict on plays that were thrown."""

from __future__ import annotations

from collections.abc import Sequence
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
    by_period: Indices  # the points, by contest, period and contestant

    @property
    def points(self) -> Indices:
        return np.asarray(self.by_period.sum(axis=1))


def periods_won(by_period: Indices) -> Indices:
    return np.asarray((by_period > by_period[..., ::-1]).sum(axis=-2))


def lead_of(scores: Indices) -> Indices:
    """The first's, in each contest."""
    return scores[:, 0] - scores[:, 1]


def limit_passed(contest: Contest, stoppage: int | None) -> str:
    """A sentence that names the limit, or nothing. `stoppage` is the higher of the two's."""
    if contest.most_points > MOST_POINTS:
        return f"A contestant could score more than the limit of {MOST_POINTS:,} points."
    if stoppage and _goes_by_standing(contest):
        periods, totals = contest.entry.periods, min(stoppage, contest.most_points + 1)
        scores = min(totals, contest.most_points // periods + 1)
        if scores * totals**2 * 2 * periods**2 > MOST_STATES:
            return f"The contest can stand in more ways than the limit of {MOST_STATES:,}."
    return ""


def _goes_by_standing(contest: Contest) -> bool:
    """The odds depend on points and on periods won together."""
    entry = contest.entry
    return bool(entry.choice or (entry.decision == "periods" and (entry.stoppage or entry.margin)))


def odds_of(contest: Contest, turns: Floats, needed: Sequence[int]) -> Odds:
    """When the first begins. `needed` has the points with which each would stop it.

    `turns` has each result's chance by period, the first's lead (from his worst) and contestant.
    """
    entry = contest.entry
    if _goes_by_standing(contest):
        stops, decided = _period_by_period(contest, turns, needed)
    else:
        chances, left = turns[0, 0], [np.array([each]) for each in needed]
        stops, scores = _stretch(contest, chances, contest.turns_each, left, np.ones((1, 1)))
        if entry.decision == "periods":
            scores = _stretch(contest, chances, entry.turns, left, np.ones((1, 1)))[1]
        leads = np.convolve(scores[0], scores[1][::-1])
        decided = _sides_of(leads, len(scores[1]) - 1)
        if entry.decision == "periods":
            in_periods = np.polynomial.polynomial.polypow(decided, entry.periods, entry.periods)
            decided = _sides_of(np.asarray(in_periods), entry.periods)
    behind, draw, ahead = decided.tolist()
    return Odds((float(stops[0]) + ahead, float(stops[1]) + behind), draw, float(stops.sum()))


def _sides_of(leads: Floats, level: int) -> Floats:
    """The chances that the first is behind, level and ahead."""
    return np.array([each.sum() for each in np.split(leads, [level, level + 1])])


def _stretch(
    contest: Contest, chances: Floats, turns: int, left: Sequence[Indices], starts: Floats
) -> tuple[Floats, list[Floats]]:
    """Each one's chance to win early in so many turns; and of each score, with no early end.

    `left` has, for each, the points that he may still need, and `starts` each pair's chance.
    """
    (won, lost, going, ours), (beaten, gifted, lasting, theirs) = (
        _alone(contest, own, turns, needs) for own, needs in zip(chances, left, strict=True)
    )
    # The first's turn comes while the second has had one fewer.
    stops = [
        ((his @ starts) * lasting[:-1] + (going[1:] @ starts) * others).sum()
        for his, others in ((won, gifted), (lost, beaten))
    ]
    return np.array(stops), [ours, theirs]


def _alone(
    contest: Contest, results: Floats, turns: int, left: Indices
) -> tuple[Floats, Floats, Floats, Floats]:
    """By turn and by the points that he needs, the chance that he wins in it, loses in it, or is
    still going before it (and after the last); and, if he lasts, the chance of each score.
    """
    a_turn = np.bincount(contest.points, results * (contest.ends == 0))
    going, scores = np.ones((turns + 1, len(left))), np.ones(1)
    for turn in range(1, turns + 1):
        scores = np.convolve(scores, a_turn)[: left.max()]
        going[turn] = scores.cumsum()[np.minimum(left, len(scores)) - 1]
    lost = going[:-1] * results[contest.ends == -1].sum()
    return (going[:-1] - going[1:] - lost).clip(min=0), lost, going, scores


def _period_by_period(
    contest: Contest, turns: Floats, needed: Sequence[int]
) -> tuple[Floats, Floats]:
    """Each one's chance to win early; and the chances that the first loses, draws or wins."""
    left = [np.arange(each, 0, -1) for each in needed]
    # By the lead in periods and each one's points. Points that stop it drop off the end.
    states, leads, stops = np.zeros((1, *needed)), np.zeros(1, np.intp), np.zeros(2)
    states[0, 0, 0] = 1
    for period in range(1, contest.entry.periods + 1):
        after = np.zeros((len(leads) + 2, *needed))
        now = turns[period - 1, leads + contest.entry.periods]
        unlike, classes = np.unique(now, axis=0, return_inverse=True)
        for number, chances in enumerate(unlike):
            own = np.flatnonzero(classes.ravel() == number)
            starts = states[own].sum(axis=0)
            early, scores = _stretch(contest, chances, contest.entry.turns, left, starts)
            stops += early
            for move, moved in enumerate(_after_a_period(states[own], *scores)):
                after[own + move] += moved
        states, leads = after, np.arange(-period, period + 1)
    ours, theirs = np.indices(tuple(needed))
    outcomes = _decision(contest, leads[:, None, None], ours - theirs)
    return stops, np.bincount(
        np.broadcast_to(outcomes + 1, states.shape).ravel(), states.ravel(), 3
    ).astype(float)


def _after_a_period(states: Floats, ours: Floats, theirs: Floats) -> Floats:
    """The states after a period that the first loses, one that is level, and one that he wins."""
    moved, fewer = np.zeros((3, *states.shape)), np.zeros_like(states)
    more = sum((p * _shifted(states, n) for n, p in enumerate(theirs)), fewer)
    for scored, chance in enumerate(ours):
        level = theirs[scored : scored + 1].sum() * _shifted(states, scored)
        more = more - level
        for own, before in zip(moved, (more, level, fewer), strict=True):
            own[:, scored:] += chance * before[:, : states.shape[1] - scored]
        fewer = fewer + level
    return moved


def _shifted(states: Floats, points: int) -> Floats:
    moved = np.zeros_like(states)
    moved[..., points:] = states[..., : max(0, states.shape[-1] - points)]
    return moved


def _decision(contest: Contest, in_periods: Indices, in_points: Indices) -> Indices:
    """From the first's leads at the end: 1 if he wins, 0 for a draw, -1 if he loses."""
    entry = contest.entry
    if entry.decision == "points":
        return np.sign(in_points)
    is_clear = abs(in_points) >= (entry.margin or np.inf)
    return np.sign(np.where(in_periods != 0, in_periods, in_points * is_clear))


def verdicts_on(contest: Contest, results: Indices, needed: Indices) -> Verdicts:
    """`results` are by contest, turn and contestant. Those after a stoppage do not count."""
    entry, count = contest.entry, len(results)
    points, ends = contest.points[results], contest.ends[results]
    ends = np.where((ends == 0) & (points.cumsum(axis=1) >= needed[:, None]), 1, ends)
    in_order = ends.reshape(count, -1)
    is_stopped, last = np.asarray(in_order.any(axis=1)), (in_order != 0).argmax(axis=1)
    played = np.where(is_stopped, last + 1, in_order.shape[1])
    points = points * (np.arange(in_order.shape[1]) < played[:, None]).reshape(points.shape)
    by_period = points.reshape(count, entry.periods, entry.turns, 2).sum(axis=2)
    in_periods, in_points = lead_of(periods_won(by_period)), lead_of(by_period.sum(axis=1))
    decided = np.array([1, -1, 0])[_decision(contest, in_periods, in_points) + 1]
    stopper = np.where(in_order[np.arange(count), last] == 1, last % 2, 1 - last % 2)
    return Verdicts(np.where(is_stopped, stopper, decided), played, is_stopped, by_period)
