"""The commands that make a new set from statistics, or from dice."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import click

from statcards.cli.flags import Argument
from statcards.cli.summary import show_groups, show_remarks, show_summary, show_written
from statcards.cli.terminal import quoted, say
from statcards.games.shipped import BOXING_GAME, RACING_GAME, USUAL_GAME
from statcards.jobs.options import BoxerOptions, BuildOptions, Filters, OutputOptions, RacingOptions
from statcards.jobs.request import OwnValues, Request
from statcards.problems import Report
from statcards.render.options import SheetOptions

Recipe = Argument("RECIPE", "One of `statcards games`, or a recipe file.")
Sources = Argument(
    "[SOURCE]...",
    "Statistics files, or a folder of them. For baseball, also a year or a range of years.",
)
Files = Argument("[FILE]...", "Title Bout ratings as CSV, xlsx or YAML.")
Template = click.Option(
    ["--template"], is_flag=True, help="Write a workbook to type statistics into, and stop."
)


def season(
    request: Request,
    output: OutputOptions,
    sheets: SheetOptions,
    report: Report,
    sources: Annotated[Sequence[str], Sources] = (),
    template: Annotated[bool, Template] = False,
) -> None:
    """Build baseball cards from a season's statistics.

    \b
    Examples:
      statcards season 1927 --team Yankees
      statcards season batting.csv pitching.csv --year 2026
      statcards season 1951-1968 --career --player "Mickey Mantle"
    """
    build(request.game, request, output, sheets, report, sources, template)


def build(
    game: Annotated[str, Recipe],
    request: Request,
    output: OutputOptions,
    sheets: SheetOptions,
    report: Report,
    sources: Annotated[Sequence[str], Sources] = (),
    template: Annotated[bool, Template] = False,
) -> None:
    """Build cards for any game from its recipe.

    Each of the recipe's parameters is an option too: --ballast 40 is --set ballast=40.

    \b
    Examples:
      statcards build my-game.yaml players.csv
      statcards build calcu-ball 1976 --team Reds
      statcards build my-game.yaml players.csv --set ballast=40
    """
    if template:
        command = "season" if game == USUAL_GAME else f"build {quoted(game)}"
        return _write_template(request, output, command)
    return _make(request, output, sheets, report)


def _make(request: Request, output: OutputOptions, sheets: SheetOptions, report: Report) -> None:
    from statcards.jobs.build import build_sets, makes_several, publish_each_year
    from statcards.jobs.publish import formats_of, publish

    formats_of(output.only)
    if makes_several(request):
        for headline, written in publish_each_year(request, output, sheets, report):
            say(headline, bold=True)
            show_written(written)
        show_remarks(report)
    else:
        cardset = next(build_sets(request, report))
        written = publish(cardset, output, sheets, report)
        show_groups(cardset)
        show_summary(cardset, written, report)


def _write_template(request: Request, output: OutputOptions, command: str) -> None:
    from statcards.jobs.recipes import write_template

    path = write_template(request.game, request.sources, request.filters.team, output)
    say(f"Wrote {path}")
    say(f"Fill it in, save it, and run: statcards {command} {quoted(path)}")


def boxers(
    options: BoxerOptions,
    build: BuildOptions,
    own: OwnValues,
    output: OutputOptions,
    sheets: SheetOptions,
    report: Report,
    files: Annotated[Sequence[Path], Files] = (),
    template: Annotated[bool, Template] = False,
) -> None:
    """Make boxers' cards from their Title Bout cards or their records.

    \b
    Examples:
      statcards boxers --template
      statcards boxers boxers.xlsx --division middleweight
    """
    request = Request(BOXING_GAME, files, Filters(team=options.division), build=build, own=own)
    if template:
        return _write_template(request, output, "boxers")
    return _make(request, output, sheets, report)


def horses(
    options: RacingOptions,
    build: BuildOptions,
    own: OwnValues,
    output: OutputOptions,
    sheets: SheetOptions,
    report: Report,
) -> None:
    """Roll up new horses for Win, Place & Show, and enter them in races.

    \b
    Examples:
      statcards horses --count 36 --seed 1
      statcards horses --names names.txt
      statcards horses --stable my-horses.csv
      statcards horses --count 252 --owners draft.xlsx
    """
    from statcards.jobs.build import require_extends

    require_extends(game := str(options.recipe or RACING_GAME), RACING_GAME)
    _make(Request(game, build=build, own=own), output, sheets, report)
