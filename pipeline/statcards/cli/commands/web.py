from __future__ import annotations

from pathlib import Path
from typing import Annotated

import click

from statcards.cli.terminal import say

PORT = 8027
Port = click.Option(
    ["--port"],
    type=click.IntRange(0, 65535),
    default=PORT,
    show_default=True,
    metavar="N",
    help="The port number in the page's address. If it is in use, another is taken.",
)
Browser = click.Option(["--browser/--no-browser"], help="Open the page in your browser.")
Out = click.Option(
    ["--out", "-o"],
    type=Path,
    metavar="DIR",
    help="The folder that holds your sets. By default it is build.",
)


def run(
    port: Annotated[int, Port] = PORT,
    browser: Annotated[bool, Browser] = True,
    out: Annotated[Path, Out] = Path("build"),
) -> None:
    """Do every job from a page in your browser. Only this computer can reach it."""
    say("Starting statcards...")
    from statcards.web.server import serve

    serve(out, port, browser, say)
