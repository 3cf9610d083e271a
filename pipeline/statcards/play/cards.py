"""Cards as a play sees them: what it reads from each, its record, and whom it meets."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
import polars as pl

from statcards.play.model import Floats, Indices, Play, Read
from statcards.recipe.model import value_column

# The columns that a kind's working has besides its own. A guest meets the other side's cards,
# but they do not meet him.
GROUP, IS_GUEST = "_group", "_guest"


@dataclass(frozen=True)
class Cards:
    values: pl.DataFrame  # the ratings and other figures that rolls read
    charts: Mapping[str, Floats]  # the chance of each result, on each card

    @classmethod
    def of(cls, frame: pl.DataFrame, keys: Sequence[str], reads: Sequence[Read]) -> Cards:
        chances = {read.chart.name: _chances_on(read, frame) for read in reads}
        return cls(frame.select("name", *map(value_column, dict.fromkeys(keys))), chances)

    def __len__(self) -> int:
        return self.values.height

    def take(self, rows: Indices) -> Cards:
        return Cards(self.values[rows], {name: each[rows] for name, each in self.charts.items()})

    def followed_by(self, more: Cards) -> Cards:
        charts = {name: np.vstack([each, more.charts[name]]) for name, each in self.charts.items()}
        return Cards(pl.concat([self.values, more.values], how="vertical_relaxed"), charts)

    def rating(self, key: str) -> Floats:
        return self.values[value_column(key)].to_numpy()

    def with_rating(self, key: str, values: Floats) -> Cards:
        column = pl.Series(value_column(key), values, nan_to_null=True)
        return replace(self, values=self.values.with_columns(column))

    def with_charts(self, charts: Mapping[str, Floats]) -> Cards:
        return replace(self, charts={**self.charts, **charts})


def _chances_on(read: Read, frame: pl.DataFrame) -> Floats:
    chart = read.chart
    if read.ratings:
        blank = pl.repeat(None, frame.height, dtype=pl.Float64, eager=True)  # where not in force
        columns = map(value_column, read.keys)
        faces = [frame.get_column(each, default=blank) for each in columns]
        return read.chances(np.floor(np.column_stack(faces)))
    ways = frame.select(map(value_column, chart.keys.values()))
    return np.asarray(ways.to_numpy() / chart.outcomes)


# By the kinds' names.
Deck = Mapping[str, Cards]


@dataclass(frozen=True)
class Entrants:
    """The cards that take one side of a play. Each array has a row for each."""

    rows: Indices  # among all the cards of their kind
    times: Floats
    real: Floats  # each line's count for one play; NaN where it is not known
    leagues: Indices
    groups: Indices  # a group's number is the same on both sides, and in one league only

    @property
    def has_records(self) -> bool:
        return not np.isnan(self.real).all()

    def take(self, places: Indices) -> Entrants:
        return Entrants(*(each[places] for each in vars(self).values()))


def deck_of(plays: Sequence[Play], frames: Mapping[str, pl.DataFrame]) -> dict[str, Cards]:
    """From each kind's working."""
    deck = {}
    for kind, frame in frames.items():
        sides = [(p, at) for p in plays for at, s in enumerate(p.sides) if s.kind.name == kind]
        keys = [figure.key for play, at in sides for figure in play.figures(at)]
        deck[kind] = Cards.of(frame, keys, [read for play, at in sides for read in play.reads(at)])
    return deck


def entrants_of(play: Play, frames: Mapping[str, pl.DataFrame]) -> list[Entrants]:
    """A card that lacks a chart or a rating that the play needs sits out."""
    found = []
    for at, side in enumerate(play.sides):
        needed = [each.key for each in play.figures(at) if not each.may_be_blank]
        charts = (read.chart for read in play.reads(at) if not read.ratings)
        needed += [next(iter(chart.keys.values())) for chart in charts]
        is_whole = pl.all_horizontal(True, *(pl.col(value_column(k)).is_not_null() for k in needed))
        frame = (
            frames[side.kind.name].with_row_index("_row").filter(pl.col("_row").ge(0) & is_whole)
        )
        league = pl.col(value_column(side.league)).cast(pl.String).fill_null("")
        found.append(frame.with_columns(_league=league, _team=league + "\n" + pl.col(GROUP)))
    both = pl.concat(frame.select("_league", "_team") for frame in found)
    numbers = both.select(pl.all().rank("dense") - 1).to_numpy().astype(np.intp)
    entrants = []
    for side, frame in zip(play.sides, found, strict=True):
        own, numbers = numbers[: frame.height], numbers[frame.height :]
        figures = frame.select(value_column(key) for key in (side.times, *side.real.values()))
        counts = figures.cast(pl.Float64).to_numpy()
        times = np.nan_to_num(counts[:, 0]).clip(min=0)
        real = counts[:, 1:] / np.where(times > 0, times, np.nan)[:, None]
        if IS_GUEST in frame:
            times = np.where(frame[IS_GUEST], 0, times)
        rows = frame["_row"].to_numpy().astype(np.intp)
        entrants.append(Entrants(rows, times, real, own[:, 0], own[:, 1]))
    return entrants


def league_means(side: Entrants, values: Floats, leagues: int) -> Floats:
    """By league and line, weighted by `times`, over the cards whose real count is known."""
    weights = side.times[:, None] * ~np.isnan(side.real)
    sums, totals = np.zeros((2, leagues, values.shape[1]))
    np.add.at(sums, side.leagues, weights * np.nan_to_num(values))
    np.add.at(totals, side.leagues, weights)
    return sums / np.where(totals > 0, totals, np.nan)


def count_leagues(sides: Sequence[Entrants]) -> int:
    return 1 + max(int(each.leagues.max(initial=0)) for each in sides)


def reconciled(play: Play, sides: Sequence[Entrants]) -> list[Entrants]:
    """The second side's counts, scaled so that each league's rates are the first side's."""
    if len(sides) == 1:
        return list(sides)
    ours, theirs = (league_means(each, each.real, count_leagues(sides)) for each in sides)
    lines, real = list(play.sides[0].real), sides[1].real.copy()
    for at, line in enumerate(play.sides[1].real):
        if line in lines:
            scale = ours[:, lines.index(line)] / np.where(theirs[:, at] != 0, theirs[:, at], np.nan)
            real[:, at] *= np.nan_to_num(scale, nan=1.0)[sides[1].leagues]
    return [sides[0], replace(sides[1], real=real)]
