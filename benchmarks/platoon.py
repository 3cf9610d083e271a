"""How well printed two-column cards give back the real splits, in every season that has them.

Usage: python benchmarks/platoon.py FILE [YEAR...]

FILE is batting_by_hand.csv, as scripts/rebuild_splits.py takes it. The real wOBA is added up from
it, by the side that each batter really took, and not from anything that the cards hold.
"""

import sys

import polars as pl

import statcards
from statcards.games.fifty_fifty.woba_check import WOBA
from statcards.jobs.build import build_sets
from statcards.jobs.request import request_of
from statcards.problems import Report


def real_woba(splits: pl.DataFrame) -> dict[tuple[int, str, str], float]:
    long_hits = [pl.col(name) for name in ("2B", "3B", "HR")]
    lines = [pl.col("H") - sum(long_hits), *long_hits, pl.col("BB") - pl.col("IBB"), pl.col("HBP")]
    worth = pl.sum_horizontal(line * weight for line, weight in zip(lines, WOBA, strict=False))
    meetings = splits.group_by("yearID", "batter_side", "pitcher_hand")
    found = meetings.agg(worth.sum() / (pl.sum("PA") - pl.sum("IBB")))
    return {(year, side, hand): woba for year, side, hand, woba in found.rows()}


if __name__ == "__main__":
    real = real_woba(pl.read_csv(sys.argv[1]))
    years = sys.argv[2:] or sorted({str(year) for year, _, _ in real})
    print("year  cards less real wOBA, by batter and pitcher   regulars  over 1.5  worst per 600")
    for cardset in build_sets(request_of({"sources": years, "platoon": True}), Report()):
        year, found = cardset.context["year"], statcards.check(cardset)
        hands = {
            (m["batter"][0].upper(), m["pitcher"][0].upper()): m["card"] for m in found["meetings"]
        }
        gaps = "  ".join(f"{b}{p} {card - real[year, b, p]:+.4f}" for (b, p), card in hands.items())
        misses = [player["miss"] for player in found["players"] if player["judged"]]
        print(year, gaps, len(misses), sum(miss > 1.5 for miss in misses), max(misses), sep="  ")
