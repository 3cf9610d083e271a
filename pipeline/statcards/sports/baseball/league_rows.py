"""The whole league that each card is rated in, as rows that get no card.

A player who was traded between leagues has one card, but counts in each league for what he did
there. A few players from a file have a built-in season for their league, and careers have
their middle season.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace

import polars as pl

from statcards.sports.baseball.averages import MAJOR_LEAGUES, league_for
from statcards.sports.baseball.career import Career
from statcards.sports.baseball.history import one_year
from statcards.sports.baseball.model import Role
from statcards.sports.baseball.options import Dealing
from statcards.sports.baseball.players import Players, deal

FIRST_INTERLEAGUE_YEAR = 1997
_CIRCUIT = pl.col("circuit")


def _circuit(year: int | None) -> pl.Expr:
    """Leagues that played each other are one circuit."""
    league = pl.col("league")
    is_one = league.is_in(MAJOR_LEAGUES) & (year is None or year >= FIRST_INTERLEAGUE_YEAR)
    return pl.when(is_one).then(pl.lit("/".join(MAJOR_LEAGUES))).otherwise(league).alias("circuit")


def with_league_rows(
    cards: Mapping[Role, pl.DataFrame],
    source: Players | Career,
    with_estimates: Callable[[Players], Players],
) -> dict[Role, pl.DataFrame]:
    """Each row gains `in_league` and its `circuit`, and a card stands just before its own rows."""
    if not isinstance(source, Players):
        middle = source.stints["year"].sort()[source.stints.height // 2]
        source = deal(one_year(source.history, middle), Dealing())
    year = source.season.year
    league = {role: with_estimates(league_for(source, role)).side(role) for role in cards}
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
        both = [
            frame.with_columns(circuit, in_league=False),
            rows.with_columns(circuits, in_league=True),
        ]
        frames[role] = pl.concat(both, how="diagonal_relaxed").sort(
            "id", "in_league", maintain_order=True
        )
    return frames
