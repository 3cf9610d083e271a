"""YAML files as people edit them, with the line of every value.

Values are built straight from the parser's events. That is several times faster than PyYAML's own
constructor, and lets `NO`, `1-41`, `012` and `7:5` mean what they look like.
"""

from __future__ import annotations

import hashlib
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import yaml

from statcards.problems import InputError, Problem, Report
from statcards.read.text import decode, read_bytes
from statcards.read.yamlslips import QUOTE_IT, Loader, find_slip
from statcards.rounding import whole_if_exact

DEEPEST = 30
MOST_VALUES_FROM_ALIASES = 100_000

Place = tuple[str | int, ...]
ITS_TEXT = -1  # after a key's place: where its value begins, which may be a later line

_WHOLE = re.compile(r"[-+]?[0-9]{1,18}")
_DECIMAL = re.compile(r"[-+]?([0-9]{1,18}\.[0-9]*|\.[0-9]+)([eE][-+]?[0-9]{1,2})?")
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
# At the top of a file these are names, so edition 1.10 is not edition 1.1.
_ALWAYS_TEXT = frozenset({"title", "edition"})


@dataclass(frozen=True, eq=False)
class Document:
    """A file's data. `faults` are keys given twice, which do not stop it being read."""

    file: str
    sha256: str
    data: Any
    faults: list[Problem]
    text: str

    def line(self, place: Place) -> int | None:
        """The line of the value at these keys and indexes, or of the nearest that holds it."""
        holders = (place[:length] for length in range(len(place), -1, -1))
        return next((self._lines[holder] for holder in holders if holder in self._lines), None)

    @cached_property
    def _lines(self) -> dict[Place, int]:
        lines: dict[Place, int] = {}
        _Builder(self.text, self.file, lines).document()
        return lines


def read_yaml(path: Path, label: str | None = None, report: Report | None = None) -> Document:
    """`label` is the file's name in messages."""
    return parse_yaml(read_bytes(path), label or path.name, report)


def parse_yaml(data: bytes, file: str, report: Report | None = None) -> Document:
    text = decode(data, file, report)
    # Text pasted from a web page is often indented with no-break spaces.
    if "\xa0" in text:
        text = re.sub(r"(?m)^[ \xa0-]+|:\xa0", lambda found: found[0].replace("\xa0", " "), text)
    # Text copied from a forum may still have its fence.
    if text.lstrip().startswith("```"):
        text = re.sub(r"(?m)^```\w*", "", text)
    digest = hashlib.sha256(data).hexdigest()
    builder = _Builder(text, file, None)
    return Document(file, digest, builder.document(), builder.faults, text)


@lru_cache(maxsize=32768)
def plain_value(text: str) -> Any:
    """What unquoted text stands for. 39.0 is 39."""
    if _WHOLE.fullmatch(text):
        return int(text)
    if _DECIMAL.fullmatch(text):
        return whole_if_exact(float(text))
    return _WORDS.get(text.lower(), text)


def _line_of(event: Any) -> int:
    return int(event.start_mark.line) + 1


class _Builder:
    def __init__(self, text: str, file: str, lines: dict[Place, int] | None) -> None:
        self._text, self._file, self._lines = text, file, lines
        self._anchors: dict[str, Any] = {}
        self._copied = 0
        self.faults: list[Problem] = []

    def document(self) -> Any:
        try:
            self._next: Callable[[], Any] = Loader(self._text).get_event
            self._next()
            if isinstance(self._next(), yaml.StreamEndEvent):
                return None
            data = self._value(self._next(), ())
            self._next()
            if not isinstance(extra := self._next(), yaml.StreamEndEvent):
                message = "A line of --- cannot stand in the middle of the file."
                raise self._refusal(extra, "bad-yaml", message, "Remove it.")
        except yaml.YAMLError as error:
            line, slip = find_slip(self._text, error)
            raise InputError(Problem("bad-yaml", *slip, file=self._file, line=line)) from None
        return data

    def _value(self, event: Any, place: Place) -> Any:
        if self._lines is not None:
            self._lines.setdefault(place, _line_of(event))
        kind = type(event)
        if kind is yaml.ScalarEvent:
            value = plain_value(event.value) if event.implicit[0] else event.value
        elif kind is yaml.AliasEvent:
            if event.anchor not in self._anchors:
                message = "The * at the start of this value has a special meaning."
                raise self._refusal(event, "bad-yaml", message, QUOTE_IT)
            return self._copy(self._anchors[event.anchor], event, len(place))
        else:
            self._limit_depth(event, len(place))
            value = self._mapping(place) if kind is yaml.MappingStartEvent else self._list(place)
        if event.anchor:
            self._anchors[event.anchor] = value
        return value

    def _list(self, place: Place) -> list[Any]:
        items: list[Any] = []
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            items.append(self._value(event, (*place, len(items))))
        return items

    def _mapping(self, place: Place) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while type(event := self._next()) is not yaml.MappingEndEvent:
            if type(event) is not yaml.ScalarEvent:
                message = "A { or [ stands where a name should."
                raise self._refusal(event, "bad-yaml", message, QUOTE_IT)
            key = event.value
            if self._lines is not None:
                self._lines[*place, key] = _line_of(event)
            if key in mapping:
                twice = "duplicate-key", "This key is given twice.", "Remove one of them."
                self.faults.append(Problem(*twice, self._file, line=_line_of(event), field=key))
            event = self._next()
            if self._lines is not None:
                self._lines[*place, key, ITS_TEXT] = _line_of(event)
            if type(event) is not yaml.ScalarEvent or event.anchor:
                mapping[key] = self._value(event, (*place, key))
            else:
                mapping[key] = plain_value(event.value) if event.implicit[0] else event.value
            if not place and key in _ALWAYS_TEXT and type(event) is yaml.ScalarEvent:
                mapping[key] = None if mapping[key] is None else event.value
        if isinstance(mapping.get("<<"), dict):
            return {**mapping.pop("<<"), **mapping}
        return mapping

    def _copy(self, value: Any, event: Any, depth: int) -> Any:
        self._copied += 1
        if self._copied > MOST_VALUES_FROM_ALIASES:
            message = f"Aliases repeat more than the limit of {MOST_VALUES_FROM_ALIASES:,} values."
            raise self._refusal(event, "too-large", message, "Write the values out.")
        self._limit_depth(event, depth)
        if isinstance(value, dict):
            return {key: self._copy(each, event, depth + 1) for key, each in value.items()}
        if isinstance(value, list):
            return [self._copy(each, event, depth + 1) for each in value]
        return value

    def _limit_depth(self, event: Any, depth: int) -> None:
        if depth > DEEPEST:
            message = f"The file is nested deeper than the limit of {DEEPEST} levels."
            raise self._refusal(event, "too-large", message, "Check that it is the right file.")

    def _refusal(self, event: Any, code: str, message: str, remedy: str) -> InputError:
        return InputError(Problem(code, message, remedy, self._file, line=_line_of(event)))
