"""Taking the ballparks out of a season, and saving them with its set."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import polars as pl

from statcards.cardset.choose import group_named
from statcards.cardset.game import Group
from statcards.cardset.model import CardSet
from statcards.games.fifty_fifty.lines import LINES, RATED
from statcards.games.fifty_fifty.parks.ballpark import ballpark_of
from statcards.games.fifty_fifty.play.grades import Numbers
from statcards.games.fifty_fifty.schedule import Array
from statcards.games.fifty_fifty.solver import with_fielded
from statcards.games.fifty_fifty.worked import PLACES
from statcards.names import counted, some
from statcards.problems import InputError, Problem, Report, setting
from statcards.sports.baseball import parks
from statcards.sports.baseball.career import runs_text
from statcards.sports.baseball.gaps import with_note
from statcards.sports.baseball.history import with_year
from statcards.sports.baseball.model import ROLES, Season
from statcards.sports.baseball.players import Players

NO_PARK = "A park of his is not known, and was not taken out."
_KEYS = ["year", "team"]


def _factors(numbers: Numbers) -> pl.DataFrame:
    return parks.factors(numbers["park_seasons"], numbers["park_least_effect"])


def known_parks(season: Season, numbers: Numbers) -> pl.DataFrame:
    """Those of this season's teams, under its own codes."""
    teams = with_year(season.teams, season).select(*_KEYS, "franchise")
    return teams.join(_factors(numbers).drop("team"), ["year", "franchise"], maintain_order="left")


def park_factors(stints: pl.DataFrame, season: Season, numbers: Numbers) -> Array:
    """For each stint and rated line, what its team's parks multiplied the count by."""
    found = stints.select(_KEYS).join(
        known_parks(season, numbers), _KEYS, "left", maintain_order="left"
    )
    ones = pl.Series(np.ones(found.height))
    columns = [found.get_column(f"season.{line}", default=ones).fill_null(1) for line in RATED]
    return np.column_stack(columns)


def has_parks(players: Players, numbers: Numbers, report: Report) -> bool:
    """Whether anyone's park is known. If not, a warning says why."""
    season, known = players.season, known_parks(players.season, numbers)
    if any(players.side(role).stints.join(known, _KEYS).height for role in ROLES):
        return True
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
    return False


def with_unknown_parks_noted(players: Players, numbers: Numbers) -> Players:
    if numbers["parks"] != "neutral":
        return players
    known = known_parks(players.season, numbers).select(*_KEYS, has_park=True)

    def noted(stints: pl.DataFrame) -> pl.DataFrame:
        rows = stints.join(known, _KEYS, "left", maintain_order="left")
        return with_note(rows, pl.col("has_park").is_null(), NO_PARK).drop("has_park")

    return players.with_stints(noted)


def park_remarks(cardset: CardSet) -> Iterator[str]:
    if cardset.settings.get("parks") != "neutral":
        return
    yield "Ballparks: the cards are for a neutral park. Play with the home team's park card."
    notes = (" ".join(card.get("notes", ())) for card in cardset.cards)
    if unknown := sum(NO_PARK in each for each in notes):
        yield f"  Not made neutral, because the park is not known: {counted(unknown, 'card')}."
    teams = cardset.context.get("teams", {})
    if homeless := [teams[code]["name"] for code in teams if not ballpark_of(cardset, code)]:
        lend = setting("home_park", "TEAM=PARK")
        yield f"  No park card for {some(homeless, 3)}. {lend} gives a team one."


def home_parks(
    typed: Sequence[str], names: Mapping[str, str], saved: Mapping[str, Any]
) -> dict[str, dict[str, str]]:
    """From each TEAM=PARK, what to add to that team's facts. `names` has the teams by code."""
    found, problems = {}, list[Problem]()
    for each in typed:
        team, _, park = map(str.strip, each.partition("="))
        if not saved:
            message = f"{setting('home_park')} needs park-neutral cards, and these are not."
            remedy = f"Build a season from 1901 with {setting('parks', 'neutral')}."
            raise InputError(Problem("option-conflict", message, remedy))
        if not (team and park):
            message = f"{setting('home_park', each)} does not name a team and a park."
            raise InputError(Problem("bad-option", message, 'Write it as "Sharks=Fenway Park".'))
        teams = [Group(code, name) for code, name in names.items()]
        choices = [Group(code, its["name"]) for code, its in saved.items()]
        try:
            code = group_named(teams, team, "team").code
            found[code] = {"park": group_named(choices, park, "park").code}
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(problems)
    return found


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


def neutral_league(rates: Array, infield_share: float) -> dict[str, float]:
    """All nine lines' shares of the plate appearances, which a park's ranges are figured from."""
    shares = with_fielded(rates[None], np.array([infield_share]))[0]
    return dict(zip(LINES, shares.round(PLACES).tolist(), strict=True))
