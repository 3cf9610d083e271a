"""Whether a side is a whole league, which can be its own opposition, or only part of one.

No test depends on how long the season has run.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import median

import polars as pl

from statcards.names import counted
from statcards.problems import setting
from statcards.sports.baseball.model import ROLES, Role
from statcards.sports.baseball.sources.players import Player
from statcards.sports.baseball.sources.register import Register
from statcards.sports.baseball.sources.statline import StatLine

FEWEST_ON_A_TEAM: Mapping[Role, int] = {"batter": 7, "pitcher": 3}
FEWEST_WITHOUT_TEAMS = 100
# Of a finished major league's hits, and of a running one's teams.
LEAST_SHARE_OF_HITS = 0.95
LEAST_SHARE_OF_TEAMS = 0.9
# A list cut off at some minimum lacks the players who hardly played.
HARDLY_PLAYED = 0.03
LEAST_SHARE_WHO_HARDLY_PLAYED = 0.02
# A team with less than this share of the busiest one's play is there only for a traded player.
LEAST_SHARE_OF_A_TEAM = 0.25
BOOKS_BALANCE_WITHIN = 0.02

Stints = Sequence[Sequence[StatLine]]  # each player's, on one side


def partial_sides(
    players: Sequence[Player], register: Register, complete: bool | None
) -> dict[Role, str]:
    """Each side that is not a whole league, with the reason. `complete` is the user's word."""
    sides = {role: [each.stints[role] for each in players if role in each.stints] for role in ROLES}
    present = [role for role in ROLES if sides[role]]
    if complete is not None:
        return {} if complete else dict.fromkeys(present, setting("complete", False))
    return {role: why for role in present if (why := _why_partial(role, sides, register))}


def _why_partial(role: Role, sides: Mapping[Role, Stints], register: Register) -> str | None:
    stints = sides[role]
    teams = _fielded_teams(stints)
    if len(teams) == 1 and all(line.team for lines in stints for line in lines):
        return "one team"
    real_teams = {register.built_in[team] for team in teams if team in register.built_in}
    if register.is_real and teams and len(real_teams) * 2 > len(teams):
        return _why_not_a_major_league(role, stints, real_teams, register)
    if len(teams) < 2:
        if len(stints) < FEWEST_WITHOUT_TEAMS:
            return counted(len(stints), "player")
        return _why_leaders(stints)
    if _books_balance(sides):
        return None
    sizes = Counter(team for lines in stints for team in {line.team for line in lines})
    usual = median(sizes[team] for team in teams)
    return f"only {usual:g} on each team" if usual < FEWEST_ON_A_TEAM[role] else None


def _fielded_teams(stints: Stints) -> list[str]:
    play: Counter[str] = Counter()
    for line in (line for lines in stints for line in lines if line.team):
        play[line.team or ""] += line.workload
    most = max(play.values(), default=0)
    return [team for team in play if play[team] >= LEAST_SHARE_OF_A_TEAM * most]


def _hits(stints: Stints) -> int:
    return sum(line.counts["h"] or 0 for lines in stints for line in lines)


def _why_not_a_major_league(
    role: Role, stints: Stints, teams: set[str], register: Register
) -> str | None:
    leagues = {register.teams[team]["league"] for team in teams}
    in_leagues = register.season.stints(role).filter(pl.col("league").is_in(leagues))
    if register.same_figures:
        share = _hits(stints) / max(int(in_leagues["h"].sum()), 1)
        return f"{share:.0%} of the league's hits" if share < LEAST_SHARE_OF_HITS else None
    all_teams = in_leagues["team"].n_unique()
    if len(teams) < LEAST_SHARE_OF_TEAMS * all_teams:
        return f"{len(teams)} of {all_teams} teams"
    if len(stints) < FEWEST_ON_A_TEAM[role] * len(teams):
        return f"only {len(stints)} players on {len(teams)} teams"
    return _why_leaders(stints)


def _why_leaders(stints: Stints) -> str | None:
    workloads = [sum(line.workload for line in lines) for lines in stints]
    little = max(HARDLY_PLAYED * max(workloads), 3)
    few = sum(0 < workload <= little for workload in workloads)
    return "only the regulars" if few < LEAST_SHARE_WHO_HARDLY_PLAYED * len(workloads) else None


def _books_balance(sides: Mapping[Role, Stints]) -> bool:
    """In a whole league, however small, every hit made is a hit allowed."""
    made, allowed = _hits(sides["batter"]), _hits(sides["pitcher"])
    return made > 0 and abs(made - allowed) <= BOOKS_BALANCE_WITHIN * made
