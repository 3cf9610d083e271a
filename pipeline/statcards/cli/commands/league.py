"""What a league does with its set from week to week."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from statcards.cli.command import SetArgument
from statcards.cli.flags import Argument
from statcards.cli.summary import about_pack, show_summary
from statcards.cli.terminal import quoted, say
from statcards.jobs.options import NextPackOptions, RewriteOptions, UpdateOptions
from statcards.problems import Report

Sources = Argument("[FILE]...", "New statistics, or another built-in year.")
DraftList = Argument("FILE", "A table with the headings Player and Owner.")


def update(
    path: SetArgument,
    options: UpdateOptions,
    output: RewriteOptions,
    report: Report,
    sources: Annotated[Sequence[str], Sources] = (),
) -> None:
    """Make a set's next edition, and keep its house ratings, owners and look.

    \b
    Examples:
      statcards update league batting.csv pitching.csv --edition "week 2"
      statcards update league 1977
    """
    from statcards.jobs.editions import update_set

    cardset, written = update_set(path, options, output, report, sources)
    show_summary(cardset, written, report, compare=False)
    say(f"To see what changed: statcards diff {quoted(path)}")
    say(f"To print only that: statcards pack {quoted(path)}")


def draft(
    path: SetArgument, file: Annotated[Path, DraftList], output: RewriteOptions, report: Report
) -> None:
    """Give a set's cards to their owners, after a draft or a trade.

    \b
    Examples:
      statcards export league --to xlsx
      statcards draft league league/export/xlsx/draft-list.xlsx
    """
    from statcards.jobs.editions import draft_set

    show_summary(*draft_set(path, file, output, report), report, compare=False)


def pack(path: SetArgument, options: NextPackOptions, report: Report) -> None:
    """Print all that has changed since the members last got cards.

    \b
    Example:
      statcards pack league --min-change 10
    """
    from statcards.jobs.update_pack import pack_set

    if packed := pack_set(path, options, report):
        say("\n".join(about_pack(packed)))
    elif options.handed_out:
        say("The next pack will hold what changes from now on.")
    else:
        say("There is nothing to print: the members' cards are up to date.")
