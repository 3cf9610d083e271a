"""All that a build can be told. Each way in fills a request from its own users' words."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from keyword import iskeyword
from pathlib import Path
from typing import TYPE_CHECKING

from statcards.games.shipped import SHIPPED, USUAL_GAME
from statcards.jobs.options import BuildOptions, CareerOptions, Filters, OutputOptions
from statcards.options import Option, fill, option, options_of
from statcards.problems import Report
from statcards.render.options import SheetOptions
from statcards.sports.baseball.options import Dealing, SourceOptions

if TYPE_CHECKING:
    from statcards.recipe.sections import Parameter

# Names and values. Not a dict, so that a request can be a key.
OwnValues = tuple[tuple[str, object], ...]
# The words that the ways in use for themselves.
_RESERVED = (
    "chosen config context debug division files help own progress recipe report sources template"
)
_FLAG = re.compile(r"[A-Za-z]\w+", re.ASCII)


@dataclass(frozen=True)
class Request:
    """`sources` are files, folders, years or ranges. `own` is for the game's own options."""

    game: str = option(
        USUAL_GAME, "A game that `statcards games` lists, or a recipe file.", metavar="GAME"
    )
    sources: Sequence[str | Path] = ()
    filters: Filters = field(default_factory=Filters)
    careers: CareerOptions = field(default_factory=CareerOptions)
    source: SourceOptions = field(default_factory=SourceOptions)
    dealing: Dealing = field(default_factory=Dealing)
    build: BuildOptions = field(default_factory=BuildOptions)
    own: OwnValues = ()


def request_of(values: Mapping[str, object]) -> Request:
    """From `sources`, and options by name. One that not every build has is the game's own."""
    return fill(Request, {**values, "own": own_values(values)})


def own_values(values: Mapping[str, object]) -> OwnValues:
    return tuple(
        (name, tuple(value) if isinstance(value, list) else value)
        for name, value in values.items()
        if name not in _taken() and value is not None
    )


@cache
def _taken() -> set[str]:
    common = options_of(Request, OutputOptions, SheetOptions, Report)
    return {*_RESERVED.split(), *(each.name for each in common)}


def game_options(game: str | Path) -> list[Option]:
    """Those of the game's Python, and one for each parameter whose name is free."""
    from statcards.games.loading import game_class, recipe_file

    file = recipe_file(game)
    parameters = (_as_option(p) for p in file.sections.parameters if _FLAG.fullmatch(p.name))
    found = {each.name: each for each in (*parameters, *options_of(game_class(file).own_options))}
    return [each for name, each in found.items() if name not in _taken() and not iskeyword(name)]


def _as_option(parameter: Parameter) -> Option:
    name, value, choices = parameter.name.lower(), parameter.value, parameter.choices
    if isinstance(value, bool):
        flag = name.replace("_", "-")
        return Option(name, value, bool, (), parameter.about, flags=(f"--{flag}/--no-{flag}",))
    if isinstance(value, int | float):
        kind, least, most = int if parameter.whole else float, parameter.least, parameter.most
        return Option(name, value, kind, (), parameter.about, minimum=least, maximum=most)
    usual = ",".join(map(str, value)) if isinstance(value, list) else value
    return Option(name, usual, str, tuple(dict.fromkeys(map(str, choices))), parameter.about)


def of_no_game(names: Iterable[str]) -> set[str]:
    """Those of these names that are no option of any shipped game."""
    unknown = set(names)
    for game in SHIPPED:
        if unknown:
            unknown -= {each.name for each in game_options(game)}
    return unknown
