"""A set to a virtual table, a print shop, a draft list or a forum."""

from __future__ import annotations

from importlib import import_module
from itertools import chain
from pathlib import Path

from statcards.cardset.choose import choose
from statcards.cardset.model import CardSet
from statcards.export.model import Export
from statcards.export.options import TARGETS, USED_BY, ExportOptions
from statcards.games import game_of
from statcards.jobs.look import dressed
from statcards.jobs.options import PrintFilters
from statcards.jobs.sets import refuse
from statcards.jobs.stale import note_made
from statcards.names import counted, listed
from statcards.options import given
from statcards.problems import InputError, Problem, Report, setting
from statcards.render.options import SheetOptions
from statcards.store.folder import Writing, Written, require_room
from statcards.store.seal import owner_of

_MODULES = {"mpc": "shops", "gamecrafter": "shops"}
# Where an earlier export may have left files that this one does not write again.
_SWEPT = {"tts": ["sheets/*.png"], "bbcode": ["posts/*.txt"]}


def export_set(
    cardset: CardSet, home: Path, filters: PrintFilters, options: ExportOptions, report: Report
) -> tuple[CardSet, Written]:
    """Write all of the export or none, and return the cards that are in it.

    `home` is the set's folder, under which it goes if no other is named.
    """
    if (target := options.to) is None:
        remedy = f"Add {setting('to')} with {listed(TARGETS, 'or')}."
        raise InputError(Problem("bad-option", "Say what to export to.", remedy))
    unused = (name for name in given(options) if target not in USED_BY.get(name, TARGETS))
    refuse(unused, setting("to", target))
    cardset = dressed(cardset, SheetOptions(look=options.look, pictures=options.pictures), report)
    game = game_of(cardset)
    cards = choose(cardset, game, (*filters.team, *filters.division), filters.player)
    if not cards:
        raise InputError(Problem("no-cards", "The set has no cards.", "Build it again."))
    # A few cards must not take the place of the whole set's export.
    folder = options.out or home / "export" / (f"{target}-selection" if given(filters) else target)
    owners = [owner_of("export", target, cardset.game, cardset.title)]
    module = import_module(f"statcards.export.{_MODULES.get(target, target)}")
    sweep = _SWEPT.get(target, [f"{target}-*s/*/*.png"])
    with Writing(report) as writing:
        files = module.files(Export(cardset, game, cards, options, report))
        # A wrong folder is better refused now than after the last picture.
        first = next(files)
        require_room(folder, [first[0]], options.force, owners)
        files = chain([first], files)
        written = writing.add(folder, files, options.force, owners=owners, sweep=sweep)
        note_made(writing, cardset.home or home, written, Report())
    if written.removed:
        report.remark(f"Removed {counted(len(written.removed), 'file')} of the earlier export.")
    return cardset.only(cards), written
