"""Comparing two sets of one game."""

from __future__ import annotations

import math
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from statcards.cardset.diff.compare import compare
from statcards.cardset.diff.model import Diff
from statcards.cardset.model import CardSet
from statcards.games import game_of
from statcards.jobs.home import earlier_edition
from statcards.jobs.look import with_look
from statcards.jobs.record import read_record
from statcards.jobs.sets import are_comparable, home_of, load_set, refuse, set_file, set_folder
from statcards.problems import (
    InputError,
    Problem,
    Report,
    Wording,
    as_keyword,
    setting,
    with_settings,
)
from statcards.read.text import read_bytes
from statcards.render.options import SheetOptions
from statcards.reports.diff.outline import NO_OWNER, Home, outline
from statcards.reports.diff.paper import Drawings


def load_both(old: Path, new: Path | None, since: str | None = None) -> tuple[CardSet, CardSet]:
    """Raises InputError with the faults of both. One set alone is compared with its past."""
    if new is None:
        now = load_set(folder := set_folder(old))
        look = read_record(folder).look
        return with_look(earlier_edition(folder, since), look), with_look(now, look)
    refuse(["since"] if since else [], "A comparison of two sets")
    with suppress(InputError):
        if read_bytes(set_file(old)) == read_bytes(set_file(new)):
            return (both := load_set(old)), replace(both, home=home_of(set_file(new)))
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


def diff_sets(
    old: CardSet, new: CardSet, min_change: float = 0, sheets: SheetOptions | None = None
) -> Diff:
    """Moves smaller than `min_change`, in the game's own unit, are hidden.

    `sheets` says how the sets are printed, such as with backs, and so what can differ on paper.
    """
    if not are_comparable(old, new):
        message = f"The old set is for {old.game} and the new one for {new.game}."
        raise InputError(Problem("different-games", message, "Compare two sets of one game."))
    if not math.isfinite(min_change) or min_change < 0:
        message = f"{setting('min_change')} cannot be {min_change}."
        raise InputError(Problem("bad-option", message, "Give a number, 0 or more."))
    return compare(old, new, game_of, Drawings(sheets or SheetOptions()), min_change)


def homes(diff: Diff, group_by: str | None, owners: Path | None, report: Report) -> Home | None:
    """What to list each card under. In a set built with rosters, the teams are the owners."""
    if owners is None and group_by != "owner":
        return (lambda who: who.group.name) if group_by else None
    if owners is None:
        if not any("owner" in card for card in diff.new.cards):
            message, remedy = "The set has no owners.", f"Add {setting('owners', 'FILE')}."
            raise InputError(Problem("no-owners", message, remedy))
        return lambda who: who.group.name if "owner" in who.card else NO_OWNER
    if group_by == "team":
        refuse(["owners"], setting("group_by", group_by))
    from statcards.games.owners import read_draft

    everyone = replace(diff.new, cards=[*diff.new.cards, *(who.card for who in diff.removed)])
    owner_of = read_draft(owners, everyone, game_of(diff.new), report).owners
    newer = {each.old: each.new for each in diff.compared}
    return lambda who: owner_of.get(newer.get(who, who).card["id"]) or NO_OWNER


def render(
    diff: Diff,
    report_format: str,
    list_all: bool = False,
    wording: Wording = as_keyword,
    home: Home | None = None,
) -> str:
    """`list_all` lifts the limits of the formats that are for reading. JSON is never grouped."""
    from statcards.reports.diff import data, text

    if report_format == "html":
        from statcards.reports.diff.page import as_html

        return with_settings(as_html(diff, list_all, home), wording)
    if report_format in ("csv", "json"):
        return data.as_csv(diff, home) if report_format == "csv" else data.as_json(diff)
    if report_format != "text":
        return post(diff, report_format, list_all, home)
    lines = outline(diff, list_all, home)
    return text.as_text(line._replace(text=with_settings(line.text, wording)) for line in lines)


def post(diff: Diff, form: str, list_all: bool = False, home: Home | None = None) -> str:
    """For a league's members, who have no use for the names of options."""
    from statcards.reports.diff import text

    dress = {"text": text.as_text, "markdown": text.as_markdown, "bbcode": text.as_bbcode}[form]
    return dress(outline(diff, list_all, home, is_a_post=True))
