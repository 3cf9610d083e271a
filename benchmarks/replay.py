"""Replays of the AL and NL beside the real seasons, and the time that one replay takes.

Usage: python benchmarks/replay.py [--years 1927 1968 ...] [--seasons 6] [--seed 1]

Prints a Markdown table, and exits 1 if a figure is too far from the real one.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import polars as pl

import statcards
from statcards.cardset.dump import to_yaml
from statcards.games.options import ReplayOptions
from statcards.jobs.replay import replay_set
from statcards.sports.baseball import builtin

YEARS = (1912, 1927, 1968, 1976, 2001, 2024)
LEAGUES = ("AL", "NL")
# Each figure's heading, and how far it may be from the real one, as a share of that.
TARGETS = {
    "runs_per_game": ("runs", 0.03),
    "home_runs_per_pa": ("HR", 0.02),
    "walks_per_pa": ("BB", 0.02),
    "strikeouts_per_pa": ("SO", 0.02),
    "errors_per_game": ("errors", 0.10),
    "double_plays_per_game": ("DP", 0.10),
    "steals_per_game": ("steals", 0.10),
}
AVERAGE_WITHIN = 0.003
LEAST_CORRELATION = 0.88
TIMED_YEAR = 2024


def real_season(year):
    """Straight from the Lahman tables, not from the cards under test."""
    chosen = (pl.col("year") == year) & pl.col("league").is_in(LEAGUES)
    teams, bat = (builtin.table(name).filter(chosen) for name in ("Teams", "Batting"))
    games = teams["g"].sum()
    trips = sum(bat[name].sum() for name in ("ab", "bb", "hbp", "sh", "sf"))
    return {
        "runs_per_game": teams["r"].sum() / games,
        "batting_average": bat["h"].sum() / bat["ab"].sum(),
        "home_runs_per_pa": bat["hr"].sum() / trips,
        "walks_per_pa": bat["bb"].sum() / trips,
        "strikeouts_per_pa": bat["so"].sum() / trips,
        "errors_per_game": teams["e"].sum() / games,
        "double_plays_per_game": teams["dp"].sum() / games,
        "steals_per_game": bat["sb"].sum() / games,
    }


def build(year):
    return statcards.build_season(year, league=LEAGUES)


def measure(year, options):
    """The cells of one row, each with whether it meets its target."""
    replay, real = replay_set(build(year), options).figures, real_season(year)
    played = {key: figures["replay"] for key, figures in replay["comparison"].items()}
    cells = [(f"{replay['runs_per_game']:.2f}", True), (f"{real['runs_per_game']:.2f}", True)]
    for key, (_, within) in TARGETS.items():
        gap = played[key] / real[key] - 1
        cells.append((f"{gap:+.1%}", abs(gap) <= within))
    gap = played["batting_average"] - real["batting_average"]
    cells.append((f"{gap:+.4f}", abs(gap) <= AVERAGE_WITHIN))
    fit = replay["team_runs_correlation"]
    return [*cells, (f"{fit:.2f}", fit >= LEAST_CORRELATION)]


def seconds_for_one_replay():
    """CPU seconds for the whole command, loading included."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "cards.yaml").write_bytes(to_yaml(build(TIMED_YEAR)))
        before = sum(os.times()[2:4])
        command = [sys.executable, "-m", "statcards", "replay", folder]
        subprocess.run(command, check=True, capture_output=True)
    return sum(os.times()[2:4]) - before


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--years", type=int, nargs="+", default=YEARS)
    parser.add_argument("--seasons", type=int, default=6)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    heads = ["year", "replay R/G", "real R/G", *(head for head, _ in TARGETS.values())]
    heads += ["average", "teams' runs, r"]
    print(f"| {' | '.join(heads)} |\n|{' --- |' * len(heads)}")
    misses = 0
    for year in args.years:
        cells = measure(year, ReplayOptions(seasons=args.seasons, seed=args.seed))
        misses += sum(not met for _, met in cells)
        texts = (text if met else f"**{text}**" for text, met in cells)
        print(f"| {year} | {' | '.join(texts)} |", flush=True)
    if TIMED_YEAR in args.years:
        seconds = seconds_for_one_replay()
        print(f"\nOne replay of {TIMED_YEAR}: {seconds:.1f} CPU seconds.")
    print(f"Figures too far off: {misses}.")
    return bool(misses)


if __name__ == "__main__":
    sys.exit(main())
