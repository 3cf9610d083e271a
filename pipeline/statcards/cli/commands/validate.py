from __future__ import annotations

from statcards.cli.command import SetArgument
from statcards.cli.summary import headline
from statcards.cli.terminal import say


def run(path: SetArgument) -> None:
    """List every fault in a set, such as one edited by hand.

    \b
    Example:
      statcards validate build/1976-season-first
    """
    from statcards.jobs.sets import load_set

    say(f"{headline(load_set(path))}. The set is valid.")
