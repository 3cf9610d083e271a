"""Each player's stints: without totals, in the order played, and with their teams."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from statcards.names import counted
from statcards.problems import Report
from statcards.sports.baseball.model import Role
from statcards.sports.baseball.sources import totals
from statcards.sports.baseball.sources.against import add_hits_allowed
from statcards.sports.baseball.sources.blocks import Kind
from statcards.sports.baseball.sources.clubs import Clubs
from statcards.sports.baseball.sources.lines import Line, grouped
from statcards.sports.baseball.sources.players import Player
from statcards.sports.baseball.sources.register import Register

Sides = dict[Role, dict[str, list[Line]]]


def find_stints(
    players: Mapping[str, Player], register: Register, clubs: Clubs, report: Report
) -> Sides:
    found: dict[Kind, dict[str, list[Line]]] = {
        "batting": {},
        "pitching": {},
        "batting against": {},
    }
    for key, player in players.items():
        history = player.known.teams if player.known and register.same_year else []
        _fill_teams(player, history, clubs)
        for lines in grouped(player.lines, lambda line: line.kind):
            stints = totals.stints_of(grouped(lines, lambda line: line.block), report)
            found[lines[0].kind][key] = _in_order(stints, history, clubs)
    if found["pitching"]:
        add_hits_allowed(found["pitching"], found["batting against"], report)
    sides: Sides = {
        "batter": found["batting"],
        "pitcher": found["pitching"] or found["batting against"],
    }
    _warn_of_blank_teams(sides, report)
    return sides


def _fill_teams(player: Player, history: Sequence[str], clubs: Clubs) -> None:
    """A line with no team is for the player's only team; if he had several, it is his total."""
    for line in player.lines:
        if line.team is not None:
            continue
        if len(history) == 1 and not line.is_total:
            line.team = clubs.adopt(history[0])
        elif history:
            line.last_team = clubs.adopt(history[-1])
        elif len(player.teams) == 1 and not any(each.is_total for each in player.lines):
            (line.team,) = player.teams


def _in_order(stints: list[Line], history: Sequence[str], clubs: Clubs) -> list[Line]:
    """Files are often sorted by a figure, so the built-in order comes before the rows' own."""
    if all(line.stint for line in stints):
        return sorted(stints, key=lambda line: line.stint or 0)
    order = {clubs.code_in_files(team): number for number, team in enumerate(history)} | {None: -1}
    if all(line.team in order for line in stints):
        return sorted(stints, key=lambda line: order[line.team])
    return stints


def _warn_of_blank_teams(sides: Sides, report: Report) -> None:
    blank = [
        line
        for stints in sides.values()
        for lines in stints.values()
        for line in lines
        if not (line.team or line.last_team or line.is_total) and "team" in line.block.header
    ]
    for lines in grouped(blank, lambda line: line.block):
        first = min(lines, key=lambda line: line.record.row)
        message = f"The team is blank in {counted(len(lines), 'row')}, starting here."
        remedy = "Fill it in on every row, or these players are filed as Unassigned."
        report.warn(first.record.problem("team", "missing-team", message, remedy))
