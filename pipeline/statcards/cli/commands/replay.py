from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from statcards.cli.command import SetArgument
from statcards.cli.terminal import say, say_steps
from statcards.games.options import ReplayOptions
from statcards.options import option
from statcards.problems import Report


@dataclass(frozen=True)
class ReplayReport:
    report_format: Literal["text", "json"] = option(
        "text", "The report's format. json also has every player's totals.", flags=("--format",)
    )


def run(path: SetArgument, options: ReplayOptions, output: ReplayReport, report: Report) -> None:
    """Play a set's season, and compare it with the real one.

    An automatic manager plays by the printed rules and charts.

    \b
    Examples:
      statcards replay build/1976-season-first --seasons 10
      statcards replay build/1976-season-first --one-game --away Yankees --home Reds
      statcards replay dream-series --series 7
      statcards replay build/title-bout-boxers-first --away Zale --home Graziano
    """
    from statcards.jobs.replay import replay_set
    from statcards.jobs.sets import load_set

    result = replay_set(load_set(path), options, report)
    if output.report_format == "json":
        say(result.written_as("json").rstrip())
    else:
        say_steps(result.sections)
