"""Every play in the game: its printed words beside what it does to the batter and the runners.

The rules pages, the figuring of the charts and the replay all read this one table.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

BATTER, FIRST, SECOND, THIRD, HOME = range(5)
OUT = -1
OUTS_IN_AN_INNING = 3
Bases = tuple[int, ...]  # the occupied ones, lead runner first
Ends = dict[int, int]  # from each man's start to his end; one who stays put may be absent


class Situation(NamedTuple):
    bases: Bases
    outs: int
    hit: int  # the bases that the batter's hit is worth, if he made one


class Play(NamedTuple):
    name: str
    words: str
    ends: Callable[[Situation], Ends]


class Move(NamedTuple):
    """What a play does in one situation."""

    steps: tuple[tuple[int, int], ...]  # (from, to) for each man who moves or is out, lead first
    bases: Bases
    outs: int  # made on the play
    runs: int


def _up(now: Situation, by: int = 1) -> Ends:
    return {base: min(base + by, HOME) for base in now.bases}


def _batter_out(_: Situation) -> Ends:
    return {BATTER: OUT}


def _walk(now: Situation) -> Ends:
    forced = [base for base in now.bases if all(b in now.bases for b in range(FIRST, base))]
    return {base: base + 1 for base in (*forced, BATTER)}


def _line_drive(now: Situation) -> Ends:
    return dict.fromkeys((*now.bases[-1:], BATTER), OUT)


def _all_move_up(now: Situation) -> Ends:
    return _up(now) | {BATTER: OUT}


def _force(now: Situation) -> Ends:
    return _up(now) | {FIRST: OUT, BATTER: FIRST} if FIRST in now.bases else _all_move_up(now)


def _double_play(now: Situation) -> Ends:
    return _up(now) | {FIRST: OUT, BATTER: OUT} if FIRST in now.bases else _batter_out(now)


def _tag_up_from(lowest: int) -> Callable[[Situation], Ends]:
    return lambda now: {base: base + 1 for base in now.bases if base >= lowest} | {BATTER: OUT}


def _everyone_takes(bases: int) -> Callable[[Situation], Ends]:
    return lambda now: _up(now, bases) | {BATTER: bases}


def _station(now: Situation) -> Ends:
    return _up(now, now.hit) | {BATTER: now.hit}


def _extra_base(now: Situation) -> Ends:
    return _up(now, now.hit + 1) | {BATTER: now.hit}


def _from_second(now: Situation) -> Ends:
    return _station(now) | ({SECOND: HOME} if SECOND in now.bases else {})


def _two_out(now: Situation) -> Ends:
    if now.outs < OUTS_IN_AN_INNING - 1:
        return _station(now)
    return _from_second(now) if now.hit == 1 else _extra_base(now)


def _thrown_out(now: Situation) -> Ends:
    return _station(now) | {challenger(now.bases, now.hit): OUT}


def _misplayed(now: Situation) -> Ends:
    return _extra_base(now) | {BATTER: now.hit + 1}


def _lead_runner_out(now: Situation) -> Ends:
    return _up(now) | {now.bases[0]: OUT, BATTER: FIRST}


def _sent(now: Situation) -> Ends:
    runner = challenger(now.bases, now.hit)
    return _station(now) | {runner: runner + now.hit + 1}


def _looked_back(now: Situation) -> Ends:
    if len(now.bases) == THIRD:
        return _lead_runner_out(now)
    return {BATTER: OUT} | ({FIRST: SECOND} if FIRST in now.bases else {})


def _out_at_home(_: Situation) -> Ends:
    return {THIRD: OUT, BATTER: OUT}


def challenger(bases: Bases, hit: int) -> int:
    """The lead runner among those whom the hit does not bring home; BATTER if there is none."""
    return next((base for base in bases if base + hit < HOME), BATTER)


PLAYS = {
    "strikeout": Play("Strikeout", "Batter out. Runners hold.", _batter_out),
    "walk": Play("Walk", "Batter to first. Runners move only if forced.", _walk),
    "infield_error": Play("Error", "Batter to first. Runners move up one.", _everyone_takes(1)),
    "outfield_error": Play("Error", "Batter to second. Runners move up two.", _everyone_takes(2)),
    "routine": Play("Out", "Batter out.", _batter_out),
    "pop_up": Play("Pop-up", "Batter out. Runners hold.", _batter_out),
    "line_drive": Play(
        "Line drive", "Batter out. The runner nearest first is out too.", _line_drive
    ),
    "slow_grounder": Play("Slow grounder", "Batter out. Runners move up one.", _all_move_up),
    "force": Play(
        "Grounder",
        "A runner on first is out and the batter safe; if first is empty, the batter is out. "
        "Other runners move up one.",
        _force,
    ),
    "double_play": Play(
        "Hard grounder",
        "Batter out. A runner on first is out too, and others move up one; if first is empty, "
        "runners hold.",
        _double_play,
    ),
    "short_fly": Play("Short fly", "Batter out. Runners hold.", _batter_out),
    "fly": Play("Long fly", "Batter out. A runner on third scores.", _tag_up_from(THIRD)),
    "deep_fly": Play(
        "Deep fly", "Batter out. Runners on second and third move up one.", _tag_up_from(SECOND)
    ),
    "station": Play("Held", "Runners move as many bases as the batter.", _station),
    "two_out": Play("Close play", "With two out, as the next row. With fewer, as Held.", _two_out),
    "from_second": Play(
        "Waved home", "A runner on second, if any, scores. Others move up one.", _from_second
    ),
    "extra_base": Play("Extra base", "Runners move one base more than the batter.", _extra_base),
    "thrown_out": Play(
        "Thrown out",
        "The runner whose RUN you used is out. For the others, as Held.",
        _thrown_out,
    ),
    "misplayed": Play(
        "Hit and error", "The batter and all runners take one extra base.", _misplayed
    ),
    "sacrifice": Play("Sacrifice", "Batter out. Runners move up one.", _all_move_up),
    "lead_runner_out": Play(
        "Too hard", "Lead runner out. Batter safe, and others move up one.", _lead_runner_out
    ),
    "wild_pitch": Play("Wild pitch", "Runners move up one.", _up),
    "pickoff": Play(
        "Pickoff", "The runner nearest first is out.", lambda now: {now.bases[-1]: OUT}
    ),
    "wild_throw": Play("Wild throw", "The catcher’s error. Runners move up one.", _up),
    "steal_second": Play("Steals second", "", lambda _: {FIRST: SECOND}),
    "steal_third": Play("Steals third", "", lambda _: {SECOND: THIRD}),
    "caught_at_second": Play("Caught stealing", "", lambda _: {FIRST: OUT}),
    "caught_at_third": Play("Caught stealing", "", lambda _: {SECOND: OUT}),
    # Only in the advanced rules.
    "sent": Play("Safe", "", _sent),
    "through": Play("Through", "A single. Runners move up one.", _station),
    "looked_back": Play(
        "Cut off",
        "Batter out, and only a runner on first moves up. With the bases full, the lead runner is "
        "out instead and all others move up one.",
        _looked_back,
    ),
    "popped_bunt": Play("Popped up", "The batter and the runner on third are out.", _out_at_home),
    "out_at_home": Play("Out at home", "", _out_at_home),
    "missed_bunt": Play("Missed bunt", "", lambda _: {THIRD: OUT}),
}
ERRORS = frozenset({"infield_error", "outfield_error", "misplayed", "wild_throw"})
HIT_BASES = {"single": 1, "double": 2, "triple": 3, "home_run": 4}


@cache
def move(play: str, bases: Bases, outs: int, hit: int = 0) -> Move:
    ends = PLAYS[play].ends(Situation(bases, outs, hit))
    retired = sorted(start for start, end in ends.items() if end == OUT)
    if outs + len(retired) >= OUTS_IN_AN_INNING:
        retired = retired[: OUTS_IN_AN_INNING - outs]
        # Only on a hit does a run come home ahead of the third out. Nobody else need move.
        ahead = {start: end for start, end in ends.items() if hit and end == HOME}
        safe = {BATTER: BATTER} if ends.get(BATTER, OUT) != OUT else {}
        ends = ahead | safe | dict.fromkeys(retired, OUT)
    after = (dict(zip(bases, bases, strict=True)) | ends).values()
    occupied = sorted((base for base in after if FIRST <= base <= THIRD), reverse=True)
    runs = sum(end == HOME for end in ends.values())
    return Move(tuple(sorted(ends.items(), reverse=True)), tuple(occupied), len(retired), runs)


def is_sacrifice_fly(play: str, made: Move, scoring: str) -> bool:
    """`scoring` is the chart's `sacrifice_flies`: which flies the season's scorers credited."""
    if play not in ("fly", "deep_fly") or scoring == "none":
        return False
    return len(made.steps) > 1 if scoring == "advancing" else (THIRD, HOME) in made.steps
