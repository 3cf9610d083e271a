"""Between a card frame and the arrays that the formulas work on."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np
import polars as pl

from statcards.games.fifty_fifty.counts import Array, Figures
from statcards.games.fifty_fifty.lines import RATED
from statcards.games.fifty_fifty.parks.ballpark import POWER_BASIS
from statcards.games.fifty_fifty.settings import Settings
from statcards.games.fifty_fifty.working import BY_LINE, LEAGUE, PLATOON, Working
from statcards.sports.baseball.figures import figure_column
from statcards.sports.baseball.gaps import with_note
from statcards.sports.baseball.model import COUNTS, Role

_LEAGUE = [f"basis.league.{name}" for name in LEAGUE]


def figures_of(rows: pl.DataFrame, role: Role, figure: Callable[[str], pl.Expr]) -> Figures:
    known = rows.select(figure(name).cast(pl.Float64) for name in COUNTS[role])
    unknown = np.full(rows.height, np.nan)
    return Figures.of(role, lambda name: known[name].to_numpy() if name in known else unknown)


def basis_columns(working: Working) -> pl.DataFrame:
    columns: list[pl.Series] = []
    for key, values in working.saved.items():
        if key == "league":
            columns.extend(pl.DataFrame(values, _LEAGUE, orient="row"))
        elif values.ndim > 1:
            lists = pl.Series(f"basis.{key}", np.ascontiguousarray(values)).arr.to_list()
            columns.extend(pl.select(pl.when(pl.Series(~np.isnan(values[:, 0]))).then(lists)))
        else:
            columns.append(pl.Series(f"basis.{key}", values, nan_to_null=True))
    return pl.DataFrame(columns)


def with_lines(frame: pl.DataFrame, role: Role, settings: Settings) -> pl.DataFrame:
    """Rate cards that have their basis, and note what is unusual about each."""
    saved: dict[str, Array] = {
        key: (column.list.to_array(len(RATED)) if column.dtype == pl.List else column).to_numpy()
        for column in frame
        if (key := column.name.removeprefix("basis.")) != column.name
        and key.partition(".")[0] in (*BY_LINE, *PLATOON, "infield_share")
    }
    if role == "pitcher":
        saved["league"] = frame.select(_LEAGUE).to_numpy()
    working = Working(role, settings, figures_of(frame, role, figure_column), saved)
    ratings = working.ratings()
    frame = frame.with_columns(
        *(pl.Series(f"ratings.{k}", [each[k] for each in ratings], pl.Object) for k in ratings[0]),
        flags=pl.lit([], pl.List(pl.String)),
    )
    if settings.neutral and role == "batter":
        frame = frame.with_columns(pl.Series(POWER_BASIS, working.homers_per_outfield_chance))
    for flag, notes in unusual(working, frame["pooled"].is_null().to_list()).items():
        note = pl.lit(pl.Series(notes, dtype=pl.String))
        frame = with_note(frame, note != "", note)
        frame = with_note(frame, note != "", flag, to="flags")
    return _without_idle_basis(frame, working).with_columns(
        flags=pl.when(pl.col("flags").list.len() > 0).then("flags")
    )


def unusual(working: Working, is_one_man: Sequence[bool]) -> dict[str, list[str]]:
    """By flag, each card's note; or "" if it does not have that flag."""
    filled = f"filled up to {working.settings.regress} with league-average play"
    regressed = working.n < working.settings.regress
    found = {
        "regressed": (regressed, f"A sample of {{n:g}} was {filled}."),
        "no-sample": (
            ~regressed & (working.n <= 0),
            "No plate appearances to rate; these are league-average lines.",
        ),
        "scaled": (working.overflows, "His lines came to more than 1,000 and were scaled to fit."),
    }
    if working.hands:
        unknown = working.hands.is_alike & np.array(is_one_man)
        found["no-hand"] = (unknown, "His hand is not known: he counts as right-handed.")
    return {
        flag: [note.format(n=n) if has else "" for has, n in zip(rows, working.n, strict=True)]
        for flag, (rows, note) in found.items()
    }


def _without_idle_basis(frame: pl.DataFrame, working: Working) -> pl.DataFrame:
    """A card leaves out the parts of its basis that change nothing."""
    matters = {"average": working.is_short} | {
        key: (working.basis(key) != BY_LINE[key]).any(axis=1)
        for key in ("reconcile", "reconcile_add", "from_parks")
    }
    return frame.with_columns(
        pl.when(pl.Series(rows)).then(f"basis.{key}")
        for key, rows in matters.items()
        if f"basis.{key}" in frame
    )
