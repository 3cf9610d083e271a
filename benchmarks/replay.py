"""Replays of the AL and NL beside the real seasons, and what a batter costs at the table.

Usage: python benchmarks/replay.py [--years 1927 1968 ... | --every-year] [--seasons 6] [--seed 1]
                                   [--advanced | --solitaire]
       python benchmarks/replay.py --throws [--years ...]

Prints a Markdown table, and exits 1 if a figure is too far from the real one.
"""

import argparse
import gc
import sys
from collections import Counter
from random import Random

import polars as pl

import statcards
from statcards.games.fifty_fifty.card import RATED
from statcards.games.fifty_fifty.replay.engine import Ballgame
from statcards.games.fifty_fifty.replay.league import League
from statcards.games.fifty_fifty.replay.manager import open_season
from statcards.games.options import ReplayOptions
from statcards.problems import Report
from statcards.sports.baseball import builtin

YEARS = (1912, 1927, 1968, 1976, 2001, 2024)
LEAGUES = ("AL", "NL")
# Each figure's heading, and how far it may be from the real one, as a share of that.
# The dice's luck is allowed on top: a count of n varies by the root of n, which is 2% of the home
# runs in six replays of 1902. Among 1,250 figures, a few will be off by twice that.
LUCK = 3
LIMITS = {
    "runs_per_game": ("runs", 0.02),
    "batting_average": ("average", 0.012),
    "home_runs_per_pa": ("HR", 0.02),
    "walks_per_pa": ("BB", 0.02),
    "strikeouts_per_pa": ("SO", 0.02),
    "errors_per_game": ("errors", 0.10),
    "double_plays_per_game": ("DP", 0.10),
    "steals_per_game": ("steals", 0.10),
    "sacrifices_per_game": ("sacrifices", 0.15),
    "complete_games_per_game": ("CG", 0.15),
}


def real_season(year):
    """Straight from the Lahman tables, not from the cards under test: each count, and its base."""
    chosen = (pl.col("year") == year) & pl.col("league").is_in(LEAGUES)
    teams, bat, pitch = (builtin.table(t).filter(chosen) for t in ("Teams", "Batting", "Pitching"))
    games = teams["g"].sum()
    trips = sum(bat[name].sum() for name in ("ab", "bb", "hbp", "sh", "sf"))
    # In some early years only the pitchers' strikeouts were kept.
    strikeouts = max(bat["so"].sum(), pitch["so"].sum())
    return {
        "runs_per_game": (teams["r"].sum(), games),
        "batting_average": (bat["h"].sum(), bat["ab"].sum()),
        "home_runs_per_pa": (bat["hr"].sum(), trips),
        "walks_per_pa": (bat["bb"].sum(), trips),
        "strikeouts_per_pa": (strikeouts, trips),
        "errors_per_game": (teams["e"].sum(), games),
        "double_plays_per_game": (teams["dp"].sum(), games),
        "steals_per_game": (bat["sb"].sum(), games),
        "sacrifices_per_game": (bat["sh"].sum(), games),
        "complete_games_per_game": (pitch["cg"].sum(), games),
    }


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def heads(*names):
    row(*names)
    row(*["---"] * len(names))


def compare(years, seed, **options):
    heads("year", *(head for head, _ in LIMITS.values()), "teams' runs, r")
    gaps, misses = {key: {} for key in LIMITS}, []
    for year in years:
        # With one seed for all, every year would have much the same luck.
        cardset = statcards.build_season(year, league=LEAGUES)
        replay = statcards.replay(cardset, seed=seed * year, **options)
        for key, (count, base) in real_season(year).items():
            gap = gaps[key][year] = replay["comparison"][key]["replay"] * base / count - 1
            head, within = LIMITS[key]
            if abs(gap) > within + LUCK / (count * options["seasons"]) ** 0.5:
                misses.append(f"{head} in {year}")
        row(year, *(f"{gaps[key][year]:+.1%}" for key in LIMITS), replay["team_runs_correlation"])
    row("mean", *(f"{sum(each.values()) / len(years):+.1%}" for each in gaps.values()), "")
    worst = (max(each.items(), key=lambda item: abs(item[1])) for each in gaps.values())
    row("worst", *(f"{gap:+.1%} ({year})" for year, gap in worst), "")
    print(f"\nToo far off: {', '.join(misses) or 'nothing'}.")
    return bool(misses)


class Onlooker:
    """Counts throws, and looks at a card or a chart."""

    def __init__(self, dice):
        self.dice, self.counts, self.game = dice, Counter(), None

    def throw(self):
        self.counts["throws"] += 1
        return self.dice.random()

    def half_inning(self, game):
        self.game = game

    def called(self, game, call, name):
        pass

    def read(self, reading):
        if reading.on == "steal":
            self.counts["throws"] -= 1  # not part of a batter's turn
        elif reading.on not in ("check", "tired", "routine"):
            self.counts["looks"] += 1
        if reading.on == "card" and reading.result in RATED:
            pitcher, batter = self.game.fielding.outing.pitcher, self.game.batting.due
            other = pitcher if reading.throw.face <= 3 else batter
            has_box = other.card["ratings"].get("checks", {}).keys() - {"hit_by_pitch"}
            is_needed = has_box or reading.result == "hit_by_pitch"
            self.counts["looks" if is_needed else "needless looks"] += 1

    def played(self, game, batter, result):
        self.counts["batters"] += bool(result)


def count_throws(years, seed):
    heads("year", "throws", "look-ups", "with a needless look for a check")
    for year in years:
        cardset, onlooker = statcards.build_season(year, league=LEAGUES), Onlooker(Random(seed))
        league = League(cardset, ReplayOptions(), Report())
        for club in (clubs := league.clubs()):
            open_season(club, onlooker.dice)
        for away, home in league.schedule(clubs):
            Ballgame(away, home, league.rules_at(home), onlooker.throw, onlooker).play()
        each = {name: n / onlooker.counts["batters"] for name, n in onlooker.counts.items()}
        figures = each["throws"], each["looks"], each["looks"] + each["needless looks"]
        row(year, *(f"{figure:.2f}" for figure in figures))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--years", type=int, nargs="+", default=YEARS)
    parser.add_argument("--every-year", dest="years", action="store_const", const=range(1901, 2026))
    parser.add_argument("--seasons", type=int, default=6)
    parser.add_argument("--seed", type=int, default=1)
    for flag in ("--advanced", "--solitaire", "--throws"):
        parser.add_argument(flag, action="store_true")
    options = vars(parser.parse_args())
    gc.set_threshold(200_000)  # as the command does
    years = options.pop("years")
    return (
        count_throws(years, options["seed"]) if options.pop("throws") else compare(years, **options)
    )


if __name__ == "__main__":
    sys.exit(main())
