"""Options as flags. A command that builds also takes its game's, and keeps its help short."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import ClassVar

import click

from statcards.cli.system import BAD_INPUT, expand_paths
from statcards.cli.terminal import DECLARED, show_problems
from statcards.games.shipped import SHIPPED
from statcards.options import Option
from statcards.problems import InputError
from statcards.render.options import SheetOptions

GAME_OPTIONS = "game options"  # in a context's `meta`
_METAVARS = {tuple: "NAME", str: "TEXT", int: "N", float: "N", Path: "FILE"}
_HELP, _HELP_ALL = ("-h", "--help"), "--help-all"


@dataclass(frozen=True)
class Argument:
    """Marks a command's parameter as a word to type, with no flag before it."""

    metavar: str
    help: str


class _Number(click.FloatRange):
    name = "number"


class _WholeNumber(click.IntRange):
    name = "whole number"


_NUMBERS: dict[type, type] = {int: _WholeNumber, float: _Number}


def flag(each: Option) -> click.Option:
    # A set remembers how it was printed, so there must be a way to turn these off.
    is_remembered = each.kind is bool and each.name in SheetOptions.__dataclass_fields__
    usual = f"--{each.key}/--no-{each.key}" if is_remembered else f"--{each.key}"
    return click.Option(
        [*(each.flags or [usual]), each.name],
        type=_type_of(each),
        is_flag=each.kind is bool,
        multiple=each.kind is tuple,
        default=each.default,
        show_default=bool(each.default) and each.kind is not bool,
        metavar=each.metavar or (None if each.choices else _METAVARS.get(each.kind)),
        help=each.help,
        hidden=not each.help,
    )


def _type_of(each: Option) -> object:
    if each.choices:
        return click.Choice(each.choices, case_sensitive=False)
    if number := _NUMBERS.get(each.kind):
        return number(each.minimum, each.maximum)
    return str if each.kind is tuple else each.kind


class Command(click.Command):
    # The options that --help shows, if it is not to show all.
    usual: ClassVar[Collection[str]] = ()
    # For a command that builds: its game, unless the option or argument `game_from` names another.
    game: ClassVar[str] = ""
    game_from: ClassVar[str] = ""

    @property
    def _options(self) -> list[click.Option]:
        return [each for each in self.params if isinstance(each, click.Option)]

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if self.game:
            try:
                self._add_game_flags(ctx, args)
            except InputError as error:
                show_problems("error", error.problems)
                ctx.exit(BAD_INPUT)
        if self.usual and _HELP_ALL in args:
            args = ["--help"]
        elif self.usual:
            self.epilog = self._more_help()
            for each in self._options:
                each.hidden = each.name not in self.usual
        if os.name == "nt":
            declared = [*DECLARED.values(), *ctx.meta.get(GAME_OPTIONS, ())]
            texts = {each.name for each in declared if each.kind in (str, tuple)}
            flags = {flag for each in self.params if each.name in texts for flag in each.opts}
            args = expand_paths(args, flags)
        return super().parse_args(ctx, args)

    def _more_help(self) -> str:
        words = "build RECIPE" if self.game_from == "RECIPE" else self.name
        own = ", and the game's own choices" if self.game else ""
        return f"\b\nFor the other options{own}:\n  statcards {words} {_HELP_ALL}"

    def _unknown_flags(self, args: Sequence[str]) -> set[str]:
        known = {flag for each in self.params for flag in (*each.opts, *each.secondary_opts)}
        return {each.partition("=")[0] for each in args if re.match(r"--[^\W\d]", each)} - known

    def _add_game_flags(self, ctx: click.Context, args: Sequence[str]) -> None:
        """Only if they may be wanted, since the game must be loaded."""
        lacks_usual = set(self.usual) - {each.name for each in self.params}
        wanted = self._unknown_flags(args) - {"--help"} or _value_of("--config", args)
        if not (wanted or (lacks_usual and set(_HELP) & set(args))):
            return
        from statcards.games.loading import open_game
        from statcards.jobs.request import game_options, of_no_game
        from statcards.jobs.sets import refuse

        game = self._game_in(args)
        ctx.meta[GAME_OPTIONS] = options = game_options(game)
        self.params[:0] = map(flag, options)
        names = {each[2:].replace("-", "_") for each in self._unknown_flags(args)}
        names -= {"help", "help_all"}
        if of_other_games := names - of_no_game(names):
            refuse(of_other_games, open_game(game).title)

    def _game_in(self, args: Sequence[str]) -> str:
        if self.game_from == "RECIPE":
            # A flag's value may be a file too, but the recipe follows no flag that takes one.
            takers = {flag for each in self._options if not each.is_flag for flag in each.opts}
            pairs = pairwise(["", *args])
            words = [word for before, word in pairs if before not in takers and word[:1] != "-"]
            return next(filter(_is_a_game, words), [*words, self.game][0])
        if not self.game_from:
            return self.game
        if named := _value_of(f"--{self.game_from}", args):
            return named
        from statcards.jobs.config import game_in

        config = _value_of("--config", args)
        return (config and game_in(Path(config), self.game_from)) or self.game

    def get_help(self, ctx: click.Context) -> str:
        """Leave out ranges such as 0<=x<=1, which mean nothing to most who read this."""
        text = super().get_help(ctx)
        limits = r"[-\d.<=>]*x[<=>]+[-\w.]+"
        return re.sub(rf"\s+\[{limits}\]|;\s+{limits}(?=\])", "", text)


def _value_of(flag: str, args: Sequence[str]) -> str:
    words = [part for each in args for part in (each.split("=", 1) if each[:2] == "--" else [each])]
    values = [value for before, value in pairwise(words) if before == flag]
    return os.path.expanduser(values[-1]) if values else ""  # noqa: PTH111


def _is_a_game(word: str) -> bool:
    return word.lower() in SHIPPED or word.lower().endswith((".yaml", ".yml"))
