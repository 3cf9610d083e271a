from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from statcards.cli.summary import show_summary
from statcards.cli.terminal import quoted, say, table_lines
from statcards.jobs.options import OutputOptions
from statcards.jobs.requests import BoxerRequest
from statcards.problems import Report
from statcards.render.options import SheetOptions

Files = typer.Argument(
    metavar="FILE...", help="Title Bout ratings as CSV, xlsx or YAML.", show_default=False
)
Template = typer.Option("--template", help="Write a workbook to fill in (boxers.xlsx), and stop.")


def run(
    request: BoxerRequest,
    output: OutputOptions,
    sheets: SheetOptions,
    report: Report,
    files: Annotated[list[Path] | None, Files] = None,
    template: Annotated[bool, Template] = False,
) -> None:
    """Convert Title Bout boxers to mini-game cards.

    \b
    Examples:
      statcards boxers --template
      statcards boxers boxers.xlsx --division middleweight
    """
    from statcards.jobs.boxers import GAME, build_boxers, rankings
    from statcards.jobs.publish import formats_of, publish
    from statcards.jobs.recipes import write_template

    if template:
        path = write_template(GAME, files or [], request.options.division, output)
        say(f"Wrote {path}")
        say(f"Type your boxers into it, save it, and run: statcards boxers {quoted(path)}")
        return
    formats_of(output.only)
    cardset = build_boxers(files or [], request.options, request.build, report)
    written = publish(cardset, output, sheets, report)
    for division, boxers in rankings(cardset).items():
        rows = [(f"{n:>4}", name, code, "house rating" * house) for n, name, code, house in boxers]
        say(division, bold=True)
        for line in table_lines(rows, left=4):
            say(line)
        say()
    show_summary(cardset, written, report)
