"""Who played over a span of seasons, how well, and who were a franchise's best."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

import polars as pl

from statcards.rounding import round_half_up
from statcards.sports.baseball import worth
from statcards.sports.baseball.career import StintKey
from statcards.sports.baseball.model import PARTS_OF_PA, ROLES, UNASSIGNED, Role, Season

# These numbers are ours. See docs/eras.md.
BATTERS_SHARE = 0.6
RELIEVERS_SHARE = 0.25  # of the pitchers
FIRST_PLACES = ("C", "SS", "2B", "CF", "3B", "RF", "LF", "1B", "C", "SS")
# Runs in 600 plate appearances for playing a hard position, or an easy one.
POSITION_RUNS = {"C": 12, "SS": 8, "2B": 3, "3B": 3, "CF": 3}
POSITION_RUNS |= {"LF": -7, "RF": -7, "1B": -12, "DH": -15}
LEAST_SHARE_OF_A_POSITION = 0.05
LEAST_SHARE_TO_FILL_A_PLACE = 0.3
# One who was no pitcher gets a pitching card only with fifty innings.
FEWEST_OUTS_OF_A_FIELDER = 150
_KEYS = list(StintKey._fields)


class StintRecord(NamedTuple):
    """What a player did in one stint."""

    stint: StintKey
    franchise: str
    time: int  # plate appearances, or outs
    games: int
    starts: int
    worth: float
    positions: Mapping[str, int]  # his games at each, in this stint


@dataclass(frozen=True)
class Candidate:
    """A player's batting or his pitching, over some of his stints."""

    id: str
    name: str
    role: Role
    records: tuple[StintRecord, ...]

    @property
    def player(self) -> str:
        return self.records[0].stint.player

    @property
    def time(self) -> int:
        return sum(record.time for record in self.records)

    @cached_property
    def games_at(self) -> Counter[str]:
        games: Counter[str] = Counter()
        for record in self.records:
            games.update(record.positions)
        return games

    @cached_property
    def is_pitcher(self) -> bool:
        """Whether he pitched in half his games."""
        games = sum(record.games for record in self.records)
        return self.games_at["P"] * 2 >= max(games, self.games_at.total(), 1)

    @property
    def is_sideline(self) -> bool:
        """A pitcher's batting, or a fielder's few innings on the mound."""
        if self.role == "batter":
            return self.is_pitcher
        return not self.is_pitcher and self.time < FEWEST_OUTS_OF_A_FIELDER

    @property
    def is_reliever(self) -> bool:
        return sum(2 * record.starts - record.games for record in self.records) < 0

    def positions(self, least_share: float = LEAST_SHARE_OF_A_POSITION) -> tuple[str, ...]:
        """Most played first."""
        if self.role == "pitcher" or self.is_pitcher:
            return ("P",)
        least = least_share * self.games_at.total()
        played = [place for place, games in self.games_at.most_common() if games >= least]
        return tuple(sorted(played, key=lambda place: place == "P"))

    @cached_property
    def worth(self) -> float:
        runs = sum(record.worth for record in self.records)
        if self.role == "batter" and self.games_at:
            bonus = sum(POSITION_RUNS.get(place, 0) * g for place, g in self.games_at.items())
            runs += bonus / self.games_at.total() * self.time / 600
        return round(runs, 6)

    def at_peak(self, seasons: int | None) -> Candidate:
        """Over his best so many seasons in a row. A year that he missed breaks no run."""
        years = sorted({record.stint.year for record in self.records})
        if not seasons or len(years) <= seasons:
            return self
        runs = (
            replace(self, records=tuple(r for r in self.records if first <= r.stint.year <= last))
            for first, last in zip(years, years[seasons - 1 :], strict=False)
        )
        return max(runs, key=lambda run: run.worth)


class Span:
    """The seasons that careers are drawn from. Given `own`, the rest are only its opponents."""

    def __init__(self, seasons: Season, own: Season | None = None) -> None:
        self.seasons, self._own = seasons, own or seasons
        self.teams = self._own.teams.with_columns(
            pl.col("league").replace(UNASSIGNED, None), franchise=pl.coalesce("franchise", "team")
        )
        self.years: list[int] = self.teams["year"].unique().sort().to_list()
        self.names: dict[str, str] = dict(self._own.people.select("player", "name").rows())
        self._stints = pl.concat(map(self._stints_of, ROLES), how="vertical_relaxed")

    def _stints_of(self, role: Role) -> pl.DataFrame:
        stints = _with_worth(self.seasons.stints(role), role)
        if self._own is not self.seasons:
            stints = stints.join(self._own.stints(role), ["year", "player"], "semi")
        return (
            stints.group_by(_KEYS)
            .agg(pl.sum("time", "g", "gs", "worth"), pl.min("stint"), role=pl.lit(role))
            .join(self.teams.select("year", "team", "franchise"), on=["year", "team"])
            .with_columns(moved=pl.col("franchise").n_unique().over("player") > 1)
        )

    def candidates(self, by_franchise: bool, **wanted: Collection[str]) -> Iterator[Candidate]:
        """Whole careers; or what each player did for each franchise, one franchise after another.

        `wanted` may narrow them down by `player` and by `franchise`. An empty one stands for all.
        """
        tests = (pl.col(name).is_in(list(each)) for name, each in wanted.items() if each)
        stints, keys = self._stints.filter(True, *tests), ["franchise", "role", "player"]
        keys = keys if by_franchise else keys[1:]
        stints = stints.join(self._games_at(stints), _KEYS, "left").sort(
            *keys, "year", "stint", "team"
        )
        for _, career in groupby(stints.iter_rows(named=True), itemgetter(*keys)):
            his, *_ = rows = list(career)
            # A part of a career is another card than the whole, as with a traded player.
            tag = f"-{his['franchise'].lower()}" if by_franchise and his["moved"] else ""
            card_id, name = f"{his['player']}-{his['role']}{tag}", self.names[his["player"]]
            yield Candidate(card_id, name, his["role"], tuple(map(_record, rows)))

    def _games_at(self, stints: pl.DataFrame) -> pl.DataFrame:
        """Lists of each stint's `position`s, and of his `games` at them."""
        played = self.seasons.positions.join(stints, _KEYS, "semi", maintain_order="left")
        # A user's file may name positions without their games.
        pitched = self._stints.filter(role="pitcher").select(
            *_KEYS, position=pl.lit("P"), pitched="g"
        )
        played = played.join(pitched, [*_KEYS, "position"], "left", maintain_order="left")
        return played.group_by(_KEYS).agg("position", games=pl.coalesce("g", "pitched", 1))


def _record(row: Mapping[str, Any]) -> StintRecord:
    games_at = dict(zip(row["position"] or (), row["games"] or (), strict=True))
    deeds = (row[name] for name in ("franchise", "time", "g", "gs", "worth"))
    return StintRecord._make((StintKey(*(row[key] for key in _KEYS)), *deeds, games_at))


def _with_worth(stints: pl.DataFrame, role: Role) -> pl.DataFrame:
    def count(name: str) -> pl.Expr:
        return pl.col(name).fill_null(0)

    def league_rate(top: pl.Expr) -> pl.Expr:
        return (top.sum() / pl.sum("time").clip(1)).over("year", "league")

    time = pl.col("time")
    if role == "pitcher":
        runs = worth.pitcher_worth(count("er"), time, league_rate(count("er")))
        return stints.with_columns(time=count("outs")).with_columns(worth=runs)
    made = worth.batting_runs(count)
    runs = worth.batter_worth(made, time, league_rate(made))
    return stints.with_columns(time=pl.sum_horizontal(PARTS_OF_PA), gs=0).with_columns(worth=runs)


def best_of(candidates: Iterable[Candidate], size: int) -> list[Candidate]:
    """A team of this many: the best at each position and in relief, then the best of the rest."""
    ranked = sorted(
        (each for each in candidates if each.time and not each.is_sideline),
        key=lambda each: (-each.worth, each.id),
    )
    batters, pitchers = ([each for each in ranked if each.role == role] for role in ROLES)
    batting_places = round_half_up(size * BATTERS_SHARE)
    pitching_places = size - batting_places
    relievers = [each for each in pitchers if each.is_reliever]
    bullpen = relievers[: int(pitching_places * RELIEVERS_SHARE)]
    return [
        *_filled(_by_position(batters), batters, batting_places),
        *_filled(bullpen, pitchers, pitching_places),
    ]


def _by_position(batters: Sequence[Candidate]) -> list[Candidate]:
    """The best man who is left for each place. Where he mostly played counts first."""
    chosen: dict[str, Candidate] = {}
    for place in FIRST_PLACES:
        free = [each for each in batters if each.id not in chosen]
        regulars = (each for each in free if each.positions()[:1] == (place,))
        others = (each for each in free if place in each.positions(LEAST_SHARE_TO_FILL_A_PLACE))
        if best := next(regulars, None) or next(others, None):
            chosen[best.id] = best
    return list(chosen.values())


def _filled(first: list[Candidate], ranked: list[Candidate], places: int) -> list[Candidate]:
    return list({each.id: each for each in (*first, *ranked)}.values())[:places]
