from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from statcards.cli.summary import show_remarks
from statcards.cli.terminal import quoted, say
from statcards.jobs.options import NewOptions
from statcards.problems import Report

File = typer.Argument(metavar="FILE", help="The recipe to write.", show_default=False)


def run(path: Annotated[Path, File], options: NewOptions, report: Report) -> None:
    """Start a recipe for a game of your own.

    \b
    Examples:
      statcards new my-game.yaml --for players.csv
      statcards new my-game.yaml --from calcu-ball
    """
    from statcards.jobs.recipes import new_recipe

    tables = list(map(Path, options.for_table))
    path = new_recipe(path, options.from_game, tables, options.force, report)
    show_remarks(report)
    say(f"Wrote {path}")
    source = " ".join(map(quoted, tables)) or "SOURCE"
    say(f"Change it in any text editor, and run: statcards build {quoted(path)} {source}")
