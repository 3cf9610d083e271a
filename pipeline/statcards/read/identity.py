"""Which lines are one player's, within a file and across files."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import combinations, islice, product
from typing import Any, Generic, TypeVar

from statcards.names import fold, grouped, name_key, surname
from statcards.problems import Report
from statcards.read import totals
from statcards.read.lines import AnyLine, Line
from statcards.read.parts import Part

MOST_ROWS_OF_A_NAME = 60
# With this many totals and never a stint beside one, a table has one row for each player.
_MANY_TOTALS = 10


class Verdict(Enum):
    ONE = auto()
    TWO = auto()
    UNSETTLED = auto()


@dataclass(eq=False)
class Player(Generic[AnyLine]):
    """`known` is his entry in a sport's own register, if it has one."""

    lines: list[AnyLine]
    known: Any = None

    @property
    def name(self) -> str:
        """Of several spellings, the one with its accents and its "Jr."."""
        if len(self.lines) == 1:
            return self.lines[0].name
        return max((x.name for x in self.lines), key=lambda name: (not name.isascii(), len(name)))

    @property
    def teams(self) -> set[str]:
        return {team for line in self.lines if (team := line.team or line.last_team)}

    @property
    def ids(self) -> dict[str, str]:
        return {scheme: value for line in self.lines for scheme, value in line.ids.items()}

    def first(self, attribute: str) -> Any:
        """What the first line that says so gives as his age, side or the like."""
        return next(filter(None, (getattr(line, attribute) for line in self.lines)), None)


AnyPlayer = TypeVar("AnyPlayer", bound=Player[Any])


def share_names(lines: Sequence[Line]) -> None:
    """Give all the lines of one id the name that its first table gives, where tables share ids."""
    names: dict[str, Line] = {}
    sides = grouped(lines, lambda line: line.part.side).values()
    for own in sorted(sides, key=lambda own: not own[0].part.has("name")):
        pairs = [(line, names[each]) for line in own for each in line.ids.values() if each in names]
        agreed = sum(not line.name or surname(line.name) == surname(x.name) for line, x in pairs)
        if 2 * agreed > len(pairs):
            for line, named in pairs:
                line.name, line.ids = named.name, dict(named.ids)
        elif names:
            # Another site's ids, or the rows' numbers, say nothing about the earlier tables.
            for line in own:
                line.ids = {f"{scheme} {own[0].place}": each for scheme, each in line.ids.items()}
        names = {each: line for line in own if line.name for each in line.ids.values()} | names


def gathered(lines: Sequence[AnyLine], report: Report) -> list[list[AnyLine]]:
    """The lines that are surely one man's: by their ids, or as they add up to his total."""
    groups = _by_ids([line for line in lines if line.ids], report)
    plain = [line for line in lines if not line.ids]
    for namesakes in grouped(plain, lambda line: (line.part, name_key(line.name))).values():
        groups += totals.gather(namesakes) if len(namesakes) > 1 else [namesakes]
    return groups


def _by_ids(lines: Sequence[AnyLine], report: Report) -> list[list[AnyLine]]:
    """The surname is part of the key, so that a mistyped id does not join two men."""
    found: dict[tuple[str, str, str], list[list[AnyLine]]] = {}
    groups: list[list[AnyLine]] = []
    for line in lines:
        keys = [(*each, surname(line.name)) for each in line.ids.items()]
        same_id = [group for key in keys for group in found.get(key, ())]
        his = next((group for group in same_id if not _ages_differ(group[0], line, 1)), None)
        if his is None:
            groups.append(his := [])
            if same_id:
                other = same_id[0][0]
                message = (
                    f"He has the id of a man of {other.age} in {other.place}, so they are two."
                )
                report.warn(line.problem("_age", "shared-id", message, "Give each his own id."))
        his.append(line)
        for key in keys:
            if all(group is not his for group in found.setdefault(key, [])):
                found[key].append(his)
    return groups


def _ages_differ(x: Line, y: Line, by: int) -> bool:
    return bool(x.age and y.age and abs(x.age - y.age) > by)


def settled(
    players: Sequence[AnyPlayer], remedy: str, by_team: bool, report: Report
) -> tuple[list[AnyPlayer], list[tuple[Line, Line]]]:
    """Namesakes who are one man, by team, age and position, become one; then `across_sides`.

    Also gives a line of each of two who may be one. `remedy` is for a name with too many rows.
    """
    judge = _Judge(players)
    found: list[AnyPlayer] = []
    doubts: list[tuple[Line, Line]] = []
    for namesakes in by_name(players):
        if len(namesakes) > 1:
            lines = [line for player in namesakes for line in player.lines]
            if len(lines) <= MOST_ROWS_OF_A_NAME:
                namesakes = _settled(namesakes, judge)
                doubts += islice(_doubts(namesakes, judge), 1)
            elif not all(line.ids for line in lines):
                message = f"{lines[0].name} has {len(lines)} rows. Is there one for each game?"
                report.error(lines[0].record.problem(None, "too-many-rows", message, remedy))
            namesakes = across_sides(namesakes, by_team)
        found += namesakes
    return found, doubts


def by_name(players: Sequence[AnyPlayer]) -> Iterable[list[AnyPlayer]]:
    return grouped(players, lambda player: name_key(player.name)).values()


def may_be_one(a: Player[Any], b: Player[Any]) -> bool:
    """Of two who match one entry in a register."""
    is_older = _ages_differ(a.lines[0], b.lines[0], 1)
    return not (is_older or _ids_differ(a, b) or _are_teammates(a, b))


def _ids_differ(a: Player[Any], b: Player[Any]) -> bool:
    theirs = b.ids
    return any(theirs.get(scheme, value) != value for scheme, value in a.ids.items())


def _are_teammates(a: Player[Any], b: Player[Any]) -> bool:
    """Different rows under one team in one table, with no stint numbers to explain them."""
    return any(
        x.part is y.part
        and (x.team, x.stint) == (y.team, y.stint)
        and not (x.is_total or y.is_total)
        and x.figures != y.figures
        for x, y in product(a.lines[:MOST_ROWS_OF_A_NAME], b.lines[:MOST_ROWS_OF_A_NAME])
    )


class _Judge:
    """Weighs two players of one name, knowing how each table lists those who were traded."""

    def __init__(self, players: Sequence[Player[Any]]) -> None:
        self.lone_totals: Counter[Part] = Counter()
        self.full: set[Part] = set()  # those that list a total's stints beside it
        for player in {each for each in players for line in each.lines if line.is_total}:
            for lines in grouped(player.lines, lambda line: line.part).values():
                if all(line.is_total for line in lines):
                    self.lone_totals[lines[0].part] += 1
                elif any(line.is_total for line in lines):
                    self.full.add(lines[0].part)

    def on_one_side(self, a: Player[Any], b: Player[Any]) -> Verdict:
        pairs = [(x, y) for x, y in product(a.lines, b.lines) if x.part.side == y.part.side]
        if not pairs or _plainly_two(a, b):
            return Verdict.TWO
        together = [(x, y) for x, y in pairs if x.part is y.part]
        if not together:
            if any(x.team == y.team or None in (x.team, y.team) for x, y in pairs):
                return Verdict.ONE
            return _by_age_and_position(a, b)
        part = together[0][0].part
        if any(fold(x.name) != fold(y.name) for x, y in together):
            return Verdict.TWO
        if all(x.stint and y.stint and x.stint != y.stint for x, y in together):
            return Verdict.ONE
        if any(_is_repeated(x, y) for x, y in together):
            return Verdict.ONE
        if any(x.is_total or y.is_total for x, y in together):
            one_row_each = self.lone_totals[part] >= _MANY_TOTALS and part not in self.full
            within = totals.leave_room([line for line in a.lines + b.lines if line.part is part])
            return Verdict.ONE if within and not one_row_each else Verdict.TWO
        if part in self.full:
            return Verdict.TWO
        verdict = _by_age_and_position(a, b)
        if verdict is Verdict.ONE and (self.lone_totals[part] or _are_teammates(a, b)):
            return Verdict.UNSETTLED
        return verdict


def _is_repeated(x: Line, y: Line) -> bool:
    """Two men may both have done nothing, but not in every cell after the row's number."""
    is_telling = x.workload > 0 or x.record.cells[1:] == y.record.cells[1:]
    return is_telling and (x.team, x.counts) == (y.team, y.counts)


def _plainly_two(a: Player[Any], b: Player[Any]) -> bool:
    if _ids_differ(a, b) or (a.known and b.known and a.known is not b.known):
        return True
    # Sites take a player's age on different days.
    return any(
        _ages_differ(x, y, by=x.part is not y.part)
        or any(p and q and p != q for p, q in zip(x.traits, y.traits, strict=True))
        for x, y in product(a.lines, b.lines)
    )


def _by_age_and_position(a: Player[Any], b: Player[Any]) -> Verdict:
    """Their ages, where known, are the same."""
    # Outfielders move between LF, CF and RF, as forwards do between SF and PF.
    ours, theirs = (
        {"F" if place.endswith("F") else place for line in p.lines for place in line.positions}
        for p in (a, b)
    )
    apart = ours and theirs and not ours & theirs
    if a.first("age") and b.first("age"):
        return Verdict.UNSETTLED if apart else Verdict.ONE
    return Verdict.TWO if apart else Verdict.UNSETTLED


def _settled(namesakes: Sequence[AnyPlayer], judge: _Judge) -> list[AnyPlayer]:
    players: list[AnyPlayer] = []
    for player in namesakes:
        same = (each for each in players if judge.on_one_side(each, player) is Verdict.ONE)
        _join(next(same, None), player, players)
    return players


def _doubts(namesakes: Sequence[Player[Any]], judge: _Judge) -> Iterator[tuple[Line, Line]]:
    for a, b in combinations(namesakes, 2):
        if judge.on_one_side(a, b) is Verdict.UNSETTLED:
            yield a.lines[0], b.lines[0]


def _join(into: AnyPlayer | None, player: AnyPlayer, players: list[AnyPlayer]) -> None:
    if into is None:
        players.append(player)
    else:
        into.lines += player.lines
        into.known = into.known or player.known


def across_sides(namesakes: Sequence[AnyPlayer], by_team: bool) -> list[AnyPlayer]:
    """Namesakes in different kinds of table are one man if each is the other's only best fit.

    `by_team` says that they must share a team too, as all the tables spell teams alike.
    """
    waiting, joined = list(namesakes), list[AnyPlayer]()
    while 0 < len(waiting) <= MOST_ROWS_OF_A_NAME:
        player = waiting.pop(0)
        partner = _best_fit(player, joined, by_team)
        mutual = partner and _best_fit(partner, [player, *waiting], by_team) is player
        _join(partner if mutual else None, player, joined)
    return joined + waiting


def _best_fit(player: AnyPlayer, others: Sequence[AnyPlayer], by_team: bool) -> AnyPlayer | None:
    sides = {line.part.side for line in player.lines}
    fits = {
        other: (
            bool(player.teams & other.teams),
            fold(player.name) == fold(other.name),
            bool(player.teams) == bool(other.teams),
            any(x.games == y.games for x, y in product(player.lines, other.lines)),
        )
        for other in others
        if not any(line.part.side in sides for line in other.lines)
        and not _plainly_two(player, other)
        and not (by_team and player.teams and other.teams and not player.teams & other.teams)
    }
    best = [other for other, fit in fits.items() if fit == max(fits.values())]
    return best[0] if len(best) == 1 else None
