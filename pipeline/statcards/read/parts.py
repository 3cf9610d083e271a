"""The stretches of a table that stand under one header, without titles, notes and totals."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cached_property
from itertools import islice, zip_longest

from statcards.names import counted
from statcards.problems import Report
from statcards.read.columns import Column
from statcards.read.headings import CLUES, Headings, Place, numbered
from statcards.read.summaries import is_summary_label, without_summaries
from statcards.read.tables import ROWS_SEARCHED_FOR_HEADER, Header, Record, Table
from statcards.read.text import tidy

ENOUGH_HEADINGS = 3
LONGEST_NAME_IN_WORDS = 6
_MOST_ROWS_NAMED = 8
_FIGURE = re.compile(r"(?:^|\t) *[-+]?[\d.,]*\d[ %]*(?:\t|$)")
_NOTE = re.compile(
    r"[#*(]|//|(notes?|sources?|provided by|generated)\b|.*(:|\d{4}-\d\d|\d+ \w+s$)|\W+$", re.I
)


@dataclass(eq=False)
class Part:
    """`titles` holds the group that a row stands under, by the row's number."""

    header: Header
    places: dict[str, list[Place]]
    records: list[Record] = field(default_factory=list)
    titles: dict[Record, str] = field(default_factory=dict)
    is_yaml: bool = False

    def add(self, row: int, cells: Sequence[str], title: str) -> None:
        self.records.append(record := Record(self.header, row, cells))
        if title:
            self.titles[record] = title

    def column(self, key: str) -> Iterator[tuple[Place, Sequence[str]]]:
        """Each place of a column, with its cells as they were saved. The part must be complete."""
        for place in self.places.get(key, ()):
            is_there = place.at < len(self._columns)
            yield place, self._columns[place.at] if is_there else [""] * len(self.records)

    @cached_property
    def _columns(self) -> list[tuple[str, ...]]:
        width = max((place.at for places in self.places.values() for place in places), default=0)
        rows = (record.cells for record in self.records)
        return list(islice(zip_longest(*rows, fillvalue=""), width + 1))

    def texts(
        self, key: str, read: Callable[[str, Place], str] = lambda text, _: text
    ) -> list[str]:
        """Each row's first cell in a column that is not blank once it is tidied and `read`."""
        texts = [""] * len(self.records)
        for place, cells in self.column(key):
            meant = {cell: read(tidy(cell), place) for cell in set(cells)}
            texts = [text or meant[cell] for text, cell in zip(texts, cells, strict=True)]
        return texts

    @cached_property
    def names(self) -> dict[Record, str]:
        cells = zip(self.records, *map(self.texts, ("name", "_first", "_last")), strict=True)
        return {record: name or f"{first} {last}".strip() for record, name, first, last in cells}

    def name_in(self, texts: Sequence[str]) -> str:
        return "".join(replace(self, records=[Record(self.header, 0, texts)]).names.values())


def new_part(
    table: Table, row: int, texts: Sequence[str], headings: Headings, above: Sequence[str] = ()
) -> Part:
    # A heading that spans both rows of a header is saved in the upper one.
    pairs = zip_longest(texts, above if sum(map(bool, above)) > 1 else (), fillvalue="")
    names = numbered([own or upper for own, upper in pairs])
    places = headings.places(names, above)
    keys = {place.at: key for key in reversed(places) for place in places[key]}
    return Part(Header(table, row, tuple(names), tuple(map(keys.get, range(len(names))))), places)


def parts_of(
    table: Table, headings: Headings, group: Column | None, report: Report, least: int | None = None
) -> list[Part]:
    """A header is a row that names `least` of the columns. A sheet may hold several."""
    needed = sum(column.is_needed and column is not group for column in headings.columns)
    least = least or min(ENOUGH_HEADINGS, max(needed, 2))
    parts: list[Part] = []
    title, above, left_out = "", list[str](), list[int]()
    lone = _group_titles(table) if group and not group.spellings else set()
    for count, (number, cells) in enumerate(table.rows()):
        is_repeat = bool(parts) and cells[:2] == list(parts[-1].header.headings[:2])
        if parts and not is_repeat and _FIGURE.search("\t".join(cells)):
            parts[-1].add(number, cells, title)
            above = []
            continue
        if not parts and count > ROWS_SEARCHED_FOR_HEADER:
            break
        texts = list(map(tidy, cells))
        filled = list(filter(None, texts))
        part = new_part(table, number, texts, headings, above)
        # Right under a header, a row that names fewer columns only explains them.
        rival = _columns_named(parts[-1]) if above and parts and not parts[-1].records else 0
        if _columns_named(part) >= max(least, rival):
            parts.append(part)
            # The column of names may be headed "Heavyweights".
            if not {"name", "_last"} & part.places.keys() and group and group.known(texts[0]):
                part.places["name"], title = [Place(0)], texts[0]
        elif len(filled) == 1 and (named := _title(filled[0], group, number in lone, not parts)):
            title = named
        elif parts and _is_note(parts[-1], texts):
            left_out.append(number)
        elif parts:
            parts[-1].add(number, cells, title)
        above = texts if len(filled) > 1 else []
    if left_out:
        rows = ", ".join(map(str, left_out[:_MOST_ROWS_NAMED]))
        more = ", and more" * (len(left_out) > _MOST_ROWS_NAMED)
        notes = counted(len(left_out), "row")
        report.remark(f"{table.label}: left out {notes} of notes (row {rows}{more}).")
    return list(_without_summaries(_joined(parts), headings, report))


def _columns_named(part: Part) -> int:
    return len({"name" if key == "_last" else key for key in part.places} - CLUES.keys())


def _group_titles(table: Table) -> set[int]:
    """Rows of one cell, if there are several and one comes before the first figures."""
    lone: list[int] = []
    waiting = None
    for number, cells in table.rows():
        filled = [cell for cell in cells if cell.strip()]
        if len(filled) == 1:
            waiting = None if _NOTE.match(filled[0]) else number
        elif _FIGURE.search("\t".join(cells)):
            if waiting is None and not lone:
                break
            lone += [waiting] if waiting else []
            waiting = None
    return set(lone) if len(lone) > 1 else set()


def _title(text: str, group: Column | None, is_title: bool, is_on_top: bool) -> str | None:
    if group is None or is_title:
        return text if is_title else None
    is_plural = any(f"{ending}s".lower() in text.lower() for ending in group.endings)
    return group.known(text) or (group.known_within(text) if is_on_top or is_plural else None)


def _is_note(part: Part, texts: Sequence[str]) -> bool:
    """Of a row that has no plain figure."""
    name = part.name_in(texts)
    if not {"name", "_last"} & part.places.keys():
        name = next(filter(None, texts))
    if not name:
        return not any(text[:1].isdigit() and " " not in text for text in texts)
    is_prose = bool(_NOTE.match(name)) or len(name.split()) > LONGEST_NAME_IN_WORDS
    return is_prose and not any(text[:1].isdigit() for text in texts if text != name)


def _joined(parts: Sequence[Part]) -> list[Part]:
    """A header that is only repeated begins no new part."""
    kept: list[Part] = []
    for part in parts:
        if kept and kept[-1].header.headings == part.header.headings:
            kept[-1].records += part.records
            kept[-1].titles |= part.titles
        else:
            kept.append(part)
    return kept


def _without_summaries(parts: list[Part], headings: Headings, report: Report) -> Iterator[Part]:
    for part in parts:
        figures = [c.name for c in headings.columns if not c.is_text and c.name in part.places]
        places = [part.places[name][0].at for name in figures]
        names = part.names
        # Most tables have none, and this test is much the quicker.
        if any(" " not in name or is_summary_label(name) for name in names.values()):
            people = without_summaries(part.records, names.__getitem__, places, report)
            yield replace(part, records=people)
        else:
            yield part


def check_header(part: Part, columns: Sequence[Column], report: Report) -> None:
    """Report the columns that it lacks, and the headings that it has twice."""
    header, table = part.header, part.header.table
    taken = {p.at for key, places in part.places.items() if key not in CLUES for p in places}
    spare = {h.lower(): h for at, h in enumerate(header.headings) if h and at not in taken}
    for heading in (header.headings[at] for at in sorted(taken)):
        if second := spare.get(f"{heading} (2)".lower()):
            report.remark(
                f'{table.label} has "{heading}" twice, and the first is read. '
                f'A recipe asks for the other as "{second}".'
            )
    for column in columns:
        is_given = column.name in part.places or (column.name == "name" and "_last" in part.places)
        if is_given or not column.is_needed or column.in_brackets:
            continue
        wanted = [each.lower() for each in (*column.headings, column.name, column.label)]
        near = [each for one in wanted for each in get_close_matches(one, spare, 1)]
        near += [each for each in spare if each[1:] and any(w.startswith(each) for w in wanted)]
        remedy = f'The nearest heading is "{spare[near[0]]}". Rename that' if near else "Add it"
        remedy += ", or list the right one under `headings` in the recipe."
        message = f"There is no column for {column.label}."
        report.error(
            table.problem("missing-column", message, remedy, row=header.row, column=column.label)
        )
