"""A traded player's total: the rows that add up to it are his, and another row is another man's."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations

from statcards.read.lines import AnyLine, Line, agreeing, summed_figures

# Every choice among this many rows is tried against a total; among more, only all of them.
_MOST_STINTS_TRIED = 7
# A shorter line may be the sum of a player's others by chance.
_TELLING_WORKLOAD = 20
_SMALL_SLIP = 2


def gather(namesakes: Sequence[AnyLine]) -> list[list[AnyLine]]:
    """One table's rows of one name: each total with the rows that add up to it, others alone."""
    if len(namesakes) > 4 * _MOST_STINTS_TRIED:
        return [[line] for line in namesakes]
    mark_unlabelled_total(namesakes)
    free = [line for line in namesakes if not line.is_total]
    groups: list[list[AnyLine]] = []
    for total in sorted((line for line in namesakes if line.is_total), key=size, reverse=True):
        # A second total is that of his teams in one league.
        group = next((group for group in groups if _stints_of(total, group)), None)
        stints = _stints_of(total, free)
        if group and not stints:
            group.append(total)
        else:
            groups.append([total, *stints])
            free = [line for line in free if line not in stints]
    return groups + [[line] for line in free]


def size(line: Line) -> tuple[int, int]:
    return line.workload, line.games or 0


def largest_total(lines: Sequence[AnyLine]) -> AnyLine | None:
    return max((line for line in lines if line.is_total), key=size, default=None)


def _stints_of(total: AnyLine, lines: Sequence[AnyLine]) -> Sequence[AnyLine]:
    """The rows that add up to it in the most figures. Some, such as a height, never add up."""
    stints = [line for line in lines if not line.is_total and line.age == total.age]
    fewest = 2 if len(stints) <= _MOST_STINTS_TRIED else len(stints)
    choices = (
        choice
        for number in range(len(stints), fewest - 1, -1)
        for choice in combinations(stints, number)
    )
    best = max(choices, key=lambda choice: _fit(total, choice), default=())
    return best if best and _fit(total, best) else ()


def _fit(total: Line, stints: Sequence[Line]) -> int:
    return len(agreeing(total, stints)) + (sum(x.games or 0 for x in stints) == total.games)


def _adds_up(total: Line, stints: Sequence[Line]) -> bool:
    """In most of its figures."""
    given = sum(map(bool, (*total.figures, total.games)))
    return 2 * _fit(total, stints) > given


def mark_unlabelled_total(lines: Sequence[Line]) -> None:
    """A row may be a total with a blank for its team, or a label that is not known."""
    if len(lines) < 3 or any(line.is_total or line.stint for line in lines):
        return
    top = max(lines, key=size)
    others = [line for line in lines if line is not top]
    played = sum(any(size(line)) for line in others)
    is_telling = max(size(top)) >= _TELLING_WORKLOAD and played > 1
    if (is_telling or top.team is None) and _adds_up(top, others):
        top.is_total, top.team = True, None


def leave_room(lines: Sequence[Line]) -> bool:
    """Could the largest total among these take in all the stints?"""
    top = largest_total(lines) or lines[0]
    others = [line for line in lines if line is not top]
    stints = [line for line in others if not line.is_total]
    own = _stints_of(top, stints)
    if 0 < len(own) < len(stints) and _adds_up(top, own):
        return False
    if len(stints) > 1 and _is_mistyped_sum(top, stints):
        return True
    return covers(top, stints) and all(covers(top, [line]) for line in others)


def _is_mistyped_sum(total: Line, stints: Sequence[Line]) -> bool:
    """Nearly right in all its figures."""
    slips = (abs(a - b) for a, b in zip(total.figures, summed_figures(stints), strict=True))
    return total.workload >= _TELLING_WORKLOAD and max(slips) <= _SMALL_SLIP


def covers(total: Line, lines: Sequence[Line]) -> bool:
    """A figure that can be negative, such as a plus-minus, may be lower in the total."""
    pairs = zip(total.figures, summed_figures(lines), strict=False)
    return all(own >= summed for own, summed in pairs if own >= 0)
