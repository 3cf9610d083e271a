"""Turning a function that takes option groups into a command with flags.

A parameter whose type is a dataclass of options becomes one flag a field. The warnings of a
`Report` parameter are shown when the command ends. Every command gains --config and --debug.
A parameter called `own` is given the values of the game's own flags, and one called `chosen` the
names of the options that the user gave.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable
from dataclasses import is_dataclass
from pathlib import Path
from typing import Annotated, Any, get_type_hints

import typer

from statcards.cli.flags import GAME_OPTIONS, GAME_VALUES, flag, parameter, with_signature
from statcards.cli.system import BAD_INPUT
from statcards.cli.terminal import progress_bar, show_problems
from statcards.jobs.request import own_values
from statcards.options import Option, fill, options_of
from statcards.problems import InputError, Report

OUR_BUG = 3

Config = Annotated[
    Path | None,
    typer.Option("--config", metavar="FILE", help="Read options from this config file."),
]
Debug = Annotated[bool, typer.Option("--debug", help="If statcards hits a bug, show the details.")]
SetArgument = Annotated[Path, typer.Argument(metavar="SET", help="A cards.yaml, or its folder.")]


def as_command(function: Callable[..., None]) -> Callable[..., None]:
    options, own = options_of(function), inspect.signature(function).parameters
    hints = get_type_hints(function, include_extras=True)
    plain = [
        each.replace(annotation=hints[name], kind=each.KEYWORD_ONLY)
        for name, each in own.items()
        if not is_dataclass(hints[name]) and name not in ("own", "chosen")
    ]

    def command(
        context: typer.Context, debug: bool, config: Path | None = None, **given: object
    ) -> None:
        report = Report()
        try:
            own = context.meta[GAME_VALUES]
            values = _with_config(context, given | own, config, options)
            values["own"] = own_values({name: values.get(name) for name in own})
            report.strict = bool(values.get("strict"))
            try:
                with progress_bar() as report.progress:
                    fill(function, values | {"report": report, "chosen": set(values)})
                report.stop_on_errors()  # of a command that writes nothing
            finally:
                show_problems("warning", report.warnings)
        except InputError as error:
            show_problems("error", [*report.errors, *error.problems])
            raise typer.Exit(BAD_INPUT) from None
        except (typer.Exit, typer.Abort, BrokenPipeError):
            raise
        except Exception as error:
            _own_up(error, debug)
            raise typer.Exit(OUR_BUG) from None

    # An option that a command takes as an argument gets no flag.
    flags = [flag(o) for o in options if not o.config_only and o.name not in own]
    if options:
        flags.append(parameter("config", Config, None))
    flags.append(parameter("debug", Debug, False))
    command.__doc__ = function.__doc__
    return with_signature(command, [parameter("context", typer.Context), *plain, *flags])


def _with_config(
    context: typer.Context, given: dict[str, Any], config: Path | None, options: list[Option]
) -> dict[str, Any]:
    """The flags that were typed, which win over the config file, and the file's other options."""
    sources = {name: context.get_parameter_source(name) for name in given}
    typed = {name: given[name] for name, how in sources.items() if how and how.name != "DEFAULT"}
    if config is None:
        return typed
    from statcards.jobs.config import read_config

    own = context.meta.get(GAME_OPTIONS, [])
    changed = {each.partition("=")[0].replace("-", "_") for each in typed.get("set", ())}
    overruled = changed & {each.name for each in own}
    found = read_config(config, [*options, *own])
    return {name: value for name, value in found.items() if name not in overruled} | typed


def _own_up(error: Exception, debug: bool) -> None:
    if debug:
        import traceback

        traceback.print_exception(error)
    typer.echo(
        f"error: statcards has a bug ({type(error).__name__}: {str(error)[:300]!r}). Your files "
        "are not at fault. Run the command again with --debug, and report what it prints.",
        err=True,
    )
