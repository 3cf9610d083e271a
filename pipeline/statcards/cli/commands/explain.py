from __future__ import annotations

from typing import Annotated

import typer

from statcards.cli.command import SetArgument
from statcards.cli.terminal import say_steps

Name = typer.Argument(metavar="NAME", help="A card's name, part of it, or its id.")


def run(path: SetArgument, name: Annotated[list[str], Name]) -> None:
    """Show how a card came about, step by step.

    \b
    Example:
      statcards explain build/1976-season-first "John Denny"
    """
    from statcards.jobs.explain import explain_card
    from statcards.jobs.sets import load_set

    say_steps(explain_card(load_set(path), " ".join(name)))
