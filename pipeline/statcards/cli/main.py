"""The `statcards` command."""

from __future__ import annotations

import atexit
import gc
import io
import os
import sys
from collections.abc import Callable

import click

from statcards.cardset.model import RARE_COLLECTION
from statcards.cli.command import as_command
from statcards.cli.commands import build, diff, league, merge, play, recipes, sets, web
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
        "odds": play.odds,
        "replay": play.replay,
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


ABOUT = """Turn sports statistics into cards for tabletop games.

Try: statcards season 1927 --team Yankees
"""


class _InOrder(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


def make_app() -> click.Group:
    """For one run: a command that builds takes on the flags of the game that it is given."""
    settings = {"help_option_names": ["-h", "--help"], "max_content_width": 100}
    app = _InOrder("statcards", help=ABOUT, context_settings=settings)
    for name, function in command_functions().items():
        DECLARED.update((each.name, each) for each in options_of(function))
        app.add_command(as_command(name, function, type(name, (Command,), _SPECIAL.get(name, {}))))
    return click.version_option(
        package_name="statcards", message="statcards %(version)s", help="Show the version."
    )(app)


def main() -> None:
    # Windows would otherwise write redirected output in a code page that lacks many names' letters.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    gc.set_threshold(RARE_COLLECTION)
    atexit.register(gc.freeze)
    # The arrays are small, and idle threads for them would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    stop_on_an_old_processor()
    tidy_up_when_ended()
    make_app()(prog_name="statcards", windows_expand_args=False)
