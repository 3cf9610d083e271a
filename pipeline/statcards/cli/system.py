"""Making up for what some computers lack."""

from __future__ import annotations

import glob
import os
import signal
import sys
import warnings
from collections.abc import Collection
from itertools import pairwise
from pathlib import Path
from typing import Any

from statcards.cli.terminal import quoted

BAD_INPUT = 2


def expand_paths(arguments: list[str], text_flags: Collection[str]) -> list[str]:
    """Windows leaves ~ and *.csv to the program. The value of a flag for text stays as typed."""
    expanded = []
    for before, argument in pairwise(["", *arguments]):
        if before in text_flags or argument.startswith("-") or os.path.lexists(argument):
            expanded.append(argument)
        else:
            path = os.path.expandvars(os.path.expanduser(argument))  # noqa: PTH111
            expanded += sorted(glob.glob(path, recursive=True)) or [path]  # noqa: PTH207
    return expanded


def tidy_up_when_ended() -> None:
    """Treat a closed terminal like Ctrl+C, so that a job removes what it had begun to write."""

    def end(number: int, _: object) -> None:
        signal.signal(number, signal.SIG_IGN)  # a terminal and its shell may both send it
        sys.exit(128 + number)

    for number in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
        if signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, end)


def stop_on_an_old_processor() -> None:
    """Without AVX2, polars gives a warning and then crashes. Stop at the warning, with a remedy."""
    show = warnings.showwarning

    def show_or_stop(message: Warning | str, *place: Any, **more: Any) -> None:
        if not str(message).startswith("Missing required CPU features"):
            return show(message, *place, **more)
        from importlib.metadata import version
        from importlib.util import find_spec

        python = quoted(Path(sys.executable))
        pip = f"{python} -m pip install" if find_spec("pip") else f"uv pip install -p {python}"
        print(
            "error: This computer's processor lacks AVX2, a feature that the polars library "
            "usually needs. Type this to install its version for older processors, then try "
            f'again:\n  {pip} "polars[rtcompat]=={version("polars")}"',
            file=sys.stderr,
        )
        sys.exit(BAD_INPUT)

    warnings.filterwarnings("always", "Missing required CPU features")
    warnings.showwarning = show_or_stop
