"""Whether park-neutral cards give back the real season in their own parks, and not without them.

Usage: python benchmarks/parks.py [YEAR...]

Replays each year with ordinary cards, and with neutral ones in and out of the parks.
"""

import sys
from dataclasses import replace
from typing import Any

import polars as pl

import statcards

SEASONS = 6
SLUGGERS = 10


def measured(replay: dict[str, Any], sluggers: list[list[str]], team: str) -> list[str]:
    """A team's home runs and runs are those of both sides in its games."""

    def totals(rows: list[dict[str, Any]], *names: str) -> pl.DataFrame:
        sums = [
            {"team": row["team"], "id": row.get("id")}
            | {how: sum(row[how].get(name) or 0 for name in names) for how in ("replay", "real")}
            for row in rows
        ]
        return pl.DataFrame(sums, strict=False, infer_schema_length=None)

    homers, runs = totals(replay["players"], "hr"), totals(replay["standings"], "r", "ra")
    cells = []
    for rows in (homers, runs):
        teams = rows.group_by("team").agg(pl.sum("replay", "real"))
        misses = teams.select("team", miss=pl.col("replay") / pl.col("real") - 1)
        cells.append(f"{(misses['miss'] ** 2).mean() ** 0.5:.1%}")  # type: ignore[operator]
        cells.append(f"{misses.filter(team=team)['miss'][0]:+.0%}")
    for ids in sluggers:
        own = homers.filter(pl.col("id").is_in(ids)).select(pl.sum("replay", "real")).row(0)
        cells.append("{:.0f} of {:.0f}".format(*own))
    return cells


if __name__ == "__main__":
    print("year | cards | HR: RMS miss | one team | runs: RMS miss | one team | helped | hurt")
    for year in sys.argv[1:] or ("1976", "1999"):
        asked: dict[str, Any] = {"traded": "split", "league": ["AL", "NL"]}
        neutral = statcards.build_season(year, parks="neutral", **asked)
        batters = [card for card in neutral.cards if card["role"] == "batter"]
        batters.sort(key=lambda c: c["basis"].get("from_parks", [0] * 4)[3] * c["stats"]["pa"])
        sluggers = [[c["id"] for c in some] for some in (batters[-SLUGGERS:], batters[:SLUGGERS])]
        parks = neutral.context["parks"]
        team = max(parks, key=lambda code: abs(parks[code]["factors"].get("home_run", 1) - 1))
        sets = {
            "ordinary": statcards.build_season(year, **asked),
            "neutral, in the parks": neutral,
            "neutral, no parks": replace(neutral, context=neutral.context | {"parks": {}}),
        }
        for name, cardset in sets.items():
            cells = measured(statcards.replay(cardset, seasons=SEASONS), sluggers, team)
            print(f"{year} ({team})", name, *cells, sep=" | ", flush=True)
