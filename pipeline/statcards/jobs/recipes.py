"""A designer's jobs: listing the games, starting a recipe, trying it, and a workbook for it."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from statcards.games import SHIPPED
from statcards.games.examples import example_problems
from statcards.games.loading import open_game, recipe_file, recipe_path
from statcards.games.recipe_game import RecipeGame
from statcards.jobs.options import NewOptions, OutputOptions
from statcards.names import listed, slug
from statcards.problems import InputError, Problem, Report, setting
from statcards.read.text import decode, read_bytes
from statcards.recipe.file import SUFFIXES
from statcards.store.folder import require_no_set
from statcards.store.swap import replace_files, worded


def shipped_games() -> list[dict[str, Any]]:
    games = []
    for name in SHIPPED:
        recipe = recipe_file(name).sections
        if recipe.columns:
            reads = f"a table with {listed(c.label for c in recipe.columns if c.is_needed)}"
        else:
            kinds = recipe.kinds.values() or [recipe]
            reads = f"a baseball season's {listed(each.reads for each in kinds)}"
        about = {"name": name, "title": recipe.title, "about": recipe.about, "reads": reads}
        games.append(about | {"parameters": [each.name for each in recipe.parameters]})
    return games


def is_recipe(named: str | Path) -> bool:
    """Rather than a set. A folder is a set, whatever it is called."""
    path = Path(named)
    if not path.is_file():
        with_ending = (file for each in SUFFIXES if (file := Path(f"{named}{each}")).is_file())
        is_named = str(named).lower() in SHIPPED or any(map(is_recipe, with_ending))
        return is_named and not path.exists()
    text = decode(read_bytes(path), path.name)
    keys = set(re.findall(r"""(?m)^["']?(\w+)["']?\s*:""", text))
    recipe_keys = {"columns", "reads", "extends", "kinds", "ratings", "charts", "steps"}
    return bool(keys & recipe_keys) and "cards" not in keys


def tried_recipe(named: str | Path) -> RecipeGame:
    """Raises InputError with every slip in it, and every example that does not come out."""
    game = open_game(named)
    if problems := list(example_problems(game)):
        raise InputError(problems)
    return game


def new_recipe(path: Path, options: NewOptions, report: Report) -> Path:
    """A copy of a game's recipe, or a starter for these tables. Returns where it was written."""
    game, tables = options.from_game, list(map(Path, options.for_table))
    if bool(game) == bool(tables):
        remedy = f"Give {setting('from_game')} or {setting('for_table')}, and not both."
        raise InputError(
            Problem("option-conflict", "A recipe needs one thing to start from.", remedy)
        )
    if path.suffix.lower() not in SUFFIXES:
        path = path.parent / f"{path.name}{SUFFIXES[0]}"
    name = slug(path.stem)[:60] or "my-game"
    if game:
        text = _renamed(decode(read_bytes(recipe_path(game)), game), name)
    else:
        from statcards.recipe.starter import starter_text

        text = starter_text(tables, report, name)
    report.stop_on_errors()
    return _written(path, text.encode(), options.force)


def _renamed(text: str, name: str) -> str:
    lines = {
        "name": json.dumps(name, ensure_ascii=False),
        "title": json.dumps(name.replace("-", " ").title(), ensure_ascii=False),
    }
    return re.sub(r"(?m)^(name|title):.*$", lambda found: f"{found[1]}: {lines[found[1]]}", text)


def write_template(
    named: str, files: Sequence[str | Path], groups: Sequence[str], output: OutputOptions
) -> Path:
    """A workbook for a game's statistics: the file that is named, or one in the output folder."""
    game, out = open_game(named), output.out or Path()
    usual = out if out.suffix.lower() == ".xlsx" else out / f"{slug(game.noun)}s.xlsx"
    path = out / files[0] if files else usual
    if len(files) > 1 or path.suffix.lower() != ".xlsx":
        remedy = "Name one new .xlsx file, or none. To read a file, leave it out."
        raise InputError(
            Problem("bad-option", f"{setting('template')} writes one workbook.", remedy)
        )
    return _written(path, game.template(groups), output.force)


def _written(path: Path, data: bytes, force: bool) -> Path:
    require_no_set(path)
    with worded(path):
        if path.exists() and (path.is_dir() or not force):
            message = "This is already there, and may hold your work."
            remedy = f"Choose another name, or add {setting('force', True)} to replace it."
            raise InputError(Problem("file-exists", message, remedy, file=str(path)))
    replace_files(path.parent, {path.name: data})
    return path
