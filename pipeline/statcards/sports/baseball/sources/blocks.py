"""Finding the batting and pitching in a table, which may hold several of either."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import chain, pairwise
from pathlib import Path
from typing import Literal

from statcards.problems import Report
from statcards.read.parts import Part, find_parts
from statcards.read.people import NAME_KEYS
from statcards.read.tables import Header, Record, Row, Table, Vocabulary, header_at, heading_key
from statcards.sports.baseball.model import BATTING_COUNTS, PITCHING_COUNTS, Role
from statcards.sports.baseball.sources import vocabulary

Kind = Literal["batting", "pitching", "batting against"]

FIGURES = frozenset({*BATTING_COUNTS, *PITCHING_COUNTS, "singles", "innings", "era", "average"})
_ONLY_PITCHING = frozenset({"innings", "outs", "bfp", "er", "era"})
_ONLY_BATTING = frozenset({"ab", "pa", "average"})
_SECTIONS = frozenset({"batting", "hitting", "pitching", "fielding", "catching"})
# A side, as it is named in a heading's prefix or suffix.
_SIDE_IN_AFFIX = re.compile(r"(?:^|[^a-z])(?:(bat|hit|off|b$)|(pit|p$)|(field|fld|catch|def))")
_NAME_HEADING = re.compile(r"(player|person|batter|pitcher).*name.*|.*(full|player)name")


@dataclass(eq=False, kw_only=True)
class Block(Part):
    """The rows under one header, as one side's."""

    path: Path
    kind: Kind
    # Batting and pitching stand in one row, so most rows have no pitching.
    shares_rows: bool = False

    @property
    def role(self) -> Role:
        return "batter" if self.kind == "batting" else "pitcher"

    @property
    def captions(self) -> tuple[str, ...]:
        """Where a year or a team may be named, nearest first."""
        return (self.caption, self.table.sheet or "", self.path.stem)

    @cached_property
    def is_lahman(self) -> bool:
        return {"playerid", "yearid"} <= set(map(heading_key, self.header.headings))


def find_blocks(table: Table, path: Path, known: Vocabulary, report: Report) -> list[Block]:
    """The table's blocks, top to bottom."""
    blocks = []
    for part in find_parts(table, partial(_as_header, table, known), report):
        sides = _by_affix(part.header, known) or _side_by_side(
            _without_fielding(part.header, part.above)
        )
        for side in sides:
            kind = _kind(side, " ".join((part.caption, table.sheet or "", path.stem)))
            header = _with_fallbacks(side, "batter" if kind == "batting" else "pitcher")
            records = [Record(header, each.row, each.cells) for each in part.records]
            blocks.append(
                Block(header, part.above, records, path=path, kind=kind, shares_rows=len(sides) > 1)
            )
    return blocks


def _as_header(table: Table, known: Vocabulary, row: Row, above: Sequence[str]) -> Header | None:
    if sum(cell[:1].isdigit() and cell[-1].isdigit() for cell in row.cells) >= 3:
        return None
    header = header_at(table, row, known)
    keys = next(iter(_by_affix(header, known)), header).columns.keys()
    enough = len(keys) >= (3 if keys & vocabulary.WHO else 5)
    # A row of tooltips may spell the headings out.
    return header if enough and keys & FIGURES else None


def _keeping(header: Header, indexes: Iterable[int]) -> Header:
    kept = set(indexes)
    return header.with_keys(key if at in kept else None for at, key in enumerate(header.keys))


def _without_fielding(header: Header, above: Sequence[str]) -> Header:
    """A row of group names may mark off fielding, whose headings mean other things."""
    section, kept = "", []
    for index in range(len(header.keys)):
        label = heading_key(above[index]) if index < len(above) else ""
        section = label if label in _SECTIONS else section
        if section not in ("fielding", "catching") or header.keys[index] not in FIGURES:
            kept.append(index)
    return _keeping(header, kept)


def _by_affix(header: Header, known: Vocabulary) -> list[Header]:
    """Scripts flatten headings to "batting_AB", "stat.hits" or "H_pit". A header for each side."""
    groups: dict[str, dict[int, str]] = {}
    for index, heading in enumerate(header.headings):
        for cut in () if header.keys[index] else re.finditer(r"[_.:/ -]+", heading[:100]):
            before, after = heading[: cut.start()], heading[cut.end() :]
            for affix, rest in ((before, after), (after, before)):
                if key := known.key(rest):
                    groups.setdefault(affix.casefold(), {}).setdefault(index, key)
    sides: dict[int | None, dict[int, str]] = {}
    for affix, found in groups.items():
        side = _SIDE_IN_AFFIX.search(affix)
        if {"h", "bb"} <= set(found.values()) and (side or "h" not in header):
            sides.setdefault(side.lastindex if side else None, {}).update(found)
    sides.pop(3, None)  # fielding
    # Figures under plain headings are a table of their own, if they hold hits.
    shared = [None if "h" in header and key in FIGURES else key for key in header.keys]
    parts = [
        header.with_keys(found.get(index, key) for index, key in enumerate(shared))
        for found in sides.values()
    ]
    return [header, *parts] if parts and "h" in header else parts


def _side_by_side(header: Header) -> list[Header]:
    """A header with hits twice is two tables, if it has names twice or both sides' columns."""
    keys, hits = header.keys, header.columns.get("h", ())
    if len(hits) < 2:
        return [header]
    names = header.columns.get("name", ())
    if len(names) == len(hits) and all(a < b for a, b in zip(hits, names[1:], strict=False)):
        cuts = [0, *(_start_of_part(keys, index) for index in names[1:]), len(keys)]
        return [_keeping(header, range(a, b)) for a, b in pairwise(cuts)]
    pitching = [i for i, key in enumerate(keys) if key in _ONLY_PITCHING or key in ("w", "l")]
    batting = [i for i, key in enumerate(keys) if key in _ONLY_BATTING]
    if not batting or not _ONLY_PITCHING & header.columns.keys():
        return [header]
    cut = _start_of_part(keys, max(pitching[0], batting[0]))
    if not hits[0] < cut <= hits[1]:
        return [header]
    end = next((i for i in header.columns.get("fielding", ()) if i > hits[1]), len(keys))
    shared = [i for i, key in enumerate(keys) if key not in FIGURES]
    return [_keeping(header, chain(shared, part)) for part in (range(cut), range(cut, end))]


def _start_of_part(keys: Sequence[str | None], index: int) -> int:
    """The second part may open with columns that the first has too, such as G."""
    while keys[index - 1] is not None and keys[index - 1] in keys[: index - 1]:
        index -= 1
    return index


def _kind(header: Header, captions: str) -> Kind:
    keys = header.columns.keys()
    pitching = keys & _ONLY_PITCHING or any(h.startswith("p_") for h in header.headings)
    if {"ab", "doubles"} <= keys and not keys & {"er", "era", "w", "rbi"}:
        named_so = re.search("batting.?against|opponents?.?batting|allowed", captions, re.I)
        return "batting against" if pitching or named_so else "batting"
    if keys & _ONLY_PITCHING or (not keys & {"ab", "rbi"} and (pitching or {"w", "l"} <= keys)):
        return "pitching"
    return "batting"


def _with_fallbacks(header: Header, role: Role) -> Header:
    """With the headings whose meaning depends on the side, or on the other headings."""
    keys = list(header.keys)
    spelled = list(map(heading_key, header.headings))
    for beside, meanings in vocabulary.BESIDE.items():
        if heading_key(beside) in spelled:
            keys = [meanings.get(each, key) for each, key in zip(spelled, keys, strict=True)]
    names = [i for i, each in enumerate(spelled) if not keys[i] and _NAME_HEADING.fullmatch(each)]
    if names and not set(keys) & set(NAME_KEYS):
        keys[names[0]] = "name"
    taken: set[int] = set()
    for key, headings in vocabulary.FALLBACKS[role].items():
        wanted = set(map(heading_key, headings))
        for index, heading in enumerate(spelled):
            free = index not in taken and keys[index] != vocabulary.IGNORED
            if key not in keys and free and heading in wanted:
                keys[index] = key
                taken.add(index)
    return header.with_keys(keys)
