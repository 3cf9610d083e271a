"""A set to its files: YAML, HTML and PDF."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import replace
from html import escape
from pathlib import Path

from statcards.cardset.choose import choose
from statcards.cardset.dump import to_yaml
from statcards.cardset.model import CardSet
from statcards.games import game_of
from statcards.jobs.draft import in_play
from statcards.jobs.home import Home
from statcards.jobs.look import dressed, look_of, picture_files
from statcards.jobs.options import OutputOptions, PrintFilters
from statcards.jobs.placing import place
from statcards.jobs.record import RECORD_FILE, printing_of, read_record, remembered_sheets
from statcards.jobs.sets import load_set, require_valid
from statcards.jobs.stale import note_made, note_stale
from statcards.names import listed
from statcards.options import given
from statcards.problems import InputError, Problem, Report, setting
from statcards.render.options import SheetOptions
from statcards.store.folder import AT_HOME, SET_FILE, Writing, Written, require_room
from statcards.store.seal import owner_of
from statcards.store.swap import worded

FORMATS = ("yaml", "html", "pdf")
BUILD_FOLDER = Path("build")


def formats_of(only: str | None) -> tuple[str, ...]:
    """The stages up to the last one that is named."""
    named = re.findall(r"[^,\s]+", (only or "pdf").lower())
    if not named or not set(named) <= set(FORMATS):
        message = f'{setting("only")} cannot be "{only}".'
        raise InputError(Problem("bad-option", message, "Use yaml, or yaml,html."))
    return FORMATS[: max(map(FORMATS.index, named)) + 1]


def publish(
    cardset: CardSet, output: OutputOptions, sheets: SheetOptions, report: Report
) -> Written:
    """Validate the set, then write it and its sheets.

    A set that was just built first takes over what the folder's old one had, and so is changed.
    """
    with Writing(report) as writing:
        written = add_set(writing, cardset, output, sheets, report)
    remark_on_removed(written, report)
    return written


def add_set(
    writing: Writing, cardset: CardSet, output: OutputOptions, sheets: SheetOptions, report: Report
) -> Written:
    formats = formats_of(output.only)
    folder = output.out or place(cardset, BUILD_FOLDER)
    require_valid(cardset)
    home = Home(folder, cardset)
    owners = (_owner(cardset), *(AT_HOME if home.outgoing else ("",)))
    require_room(folder, (f"cards.{each}" for each in formats), output.force, owners)
    home.pass_on(report)
    cardset = dressed(cardset, sheets, report)
    drawn = draw(cardset, sheets, report, "pdf" in formats) if "html" in formats else {}
    with worded(folder):
        files = {SET_FILE: to_yaml(cardset), **drawn, **picture_files(cardset, folder)}
    has_changed = home.add(writing, files[SET_FILE], sheets if drawn or given(sheets) else None)
    note_stale(writing, folder, drawn, report, has_changed)
    return writing.add(folder, files.items(), output.force, owners=owners, sweep=_team_pdfs(drawn))


def _team_pdfs(drawn: Iterable[str]) -> set[str]:
    """When every team's PDF is drawn again, that of a team that is gone or renamed goes."""
    return {f"{name.partition('/')[0]}/*.pdf" for name in drawn if "/" in name}


def remark_on_removed(written: Written, report: Report) -> None:
    if gone := [path.name for path in written.removed]:
        report.remark(f"Removed the PDFs that no longer belong to this set: {listed(gone)}.")


def _owner(cardset: CardSet) -> str:
    return "set" + owner_of(cardset.game, cardset.title, cardset.edition)


def draw(
    cardset: CardSet,
    sheets: SheetOptions,
    report: Report,
    pdf: bool,
    cards_only: bool = False,
) -> dict[str, bytes]:
    from statcards.render.make import make_sheets

    game = game_of(cardset)
    if (
        not (sheets.everyone or cardset.chosen_from)
        and (owned := in_play(cardset)) != cardset.cards
    ):
        cardset = cardset.only(owned)
    return make_sheets(cardset, game, game.design(), sheets, report, pdf=pdf, cards_only=cards_only)


def print_set(
    cardset: CardSet,
    home: Path,
    filters: PrintFilters,
    output: OutputOptions,
    sheets: SheetOptions,
    report: Report,
    chosen: Collection[str] = (),
) -> tuple[CardSet, Written]:
    """Redraw a saved set's sheets, and return the cards that were drawn. The set is not touched.

    It is printed as it was last time, but for the options that are named in `chosen`.
    """
    sheets = remembered_sheets(cardset.home, sheets, chosen)
    groups = (*filters.team, *filters.division)
    # A config file that stops builds at the YAML leaves all the drawing to this job.
    formats = formats_of(output.only)[1:] or FORMATS[1:]
    # A few cards must not take the place of the whole set's sheets.
    whole = not (groups or filters.player)
    folder = output.out or (home if whole else home / "reprint")
    cards = choose(cardset, game_of(cardset), groups, filters.player)
    drawn = dressed(cardset, sheets, report)
    drawn = drawn if whole else drawn.only(cards)
    owners = _sheet_owners(cardset, output.out or home)
    require_room(folder, (f"cards.{each}" for each in formats), output.force, owners)
    files = draw(drawn, sheets, report, "pdf" in formats, bool(filters.player))
    with Writing(report) as writing:
        sweep = _team_pdfs(files) if whole else ()
        written = writing.add(folder, files.items(), output.force, owners=owners, sweep=sweep)
        if cardset.home and (cardset.home / SET_FILE).exists():
            note_made(writing, cardset.home, written, report)
            if whole and folder.resolve() == cardset.home.resolve():
                _remember_printing(writing, drawn, cardset.home, sheets)
    remark_on_removed(written, report)
    return drawn, written


def _remember_printing(writing: Writing, drawn: CardSet, home: Path, sheets: SheetOptions) -> None:
    record = replace(read_record(home), printing=printing_of(sheets))
    if sheets.look or sheets.pictures:
        record.look = look_of(drawn)
    if record != read_record(home):
        files = {RECORD_FILE: record.as_bytes(), **picture_files(drawn, home)}
        writing.add(home, files.items(), force=True, owners=["set"], comments=False)


def _sheet_owners(cardset: CardSet, folder: Path) -> tuple[str, ...]:
    """Whose sheets those of this set may replace in a folder."""
    owner, there = _owner(cardset), folder / SET_FILE
    with worded(folder):
        if there.is_file():
            with suppress(InputError):
                if load_set(there) == cardset or there.read_bytes().endswith(to_yaml(cardset)):
                    return (owner, *AT_HOME)
            return (f"guest{owner}",)
        # Sheets that name no owner, and have no set beside them, go by their title.
        page = folder / "cards.html"
        title = f"<title>{escape(f'{cardset.title} ({cardset.edition})')}</title>"
        return (owner, "") if page.is_file() and title.encode() in page.read_bytes() else (owner,)
