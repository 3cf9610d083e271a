"""Moving charts and ratings until the cards, in play against each other, give back the record.

One side is held still while the other is solved, and then they change places.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray

from statcards.play.cards import Cards, Deck, Entrants, count_leagues, league_means
from statcards.play.exact import Opposition, chances, opposition_to
from statcards.play.model import Floats, Indices, Play, Throw, for_line
from statcards.play.solve import Aim, Layout, best_chances, best_faces
from statcards.recipe.charts import Chart
from statcards.recipe.model import Formula

MOST_ROUNDS = 12
BOLD_ROUNDS = 2  # the first, in which ratings may jump and the second side is held close
# The fit has settled when a round changes its score by less than this part, or this amount.
SETTLED, NEGLIGIBLE = 0.03, 2e-6
# Cards that cannot go low enough would raise the league's total, so all aim lower by up to this.
# In a rare line, which coarse dice may round away, they may lean by this rate instead.
MOST_LEANING, RARE_LEANING = 0.04, 0.0015
FEWEST_TO_LEAN = 10  # among fewer cards, each one's own record matters more than the total
# The second side's average card may move a league's total by this much. Left to drift, its charts
# empty, since that lets the first side's worst cards be right.
USUAL_DRIFT = 0.05
# It may go this far in a line whose total would otherwise be further off than this.
MOST_DRIFT, TOLERATED = 0.25, 0.02
# A total beyond that counts against a round. It is capped, or a tiny league would decide it all.
WEIGHT_OF_UNMET, MOST_UNMET = 3, 0.1
NEARLY_MET = 0.008  # beyond what is tolerated
WEIGHT_OF_TOTALS = 10  # of a miss in the league's total, beside the same miss on every card
PULL_OF_A_RATING = 1e-6  # the cost of each step away from its first guess
RARE = 1e-3  # a miss counts for more in a rarer line, down to this rate
STEPS = (1, 2, 3, 5, 8, 13, 21, 34, 89, 233)
CARDS_AT_ONCE = 1000  # larger arrays are asked of the system afresh each time, which is slow


@dataclass(frozen=True)
class Fitted:
    deck: Deck
    # By play and side, for each entrant: no card at all could give back his record.
    out_of_reach: Mapping[tuple[str, int], NDArray[np.bool_]]
    has_settled: bool


def fit(fields: Mapping[Play, Sequence[Entrants]], dealt: Deck, wanted: Deck) -> Fitted:
    """The first guesses are `dealt` on their dice, and `wanted` before that rounding."""
    fitters = [
        _SideFitter(play, at, sides, dealt, wanted)
        for play, sides in fields.items()
        for at in range(len(sides))
        if play.fitted[at] and not np.isnan(sides[at].real).all()
    ]
    deck, best, scores = dict(dealt), Fitted(dealt, {}, True), list[float]()
    least = True, np.inf
    has_settled = False
    for round_number in range(MOST_ROUNDS):
        for each in fitters:
            each.refit(deck, boldly=round_number < BOLD_ROUNDS)
        score = sum(each.score(deck) for each in fitters)
        # A round that meets the large leagues' totals goes before any that does not.
        rank = any(each.misses_a_total for each in fitters), score + 1e-12 * round_number
        if rank < least:
            reach = {(each.play.name, each.at): each.out_of_reach.copy() for each in fitters}
            best, least = Fitted(dict(deck), reach, True), rank
        # Coarse dice can keep the score swinging, so it is enough to come back to an earlier one.
        is_repeat = any(abs(score - each) <= SETTLED * score + NEGLIGIBLE for each in scores)
        has_settled |= round_number >= BOLD_ROUNDS and is_repeat
        if has_settled and not least[0]:
            return best
        scores = [*scores, score] if round_number >= BOLD_ROUNDS else [score]
    # Where whole faces tip a total back and forth, more rounds would only swing it again.
    is_swinging = scores != sorted(scores, reverse=True)
    return replace(best, has_settled=has_settled or (is_swinging and not least[0]))


class _SideFitter:
    def __init__(
        self, play: Play, at: int, sides: Sequence[Entrants], dealt: Deck, wanted: Deck
    ) -> None:
        self.play, self.at, self._sides = play, at, sides
        self._own, self._kind = sides[at], play.sides[at].kind.name
        self._lines = play.weights_of(list(play.sides[at].real))
        self._charts = [each for each in play.fitted[at] if isinstance(each, Chart)]
        self._ratings = [each for each in play.fitted[at] if isinstance(each, Formula)]
        self._first = dealt[self._kind].take(self._own.rows)
        self._layout = _layout_of(self._charts)
        guess = self._side_by_side(wanted[self._kind].take(self._own.rows))
        self._guess = np.where(self._layout.is_fixed, self._side_by_side(self._first), guess)
        self._is_known = ~np.isnan(self._own.real)
        self._real = np.nan_to_num(self._own.real)
        self._league_rates = self._means(self._real)
        usual = (
            self._own.times @ np.abs(self._real) / np.maximum(self._own.times @ self._is_known, 1)
        )
        stress = np.array([for_line(play.entry.stress, line) or 1 for line in play.sides[at].real])
        self._weights = self._is_known * stress / np.sqrt(np.maximum(usual, RARE))
        self._may_lean = np.count_nonzero(self._own.times * self._is_known.any(1)) >= FEWEST_TO_LEAN
        self._leaning = np.zeros_like(self._league_rates)  # by league and line, as a part of it
        self._pace, self._last_short = np.ones_like(self._leaning), np.zeros_like(self._leaning)
        self._held_back = np.zeros_like(self._leaning)  # what is left to the first side
        self._drift = np.full_like(self._leaning, USUAL_DRIFT)
        self._is_anchored = np.array([_first_side_moves(play, at, n) for n in play.sides[at].real])
        self.misses_a_total = False  # when it was last scored
        self.out_of_reach = np.zeros(len(self._real), bool)

    def _side_by_side(self, cards: Cards) -> Floats:
        return np.hstack([np.empty((len(cards), 0)), *(cards.charts[c.name] for c in self._charts)])

    def _means(self, values: Floats) -> Floats:
        return np.nan_to_num(league_means(self._own, values, count_leagues(self._sides)))

    def _gives(self, cards: Cards, opposition: Opposition) -> Floats:
        found = chances(self.play, self.at, cards, self._own.groups, opposition)
        return found.results @ self._lines

    def _short_of_the_league(self, given: Floats) -> Floats:
        """By league and line, as a part of the real rate."""
        rates = self._league_rates
        return (rates - self._means(given)) / np.where(rates != 0, rates, np.inf)

    def _unmet(self, given: Floats) -> Floats:
        """How far each league's totals are off, beyond what is tolerated."""
        return (np.abs(self._short_of_the_league(given)) - TOLERATED).clip(min=0)

    def score(self, deck: Deck) -> float:
        cards = deck[self._kind].take(self._own.rows)
        given = self._gives(cards, opposition_to(self.play, self.at, self._sides, deck))
        misses = self._weights * (given - self._real)
        squares = misses**2 + WEIGHT_OF_TOTALS * self._means(misses)[self._own.leagues] ** 2
        if self._may_lean:
            unmet = self._unmet(given).clip(max=MOST_UNMET)
            squares += WEIGHT_OF_UNMET * unmet[self._own.leagues] ** 2
        if self._may_lean and self.at == 0:
            times = np.bincount(self._own.leagues, self._own.times, len(unmet))
            self.misses_a_total = (unmet[times >= times.max() / 2] > NEARLY_MET).any()
        return float(np.average(squares.sum(axis=1), weights=self._own.times))

    def refit(self, deck: dict[str, Cards], boldly: bool) -> None:
        """Cards that meet what is being moved go half at a time, or both would overshoot."""
        places = np.flatnonzero(self._is_known.any(axis=1))
        theirs = self.play.items_read(1 - self.at) if self._sides[1:] else ()
        meets_itself = any(each is own for each in theirs for own in self.play.fitted[self.at])
        for some in (places[::2], places[1::2]) if meets_itself else (places,):
            opposition = opposition_to(self.play, self.at, self._sides, deck)
            if self._is_anchored.any():
                self._hold_near_the_guess(deck, opposition, may_loosen=not boldly)
            for rating in self._ratings or (None,):
                self._move(deck, some, rating, opposition, boldly)
        given = self._gives(deck[self._kind].take(self._own.rows), opposition)
        short = self._short_of_the_league(given) - self._held_back
        short[self._is_anchored & (np.abs(short) < TOLERATED)] = 0  # the first side sees to that
        # Where the last correction went too far, the next is half as large.
        self._pace /= np.where(short * self._last_short < 0, 2, 1)
        leaning, self._last_short = self._leaning + self._pace * short, short
        most = (RARE_LEANING / np.abs(self._league_rates).clip(min=RARE_LEANING)).clip(MOST_LEANING)
        self._leaning = leaning.clip(-most, most) if self._may_lean else np.zeros_like(leaning)

    def _hold_near_the_guess(self, deck: Deck, opposition: Opposition, may_loosen: bool) -> None:
        """Aim at a league's total that is within the drift of what the first guesses would give."""
        if may_loosen:
            now = self._gives(deck[self._kind].take(self._own.rows), opposition)
            self._drift = (self._drift + 2 * self._unmet(now)).clip(max=MOST_DRIFT)
        short = self._short_of_the_league(self._gives(self._first, opposition))
        beyond = short - short.clip(-self._drift, self._drift)
        self._held_back = np.where(self._is_anchored, beyond, 0)

    def _move(
        self,
        deck: dict[str, Cards],
        places: Indices,
        rating: Formula | None,
        opposition: Opposition,
        boldly: bool,
    ) -> None:
        """For each value of the rating that is tried, solve the charts. Keep the best."""
        if not len(places):
            return
        everyone, rows = deck[self._kind], self._own.rows[places]
        is_tried = np.ones((len(places), 1), bool)
        if rating:
            values, is_tried = _values_to_try(rating, everyone.rating(rating.key)[rows], boldly)
        tried = np.repeat(places, is_tried.sum(axis=1))
        trial, costs = everyone.take(self._own.rows[tried]), np.zeros(len(tried))
        if rating:
            trial = trial.with_rating(rating.key, values)
            moved = np.abs(values - self._first.rating(rating.key)[tried])
            as_a_miss = rating.entry.pull / self.play.entry.per * self._weights[tried].mean(axis=1)
            costs += PULL_OF_A_RATING * moved + (as_a_miss * moved) ** 2
        dealt, misses, is_exact = self._solved(trial, tried, opposition)
        scores, trials = np.full(is_tried.shape, np.inf), np.zeros(is_tried.shape, np.intp)
        scores[is_tried], trials[is_tried] = costs + misses, np.arange(len(tried))
        best = trials[np.arange(len(places)), scores.argmin(axis=1)]
        if rating:
            column = everyone.rating(rating.key).copy()
            column[rows] = values[best]
            everyone = everyone.with_rating(rating.key, column)
        charts = {each.name: everyone.charts[each.name].copy() for each in self._charts}
        for own, part in zip(charts.values(), self._layout.charts, strict=True):
            own[rows] = dealt[best, part]
        deck[self._kind] = everyone = everyone.with_charts(charts)
        at_limits = [
            np.isin(everyone.rating(each.key)[rows], np.array([each.entry.least, each.entry.most]))
            for each in self._ratings
        ]
        is_cornered = np.any(at_limits, axis=0) if at_limits else True
        self.out_of_reach[places] = ~is_exact[best] & is_cornered

    def _solved(
        self, trial: Cards, places: Indices, opposition: Opposition
    ) -> tuple[Floats, Floats, NDArray[np.bool_]]:
        """For each trial card: its best charts, their miss, and whether finer dice would end it."""
        names = [each.name for each in self._charts]
        found = chances(self.play, self.at, trial, self._own.groups[places], opposition, names)
        targets = (
            self._real[places] * (1 + self._leaning - self._held_back)[self._own.leagues[places]]
        )
        weights = self._weights[places]
        misses = weights * (found.results @ self._lines - targets)
        dealt, finest = self._side_by_side(trial), misses.copy()
        for start in range(0, len(places) if names else 0, CARDS_AT_ONCE):
            rows = slice(start, start + CARDS_AT_ONCE)
            slopes = np.hstack([found.slopes[name][rows] for name in names]) @ self._lines
            slopes *= weights[rows, None]
            aim = Aim(slopes, Aim(slopes, misses[rows]).misses(dealt[rows]))
            ideal = best_chances(aim, self._guess[places[rows]], self._layout)
            dealt[rows] = best_faces(aim, ideal, self._layout)
            finest[rows], misses[rows] = aim.misses(ideal), aim.misses(dealt[rows])
        return dealt, (misses**2).sum(axis=1), (finest**2).sum(axis=1) < NEGLIGIBLE


def _values_to_try(rating: Formula, now: Floats, boldly: bool) -> tuple[Floats, NDArray[np.bool_]]:
    """Each card's values in turn; and by card and step, whether that step gives a new one.

    The first rounds try values far from the first guess, and later ones only those nearby.
    """
    steps = [0, *(way * step for step in (STEPS if boldly else STEPS[:3]) for way in (-1, 1))]
    values = (now[:, None] + steps).clip(rating.entry.least or 0, rating.entry.most or 0)
    one_step_less = np.hstack([np.full((len(now), 1), np.nan), values[:, :1], values[:, :-2]])
    is_new = values != one_step_less
    return values[is_new], is_new


def _layout_of(charts: Sequence[Chart]) -> Layout:
    ends = accumulate((len(chart.results) for chart in charts), initial=0)
    results = [(chart, each) for chart in charts for each in chart.results.values()]
    return Layout(
        [slice(start, end) for start, end in pairwise(ends)],
        [None if c.dice.is_summed or c.entry.split else c.outcomes for c in charts],
        np.array([each.fixed for _, each in results], bool),
        np.array([c.outcomes if c.entry.split and not each.split else 0 for c, each in results]),
    )


def _first_side_moves(play: Play, at: int, line: str) -> bool:
    """This is the second side, and the first can make up the league's total of this line."""
    if at == 0 or line not in play.sides[0].real:
        return False
    keys = {each.key for each in play.fitted[0]}
    rolls = [each.name for each in play.reads(0) if each.chart.key in keys]
    for each in play.rolls.values():
        if isinstance(each, Throw) and any(
            f.side == 0 and f.key in keys for f in each.figures.values()
        ):
            rolls.append(each.name)
    counted = {name for name, n in zip(play.results, play.measures[line], strict=True) if n}
    return any(counted & play.after(name) for name in rolls)
