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
from statcards.games import PACKAGES, game_of
from statcards.jobs.sets import load_set
from statcards.problems import InputError, Problem, Wording, as_keyword, setting, with_settings
from statcards.render.options import SheetOptions
from statcards.reports.diff.paper import Drawings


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
def diff_sets(
    old: CardSet, new: CardSet, min_change: float = 0, sheets: SheetOptions | None = None
) -> Diff:
    """Moves smaller than `min_change`, in the game's own unit, are hidden.

    `sheets` says how the sets are printed, such as with backs, and so what can differ on paper.
    """
    if not _are_comparable(old, new):
        message = f"The old set is for {old.game} and the new one for {new.game}."
        raise InputError(Problem("different-games", message, "Compare two sets of one game."))
    if not math.isfinite(min_change) or min_change < 0:
        message = f"{setting('min_change')} cannot be {min_change}."
        raise InputError(Problem("bad-option", message, "Give a number, 0 or more."))
    return compare(old, new, game_of, Drawings(sheets or SheetOptions()), min_change)


def _are_comparable(old: CardSet, new: CardSet) -> bool:
    """A recipe that extends a game, or a copy of one, has a name of its own."""
    bases = {each.recipe.get("extends", each.game) for each in (old, new)}
    if old.game == new.game or len(bases) == 1:
        return True
    before, after = ({key for card in each.cards for key in card["ratings"]} for each in (old, new))
    return not bases <= PACKAGES.keys() and not before.isdisjoint(after)


def render(
    diff: Diff, report_format: str, list_all: bool = False, wording: Wording = as_keyword
) -> str:
    """`list_all` lifts the limits of the formats that are for reading."""
    from statcards.reports.diff import data, markdown, outline, text

    if report_format == "html":
        from statcards.reports.diff.page import as_html

        return with_settings(as_html(diff, list_all), wording)
    if report_format in ("markdown", "text"):
        lines = (
            line._replace(text=with_settings(line.text, wording))
            for line in outline.outline(diff, list_all)
        )
        return text.as_text(lines) if report_format == "text" else markdown.as_markdown(lines)
    return data.as_csv(diff) if report_format == "csv" else data.as_json(diff)
