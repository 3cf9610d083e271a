"""One season, in the shape that every source is brought to."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

import polars as pl

Role = Literal["batter", "pitcher"]
ROLES: tuple[Role, Role] = ("batter", "pitcher")
HAND = {"batter": "bats", "pitcher": "throws"}
UNASSIGNED = "Unassigned"
USUAL_INNINGS = 9

# Null in a count means "not recorded"; it is never taken for 0.
BATTING_COUNTS = (
    *("g", "pa", "ab", "r", "h", "doubles", "triples", "hr", "rbi", "sb", "cs"),
    *("bb", "ibb", "hbp", "so", "sh", "sf", "gidp"),
)
PITCHING_COUNTS = (
    *("w", "l", "g", "gs", "cg", "sho", "sv", "bfp", "outs", "h", "doubles", "triples", "hr"),
    *("r", "er", "bb", "ibb", "hbp", "so", "wp", "bk"),
)
COUNTS: dict[Role, tuple[str, ...]] = {"batter": BATTING_COUNTS, "pitcher": PITCHING_COUNTS}
PARTS_OF_PA = ("ab", "bb", "hbp", "sh", "sf")

Columns = Mapping[str, type[pl.DataType]]


def _columns(text: tuple[str, ...], whole: tuple[str, ...]) -> Columns:
    return {**dict.fromkeys(text, pl.String), **dict.fromkeys(whole, pl.Int64)}


# A row is a stint: one player's spell with one team. `stint` rises through his season. `team` is
# null where it is unknown (a traded player's total), and `league` may be too.
BATTING = _columns(("player", "team", "league"), ("stint", *BATTING_COUNTS))
# `sh`, sacrifice hits allowed, comes from Lahman's tables only, and is not among a card's stats.
PITCHING = _columns(("player", "team", "league"), ("stint", *PITCHING_COUNTS, "sh"))
# `bats` is L, R or B; `throws` is L, R or B. `filed_under` is a team that overrules his last one
# on the card without touching a number. `bbref_id` lets two sources' cards find each other.
PEOPLE = _columns(("player", "name", "bats", "throws", "bbref_id", "filed_under"), ("age",))
# Where he played: P, C, 1B, 2B, 3B, SS, LF, CF, RF, OF or DH. Without `g`, most played is first.
POSITIONS = _columns(("player", "team", "position"), ("g",))
# How he fielded. The three outfield positions are one, OF. `sb` and `cs` are against a catcher.
FIELDING = _columns(
    ("player", "team", "position"), ("g", "outs", "po", "a", "e", "dp", "pb", "sb", "cs")
)
# `infield_putouts` leaves out strikeouts. `po`, `a`, `e` and `dp` are the team's in the field.
TEAMS = _columns(
    ("team", "league", "name", "franchise", "bbref_code"),
    ("g", "w", "l", "r", "ra", "po", "a", "e", "dp", "infield_putouts", "outfield_putouts"),
)
# A season against one hand: `versus` is L or R. A pitcher's `pa` are the batters that he faced.
SPLITS = _columns(
    ("role", "player", "versus"),
    ("year", "pa", "h", "doubles", "triples", "hr", "bb", "ibb", "hbp", "so"),
)


def conform(frame: pl.DataFrame, columns: Columns) -> pl.DataFrame:
    """Exactly these columns, in this order; those the frame lacks are null."""
    if not frame.width:
        return pl.DataFrame(schema=dict(columns))
    absent = [pl.lit(None).alias(name) for name in columns if name not in frame.columns]
    return frame.with_columns(absent).select(
        pl.col(name).cast(kind) for name, kind in columns.items()
    )


def recorded_sum(figure: str | pl.Expr) -> pl.Expr:
    """The sum of what was recorded; null, not 0, if nothing was."""
    figure = pl.col(figure) if isinstance(figure, str) else figure
    return pl.when(figure.count() > 0).then(figure.sum())


@dataclass(frozen=True, eq=False)
class Season:
    """Each frame has the columns of the same name above.

    Every player of a stint is in `people`, and every team of a stint is in `teams`.
    """

    year: int | None
    batting: pl.DataFrame
    pitching: pl.DataFrame
    people: pl.DataFrame
    positions: pl.DataFrame
    fielding: pl.DataFrame
    teams: pl.DataFrame
    # For the card set's `sources`: {file: its name without folders, sha256: ...}.
    sources: tuple[Mapping[str, str], ...] = ()
    credits: tuple[str, ...] = ()
    # The sides that hold only some of a league's players, and so cannot be an opposition.
    partial: frozenset[Role] = frozenset()
    # The built-in season that stands in for what this one lacks: an opposition when no side is
    # whole, and the rate of a figure that nobody here has. Players of another level have none.
    reference: Season | None = None
    # The length of a full game, which ERA and the like are counted by.
    innings: int = USUAL_INNINGS
    # A school's or a club's team has no league to meet but an average of itself.
    own_level: bool = False
    # Those that the files gave beside the season's counts.
    splits: pl.DataFrame | None = None

    def stints(self, role: Role) -> pl.DataFrame:
        return self.batting if role == "batter" else self.pitching

    def is_whole(self, role: Role) -> bool:
        return role not in self.partial and not self.stints(role).is_empty()
