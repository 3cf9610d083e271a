"""Talking to the user: results on standard output, all else on standard error."""

from __future__ import annotations

import contextlib
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import click

from statcards.cardset.game import Step
from statcards.options import Option
from statcards.problems import Problem, Progress, with_settings
from statcards.reports.text import step_lines

MOST_PROBLEMS_SHOWN = 200
# Every command's options by name, so that a message can name a setting by its flag.
DECLARED: dict[str, Option] = {}
_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def harmless(text: str) -> str:
    """Users' text must not be able to steer the terminal."""
    return _CONTROLS.sub("\ufffd", with_settings(text, as_flag))


def as_flag(name: str, value: str) -> str:
    """A setting as it is typed in a command."""
    option = DECLARED.get(name)
    if option and option.config_only:
        return f"`{option.key}` in a --config file"
    key = name.replace("_", "-")
    flag = option.flags[-1] if option and option.flags else f"--{key}/--no-{key}"
    if value in ("True", "False"):
        return flag.split("/")[-1 if value == "False" else 0]
    return f"{flag.partition('/')[0]} {value}".strip()


def say(text: str = "", *, bold: bool = False, color: str | None = None) -> None:
    """Print a result. Styles are dropped when the output is not a terminal."""
    plain = harmless(text)
    click.echo(click.style(plain, fg=color, bold=bold) if (bold or color) and _colors() else plain)


def _colors() -> bool:
    return not os.environ.get("NO_COLOR")


def show_problems(kind: str, problems: Iterable[Problem]) -> None:
    distinct = list(dict.fromkeys(problems))
    label = f"{kind}:"
    if _colors():
        label = click.style(label, fg="red" if kind == "error" else "yellow", bold=True)
    for problem in distinct[:MOST_PROBLEMS_SHOWN]:
        click.echo(f"{label} {harmless(str(problem))}", err=True)
    if len(distinct) > MOST_PROBLEMS_SHOWN:
        click.echo(f"...and {len(distinct) - MOST_PROBLEMS_SHOWN:,} more.", err=True)


def quoted(path: Path | str) -> str:
    """A path as it must be typed in this system's shell."""
    return subprocess.list2cmdline([path]) if os.name == "nt" else shlex.quote(str(path))


@contextlib.contextmanager
def progress_bar() -> Iterator[Progress]:
    """On a terminal, a bar that appears when a job reports progress and goes when it is done."""
    with contextlib.ExitStack() as shown:
        bars: list[Any] = []

        def advance(doing: str, done: int, total: int) -> None:
            if not sys.stderr.isatty():
                return
            if not bars:
                from rich import console, progress

                screen = console.Console(stderr=True)
                bar = progress.Progress(console=screen, transient=True, redirect_stdout=False)
                bars.extend((shown.enter_context(bar), bar.add_task(doing)))
            bars[0].update(bars[1], description=doing, completed=done, total=total)
            if done >= total:
                bars.clear()
                shown.close()

        yield advance


def say_steps(steps: Iterable[Step]) -> None:
    for step in steps:
        title, *body = step_lines(step)
        say(title, bold=True)
        say("\n".join(body))
