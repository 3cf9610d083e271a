"""Texts with `{name}` or `{name:format}` in them, and conditions. Nothing here is ever run."""

from __future__ import annotations

import re
from collections import UserDict
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, lru_cache
from typing import Any

from statcards.formats import NOT_RECORDED, format_number

Values = Mapping[str, Any]  # by names in lower case

SLOT = re.compile(r"\{\{|\}\}|\{([^{}:]*)(?::([^{}]*))?\}")
SEPARATOR = " · "
LONGEST_TEXT = 2000
_NAME = re.compile(r"\w+(\.\w+)*")


class Later(UserDict[str, Any]):
    """Values, by names in lower case, that are worked out when one of them is first wanted.

    One that is slow may be given as a function.
    """

    def __init__(self, work: Callable[[], dict[str, Any]]) -> None:
        self._work = work

    @cached_property
    def data(self) -> dict[str, Any]:  # type: ignore[override]
        return self._work()

    def __getitem__(self, key: str) -> Any:
        return value() if callable(value := self.data.get(key)) else value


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
def _slots_of(text: str) -> list[tuple[list[tuple[str, str, str | None]], str]]:
    """For each part between " · ": its slots (words before, name, format), and its last words."""
    parts = []
    for part in text.split(SEPARATOR):
        slots, words, start = [], "", 0
        for slot in SLOT.finditer(part):
            words, start = words + part[start : slot.start()], slot.end()
            if slot[1] is None:
                words += slot[0][0]
            else:
                slots.append((words, slot[1].strip().lower(), slot[2]))
                words = ""
        parts.append((slots, words + part[start:]))
    return parts


def value_of(values: Values, name: str) -> Any:
    """A dot reaches inside a value: `shot.three`, or `strengths.1` for the first of a list."""
    name, first, inner = _parts_of(name)
    if name in values:
        return values[name]
    value = values.get(first)
    for key in inner:
        if type(value) is Later or (type(value) is dict and key in value):
            value = value[key]
        elif value and isinstance(value, (dict, list)):
            items = enumerate(value, 1) if isinstance(value, list) else value.items()
            value = {str(its).lower(): each for its, each in items}.get(key)
        else:
            return None
    return value


def as_text(value: Any, pattern: str | None = None, missing: str = NOT_RECORDED) -> str:
    if value is None:
        return missing
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if isinstance(value, (int, float)):
        return format_number(value, pattern or "0.###")
    if isinstance(value, list):
        return " ".join(as_text(each, pattern) for each in value) or missing
    if isinstance(value, Mapping):
        if "" in value:  # what it goes by, such as a group's name
            return str(value[""])
        return ", ".join(f"{key} {as_text(each, pattern)}" for key, each in value.items())
    return str(value)


def fill(text: str, values: Values, formats: Values, missing: str = NOT_RECORDED) -> str:
    """`formats` holds the usual format of some names.

    Of several parts between " · ", one that has nothing to show is left out.
    """
    parts, kept = _slots_of(text), []
    for slots, last_words in parts:
        filled, shows = "", not slots or len(parts) == 1
        for words, name, pattern in slots:
            value = value_of(values, name)
            own = value if type(value) is str else as_text(value, pattern or formats.get(name), "")
            if own:
                shows = True
            elif value is None or isinstance(value, list):
                own = missing
            filled += words + own[:LONGEST_TEXT]
        if shows:
            kept.append(filled + last_words)
    return SEPARATOR.join(kept)[:LONGEST_TEXT]


def names_tested(condition: str | Mapping[str, Any]) -> Iterable[str]:
    """`starter` and `not starter` are short for `{starter: true}` and `{starter: false}`."""
    if isinstance(condition, str):
        return [condition[4:] if condition[:4].lower() == "not " else condition]
    return condition


def holds(condition: str | Mapping[str, Any] | None, values: Values) -> bool:
    if isinstance(condition, str):
        is_negated = condition[:4].lower() == "not "
        return bool(value_of(values, condition[4 * is_negated :])) != is_negated
    return not condition or all(_is(value_of(values, n), wanted) for n, wanted in condition.items())


def _is(value: Any, wanted: Any) -> bool:
    if isinstance(wanted, bool):
        return bool(value) == wanted
    if isinstance(wanted, list):
        return any(_is(value, each) for each in wanted)
    if value is None:
        return bool(wanted is None or wanted == NOT_RECORDED)
    if isinstance(value, list):
        return any(_is(each, wanted) for each in value)
    return as_text(value).casefold() == as_text(wanted).casefold()
