"""The whole league that each card is rated in, as rows that get no card.

A player who was traded between leagues has one card, but counts in each league for what he did
there. A few players from a file have a built-in season for their league, and careers have
their middle season.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from itertools import permutations

import polars as pl

from statcards.sports.baseball.averages import MAJOR_LEAGUES, league_for
from statcards.sports.baseball.career import Career
from statcards.sports.baseball.extras import with_extras
from statcards.sports.baseball.history import one_year
from statcards.sports.baseball.model import COUNTS, Role, recorded_sum
from statcards.sports.baseball.options import Dealing
from statcards.sports.baseball.players import Players, deal

FIRST_INTERLEAGUE_YEAR = 1997
_CIRCUIT = pl.col("circuit")
_SHARED_COUNTS = ("h", "doubles", "triples", "hr", "bb", "ibb", "hbp", "so")
# A side's plate appearances, from the other side's counts.
_TRIPS: dict[Role, dict[str, pl.Expr]] = {
    "batter": {"pa": pl.col("bfp"), "ab": pl.col("bfp") - pl.sum_horizontal("bb", "hbp")},
    "pitcher": {"bfp": pl.col("pa") - pl.col("sh").fill_null(0)},
}


def _circuit(year: int | None) -> pl.Expr:
    """Leagues that played each other are one circuit."""
    league = pl.col("league")
    is_one = league.is_in(MAJOR_LEAGUES) & (year is None or year >= FIRST_INTERLEAGUE_YEAR)
    return pl.when(is_one).then(pl.lit("/".join(MAJOR_LEAGUES))).otherwise(league).alias("circuit")


def with_league_rows(
    cards: Mapping[Role, pl.DataFrame],
    source: Players | Career,
    with_estimates: Callable[[Players], Players],
    extras: Collection[str],
) -> dict[Role, pl.DataFrame]:
    """Each row gains `in_league` and its `circuit`, and a card stands just before its own rows.

    `extras` are the figures that the league's rows need besides their own line.
    """
    if not isinstance(source, Players):
        middle = source.stints["year"].sort()[source.stints.height // 2]
        source = deal(one_year(source.history, middle), Dealing())
    year = source.season.year
    players = {role: with_estimates(league_for(source, role)) for role in cards}
    league = {role: each.side(role) for role, each in players.items()}
    stints = {role: pool.stints.with_columns(_circuit(year)) for role, pool in league.items()}
    cards = {role: frame.with_columns(_circuit(year)) for role, frame in cards.items()}
    sides = [set(each["circuit"].drop_nulls()) for each in stints.values() if each.height]
    shared = set.intersection(*sides) if sides else set()
    named = pl.concat([frame["circuit"] for frame in cards.values()]).drop_nulls()
    # A row of no known league goes with most of the cards; if none has one, all are one league.
    usual = named.filter(named.is_in(list(shared))).mode().sort().first()
    settled = pl.when(_CIRCUIT.is_in(list(shared))).then(_CIRCUIT).otherwise(pl.lit(usual))
    circuit = (settled if usual else pl.lit("")).alias("circuit")
    frames = {}
    for role, frame in cards.items():
        own = stints[role].with_columns(circuit).sort("id", "circuit", maintain_order=True)
        own = own.with_columns(card=pl.struct("id", "circuit").rle_id().cast(pl.Int64))
        circuits = own.group_by("card", maintain_order=True).agg(_CIRCUIT.first())["circuit"]
        rows = replace(league[role], stints=own).frame.drop("year", "stints")
        if "basis.sh" in frame:
            sacrifices = own.group_by("card", maintain_order=True).agg(pl.sum("sh"))["sh"]
            rows = rows.with_columns(sacrifices.alias("basis.sh"))
        rows = with_extras(rows, role, players[role], extras)
        both = [
            frame.with_columns(circuit, in_league=False),
            rows.with_columns(circuits, in_league=True),
        ]
        frames[role] = pl.concat(both, how="diagonal_relaxed").sort(
            "id", "in_league", maintain_order=True
        )
    return frames


def with_average_opponents(frames: Mapping[Role, pl.DataFrame]) -> dict[Role, pl.DataFrame]:
    """For players whose real opponents are not known, such as a school's.

    Each side becomes a circuit of its own, in which one opponent has the record of them all.
    """
    found = {role: frame.with_columns(circuit=pl.lit(f"{role}s")) for role, frame in frames.items()}
    for role, other in permutations(frames, 2):
        total = frames[other].filter("in_league").pipe(_totals, COUNTS[other])
        counts = total.select(*_SHARED_COUNTS, **_TRIPS[role]).rename(lambda name: f"stats.{name}")
        texts = dict.fromkeys(("id", "name", "team"), "Average opponent")
        texts |= {"role": role, "circuit": f"{other}s"}
        row = counts.with_columns(in_league=True, **{k: pl.lit(v) for k, v in texts.items()})
        if frames[other].height:
            found[role] = pl.concat([found[role], row], how="diagonal_relaxed")
    return found


def _totals(rows: pl.DataFrame, counts: Collection[str]) -> pl.DataFrame:
    return rows.select(
        recorded_sum(pl.coalesce(pl.col(rf"^estimates\.{name}$"), f"stats.{name}")).alias(name)
        for name in counts
    )
