"""Texts with `{name}` or `{name:format}` in them, and conditions. Nothing here is ever run."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from statcards.formats import NOT_RECORDED, format_number

Values = Mapping[str, Any]  # by names in lower case

SLOT = re.compile(r"\{\{|\}\}|\{([^{}:]*)(?::([^{}]*))?\}")
SEPARATOR = " · "
LONGEST_TEXT = 2000
_NAME = re.compile(r"\w+(\.\w+)*")


@lru_cache(maxsize=1024)
def names_in(text: str) -> tuple[str, ...]:
    return tuple(slot[1].strip().lower() for slot in SLOT.finditer(text) if slot[1] is not None)


@lru_cache(maxsize=1024)
def as_template(shown: str) -> str:
    """Where a value is to be shown, a bare name stands for `{name}`."""
    return f"{{{shown}}}" if _NAME.fullmatch(shown) else shown


@lru_cache(maxsize=1024)
def _parts_of(written: str) -> tuple[str, str, list[str]]:
    name = written.strip().lower()
    first, *inner = name.split(".")
    return name, first, inner


@lru_cache(maxsize=1024)
def _only_slot(text: str) -> tuple[str, str | None] | None:
    """The name and format of a text that is one slot and no more, as most are."""
    slot = SLOT.fullmatch(text)
    return (slot[1].strip().lower(), slot[2]) if slot and slot[1] is not None else None


def value_of(values: Values, name: str) -> Any:
    """A dot reaches inside a value: `shot.three`, or `strengths.1` for the first of a list."""
    name, first, inner = _parts_of(name)
    if name in values:
        return values[name]
    value = values.get(first)
    for key in inner:
        if isinstance(value, dict) and key in value:
            value = value[key]
            continue
        if not isinstance(value, dict | list):
            return None
        items = enumerate(value, 1) if isinstance(value, list) else value.items()
        value = next((each for its, each in items if str(its).lower() == key), None)
    return value


def as_text(value: Any, pattern: str | None = None, missing: str = NOT_RECORDED) -> str:
    if value is None:
        return missing
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if isinstance(value, int | float):
        return format_number(value, pattern or "0.###")
    if isinstance(value, list):
        return " ".join(as_text(each, pattern) for each in value) or missing
    if isinstance(value, dict):
        if "" in value:  # what it goes by, such as a group's name
            return str(value[""])
        return ", ".join(f"{key} {as_text(each, pattern)}" for key, each in value.items())
    return str(value)


def fill(text: str, values: Values, formats: Values, missing: str = NOT_RECORDED) -> str:
    """`formats` holds the usual format of some names.

    Of several parts between " · ", one that has nothing to show is left out.
    """

    if only := _only_slot(text):
        name, pattern = only
        return as_text(value_of(values, name), pattern or formats.get(name), missing)[:LONGEST_TEXT]
    if "{" not in text and "}" not in text:
        return text

    def written(slot: re.Match[str]) -> str:
        if slot[1] is None:
            return slot[0][0]
        pattern = slot[2] or formats.get(slot[1].strip().lower())
        return as_text(value_of(values, slot[1]), pattern, missing)[:LONGEST_TEXT]

    def is_empty(part: str) -> bool:
        names = names_in(part)
        return bool(names) and all(
            not as_text(value_of(values, name), missing="") for name in names
        )

    if SEPARATOR in text:
        text = SEPARATOR.join(part for part in text.split(SEPARATOR) if not is_empty(part))
    return SLOT.sub(written, text)[:LONGEST_TEXT]


def tests_in(condition: str | Mapping[str, Any] | None) -> Mapping[str, Any]:
    """`starter` and `not starter` are short for `{starter: true}` and `{starter: false}`."""
    if isinstance(condition, str):
        is_negated = condition[:4].lower() == "not "
        return {condition[4 * is_negated :]: not is_negated}
    return condition or {}


def holds(condition: str | Mapping[str, Any] | None, values: Values) -> bool:
    if isinstance(condition, str) and " " not in condition:
        return bool(value_of(values, condition))
    return all(_is(value_of(values, name), wanted) for name, wanted in tests_in(condition).items())


def _is(value: Any, wanted: Any) -> bool:
    if isinstance(wanted, list):
        return any(_is(value, each) for each in wanted)
    if isinstance(wanted, bool):
        return bool(value) == wanted
    if isinstance(value, list):
        return any(_is(each, wanted) for each in value)
    return as_text(value).casefold() == as_text(wanted).casefold()
