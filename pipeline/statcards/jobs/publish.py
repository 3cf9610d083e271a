"""A set to its files: YAML, HTML and PDF."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from html import escape
from pathlib import Path

from statcards.cardset.choose import choose
from statcards.cardset.dump import to_yaml
from statcards.cardset.model import CardSet
from statcards.games import game_of
from statcards.jobs.draft import in_play
from statcards.jobs.look import dressed, picture_files
from statcards.jobs.options import OutputOptions, PrintFilters
from statcards.jobs.sets import load_set, require_valid
from statcards.names import listed, slug
from statcards.problems import InputError, Problem, Report, setting
from statcards.render.options import SheetOptions
from statcards.store.folder import AT_HOME, SET_FILE, Writing, Written, require_room
from statcards.store.seal import owner_of
from statcards.store.swap import worded

FORMATS = ("yaml", "html", "pdf")
BUILD_FOLDER = Path("build")
LONGEST_FOLDER_NAME = 80


def formats_of(only: str | None) -> tuple[str, ...]:
    """The stages up to the last one that is named."""
    named = re.findall(r"[^,\s]+", (only or "pdf").lower())
    if not named or not set(named) <= set(FORMATS):
        message = f'{setting("only")} cannot be "{only}".'
        raise InputError(Problem("bad-option", message, "Use yaml, or yaml,html."))
    return FORMATS[: max(map(FORMATS.index, named)) + 1]


def default_folder(cardset: CardSet) -> Path:
    title = slug(cardset.title)[:LONGEST_FOLDER_NAME] or "cards"
    return BUILD_FOLDER / f"{title}-{slug(cardset.edition)[:LONGEST_FOLDER_NAME] or 'edition'}"


def publish(
    cardset: CardSet, output: OutputOptions, sheets: SheetOptions, report: Report
) -> Written:
    """Validate the set, then write it and its sheets."""
    with Writing(report) as writing:
        written = add_set(writing, cardset, output, sheets, report)
    remark_on_old_sheets(written, report)
    return written


def add_set(
    writing: Writing, cardset: CardSet, output: OutputOptions, sheets: SheetOptions, report: Report
) -> Written:
    formats = formats_of(output.only)
    folder = output.out or default_folder(cardset)
    require_valid(cardset)
    cardset = dressed(cardset, sheets, report)
    with worded(folder):
        has_a_set = (folder / SET_FILE).exists()
    owners = (_owner(cardset), *(AT_HOME if has_a_set else ("",)))
    require_room(folder, (f"cards.{each}" for each in formats), output.force, owners)
    drawn = draw(cardset, sheets, report, "pdf" in formats) if "html" in formats else {}
    with worded(folder):
        files = {SET_FILE: to_yaml(cardset), **drawn, **picture_files(cardset, folder)}
    return writing.add(folder, files.items(), output.force, owners=owners, sweep=_team_pdfs(drawn))


def _team_pdfs(drawn: Iterable[str]) -> set[str]:
    """When every team's PDF is drawn again, that of a team that is gone or renamed goes."""
    return {f"{name.partition('/')[0]}/*.pdf" for name in drawn if "/" in name}


def remark_on_old_sheets(written: Written, report: Report) -> None:
    if gone := [path.name for path in written.removed]:
        report.remark(f"Removed the PDFs that no longer belong to this set: {listed(gone)}.")
    if not written.previous:
        return
    folder = written.previous.parent
    stale = {
        path.name if path.parent == folder else f"PDFs in {path.parent.name}/"
        for path in (*folder.glob("cards.[hp]*"), *folder.glob("*s/*.pdf"))
        if path.suffix != ".yaml" and path not in written.files
    }
    if stale:
        names = listed(sorted(stale))
        report.remark(f"These still show the old set: {names}. `statcards print` redraws them.")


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
) -> tuple[CardSet, Written]:
    """Redraw a saved set's sheets, and return the cards that were drawn. The set is not touched."""
    groups = (*filters.team, *filters.division)
    # A config file that stops builds at the YAML leaves all the drawing to this job.
    formats = formats_of(output.only)[1:] or FORMATS[1:]
    # A few cards must not take the place of the whole set's sheets.
    whole = not (groups or filters.player)
    folder = output.out or (home if whole else home / "reprint")
    cards = choose(cardset, game_of(cardset), groups, filters.player)
    chosen = dressed(cardset, sheets, report)
    chosen = chosen if whole else chosen.only(cards)
    owners = _sheet_owners(cardset, output.out or home)
    require_room(folder, (f"cards.{each}" for each in formats), output.force, owners)
    files = draw(chosen, sheets, report, "pdf" in formats, bool(filters.player))
    with Writing(report) as writing:
        sweep = _team_pdfs(files) if whole else ()
        written = writing.add(folder, files.items(), output.force, owners=owners, sweep=sweep)
    remark_on_old_sheets(written, report)
    return chosen, written


def _sheet_owners(cardset: CardSet, folder: Path) -> tuple[str, ...]:
    """Whose sheets those of this set may replace in a folder."""
    owner, there = _owner(cardset), folder / SET_FILE
    with worded(folder):
        if there.is_file():
            with suppress(InputError):
                if there.read_bytes().endswith(to_yaml(cardset)) or load_set(there) == cardset:
                    return (owner, *AT_HOME)
            return (f"guest{owner}",)
        # Sheets that name no owner, and have no set beside them, go by their title.
        page = folder / "cards.html"
        title = f"<title>{escape(f'{cardset.title} ({cardset.edition})')}</title>"
        return (owner, "") if page.is_file() and title.encode() in page.read_bytes() else (owner,)
