"""Texts with `{name}` or `{name:format}` in them, and conditions. Nothing here is ever run."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from statcards.formats import NOT_RECORDED, format_number

Values = Mapping[str, Any]  # by names in lower case
Condition = tuple[tuple[str, object], ...]  # names, with the value or values that each must have

SLOT = re.compile(r"\{\{|\}\}|\{([^{}:]*)(?::([^{}]*))?\}")
SEPARATOR = " · "
LONGEST_TEXT = 2000
_NAME = re.compile(r"\w+(\.\w+)*")


class Later:
    """Values, by names in lower case, that are worked out when one of them is first wanted.

    One that is slow may be given as a function. The one named "" is what they go by together.
    """

    __slots__ = ("_values", "_work")

    def __init__(self, work: Callable[[], Values]) -> None:
        self._work = work
        self._values: Values | None = None

    def __getitem__(self, key: str) -> Any:
        if self._values is None:
            self._values = self._work()
        return value() if callable(value := self._values.get(key)) else value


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


@lru_cache(maxsize=1024)
def _lone_name(text: str) -> str:
    """Of a text that is just `{name}`, as most are."""
    return text[1:-1].lower() if text[0] + text[-1] == "{}" and _NAME.fullmatch(text[1:-1]) else ""


def value_of(values: Values, name: str) -> Any:
    """A dot reaches inside a value: `shot.three`, or `strengths.1` for the first of a list."""
    name, first, inner = _parts_of(name)
    if name in values:
        return values[name]
    value = values.get(first)
    if inner and type(value) not in (Later, dict, list):
        value = values.get(f"{first}.")  # a group of values whose name the recipe has taken
    for key in inner:
        if type(value) is Later or (type(value) is dict and key in value):
            value = value[key]
        elif value and isinstance(value, (dict, list)):
            items = enumerate(value, 1) if isinstance(value, list) else value.items()
            value = {str(its).lower(): each for its, each in items}.get(key)
        else:
            return None
    return value


def as_text(value: object, pattern: str | None = None, missing: str = NOT_RECORDED) -> str:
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
    if isinstance(value, Later):
        return as_text(value[""], pattern, missing)
    if isinstance(value, Mapping):
        if "" in value:  # what it goes by, such as a group's name
            return str(value[""])
        return ", ".join(f"{key} {as_text(each, pattern)}" for key, each in value.items())
    return str(value)


def fill(text: str, values: Values, formats: Mapping[str, str], missing: str = NOT_RECORDED) -> str:
    """`formats` holds the usual format of some names.

    Of several parts between " · ", one that has nothing to show is left out.
    """
    if "{" not in text and "}" not in text:
        return text
    if name := _lone_name(text):
        value = value_of(values, name)
        return (value if type(value) is str else as_text(value, formats.get(name), missing))[
            :LONGEST_TEXT
        ]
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


def condition_of(written: str | Mapping[str, object]) -> Condition:
    """`starter` and `not starter` are short for `{starter: true}` and `{starter: false}`."""
    if not isinstance(written, str):
        return tuple((n, tuple(it) if isinstance(it, list) else it) for n, it in written.items())
    return ((written[4:], False) if written[:4].lower() == "not " else (written, True),)


def holds(condition: Condition, values: Values) -> bool:
    for name, wanted in condition:  # noqa: SIM110 - it is asked for each part of each card
        if not _is(value_of(values, name), wanted):
            return False
    return True


def _is(value: object, wanted: object) -> bool:
    if isinstance(wanted, bool):
        return bool(value) == wanted
    if isinstance(wanted, tuple):
        return any(_is(value, each) for each in wanted)
    if value is None:
        return bool(wanted is None or wanted == NOT_RECORDED)
    if isinstance(value, list):
        return any(_is(each, wanted) for each in value)
    return as_text(value).casefold() == as_text(wanted).casefold()
