"""Reading a file of house ratings, as people type it. See schemas/overrides.schema.json."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from typing import Any

from statcards.cardset.game import Value, flatten
from statcards.names import fold
from statcards.problems import InputError, Problem
from statcards.read import schema
from statcards.read.schema import Breach
from statcards.read.yamlfile import Document, Place, plain_value

OVERRIDES_FORMAT = 1
_EXAMPLE = (
    "Write `overrides:`, and under it for each card `- card: NAME` with `rating:`, `value:` and "
    "`reason:` lined up below `card:`."
)


@dataclass(frozen=True)
class Wish:
    """One rating and its new value, as they were typed."""

    rating: str
    value: Value
    reason: str
    line: int | None
    has_plus: bool  # YAML reads +5 as 5, but whoever typed it may have meant five more


@dataclass(frozen=True)
class Entry:
    card: str
    role: str | None
    group: str | None
    wishes: list[Wish]
    line: int | None


def read_entries(document: Document, group_noun: str) -> tuple[list[Entry], list[Problem]]:
    """The sound entries, and what is wrong with the others."""
    if newer := schema.newer_format(document, OVERRIDES_FORMAT):
        raise InputError(newer)
    place, listed, problems = _find_list(document)
    fields_of_entry = schema.load("overrides")["$defs"]["entry"]["properties"]
    synonyms = {fold(group_noun): "team"} | {
        word: key for key, rules in fields_of_entry.items() for word in rules.get("synonyms", ())
    }
    entries, lines = [], document.text.splitlines()
    for number, typed in enumerate(listed):
        if typed is None:
            continue
        fields = _Fields(typed, (*place, number), document, synonyms)
        if faults := fields.problems("overrides#/$defs/entry"):
            problems += faults
        else:
            entries.append(_entry(fields, lines))
    return entries, problems


def _find_list(document: Document) -> tuple[Place, list[Any], list[Problem]]:
    """The entries may stand under `overrides:` or by themselves."""
    data, problems = document.data, list(document.faults)
    if data is None or isinstance(data, list):
        return (), data or [], problems
    top = _Fields(data, (), document, {})
    if not isinstance(data, dict) or not isinstance(top.values.get("overrides", 0), list | None):
        message = "This is not a list of house ratings."
        raise InputError(Problem("not-overrides", message, _EXAMPLE, file=document.file))
    listed, top.values["overrides"] = top.values["overrides"], []
    return top.place_of("overrides"), listed or [], problems + top.problems("overrides")


class _Fields:
    """A mapping under the schema's own keys, whatever the case or synonym that was typed."""

    def __init__(
        self, typed: Any, place: Place, document: Document, synonyms: dict[str, str]
    ) -> None:
        self._place, self._document = place, document
        self._typed_as: dict[str, str] = {}
        self._twice: list[Breach] = []
        self.values: Any = {} if isinstance(typed, dict) else typed
        for key in typed if isinstance(typed, dict) else ():
            self._add(synonyms.get(fold(key), fold(key)), key, typed[key])

    def _add(self, key: str, typed: str, value: Any) -> None:
        if key in self._typed_as:
            message = f"This says the same as `{self._typed_as[key]}`."
            self._twice.append(Breach((typed,), "duplicate-key", message, "Remove one of them."))
        self._typed_as[key] = typed
        if key == "ratings" and isinstance(value, dict):
            value = flatten(value, lists=False)
        elif key == "format" and isinstance(value, str):
            value = plain_value(value)
        elif isinstance(value, str):
            value = " ".join(value.split())
        if value is not None or key not in ("role", "team", "division", "card", "reason"):
            self.values[key] = value

    def place_of(self, *keys: str | int) -> Place:
        return (*self._place, *(self._typed_as.get(str(key), key) for key in keys[:1]), *keys[1:])

    def line(self, key: str, *below: str) -> int | None:
        return self._document.line(self.place_of(key, *below))

    def problems(self, schema_name: str) -> list[Problem]:
        card = self.values.get("card") if isinstance(self.values, dict) else None
        return [
            replace(breach, place=self.place_of(*breach.place)).problem(
                self._document, card if isinstance(card, str) else None, len(self._place)
            )
            for breach in (*self._twice, *schema.breaches(self.values, schema_name))
        ]


def _has_plus(value: Value, line: str) -> bool:
    if isinstance(value, str):
        return value.startswith("+")
    return re.search(rf":\s+\+{re.escape(str(value))}\s*(?:$|[,}}#])", line) is not None


def _entry(fields: _Fields, lines: list[str]) -> Entry:
    values = fields.values

    def wish(rating: object, value: Value, *keys: str) -> Wish:
        line = fields.line(*keys)
        typed_on = line if keys[1:] else fields.line("value")
        has_plus = _has_plus(value, lines[typed_on - 1] if typed_on else "")
        return Wish(str(rating), value, str(values["reason"]), line, has_plus)

    wishes = [wish(key, value, "ratings", key) for key, value in values.get("ratings", {}).items()]
    if "rating" in values:
        wishes.append(wish(values["rating"], values["value"], "rating"))
    group = values.get("team", values.get("division"))
    return Entry(
        str(values["card"]),
        values.get("role"),
        None if group is None else str(group),
        wishes,
        fields.line("card"),
    )
