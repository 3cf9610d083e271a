from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import typer

from statcards.cli.command import SetArgument
from statcards.cli.terminal import say, say_steps
from statcards.games.fifty_fifty.check.options import Tolerances
from statcards.options import option

FELL_SHORT = 1


@dataclass(frozen=True)
class CheckReport:
    report_format: Literal["text", "json", "html"] | None = option(
        None, "By default text, or what the name of the -o file implies.", flags=("--format",)
    )
    report_file: Path | None = option(
        None, "Write the report to a file.", flags=("--out", "-o"), metavar="FILE"
    )
    force: bool = option(False, "Replace a file that is not an earlier report.")


def run(path: SetArgument, tolerances: Tolerances, output: CheckReport) -> None:
    """Set what fifty-fifty cards give beside what the players really did.

    Exits 1 if a player or a league total is off by more than the tolerance.

    \b
    Examples:
      statcards check build/1976-season-first
      statcards check build/1976-season-first -o check.html
    """
    from statcards.jobs.check import check_set, render
    from statcards.jobs.sets import load_set
    from statcards.reports.check.sections import sections
    from statcards.store.report import write_report

    result = check_set(load_set(path), tolerances)
    file = output.report_file
    implied = (
        {".json": "json", ".html": "html", ".htm": "html"}.get(file.suffix.lower())
        if file
        else None
    )
    report_format = output.report_format or implied or "text"
    if file:
        write_report(file, render(result, report_format).encode(), output.force)
        say_steps([next(sections(result))])
        say(f"Wrote {file}")
    elif report_format == "text":
        say_steps(sections(result))
    else:
        say(render(result, report_format))
    if not result.passed:
        raise typer.Exit(FELL_SHORT)
