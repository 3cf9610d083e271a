from __future__ import annotations

import textwrap

from statcards.cli.terminal import say

WIDTH = 96
MOST_PARAMETERS_NAMED = 8


def run() -> None:
    """List the games that come with statcards, and what each reads."""
    from statcards.jobs.recipes import shipped_games

    for game in shipped_games():
        say(f"{game.name}: {game.title}", bold=True)
        names, more = (
            game.parameters[:MOST_PARAMETERS_NAMED],
            game.parameters[MOST_PARAMETERS_NAMED:],
        )
        parameters = ", ".join(names) + f" and {len(more)} more" * bool(more)
        for line in (
            game.about,
            f"Reads {game.reads}.",
            parameters and f"Parameters: {parameters}.",
        ):
            if line:
                say(textwrap.fill(line, WIDTH, initial_indent="  ", subsequent_indent="  "))
    say("\nTo make cards: statcards build GAME SOURCE")
    say("To change a game, or see its formulas: statcards new my-game.yaml --from GAME")
