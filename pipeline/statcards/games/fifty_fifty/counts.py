"""From a player's figures to his count on each of the seven rated lines.

Every function works on arrays with a row a player, so one card is simply a short array.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, fields

import numpy as np
from numpy.typing import ArrayLike, NDArray

from statcards.games.fifty_fifty.settings import Settings
from statcards.sports.baseball.figures import PLAYING_TIME

Array = NDArray[np.float64]


@dataclass(frozen=True)
class Figures:
    """Stats with their estimates in place. NaN is "not known"."""

    n: Array  # plate appearances, or batters faced
    h: Array
    doubles: Array
    triples: Array
    hr: Array
    bb: Array
    ibb: Array
    hbp: Array
    so: Array
    outs: Array
    er: Array

    @classmethod
    def of(cls, role: str, column: Callable[[str], ArrayLike]) -> Figures:
        """`column` gives a figure of every player, by its name in `stats`."""
        names = [PLAYING_TIME[role], *(each.name for each in fields(cls)[1:])]
        n, *others = (np.asarray(column(name), dtype=float) for name in names)
        return cls(np.nan_to_num(n).round(), *others)

    def rows(self, numbers: NDArray[np.intp]) -> Figures:
        return Figures(*(column[numbers] for column in vars(self).values()))


@dataclass(frozen=True)
class LeagueHits:
    """What the skew needs to know of each pitcher's league."""

    doubles: Array  # share of the hits that are not home runs
    triples: Array
    hr_share: Array  # share of all hits
    era: Array


def ratio(top: Array, bottom: Array, otherwise: float | Array = 0) -> Array:
    with np.errstate(divide="ignore", invalid="ignore"):
        quotient = top / bottom
    return np.where(np.isfinite(quotient), quotient, otherwise)


def walks_removed(figures: Figures, settings: Settings) -> Array:
    """The manager orders intentional walks at the table, so the card leaves them out."""
    if settings.ibb == "keep":
        return np.zeros_like(figures.bb)
    removed: Array = np.nan_to_num(np.minimum(figures.ibb, figures.bb))
    return removed


def sample_size(figures: Figures, settings: Settings) -> Array:
    """n. No dice are rolled for an intentional walk, but the article keeps them in."""
    return figures.n - walks_removed(figures, settings) if settings.exact else figures.n


def home_run_ratio(figures: Figures, league: LeagueHits) -> Array:
    """r: the share of his hits that were home runs, over his league's."""
    return ratio(figures.hr, figures.h * league.hr_share, 1)


def era_ratio(figures: Figures, league: LeagueHits) -> Array:
    """e: his ERA over his league's."""
    return ratio(27 * figures.er, figures.outs * league.era, 1)


def skew_multiplier(figures: Figures, league: LeagueHits, settings: Settings) -> Array:
    """m: how many times his league's share of doubles and triples a pitcher allows."""
    r, e = home_run_ratio(figures, league), era_ratio(figures, league)
    if settings.skew == "hr-share":
        return r
    if settings.skew == "era":
        return 1 + settings.skew_era * (e - 1)
    if settings.skew == "blend":
        return (1 + settings.blend_hr_share * (r - 1)) * (1 + settings.blend_era * (e - 1))
    return np.ones_like(r)


def capped(multiplier: Array, league: LeagueHits) -> Array:
    """m, held to where it leaves no singles."""
    most = ratio(np.ones_like(multiplier), league.doubles + league.triples, 1)
    return np.minimum(multiplier, most)


def knows_long_hits(figures: Figures) -> NDArray[np.bool_]:
    return np.isfinite(figures.doubles + figures.triples)


def hits_allowed(figures: Figures, league: LeagueHits, multiplier: Array) -> tuple[Array, Array]:
    """Doubles and triples: the real ones where they are known, else the league's, skewed."""
    skewed = (figures.h - figures.hr) * capped(multiplier, league)
    known = knows_long_hits(figures)
    return (
        np.where(known, figures.doubles, skewed * league.doubles),
        np.where(known, figures.triples, skewed * league.triples),
    )


def line_counts(
    figures: Figures, settings: Settings, long_hits: tuple[Array, Array] | None = None
) -> Array:
    """A column for each of `lines.RATED`. Pitchers pass `long_hits` from `hits_allowed`."""
    doubles, triples = np.nan_to_num(long_hits or (figures.doubles, figures.triples))
    singles = figures.h - figures.hr - doubles - triples
    walks = figures.bb - walks_removed(figures, settings)
    columns = (singles, doubles, triples, figures.hr, walks, figures.hbp, figures.so)
    counts: Array = np.nan_to_num(np.column_stack(columns)).clip(min=0)
    return counts


def rates(counts: Array, n: Array, average: Array, fill_to: int) -> Array:
    """p. League-average play fills a short sample, and stands in for an empty one."""
    filler = np.maximum(fill_to - n, 0)[:, None]
    return ratio(counts + filler * average, n[:, None] + filler, average)
