"""Checking data against the JSON Schemas, in words that a non-programmer can act on."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import takewhile
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import jsonschema_rs

from statcards.names import counted, did_you_mean, listed
from statcards.problems import Problem
from statcards.read.yamlfile import ITS_TEXT, Document, Place
from statcards.read.yamlslips import lacks_colon

_PACKAGE = Path(__file__).parents[1]
# The wheel carries the schemas inside the package; a checkout has them at its root.
FOLDER = (
    _PACKAGE / "schemas" if (_PACKAGE / "schemas").is_dir() else _PACKAGE.parents[1] / "schemas"
)

# A shipped file's name without ".schema.json", perhaps with a "#/pointer"; or a schema as data,
# which may `$ref` a shipped one, as in "cardset.schema.json#/$defs/notes".
Schema = str | Mapping[str, Any]

MOST_CHOICES_LISTED = 40
_SUFFIX = ".schema.json"
# Only a name under which the schemas find each other; nothing is fetched.
_BASE = "file:///statcards/"
_GIVEN = f"{_BASE}given"

_KINDS = {
    "integer": "a whole number",
    "number": "a number",
    "string": "text",
    "boolean": "true or false",
    "object": "indented `name: value` lines",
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
        keys = (str(key + 1 if isinstance(key, int) else key) for key in self.place[skip:])
        at = (*self.place, ITS_TEXT) if self.code == "bad-yaml" else self.place
        file, line = (document.file, document.line(at)) if document else (None, None)
        problem = Problem(self.code, self.message, self.remedy, file, line=line, card=card)
        return replace(problem, field=".".join(keys) or None, value=self.value)


@cache
def load(name: str) -> dict[str, Any]:
    schema: dict[str, Any] = json.loads((FOLDER / f"{name}{_SUFFIX}").read_bytes())
    return schema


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
        given = {**json.loads(schema_text), "$id": _GIVEN}
        shipped, registry = _shipped()
        self._schemas = shipped | {_GIVEN: given}
        self._validator = jsonschema_rs.Draft202012Validator(given, registry=registry)

    def breaches(self, data: Any, place: Place = ()) -> list[Breach]:
        try:
            errors = [] if self._validator.is_valid(data) else [*self._validator.iter_errors(data)]
        except ValueError as error:
            # Only a Python program can give such a thing as a date, or a key that is not text.
            remedy = "Use only text, numbers, lists, and dicts whose keys are text."
            return [Breach(place, "bad-value", f"This cannot be stored ({error}).", remedy)]
        found = (
            each
            for error in errors
            for each in _worded(error, self._rules(error), (*place, *_keys(error, data)))
        )
        return list(dict.fromkeys(found))

    def _rules(self, error: Any) -> dict[str, Any]:
        """The part of the schema that holds the broken rule."""
        file, _, pointer = (error.absolute_keyword_location or "").partition("#")
        rules: Any = self._schemas.get(file, {})
        for key in unquote(pointer).split("/")[1:-1] if rules else ():
            key = key.replace("~1", "/").replace("~0", "~")
            rules = rules[int(key) if isinstance(rules, list) else key]
        return rules if isinstance(rules, dict) else {}


_checker_of = lru_cache(maxsize=64)(Checker)


def newer_format(document: Document, newest: int) -> Problem | None:
    version = document.data.get("format") if isinstance(document.data, dict) else None
    if not isinstance(version, int) or version <= newest:
        return None
    message = f"The file has format {version}, and this statcards reads up to format {newest}."
    return Breach(("format",), "newer-format", message, "Upgrade statcards.").problem(document)


@cache
def _shipped() -> tuple[dict[str, Any], jsonschema_rs.Registry]:
    """The schemas by their addresses, and as the validator takes them."""
    names = sorted(path.name for path in FOLDER.glob(f"*{_SUFFIX}"))
    schemas = {_BASE + name: load(name.removesuffix(_SUFFIX)) for name in names}
    return schemas, jsonschema_rs.Registry(list(schemas.items()))


def _keys(error: Any, data: Any) -> Iterator[str | int]:
    """The validator gives a key such as "12" as a number, as if it were a place in a list."""
    for step in error.instance_path:
        key = str(step) if isinstance(data, dict) else step
        yield key
        data = data.get(key) if isinstance(data, dict) else data and data[key]
    if error.kind.name == "propertyNames":
        yield error.kind.as_dict()["error"].instance


def _worded(error: Any, rules: dict[str, Any], place: Place) -> Iterator[Breach]:
    keyword, details, instance = error.kind.name, error.kind.as_dict(), error.instance
    if keyword == "required":
        place = (*place, details["property"])
        yield Breach(place, "missing-field", "This field is missing.", "Add it.")
    elif keyword == "additionalProperties":
        known = list(rules.get("properties", {}))
        allowed = f"The fields here are {listed(known)}." if known else "Remove it."
        for key in details["unexpected"]:
            remedy = did_you_mean(key, known, _indent_hint(key, instance, known) + allowed)
            yield Breach((*place, key), "unknown-field", "There is no such field.", remedy)
    elif rules.get("type") == "object" and (slip := lacks_colon(_as_typed(instance))):
        yield Breach(place, "bad-yaml", *slip)
    elif rules.get("type") == "object" and instance is None:
        remedy = "Indent the lines that belong to it further than this one."
        yield Breach(place, "bad-value", "Nothing stands under this.", remedy)
    elif keyword == "maxProperties":
        message = f"There are {len(instance):,} entries here, and the limit is {rules[keyword]:,}."
        yield Breach(place, "too-large", message, "Take some out, or join some together.")
    elif keyword == "maxItems":
        message = f"This list has {counted(len(instance), 'item')}."
        yield Breach(place, "bad-value", message, _demand(error, rules))
    elif keyword == "maxLength":
        message = f"This has {len(instance):,} characters."
        yield Breach(place, "bad-value", message, _demand(error, rules), instance)
    else:
        shown = None if isinstance(instance, dict | list) else _as_typed(instance)
        yield Breach(place, "bad-value", "This is not allowed here.", _demand(error, rules), shown)


def _indent_hint(key: str, entries: Mapping[str, Any], known: Collection[str]) -> str:
    """An entry that is indented too little lands beside its section."""
    above = [each for each in takewhile(key.__ne__, entries) if each in known]
    if above and isinstance(entries[above[-1]], dict | None):
        return f"If it belongs under `{above[-1]}`, indent it further than that line. "
    return ""


def _as_typed(value: Any) -> str:
    if value is None or isinstance(value, str):
        return value or ""
    return json.dumps(value, default=str)


def _demand(error: Any, rules: dict[str, Any]) -> str:
    keyword = error.schema_path[-1] if error.schema_path else ""
    rule: Any = rules.get(keyword)
    if keyword == "type":
        kinds = [rule] if isinstance(rule, str) else rule
        quotes = "string" in kinds and isinstance(error.instance, int | float)
        wanted = listed((_KINDS[kind] for kind in kinds), "or")
        if "examples" in rules:
            wanted = "written like " + json.dumps(rules["examples"][0]).replace('"', "")
        return f"It must be {wanted}: put quotes round it." if quotes else f"It must be {wanted}."
    if keyword in ("enum", "const"):
        return must_be(rule if keyword == "enum" else [rule])
    demands = {
        "minimum": f"It must be at least {rule}.",
        "maximum": f"It must be at most {rule}.",
        "minLength": "It must not be empty.",
        "maxLength": f"It must be at most {rule} characters long.",
        "minProperties": "It must not be empty.",
        "minItems": f"It must list at least {rule}.",
        "maxItems": f"It must list at most {rule}.",
        "uniqueItems": "Nothing may be listed twice.",
    }
    return demands.get(keyword) or rules.get("description") or f"{error.message[:200]}."


def must_be(choices: Sequence[Any]) -> str:
    words = [_as_typed(each) or "empty" for each in choices]
    if len(words) > MOST_CHOICES_LISTED:
        return f"It must be {', '.join(words[:4])} and so on."
    return f"It must be {listed(words, 'or')}."
