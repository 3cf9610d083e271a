"""A recipe's YAML: read, merged with what it extends, checked for shape, and its parameters set."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path, PureWindowsPath
from typing import Any

from statcards.names import did_you_mean, listed, slug
from statcards.problems import InputError, Problem, setting
from statcards.read import schema
from statcards.read.schema import Breach
from statcards.read.yamlfile import Document, Place, plain_value, read_yaml
from statcards.recipe.additions import LAYOUT, holders, with_additions_printed
from statcards.recipe.formula import FormulaError
from statcards.recipe.misread import misread, with_percents_as_numbers
from statcards.recipe.sections import Parameter, Plain, Sections, sections_of

RECIPE_FORMAT = 2
LARGEST_RECIPE = 300_000  # characters, with all that it extends
MOST_EXTENDED = 5
SUFFIXES = (".yaml", ".yml")
# The sections that all kinds of card may share, and that each may add to.
SHARED = ("steps", "ratings", "charts", "notes")
# A recipe that has one of these replaces the extended one's whole, not entry by entry.
_REPLACED_WHOLE = ("tables",)
_YES_AND_NO = {"yes": True, "on": True, "no": False, "off": False}


@dataclass(frozen=True, eq=False)
class RecipeFile:
    """`documents` are its own and then those it extends. A set holds its recipe at `within`."""

    data: dict[str, Any]
    documents: Sequence[Document] = ()
    within: Place = ()
    is_shipped: bool = False

    @cached_property
    def sections(self) -> Sections:
        """Only for a file that has been `checked`."""
        return sections_of(self.data)

    def problem(
        self, place: Place, code: str, message: str, remedy: str = "", value: str | None = None
    ) -> Problem:
        return self.placed(Breach(place, code, message, remedy, value))

    def placed(self, breach: Breach) -> Problem:
        place = (*self.within, *breach.place)
        # An entry for one kind may have been written without its kind, as house rules are.
        places = (place, place[2:]) if place[:1] == ("kinds",) and place[3:] else (place,)
        written = [(each, where) for each in self.documents for where in places]
        document, place = min(written, key=_distance, default=(None, place))
        return replace(breach, place=place).problem(document)

    def stored(self) -> dict[str, Any]:
        """What a set keeps."""
        kept = {key: value for key, value in self.data.items() if key != "examples"}
        copy: dict[str, Any] = json.loads(json.dumps(kept))  # quicker than deepcopy
        return copy


class Slips(list[Problem]):
    """Those found in a recipe so far, so that all can be told at once."""

    def __init__(self, file: RecipeFile) -> None:
        self._file = file

    def add(self, place: Place, *about: str) -> None:
        """`about` is a problem's code, message and remedy, and perhaps the value at fault."""
        self.append(self._file.problem(place, *about))

    @contextmanager
    def at(self, place: Place, *text: str) -> Iterator[None]:
        try:
            yield
        except FormulaError as error:
            self.add(place, *error.args, *text)


def refuse(slips: Iterable[Problem]) -> None:
    if in_order := sorted(dict.fromkeys(slips), key=lambda each: each.line or 0):
        raise InputError(in_order)


def _distance(written: tuple[Document, Place]) -> int:
    """How many of the place's keys the document lacks."""
    data, place = written[0].data, written[1]
    for found, key in enumerate(place):
        try:
            data = data[key]
        except (LookupError, TypeError):
            return len(place) - found
    return 0


def read_recipe(
    path: Path, shipped: Mapping[str, Path], upgraded: Callable[[Document], Document]
) -> RecipeFile:
    documents, is_shipped = [upgraded(_read(path, shipped))], path in shipped.values()
    while (base := documents[-1].data.get("extends")) is not None:
        path = _extended(str(base), path, shipped, documents)
        documents.append(upgraded(_read(path, shipped)))
    data: dict[str, Any] = {}
    for document in reversed(documents):
        if slips := [each.problem(document) for each in _not_in_base(document.data, data)]:
            raise InputError(slips)
        data.pop("examples", None)  # they show the extended recipe's numbers, not this one's
        changes = with_additions_printed(document.data, data) if data else document.data
        data = merged(data, _with_kinds_named(changes, data))
    if "parameters" in data:
        data["parameters"] = with_percents_as_numbers(data["parameters"])
    if documents[1:]:
        data["extends"] = documents[-1].data.get("name", data["extends"])
    if isinstance(data.get("reads"), list) and "kinds" not in data:
        data["kinds"] = {str(each).removesuffix("s"): {"reads": each} for each in data.pop("reads")}
    name = data.get("name") or slug(Path(documents[0].file).stem) or "game"
    data = {"format": RECIPE_FORMAT, "name": name} | data
    return checked(RecipeFile(data, documents, is_shipped=is_shipped))


def checked(file: RecipeFile) -> RecipeFile:
    if len(json.dumps(file.data, ensure_ascii=False, default=str)) > LARGEST_RECIPE:
        message = f"The recipe is longer than the limit of {LARGEST_RECIPE:,} characters."
        raise InputError(file.problem((), "too-large", message, "Shorten it."))
    # The layout's sections have a check of their own, with better advice.
    found = [each for each in schema.breaches(file.data, "recipe") if not _in_layout(each.place)]
    refuse(map(file.placed, found))
    return file


def _in_layout(place: Place) -> bool:
    within = place[2:] if place[:1] == ("kinds",) else place
    return len(within) > 1 and within[0] in LAYOUT


def _read(path: Path, shipped: Mapping[str, Path]) -> Document:
    document = read_yaml(path)
    if path in shipped.values():  # the tests look for slips in copies of these
        return document
    data = document.data
    if not isinstance(data, dict) or "cards" in data:
        remedy = "`statcards new` writes one to start from, and `statcards games` lists ours."
        raise InputError(Problem("not-a-recipe", "This is not a recipe.", remedy, file=path.name))
    newer = schema.newer_format(document, RECIPE_FORMAT)
    if faults := [newer] if newer else list(misread(document)) or document.faults:
        raise InputError(faults)
    return document


def _extended(
    name: str, path: Path, shipped: Mapping[str, Path], documents: list[Document]
) -> Path:
    beside = path.parent / name
    is_bare_name = PureWindowsPath(name).name == name and name.lower().endswith(SUFFIXES)
    if len(documents) > MOST_EXTENDED:
        message = f"Recipes extend each other in a circle, or more than {MOST_EXTENDED} deep."
    elif name.lower() in shipped:
        return shipped[name.lower()]
    elif is_bare_name and name.isprintable() and name in _files_in(path.parent):
        return beside
    else:
        message = "There is no such game, and no such recipe in this folder."
    remedy = did_you_mean(name, shipped, f"Name {listed(shipped, 'or')}, or a recipe's file.")
    breach = Breach(("extends",), "unknown-game", message, remedy, name)
    raise InputError(breach.problem(documents[-1]))


def _files_in(folder: Path) -> set[str]:
    """Not links, which could lead out of the folder."""
    return {each.name for each in folder.iterdir() if each.is_file() and not each.is_symlink()}


def _not_in_base(data: dict[str, Any], base: dict[str, Any]) -> Iterator[Breach]:
    """Changes and removals that can only be meant for something of the extended recipe's."""
    kinds = _mapping(base.get("kinds"))
    for name, own in _mapping(data.get("kinds")).items() if kinds else ():
        if name not in kinds and not ({"columns", "reads"} & {*base, *_mapping(own)}):
            message, remedy = "The game has no such kind of card.", f"It has {listed(kinds)}."
            yield Breach(("kinds", name), "unknown-name", message, remedy)
    for section in ("parameters", "tables", *SHARED) if base else ():
        known = [name for each in holders(base).values() for name in _mapping(each.get(section))]
        for name, entry in _mapping(data.get(section)).items():
            if entry is None and name not in known:
                message = "An empty entry removes one, and the game has none of this name."
                remedy = did_you_mean(name, known, "Give it a value, or take the line out.")
                yield Breach((section, name), "unknown-name", message, remedy)


def _with_kinds_named(data: dict[str, Any], base: Mapping[str, Any]) -> dict[str, Any]:
    """A house rule need not say which kind of card has the step or rating that it changes."""
    if "kinds" not in base:
        return data
    data = deepcopy(data)
    for section in SHARED:
        for name, entry in list(_mapping(data.get(section)).items()):
            for kind, own in _mapping(base.get("kinds")).items():
                if name in _mapping(_mapping(own).get(section)):
                    moved = {"kinds": {kind: {section: {name: entry}}}}
                    data = merged(moved, data, removes=False)
                    data[section].pop(name, None)
    return data


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def merged(base: Any, changes: Any, key: str = "", removes: bool = True) -> Any:
    """An entry with nothing after it removes the extended recipe's."""
    if isinstance(base, dict) and not isinstance(changes, dict):
        main = next((each for each in ("formula", "value") if each in base), None)
        # The `about` of a `keep` gives the old test's reason.
        return {**base, main: changes} if main and key != "keep" else changes
    if not isinstance(changes, dict):
        return changes
    if not isinstance(base, dict):
        main = "value" if key == "parameters" else "formula"
        is_long_form = base is not None and key in ("parameters", "steps", "ratings", "results")
        return {main: base} | changes if is_long_form else deepcopy(changes)
    result = dict(base)
    for name, value in changes.items():
        if value is None and removes and (name in base or not key):
            result.pop(name, None)
        elif key in _REPLACED_WHOLE or name not in base:
            result[name] = value
        else:
            inner = name if isinstance(base[name], dict) else key
            result[name] = merged(base[name], value, inner, removes)
    return result


def parameter_faults(file: RecipeFile, limits_of: RecipeFile | None = None) -> Iterator[Problem]:
    """By their own limits, or by those that another recipe sets on the same names."""
    declared = {each.name: each for each in (limits_of or file).sections.parameters}
    for each in file.sections.parameters:
        if demand := _unmet(each.value, declared.get(each.name, each)):
            message = "This is not allowed here."
            yield file.problem(each.place, "bad-value", message, demand, str(each.value))


def _unmet(value: object, parameter: Parameter) -> str:
    least, most = parameter.least, parameter.most
    if parameter.choices:
        choices = listed(map(str, parameter.choices), "or")
        return "" if value in parameter.choices else f"It must be {choices}."
    if least is None and most is None and not parameter.whole:
        return ""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return "It must be a number."
    if parameter.whole and value != int(value):
        return "It must be a whole number."
    if least is not None and value < least:
        return f"It must be at least {least}."
    return f"It must be at most {most}." if most is not None and value > most else ""


def with_parameters(file: RecipeFile, typed: Iterable[str]) -> RecipeFile:
    """Each of `typed` is NAME=VALUE."""
    data, problems = file.data, []
    declared = {each.name.lower(): each for each in file.sections.parameters}
    for each in typed:
        name, equals, text = (part.strip() for part in each.partition("="))
        found = declared.get(name.lower().replace("-", "_"))
        about = setting("set", each)
        if not equals or not text:
            remedy = "Give a parameter's name, an equals sign and its value, with no spaces."
            problems.append(Problem("bad-option", f"{about} has no value.", remedy))
        elif not found:
            known = f"It has {listed(declared)}." if declared else "It has none."
            message = f'{about}: the recipe has no parameter "{name}".'
            problems.append(Problem("unknown-name", message, did_you_mean(name, declared, known)))
        else:
            change, demand = _typed_like(found.value, text)
            if demand := demand or _unmet(change, found):
                problems.append(Problem("bad-value", f"{about} is not allowed.", demand))
            for key in reversed(found.place):
                change = {key: change}
            data = merged(data, change)
    if problems:
        raise InputError(problems)
    return file if data is file.data else replace(file, data=data)


def _typed_like(usual: Plain | list[Plain], text: str) -> tuple[object, str]:
    """The value, and what is demanded of it if it is not of the usual one's type."""
    if isinstance(usual, str):
        return text, ""
    if isinstance(usual, list):
        items = [_typed(part.strip()) for part in text.strip("[]").split(",")]
        fits = [isinstance(each, str) for each in items] == [isinstance(u, str) for u in usual]
        return items, "" if fits else f"It must be like {','.join(map(str, usual))}."
    value = _YES_AND_NO.get(text.lower(), _typed(text))
    if isinstance(usual, bool):
        return value, "" if isinstance(value, bool) else "It must be yes or no."
    return value, "" if type(value) in (int, float) else "It must be a number, such as 20 or 0.5."


def _typed(text: str) -> object:
    return with_percents_as_numbers(plain_value(text))
