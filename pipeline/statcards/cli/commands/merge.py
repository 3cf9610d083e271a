from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from statcards.cli.flags import Argument
from statcards.cli.summary import show_summary
from statcards.games.options import MergeOptions
from statcards.jobs.options import BuildOptions, Filters, OutputOptions
from statcards.problems import Report
from statcards.render.options import SheetOptions

Sets = Argument("SET...", "The sets: each is a folder, or its cards.yaml.")


def run(
    paths: Annotated[Sequence[Path], Sets],
    options: MergeOptions,
    filters: Filters,
    build: BuildOptions,
    output: OutputOptions,
    sheets: SheetOptions,
    report: Report,
) -> None:
    """Put teams of any seasons in one set, rated against a common league.

    \b
    Examples:
      statcards merge yankees-1927 reds-1975 -o dream-series
      statcards merge season-1927 season-1975 --rosters draft.csv -o league
    """
    from statcards.jobs.merge import merge_sets
    from statcards.jobs.publish import publish
    from statcards.jobs.sets import load_set

    merged = merge_sets(list(map(load_set, paths)), options, filters, build, report)
    show_summary(merged, publish(merged, output, sheets, report), report)
