"""Turning a function that takes option groups into a command with flags.

A parameter whose type is a dataclass of options becomes one flag a field. The warnings of a
`Report` parameter are shown when the command ends. Every command gains --config and --debug.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable
from dataclasses import is_dataclass
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, cast, get_type_hints

import typer

from statcards.cli.terminal import progress_bar, show_problems
from statcards.options import Option, fill, options_of
from statcards.problems import InputError, Report

BAD_INPUT = 2
OUR_BUG = 3
_METAVARS = {tuple: "NAME", str: "TEXT", int: "N", float: "N"}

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
        if not is_dataclass(hints[name])
    ]

    def command(
        context: typer.Context, debug: bool, config: Path | None = None, **given: Any
    ) -> None:
        report = Report()
        try:
            values = _with_config(context, given, config, options)
            report.strict = bool(values.get("strict"))
            try:
                with progress_bar() as report.progress:
                    fill(function, values | {"report": report})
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
    flags = [_flag(o) for o in options if not o.config_only and o.name not in own]
    common = [_parameter("config", Config, None)] * bool(options)
    common += [_parameter("debug", Debug, False)]
    parameters = [_parameter("context", typer.Context), *plain, *flags, *common]
    command.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    command.__annotations__ = {each.name: each.annotation for each in parameters}
    command.__doc__ = function.__doc__
    return command


def _with_config(
    context: typer.Context, given: dict[str, Any], config: Path | None, options: list[Option]
) -> dict[str, Any]:
    """A flag that was typed wins over the config file."""
    if config is None:
        return given
    from statcards.jobs.config import read_config

    sources = {name: context.get_parameter_source(name) for name in given}
    typed = {name: given[name] for name, how in sources.items() if how and how.name != "DEFAULT"}
    return read_config(config, options) | typed


def _own_up(error: Exception, debug: bool) -> None:
    if debug:
        import traceback

        traceback.print_exception(error)
    typer.echo(
        f"error: statcards has a bug ({type(error).__name__}: {str(error)[:300]!r}). Your files "
        "are not at fault. Run the command again with --debug, and report what it prints.",
        err=True,
    )


def _parameter(name: str, hint: Any, default: Any = inspect.Parameter.empty) -> inspect.Parameter:
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=hint)


def _flag(each: Option) -> inspect.Parameter:
    kind: Any = list[str] if each.kind is tuple else each.kind
    if each.choices:
        kind = cast(Any, StrEnum)(each.name, {choice: choice for choice in each.choices})
    flag = typer.Option(
        *each.flags or (f"--{each.key}",),
        help=each.help,
        metavar=each.metavar or (None if each.choices else _METAVARS.get(each.kind)),
        min=each.minimum,
        max=each.maximum,
        case_sensitive=False,
        show_default=bool(each.default) and each.kind is not bool,
    )
    return _parameter(
        each.name, Annotated[kind | None, flag], None if each.default == () else each.default
    )
