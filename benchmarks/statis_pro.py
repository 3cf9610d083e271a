"""How near Statis Pro cards come to the regulars' real figures, in the AL and NL.

    python benchmarks/statis_pro.py [FIRST_YEAR LAST_YEAR]

It works from the printed numbers alone, by the game's own odds, and uses none of the recipe's
formulas. Each regular meets every card of his league, weighted by its playing time.
"""

import sys

import numpy as np

import statcards

WAYS = {"2-9": 30, "2-8": 26, "2-7": 21, "2-6": 15, "2-5": 10}
LINES = ("hits", "strikeouts", "walks", "home runs")
REGULAR = 300


def counts(card):
    """His plate appearances, and `LINES`."""
    n = card["stats"] | card.get("estimates", {})
    intentional = card["stats"].get("ibb", int(0.1 * n["bb"] + 0.5))
    if card["role"] == "pitcher":
        chances = n["bfp"] - intentional - card["basis"].get("sh", 0)
    else:
        chances = n["ab"] + n["bb"] - intentional + card["stats"].get("hbp", 0) + n.get("sf", 0)
    return chances, n["h"], n["so"], n["bb"] - intentional, n["hr"]


def numbers(card):
    own = card["ratings"]["results"]
    hits = sum(count for line, count in own.items() if line[0] in "123" or line == "HR")
    return hits, own["K"], own["W"], own.get("HR", 0)


def misses(cards, scaled=True):
    """For each role, its regulars' misses per 600 on each of `LINES`."""
    sides = {
        role: [card for card in cards if card["role"] == role] for role in ("batter", "pitcher")
    }
    real = {role: np.array(list(map(counts, own)), float) for role, own in sides.items()}
    if scaled:  # Before 1970, the batters that a pitcher faced include an unknown number of bunts.
        real["pitcher"][:, 0] *= real["batter"][:, 0].sum() / real["pitcher"][:, 0].sum()
    b, p = (np.array(list(map(numbers, own))) for own in sides.values())
    ratings = [card["ratings"] for card in sides["pitcher"]]
    q = np.array([WAYS[each["pb"]] / 36 for each in ratings])[:, None]
    again = np.array([sum(each["results"][k] for k in ("BK", "PB", "WP")) for each in ratings])
    meetings = (q * p + (1 - q) * b[:, None]) / (64 - q * again[:, None])  # batter, pitcher, line
    given = {
        "batter": np.average(meetings, axis=1, weights=real["pitcher"][:, 0]),
        "pitcher": np.average(meetings, axis=0, weights=real["batter"][:, 0]),
    }
    found = {}
    for role, own in sides.items():
        regular = (real[role][:, 0] >= REGULAR) & np.array(["pooled" not in card for card in own])
        found[role] = 600 * (given[role] - real[role][:, 1:] / real[role][:, :1])[regular]
    return found


def season_misses(year):
    cards = statcards.build_season(year, game="statis-pro").cards
    circuits = [("AL", "NL")] if year >= 1997 else [("AL",), ("NL",)]
    leagues = ([card for card in cards if card["league"] in each] for each in circuits)
    return [misses(each) | {"unscaled pitcher": misses(each, False)["pitcher"]} for each in leagues]


def typical(found, role):
    return np.sqrt((np.concatenate([each[role] for each in found]) ** 2).mean(axis=0))


def main(first="1901", last="2025"):
    years = {year: season_misses(year) for year in range(int(first), int(last) + 1)}
    found = [each for own in years.values() for each in own]
    for role in found[0]:
        lines = ", ".join(f"{n} {m:.2f}" for n, m in zip(LINES, typical(found, role), strict=True))
        # Hardly anyone was a regular in 2020.
        worst = max((typical(own, role)[0], year) for year, own in years.items() if year != 2020)
        count = sum(len(each[role]) for each in found)
        print(f"{count:,} {role}s, RMS per 600: {lines}. Hits in {worst[1]}: {worst[0]:.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
