"""Which of a table's headings holds each of a recipe's columns."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import get_close_matches
from itertools import pairwise, zip_longest

from statcards.names import words
from statcards.problems import Report
from statcards.read.columns import Column
from statcards.read.parts import has_names
from statcards.read.tables import Header, Row, Table, heading_key

# Read from every table that has them, to tell who is who.
CLUES = {
    "first name": ("First Name", "First", "Given Name"),
    "last name": ("Last Name", "Last", "Surname"),
    "_id": ("Player-additional", "Name-additional", "-9999", "Player ID", "ID"),
    "_team": ("Team", "Tm", "Club", "Squad"),
    "_year": ("Year", "Season", "Years", "Era", "Period", "Edition"),
    "_age": ("Age", "Player Age"),
}
NAMES = ("Player", "Player Name", "Full Name", "Athlete", "last_name, first_name")
ENOUGH_HEADINGS = 3
# A column's listed headings rank 0, and its own name 1.
LOOSE = 2
_WITH_ASIDE = re.compile(r"(.+?)\s*[(\[].*[^\d].*[)\]]")


class Headings:
    def __init__(self, columns: Sequence[Column], group: Column | None = None) -> None:
        self.group = group
        needed = sum(column.is_needed and column is not group for column in columns)
        self.enough = min(ENOUGH_HEADINGS, max(needed, 2))
        self.columns = [*columns, *(Column(*clue, "text", optional=True) for clue in CLUES.items())]
        self._meanings: dict[str, list[tuple[Column, int]]] = {}
        for column in self.columns:
            loose = (*column.loose_headings, *(NAMES if column.name == "name" else ()))
            own = () if column.name in CLUES else (column.name, column.label)
            for rank, headings in enumerate((column.headings, own, loose)):
                for key in filter(None, map(heading_key, headings)):
                    self._meanings.setdefault(key, []).append((column, rank))

    def header(self, table: Table, row: Row, above: Sequence[str] = ()) -> Header:
        """Only a column's best headings count: those listed, its own name, then loose ones."""
        # A heading that spans both rows of a header is saved in the upper one.
        names = numbered(
            [own or upper for own, upper in zip_longest(row.cells, above, fillvalue="")]
        )
        found: dict[str, dict[int, dict[int, int | None]]] = {}
        # "Height (cm)" is the height, unless "Height" is there too.
        plain = set(map(heading_key, names))
        for at, (heading, upper) in enumerate(zip(names, _spread(above, len(names)), strict=True)):
            both = self._exactly(f"{upper} {heading.removesuffix(' (2)')}") if upper else []
            for column, rank, half in (*self._matches(heading, plain), *both):
                found.setdefault(column.name, {}).setdefault(rank, {})[at] = half
        # Beside whole names, "Last" may be anything.
        if "name" in found and "first name" not in found:
            found.pop("last name", None)
        best = {key: ranks[min(ranks)] for key, ranks in found.items()}
        return Header(
            table,
            row.number,
            tuple(names),
            columns={key: tuple(places) for key, places in best.items()},
            halves={(key, at): half for key in best for at, half in best[key].items()},
            loose={key for key, ranks in found.items() if min(ranks) == LOOSE},
        )

    def as_header(self, table: Table, least: int, row: Row, above: Sequence[str]) -> Header | None:
        """A header is a row that names `least` of the columns."""
        above = above if sum(map(bool, above)) > 1 else ()
        header = self.header(table, row, above)
        # Right under a header, a row that names fewer columns only explains them.
        if (named := _named(header)) < least or named < _named(self.header(table, Row(0, above))):
            return None
        # The column of names may be headed "Heavyweights".
        if not has_names(header) and self.group and self.group.known(row.cells[0]):
            return replace(header, columns={**header.columns, "name": (0,)}, title=row.cells[0])
        return header

    def keys_of(self, heading: str) -> set[str]:
        return {column.name for column, _, _ in self._matches(heading, set())}

    def _exactly(self, heading: str) -> list[tuple[Column, int, int | None]]:
        meanings = self._meanings.get(heading_key(heading), ())
        return [(column, rank, 0 if column.pair == "first" else None) for column, rank in meanings]

    def _matches(self, heading: str, plain: set[str]) -> Iterator[tuple[Column, int, int | None]]:
        aside = _WITH_ASIDE.fullmatch(heading)
        bare = self._exactly(aside[1]) if aside and heading_key(aside[1]) not in plain else []
        # "Boxer (Rating)" heads the names, though its letters are those of "Boxer Rating".
        is_name = any(column.name == "name" for column, _, _ in bare)
        if whole := bare if is_name else self._exactly(heading) or bare:
            yield from whole
        elif len(halves := (aside[1] if aside else heading).split("/")) == 2:
            for half, text in enumerate(halves):
                for column, rank, _ in self._exactly(text):
                    if column.pair or (column.is_text and not half and column.name not in CLUES):
                        yield column, rank if column.pair else LOOSE, half


def _named(header: Header) -> int:
    return len(header.columns.keys() - CLUES.keys() - {"name"}) + has_names(header)


def numbered(row: Sequence[str]) -> list[str]:
    """The second "Yds" in a row is "Yds (2)"."""
    times: Counter[str] = Counter()
    result = []
    for heading in row:
        times[key := heading_key(heading)] += 1
        result.append(f"{heading} ({times[key]})" if key and times[key] > 1 else heading)
    return result


def _spread(above: Sequence[str], width: int) -> list[str]:
    """A merged cell is saved once, at its left end, unless it is repeated over each column."""
    cells = [*above, *[""] * width][:width]
    if not any(one and one == other for one, other in pairwise(cells)):
        for at in range(1, width):
            cells[at] = cells[at] or cells[at - 1]
    return cells


def check_header(header: Header, columns: Sequence[Column], report: Report) -> None:
    """Report the columns that it lacks, and the headings that it has twice."""
    taken = {at for key, places in header.columns.items() if key not in CLUES for at in places}
    spare = {h.lower(): h for at, h in enumerate(header.headings) if h and at not in taken}
    for heading in (header.headings[at] for at in sorted(taken)):
        if second := spare.get(f"{heading} (2)".lower()):
            report.remark(
                f'{header.table.label} has "{heading}" twice, and the first is read. '
                f'A recipe asks for the other as "{second}".'
            )
    for column in columns:
        is_given = has_names(header) if column.name == "name" else column.name in header
        if not (is_given or column.in_brackets):
            _report_missing(header, column, spare, report)


def _report_missing(header: Header, column: Column, spare: dict[str, str], report: Report) -> None:
    """`spare` holds the headings that no column takes, by their lower case."""
    wanted = [each.lower() for each in (*column.headings, column.name, column.label)]
    # "Stl Tot" is surely STL. "2P" is only the nearest that there is to 3P.
    likely = [each for each in spare if set(words(each)) & set(wanted) and "%" not in each]
    likely += [each for one in wanted if one[3:] for each in get_close_matches(one, spare, 1, 0.85)]
    near = [*likely, *(each for one in wanted for each in get_close_matches(one, spare, 1))]
    near += [each for each in spare if any(_is_short_for(each, one) for one in wanted)]
    message = f"There is no column for {column.label}."
    remedy = f'The nearest heading is "{spare[near[0]]}". Rename that' if near else "Add it"
    remedy += ", or list the right one under `headings` in the recipe."
    if column.is_needed and column.default is not None:
        remedy += f" To give everyone {column.default}, add `optional: true` there."
    problem = header.problem("missing-column", message, remedy, column.label)
    if column.is_needed or (likely and column.default is not None):
        report.error(problem)
    elif likely and not column.is_text:
        report.warn(problem)
    elif column.default is not None:
        report.remark(
            f"{header.table.label} has no {column.label}: everyone gets {column.default}."
        )


def _is_short_for(short: str, word: str) -> bool:
    """As G and Gls are for goals."""
    letters = iter(word)
    return short[0] == word[:1] and all(letter in letters for letter in short)
