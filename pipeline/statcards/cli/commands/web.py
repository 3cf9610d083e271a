from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from statcards.cli.terminal import say

Port = typer.Option(
    min=0,
    max=65535,
    metavar="N",
    help="The port number in the page's address. If it is in use, another is taken.",
)
Browser = typer.Option("--browser/--no-browser", help="Open the page in your browser.")
Out = typer.Option("--out", "-o", metavar="DIR", help="The folder that holds your sets.")


def run(
    port: Annotated[int, Port] = 8027,
    browser: Annotated[bool, Browser] = True,
    out: Annotated[Path, Out] = Path("build"),
) -> None:
    """Do every job from a page in your browser. Only this computer can reach it."""
    say("Starting statcards...")
    from statcards.web.server import serve

    serve(out, port, browser, say)
