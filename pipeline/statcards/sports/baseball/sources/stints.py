"""Each player's stints: without totals, in the order played, and with their teams."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from statcards.names import counted, grouped
from statcards.problems import Report
from statcards.sports.baseball.model import USUAL_INNINGS
from statcards.sports.baseball.sources import totals
from statcards.sports.baseball.sources.against import add_hits_allowed
from statcards.sports.baseball.sources.blocks import Kind
from statcards.sports.baseball.sources.players import Player
from statcards.sports.baseball.sources.register import Register
from statcards.sports.baseball.sources.statline import StatLine

_SHORT_OUTING = 9  # outs
_FEWEST_GAMES = 5
_MOST_GAMES_PITCHED = 106  # Mike Marshall's record, of 1974


def find_stints(players: Sequence[Player], register: Register, report: Report) -> None:
    """Fills each player's `stints`."""
    found: dict[Kind, dict[Player, list[StatLine]]] = defaultdict(dict)
    for player in players:
        history = player.known.teams if player.known and register.same_year else []
        _fill_teams(player, history, register)
        for kind, lines in grouped(player.lines, lambda line: line.kind).items():
            if len(lines) > 1:
                lines = _in_order(totals.stints_of(lines, report), history, register)
            found[kind][player] = lines
    if found["pitching"]:
        add_hits_allowed(found["pitching"], found["batting against"], report)
    for player, lines in found["batting"].items():
        player.stints["batter"] = lines
    for player, lines in (found["pitching"] or found["batting against"]).items():
        player.stints["pitcher"] = lines
        _mend_games_pitched(player, register, report)
    kept = {line.record for stints in found.values() for own in stints.values() for line in own}
    dropped = (x for each in players for x in each.lines if x.is_total and x.record not in kept)
    for sums in grouped(dropped, lambda line: line.part).values():
        left = counted(len(sums), "traded player's total", "traded players' totals")
        report.remark(f"{sums[0].part.table.label}: left out {left}; the teams' rows are used.")
    _warn_of_blank_teams(players, report)


def _mend_games_pitched(player: Player, register: Register, report: Report) -> None:
    """Some sites give a two-way player all his games in their pitching table too."""
    for line in (line for line in player.stints["pitcher"] if not line.part.is_lahman):
        games, starts, outs = (line.counts.get(key) or 0 for key in ("g", "gs", "outs"))
        # One who pitched in every game, and not for long, would seldom have come to bat.
        is_regular = outs < _SHORT_OUTING * games and any(
            each.team == line.team and each.counts.get("g") == games and each.workload >= 2 * games
            for each in player.stints.get("batter", ())
        )
        # At school he well might, so we doubt only a real player, or too many games for anyone.
        is_doubted = is_regular and (player.known or games > _MOST_GAMES_PITCHED)
        if games < max(_FEWEST_GAMES, starts + 1) or not (is_doubted or games > line.workload):
            continue
        real = player.known.stints["pitcher"] if player.known and register.same_figures else []
        # Innings that his starts cannot hold were pitched in an unknown number of other games.
        guess = starts if starts and outs <= 3 * USUAL_INNINGS * starts else None
        line.counts["g"] = pitched = real[0]["g"] if len(real) == 1 else guess
        if pitched != games:
            report.remark(
                f"{line.place}: G ({games}) counts all of {line.name}'s games, so his games as a "
                f"pitcher are taken as {pitched or 'unknown'}."
            )


def _fill_teams(player: Player, history: Sequence[str], register: Register) -> None:
    """A line with no team is for the player's only team; if he had several, it is his total."""
    for line in player.lines:
        if line.team is not None:
            continue
        if len(history) == 1 and not line.is_total:
            line.team = register.adopt(history[0])
        elif history:
            line.last_team = register.adopt(history[-1])
        elif len(player.teams) == 1 and not any(each.is_total for each in player.lines):
            (line.team,) = player.teams


def _in_order(stints: list[StatLine], history: Sequence[str], register: Register) -> list[StatLine]:
    """Files are often sorted by a figure, so the built-in order comes before the rows' own."""
    if all(line.stint for line in stints):
        return sorted(stints, key=lambda line: line.stint or 0)
    order = {register.in_files.get(team): number for number, team in enumerate(history)} | {
        None: -1
    }
    if all(line.team in order for line in stints):
        return sorted(stints, key=lambda line: order[line.team])
    return stints


def _warn_of_blank_teams(players: Sequence[Player], report: Report) -> None:
    blank = [
        line
        for player in players
        for line in player.all_stints
        if not (line.team or line.last_team or line.is_total) and "_team" in line.part.header
    ]
    for lines in grouped(blank, lambda line: line.part).values():
        first = min(lines, key=lambda line: line.record.row)
        message = f"The team is blank in {counted(len(lines), 'row')}, starting here."
        remedy = "Fill it in on every row, or these players are filed as Unassigned."
        report.warn(first.record.problem("_team", "missing-team", message, remedy))
