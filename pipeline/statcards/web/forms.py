"""Fields from the option declarations and from a recipe's parameters, and their values back."""

from __future__ import annotations

import math
import os
import re
import shlex
import subprocess
import tomllib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from statcards.cardset.choose import each_named
from statcards.cardset.game import spelled
from statcards.games.recipe_game import RecipeGame
from statcards.options import Option, fill
from statcards.problems import InputError, Problem, with_settings
from statcards.read.tables import read_tables
from statcards.read.text import tidy
from statcards.web.desk import Form, desk
from statcards.web.tasks import Task

WORDS = tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))
T = TypeVar("T")
PARAMETER = "set."
# Stands for the folder of sets in a command that a set keeps, since a set may be sent to others.
SETS_FOLDER = "<sets>"
_ELSEWHERE = re.compile(r"^[/\\]|^\w:|\.\.[/\\]")
_YES_AND_NO = {"yes": True, "no": False}


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    help: str
    kind: str  # check, select, text, number, file or files
    usual: str = ""
    choices: tuple[str, ...] = ()

    @property
    def is_usual(self) -> bool:
        return self.name in WORDS["usual"]

    def words_for(self, choice: str) -> str:
        plain = choice.replace("-", " ").replace("_", " ")
        return str(WORDS["choices"].get(self.name, {}).get(choice, plain[:1].upper() + plain[1:]))


def label_of(name: str) -> str:
    words = re.split("[_.-]", name)
    plain = " ".join(word.upper() if word in WORDS["capitals"] else word for word in words)
    return str(WORDS["labels"].get(name.replace("-", "_"), plain[:1].upper() + plain[1:]))


def worded(text: object) -> str:
    """A job's message, with settings named as the page labels them."""

    def wording(name: str, value: str) -> str:
        state = {"True": "yes", "False": "no", **WORDS["choices"].get(name, {})}.get(value, value)
        return f"“{label_of(name)}: {state}”" if value else f"“{label_of(name)}”"

    text = with_settings(str(text), wording)
    for pattern, instead in WORDS["instead"].items():
        text = re.sub(pattern, instead, text)
    return re.sub(r"`([^`]*)`", r"“\1”", text)


def on_the_page(options: Iterable[Option]) -> list[Option]:
    """A parameter with no help of its own is left to `parameter_fields`."""
    offered = (each for each in options if each.help and not each.config_only)
    return [each for each in offered if each.name not in ("set", "afresh")]


def fields_of(options: Iterable[Option]) -> list[Field]:
    fields = []
    for each in options:
        kinds: dict[type, str] = {bool: "check", Path: "file", int: "number", float: "number"}
        kind, choices = kinds.get(each.kind, "text"), each.choices
        if each.kind is bool and each.default is not False:
            choices = tuple(_YES_AND_NO)
        usual = "" if each.default in (None, ()) else spelled(each.default)
        said = re.sub(r"--([a-z-]+)", lambda flag: f"“{label_of(flag[1])}”", each.help)
        said = said.replace("Can be repeated.", "Put commas between several.").replace("`", "")
        said = WORDS["help"].get(each.name, said)
        kind = "select" if choices else "files" if each.metavar == "DIR" else kind
        fields.append(Field(each.name, label_of(each.name), said, kind, usual, choices))
    return fields


def parameter_fields(game: RecipeGame, options: Iterable[Option]) -> Iterator[Field]:
    """But for those that an option of the same name sets."""
    taken = {each.name for each in options}
    for each in game.recipe.sections.parameters:
        if each.name.lower() not in taken:
            choices = each.choices or (_YES_AND_NO if isinstance(each.value, bool) else ())
            rest = ("select" if choices else "text", spelled(each.value), tuple(map(str, choices)))
            yield Field(PARAMETER + each.name, label_of(each.name), worded(each.about), *rest)


def values_of(options: Iterable[Option], form: Form) -> dict[str, Any]:
    """Of the fields that were filled in. Raises InputError with every one that will not do."""
    values: dict[str, Any] = {}
    problems = []
    for each in options:
        if typed := [text.strip() for text in form.getlist(each.name) if text.strip()]:
            try:
                values[each.name] = _value(each, typed)
            except ValueError as error:
                message = f'“{label_of(each.name)}” cannot be "{typed[-1]}".'
                problems.append(Problem("bad-option", message, str(error)))
    if problems:
        raise InputError(problems)
    changed = ((name, text) for name, text in form.items() if name.startswith(PARAMETER))
    if changes := [f"{name.removeprefix(PARAMETER)}={text}" for name, text in changed if text]:
        values["set"] = changes
    return values


def run_job(
    job: Callable[..., T],
    words: Sequence[object],
    options: Sequence[Option],
    form: Form,
    task: Task,
    **arguments: object,
) -> T:
    """With those of its options that the page offers. `words` begin the same job as a command."""
    values = values_of(options, form)
    task.command = command_line(words, options, values)
    return fill(job, values | arguments | {"report": task.report})


def command_line(
    words: Sequence[object], options: Iterable[Option], values: Mapping[str, object]
) -> str:
    """What was asked of the page, as the command that does the same."""
    typed = ["statcards", *map(str, words)]
    for each in {each.name: each for each in options if each.name in values}.values():
        value, flags = values[each.name], (*each.flags, f"--{each.key}")[0].split("/")
        if each.kind is bool:
            typed += flags[:1] if value else flags[1:]
        else:
            for one in value if isinstance(value, list | tuple) else [value]:
                typed += [flags[0], str(one)]
    return shell_words(typed)


def shell_words(words: list[str]) -> str:
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def _value(option: Option, typed: list[str]) -> Any:
    text = typed[-1]
    if option.kind is Path and option.metavar == "DIR":
        return desk.library.gathered(typed)
    if option.kind is Path:
        path = desk.library.upload(text)
        return _naming_no_folder(path) if option.name == "look" else path
    if option.kind is bool:
        return _YES_AND_NO.get(text, True)
    if option.kind is tuple:
        is_ticked = typed[1:] or option.name == "team"
        return typed if is_ticked else each_named(typed)
    if option.choices and text not in option.choices:
        raise ValueError("Choose one from the list.")
    if option.kind not in (int, float):
        return text
    try:
        number = option.kind(text.replace(",", ".") if option.kind is float else text)
    except ValueError:
        number = math.nan
    if not abs(number) < 1e18:
        raise ValueError("Give a whole number." if option.kind is int else "Give a number.")
    if option.minimum is not None and number < option.minimum:
        raise ValueError(f"The least is {option.minimum:g}.")
    if option.maximum is not None and number > option.maximum:
        raise ValueError(f"The most is {option.maximum:g}.")
    return number


def _naming_no_folder(path: Path) -> Path:
    """A table may name pictures, but from the page only those that were added with it."""
    cells = (cell for table in read_tables(path) for row in table.rows() for cell in row.cells)
    if cell := next(filter(_ELSEWHERE.search, map(tidy, cells)), None):
        message, remedy = "This names a file in another folder.", "Give the file's name alone."
        raise InputError(Problem("bad-value", message, remedy, path.name, value=cell))
    return path
