"""Which lines are one player's, within a file and across files."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from itertools import combinations, product

from statcards.names import fold, fold_or_keep, grouped, some
from statcards.problems import Report
from statcards.sports.baseball.sources import totals
from statcards.sports.baseball.sources.blocks import Block
from statcards.sports.baseball.sources.clubs import Clubs
from statcards.sports.baseball.sources.players import Player, drop_shared_matches, match, with_ids
from statcards.sports.baseball.sources.register import Register, name_key, surname
from statcards.sports.baseball.sources.statline import StatLine

MOST_ROWS_OF_A_NAME = 60
# With this many totals and never a stint beside one, a table has one row for each player.
_MANY_TOTALS = 10


class Verdict(Enum):
    ONE = auto()
    TWO = auto()
    UNSETTLED = auto()


def identify(
    lines: Sequence[StatLine], register: Register, clubs: Clubs, report: Report
) -> list[Player]:
    """Go by ids, then totals, then the built-in season, then team, age and position."""
    players = _by_ids([line for line in lines if line.ids])
    plain = [line for line in lines if not line.ids]
    for namesakes in grouped(plain, lambda line: (line.block, name_key(line.name))).values():
        players += map(Player, totals.gather(namesakes))
    for player in players:
        player.known = next(filter(None, map(register.with_id, player.lines)), None)
        if register.is_real and register.same_year:
            player.known = player.known or match(player, register, clubs)
    players = _by_match(players)
    judge = _Judge(players)
    players = [
        player
        for namesakes in grouped(players, lambda player: name_key(player.name)).values()
        for player in _settle(namesakes, judge, report)
    ]
    for player in players if register.is_real else ():
        player.known = player.known or match(player, register, clubs)
    drop_shared_matches(players, register)
    _remark_namesakes(players, report)
    return with_ids(players)


def _by_ids(lines: Sequence[StatLine]) -> list[Player]:
    """The surname is part of the key, so that a mistyped id does not join two men."""
    found: dict[tuple[str, str, str], Player] = {}
    for line in lines:
        keys = [(*each, surname(line.name)) for each in line.ids.items()]
        player = next((found[key] for key in keys if key in found), None) or Player([])
        player.lines.append(line)
        for key in keys:
            found.setdefault(key, player)
    return list(dict.fromkeys(found.values()))


def _by_match(players: Sequence[Player]) -> list[Player]:
    merged = []
    for first, *others in grouped(players, lambda player: player.known or player).values():
        merged.append(first)
        for other in others:
            if _ids_differ(first, other) or _are_teammates(first, other):
                merged.append(other)
            else:
                first.lines += other.lines
    return merged


def _ids_differ(a: Player, b: Player) -> bool:
    theirs = b.ids
    return any(theirs.get(scheme, value) != value for scheme, value in a.ids.items())


def _are_teammates(a: Player, b: Player) -> bool:
    """Different rows under one team in one table, with no stint numbers to explain them."""
    return any(
        x.block is y.block
        and (x.team, x.stint) == (y.team, y.stint)
        and not (x.is_total or y.is_total)
        and x.figures != y.figures
        for x, y in product(a.lines[:MOST_ROWS_OF_A_NAME], b.lines[:MOST_ROWS_OF_A_NAME])
    )


class _Judge:
    """Weighs two players of one name, knowing how each table lists those who were traded."""

    def __init__(self, players: Sequence[Player]) -> None:
        self.lone_totals: Counter[Block] = Counter()
        self.full: set[Block] = set()  # those that list a total's stints beside it
        for player in players:
            for lines in grouped(player.lines, lambda line: line.block).values():
                if all(line.is_total for line in lines):
                    self.lone_totals[lines[0].block] += 1
                elif any(line.is_total for line in lines):
                    self.full.add(lines[0].block)

    def on_one_side(self, a: Player, b: Player) -> Verdict:
        pairs = [(x, y) for x, y in product(a.lines, b.lines) if x.kind == y.kind]
        if not pairs or _plainly_two(a, b):
            return Verdict.TWO
        together = [(x, y) for x, y in pairs if x.block is y.block]
        if not together:
            if any(x.team == y.team or None in (x.team, y.team) for x, y in pairs):
                return Verdict.ONE
            return _by_age_and_position(a, b)
        block = together[0][0].block
        if any(fold(x.name) != fold(y.name) for x, y in together):
            return Verdict.TWO
        if all(x.stint and y.stint and x.stint != y.stint for x, y in together):
            return Verdict.ONE
        if any(x.workload and (x.team, x.counts) == (y.team, y.counts) for x, y in together):
            return Verdict.ONE
        if any(x.is_total or y.is_total for x, y in together):
            one_row_each = self.lone_totals[block] >= _MANY_TOTALS and block not in self.full
            within = totals.leave_room([line for line in a.lines + b.lines if line.block is block])
            return Verdict.ONE if within and not one_row_each else Verdict.TWO
        if block in self.full:
            return Verdict.TWO
        verdict = _by_age_and_position(a, b)
        if verdict is Verdict.ONE and (self.lone_totals[block] or _are_teammates(a, b)):
            return Verdict.UNSETTLED
        return verdict


def _plainly_two(a: Player, b: Player) -> bool:
    if _ids_differ(a, b) or (a.known and b.known and a.known is not b.known):
        return True
    for x, y in product(a.lines, b.lines):
        # Sites take a player's age on different days.
        if x.age and y.age and abs(x.age - y.age) > (x.block is not y.block):
            return True
        if any(p and q and p != q for p, q in ((x.bats, y.bats), (x.throws, y.throws))):
            return True
    return False


def _by_age_and_position(a: Player, b: Player) -> Verdict:
    """Their ages, where known, are the same."""
    ours, theirs = (
        {"OF" if place.endswith("F") else place for line in p.lines for place in line.positions}
        for p in (a, b)
    )
    apart = ours and theirs and not ours & theirs
    if a.first("age") and b.first("age"):
        return Verdict.UNSETTLED if apart else Verdict.ONE
    return Verdict.TWO if apart else Verdict.UNSETTLED


def _settle(namesakes: list[Player], judge: _Judge, report: Report) -> list[Player]:
    if len(namesakes) == 1:
        return namesakes
    lines = [line for player in namesakes for line in player.lines]
    if len(lines) > MOST_ROWS_OF_A_NAME:
        if all(line.ids for line in lines):
            return namesakes
        message = f"{lines[0].name} has {len(lines)} rows. Is there one for each game?"
        remedy = "Give a row for each player and team, or add an Opponent column to add them up."
        report.error(lines[0].record.problem(None, "too-many-rows", message, remedy))
        return namesakes
    players: list[Player] = []
    for player in namesakes:
        same = (each for each in players if judge.on_one_side(each, player) is Verdict.ONE)
        _join(next(same, None), player, players)
    for a, b in combinations(players, 2):
        if judge.on_one_side(a, b) is Verdict.UNSETTLED:
            message = (
                f"It is not clear whether this is the same {a.name} as in {a.lines[0].place}. "
                "They are treated as two players."
            )
            remedy = "To settle it, add an ID column, or a traded player's total with the team TOT."
            report.warn(b.lines[0].record.problem("name", "namesakes", message, remedy))
            break
    return _join_sides(players)


def _join(into: Player | None, player: Player, players: list[Player]) -> None:
    if into is None:
        players.append(player)
    else:
        into.lines += player.lines
        into.known = into.known or player.known


def _join_sides(namesakes: Sequence[Player]) -> list[Player]:
    """A batter and a pitcher are one man if each is the other's only best fit."""
    players: list[Player] = []
    waiting = list(namesakes)
    while waiting:
        player = waiting.pop(0)
        partner = _best_fit(player, players)
        mutual = partner and _best_fit(partner, [player, *waiting]) is player
        _join(partner if mutual else None, player, players)
    return players


def _best_fit(player: Player, others: Sequence[Player]) -> Player | None:
    kinds = {line.kind for line in player.lines}
    fits = {
        other: (
            bool(player.teams & other.teams),
            fold(player.name) == fold(other.name),
            bool(player.teams) == bool(other.teams),
            any(
                x.counts.get("g") == y.counts.get("g")
                for x, y in product(player.lines, other.lines)
            ),
        )
        for other in others
        if not any(line.kind in kinds for line in other.lines)
        and not _plainly_two(player, other)
        and (player.teams & other.teams or not player.teams or not other.teams)
    }
    best = [other for other, fit in fits.items() if fit == max(fits.values())]
    return best[0] if len(best) == 1 else None


def _remark_namesakes(players: Sequence[Player], report: Report) -> None:
    without_ids = (player for player in players if not player.ids)
    shared = [
        f"{namesakes[0].name} ({', '.join(min(p.teams, default='no team') for p in namesakes)})"
        for namesakes in grouped(without_ids, lambda player: fold_or_keep(player.name)).values()
        if len(namesakes) > 1
    ]
    if shared:
        report.remark(f"Different players with the same name: {some(sorted(shared), 12)}.")
