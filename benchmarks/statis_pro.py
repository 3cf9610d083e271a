"""How near Statis Pro cards come to the regulars' real figures, in the AL and NL.

    python benchmarks/statis_pro.py [YEAR...]

It pools what `statcards check` finds in each season: by default, every fourth from 1901.
"""

import sys

import numpy as np

import statcards

LINES = ("hits", "strikeouts", "walks", "home_runs")
REGULAR = 300


def misses(year):
    """For each role, its regulars' misses per 600 on each of `LINES`."""
    cardset = statcards.build_season(year, game="statis-pro")
    major = {c["id"] for c in cardset.cards if c["league"] in ("AL", "NL") and "pooled" not in c}
    found = {"batter": [], "pitcher": []}
    for each in statcards.check(cardset, sample=REGULAR)["players"]:
        if each["judged"] and each["id"] in major:
            found[each["role"]].append([each["card"][line] - each["real"][line] for line in LINES])
    return found


def typical(rows):
    return np.sqrt(np.square(rows).mean(axis=0))


def main(years):
    seasons = {year: misses(year) for year in years}
    for role in ("batter", "pitcher"):
        rows = [row for each in seasons.values() for row in each[role]]
        lines = ", ".join(f"{n} {m:.2f}" for n, m in zip(LINES, typical(rows), strict=True))
        worst, year = max((typical(own[role])[0], y) for y, own in seasons.items() if own[role])
        print(f"{len(rows):,} {role}s, RMS per 600: {lines}. Hits in {year}: {worst:.2f}")


if __name__ == "__main__":
    main([int(year) for year in sys.argv[1:]] or range(1901, 2026, 4))
