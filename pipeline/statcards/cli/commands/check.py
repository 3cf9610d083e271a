from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import typer

from statcards.cli.command import SetArgument
from statcards.cli.terminal import as_flag, say, say_steps
from statcards.games.options import Tolerances
from statcards.options import option
from statcards.problems import with_settings

FELL_SHORT = 1


@dataclass(frozen=True)
class CheckReport:
    report_format: Literal["text", "json", "html"] | None = option(
        None, "By default text, or what the file's name implies.", flags=("--format",)
    )
    report_file: Path | None = option(
        None, "Write the report to a file.", flags=("--out", "-o"), metavar="FILE"
    )
    force: bool = option(False, "Replace a file that is not this set's unedited report.")


def run(path: SetArgument, tolerances: Tolerances, output: CheckReport) -> None:
    """Compare the results that a set's cards give with those that they should.

    Exits 1 if a card or a total is off by more than the tolerance, or if no card was judged.

    \b
    Examples:
      statcards check build/1976-season-first
      statcards check build/1976-season-first -o check.html
    """
    from statcards.jobs.check import check_set
    from statcards.jobs.sets import load_set
    from statcards.store.report import report_format, save_report

    file = output.report_file
    form = report_format(output.report_format, file, ("text", "json", "html"))
    cardset = load_set(path)
    result = check_set(cardset, tolerances)
    if file:
        text = with_settings(result.written_as(form), as_flag)
        save_report(file, text, form, "check", cardset, output.force)
        say_steps(result.sections[:1])
        say(f"Wrote {file}")
    elif form == "text":
        say_steps(result.sections)
    else:
        say(result.written_as(form))
    if not result.passed:
        raise typer.Exit(FELL_SHORT)
