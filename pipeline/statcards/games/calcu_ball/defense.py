"""Team defense, 1 to 4, by where a team's fielding average stands in its league."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import polars as pl

from statcards.games.baseball_game import Prepared
from statcards.names import counted
from statcards.problems import Report
from statcards.rounding import round_half_up
from statcards.sports.baseball.history import one_year
from statcards.sports.baseball.model import ROLES, UNASSIGNED, Role, Season, recorded_sum

if TYPE_CHECKING:
    from statcards.sports.baseball.career import Career

Facts = dict[str, dict[str, Any]]  # what a set keeps about each team, by its code
Parameters = Mapping[str, Any]  # the recipe's
_LIMITS = ("defense.last_1", "defense.last_2", "defense.last_3")
PARAMETERS = frozenset({*_LIMITS, "defense.unknown"})
PUBLISHED_LEAGUE = 12  # the teams that the limits are places among


def rating_at(place: int, teams: int, rules: Parameters) -> int:
    """Place 1 is the best fielding average."""
    return 1 + sum(place > round_half_up(rules[n] * teams / PUBLISHED_LEAGUE) for n in _LIMITS)


def team_defense(season: Season, rules: Parameters) -> Facts:
    """For each team whose fielding is known."""
    own = everyone = _fielding_averages(season)
    # A few teams cannot be ranked among themselves: the rest of their league is the built-in one.
    if season.reference and not any(map(season.is_whole, ROLES)):
        present = {franchise for *_, franchise in own}
        everyone = own + [c for c in _fielding_averages(season.reference) if c[-1] not in present]
    facts = {}
    for code, average, league, _ in own:
        rivals = [theirs for _, theirs, its, _ in everyone if league in (None, its)]
        place = 1 + sum(theirs > average for theirs in rivals)
        facts[code] = {
            "defense": rating_at(place, len(rivals), rules),
            "fielding_average": round(average, 5),
            "fielding_place": place,
            "fielding_teams": len(rivals),
        }
    return facts


def _fielding_averages(season: Season) -> list[tuple[Any, ...]]:
    """Each team's code, fielding average, league and franchise."""
    errors = season.fielding.group_by("team").agg(recorded_sum("e").alias("players_errors"))
    teams = season.teams.join(errors, on="team", how="left", maintain_order="left")
    clean = pl.col("po") + pl.col("a")
    average = (clean / (clean + pl.coalesce("e", "players_errors"))).alias("average")
    return teams.filter(average > 0).select("team", average, "league", "franchise").rows()


def career_defense(
    career: Career, seasons: Mapping[Role, pl.DataFrame], rules: Parameters
) -> Facts:
    """The mean of the teams that its players played on, weighted by their playing time."""
    filed_under = {entry.id: entry.team for entry in career.entries}
    years = set(career.stints["year"])
    by_year = {year: team_defense(one_year(career.history, year), rules) for year in years}
    sums: dict[str, tuple[float, float]] = {}
    for role, frame in seasons.items():
        parts = career.parts(role, frame).select("_career", "year", "team", "_time")
        for card, year, team, time in parts.filter(pl.col("_time") > 0).rows():
            if known := by_year[year].get(team):
                total, weight = sums.get(filed_under[card], (0, 0))
                sums[filed_under[card]] = total + known["defense"] * time, weight + time
    means = {team: total / weight for team, (total, weight) in sums.items()}
    return {t: {"defense": round_half_up(m), "defense_mean": round(m, 3)} for t, m in means.items()}


def with_defense(
    frames: Mapping[Role, pl.DataFrame], known: Facts, rules: Parameters, report: Report
) -> Prepared:
    usual = int(rules["defense.unknown"])
    teams = dict.fromkeys(c for frame in frames.values() for c in frame["team"] if c != UNASSIGNED)
    if unknown := teams.keys() - known.keys():
        lacking = counted(len(unknown), "team")
        report.remark(f"No fielding is known for {lacking}, so team defense is {usual}.")
    if "batter" in frames and UNASSIGNED in frames["batter"]["team"]:
        report.remark(
            "Some batters have no team, so their ratings were not made to differ. "
            "To put them on teams, add a Team column."
        )
    facts = {code: known.get(code, {"defense": usual}) for code in teams}
    return Prepared(frames, context={"teams": facts})
