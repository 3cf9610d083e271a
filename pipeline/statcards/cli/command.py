"""Turning a function that takes option groups into a command with flags.

A parameter whose type is a dataclass of options becomes one flag a field. The warnings of a
`Report` parameter are shown when the command ends. Every command gains --config and --debug.
A parameter called `own` is given the values of the game's own flags, and one called `chosen` the
names of the options that the user gave.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any, get_args, get_origin, get_type_hints

import click

from statcards.cli.flags import GAME_OPTIONS, Argument, Command, flag
from statcards.cli.system import BAD_INPUT
from statcards.cli.terminal import progress_bar, show_problems
from statcards.jobs.request import own_values
from statcards.options import Option, fill, options_of
from statcards.problems import InputError, Report

OUR_BUG = 3

SetArgument = Annotated[Path, Argument("SET", "A cards.yaml, or its folder.")]


def as_command(name: str, function: Callable[..., None], kind: type[Command]) -> Command:
    options, arguments = options_of(function), list(_own_parameters(function))

    def command(debug: bool, config: Path | None = None, **given: object) -> None:
        context, report = click.get_current_context(), Report()
        try:
            values = _with_config(context, given, config, options)
            own = context.meta.get(GAME_OPTIONS, ())
            values["own"] = own_values({each.name: values.get(each.name) for each in own})
            report.strict = bool(values.get("strict"))
            try:
                with progress_bar() as report.progress:
                    fill(function, values | {"report": report, "chosen": set(values)})
                report.stop_on_errors()  # of a command that writes nothing
            finally:
                show_problems("warning", report.warnings)
        except InputError as error:
            show_problems("error", [*report.errors, *error.problems])
            context.exit(BAD_INPUT)
        except BrokenPipeError:
            raise
        except Exception as error:
            _own_up(error, debug)
            context.exit(OUR_BUG)

    # An option that a command takes as an argument gets no flag.
    taken = {each.name for each in arguments}
    flags = [flag(each) for each in options if not each.config_only and each.name not in taken]
    if options:
        help = "Read options from this config file."
        flags.append(click.Option(["--config"], type=Path, metavar="FILE", help=help))
    help = "If statcards hits a bug, show the details."
    flags.append(click.Option(["--debug"], is_flag=True, help=help))
    return kind(name, callback=command, params=[*arguments, *flags], help=function.__doc__)


def _own_parameters(function: Callable[..., None]) -> Iterator[click.Parameter]:
    """Its arguments, and the flags that only the command line has."""
    hints = get_type_hints(function, include_extras=True)
    for name, parameter in inspect.signature(function).parameters.items():
        if get_origin(hints[name]) is not Annotated:
            continue
        kind, argument = get_args(hints[name])
        if isinstance(argument, click.Option):
            yield argument
        else:
            is_several = get_origin(kind) is Sequence
            yield click.Argument(
                [name],
                type=Path if Path in (kind, *get_args(kind)) else str,
                nargs=-1 if is_several else 1,
                required=parameter.default is parameter.empty,
                metavar=argument.metavar,
                help=argument.help,
            )


def _with_config(
    context: click.Context, given: dict[str, Any], config: Path | None, options: list[Option]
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
    click.echo(
        f"error: statcards has a bug ({type(error).__name__}: {str(error)[:300]!r}). Your files "
        "are not at fault. Run the command again with --debug, and report what it prints.",
        err=True,
    )
