"""Play Time*Travel cards by the rules that their sheets print, and compare the runs with the real.

    python benchmarks/flash_rules.py [YEAR...]

Batters come up, pitchers work and fielders stand in proportion to their real playing time, in
the American and National Leagues. Exits 1 if a season's runs an inning are off by more than 5%.
"""

import random
import sys
from itertools import accumulate

import statcards
from statcards.games import game_of
from statcards.games.time_travel.errors import after
from statcards.games.time_travel.rolls import DICE, RESULTS

YEARS = (1901, 1905, 1913, 1921, 1930, 1941, 1955, 1968, 1976, 1987, 2000, 2014, 2021, 2025)
INNINGS = 50_000
TOLERANCE = 0.05
FIELDERS = {
    "Groundout": ("C", "P", "1B", "2B", "3B", "SS"),
    "Flyout": ("LF", "LF", "CF", "CF", "RF", "RF"),
}


def drawer(weighted, dice):
    items, weights = zip(*weighted, strict=True)
    sums = list(accumulate(weights))
    return lambda: dice.choices(items, cum_weights=sums)[0]


def results(values):
    """The result of each of a card's 36 rolls."""
    return [words for words, name in RESULTS.items() for _ in range(int(values.get(name) or 0))]


def runs_an_inning(cardset, innings, seed=1):
    """With the cards, and in the real season."""
    dice, cards = random.Random(seed), [c for c in cardset.cards if c["league"] in ("AL", "NL")]
    values = game_of(cardset).values(cards, cardset)
    batter, pitcher = (
        drawer(((results(v), v[time]) for v in values if v["role"] == role), dice)
        for role, time in (("batter", "n"), ("pitcher", "outs"))  # a pitcher is drawn for an inning
    )
    gloves = {}
    for card in cards:
        for place, points in card["ratings"].get("fielding", {}).items():
            games = card["basis"]["fielding"][place].get("g", 1)
            gloves.setdefault(place, []).append((min(points, 4), games))
    gloves = {place: drawer(weighted, dice) for place, weighted in gloves.items()}
    runs = 0
    for _ in range(innings):
        outs, bases, on_the_mound = 0, [], pitcher()
        while outs < 3:
            roll, die = dice.randrange(36), dice.randint(1, 6)
            result = (batter() if die % 2 else on_the_mound)[roll]
            if result in FIELDERS and DICE.face(roll) % 11 == 0:
                points = gloves[dice.choice(FIELDERS[result])]()
                if DICE.face(dice.randrange(36)) <= values[0][f"error_to.{points}"]:
                    result = "Error"
            made, ends = after(result, die, bases)
            outs, bases = outs + made, [base for base in ends if base < 4]
            runs += (len(ends) - len(bases)) * (outs < 3)
    staff = [card["stats"] for card in cards if card["role"] == "pitcher"]
    return runs / innings, 3 * sum(s["r"] for s in staff) / sum(s["outs"] for s in staff)


def main(years):
    misses = []
    for year in years:
        cardset = statcards.build_season(year, game="time-travel")
        played, real = runs_an_inning(cardset, INNINGS)
        misses.append(played / real - 1)
        print(f"{year}: {9 * played:.2f} runs a game, real {9 * real:.2f}, {misses[-1]:+.1%}")
    print(f"From {min(misses):+.1%} to {max(misses):+.1%}; mean {sum(misses) / len(misses):+.1%}")
    return max(map(abs, misses)) > TOLERANCE


if __name__ == "__main__":
    sys.exit(main([int(year) for year in sys.argv[1:]] or YEARS))
