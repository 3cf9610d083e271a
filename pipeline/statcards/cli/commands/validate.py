from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from statcards.cli.summary import headline
from statcards.cli.terminal import say
from statcards.names import counted

File = typer.Argument(
    metavar="FILE", help="A recipe, a cards.yaml, or a set's folder.", show_default=False
)


def run(path: Annotated[str, File]) -> None:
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
    examples = len(game.recipe.data.get("examples", ()))
    tried = f"{counted(examples, 'example')} came out right" if examples else "it has no examples"
    say(f"{game.title}: the recipe is valid, and {tried}.")
