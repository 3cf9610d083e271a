from __future__ import annotations

import json
from dataclasses import dataclass
from typing import Literal

from statcards.cli.command import SetArgument
from statcards.cli.terminal import say, say_steps
from statcards.games.fifty_fifty.replay.options import ReplayOptions
from statcards.options import option
from statcards.problems import Report


@dataclass(frozen=True)
class ReplayReport:
    report_format: Literal["text", "json"] = option(
        "text", "json also has every player's totals.", flags=("--format",)
    )


def run(path: SetArgument, options: ReplayOptions, output: ReplayReport, report: Report) -> None:
    """Play a fifty-fifty set's season, and set it beside the real one.

    An automatic manager plays by the printed rules and charts.

    \b
    Examples:
      statcards replay build/1976-season-first --seasons 10
      statcards replay build/1976-season-first --one-game --away Yankees --home Reds
    """
    from statcards.jobs.replay import replay_set
    from statcards.jobs.sets import load_set
    from statcards.reports.replay import sections

    cardset = load_set(path)
    result = replay_set(cardset, options, report)
    if output.report_format == "json":
        say(json.dumps(result.as_json(), indent=2))
    else:
        say_steps(sections(result))
