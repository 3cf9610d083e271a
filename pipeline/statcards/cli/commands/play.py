"""The commands that play a set's cards."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Literal

from statcards.cli.command import SetArgument
from statcards.cli.flags import Argument
from statcards.cli.terminal import say, say_steps
from statcards.games.options import ReplayOptions
from statcards.options import option
from statcards.problems import Report

if TYPE_CHECKING:
    from statcards.reports.findings import Findings

First = Argument("A", "A card or a team. It takes each play's first side.")
Second = Argument("B", "The card or team that it meets.")


@dataclass(frozen=True)
class PlayReport:
    report_format: Literal["text", "json"] = option(
        "text", "The report's format. A replay's json has all players' totals.", flags=("--format",)
    )

    def show(self, result: Findings) -> None:
        if self.report_format == "json":
            say(result.written_as("json").rstrip())
        else:
            say_steps(result.sections)


def odds(
    path: SetArgument,
    first: Annotated[str, First],
    second: Annotated[str, Second],
    output: PlayReport,
) -> None:
    """Give the exact chances when two cards or two teams meet.

    The set's recipe must describe its plays.

    \b
    Examples:
      statcards odds hockey "Alex Ovechkin" "Pekka Rinne"
      statcards odds hockey WAS VEG --format json
      statcards odds build/title-bout-boxers-first Robinson Greb
    """
    from statcards.jobs.replay import odds_in_set
    from statcards.jobs.sets import load_set

    output.show(odds_in_set(load_set(path), first, second))


def replay(path: SetArgument, options: ReplayOptions, output: PlayReport, report: Report) -> None:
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

    output.show(replay_set(load_set(path), options, report))
