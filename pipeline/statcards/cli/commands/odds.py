from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated, Literal

from statcards.cli.command import SetArgument
from statcards.cli.flags import Argument
from statcards.cli.terminal import say, say_steps
from statcards.options import option

First = Argument("A", "A card or a team. It takes each play's first side.")
Second = Argument("B", "The card or team that it meets.")


@dataclass(frozen=True)
class OddsReport:
    report_format: Literal["text", "json"] = option(
        "text", "The report's format.", flags=("--format",)
    )


def run(
    path: SetArgument,
    first: Annotated[str, First],
    second: Annotated[str, Second],
    output: OddsReport,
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

    result = odds_in_set(load_set(path), first, second)
    if output.report_format == "json":
        say(result.written_as("json").rstrip())
    else:
        say_steps(result.sections)
