"""Checking data against the JSON Schemas, in words that a non-programmer can act on."""

from __future__ import annotations

import contextlib
import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

import jsonschema_rs

from statcards.names import did_you_mean, listed
from statcards.problems import Problem
from statcards.read.yamlfile import Document, Place

_PACKAGE = Path(__file__).parents[1]
# The wheel carries the schemas inside the package; a checkout has them at its root.
FOLDER = (
    _PACKAGE / "schemas" if (_PACKAGE / "schemas").is_dir() else _PACKAGE.parents[1] / "schemas"
)

# A shipped file's name without ".schema.json", perhaps with a "#/pointer"; or a schema as data,
# which may `$ref` a shipped one, as in "cardset.schema.json#/$defs/notes".
Schema = str | Mapping[str, Any]

_SUFFIX = ".schema.json"
# Only a name under which the schemas find each other; nothing is fetched.
_BASE = "file:///statcards/"

_KINDS = {
    "integer": "a whole number",
    "number": "a number",
    "string": "text",
    "boolean": "true or false",
    "object": "a set of `key: value` lines",
    "array": "a list",
    "null": "empty",
}


@dataclass(frozen=True)
class Breach:
    """One way in which data breaks a schema."""

    place: Place
    code: str
    message: str
    remedy: str
    value: str | None = None

    def problem(self, document: Document | None, card: str | None = None, skip: int = 0) -> Problem:
        """`skip` is how many leading keys of the place go without saying."""
        return Problem(
            self.code,
            self.message,
            self.remedy,
            file=document.file if document else None,
            line=document.line(self.place) if document else None,
            card=card,
            field=".".join(
                str(key + 1 if isinstance(key, int) else key) for key in self.place[skip:]
            )
            or None,
            value=self.value,
        )


@cache
def load(name: str) -> dict[str, Any]:
    schema: dict[str, Any] = json.loads((FOLDER / f"{name}{_SUFFIX}").read_bytes())
    return schema


def has_part(name: str, part: str) -> bool:
    """Is there such a shipped schema, with this among its `$defs`?"""
    return name in _shipped() and part in load(name).get("$defs", {})


def breaches(data: Any, schema: Schema, place: Place = ()) -> list[Breach]:
    return checker(schema).breaches(data, place)


def checker(schema: Schema) -> Checker:
    """Equal schemas are compiled once."""
    if isinstance(schema, str):
        name, _, pointer = schema.partition("#")
        schema = {"$ref": f"{name}{_SUFFIX}#{pointer}"}
    return _checker_of(json.dumps(schema))


class Checker:
    def __init__(self, schema_text: str) -> None:
        self._schema = {**json.loads(schema_text), "$id": f"{_BASE}given"}
        registry = jsonschema_rs.Registry(_all_schemas())
        self._quick = jsonschema_rs.Draft202012Validator(self._schema, registry=registry)

    @cached_property
    def _telling(self) -> Any:
        from jsonschema import Draft202012Validator
        from referencing import Registry, Resource

        resources = ((uri, Resource.from_contents(each)) for uri, each in _all_schemas())
        return Draft202012Validator(
            self._schema, registry=Registry().with_resources(resources).crawl()
        )

    def breaches(self, data: Any, place: Place = ()) -> list[Breach]:
        # The quick one refuses to look at a Python object that JSON lacks.
        with contextlib.suppress(ValueError):
            if self._quick.is_valid(data):
                return []
        errors = self._telling.iter_errors(data)
        return list(dict.fromkeys(breach for error in errors for breach in _worded(error, place)))


_checker_of = lru_cache(maxsize=64)(Checker)


def newer_format(document: Document, newest: int) -> Problem | None:
    version = document.data.get("format") if isinstance(document.data, dict) else None
    if not isinstance(version, int) or version <= newest:
        return None
    message = f"The file has format {version}, and this statcards reads up to format {newest}."
    return Breach(("format",), "newer-format", message, "Upgrade statcards.").problem(document)


@cache
def _shipped() -> list[str]:
    return sorted(path.name.removesuffix(_SUFFIX) for path in FOLDER.glob(f"*{_SUFFIX}"))


def _all_schemas() -> list[tuple[str, dict[str, Any]]]:
    return [(f"{_BASE}{name}{_SUFFIX}", load(name)) for name in _shipped()]


def _worded(error: Any, base: Place) -> Iterator[Breach]:
    place: Place = (*base, *error.absolute_path)
    rule, instance = error.validator_value, error.instance
    if error.validator == "required":
        for key in rule:
            if key not in instance:
                yield Breach((*place, key), "missing-field", "This field is missing.", "Add it.")
    elif error.validator == "additionalProperties":
        known = list(error.schema.get("properties", {}))
        for key in instance:
            if key not in known:
                remedy = did_you_mean(key, known, f"The fields here are {listed(known)}.")
                yield Breach((*place, key), "unknown-field", "There is no such field.", remedy)
    else:
        shown = None if isinstance(instance, dict | list) else _as_typed(instance)
        yield Breach(place, "bad-value", "This is not allowed here.", _demand(error), shown)


def _as_typed(value: Any) -> str:
    return (
        value if isinstance(value, str) else "" if value is None else json.dumps(value, default=str)
    )


def _demand(error: Any) -> str:
    keyword, rule = error.validator, error.validator_value
    if keyword == "type":
        kinds = [rule] if isinstance(rule, str) else rule
        quotes = "string" in kinds and isinstance(error.instance, int | float)
        wanted = listed((_KINDS[kind] for kind in kinds), "or")
        return f"It must be {wanted}: put quotes round it." if quotes else f"It must be {wanted}."
    if keyword in ("enum", "const"):
        choices = rule if keyword == "enum" else [rule]
        return f"It must be {listed((_as_typed(c) or 'empty' for c in choices), 'or')}."
    demands = {
        "minimum": f"It must be at least {rule}.",
        "maximum": f"It must be at most {rule}.",
        "minLength": "It must not be empty.",
        "maxLength": f"It must be at most {rule} characters long.",
        "minItems": f"It must list at least {rule}.",
        "maxItems": f"It must list at most {rule}.",
        "uniqueItems": "Nothing may be listed twice.",
    }
    return demands.get(keyword) or error.schema.get("description") or f"{error.message[:200]}."
