"""A recipe, by name or file or as a set stores it, to the game that it describes."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from statcards.games.recipe_game import RecipeGame
from statcards.games.shipped import SHIPPED, python_named, python_names
from statcards.games.upgrade import upgraded_recipe
from statcards.names import did_you_mean, listed
from statcards.problems import InputError, Problem
from statcards.read.yamlfile import Document
from statcards.recipe.file import SUFFIXES, RecipeFile, checked, read_recipe, with_parameters

_Game = TypeVar("_Game", bound=RecipeGame)
MOST_REMEMBERED = 32
# By their recipes as JSON: every stage of a job asks a set for its game again.
_GAMES: dict[str, RecipeGame] = {}


def recipe_path(named: str | Path) -> Path:
    """A shipped game's name, or a recipe's file with or without its ending."""
    if isinstance(named, str) and named.strip().lower() in SHIPPED:
        return SHIPPED[named.strip().lower()]
    for path in (Path(named), *(Path(f"{named}{suffix}") for suffix in SUFFIXES)):
        if path.is_file():
            return path
    if Path(named).suffix or isinstance(named, Path):
        return Path(named)
    remedy = did_you_mean(str(named), SHIPPED, f"Name {listed(SHIPPED, 'or')}, or a recipe file.")
    raise InputError(Problem("unknown-game", f'There is no game "{named}".', remedy))


def recipe_file(named: str | Path) -> RecipeFile:
    path = recipe_path(named)
    return _shipped_recipe(path) if path in SHIPPED.values() else _recipe_at(path)


def open_game(named: str | Path, parameters: Iterable[str] = ()) -> RecipeGame:
    """`parameters` are changes, each NAME=VALUE. Raises InputError with every slip."""
    file = with_parameters(recipe_file(named), parameters)
    key = json.dumps([(each.file, each.sha256) for each in file.documents] + [file.data])
    if key not in _GAMES:
        _remember(key, _game(file, file.is_shipped))
    game = _GAMES[key]
    _remember(json.dumps(file.stored()), game)
    return game


def with_values(game: _Game, values: Mapping[str, object]) -> _Game:
    """The same game, with these values for some of its parameters."""
    if changes := [f"{name}={new}" for name, new in values.items() if new != game.parameters[name]]:
        game = type(game)(with_parameters(game.recipe.file, changes))
        _remember(json.dumps(game.recipe.file.stored()), game)
    return game


def _recipe_at(path: Path) -> RecipeFile:
    return read_recipe(path, SHIPPED, upgraded_recipe)


_shipped_recipe = cache(_recipe_at)


def stored_game(
    recipe: Mapping[str, Any], document: Document | None = None, is_ours: bool = True
) -> RecipeGame:
    """`document` is the set's file, which gives any slips their lines.

    A recipe that `is_ours`, just as statcards stored it, was proofread when its set was built.
    """
    key = json.dumps(recipe, default=str)
    if key not in _GAMES:
        file = RecipeFile(json.loads(key), [document] if document else [], ("recipe",))
        _remember(key, _game(checked(file), is_ours))
    return _GAMES[key]


def has_sound_plays(recipe: dict[str, Any]) -> bool:
    try:
        return _game(checked(RecipeFile(recipe, [])), is_ours=True).rules is not None
    except InputError:
        return False


def _remember(key: str, game: RecipeGame) -> None:
    if len(_GAMES) >= MOST_REMEMBERED:
        del _GAMES[next(iter(_GAMES))]
    _GAMES.setdefault(key, game)


def _game(file: RecipeFile, is_ours: bool) -> RecipeGame:
    game = game_class(file)(file)
    if not is_ours:
        game.proofread()
    return game


def game_class(file: RecipeFile) -> type[RecipeGame]:
    top = file.sections
    reads = [top.reads or each.reads for each in top.kinds.values()] or [top.reads]
    if any(reads) == bool(top.columns) or any(reads) != all(reads):
        message = "A recipe must have either `columns` or `reads`, and not both."
        remedy = "List a table's columns, or write `reads: batters` or `reads: pitchers`."
        raise InputError(file.problem(("columns",), "missing-field", message, remedy))
    usual: type[RecipeGame]
    if any(reads):
        from statcards.games.baseball_game import BaseballGame as usual
    else:
        from statcards.games.table_game import TableGame as usual
    if not top.calls:
        return usual
    called = python_named("calls", top.calls)
    if isinstance(called, type) and issubclass(called, usual):
        return called
    known = [n for n in python_names("calls") if issubclass(python_named("calls", n), usual)]
    remedy = did_you_mean(top.calls, known, f"Name {listed([*known, 'none'], 'or')}.")
    message = "No built-in step of this name works on the statistics that this recipe reads."
    raise InputError(file.problem(("calls",), "unknown-name", message, remedy))
