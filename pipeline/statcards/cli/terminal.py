"""Talking to the user: results on standard output, all else on standard error."""

from __future__ import annotations

import contextlib
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

import typer

from statcards.cardset.rules import Step
from statcards.problems import Problem
from statcards.reports.text import step_lines

MOST_PROBLEMS_SHOWN = 200
_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def harmless(text: str) -> str:
    """Users' text must not be able to steer the terminal."""
    return _CONTROLS.sub("\ufffd", text)


def say(text: str = "", *, bold: bool = False, color: str | None = None) -> None:
    """Print a result. Styles are dropped when the output is not a terminal."""
    plain = harmless(text)
    typer.echo(typer.style(plain, fg=color, bold=bold) if (bold or color) and _colors() else plain)


def _colors() -> bool:
    return not os.environ.get("NO_COLOR")


def table_lines(rows: Sequence[Sequence[str]], left: int = 1) -> list[str]:
    """Aligned columns: the first `left` of them to the left, and the rest to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            cell.ljust(width) if number < left else cell.rjust(width)
            for number, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in rows
    ]


def show_problems(kind: str, problems: Iterable[Problem]) -> None:
    distinct = list(dict.fromkeys(problems))
    label = f"{kind}:"
    if _colors():
        label = typer.style(label, fg="red" if kind == "error" else "yellow", bold=True)
    for problem in distinct[:MOST_PROBLEMS_SHOWN]:
        typer.echo(f"{label} {harmless(str(problem))}", err=True)
    if len(distinct) > MOST_PROBLEMS_SHOWN:
        typer.echo(f"...and {len(distinct) - MOST_PROBLEMS_SHOWN:,} more.", err=True)


def quoted(path: Path) -> str:
    """A path as it must be typed in this system's shell."""
    return subprocess.list2cmdline([path]) if os.name == "nt" else shlex.quote(str(path))


@contextlib.contextmanager
def progress_bar(what: str) -> Iterator[Callable[[int, int], None] | None]:
    """A callback for (done, total), on a terminal. The bar appears at its first call."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    bar = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
    task = bar.add_task(what)

    def advance(done: int, total: int) -> None:
        bar.update(task, completed=done, total=total)
        bar.start()

    try:
        yield advance
    finally:
        if bar.live.is_started:
            bar.stop()


def say_steps(steps: Iterable[Step]) -> None:
    for step in steps:
        title, *body = step_lines(step)
        say(title, bold=True)
        say("\n".join(body))
