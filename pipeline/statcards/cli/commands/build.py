from __future__ import annotations

from typing import Annotated

import typer

from statcards.cli.summary import headline, show_remarks, show_summary, show_written
from statcards.cli.terminal import quoted, say
from statcards.jobs.options import OutputOptions, SeasonOptions
from statcards.jobs.requests import BuildRequest
from statcards.problems import Report
from statcards.render.options import SheetOptions

Recipe = typer.Argument(
    metavar="RECIPE", help="One of `statcards games`, or a recipe file.", show_default=False
)
Sources = typer.Argument(
    metavar="SOURCE...",
    help="Statistics files, or a folder of them. For baseball, also a year or a range of years.",
    show_default=False,
)
Template = typer.Option("--template", help="Write a workbook to type statistics into, and stop.")


def run(
    game: Annotated[str, Recipe],
    request: BuildRequest,
    output: OutputOptions,
    sheets: SheetOptions,
    report: Report,
    sources: Annotated[list[str] | None, Sources] = None,
    template: Annotated[bool, Template] = False,
) -> None:
    """Build cards for any game from its recipe.

    The options from --career to --pitcher-batting are for baseball.

    \b
    Examples:
      statcards build my-game.yaml players.csv
      statcards build calcu-ball 1976 --team Reds
      statcards build my-game.yaml players.csv --set ballast=40
    """
    if template:
        from statcards.jobs.recipes import write_template

        path = write_template(game, request.sources, request.filters.team, output)
        say(f"Wrote {path}")
        command = "season" if game == SeasonOptions.game else f"build {quoted(game)}"
        say(f"Fill it in, save it, and run: statcards {command} {quoted(path)}")
        return
    from statcards.jobs.build import build_and_publish

    for built in build_and_publish(request, output, sheets, report):
        if not built.is_one_of_several:
            show_summary(built.cardset, built.written, report)
            return
        say(headline(built.cardset), bold=True)
        show_written(built.written)
    show_remarks(report)
