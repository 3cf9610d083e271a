"""Compare the quick way of sharing out dice totals with the full search, on invented batters.

    python benchmarks/dice.py

The miss is that of a card's worst result, in points of per cent, averaged over the cards.
"""

import time

import numpy as np

from statcards.recipe.charts.best_totals import TotalsDealer
from statcards.recipe.charts.near_totals import near_totals
from statcards.recipe.dice import Dice

CARDS, SEARCHED = 5000, 20
USUAL_COUNTS = np.array([22, 7, 1, 5, 12, 2, 33, 3, 1, 25, 28, 10, 5, 3, 2, 2])


def miss(dice, dealt, chances):
    given = np.array([[dice.ways_of(totals) for totals in card] for card in dealt]) / dice.outcomes
    return 100 * np.abs(given - chances).max(axis=1).mean()


for name, results in [("2d6", 16), ("3d6", 12), ("4d6", 8), ("4d6", 12), ("5d6", 4)]:
    dice = Dice.named(name)
    chances = np.random.default_rng(1).dirichlet(USUAL_COUNTS[:results], size=CARDS)
    start = time.process_time()
    near = near_totals(dice, chances)
    middle = time.process_time()
    few, dealer = chances[:SEARCHED], TotalsDealer(dice, CARDS)
    best = [dealer.deal(list(each)) for each in few]
    end = time.process_time()
    print(
        f"{name}, {results} results: quick, {1000 * (middle - start) / CARDS:.2f} ms a card and a "
        f"miss of {miss(dice, near[:SEARCHED], few):.2f}; full, "
        f"{1000 * (end - middle) / SEARCHED:.0f} ms and {miss(dice, best, few):.2f}"
    )
