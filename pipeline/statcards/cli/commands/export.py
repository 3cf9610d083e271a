from __future__ import annotations

import os

from statcards.cli.command import SetArgument
from statcards.cli.summary import MOST_FILES_LISTED, headline, show_remarks, show_written
from statcards.cli.terminal import say
from statcards.export.options import ExportOptions
from statcards.jobs.options import PrintFilters
from statcards.names import counted
from statcards.problems import Report


def run(path: SetArgument, options: ExportOptions, filters: PrintFilters, report: Report) -> None:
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
