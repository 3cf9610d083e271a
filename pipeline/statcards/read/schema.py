"""Checking data against the JSON Schemas, in words that a non-programmer can act on."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator, ValidationError, validators
from referencing import Registry, Resource
from referencing.jsonschema import DRAFT202012

from statcards.names import did_you_mean, listed
from statcards.problems import Problem
from statcards.read.yamlfile import Document, Place

_PACKAGE = Path(__file__).parents[1]
# The wheel carries the schemas inside the package; a checkout has them at its root.
FOLDER = (
    _PACKAGE / "schemas" if (_PACKAGE / "schemas").is_dir() else _PACKAGE.parents[1] / "schemas"
)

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
    schema: dict[str, Any] = json.loads((FOLDER / f"{name}.schema.json").read_bytes())
    return schema


def breaches(data: Any, schema: str, place: Place = ()) -> list[Breach]:
    """`schema` is a file's name without ".schema.json", and may end in a "#/pointer"."""
    errors = _validator(schema).iter_errors(data)
    found = (breach for error in errors for breach in _worded(error, place))
    return list(dict.fromkeys(found))


def newer_format(document: Document, newest: int) -> Problem | None:
    version = document.data.get("format") if isinstance(document.data, dict) else None
    if not isinstance(version, int) or version <= newest:
        return None
    message = f"The file has format {version}, and this statcards reads up to format {newest}."
    return Breach(("format",), "newer-format", message, "Upgrade statcards.").problem(document)


@cache
def _registry() -> Registry[Any]:
    def resource(path: Path) -> Resource[Any]:
        schema = load(path.name.removesuffix(".schema.json"))
        # With "$schema" left in, jsonschema would swap our validator for its own at each file.
        return DRAFT202012.create_resource({k: v for k, v in schema.items() if k != "$schema"})

    return (
        Registry()
        .with_resources((p.name, resource(p)) for p in FOLDER.glob("*.schema.json"))
        .crawl()
    )


@cache
def _validator(schema: str) -> Any:
    name, _, pointer = schema.partition("#")
    return _QuickValidator({"$ref": f"{name}.schema.json#{pointer}"}, registry=_registry())


# Small values that have passed each subschema. A set holds the same few thousand values a hundred
# thousand times, and judging each only once makes a season ten times quicker to validate.
_PASSED: set[tuple[int, type, Any]] = set()
_MOST_REMEMBERED = 500_000


def _descend(validator: Any, value: Any, schema: Any, key: str | int) -> list[ValidationError]:
    kind = type(value)
    if kind is dict or kind is list:
        return list(validator.descend(value, schema, path=key))
    if (id(schema), kind, value) in _PASSED:
        return []
    errors = list(validator.descend(value, schema, path=key))
    if not errors and len(_PASSED) < _MOST_REMEMBERED:
        _PASSED.add((id(schema), kind, value))
    return errors


def _properties(validator: Any, known: Any, instance: Any, _: Any) -> Iterator[ValidationError]:
    if isinstance(instance, dict):
        for key, value in instance.items():
            if key in known:
                yield from _descend(validator, value, known[key], key)


def _items(validator: Any, item: Any, instance: Any, _: Any) -> Iterator[ValidationError]:
    if isinstance(instance, list):
        for index, value in enumerate(instance):
            yield from _descend(validator, value, item, index)


_QuickValidator = validators.extend(  # type: ignore[no-untyped-call]
    Draft202012Validator, {"properties": _properties, "items": _items}
)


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
    return value if isinstance(value, str) else "" if value is None else json.dumps(value)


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
