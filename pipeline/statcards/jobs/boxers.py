"""Title Bout ratings to a set of mini-game cards."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from statcards.cardset.model import CardSet
from statcards.games.title_bout.divisions import group_of, weight_order
from statcards.games.title_bout.formula import CHARTS, ranked
from statcards.games.title_bout.game import GAME
from statcards.games.title_bout.options import BoxerOptions
from statcards.games.title_bout.reading.cards import make_cards
from statcards.games.title_bout.reading.entry import Entry
from statcards.games.title_bout.reading.files import read_files
from statcards.games.title_bout.reading.placing import place
from statcards.jobs.options import BuildOptions, OutputOptions
from statcards.jobs.sets import apply_build_options
from statcards.names import counted
from statcards.problems import InputError, Problem, Report
from statcards.store.folder import replace_files

TEMPLATE_FILE = "boxers.xlsx"


def build_boxers(
    files: Sequence[Path], options: BoxerOptions, build: BuildOptions, report: Report
) -> CardSet:
    """Raises InputError with every fault in the divisions that are wanted."""
    if not files:
        remedy = "Name a CSV, xlsx or YAML file, or get a workbook to fill in with --template."
        raise InputError(Problem("no-source", "No file of boxers was named.", remedy))
    listings = read_files(files, report)
    if not any(listing.entries for listing in listings):
        report.stop_on_errors()
    placed, wanted = place(listings, options.divisions())
    cards = make_cards(placed)
    _report_on([entry for entry, division in placed if division in wanted], report)

    only = group_of(min(wanted)).name if len(wanted) == 1 else None
    cardset = CardSet(
        game=GAME.name,
        title=f"Title Bout, {only}" if only else "Title Bout boxers",
        edition=build.edition,
        sources=list({tuple(each.source.values()): each.source for each in listings}.values()),
        credits=[CHARTS["credit"]],
        cards=cards,
    )
    apply_build_options(cardset, build, report)
    if any(division not in wanted for _, division in placed):
        cardset.selection = {"division": sorted(wanted, key=weight_order)}
    kept = (card for _, card in ranked(cardset.cards) if card["division"] in wanted)
    cardset.cards = sorted(kept, key=lambda card: weight_order(card["division"]))
    return cardset


def _report_on(entries: Sequence[Entry], report: Report) -> None:
    for entry in entries:
        report.errors += (replace(error, card=entry.name or None) for error in entry.errors)
        for warning in entry.warnings:
            report.warn(replace(warning, card=entry.name or None))
    report.stop_on_errors()
    if undone := sum(entry.dates_undone for entry in entries):
        report.remark(f"Recovered {counted(undone, 'figure')} from a spreadsheet's dates.")


def write_template(files: Sequence[Path], options: BoxerOptions, output: OutputOptions) -> Path:
    """Write the workbook to the file that is named, or else into the output folder, or here."""
    from statcards.games.title_bout.template import template_bytes

    out = output.out or Path()
    path = out / files[0] if files else out if _is_workbook(out) else out / TEMPLATE_FILE
    if len(files) > 1 or not _is_workbook(path):
        remedy = "Name one new .xlsx file, or none. To read boxers, leave out --template."
        raise InputError(Problem("bad-option", "--template writes one workbook.", remedy))
    if path.exists() and not output.force:
        message = "This file is already there, and may hold boxers that you typed."
        remedy = "Name another (--template NAME.xlsx), or add --force to replace it."
        raise InputError(Problem("file-exists", message, remedy, file=str(path)))
    replace_files({path: template_bytes(options.divisions())})
    return path


def _is_workbook(path: Path) -> bool:
    return path.suffix.lower() == ".xlsx"
