"""The columns that a recipe reads from a table. docs/tables.md describes each key."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, Literal

from statcards.names import fold, words

_LONGEST_SPELLING_IN_WORDS = 4


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    headings: Sequence[str] = ()
    type: Literal["number", "whole", "innings", "text"] = "number"
    default: float | str | None = None
    label: str = ""
    loose_headings: Sequence[str] = ()
    optional: bool = False
    required: bool = False
    unless: str = ""  # a column that a row may have in place of all those that name it here
    least: float | None = None
    most: float | None = None
    part_of: Sequence[str] = ()
    words: Mapping[str, Any] = field(default_factory=dict)
    range_from: int | None = None
    pair: Literal["first", "headed"] | None = None
    in_record: Literal[1, 2, 3, 4] | None = None  # its place in a record such as 30-4-1 (19 KO)
    in_brackets: bool = False
    spellings: Mapping[str, Sequence[str]] = field(default_factory=dict)
    endings: Sequence[str] = ()
    identifies: bool = False
    combine: Literal["sum", "mean", "max", "min", "last"] | None = None
    only: str = ""
    table: str = ""
    stored: bool = True
    help: str = ""
    example: str = ""

    def __post_init__(self) -> None:
        if not self.label:
            own = self.name.replace("_", " ")
            heading = next(iter(self.headings), own.capitalize() if own[3:] else own.upper())
            object.__setattr__(self, "label", heading)

    @property
    def is_text(self) -> bool:
        return self.type == "text"

    @property
    def is_needed(self) -> bool:
        """A table must have it."""
        return not self.optional and not (self.is_text and self.default is not None)

    def word(self, text: str) -> Any:
        """What a word such as "Even" stands for, or None."""
        return self._words.get(text.casefold())

    def known(self, text: str) -> str | None:
        """The usual spelling of "Lt. Heavy", "MIDDLEWEIGHTS" or "HW", if it is in `spellings`."""
        return self._by_stem.get(self._stem(text)) if self.spellings else None

    def known_within(self, title: str) -> str | None:
        """The one known value that a title such as "middleweights_1980" speaks of."""
        parts = re.findall(r"[^\W\d]+", " ".join(words(title)))
        found, start = {self.known(title)} - {None}, 0
        while start < len(parts):
            runs = (parts[start : start + n] for n in range(_LONGEST_SPELLING_IN_WORDS, 0, -1))
            run = next((each for each in runs if self.known(" ".join(each))), [])
            # Among other words, "light" or "fly" without its ending may mean anything.
            is_full = not self.endings or fold(self.endings[0]) in "".join(run)
            if run and (is_full or len(run) == len(parts)):
                found.add(self.known(" ".join(run)))
            start += len(run) or 1
        return found.pop() if len(found) == 1 else None

    def _stem(self, text: str) -> str:
        joined = "".join(fold(str(self.word(word) or word)) for word in words(text))
        endings = "|".join(map(fold, self.endings))
        return re.sub(f"({endings})?s?({fold(self.name)})?$", "", joined, count=1) or joined

    @cached_property
    def _words(self) -> dict[str, Any]:
        return {str(word).casefold(): value for word, value in self.words.items()}

    @cached_property
    def _by_stem(self) -> dict[str, str]:
        forms = ((usual, each) for usual, more in self.spellings.items() for each in (usual, *more))
        return {self._stem(form): usual for usual, form in forms}


_KEYS = {each.name for each in fields(Column)} - {"name"}
_LISTS = ("headings", "loose_headings", "endings", "part_of")


def columns_of(section: Mapping[str, Mapping[str, Any] | None]) -> list[Column]:
    """From a `columns:` section that the schema has passed. The first is always `name`."""
    columns = []
    named = {"name" if key.lower() == "name" else key: given for key, given in section.items()}
    for name, given in {"name": None, **named}.items():
        keys = {key: value for key, value in (given or {}).items() if key in _KEYS}
        keys |= {key: _texts(keys[key]) for key in _LISTS if key in keys}
        keys |= {
            key: str(keys[key]) for key in ("label", "example", "only", "table") if key in keys
        }
        keys["spellings"] = {k: _texts(more) for k, more in keys.get("spellings", {}).items()}
        if name == "name":
            keys |= {"type": "text", "default": None, "optional": False}
        columns.append(Column(name, **keys))
    return columns


def _texts(value: Any) -> tuple[str, ...]:
    return () if value is None else tuple(map(str, value if isinstance(value, list) else [value]))
