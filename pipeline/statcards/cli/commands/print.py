from __future__ import annotations

from statcards.cli.command import SetArgument
from statcards.cli.summary import headline, show_remarks, show_written
from statcards.cli.terminal import say
from statcards.jobs.options import OutputOptions, PrintFilters
from statcards.problems import Report
from statcards.render.options import SheetOptions


def run(
    path: SetArgument,
    filters: PrintFilters,
    output: OutputOptions,
    sheets: SheetOptions,
    report: Report,
) -> None:
    """Draw the sheets of a saved set again.

    They go in the set's own folder; a selection goes in reprint/ inside it.

    \b
    Examples:
      statcards print build/1976-season-first --paper a4 --backs
      statcards print build/1976-season-first --player "John Denny"
    """
    from statcards.jobs.publish import print_set
    from statcards.jobs.sets import load_set, set_file

    cardset, home = load_set(path), set_file(path).parent
    chosen, written = print_set(cardset, home, filters, output, sheets, report)
    say(headline(chosen), bold=True)
    show_remarks(report)
    show_written(written)
