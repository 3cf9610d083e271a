"""Build Calcu-Ball and Time*Travel for every built-in season, and report how they came out.

    python benchmarks/games.py [FIRST LAST]

Exits 1 if a set is not valid, a card does not follow from its own figures, teammates share a
Calcu-Ball batting rating, or a league has under a fifth of its starts HARD-LUCK.
"""

import sys
from collections import Counter, defaultdict
from statistics import median

from statcards.games import game_of
from statcards.games.calcu_ball.ties import shared_ratings
from statcards.games.time_travel.roster import payroll, pick
from statcards.jobs.build import build_sets
from statcards.jobs.request import request_of
from statcards.jobs.sets import require_valid
from statcards.problems import Report
from statcards.render.layout.subjects import Subjects
from statcards.render.options import SheetOptions
from statcards.sports.baseball import builtin

MAJOR_LEAGUES = ("AL", "NL")
FIRST_MODERN_YEAR = 1901
REGULAR_AT_BATS = 300


def build(year, game, faults):
    (cardset,) = build_sets(request_of({"sources": [str(year)], "game": game}), Report())
    require_valid(cardset)
    reworked = game_of(cardset).rework(cardset.cards, cardset)
    for card, ratings in zip(cardset.cards, reworked, strict=True):
        if ratings != card["ratings"]:
            faults.append(f"{year} {game}: {card['id']} does not follow from its figures")
    return cardset


def grouped(cards, key):
    groups = defaultdict(list)
    for card in cards:
        groups[card[key]].append(card)
    return groups


def hard_luck_share(cards):
    starts = Counter()
    for card in cards:
        starts[card["ratings"].get("rank")] += card["stats"].get("gs", 0)
    return starts["HARD-LUCK"] / starts.total() if starts.total() else 1


def miss(cards, name, subjects):
    """How far the league's cards, at even odds and weighted by playing time, are from its rate."""
    batters, pitchers = (grouped(cards, "role")[role] for role in ("batter", "pitcher"))

    def mean(side, key):
        values = [subjects.of(card).values for card in side]
        return sum(each[key] * each["n"] for each in values) / sum(each["n"] for each in values)

    return (mean(batters, name) + mean(pitchers, name)) / 72 - mean(batters, f"rate.{name}")


def main(years):
    faults, moves, misses, pay = [], Counter(), defaultdict(list), defaultdict(list)
    for year in years:
        calcu, flash = (build(year, game, faults) for game in ("calcu-ball", "time-travel"))
        subjects, calcu, flash = (
            Subjects(game_of(flash), flash, SheetOptions()),
            calcu.cards,
            flash.cards,
        )
        faults += [f"{year}: {tied[0]['id']} is tied" for tied in shared_ratings(calcu)]
        rosters = {
            team: pick(subjects.all_of(cards)) for team, cards in grouped(flash, "team").items()
        }
        for league, cards in grouped(flash, "league").items():
            if hard_luck_share(cards) < 0.2:
                faults.append(f"{year} {league}: too few HARD-LUCK starts")
            if league in MAJOR_LEAGUES and year >= FIRST_MODERN_YEAR:
                for name in "hw":
                    misses[name].append(abs(miss(cards, name, subjects)))
                for team in grouped(cards, "team"):
                    pay["players"].append(payroll(rosters[team].others))
                    pay["pitchers"].append(payroll(rosters[team].pitchers))
        moves.update(
            abs(card.get("basis", {}).get("move", 0))
            for card in calcu
            if card["stats"].get("ab", 0) >= REGULAR_AT_BATS
        )
    print(f"{len(years)} seasons, {len(faults)} faults", *faults, sep="\n")
    shares = (f"{size}: {count / moves.total():.1%}" for size, count in sorted(moves.items()))
    print(f"Calcu-Ball, points that a batter with {REGULAR_AT_BATS}+ at-bats moved:", *shares)
    for name, sizes in misses.items():
        print(
            f"Time*Travel {name} a trip, off by: median {median(sizes):.4f}, most {max(sizes):.4f}"
        )
    for side, sums in pay.items():
        within = sum(each <= 10 for each in sums) / len(sums)
        print(f"Time*Travel {side}' pay: median {median(sums):g}, within budget {within:.0%}")
    return bool(faults)


if __name__ == "__main__":
    ends = [int(year) for year in sys.argv[1:]]
    sys.exit(main(range(ends[0], ends[-1] + 1) if ends else builtin.years()))
