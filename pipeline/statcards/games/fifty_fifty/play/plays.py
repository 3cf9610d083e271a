"""Every play in the game: its printed words beside what it does to the batter and the runners.

The rules pages, the figuring of the charts and the replay all read this one table.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

BATTER, FIRST, SECOND, THIRD, HOME = range(5)
OUT = -1
OUTS_IN_AN_INNING = 3
Bases = tuple[int, ...]  # the occupied ones, lead runner first


class Play(NamedTuple):
    name: str
    words: str
    # The bases that each man takes, beyond those of a hit, or OUT. A later entry overrules.
    takes: Mapping[str, int]


class Move(NamedTuple):
    """What a play does in one situation."""

    steps: tuple[tuple[int, int], ...]  # (from, to) for each man who moves or is out, lead first
    bases: Bases
    outs: int  # made on the play
    runs: int


def challenger(bases: Bases, hit: int) -> int:
    """The lead runner among those whom the hit does not bring home; BATTER if there is none."""
    return next((base for base in bases if base + hit < HOME), BATTER)


_HOLD, _UP = {"batter": OUT}, {"runners": 1}
PLAYS = {
    "strikeout": Play("Strikeout", "Batter out. Runners hold.", _HOLD),
    "walk": Play("Walk", "Batter to first. Runners move only if forced.", {"forced": 1}),
    "infield_error": Play("Error", "Batter to first. Runners move up one.", {"all": 1}),
    "outfield_error": Play("Error", "Batter to second. Runners move up two.", {"all": 2}),
    "routine": Play("Out", "Batter out.", _HOLD),
    "pop_up": Play("Pop-up", "Batter out. Runners hold.", _HOLD),
    "line_drive": Play(
        "Line drive", "Batter out. The runner nearest first is out too.", _HOLD | {"last": OUT}
    ),
    "slow_grounder": Play("Slow grounder", "Batter out. Runners move up one.", _HOLD | _UP),
    "force": Play(
        "Grounder",
        "A runner on first is out and the batter safe; if first is empty, the batter is out. "
        "Other runners move up one.",
        {"all": 1, "first": OUT},
    ),
    "double_play": Play(
        "Hard grounder",
        "Batter out. A runner on first is out too, and others move up one; if first is empty, "
        "runners hold.",
        _HOLD | _UP | {"first": OUT},
    ),
    "short_fly": Play("Short fly", "Batter out. Runners hold.", _HOLD),
    "fly": Play("Long fly", "Batter out. A runner on third scores.", _HOLD | {"third": 1}),
    "deep_fly": Play(
        "Deep fly",
        "Batter out. Runners on second and third move up one.",
        _HOLD | {"second": 1, "third": 1},
    ),
    "station": Play("Held", "Runners move as many bases as the batter.", {}),
    "two_out": Play("Close play", "With two out, as the next row. With fewer, as Held.", {}),
    "from_second": Play(
        "Waved home", "A runner on second, if any, scores. Others move up one.", {"second": 1}
    ),
    "extra_base": Play("Extra base", "Runners move one base more than the batter.", _UP),
    "thrown_out": Play(
        "Thrown out",
        "The runner whose RUN you used is out. For the others, as Held.",
        {"challenger": OUT},
    ),
    "misplayed": Play(
        "Hit and error", "The batter and all runners take one extra base.", {"all": 1}
    ),
    "sacrifice": Play("Sacrifice", "Batter out. Runners move up one.", _HOLD | _UP),
    "lead_runner_out": Play(
        "Too hard", "Lead runner out. Batter safe, and others move up one.", {"all": 1, "lead": OUT}
    ),
    "wild_pitch": Play("Wild pitch", "Runners move up one.", _UP),
    "pickoff": Play("Pickoff", "The runner nearest first is out.", {"last": OUT}),
    "wild_throw": Play("Wild throw", "The catcher’s error. Runners move up one.", _UP),
    "steal_second": Play("Steals second", "", {"first": 1}),
    "steal_third": Play("Steals third", "", {"second": 1}),
    "caught_at_second": Play("Caught stealing", "", {"first": OUT}),
    "caught_at_third": Play("Caught stealing", "", {"second": OUT}),
    # Only in the advanced rules.
    "sent": Play("Safe", "", {"challenger": 1}),
    "through": Play("Through", "A single. Runners move up one.", {}),
    "looked_back": Play(
        "Cut off",
        "Batter out, and only a runner on first moves up. With the bases full, the lead runner is "
        "out instead and all others move up one.",
        _HOLD | {"first": 1},
    ),
    "popped_bunt": Play(
        "Popped up", "The batter and the runner on third are out.", _HOLD | {"third": OUT}
    ),
    "out_at_home": Play("Out at home", "", _HOLD | {"third": OUT}),
    "missed_bunt": Play("Missed bunt", "", {"third": OUT}),
}
ERRORS = frozenset({"infield_error", "outfield_error", "misplayed", "wild_throw"})
HIT_BASES = {"single": 1, "double": 2, "triple": 3, "home_run": 4}


def _ends(play: str, bases: Bases, outs: int, hit: int) -> dict[int, int]:
    """From where each man starts to where he ends, if he moves or is out."""
    if play in ("force", "double_play") and FIRST not in bases:
        play = "slow_grounder" if play == "force" else "pop_up"
    elif play == "two_out" and outs == 2:
        play = "from_second" if hit == 1 else "extra_base"
    elif play == "looked_back" and len(bases) == THIRD:
        play = "lead_runner_out"
    men = (*bases, BATTER)
    groups = {"all": men, "runners": bases, "lead": bases[:1], "last": bases[-1:]}
    groups |= {"batter": (BATTER,), "first": (FIRST,), "second": (SECOND,), "third": (THIRD,)}
    groups["forced"] = tuple(man for man in men if set(range(man)) <= set(men))
    groups["challenger"] = (challenger(bases, hit),)
    takes = {man: n for group, n in PLAYS[play].takes.items() for man in groups[group]}
    ends = {m: OUT if takes.get(m) == OUT else min(m + hit + takes.get(m, 0), HOME) for m in men}
    return {start: end for start, end in ends.items() if start != end}


@cache
def move(play: str, bases: Bases, outs: int, hit: int = 0) -> Move:
    ends = _ends(play, bases, outs, hit)
    retired = sorted(start for start, end in ends.items() if end == OUT)
    if outs + len(retired) >= OUTS_IN_AN_INNING:
        retired = retired[: OUTS_IN_AN_INNING - outs]
        # Only on a hit does a run come home ahead of the third out. Nobody else need move.
        ahead = {start: end for start, end in ends.items() if hit and end == HOME}
        safe = {BATTER: BATTER} if ends.get(BATTER, OUT) != OUT else {}
        ends = ahead | safe | dict.fromkeys(retired, OUT)
    after = [ends.get(man, man) for man in (*bases, BATTER)]
    occupied = sorted((base for base in after if FIRST <= base <= THIRD), reverse=True)
    runs = sum(end == HOME for end in ends.values())
    return Move(tuple(sorted(ends.items(), reverse=True)), tuple(occupied), len(retired), runs)


def is_sacrifice_fly(play: str, made: Move, scoring: str) -> bool:
    """`scoring` is the chart's `sacrifice_flies`: which flies the season's scorers credited."""
    if play not in ("fly", "deep_fly") or scoring == "none":
        return False
    return len(made.steps) > 1 if scoring == "advancing" else (THIRD, HOME) in made.steps
