"""How near Strat-O-Matic and MLB Showdown cards come to the records of the AL and NL.

    python benchmarks/fitted_baseball.py GAME [YEAR or FIRST-LAST ...]

It works from the printed cards and the bare statistics, by each game's own rules, and uses nothing
of statcards.play. A card meets those of its league's other teams, as often as each of them played.
"""

import sys

import numpy as np

import statcards

LINES = ("single", "double", "triple", "home_run", "walk", "strikeout")
TOTALS = {"hits": [1, 1, 1, 1, 0, 0], "walks": [0, 0, 0, 0, 1, 0], "home runs": [0, 0, 0, 1, 0, 0]}
ROLES = ("batter", "pitcher")
REGULAR = 300
# What average fielders make of one of Strat-O-Matic's X chances.
FIELDED = np.array([3.9, 0.8, 0.2, 0, 0, 0]) / 30


def long_hit_shares(batters):
    """Doubles and triples allowed are not on record, so a pitcher has the league's share."""
    total = {
        x: sum(card["stats"][x] for card in batters) for x in ("h", "doubles", "triples", "hr")
    }
    return {x: total[x] / (total["h"] - total["hr"]) for x in ("doubles", "triples")}


def record(card, shares):
    """His plate appearances without intentional walks and bunts, and `LINES`."""
    n = card["stats"] | card.get("estimates", {})
    walks = n["bb"] - n.get("ibb", 0) + n.get("hbp", 0)
    if card["role"] == "pitcher":
        trips = n["bfp"] - n.get("ibb", 0) - card["basis"].get("sh", 0)
    else:
        trips = n["ab"] + walks + n.get("sf", 0)
    long_hits = *(n.get(x, (n["h"] - n["hr"]) * share) for x, share in shares.items()), n["hr"]
    return trips, n["h"] - sum(long_hits), *long_hits, walks, n["so"]


def counts_as(result):
    return FIELDED if result.startswith("x_") else np.array([result.startswith(x) for x in LINES])


def strat_o_matic(batters, pitchers):
    """Each line's chance, by batter and pitcher."""

    def chances(card):
        found = {}
        for column in card["ratings"]["card"].values():
            for roll, cell in column.items():
                for result, faces in ({cell: 20} if isinstance(cell, str) else cell).items():
                    found[result] = found.get(result, 0) + (6 - abs(int(roll) - 7)) * faces / 20
        return sum(ways * counts_as(result) for result, ways in found.items()) / 216

    return np.array([*map(chances, batters)])[:, None] + np.array([*map(chances, pitchers)])


def showdown(batters, pitchers):
    def chances(card):
        return sum(n * counts_as(result) for result, n in card["ratings"]["chart"].items()) / 20

    on_base = np.array([card["ratings"]["on_base"] for card in batters])
    control = np.array([card["ratings"]["control"] for card in pitchers])
    edge = ((on_base[:, None] - control).clip(0, 20) / 20)[..., None]
    his, theirs = np.array([*map(chances, batters)]), np.array([*map(chances, pitchers)])
    return edge * his[:, None] + (1 - edge) * theirs


GAMES = {"strat-o-matic": strat_o_matic, "showdown": showdown}


def league_figures(game, cards):
    """Each role's regulars' misses per 600; and the batters' totals, in play and real."""
    sides = [[card for card in cards if card["role"] == role] for role in ROLES]
    shares = long_hit_shares(sides[0])
    real = [np.array([record(card, shares) for card in own], float) for own in sides]
    # Before 1970, batters faced include bunts and are often miscounted. They are scaled until the
    # two sides agree on the league's rate of hits.
    if not any("sh" in card["basis"] for card in sides[1]):
        hits = [each[:, 1:5].sum() / each[:, 0].sum() for each in real]
        real[1][:, 0] *= hits[1] / hits[0]
    teams = [np.array([card["team"] for card in own]) for own in sides]
    met = (teams[0][:, None] != teams[1]) * real[0][:, :1] * real[1][:, 0]
    weighted = met[..., None] * GAMES[game](*sides)
    given = [weighted.sum(axis=at) / met.sum(axis=at)[:, None] for at in (1, 0)]
    found = {"in play": real[0][:, 0] @ given[0], "real": real[0][:, 1:].sum(axis=0)}
    for role, own, counts, rates in zip(ROLES, sides, real, given, strict=True):
        regular = (counts[:, 0] >= REGULAR) & np.array(["pooled" not in card for card in own])
        found[role] = 600 * (rates - counts[:, 1:] / counts[:, :1])[regular]
    return found


def season_figures(game, cards, year):
    circuits = [("AL", "NL")] if year >= 1997 else [("AL",), ("NL",)]
    found = [league_figures(game, [c for c in cards if c["league"] in each]) for each in circuits]
    misses = {role: np.concatenate([each[role] for each in found]) for role in ROLES}
    return misses | {key: sum(each[key] for each in found) for key in ("in play", "real")}


def typical(misses):
    return np.sqrt((misses**2).mean())


def on_base_miss(misses):
    return typical(misses[:, :5].sum(axis=1)) / 600


def total_miss(season, line):
    return season["in play"] @ TOTALS[line] / (season["real"] @ TOTALS[line]) - 1


def report(seasons):
    for role in ROLES:
        # Hardly anyone was a regular in 2020.
        years = {year: each[role] for year, each in seasons.items() if len(each[role]) > 20}
        everyone = np.concatenate([each[role] for each in seasons.values()])
        lines = ", ".join(f"{x} {typical(everyone[:, at]):.1f}" for at, x in enumerate(LINES))
        print(f"{len(everyone):,} {role}s: {lines}")
        for name, measure in (("miss per 600", typical), ("on-base", on_base_miss)):
            worst, year = max((measure(each), year) for year, each in years.items())
            print(f"  {name} {measure(everyone):.3g}; worst {worst:.3g}, in {year}")
    for line in TOTALS:
        misses = {year: total_miss(each, line) for year, each in seasons.items()}
        year = max(misses, key=lambda year: abs(misses[year]))
        over = sum(abs(each) > 0.03 for each in misses.values())
        print(f"League's {line}: worst {misses[year]:+.1%}, in {year}; {over} seasons over 3%")


def main(game, *spans):
    ends = [[*map(int, span.split("-"))] for span in spans or ["1901-2025"]]
    years = [year for each in ends for year in range(each[0], each[-1] + 1)]
    report({y: season_figures(game, statcards.build_season(y, game=game).cards, y) for y in years})


if __name__ == "__main__":
    main(*sys.argv[1:])
