"""Teams: one spelling for each, its match in the built-in data, and the team of a team's file."""

from __future__ import annotations

import itertools
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from statcards.names import counted, fold, fold_or_keep, grouped
from statcards.problems import Problem, Report
from statcards.read.cells import mark_joined_teams
from statcards.read.people import joined_teams
from statcards.sports.baseball import builtin
from statcards.sports.baseball.sources import vocabulary
from statcards.sports.baseball.sources.blocks import Block
from statcards.sports.baseball.sources.register import Register
from statcards.sports.baseball.sources.statline import StatLine

# No major-league team has used more than about 70 players in a season.
LARGEST_TEAM = 80
# The share of a file's players who played for a team: enough to bear out the file's name, and
# enough to tell the team with no name.
_BEARS_OUT, _TELLS = 0.3, 0.8
_FEWEST_THAT_TELL = 5
_LEAGUES = {"americanleague": "AL", "nationalleague": "NL", "al": "AL", "nl": "NL"}


def spell_alike(lines: Sequence[StatLine], register: Register) -> None:
    """Give the teams and leagues one spelling each, and tell the register which teams are its."""
    spelling = _spellings(team for line in lines if (team := line.team or line.last_team))
    found = register.find_teams(list(dict.fromkeys(spelling.values())))
    # Invented players' Tigers are not Detroit's, though a league of NYY and BOS means those.
    are_codes = all(
        cell in found and re.fullmatch("[A-Z0-9]{2,3}", cell) for cell in spelling.values()
    )
    if register.is_real or are_codes:
        register.in_files = {team: cell for cell, team in reversed(found.items())}
        register.built_in = {cell: team for team, cell in register.in_files.items()}
    codes = {k: register.in_files.get(found.get(cell, ""), cell) for k, cell in spelling.items()}
    leagues = _spellings(line.league for line in lines if line.league) | _LEAGUES
    for line in lines:
        line.team = line.team and codes[fold_or_keep(line.team)]
        line.last_team = line.last_team and codes[fold_or_keep(line.last_team)]
        line.league = line.league and leagues[fold_or_keep(line.league)]


def _spellings(cells: Iterable[str]) -> dict[str, str]:
    """The commonest way in which each was typed."""
    spellings: dict[str, str] = {}
    for cell, _ in Counter(cells).most_common():
        spellings.setdefault(fold_or_keep(cell), cell)
    return spellings


def mark_totals(lines: Sequence[StatLine]) -> None:
    """A row whose cell lists several teams is a traded player's total, and of no one league."""
    codes = builtin.table("Teams").select("team", "bbref_code").unpivot()["value"].unique()
    long_codes = [code for code in codes.drop_nulls() if len(code) == 3]
    mark_joined_teams([line for line in lines if not line.part.is_lahman], long_codes)
    leagues = joined_teams((line.league or "" for line in lines), ("AL", "NL"))
    for line in lines:
        if line.is_total and line.league in leagues:
            line.league = None


def part_clubs_of_one_city(lines: Sequence[StatLine], register: Register) -> None:
    """Their leagues tell them apart; so does, if the players are real, who played."""
    placed = (x for x in lines if (x.team or x.last_team) and not x.part.is_lahman)
    for own in grouped(
        placed, lambda line: fold_or_keep(line.team or line.last_team or "")
    ).values():
        city = own[0].team or own[0].last_team or ""
        if register.is_real and register.find_teams([city]):
            continue
        clubs = register.teams_named(city) if register.is_real else []
        by_league = grouped((x for x in own if x.team and x.league), _league_key).values()
        squads = [{line.name for line in each} for each in by_league]
        # One club that played in two leagues has the same players in both.
        is_two = len(squads) > 1 and 2 * len(squads[0] & squads[1]) < min(map(len, squads[:2]))
        for line in own if clubs or is_two else ():
            names = _real_clubs(line, clubs, register) if clubs else []
            if not names and is_two and line.league:
                names = [f"{city} ({_league_key(line)})"]
            if names[1:] or (names and line.is_total):
                line.team, line.is_total, line.last_team = None, True, names[-1]
            elif names:
                line.team = names[0]


def _league_key(line: StatLine) -> str:
    return _LEAGUES.get(fold(line.league or "")) or line.league or ""


def _real_clubs(line: StatLine, clubs: Sequence[str], register: Register) -> list[str]:
    """The name of his club; of both, if he went from one to the other."""
    left = [team for team in clubs if register.teams[team]["league"] == _league_key(line)] or clubs
    known = register.candidates(line)
    his = [team for each in known for team in each.teams if team in left]
    sure = left if len(left) == 1 else his if len(known) == 1 or len(his) == 1 else []
    return [register.teams[team]["name"] for team in sure]


def label_team_files(
    lines: Mapping[Block, Sequence[StatLine]],
    configured: Mapping[str, str],
    register: Register,
    report: Report,
) -> None:
    """Give a team to the lines of each team's own table, and say what each table was taken for."""
    used = set()
    for block, own in lines.items():
        names = (block.table.sheet, f"{block.path.parent.name}/{block.path.name}")
        keys = [fold_or_keep(name) for name in (*names, block.path.name, block.path.stem) if name]
        entries = [name for key in keys for name in configured if fold_or_keep(str(name)) == key]
        used.update(entries)
        label = str(configured[entries[0]]) if entries else None
        if label is None and _may_be_one_team(own):
            label = _real_team(block, own, register) if register.is_real else _caption(block, lines)
        for line in own if label else ():
            line.team = line.team or (None if line.is_total else label)
        team = f", all of the team {label}" if label else ""
        report.remark(f"{block.table.label}: {block.kind}, {counted(len(own), 'row')}{team}.")
    for name in configured:
        if name not in used:
            message = "No file or sheet of this name was read."
            report.warn(Problem("unused-file-team", message, field="file-teams", value=str(name)))


def _may_be_one_team(lines: Sequence[StatLine]) -> bool:
    return 0 < len(lines) <= LARGEST_TEAM and not any(line.team or line.is_total for line in lines)


def _real_team(block: Block, lines: Sequence[StatLine], register: Register) -> str | None:
    played = Counter(
        team
        for line in lines
        for team in dict.fromkeys(t for known in register.candidates(line) for t in known.teams)
    )
    parts = re.findall(r"[^\W_]+", " ".join((*block.captions, block.path.parent.name)))[:50]
    named = register.find_teams([*parts, *map(" ".join, itertools.pairwise(parts))])
    for team, players in played.most_common():
        tells = players >= max(_TELLS * len(lines), _FEWEST_THAT_TELL)
        if tells or (team in named.values() and players >= _BEARS_OUT * len(lines)):
            return str(register.teams[team]["bbref_code"] or team)
    return None


def _caption(block: Block, blocks: Iterable[Block]) -> str | None:
    """What is left of the nearest caption without words such as "batting" and "2024"."""
    title, sheet, stem = block.captions
    # A title or a folder's name is a team's only where it tells tables apart.
    stacked = any(b.table is block.table and b.caption != block.caption for b in blocks)
    foldered = any(b.path.name == block.path.name and b.path != block.path for b in blocks)
    folder = block.path.parent.name if foldered else ""
    for caption in (title if stacked else "", sheet, stem, folder):
        parts = re.findall(r"[^\W_]+(?:['’.&][^\W_]+)*\.?", caption)
        kept = [
            p for p in parts if fold(p).rstrip("0123456789") not in {"", *vocabulary.PLAIN_WORDS}
        ]
        if label := " ".join(kept):
            return label.title() if label.islower() else label
    return None
