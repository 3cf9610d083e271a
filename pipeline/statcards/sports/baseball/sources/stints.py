"""Each player's stints: in the order played, with nothing counted twice or lost.

Other sports make a card from a traded player's total. Here each team's opponents count apart.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from statcards.names import counted, grouped
from statcards.problems import Report
from statcards.read.lines import summed_figures
from statcards.read.totals import covers, largest_total, mark_unlabelled_total, size
from statcards.sports.baseball.model import USUAL_INNINGS
from statcards.sports.baseball.sources.against import add_hits_allowed
from statcards.sports.baseball.sources.blocks import Kind
from statcards.sports.baseball.sources.players import Player
from statcards.sports.baseball.sources.register import Register
from statcards.sports.baseball.sources.statline import StatLine, sum_of, summed_counts

_SHORT_OUTING = 9  # outs
_FEWEST_GAMES = 5
_MOST_GAMES_PITCHED = 106  # Mike Marshall's record, of 1974


def find_stints(players: Sequence[Player], register: Register, report: Report) -> None:
    """Fills each player's `stints`."""
    found: dict[Kind, dict[Player, list[StatLine]]] = defaultdict(dict)
    for player in players:
        history = player.known.teams if player.known and register.same_year else []
        _fill_teams(player, history, register)
        for kind, lines in grouped(player.lines, lambda line: line.part.kind).items():
            if len(lines) > 1:
                lines = _in_order(_stints_of(lines, report), history, register)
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


def _stints_of(his: Sequence[StatLine], report: Report) -> list[StatLine]:
    """One player's stints on one side, from his lines in all the tables that have him."""
    resolved = [_within_table(own, report) for own in grouped(his, lambda x: x.part).values()]
    if len(resolved) == 1:
        return resolved[0]
    stints: dict[tuple[str | None, str | None, int | None], StatLine] = {}
    kept = []
    for line in (line for lines in resolved for line in lines):
        other = stints.setdefault((line.team, None if line.team else line.league, line.stint), line)
        if other.part is line.part:
            kept.append(line)
        elif other.figures == line.figures:
            other.counts |= {k: v for k, v in line.counts.items() if other.counts.get(k) is None}
        else:
            message = f"{line.name} has other figures for the same team in {other.place}."
            remedy = "Give only one of the two tables."
            report.error(line.record.problem(None, "player-twice", message, remedy))
    # One table's total may take in another's stints, unless it is of another league.
    total = max((line for line in kept if line.team is None), key=size, default=None)
    if total is None or any(line.part is total.part for line in kept if line is not total):
        return kept
    apart = [o for o in kept if total.league and o.league and o.league != total.league]
    return apart + _under(total, [o for o in kept if o is not total and o not in apart], report)


def _within_table(lines: Sequence[StatLine], report: Report) -> list[StatLine]:
    mark_unlabelled_total(lines)
    total = largest_total(lines)
    stints = [line for line in lines if not line.is_total]
    if total is None or summed_figures(stints) != total.figures:
        stints = _without_repeats(stints, report)
    return _under(total, stints, report) if total else stints


def _without_repeats(lines: Sequence[StatLine], report: Report) -> list[StatLine]:
    first: dict[tuple[str | None, int | None], StatLine] = {}
    kept = []
    for line in lines:
        other = first.setdefault((line.team, line.stint), line)
        if other is not line and other.counts == line.counts:
            message = f"{line.name}'s row repeats row {other.record.row}, and is counted once."
            report.warn(line.record.problem(None, "repeated-row", message))
            continue
        if other is not line:
            message = f"{line.name} has other figures for the same team in row {other.record.row}."
            if line.stint is None:
                remedy = "The two rows are added together. Delete one if they cover the same games."
                report.warn(line.record.problem(None, "player-twice", message, remedy))
            else:
                remedy = "Delete one, or give them different numbers in the Stint column."
                report.error(line.record.problem("_stint", "player-twice", message, remedy))
        kept.append(line)
    return kept


def _under(total: StatLine, stints: Sequence[StatLine], report: Report) -> list[StatLine]:
    """The stints and, with no team, whatever the total has beyond them."""
    if not stints:
        return [total]
    if summed_figures(stints) == total.figures:
        return list(stints)
    listed = summed_counts(stints)
    rest = {
        key: None if value is None else max(value - (listed.get(key) or 0), 0)
        for key, value in total.counts.items()
    }
    remainder = replace(total, counts=rest)
    if covers(total, stints) and _is_possible(remainder):
        return [remainder, *stints]
    message = f"{total.name}'s total is not the sum of his teams' rows, which are used instead."
    report.warn(total.record.problem(None, "total-disagrees", message, "Check his rows."))
    return list(stints)


def _is_possible(line: StatLine) -> bool:
    at_bats, _, hits, _, _, strikeouts = line.figures
    long_hits = sum_of(line.counts, ["doubles", "triples", "hr"])
    return long_hits <= hits and (line.part.kind == "pitching" or hits + strikeouts <= at_bats)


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
    order = {register.in_files.get(team): number for number, team in enumerate(history)}
    order[None] = -1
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
