"""The best way to share out the totals of dice that are added up, found by a full search."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import ceil, floor

from statcards.recipe.dice import Dice
from statcards.recipe.formula import FormulaError

# By the number of dice, the most results for which the search takes about a millisecond a card.
MOST_RESULTS = {2: 12, 3: 8, 4: 5}
# It may try this many choices for a chart, and this many more for each card.
TRIES_FOR_A_CHART, TRIES_FOR_A_CARD = 3_000_000, 10_000
_FUZZ = 1e-9
_MOST_REMEMBERED = 300_000


def is_quick(dice: Dice, results: int) -> bool:
    return results <= MOST_RESULTS.get(dice.count, 0)


class TotalsDealer:
    """Gives each result the totals that make the chart's largest error as small as it can be.

    It allows each result a growing error until the totals can be shared out. Totals that come in as
    many ways are alike, so a state of the search is how many of each size are left.
    """

    def __init__(self, dice: Dice, cards: int) -> None:
        self._dice, self._outcomes = dice, dice.outcomes
        self._sizes = sorted(set(dice.rolls.values()), reverse=True)
        self._totals = [[t for t in dice.rolls if dice.rolls[t] == size] for size in self._sizes]
        self._everything = tuple(map(len, self._totals))
        self._tries = TRIES_FOR_A_CHART + TRIES_FOR_A_CARD * cards
        self._known: dict[tuple[object, ...], tuple[tuple[int, ...], ...] | None] = {}

    def deal(self, chances: Sequence[float]) -> list[list[int]]:
        if len(self._known) > _MOST_REMEMBERED:
            self._known.clear()
        # The rare results first: only a few totals are small enough for them.
        order = sorted(range(len(chances)), key=lambda result: chances[result])
        best = self._best([chances[result] * self._outcomes for result in order])
        # Shared again from the odds alone, so that equal odds always give the same totals.
        exact = sorted(zip(map(self._ways, best), order, strict=True))
        shares = self._share(tuple((n, n) for n, _ in exact), self._everything, self._outcomes)
        left = [list(totals) for totals in self._totals]
        dealt: list[list[int]] = [[] for _ in chances]
        for (_, result), taken in zip(exact, shares or (), strict=True):
            for totals, count in zip(left, taken, strict=True):
                for _ in range(count):
                    # Of two that are alike, the one beside his others reads better.
                    beside = (t for t in totals if {t - 1, t + 1} & set(dealt[result]))
                    dealt[result].append(total := next(beside, totals[0]))
                    totals.remove(total)
        return [sorted(totals) for totals in dealt]

    def _best(self, wanted: list[float]) -> tuple[tuple[int, ...], ...]:
        def within(error: float) -> tuple[tuple[int, ...], ...] | None:
            bounds = tuple((ceil(w - error - _FUZZ), floor(w + error + _FUZZ)) for w in wanted)
            return self._share(bounds, self._everything, self._outcomes)

        def worst(shares: tuple[tuple[int, ...], ...]) -> float:
            return max(abs(self._ways(each) - w) for each, w in zip(shares, wanted, strict=True))

        too_small, error = 0.0, 0.5
        while (best := within(error)) is None:
            too_small, error = error, error * 2
        while worst(best) - too_small > 1:
            middle = (worst(best) + too_small) / 2
            if better := within(middle):
                best = better
            else:
                too_small = middle
        while better := within(worst(best) - 100 * _FUZZ * max(1, worst(best))):
            best = better
        return best

    def _ways(self, taken: Sequence[int]) -> int:
        return sum(size * count for size, count in zip(self._sizes, taken, strict=True))

    def _share(
        self, bounds: tuple[tuple[int, int], ...], left: tuple[int, ...], ways: int
    ) -> tuple[tuple[int, ...], ...] | None:
        """What each result takes of those `left`, so that its ways are within its bounds."""
        if (bounds, left) not in self._known:
            self._known[bounds, left] = next(self._sharings(bounds, left, ways), None)
        return self._known[bounds, left]

    def _sharings(
        self, bounds: tuple[tuple[int, int], ...], left: tuple[int, ...], ways: int
    ) -> Iterator[tuple[tuple[int, ...], ...]]:
        (low, high), others = bounds[0], bounds[1:]
        if any(least > most for least, most in bounds):
            return
        least = max(0, low, ways - sum(most for _, most in others))
        most = min(high, ways - sum(max(0, least) for least, _ in others))
        for own in sorted(range(least, most + 1), key=lambda own: abs(2 * own - low - high)):
            for taken in self._picks(left, 0, own, ways):
                rest = tuple(had - count for had, count in zip(left, taken, strict=True))
                if (theirs := self._share(others, rest, ways - own) if others else ()) is not None:
                    yield (taken, *theirs)

    def _picks(
        self, left: tuple[int, ...], at: int, wanted: int, ways: int
    ) -> Iterator[tuple[int, ...]]:
        """Each choice among the sizes from `at` on, which hold `ways`, that comes to `wanted`."""
        self._tries -= 1
        if self._tries < 0:
            message = f"There are too many ways to share {self._dice.name} among these results."
            remedy = "Take out `best_totals`, or use fewer results or fewer dice."
            raise FormulaError("too-large", message, remedy)
        if at == len(left):
            yield ()
            return
        size = self._sizes[at]
        smaller = ways - size * left[at]
        for count in range(min(left[at], wanted // size), -1, -1):
            if size * count + smaller < wanted:
                break
            for taken in self._picks(left, at + 1, wanted - size * count, smaller):
                yield (count, *taken)
