"""Printing only what changed, and recording what the members then hold."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path

from statcards.cardset.diff.editions import EARLIER
from statcards.cardset.diff.model import Compared, Diff
from statcards.cardset.diff.pack import UNPRINTED, Pack, plan_pack
from statcards.cardset.dump import to_yaml
from statcards.cardset.game import Game
from statcards.cardset.model import CardSet
from statcards.jobs.diff import diff_sets, post
from statcards.jobs.draft import in_play
from statcards.jobs.home import earlier_edition, editions_of
from statcards.jobs.library import PATIENCE
from statcards.jobs.look import dressed, picture_files, with_look
from statcards.jobs.options import NextPackOptions, PackOptions
from statcards.jobs.record import read_record, remembered_sheets
from statcards.jobs.sets import load_set, refuse, require_valid, set_file, set_folder
from statcards.names import counted
from statcards.options import given
from statcards.problems import InputError, Problem, Report, setting
from statcards.render.make import make_sheets
from statcards.render.options import SheetOptions
from statcards.render.printing import Printing
from statcards.reports.diff.page import discard_list
from statcards.reports.diff.paper import Drawings, PackDesign
from statcards.reports.diff.wording import pages_counted
from statcards.store.folder import (
    DISCARD_FILE,
    MEMBERS_FILE,
    PACKS,
    SET_FILE,
    Writing,
    require_room,
)
from statcards.store.lock import locked
from statcards.store.swap import worded

_POSTS = {"txt": "text", "md": "markdown", "bbcode": "bbcode"}
SHEET_FILES = ("cards.html", "cards.pdf")


@dataclass(frozen=True)
class Packed:
    pack: Pack
    diff: Diff
    folder: Path
    files: list[Path]

    def as_dict(self) -> dict[str, object]:
        return {
            "printed": [card["id"] for card in self.pack.to_print],
            "discarded": [who.card["id"] for who, _ in self.pack.discards],
            "files": self.files,
        }

    @property
    def summary(self) -> str:
        printed = counted(len(self.pack.to_print), "card")
        if pages := sum(page.is_in_new for page in self.pack.pages):
            printed += f" and {pages_counted(pages)}"
        discards = counted(len(self.pack.discards), "card")
        return f"Update pack: {printed} to print, {discards} to throw away."


def packs_of(folder: Path) -> list[Path]:
    """Oldest first."""
    numbered = (path for path in folder.glob(f"{PACKS}/*") if path.name.isdecimal())
    return sorted(numbered, key=lambda path: int(path.name))


def pack_set(path: Path, options: NextPackOptions, report: Report) -> Packed | None:
    """The set's next pack. None if the members have all that there is."""
    with locked(home := set_folder(path), PATIENCE), Writing(report) as writing:
        look, sheets = read_record(home).look, remembered_sheets(home)
        held, packed = with_look(load_set(home), look), None
        if options.handed_out:
            refuse(given(options).keys() - {"handed_out"}, setting("handed_out", True))
        else:
            old = with_look(_members_set(home, options.since), look)
            diff = diff_sets(old, held, options.min_change, sheets)
            pack, files = _drawn(diff, options.reprint_moved, sheets, report)
            if not (pack.to_print or pack.discards or pack.pages):
                return None
            news = _news(diff, pack, sheets)
            files |= {f"post.{end}": post(news, form).encode() for end, form in _POSTS.items()}
            number = 1 + max((int(each.name) for each in packs_of(home)), default=0)
            folder, held = home / PACKS / str(number), pack.held
            packed = Packed(pack, diff, folder, writing.add(folder, files.items()).files)
        members = [(MEMBERS_FILE, to_yaml(held))]
        writing.add(home, members, force=True, owners=["record"])
    return packed


def _news(diff: Diff, pack: Pack, sheets: SheetOptions) -> Diff:
    """The part of the diff that concerns the owners' cards."""
    if sheets.everyone:
        return diff
    had, have = ({card["id"] for card in in_play(each)} for each in (diff.old, diff.new))

    def theirs(cards: list[Compared]) -> list[Compared]:
        return [each for each in cards if each.old.card["id"] in had or each.new.card["id"] in have]

    printed = [page.part for page in pack.pages]
    return replace(
        diff,
        compared=theirs(diff.compared),
        risers=theirs(diff.risers),
        fallers=theirs(diff.fallers),
        added=[who for who in diff.added if who.card["id"] in have],
        removed=[who for who in diff.removed if who.card["id"] in had],
        pages=[page for page in diff.pages if page.part in printed],
    )


def _members_set(home: Path, since: str | None) -> CardSet:
    if since is None and (home / MEMBERS_FILE).exists():
        return load_set(home / MEMBERS_FILE)
    first = since or next(iter(editions_of(home)), None)
    return earlier_edition(home, first) if first else load_set(home)


def write_pack(
    diff: Diff,
    folder: Path,
    options: PackOptions,
    sheets: SheetOptions,
    report: Report,
    new: Path | None = None,
) -> Packed:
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
) -> Packed:
    """A pack of any two sets, in a folder of its own. `new` is where the new one was read from."""
    _require_folder(folder, new, options.force)
    _warn_of_filters(diff, report)
    pack, files = _drawn(diff, options.reprint_moved, sheets, report)
    with worded(folder):
        files = {SET_FILE: to_yaml(pack.held), **picture_files(pack.held, folder), **files}
    # Left beside this pack, the last one's sheets would be printed again.
    stale = (*SHEET_FILES, f"{diff.game.group_noun}s/*.pdf")
    written = writing.add(folder, files.items(), options.force, sweep=stale)
    return Packed(pack, diff, folder, written.files)


def _drawn(
    diff: Diff, reprint_moved: bool | None, sheets: SheetOptions, report: Report
) -> tuple[Pack, dict[str, bytes]]:
    in_hand = _on_paper(diff.old, diff.old_game, sheets)
    wanted = _on_paper(diff.new, diff.game, sheets)
    pack = plan_pack(diff, in_hand, wanted, reprint_moved is not False, Drawings(sheets))
    require_valid(pack.held)
    pack = replace(pack, held=dressed(pack.held, sheets, report))
    if not sheets.everyone:
        groups = {diff.game.group(c, each) for each in (diff.old, diff.new) for c in in_play(each)}
        pack = replace(pack, pages=[each for each in pack.pages if each.group in (None, *groups)])
    files = {}
    if pack.to_print or any(page.is_in_new for page in pack.pages):
        design = PackDesign(diff.game, pack.to_print, pack.pages)
        packed = replace(sheets, pack=True, everyone=False, rules=True)
        files = make_sheets(pack.held, diff.game, design, packed, report, pdf=True)
    return pack, files | {DISCARD_FILE: discard_list(diff, pack).encode()}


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
    everyone = {card["id"] for card in in_play(cardset)}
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
    return everyone & (picked | pooled) if picked else everyone


def _warn_of_filters(diff: Diff, report: Report) -> None:
    if diff.filters and diff.removed:
        message = (
            "The sets were built with different choices of teams or players, so everything that "
            f"the new one lacks ({counted(len(diff.removed), 'card')}) is listed to throw away."
        )
        report.warn(Problem("different-filters", message, "Build both with the same choices."))
