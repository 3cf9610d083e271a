"""Cells that say who a player is and for whom he played, without the decorations of sites."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import filterfalse
from typing import NamedTuple

from statcards.names import SUFFIXES, counted, fold
from statcards.problems import Report
from statcards.read.numbers import number
from statcards.read.tables import Header, Record, Table
from statcards.read.text import FOOTNOTE_SIGNS, unmarked

# The keys of the columns that hold a name. No column of a recipe can have the last two.
NAME_KEYS = ("name", "last name", "first name")
# In a team column: the row is the sum of one player's teams.
_SEVERAL_TEAMS = re.compile(
    r"TOT|totals?|\d+ ?(TMS?|teams)|(- ?){3}|multiple|multi|various", re.IGNORECASE
)
_WRAPPED = re.compile(r"<a href=[^<>]*>([^<>]*)</a>|b'(.+)'|b\"(.+)\"|\*\*(.+)\*\*|\*(.+)\*")
# After a name, or before its comma. Brackets in the middle hold a nickname, which stays.
_NOTE = re.compile(r"(?<=[ *#])(\([^()]*\)|\[[^\[\]]*\]|HOF)(?=[ *#+?†‡]*($|[,(\[]|HOF))")
_PLAIN_NAME = re.compile(rf"(?!.*HOF)\w[\w .-]*(?<![{FOOTNOTE_SIGNS}])")
_SHIRT_NUMBER = re.compile(r"^#\d{1,3} | #\d{1,3}$")
_MARKS = "*#+?†‡ "
_CODES = re.compile(r"[A-Z]{2,3}( ?[/,;|] ?[A-Z]{2,3})+")
_LISTED = re.compile(" ?[/,;|] ?")
_JOINT = re.compile(r" ?(?:[-=]?>|[/,;|+&→–-]) ?| and ")
_MOST_TEAMS = 6
_TEAM_AFTER_NAME = re.compile(r"(.*[^\W\dA-Z_]\.?(?: I[IV]I?)?)([A-Z]{2,3}(?:/[A-Z]{2,3})*)")


class Name(NamedTuple):
    """`marks` are signs such as * beside it, and `notes` what stood in brackets after it."""

    text: str
    marks: str
    site_id: str | None
    notes: tuple[str, ...]


def name_cell(record: Record) -> str:
    """The name as typed, in one column or in two."""
    if "last name" not in record.header.columns:
        return record.text("name") or record.text("first name")
    name, last, first = map(record.text, NAME_KEYS)
    if name and (first or not last or fold(last) in fold(name)):
        return name
    return f"{first or name} {last.replace(',', '')}".strip()


def read_name(cell: str) -> Name:
    r"""`Rizzo, Anthony* (40-man)\rizzoan01` is Anthony Rizzo, with a mark, an id and a note."""
    if wrapped := _WRAPPED.fullmatch(cell):
        cell = next(filter(None, wrapped.groups()), "")
    text, site_id = unmarked(cell), None
    if with_id := re.fullmatch(r"(.+)\\([A-Za-z][A-Za-z0-9.'_-]*\d|[a-z][a-z0-9.'_-]*)", cell):
        text, site_id = with_id.groups()
    notes = tuple(found[1] for found in _NOTE.finditer(text))
    text = _SHIRT_NUMBER.sub("", _NOTE.sub("", text).strip())
    bare = text.strip(_MARKS)
    marks = text.replace(bare, "", 1).replace(" ", "")
    bare = ",".join(map(unmarked, bare.split(",")))  # a footnote before a star or a comma
    return Name(_given_name_first(bare) or cell, marks, site_id, notes)


def team_name(cell: str) -> str:
    """Sites star the teams that reached the playoffs."""
    return unmarked(cell.rstrip("* ")).rstrip("* ") or cell


def read_id(header: Header, key: str, cell: str) -> tuple[str, str]:
    """Its scheme, and the id."""
    if (serial := number(cell, ",.")) is None:
        return key, cell
    # A plain number under ID may be no more than the row's, so it holds in its own table only.
    if key == "_id" and header.has_names:
        return f"row {header.table.label} {header.row}", f"{serial:.0f}"
    # Sites number players differently, under headings that differ only in spelling.
    return f"number {header.heading(key)}", f"{serial:.0f}"


def teams_after_names(names: Sequence[str]) -> dict[str, tuple[str, str]]:
    """A table copied from ESPN runs them together all the way down: "Aaron JudgeNYY"."""
    joined = [name for name in names if name[-2:].isupper()]
    found = {
        name: (parts[1], parts[2]) for name in joined if (parts := _TEAM_AFTER_NAME.fullmatch(name))
    }
    return found if sum(name in found for name in joined) >= max(0.9 * len(names), 2) else {}


def decorated(table: Table, cells: Sequence[str], report: Report) -> dict[str, Name]:
    """The few cells that are more than a name. The summary says what was left off them."""
    names = {cell: read_name(cell) for cell in filterfalse(_PLAIN_NAME.fullmatch, cells)}
    if noted := [names[cell] for cell in cells if cell in names and names[cell].notes]:
        report.remark(
            f"{table.label}: left the note off {counted(len(noted), 'name')}, "
            f'such as "{noted[0].notes[0]}" after {noted[0].text}.'
        )
    return names


def several_teams(cells: Sequence[str], names: Sequence[str]) -> set[str]:
    """The cells of a team column that mark a traded player's total.

    Total is a team's own name if several players have it, and none of them has another row.
    """
    found = set(filter(_SEVERAL_TEAMS.fullmatch, set(cells)))
    for word in [cell for cell in found if cell.lower() == "total"]:
        theirs = {name for name, cell in zip(names, cells, strict=True) if cell == word}
        if 1 < len(theirs) == sum(name in theirs for name in names):
            found.remove(word)
    return found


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


def joined_teams(column: Iterable[str], codes: Collection[str] = ()) -> dict[str, list[str]]:
    """The cells of a team or league column that list several, each with those it lists.

    "NYY/BOS" always does. "CHWMIA" and "Hawks & Owls" do if their parts stand alone in the column,
    or are among the sport's `codes`. In a cell that few rows have, a slash is enough, or a comma
    and one such part.
    """
    rows = Counter(filter(None, column))
    known = {*rows, *codes}
    joined = {}
    for cell, times in rows.items():
        for parts in _ways_to_cut(cell):
            if not 1 < len(parts) <= _MOST_TEAMS or parts[0] == parts[1] or "" in parts:
                continue
            # Texas-Arlington has as many players as Texas has; few are traded between two teams.
            is_rare = times <= max(3, max(rows[part] for part in parts) / 2)
            # Nobody types a name as "Chicago,Miami", with no space.
            is_list = known.issuperset(parts) or cell == ",".join(parts)
            if times <= 2 and re.search("[/,;|]", cell) and parts == _LISTED.split(cell):
                others = parts if "," in cell else rows
                is_list = is_list or any(rows[other] > times for other in others)
            if _CODES.fullmatch(cell) or (is_rare and is_list):
                joined[cell] = parts
                break
    return joined


def _ways_to_cut(cell: str) -> Iterable[list[str]]:
    yield _LISTED.split(cell)
    yield _JOINT.split(cell)
    yield cell.split()
    yield re.split("(?<=[a-z])(?=[A-Z])", cell)
    if cell.isupper() and cell.isalnum():
        yield from _runs_of_codes(cell[: 4 * _MOST_TEAMS + 1])


def _runs_of_codes(text: str) -> Iterable[list[str]]:
    if not text:
        yield []
    for length in (3, 2, 4):
        if length <= len(text):
            yield from ([text[:length], *rest] for rest in _runs_of_codes(text[length:]))
