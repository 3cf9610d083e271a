"""Printing only what changed, and recording what the members then hold."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from statcards.cardset.diff.editions import EARLIER
from statcards.cardset.diff.model import Diff
from statcards.cardset.diff.pack import UNPRINTED, Pack, plan_pack
from statcards.cardset.dump import to_yaml
from statcards.cardset.game import Game
from statcards.cardset.model import CardSet
from statcards.jobs.look import dressed, picture_files
from statcards.jobs.options import PackOptions
from statcards.jobs.sets import require_valid, set_file
from statcards.names import counted
from statcards.problems import InputError, Problem, Report, setting
from statcards.render.make import make_sheets
from statcards.render.options import SheetOptions
from statcards.render.printing import Printing
from statcards.reports.diff.page import discard_list
from statcards.reports.diff.paper import Drawings, PackDesign
from statcards.store.folder import SET_FILE, Writing, Written, require_room
from statcards.store.swap import worded

DISCARD_FILE = "throw-away.html"
SHEET_FILES = ("cards.html", "cards.pdf")


def write_pack(
    diff: Diff,
    folder: Path,
    options: PackOptions,
    sheets: SheetOptions,
    report: Report,
    new: Path | None = None,
) -> tuple[Pack, Written]:
    with Writing(report) as writing:
        return add_pack(writing, diff, folder, options, sheets, report, new)


def add_pack(
    writing: Writing,
    diff: Diff,
    folder: Path,
    options: PackOptions,
    sheets: SheetOptions,
    report: Report,
    new: Path | None,
) -> tuple[Pack, Written]:
    """`new` is where the new set was read from, which is never replaced."""
    _require_folder(folder, new, options.force)
    in_hand = _on_paper(diff.old, diff.old_game, sheets)
    wanted = _on_paper(diff.new, diff.game, sheets)
    pack = plan_pack(diff, in_hand, wanted, options.reprint_moved is not False, Drawings(sheets))
    require_valid(pack.held)
    _warn_of_filters(diff, report)
    held = dressed(pack.held, sheets, report)
    with worded(folder):
        files = {SET_FILE: to_yaml(held), **picture_files(held, folder)}
    if pack.to_print or any(page.is_in_new for page in pack.pages):
        design = PackDesign(diff.game, pack.to_print, pack.pages)
        packed = replace(sheets, pack=True, everyone=False, rules=True)
        files |= make_sheets(held, diff.game, design, packed, report, pdf=True)
    files[DISCARD_FILE] = discard_list(diff, pack).encode()
    # Left beside this pack, the last one's sheets would be printed again.
    stale = (*SHEET_FILES, f"{diff.game.group_noun}s/*.pdf")
    return pack, writing.add(folder, files.items(), options.force, sweep=stale)


def _require_folder(folder: Path, new: Path | None, force: bool) -> None:
    """Last week's pack may be replaced. A whole set is not to be replaced by a part of one."""
    with worded(folder):
        there = folder / SET_FILE
        if new and there.exists() and there.samefile(set_file(new)):
            message, remedy = "The new set is in this folder.", "Give the pack a folder of its own."
        elif there.exists() and not (folder / DISCARD_FILE).exists() and not force:
            message = "This folder holds a set, not an update pack."
            remedy = f"Choose another folder, or add {setting('force', True)} to replace the set."
        else:
            return require_room(folder, (SET_FILE, DISCARD_FILE, *SHEET_FILES), force)
    raise InputError(Problem("in-the-way", message, remedy, file=str(folder)))


def _on_paper(cardset: CardSet, game: Game, sheets: SheetOptions) -> set[str]:
    """The ids of the cards that a set's sheets hold. A game played from rosters counts all."""
    everyone = {card["id"] for card in cardset.cards}
    if sheets.everyone:
        return everyone
    if isinstance(unprinted := cardset.context.get(UNPRINTED), list):
        return everyone - set(map(str, unprinted))
    if EARLIER in cardset.context:
        return everyone
    design = game.design()
    printing = Printing.of(cardset, game, design, sheets)
    picks = (design.choose(group, cards, printing) for group, cards in printing.groups.items())
    picked = {card["id"] for pick in picks for card in pick}
    # A group's pooled card is on its sheet even where it is no part of the pick.
    pooled = {card["id"] for card in cardset.cards if game.person(card).is_pooled}
    return picked | pooled if picked else everyone


def _warn_of_filters(diff: Diff, report: Report) -> None:
    if diff.filters and diff.removed:
        message = (
            "The sets were built with different choices of teams or players, so everything that "
            f"the new one lacks ({counted(len(diff.removed), 'card')}) is listed to throw away."
        )
        report.warn(Problem("different-filters", message, "Build both with the same choices."))
