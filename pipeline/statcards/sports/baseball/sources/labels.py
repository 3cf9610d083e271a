"""Names, sides and positions, without the decorations that sites give them."""

from __future__ import annotations

import html
import re
from functools import lru_cache
from typing import NamedTuple

from statcards.names import SUFFIXES, fold
from statcards.read.tables import Record
from statcards.sports.baseball.sources.rules import NAME_KEYS, POSITIONS

_LINK = re.compile(r"<a href=[^<>]*>([^<>]*)</a>")
_NOTE = re.compile(r"(?<=[ *#])(\([^()]*\)|\[[^\[\]]*\])| HOF\b")
_SHIRT_NUMBER = re.compile(r"^#\d{1,3} | #\d{1,3}$")
_MARKS = "*#+?†‡ "
_SIDES = {"l": "L", "left": "L", "r": "R", "right": "R", "b": "B", "both": "B"}
_SIDES |= {"s": "B", "switch": "B", "lh": "L", "rh": "R"}
# Baseball-Reference lists positions by their scorers' numbers, most played first: "*87/DH".
_SCORERS = dict(
    zip(
        "123456789DO", ("P", "C", "1B", "2B", "3B", "SS", "LF", "CF", "RF", "DH", "OF"), strict=True
    )
)
_SCORERS_LIST = re.compile(r"[*1-9DOH]*/?[*1-9DOH]*")


class Name(NamedTuple):
    text: str
    side: str | None
    bbref_id: str | None


def name_cell(record: Record) -> str:
    """The name as typed, whether in one column or two."""
    name, last, first = map(record.text, NAME_KEYS)
    if name and (first or not last or fold(last) in fold(name)):
        return name
    return f"{first or name} {last.replace(',', '')}".strip()


def read_name(cell: str) -> Name:
    r"""`Rizzo, Anthony* (40-man)\rizzoan01` is Anthony Rizzo, left-handed, with his id."""
    if link := _LINK.fullmatch(cell):
        cell = html.unescape(link[1])
    # Stars on both sides are emphasis, as in a table copied from a chat.
    text, bbref_id = re.sub(r"^(\*\*?)(.+)\1$", r"\2", cell), None
    if with_id := re.fullmatch(r"(.+)\\([a-z][a-z0-9.'_-]*)", cell):
        text, bbref_id = with_id.groups()
    text = _SHIRT_NUMBER.sub("", _NOTE.sub("", text).strip())
    bare = text.strip(_MARKS)
    marks = text.replace(bare, "", 1)
    side = "L" if "*" in marks else "B" if "#" in marks else None
    return Name(_given_name_first(bare) or cell, side, bbref_id)


def _given_name_first(name: str) -> str:
    parts = [part.split() for part in name.split(",") if part.strip()]
    if len(parts) < 2:
        return " ".join(name.strip(",").split())
    # "JR" in capitals after the only comma is a given name: "Murphy, JR".
    suffixes = [
        part.pop()
        for part in parts
        if fold(part[-1]) in SUFFIXES and part[-1] not in ("JR", "J.R.")
    ]
    parts = [part for part in parts if part]
    if len(parts) > 2:
        return name
    return " ".join([word for part in reversed(parts) for word in part] + suffixes)


@lru_cache(maxsize=256)
def read_side(cell: str) -> str | None:
    return _SIDES.get(fold(cell))


@lru_cache(maxsize=4096)
def read_positions(cell: str) -> tuple[str, ...]:
    """The positions in a cell, in its order. What is not one, such as "UT", is left out."""
    parts = [part.strip(" *") for part in re.split("[/,;-]", cell)]
    if fold(cell) in POSITIONS and len(parts) == 1 and "." not in cell:
        return (POSITIONS[fold(cell)],)
    if _SCORERS_LIST.fullmatch(cell):
        found = [_SCORERS.get(mark) for mark in cell]
    else:
        found = [POSITIONS.get(fold(part)) for part in parts if not part[-1:].isdigit()]
    return tuple(dict.fromkeys(filter(None, found)))
