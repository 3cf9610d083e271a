from __future__ import annotations

from dataclasses import replace
from typing import Annotated

import typer

from statcards.cli.summary import headline, show_remarks, show_summary, show_written
from statcards.cli.terminal import say
from statcards.games.fifty_fifty.settings import FormulaOptions
from statcards.jobs.options import BuildOptions, OutputOptions, SeasonFilters, SeasonOptions
from statcards.problems import Report
from statcards.render.options import SheetOptions
from statcards.sports.baseball.dealing import Dealing
from statcards.sports.baseball.options import SourceOptions

Sources = typer.Argument(
    metavar="SOURCE...",
    help="Statistics files, a folder of them, or a built-in year or range of years.",
    show_default=False,
)


def run(
    filters: SeasonFilters,
    options: SeasonOptions,
    source: SourceOptions,
    dealing: Dealing,
    formula: FormulaOptions,
    build: BuildOptions,
    output: OutputOptions,
    sheets: SheetOptions,
    report: Report,
    sources: Annotated[list[str] | None, Sources] = None,
) -> None:
    """Build baseball cards from a season's statistics.

    \b
    Examples:
      statcards season 1927 --team Yankees
      statcards season batting.csv pitching.csv --year 2026
      statcards season 1951-1968 --career --player "Mickey Mantle"
    """
    from statcards.jobs.publish import formats_of, publish
    from statcards.jobs.season import SeasonRequest, build_sets

    formats_of(output.only)
    request = SeasonRequest(sources or [], options, source, dealing, filters, build, vars(formula))
    is_one_set = len(request.years()) <= 1 or options.adds_up_years
    for cardset in build_sets(request, report):
        place = output
        if output.out and not is_one_set:
            place = replace(output, out=output.out / str(cardset.context["year"]))
        written = publish(cardset, place, sheets, report)
        if is_one_set:
            show_summary(cardset, written, report)
        else:
            say(headline(cardset), bold=True)
            show_written(written)
    if not is_one_set:
        show_remarks(report)
