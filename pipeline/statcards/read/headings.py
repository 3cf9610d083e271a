"""Which of a table's headings holds each of a recipe's columns."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from difflib import get_close_matches
from itertools import islice, pairwise, zip_longest

from statcards.names import words
from statcards.problems import Report
from statcards.read.columns import Column
from statcards.read.tables import ROWS_SEARCHED_FOR_HEADER, Header, Row, Table, heading_key
from statcards.read.text import tidy

# Read from every table that has them, to tell who is who. A sport may list its own headings for
# any of them. No column of a recipe can have these keys.
CLUES = {
    "first name": ("First Name", "First", "Given Name", "nameFirst"),
    "last name": ("Last Name", "Last", "Surname", "Family Name", "nameLast"),
    "_id site": ("Player-additional", "Name-additional", "-9999"),
    "_id player": ("Player ID", "Athlete ID", "Person ID"),
    "_id": ("ID", "Card ID"),
    "_team": ("Team", "Tm", "Club", "Squad", "Team Name", "Team Abbreviation", "tmID"),
    "_year": ("Year", "Season", "Yr", "yearID", "Years", "Era", "Period", "Edition"),
    "_phase": (
        "Season Type",
        "Game Type",
        "Playoffs",
        "Postseason",
        "Situation",
        "Split",
        "Stage",
        "Competition",
    ),
    "_stint": ("Stint",),
    "_age": ("Age", "Player Age"),
    "_position": ("Pos", "Position"),
    "_games": ("GP", "Games", "Games Played", "Apps", "Appearances", "Matches", "Mat"),
}
_LOOSE_CLUES = {"_games": ("G", "MP"), "_team": ("teamID",)}
# A column's places in a row, each with its side of a pair such as "7/5".
Places = dict[int, int | None]
ENOUGH_HEADINGS = 3
# A column's listed headings rank 0, and its own name 1.
LOOSE = 2
_WITH_ASIDE = re.compile(r"(.+?)\s*[(\[].*[^\d].*[)\]]")
_RECORD = re.compile(r"(pro|career)?rec(ord)?|wl[dt]?(kos?)?")
# How sites and scripts head a column of names, as `heading_key` has it.
_NAMES = re.compile(
    r"player|athlete|(player|person|athlete|skater|batter|pitcher)(full|display)?name\w*"
    r"|\w*(full|player|display)name|name(full|display)|(name)?(last(name)?first|first(name)?last)(name)?"
)


class Headings:
    """With `listed_only`, a column's own name is not one of its headings."""

    def __init__(
        self, columns: Sequence[Column], group: Column | None = None, listed_only: bool = False
    ) -> None:
        self.group = group
        needed = sum(column.is_needed and column is not group for column in columns)
        self.enough = min(ENOUGH_HEADINGS, max(needed, 2))
        own = {column.name: column for column in columns}
        clues = (
            Column(key, listed, "text", loose_headings=_LOOSE_CLUES.get(key, ()), optional=True)
            for key, listed in CLUES.items()
        )
        self.columns = [*columns, *(clue for clue in clues if clue.name not in own)]
        self._name = own.get("name")
        self._meanings: dict[str, list[tuple[Column, int]]] = {}
        for column in self.columns:
            named = () if listed_only or column.name in CLUES else (column.name, column.label)
            for rank, headings in enumerate((column.headings, named, column.loose_headings)):
                for key in filter(None, map(heading_key, headings)):
                    self._meanings.setdefault(key, []).append((column, rank))

    def header(self, table: Table, row: Row, above: Sequence[str] = ()) -> Header:
        """Only a column's best headings count: those listed, its own name, then loose ones."""
        # A heading that spans both rows of a header is saved in the upper one.
        names = numbered(
            [own or upper for own, upper in zip_longest(row.cells, above, fillvalue="")]
        )
        found: dict[str, dict[int, Places]] = {}
        # "Height (cm)" is the height, unless "Height" is there too.
        plain = set(map(heading_key, names))
        for at, (heading, upper) in enumerate(zip(names, spread(above, len(names)), strict=True)):
            both = self._exactly(f"{upper} {heading.removesuffix(' (2)')}") if upper else []
            for column, rank, half in (*self._matches(heading, plain), *both):
                found.setdefault(column.name, {}).setdefault(rank, {})[at] = half
        # Beside whole names, "Last" may be anything.
        if "name" in found and "first name" not in found:
            found.pop("last name", None)
        # Beside the column that stands in for them, "Rating" alone is none of theirs.
        for other in {column.unless for column in self.columns} & found.keys():
            own = [c.name for c in self.columns if c.unless == other and c.name in found]
            if all(min(found[key]) == LOOSE for key in own):
                found = {key: ranks for key, ranks in found.items() if key not in own}
        best = dict(_best_places(found))
        # A recipe's groups are teams, unless they are positions or a fixed list of its own.
        group = best.get(self.group.name) if self.group and not self.group.spellings else None
        if group and "_team" not in best and group != best.get("_position"):
            best["_team"] = group
        return Header(
            table,
            row.number,
            tuple(names),
            columns={key: tuple(places) for key, places in best.items()},
            halves={(key, at): half for key in best for at, half in best[key].items()},
            loose={key for key, ranks in found.items() if min(ranks) == LOOSE},
        )

    def first_header(self, table: Table, is_wanted: Callable[[Header], object]) -> Header | None:
        """Among the table's top rows."""
        top = islice(table.rows(), ROWS_SEARCHED_FOR_HEADER)
        headers = (self.header(table, Row(number, [*map(tidy, cells)])) for number, cells in top)
        return next(filter(is_wanted, headers), None)

    def as_header(self, table: Table, least: int, row: Row, above: Sequence[str]) -> Header | None:
        """A header is a row that names `least` of the columns."""
        above = above if sum(map(bool, above)) > 1 else ()
        header = self.header(table, row, above)
        # Right under a header, a row that names fewer columns only explains them.
        if (named := _named(header)) < least or named < _named(self.header(table, Row(0, above))):
            return None
        # The column of names may be headed "Heavyweights".
        if not header.has_names and self.group and self.group.known(row.cells[0]):
            return replace(header, columns={**header.columns, "name": (0,)}, title=row.cells[0])
        return header

    def key(self, heading: str) -> str | None:
        """The first column that lists this very heading."""
        meanings = self._meanings.get(heading_key(heading), ())
        return next((column.name for column, rank in meanings if rank == 0), None)

    def keys_of(self, heading: str) -> set[str]:
        return {column.name for column, _, _ in self._matches(heading, set())}

    def _exactly(self, heading: str) -> list[tuple[Column, int, int | None]]:
        meanings = self._meanings.get(key := heading_key(heading), [])
        if self._name and not meanings and _NAMES.fullmatch(key[:100]):
            meanings = [(self._name, LOOSE)]
        return [(column, rank, 0 if column.pair == "first" else None) for column, rank in meanings]

    def _matches(self, heading: str, plain: set[str]) -> Iterator[tuple[Column, int, int | None]]:
        aside = _WITH_ASIDE.fullmatch(heading)
        bare = self._exactly(aside[1]) if aside and heading_key(aside[1]) not in plain else []
        # "Boxer (Rating)" heads the names, though its letters are those of "Boxer Rating".
        is_name = any(column.name == "name" for column, _, _ in bare)
        if whole := bare if is_name else self._exactly(heading) or bare:
            yield from whole
        elif _RECORD.fullmatch(heading_key(aside[1] if aside else heading)):
            yield from (
                (each, LOOSE, each.in_record - 1) for each in self.columns if each.in_record
            )
        elif len(halves := (aside[1] if aside else heading).split("/")) == 2:
            for half, text in enumerate(halves):
                for column, rank, _ in self._exactly(text):
                    if column.pair or (column.is_text and not half and column.name not in CLUES):
                        yield column, rank if column.pair else LOOSE, half


def _named(header: Header) -> int:
    """An id counts as a name, for another table may give the names."""
    others = header.columns.keys() - CLUES.keys() - {"name"}
    return len(others) + header.has_names + bool(header.id_keys and (others or header.has_names))


def _best_places(found: dict[str, dict[int, Places]]) -> Iterator[tuple[str, Places]]:
    """A loose heading goes to the first column that has no better one."""
    taken: set[int] = set()
    for key, ranks in found.items():
        places = ranks[min(ranks)]
        if min(ranks) == LOOSE:
            places = {
                at: half for at, half in places.items() if half is not None or at not in taken
            }
            taken.update(places)
        if places:
            yield key, places


def numbered(row: Sequence[str]) -> list[str]:
    """The second "Yds" in a row is "Yds (2)"."""
    times: Counter[str] = Counter()
    result = []
    for heading in row:
        times[key := heading_key(heading)] += 1
        result.append(f"{heading} ({times[key]})" if key and times[key] > 1 else heading)
    return result


def spread(above: Sequence[str], width: int) -> list[str]:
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
        is_given = header.has_names if column.name == "name" else column.name in header
        if not (is_given or column.in_brackets):
            _report_missing(header, column, spare, report)


def _report_missing(header: Header, column: Column, spare: dict[str, str], report: Report) -> None:
    """`spare` holds the headings that no column takes, by their lower case."""
    wanted = [each.lower() for each in (*column.headings, column.name, column.label)]
    # "Stl Tot" is surely STL. "2P" is only the nearest that there is to 3P.
    likely = [each for each in spare if set(words(each)) & set(wanted) and "%" not in each]
    likely += [each for one in wanted if one[3:] for each in get_close_matches(one, spare, 1, 0.85)]
    near = [*likely, *(each for one in wanted for each in get_close_matches(one, spare, 1))]
    near += [each for each in spare if any(is_short_for(each, one) for one in wanted)]
    message = f"There is no column for {column.label}."
    remedy = f'The nearest heading is "{spare[near[0]]}". Rename that' if near else "Add it"
    remedy += ", or list the right one under `headings` in the recipe."
    if column.name == "name" and header.id_keys:
        remedy = "Add it, or also name the table that gives each id's name."
    if column.unless:
        remedy += f" A table with a column for {column.unless} needs none."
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


def is_short_for(short: str, word: str) -> bool:
    """As G and Gls are for goals."""
    letters = iter(word)
    return short[0] == word[:1] and all(letter in letters for letter in short)
