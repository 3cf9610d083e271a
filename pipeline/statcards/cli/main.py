"""The `statcards` command."""

from __future__ import annotations

import atexit
import gc
import io
import os
import sys
from collections.abc import Callable
from typing import Annotated

import typer

from statcards.cli.command import as_command
from statcards.cli.commands import build, diff, league, merge, odds, recipes, replay, sets, web
from statcards.cli.flags import Command
from statcards.cli.system import stop_on_an_old_processor, tidy_up_when_ended
from statcards.cli.terminal import DECLARED
from statcards.games.shipped import BOXING_GAME, RACING_GAME, USUAL_GAME
from statcards.options import options_of


def command_functions() -> dict[str, Callable[..., None]]:
    """In the order in which the help lists them."""
    return {
        "web": web.run,
        "season": build.season,
        "build": build.build,
        "boxers": build.boxers,
        "horses": build.horses,
        "merge": merge.run,
        "update": league.update,
        "draft": league.draft,
        "pack": league.pack,
        "games": recipes.games,
        "new": recipes.new,
        "print": sets.print_,
        "export": sets.export,
        "validate": recipes.validate,
        "diff": diff.run,
        "explain": sets.explain,
        "check": sets.check,
        "odds": odds.run,
        "replay": replay.run,
    }


_NAMING = "title edition out paper backs"
# What sets a command apart from a plain `Command`.
_SPECIAL: dict[str, dict[str, object]] = {
    "season": {
        "usual": f"game team player year career template overrides {_NAMING}".split(),
        "game": USUAL_GAME,
        "game_from": "game",
    },
    "build": {
        "usual": f"team player template set overrides {_NAMING}".split(),
        "game": USUAL_GAME,
        "game_from": "RECIPE",
    },
    "boxers": {"usual": f"division template overrides {_NAMING}".split(), "game": BOXING_GAME},
    "horses": {
        "usual": f"count seed names turns stable owners {_NAMING}".split(),
        "game": RACING_GAME,
        "game_from": "recipe",
    },
    "merge": {"usual": f"rosters against team player overrides {_NAMING}".split()},
}


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"statcards {version('statcards')}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    """Turn sports statistics into cards for tabletop games.

    Try: statcards season 1927 --team Yankees
    """


def make_app(wanted: str = "") -> typer.Typer:
    """If `wanted` is a command, the others are left out, which is quicker."""
    app = typer.Typer(
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    app.callback()(_root)
    commands = command_functions()
    DECLARED.update((each.name, each) for job in commands.values() for each in options_of(job))
    for name in [wanted] if wanted in commands else commands:
        kind = type(name, (Command,), _SPECIAL.get(name, {}))
        app.command(name, cls=kind)(as_command(commands[name]))
    return app


def main() -> None:
    # Windows would otherwise write redirected output in a code page that lacks many names' letters.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # A set is a great many small objects with no cycles, so searching for some is time wasted.
    gc.set_threshold(1_000_000)
    atexit.register(gc.freeze)
    # The arrays are small, and idle threads for them would spin on the cores that draw the PDF.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    stop_on_an_old_processor()
    tidy_up_when_ended()
    make_app("".join(sys.argv[1:2]))(prog_name="statcards", windows_expand_args=False)
