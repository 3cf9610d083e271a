"""Finding the batting and pitching in a table, which may hold several of either."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import chain, pairwise
from pathlib import Path
from typing import Literal

from statcards.names import fold
from statcards.problems import Report
from statcards.read.headings import spread
from statcards.read.numbers import number
from statcards.read.parts import Part, find_parts
from statcards.read.tables import Header, Record, Row, Table, heading_key
from statcards.sports.baseball.model import Role
from statcards.sports.baseball.sources import vocabulary
from statcards.sports.baseball.sources.vocabulary import FIGURES, HITS, NEEDED, NOT_AT_BATS, key_of

Kind = Literal["batting", "pitching", "batting against"]
# The headings of one side's columns, by their places, without any prefix or suffix.
Side = dict[int, str]

# The counts by which two lines are told to be the same, or one the sum of others.
TELLING = ("ab", "outs", "h", "hr", "bb", "so")
_ONLY_PITCHING = frozenset({"innings", "outs", "bfp", "er", "era"})
_ONLY_BATTING = frozenset({"ab", "pa", "average"})
# Where one of these is repeated, its cells are read together. Of other headings, one is read.
_READ_TOGETHER = frozenset({"name", "_position", "ab", "h", "bb", "hr", "so"})
_SECTIONS = frozenset({"batting", "hitting", "pitching", "fielding", "catching"})
# A side, as it is named in a heading's prefix or suffix.
_SIDE_IN_AFFIX = re.compile(r"(?:^|[^a-z])(?:(bat|hit|off|b$)|(pit|p$)|(field|fld|catch|def))")
# Two halves of a season, which add up to the whole.
_OTHER_HALVES = {"home": "home", "away": "road", "road": "road"}
_OTHER_HALVES |= {"1sthalf": "1st", "firsthalf": "1st", "2ndhalf": "2nd", "secondhalf": "2nd"}
_PAIRS = (("L", "R"), ("home", "road"), ("1st", "2nd"))


@dataclass(eq=False, kw_only=True)
class Block(Part):
    """One side's rows under one header. A count against one hand has a key such as "L h"."""

    path: Path
    kind: Kind
    # Batting and pitching stand in one row, so most rows have no pitching.
    shares_rows: bool = False
    year: int | None = None

    def __post_init__(self) -> None:
        self.side, self.telling = self.kind, TELLING

    @property
    def role(self) -> Role:
        return _role(self.kind)

    @property
    def captions(self) -> tuple[str, ...]:
        """Where a year or a team may be named, nearest first."""
        return (self.caption, self.table.sheet or "", self.path.stem)

    @property
    def missing(self) -> list[str]:
        """The columns that cards need. One that follows exactly from others is not missing."""
        keys = set(self.header.columns)
        if len({"h", *HITS} - keys) == 1:
            keys |= {"h", *HITS}
        if keys >= {"pa", *NOT_AT_BATS}:
            keys.add("ab")
        if "outs" in keys or "bfp" in keys:
            keys.add("innings")
        if keys & set(vocabulary.WHO):
            keys.add("name")
        return [key for key in ("name", *NEEDED[self.role]) if key not in keys]

    @cached_property
    def is_lahman(self) -> bool:
        return {"playerid", "yearid"} <= set(map(heading_key, self.header.headings))


def _role(kind: Kind) -> Role:
    return "batter" if kind == "batting" else "pitcher"


def find_blocks(
    table: Table, path: Path, renamed: Mapping[str, str], report: Report
) -> list[Block]:
    """The table's blocks, top to bottom. `renamed` has the user's own headings."""
    parts = find_parts(table, partial(_as_header, table, renamed), report)
    return [block for part in parts for block in blocks_in(part, path, renamed)]


def blocks_in(part: Part, path: Path, renamed: Mapping[str, str]) -> Iterator[Block]:
    row = _renamed(part.header.headings, renamed)
    halves = _halves(row, part.above)
    row = {at: text for at, text in row.items() if not any(at in h for h in halves.values())}
    if halves and "h" not in _keys(row).values():
        sides = [row | next(iter(halves.values()))]
    else:
        sides = _by_affix(row) or _side_by_side(_without_fielding(row, part))
    for side in sides:
        kind = _kind(side, " ".join((part.caption, part.table.sheet or "", path.stem)))
        header = _matched(part.header, side, _role(kind))
        if halves and not sides[1:]:
            header = _with_halves(header, halves, _role(kind))
        records = [Record(header, each.row, each.cells) for each in part.records]
        yield Block(header, part.above, records, path=path, kind=kind, shares_rows=len(sides) > 1)


def _renamed(headings: Sequence[str], renamed: Mapping[str, str]) -> Side:
    keys = list(map(heading_key, headings))
    for beside, meanings in vocabulary.BESIDE.items():
        if heading_key(beside) in keys:
            renamed = {**{old: vocabulary.usual(new) for old, new in meanings.items()}, **renamed}
    return {at: renamed.get(key, headings[at]) for at, key in enumerate(keys)}


def _keys(side: Side) -> dict[int, str]:
    return {at: key for at, heading in sorted(side.items()) if (key := key_of(heading))}


def _places(side: Side, *keys: str) -> list[int]:
    return [at for at, key in _keys(side).items() if key in keys]


def _keeping(side: Side, places: Iterable[int]) -> Side:
    return {at: side[at] for at in places if at in side}


def _as_header(
    table: Table, renamed: Mapping[str, str], row: Row, above: Sequence[str]
) -> Header | None:
    if sum(cell[:1].isdigit() and cell[-1].isdigit() for cell in row.cells) >= 3:
        return None
    whole = _renamed(row.cells, renamed)
    side = whole | next(iter([*_halves(whole, ()).values(), *_by_affix(whole)]), {})
    header = _matched(Header(table, row.number, tuple(row.cells), {}), side, "batter")
    keys = set(_keys(side).values()) | (header.columns.keys() & {"name"})
    enough = len(keys) >= (3 if keys.intersection(vocabulary.WHO) else 5)
    # A row of tooltips may spell the headings out.
    return header if enough and keys & FIGURES else None


def _matched(header: Header, side: Side, role: Role) -> Header:
    """Of a repeated heading such as G, which fielding has too, the one nearest to the hits."""
    hits, keys = next(iter(_places(side, "h")), 0), _keys(side)
    places: dict[str, list[int]] = {}
    for at in sorted(side, key=lambda at: abs(at - hits)):
        places.setdefault(heading_key(side[at]), []).append(at)
    once = {own[0] for own in places.values()}
    row = Row(header.row, [side[at] if at in once else "" for at in range(len(header.headings))])
    found = vocabulary.HEADINGS[role].header(header.table, row)
    repeated = {
        key: tuple(_places(side, key)) for key in _READ_TOGETHER.intersection(keys.values())
    }
    halves = {
        (key, at): half
        for at, heading in side.items()
        for half, key in enumerate(vocabulary.PAIRS.get(heading.upper(), ()))
    }
    columns = {**{key: (at,) for key, at in halves}, **found.columns, **repeated}
    return replace(found, headings=header.headings, columns=columns, halves=halves)


def _affixes(heading: str) -> Iterable[tuple[str, str, str]]:
    """Each way to read a heading as a known one with a prefix or suffix: affix, joint and rest."""
    for cut in re.finditer(r"[_.:/ (-]+", heading[:100]):
        before, after = heading[: cut.start()], heading[cut.end() :].rstrip(")")
        for affix, rest in ((before, after), (after, before)):
            if key_of(rest):
                yield affix.casefold(), cut[0], rest


def _halves(row: Side, above: Sequence[str]) -> dict[str, Side]:
    """Such as "AB_LHP" and "AB_RHP", or two sets of columns under "vs LHP" and "vs RHP"."""
    halves: dict[str, Side] = {}
    for (at, heading), upper in zip(row.items(), spread(above, len(row)), strict=True):
        for affix, _, rest in (*_affixes(heading), (upper, "", heading)):
            versus = vocabulary.VERSUS.fullmatch(fold(affix))
            name = versus["hand"].upper() if versus else _OTHER_HALVES.get(fold(affix))
            if name and key_of(rest) in FIGURES:
                halves.setdefault(name, {}).setdefault(at, rest)
    halves = {name: half for name, half in halves.items() if _places(half, "h")}
    pair = next((pair for pair in _PAIRS if halves.keys() >= set(pair)), ())
    return {name: halves[name] for name in pair}


def _with_halves(header: Header, halves: Mapping[str, Side], role: Role) -> Header:
    """A count that is given only in halves is their sum. One may play in both in the same game."""
    found = {name: _matched(header, half, role).columns for name, half in halves.items()}
    columns, summed = dict(header.columns), set()
    first, second = found.values()
    for key in first.keys() & FIGURES:
        if columns.get(key) == first[key]:
            del columns[key]
            if key in second and key not in ("g", "era", "average"):
                columns[key] = first[key] + second[key]
                summed.add(key)
    for hand in found.keys() & {"L", "R"}:
        columns |= {f"{hand} {key}": places for key, places in found[hand].items()}
    return replace(header, columns=columns, summed=summed)


def _without_fielding(row: Side, part: Part) -> Side:
    """Fielding's headings mean other things. A row above marks it, or its innings do."""
    section, kept = "", {}
    for at, heading in row.items():
        label = heading_key(part.above[at]) if at < len(part.above) else ""
        section = label if label in _SECTIONS else section
        if section not in ("fielding", "catching") or key_of(heading) not in FIGURES:
            kept[at] = heading

    def total(at: int) -> float:
        return sum(number(record.cell(at), ",") or 0 for record in part.records)

    at_bats, hits = _places(kept, "ab"), _places(kept, "h")
    if at_bats and len(hits) == 1 and not _places(kept, "er", "era", "bfp"):
        headings = set(map(heading_key, kept.values()))
        has_fielding = _places(kept, "fielding") or {"po", "a", "e"} <= headings
        for at in _places(kept, "innings", "outs"):
            # A pitcher has some three at-bats against him in an inning. A fielder has under one.
            is_many = key_of(kept[at]) == "innings" and 2 * total(at) > total(at_bats[0])
            if has_fielding or is_many:
                del kept[at]
    return kept


def _by_affix(row: Side) -> list[Side]:
    """Scripts flatten headings to "batting_AB", "stat.hits" or "H_pit". Each side's own."""
    plain = _keys(row)
    # The joint is part of the affix: "P-H" is a pitcher's hits, but "P/IP" is a ratio.
    groups: dict[tuple[str, str], Side] = {}
    for at in sorted(row.keys() - plain):
        for affix, joint, rest in _affixes(row[at]):
            groups.setdefault((affix, joint), {}).setdefault(at, rest)
    has_hits = "h" in plain.values()
    sides: dict[int | None, Side] = {}
    for (affix, _), found in groups.items():
        named = _SIDE_IN_AFFIX.search(affix)
        if {"h", "bb"} <= set(_keys(found).values()) and (named or not has_hits):
            sides.setdefault(named.lastindex if named else None, {}).update(found)
    sides.pop(3, None)  # fielding
    # Figures under plain headings are a table of their own, if they hold hits.
    shared = {at: text for at, text in row.items() if not (has_hits and plain.get(at) in FIGURES)}
    affixed = [shared | found for found in sides.values()]
    return [row, *affixed] if affixed and has_hits else affixed


def _side_by_side(row: Side) -> list[Side]:
    """A header with hits twice is two tables, if it has names twice or both sides' columns."""
    keys, hits, names = _keys(row), _places(row, "h"), _places(row, "name")
    if len(hits) < 2:
        return [row]
    width = max(row) + 1
    if len(names) == len(hits) and all(a < b for a, b in zip(hits, names[1:], strict=False)):
        cuts = [0, *(_start_of_part(keys, at) for at in names[1:]), width]
        return [_keeping(row, range(a, b)) for a, b in pairwise(cuts)]
    pitching, batting = _places(row, *_ONLY_PITCHING, "w", "l"), _places(row, *_ONLY_BATTING)
    if not batting or not _places(row, *_ONLY_PITCHING):
        return [row]
    cut = _start_of_part(keys, max(pitching[0], batting[0]))
    if not hits[0] < cut <= hits[1]:
        return [row]
    end = next((at for at in _places(row, "fielding") if at > hits[1]), width)
    shared = [at for at in row if keys.get(at) not in FIGURES]
    return [_keeping(row, chain(shared, part)) for part in (range(cut), range(cut, end))]


def _start_of_part(keys: Mapping[int, str], at: int) -> int:
    """The second part may open with columns that the first has too, such as G."""
    while at - 1 in keys and keys[at - 1] in map(keys.get, range(at - 1)):
        at -= 1
    return at


def _kind(side: Side, captions: str) -> Kind:
    keys = set(_keys(side).values())
    pitching = keys & _ONLY_PITCHING or any(h.startswith("p_") for h in side.values())
    if {"ab", "doubles"} <= keys and not keys & {"er", "era", "w", "rbi"}:
        named_so = re.search("batting.?against|opponents?.?batting|allowed", captions, re.I)
        return "batting against" if pitching or named_so else "batting"
    if keys & _ONLY_PITCHING or (not keys & {"ab", "rbi"} and (pitching or {"w", "l"} <= keys)):
        return "pitching"
    return "batting"
