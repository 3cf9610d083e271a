"""Team defense, 1 to 4, by where a team's fielding average stands in its league."""

from __future__ import annotations

from fractions import Fraction
from typing import Any, NamedTuple

import polars as pl

from statcards.rounding import round_half_up
from statcards.sports.baseball.lahman import recorded_sum
from statcards.sports.baseball.model import ROLES, Season

# The shares of a league with 1, with 2 or better, and with 3 or better: 2, 6 and 10 of twelve.
SHARES = (Fraction(1, 6), Fraction(1, 2), Fraction(5, 6))
WITHOUT_FIELDING = 2


class _Club(NamedTuple):
    code: str
    league: str | None
    franchise: str | None
    average: Fraction


def rating_at(place: int, teams: int) -> int:
    """Place 1 is the best fielding average."""
    return 1 + sum(place > round_half_up(share * teams) for share in SHARES)


def team_defense(season: Season) -> dict[str, dict[str, Any]]:
    """What a set keeps about the defense of each team whose fielding is known."""
    clubs = _clubs(season)
    # A few teams cannot be ranked among themselves: the rest of their league is the built-in one.
    is_whole = any(map(season.is_whole, ROLES))
    present = {club.franchise for club in clubs}
    outside = [] if is_whole or not season.reference else _clubs(season.reference)
    everyone = clubs + [club for club in outside if club.franchise not in present]
    facts = {}
    for club in clubs:
        league = [each.average for each in everyone if club.league in (None, each.league)]
        place = 1 + sum(average > club.average for average in league)
        facts[club.code] = {
            "defense": rating_at(place, len(league)),
            "fielding_average": round(float(club.average), 5),
            "fielding_place": place,
            "fielding_teams": len(league),
        }
    return facts


def _clubs(season: Season) -> list[_Club]:
    errors = season.fielding.group_by("team").agg(recorded_sum("e").alias("players_errors"))
    teams = season.teams.join(errors, on="team", how="left", maintain_order="left").select(
        "team",
        "league",
        "franchise",
        clean=pl.col("po") + pl.col("a"),
        e=pl.coalesce("e", "players_errors"),
    )
    return [
        _Club(code, league, franchise, Fraction(clean, clean + errors))
        for code, league, franchise, clean, errors in teams.rows()
        if clean and errors is not None
    ]
