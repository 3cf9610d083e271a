"""Careers: several seasons' cards added up to one."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any, NamedTuple

import polars as pl

from statcards.names import listed
from statcards.sports.baseball.figures import playing_time_column
from statcards.sports.baseball.gaps import with_note
from statcards.sports.baseball.history import only_years
from statcards.sports.baseball.model import HAND, UNASSIGNED, Role, Season, recorded_sum
from statcards.sports.baseball.options import Dealing
from statcards.sports.baseball.players import Players, deal, totals_by

Narrow = Callable[[Players], Players]
# Any career can be put together from these: all his batting is his own, and no card spans teams.
FINEST = Dealing(traded="split", pitcher_batting="own")
PLACES = 6
_HEADING = pl.Schema(
    {
        **dict.fromkeys(("id", "name", "role", "team", "league", "year"), pl.String()),
        "positions": pl.List(pl.String),
        "pooled": pl.Int64(),
        "stints": pl.List(pl.Struct({"team": pl.String, "league": pl.String, "n": pl.Int64})),
        "notes": pl.List(pl.String),
    }
)


class StintKey(NamedTuple):
    """One player's season with one team."""

    year: int
    player: str
    team: str


@dataclass(frozen=True)
class CareerPlan:
    """A card that is wanted: whose it is, and the stints that go into it, in order of years."""

    id: str
    name: str
    role: Role
    team: str
    stints: tuple[StintKey, ...]
    positions: tuple[str, ...] = ("P",)
    pooled: bool = False


@dataclass(frozen=True, eq=False)
class Career:
    """The career cards of a set, and the seasons that they need.

    A game makes its estimates on `players`, takes the card frames of `narrow(players)`, adds the
    `basis.*` of each season to them, and has `frame` add them up.
    """

    entries: Sequence[CareerPlan]
    history: Season  # as history.py has it: the years that are needed, and every year's teams
    # What the set keeps about each team that a card is filed under.
    teams: Mapping[str, Mapping[str, Any]]

    @cached_property
    def stints(self) -> pl.DataFrame:
        """A row for each `year`, `_player` and `team` that goes into a `_career` of some `role`."""
        rows = [(each.id, each.role, *stint) for each in self.entries for stint in each.stints]
        schema = {"_career": str, "role": str, "year": int, "_player": str, "team": str}
        return pl.DataFrame(rows, schema, orient="row")

    @cached_property
    def players(self) -> Players:
        """Everyone who played in the years that are needed, with a card for each year and team."""
        return deal(only_years(self.history, set(self.stints["year"])), FINEST)

    def eras(self, length: int) -> Iterator[Players]:
        """The same players, so many years at a time: a century would take too much memory."""
        for _, years in groupby(sorted(set(self.stints["year"])), lambda year: year // length):
            yield deal(only_years(self.history, list(years)), FINEST)

    def narrow(self, players: Players) -> Players:
        """Only the players who are wanted, in the years that are wanted."""
        return players.only(self.stints.select("year", player="_player"))

    def parts(self, role: Role, seasons: pl.DataFrame) -> pl.DataFrame:
        """The season cards of each `_career`, in order of years, with `_time` to weigh them by.

        A season in which he neither batted nor ran has no batting card.
        """
        keys = ["role", "year", "_player", "team"]
        parts = self.stints.join(seasons, on=keys, validate="m:1", maintain_order="left")
        return parts.with_columns(_time=playing_time_column(role))

    def frame(
        self, role: Role, seasons: pl.DataFrame, summed: Collection[str] = ()
    ) -> pl.DataFrame:
        """The career cards of one role, from a card frame of their seasons.

        Each `basis.*` column is averaged by playing time, or added up if it is in `summed`.
        """
        parts, hand = self.parts(role, seasons), HAND[role]
        sums = parts.group_by("_career", maintain_order=True).agg(
            pl.last(hand, "_player"),
            *(
                recorded_sum(column.name) if column.name in summed else _mean(column)
                for column in parts
                if column.name.startswith("basis.")
            ),
        )
        totals = totals_by(parts, "_career", role, "stats.{}", "estimates.{}").drop("_career")
        plans = {entry.id: entry for entry in self.entries}
        columns = ["_career", "year", "team", "league", "_time", "notes"]
        by_career = _with_lacking_noted(parts).select(columns).rows_by_key("_career", named=True)
        headings = [_heading(plans[career], by_career[career]) for career in sums["_career"]]
        figures = *sums.select(hand, "_player"), *totals, *sums.drop("_career", hand, "_player")
        frame = pl.DataFrame(headings, _HEADING).with_columns(figures)
        return frame.with_columns(pl.when(pl.col("pooled").is_null()).then(pl.col(hand, "_player")))


def _mean(column: pl.Series) -> pl.Expr:
    """Over the seasons that have it. A list is averaged item by item."""

    def mean(values: pl.Expr) -> pl.Expr:
        time = pl.col("_time").filter(values.is_not_null()).sum()
        weighted = (values * pl.col("_time")).sum() / time
        return pl.when(time > 0).then(weighted).otherwise(values.mean()).round(PLACES)

    values = pl.col(column.name)
    if column.dtype != pl.List:
        return mean(values).alias(column.name)
    width = max(column.list.len().drop_nulls(), default=1)
    items = pl.concat_list(mean(values.list.get(item)) for item in range(width))
    return pl.when(values.count() > 0).then(items).alias(column.name)


def span_text(years: Iterable[int]) -> str:
    """Such as "1951-1968", or "1961"."""
    ordered = sorted(years)
    return "-".join(map(str, dict.fromkeys((ordered[0], ordered[-1]))))


def runs_text(years: Iterable[int]) -> str:
    """Such as "1939-1942 and 1946"."""
    runs = groupby(enumerate(sorted(set(years))), key=lambda pair: pair[1] - pair[0])
    return listed(span_text(year for _, year in run) for _, run in runs)


def _heading(plan: CareerPlan, parts: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    stints: Counter[tuple[str, str | None]] = Counter()
    leagues: Counter[str | None] = Counter()
    noted: dict[str, list[int]] = {}
    for part in parts:
        league = None if part["league"] == UNASSIGNED else part["league"]
        stints[part["team"], league] += part["_time"]
        leagues[league] += part["_time"]
        for note in part["notes"]:
            noted.setdefault(note, []).append(part["year"])
    moved = not plan.pooled and {team for team, _ in stints} != {plan.team}
    played = [{"team": team, "league": league, "n": n} for (team, league), n in stints.items()]
    return vars(plan) | {
        "league": leagues.most_common(1)[0][0],
        "year": span_text(part["year"] for part in parts),
        "positions": list(plan.positions) or None,
        "pooled": len({stint.player for stint in plan.stints}) if plan.pooled else None,
        "stints": played if moved else None,
        "notes": [f"{runs_text(years)}: {note}" for note, years in noted.items()],
    }


def _with_lacking_noted(parts: pl.DataFrame) -> pl.DataFrame:
    """Games rate from stolen bases, which some seasons lack with no estimate in their place."""
    if "stats.sb" not in parts.columns:
        return parts
    lacking = pl.col("stats.sb").is_null() & (pl.count("stats.sb").over("_career") > 0)
    return with_note(parts, lacking, "Stolen bases not recorded; the total leaves them out.")
