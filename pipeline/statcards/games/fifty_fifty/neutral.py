"""Taking the ballparks out of a season, and saving them with its set."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
import polars as pl

from statcards.games.baseball_game import BaseballGame
from statcards.games.fifty_fifty.card import LINES, RATED
from statcards.games.fifty_fifty.choices import Numbers, numbers_of
from statcards.games.fifty_fifty.remarks import NO_PARK
from statcards.games.fifty_fifty.schedule import Array
from statcards.games.fifty_fifty.solver import with_fielded
from statcards.games.fifty_fifty.worked import PLACES
from statcards.games.loading import with_values
from statcards.problems import Problem, Report, setting
from statcards.sports.baseball import parks
from statcards.sports.baseball.career import runs_text
from statcards.sports.baseball.gaps import with_note
from statcards.sports.baseball.history import with_year
from statcards.sports.baseball.model import Season
from statcards.sports.baseball.players import Players

_KEYS = ["year", "team"]


def _factors(numbers: Numbers) -> pl.DataFrame:
    return parks.factors(numbers["park_seasons"], numbers["park_least_effect"])


def known_parks(season: Season, numbers: Numbers) -> pl.DataFrame:
    """Those of this season's teams, under its own codes."""
    teams = with_year(season.teams, season).select(*_KEYS, "franchise")
    return teams.join(_factors(numbers).drop("team"), ["year", "franchise"], maintain_order="left")


def park_factors(stints: pl.DataFrame, season: Season, numbers: Numbers) -> Array:
    """For each stint and rated line, what its team's parks multiplied the count by."""
    found = stints.join(known_parks(season, numbers), _KEYS, "left", maintain_order="left")
    ones, names = pl.Series(np.ones(found.height)), (f"season.{line}" for line in RATED)
    return np.array([found.get_column(name, default=ones).fill_null(1) for name in names])


def as_parks_allow(
    game: BaseballGame, played: pl.DataFrame, season: Season, report: Report
) -> BaseballGame:
    """It makes ordinary cards, with a warning, if no `year` and `team` played has a known park."""
    numbers = numbers_of(game)
    if numbers["parks"] != "neutral" or played.join(known_parks(season, numbers), _KEYS).height:
        return game
    when = f" for {season.year}" if season.year else ""
    message = (
        f"No ballpark is known here{when}, so {setting('parks', 'neutral')} changed nothing: "
        "these are ordinary cards."
    )
    remedy = (
        "Parks are built in for the American, National and Federal Leagues of "
        f"{runs_text(_factors(numbers)['year'])}. Your own files need a Team column that names "
        f"such teams, and a {setting('year')}."
    )
    report.warn(Problem("no-parks", message, remedy))
    return with_values(game, {"parks": "own"})


def with_unknown_parks_noted(players: Players, numbers: Numbers) -> Players:
    if numbers["parks"] != "neutral":
        return players
    known = known_parks(players.season, numbers).select(*_KEYS, has_park=True)

    def noted(stints: pl.DataFrame) -> pl.DataFrame:
        rows = stints.join(known, _KEYS, "left", maintain_order="left")
        return with_note(rows, pl.col("has_park").is_null(), NO_PARK).drop("has_park")

    return players.with_stints(noted)


def season_parks(season: Season, numbers: Numbers) -> dict[str, Any]:
    """Every park of the year: any team may borrow one, and `check` needs the road games."""
    codes = dict(known_parks(season, numbers).select("franchise", "team").rows())
    rows = _factors(numbers).filter(year=season.year).rows(named=True)
    taken = {code: f"{code}-real" for code in season.teams["team"]}  # perhaps by an invented team
    return {codes.get(r["franchise"], taken.get(r["team"], r["team"])): _saved(r) for r in rows}


def career_parks(
    history: Season, teams: Mapping[str, Mapping[str, Any]], numbers: Numbers
) -> dict[str, Any]:
    """An all-time team has its franchise's last park of these years."""
    last = {r["franchise"]: r for r in known_parks(history, numbers).sort("year").rows(named=True)}
    return {c: _saved(last[t["franchise"]]) for c, t in teams.items() if t.get("franchise") in last}


def _saved(row: Mapping[str, Any]) -> dict[str, Any]:
    factors = {line: row[line] for line in parks.TRUST if row[line] != 1}
    return {"name": f"{row['name']}, {row['year']}", "league": row["league"], "factors": factors}


def neutral_league(means: Array) -> dict[str, float]:
    """From a league's `means`, each line's share of play: parks' ranges are figured from it."""
    return dict(zip(LINES, with_fielded(means[:-1], means[-1]).round(PLACES).tolist(), strict=True))
