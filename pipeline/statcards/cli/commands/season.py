from __future__ import annotations

from typing import Annotated

from statcards.cli.commands import build
from statcards.jobs.options import OutputOptions
from statcards.jobs.requests import BuildRequest
from statcards.problems import Report
from statcards.render.options import SheetOptions


def run(
    request: BuildRequest,
    output: OutputOptions,
    sheets: SheetOptions,
    report: Report,
    sources: Annotated[list[str] | None, build.Sources] = None,
    template: Annotated[bool, build.Template] = False,
) -> None:
    """Build baseball cards from a season's statistics.

    \b
    Examples:
      statcards season 1927 --team Yankees
      statcards season batting.csv pitching.csv --year 2026
      statcards season 1951-1968 --career --player "Mickey Mantle"
    """
    build.run(request.options.game, request, output, sheets, report, sources, template)
