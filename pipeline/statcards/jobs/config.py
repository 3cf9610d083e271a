"""Config files: any option, as YAML."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from statcards.games.upgrade import upgraded_options
from statcards.jobs.request import of_no_game
from statcards.options import Option
from statcards.problems import InputError, Problem
from statcards.read import schema
from statcards.read.yamlfile import Document, read_yaml

CONFIG_FORMAT = 1
_YES_AND_NO = {"yes": True, "on": True, "no": False, "off": False}
_JSON_TYPES = {bool: "boolean", int: "integer", float: "number", Path: "string"}


def option_schema(option: Option) -> dict[str, object]:
    """What a config file may hold for one option."""
    text = {"type": ["string", "number"]}
    if option.choices:
        return {"enum": list(option.choices)}
    if option.kind is tuple:
        pairs = ["object"] if "=" in (option.metavar or "") else []
        return {"type": ["string", "number", "array", *pairs], "items": text}
    if option.kind is dict:
        return {"type": "object", "additionalProperties": {"type": "string"}}
    bounds = {"minimum": option.minimum, "maximum": option.maximum}
    kind = {"type": _JSON_TYPES[option.kind]} if option.kind in _JSON_TYPES else text
    return kind | {key: bound for key, bound in bounds.items() if bound is not None}


def checked_options(values: Mapping[str, object], options: Iterable[Option]) -> dict[str, object]:
    """Values by the names of these options, held to what a config file's are."""
    known = {each.name: each for each in options}
    given = {name: _as_data(value) for name, value in values.items() if value is not None}
    rules = {"properties": {known[name].key: option_schema(known[name]) for name in given}}
    if found := schema.breaches({known[name].key: value for name, value in given.items()}, rules):
        raise InputError(breach.problem(None) for breach in found)
    return given


def _as_data(value: object) -> object:
    if isinstance(value, PathLike):
        return fspath(value)
    if isinstance(value, Mapping):
        return dict(value)
    return list(map(_as_data, value)) if isinstance(value, list | tuple) else value


def read_config(path: Path, options: Iterable[Option]) -> dict[str, object]:
    """The file's values for these options, by name. It may hold other commands' options too."""
    document, typed_as = _read(path)
    data, by_key = document.data, {each.key: each for each in options}
    problems = list(document.faults)
    for key in (data or {}).keys() - typed_as.values():
        twice = schema.Breach((key,), "duplicate-key", "This key is given twice.", "Remove one.")
        problems.append(twice.problem(document))
    rules = schema.load("config")["properties"] | {k: option_schema(o) for k, o in by_key.items()}
    unknown = {key.replace("-", "_") for key in typed_as.keys() - rules.keys()}
    rules |= {name.replace("_", "-"): {} for name in unknown - of_no_game(unknown)}
    values = {
        key: _tidy(key, data[typed], rules.get(key, {}))
        for key, typed in typed_as.items()
        if data[typed] is not None
    }
    values = upgraded_options(values)
    for breach in schema.breaches(values, {"properties": rules, "additionalProperties": False}):
        place = (typed_as[str(breach.place[0])], *breach.place[1:])
        problems.append(replace(breach, place=place).problem(document))
    if problems:
        raise InputError(problems)
    return {
        by_key[key].name: path.parent / value if _is_file(by_key[key], value) else value
        for key, value in values.items()
        if key in by_key
    }


def game_in(path: Path, key: str) -> str:
    """The game that the file names. That must be known first, since it has options of its own."""
    document, typed_as = _read(path)
    named = str(document.data[typed_as[key]] or "") if key in typed_as else ""
    return str(path.parent / named) if Path(named).suffix else named


def _read(path: Path) -> tuple[Document, dict[str, str]]:
    """The file, and how each key was typed in it."""
    document = read_yaml(path)
    if newer := schema.newer_format(document, CONFIG_FORMAT):
        raise InputError(newer)
    if not isinstance(data := {} if document.data is None else document.data, dict):
        remedy = "Write one `option: value` on each line."
        raise InputError(Problem("bad-value", "This is not a config file.", remedy, file=path.name))
    return document, {re.sub("[_ ]", "-", key.lstrip("-")).lower(): key for key in data}


def _is_file(option: Option, value: object) -> bool:
    """A game is a shipped one's name, or a recipe's file."""
    return option.kind is Path or (option.name == "game" and bool(Path(str(value)).suffix))


def _tidy(key: str, value: object, rule: Mapping[str, object]) -> Any:
    if key == "only" and isinstance(value, list):
        return ",".join(map(str, value))
    if isinstance(value, str) and rule.get("type") == "boolean":
        return _YES_AND_NO.get(value.lower(), value)
    return value.lower() if isinstance(value, str) and "enum" in rule else value
