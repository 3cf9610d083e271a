"""The commands that work on one saved set."""

from __future__ import annotations

import os
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from statcards.cli.command import SetArgument
from statcards.cli.flags import Argument
from statcards.cli.summary import MOST_FILES_LISTED, show_remarks, show_written
from statcards.cli.terminal import as_flag, say, say_steps
from statcards.export.options import ExportOptions
from statcards.games.options import Tolerances
from statcards.jobs.headline import headline
from statcards.jobs.options import OutputOptions, PrintFilters
from statcards.names import counted
from statcards.options import option
from statcards.problems import Report, with_settings
from statcards.render.options import SheetOptions

FELL_SHORT = 1
Name = Argument("NAME", "A card's name, part of it, or its id.")


def print_(
    path: SetArgument,
    filters: PrintFilters,
    output: OutputOptions,
    sheets: SheetOptions,
    report: Report,
    chosen: Collection[str] = (),
) -> None:
    """Draw the sheets of a saved set again.

    They go in the set's own folder; if you choose only some cards, in reprint/ inside it.
    They are printed as the whole set last was, but for the options that you give.

    \b
    Examples:
      statcards print build/1976-season-first --paper a4 --backs
      statcards print build/1976-season-first --player "John Denny"
    """
    from statcards.jobs.publish import print_set
    from statcards.jobs.sets import load_set, set_file

    cardset, home = load_set(path), set_file(path).parent
    drawn, written = print_set(cardset, home, filters, output, sheets, report, chosen)
    say(headline(drawn), bold=True)
    show_remarks(report)
    show_written(written)


def export(
    path: SetArgument, options: ExportOptions, filters: PrintFilters, report: Report
) -> None:
    """Send a set to a virtual table, a print shop, a draft or a forum.

    \b
      png          a picture of each front and back, also for Vassal
      tts          a bag of decks for Tabletop Simulator
      mpc          pictures with bleed for MakePlayingCards
      gamecrafter  pictures with bleed for The Game Crafter
      xlsx, csv    a draft list, with a column for owners
      bbcode       rosters and ratings to post on a forum

    \b
    Examples:
      statcards export build/1976-season-first --to xlsx
      statcards export build/1976-season-first --to tts --team Reds --team Yankees -o series
    """
    from statcards.jobs.export import export_set
    from statcards.jobs.sets import load_set, set_file

    chosen, written = export_set(load_set(path), set_file(path).parent, filters, options, report)
    say(headline(chosen), bold=True)
    show_remarks(report)
    if len(written.files) > MOST_FILES_LISTED:
        say(f"Wrote {counted(len(written.files), 'file')} in {os.path.commonpath(written.files)}")
    else:
        show_written(written)


def explain(path: SetArgument, name: Annotated[Sequence[str], Name]) -> None:
    """Show how a card came about, step by step.

    \b
    Example:
      statcards explain build/1976-season-first "John Denny"
    """
    from statcards.jobs.explain import explain_card
    from statcards.jobs.sets import load_set

    say_steps(explain_card(load_set(path), " ".join(name)))


@dataclass(frozen=True)
class CheckReport:
    report_format: Literal["text", "json", "html"] | None = option(
        None,
        "The report's format. By default it goes by the ending of the report's file, or is text.",
        flags=("--format",),
    )
    report_file: Path | None = option(
        None, "Write the report to a file.", flags=("--out", "-o"), metavar="FILE"
    )
    force: bool = option(
        False, "Replace the report's file even if you edited it, or it holds something else."
    )


def check(path: SetArgument, tolerances: Tolerances, output: CheckReport) -> None:
    """Test whether a set's cards give the results that they should.

    The exit status is 1 if a card or a total is too far off, or if no card could be judged.

    \b
    Examples:
      statcards check build/1976-season-first
      statcards check build/1976-season-first -o check.html
    """
    from statcards.jobs.sets import check_set, load_set
    from statcards.store.folder import Writing
    from statcards.store.report import add_report, report_format, require_not_read

    file = output.report_file
    form = report_format(output.report_format, file, ("text", "json", "html"))
    cardset = load_set(path)
    result = check_set(cardset, tolerances)
    if file:
        text = with_settings(result.written_as(form), as_flag)
        require_not_read(file, [path])
        with Writing(Report()) as writing:
            add_report(writing, file, text, form, "check", cardset, output.force)
        say_steps(result.sections[:1])
        say(f"Wrote {file}")
    elif form == "text":
        say_steps(result.sections)
    else:
        say(result.written_as(form))
    if not result.passed:
        raise SystemExit(FELL_SHORT)
