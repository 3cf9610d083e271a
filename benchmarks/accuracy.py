"""How well the printed fifty-fifty cards give back every built-in season, by both methods.

Usage: python benchmarks/accuracy.py [--years FIRST LAST] [--hits-allowed FILE]

FILE has real doubles and triples allowed, a row a pitcher-season, with the columns year, bfp,
lahman_id, doubles and triples. With it, the table of the skew rules is printed too.
"""

import argparse
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import polars as pl

import statcards
from statcards.games.fifty_fifty.inputs import LEAGUE_HITS
from statcards.games.fifty_fifty.worked import Worked
from statcards.games.loading import open_game
from statcards.jobs.build import build_sets
from statcards.jobs.request import request_of
from statcards.problems import Report
from statcards.reports.text import table_lines
from statcards.sports.baseball import builtin

RARE_LINES = ("triple", "home_run", "hit_by_pitch")
MODERN = "AL and NL from 1901"
OTHERS = "all other leagues"


@dataclass
class Tally:
    misses: list[tuple[float, str]] = field(default_factory=list)
    totals: list[tuple[int, dict]] = field(default_factory=list)

    def row(self) -> tuple[str, ...]:
        def worst(rare: bool) -> str:
            totals = (total for _, total in self.totals if (total["line"] in RARE_LINES) == rare)
            return f"{max(abs(total['percent']) for total in totals):.1f}%"

        def too_far(total: dict) -> bool:
            return abs(total["percent"]) > (2 if total["line"] in RARE_LINES else 1)

        leagues = {(year, total["league"]) for year, total in self.totals}
        failed = {(year, total["league"]) for year, total in self.totals if too_far(total)}
        return (
            f"{len(self.misses):,}",
            f"{sum(miss > 1 for miss, _ in self.misses):,}",
            "{:.2f} ({})".format(*max(self.misses)),
            f"{len(leagues)}",
            f"{len(failed)}",
            worst(rare=False),
            worst(rare=True),
        )


def kind_of(league: str | None, year: int) -> str:
    return MODERN if year >= 1901 and league in ("AL", "NL", "AL+NL") else OTHERS


def add(tallies: dict[str, Tally], result: dict, leagues: dict[str, str], year: int) -> None:
    for player in result["players"]:
        if player["judged"]:
            tallies[kind_of(leagues[player["id"]], year)].misses.append((player["miss"], str(year)))
    for total in result["totals"]:
        tallies[kind_of(total["league"], year)].totals.append((year, total))


def method_table(years: range) -> None:
    heading = ("method", "leagues", "regulars", "over 1 per 600", "worst")
    rows = [(*heading, "league-seasons", "past 1% or 2%", "worst total", "worst HR, 3B, HBP")]
    for method in ("exact", "classic"):
        tallies: dict[str, Tally] = defaultdict(Tally)
        report = Report()
        request = request_of({"sources": [str(year) for year in years], "method": method})
        for cardset in build_sets(request, report):
            leagues = {card["id"]: card["league"] for card in cardset.cards}
            add(tallies, statcards.check(cardset), leagues, cardset.context["year"])
        rows += [(method, kind, *tallies[kind].row()) for kind in sorted(tallies)]
        for warning in report.warnings:
            print(warning)
    print("\n".join(table_lines(rows)))


def skew_table(truth_file: Path) -> None:
    """Both leagues are pooled, and a traded pitcher's stints are added up."""
    truth = (
        pl.read_csv(truth_file)
        .group_by("year", player="lahman_id")
        .agg(pl.sum("bfp"), real=(pl.col("doubles") + pl.col("triples")).sum())
        .filter(pl.col("bfp") >= 300)
        .drop("bfp")
    )
    in_the_park = pl.sum("h") - pl.sum("hr")
    batting = builtin.table("Batting").with_columns(pl.col(pl.Int16).cast(pl.Int64))
    pitching = builtin.table("Pitching").with_columns(pl.col(pl.Int16).cast(pl.Int64))
    pitchers = (
        pitching.group_by("year", "player")
        .agg(pl.sum("h", "hr", "outs", "er"))
        .join(truth, on=["year", "player"])
        .join(pitching.group_by("year").agg(era=27 * pl.sum("er") / pl.sum("outs")), on="year")
        .join(
            batting.group_by("year").agg(
                pl.sum("doubles", "triples") / in_the_park, hr_share=pl.sum("hr") / pl.sum("h")
            ),
            on="year",
        )
    )
    frame = pitchers.select(
        pl.col("h", "hr", "outs", "er").name.prefix("stats."),
        pl.col(*LEAGUE_HITS).name.prefix("basis.league."),
    )
    rows = [("skew", f"RMS error in doubles + triples, {pitchers.height:,} seasons of 300+ BFP")]
    for rule in ("none", "hr-share", "era", "blend"):
        worked = Worked(open_game("fifty-fifty", [f"skew={rule}"]), "pitcher", frame)
        misses = (
            worked.table("count.double", "count.triple").sum(axis=0) - pitchers["real"].to_numpy()
        )
        rows.append((rule, f"{np.sqrt(np.mean(misses**2)):.2f}"))
    print("\n" + "\n".join(table_lines(rows)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    known = builtin.years()
    parser.add_argument("--years", nargs=2, type=int, default=(known[0], known[-1]))
    parser.add_argument("--hits-allowed", type=Path, metavar="FILE")
    arguments = parser.parse_args()
    method_table(range(arguments.years[0], arguments.years[1] + 1))
    if arguments.hits_allowed:
        skew_table(arguments.hits_allowed)


if __name__ == "__main__":
    main()
