"""Printing only what changed, and recording what the members then hold."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from statcards.cardset.diff.editions import EARLIER
from statcards.cardset.diff.model import Diff
from statcards.cardset.diff.pack import UNPRINTED, Pack, plan_pack
from statcards.cardset.dump import to_yaml
from statcards.cardset.model import CardSet
from statcards.games import game_named
from statcards.jobs.publish import draw
from statcards.jobs.sets import require_valid, set_file
from statcards.names import counted
from statcards.problems import InputError, Problem, Report
from statcards.render.design import Printing
from statcards.render.options import SheetOptions
from statcards.reports.diff.page import discard_list
from statcards.store.folder import SET_FILE, Written, require_room, worded, write_files
from statcards.store.seal import State, state_of

DISCARD_FILE = "throw-away.html"
SHEET_FILES = ("cards.html", "cards.pdf")


def require_pack_folder(folder: Path, new: Path, force: bool) -> None:
    """Last week's pack may be replaced. A whole set is not to be replaced by a part of one."""
    with worded(folder):
        there = folder / SET_FILE
        if there.exists() and there.samefile(set_file(new)):
            message, remedy = "The new set is in this folder.", "Give the pack a folder of its own."
        elif there.exists() and not (folder / DISCARD_FILE).exists() and not force:
            message = "This folder holds a set, not an update pack."
            remedy = "Give the pack a folder of its own, or add --force to replace the set."
        else:
            return require_room(folder, (SET_FILE, DISCARD_FILE, *SHEET_FILES), force)
    raise InputError(Problem("in-the-way", message, remedy, file=str(folder)))


def write_pack(
    diff: Diff,
    folder: Path,
    sheets: SheetOptions,
    report: Report,
    *,
    reprint_moved: bool = False,
    force: bool = False,
) -> tuple[Pack, Written]:
    pack = plan_pack(diff, _on_paper(diff.old, sheets), _on_paper(diff.new, sheets), reprint_moved)
    require_valid(pack.held)
    _warn_of_filters(diff, report)
    files = {}
    if pack.to_print:
        chosen = replace(diff.new, cards=pack.to_print)
        files = draw(chosen, sheets, report, pdf=True, cards_only=True)
    files[DISCARD_FILE] = discard_list(diff, pack.discards, len(pack.to_print)).encode()
    report.stop_on_errors()
    written = write_files(folder, {SET_FILE: to_yaml(pack.held), **files}, force)
    by_group = folder.glob(f"{diff.game.group_noun}s/*.pdf")
    _clear_stale({*by_group, *(folder / name for name in SHEET_FILES)} - set(written.files))
    return pack, written


def _on_paper(cardset: CardSet, sheets: SheetOptions) -> set[str]:
    """The ids of the cards that a set's sheets hold. A game played from rosters counts all."""
    everyone = {card["id"] for card in cardset.cards}
    if sheets.everyone:
        return everyone
    if isinstance(unprinted := cardset.context.get(UNPRINTED), list):
        return everyone - set(map(str, unprinted))
    if EARLIER in cardset.context:
        return everyone
    game = game_named(cardset.game)
    design = game.design()
    printing = Printing.of(cardset, game, design, sheets)
    picks = (design.choose(group, cards, printing) for group, cards in printing.groups.items())
    picked = {card["id"] for pick in picks for card in pick}
    # A team's pooled card is on its sheet even where it is no part of the pick.
    pooled = {card["id"] for card in cardset.cards if "pooled" in card}
    return picked | pooled if picked else everyone


def _warn_of_filters(diff: Diff, report: Report) -> None:
    if diff.filters and diff.removed:
        message = (
            "The sets were built with different filters, and all that the new one lacks "
            f"({counted(len(diff.removed), 'card')}) is listed to throw away."
        )
        report.warn(Problem("different-filters", message, "Build both with the same filters."))


def _clear_stale(sheets: set[Path]) -> None:
    """Left beside this pack, the last one's sheets would be printed again."""
    for path in sorted(sheets):
        with worded(path):
            if path.is_file() and state_of(path.name, path.read_bytes()) is State.UNTOUCHED:
                path.unlink()
