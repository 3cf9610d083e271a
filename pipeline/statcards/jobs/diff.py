"""Comparing two sets of one game."""

from __future__ import annotations

import gc
import math
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from statcards.cardset.diff.compare import compare
from statcards.cardset.diff.model import Diff
from statcards.cardset.model import CardSet
from statcards.games import game_named
from statcards.jobs.sets import load_set
from statcards.problems import InputError, Problem


@contextmanager
def _no_collecting() -> Iterator[None]:
    """Sets hold no cycles, and searching them for some takes a quarter of a diff's time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_no_collecting()
def load_both(old: Path, new: Path) -> tuple[CardSet, CardSet]:
    """Raises InputError with the faults of both."""
    sets: list[CardSet] = []
    problems: list[Problem] = []
    for path in (old, new):
        try:
            sets.append(load_set(path))
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(problems)
    return sets[0], sets[1]


@_no_collecting()
def diff_sets(old: CardSet, new: CardSet, min_change: float = 0) -> Diff:
    """Moves smaller than `min_change`, in the game's own unit, are hidden."""
    if old.game != new.game:
        message = f"The old set is for {old.game} and the new one for {new.game}."
        raise InputError(Problem("different-games", message, "Compare two sets of one game."))
    if not math.isfinite(min_change) or min_change < 0:
        message = f"--min-change cannot be {min_change}."
        raise InputError(Problem("bad-option", message, "Give a number, 0 or more."))
    return compare(old, new, game_named(new.game), min_change)


def render(diff: Diff, report_format: str, list_all: bool = False) -> str:
    """`list_all` lifts the limits of the formats that are for reading."""
    from statcards.reports.diff import data, markdown, text

    if report_format == "html":
        from statcards.reports.diff.page import as_html

        return as_html(diff, game_named(diff.new.game).design(), list_all)
    if report_format == "markdown":
        return markdown.as_markdown(diff, list_all)
    if report_format == "text":
        return text.as_text(diff, list_all)
    return data.as_csv(diff) if report_format == "csv" else data.as_json(diff)
