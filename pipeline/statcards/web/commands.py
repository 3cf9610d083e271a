"""What was asked of the page, as the command that does the same."""

from __future__ import annotations

import os
import shlex
import subprocess
from collections.abc import Iterable, Mapping, Sequence

from statcards.options import Option

# Stands for the folder of sets in a command that a set keeps, since a set may be sent to others.
SETS_FOLDER = "<sets>"


def command_line(
    words: Sequence[object], options: Iterable[Option], values: Mapping[str, object]
) -> str:
    """As it is typed in this system's shell."""
    typed = ["statcards", *map(str, words)]
    for each in {each.name: each for each in options if each.name in values}.values():
        value, flags = values[each.name], (*each.flags, f"--{each.key}")[0].split("/")
        if each.kind is bool:
            typed += flags[:1] if value else flags[1:]
        else:
            for one in value if isinstance(value, list | tuple) else [value]:
                typed += [flags[0], str(one)]
    return subprocess.list2cmdline(typed) if os.name == "nt" else shlex.join(typed)
