"""A designer's commands: listing the games, starting a recipe, and trying it."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from statcards.cli.flags import Argument
from statcards.cli.summary import show_remarks
from statcards.cli.terminal import quoted, say
from statcards.jobs.headline import headline
from statcards.jobs.options import NewOptions
from statcards.names import counted
from statcards.problems import Report
from statcards.reports.text import WIDTH

MOST_PARAMETERS_NAMED = 8
MoreTables = Argument("[TABLE]...", "More tables, after the one for --for.")
NewFile = Argument("FILE", "The recipe to write.")
File = Argument("FILE", "A recipe, a cards.yaml, or a set's folder.")


def games() -> None:
    """List the games that come with statcards, and what each reads."""
    from statcards.jobs.recipes import shipped_games

    for game in shipped_games():
        say(f"{game['name']}: {game['title']}", bold=True)
        lines = [game["about"], f"Reads {game['reads']}."]
        if names := ", ".join(game["parameters"][:MOST_PARAMETERS_NAMED]):
            more = len(game["parameters"][MOST_PARAMETERS_NAMED:])
            lines.append(
                f"Parameters: {names} and {more} more." if more else f"Parameters: {names}."
            )
        for line in filter(None, lines):
            say(textwrap.fill(line, WIDTH, initial_indent="  ", subsequent_indent="  "))
    say("\nTo make cards: statcards build GAME SOURCE")
    say("To change a game, or see its formulas: statcards new my-game.yaml --from GAME")


def new(
    path: Annotated[Path, NewFile],
    options: NewOptions,
    report: Report,
    more: Annotated[Sequence[str], MoreTables] = (),
) -> None:
    """Start a recipe for a game of your own.

    \b
    Examples:
      statcards new my-game.yaml --for players.csv
      statcards new my-game.yaml --for skaters.csv goalies.csv
      statcards new my-game.yaml --from calcu-ball
    """
    from statcards.jobs.recipes import new_recipe

    options = replace(options, for_table=(*options.for_table, *more))
    path = new_recipe(path, options, report)
    show_remarks(report)
    say(f"Wrote {path}")
    source = " ".join(map(quoted, options.for_table)) or "SOURCE"
    say(f"Change it in any text editor, and run: statcards build {quoted(path)} {source}")


def validate(path: Annotated[str, File]) -> None:
    """List every fault in a set or a recipe, and try a recipe's examples.

    \b
    Examples:
      statcards validate build/1976-season-first
      statcards validate my-game.yaml
    """
    from statcards.jobs.recipes import is_recipe, tried_recipe
    from statcards.jobs.sets import load_set

    if not is_recipe(path):
        say(f"{headline(load_set(Path(path)))}. The set is valid.")
        return
    game = tried_recipe(path)
    examples = len(game.recipe.sections.examples)
    tried = f"{counted(examples, 'example')} came out right" if examples else "it has no examples"
    say(f"{game.title}: the recipe is valid, and {tried}.")
