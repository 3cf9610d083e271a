"""A table's rows to lines, a column at a time, with each row's faults."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import repeat

from statcards.names import fold
from statcards.problems import Report
from statcards.read import people
from statcards.read.columns import Column
from statcards.read.figures import is_count, read_figures, unit_in
from statcards.read.lines import LONGEST_NAME, AnyLine, Line
from statcards.read.numbers import is_blank, number
from statcards.read.parts import Part
from statcards.read.people import Name
from statcards.read.text import tidy

_LAST_BRACKETS = re.compile(r"(.*?\S)\s*[(\[]\s*([^()\[\]]*?)\s*[)\]]")
_BRACKETED_FIGURE = re.compile(r"[-+]?\d{1,3}([.,]\d+)?|\?*")
_OLDEST = 120


def read_lines(
    parts: Sequence[Part], columns: Sequence[Column], report: Report, make: type[AnyLine]
) -> list[AnyLine]:
    """A line for each row. What is wrong with a row stays with its line, for the caller to tell."""
    figures = [column for column in columns if not column.is_text]
    units = {column: unit_in(parts, column) for column in figures}
    lines: list[AnyLine] = []
    for part in parts:
        typed = _without_brackets(part, columns)
        # Where a recipe reads the brackets after a name, the rest stays as it was typed.
        is_typed = any(column.in_brackets for column in columns)
        names = {} if is_typed else people.decorated(part.table, typed, report)
        given = [column for column in figures if part.has(column.name)]
        read = [read_figures(part, column, report, units[column]) for column in given]
        counted = (c.name for c, (own, _) in zip(given, read, strict=True) if is_count(c, own))
        part.telling = part.telling or list(counted)
        rows = zip(*(counts for counts, _ in read), strict=True) if read else repeat(())
        counts = map(dict, map(zip, repeat([column.name for column in given]), rows))
        own = list(map(make, repeat(part), part.records, counts, typed))
        for column in columns:
            if column.is_text and column.name != "name" and part.has(column.name):
                for line, text in zip(own, _texts(part, column), strict=True):
                    line.texts[column.name] = text
        _read_clues(part, own, names)
        _check_rows(part, own, given)
        for row, problem in (fault for _, faults in read for fault in faults):
            own[row].faults += (own[row].named(problem),)
        lines += own
    return lines


def _texts(part: Part, column: Column) -> list[str]:
    """The first filled cell of each row, or "". Known spellings become the usual one."""
    texts = part.texts(column.name, partial(_usual, column, column.name in part.header.loose))
    for row, text in enumerate(part.bracketed.get(column.name, ())):
        if text and fold(text) != fold(texts[row]):
            texts[row] = ", ".join(filter(None, (text, texts[row])))
    return texts


def _usual(column: Column, is_loose: bool, text: str) -> str:
    """Under a loose heading, such as Weight for a division, only a known spelling counts."""
    if is_blank(text) and not text.isalpha() and text.count("-") < 3:
        return ""
    typed = "" if is_loose and column.spellings else str(column.word(text) or text)
    return column.known(text) or typed


def _without_brackets(part: Part, columns: Sequence[Column]) -> list[str]:
    """The names. What the columns take from the brackets after them goes to `part.bracketed`."""
    keys = {c.is_text: c.name for c in reversed(columns) if c.in_brackets}
    names = [name[: 4 * LONGEST_NAME] for name in part.names]
    for row, name in enumerate(names if keys else ()):
        while len(name) <= LONGEST_NAME and (found := _LAST_BRACKETS.fullmatch(name)):
            if not (key := keys.get(not _BRACKETED_FIGURE.fullmatch(found[2]))):
                break
            if key not in part.bracketed:
                part.bracketed[key] = [""] * len(names)
            name = names[row] = found[1]
            part.bracketed[key][row] = ", ".join(filter(None, (found[2], part.bracketed[key][row])))
    return names


def _read_clues(part: Part, lines: Sequence[Line], names: Mapping[str, Name]) -> None:
    """What tells who is who. A cell that makes no sense here is no clue, and no fault."""
    header = part.header
    for line in (line for line in lines if line.name in names):
        line.name, line.marks, site_id, _ = names[line.name]
        if site_id:
            line.ids["_id site"] = site_id
    for key in header.id_keys:
        for line, text in zip(lines, part.texts(key), strict=True):
            if not is_blank(text):
                line.ids.update([people.read_id(header, key, text)])
    for clue in ("stint", "age", "games"):
        if f"_{clue}" in header:
            for line, whole in zip(lines, part.texts(f"_{clue}", _whole), strict=True):
                if whole and (clue != "age" or int(whole) < _OLDEST):
                    setattr(line, clue, int(whole))
    if "_position" in header:
        for line, text in zip(lines, part.texts("_position"), strict=True):
            line.positions = tuple(text.replace("/", "-").split("-")) if text else ()
    teams = part.texts("_team", people.team_name)
    if "_team" not in header and (found := people.teams_after_names([x.name for x in lines])):
        for row, line in enumerate(lines):
            line.name, teams[row] = found.get(line.name, (line.name, ""))
    several = people.several_teams(teams, [line.name for line in lines])
    named = {cell: cell for cell in set(teams) - several if not is_blank(cell)}
    for line, cell in zip(lines, teams, strict=True):
        line.team, line.is_total = named.get(cell), cell in several


def _whole(text: str) -> str:
    """An age may be written with its days, as 25-123."""
    found = re.fullmatch(r"(\d{1,5})([.,]\d+|-\d{3})?", text, re.ASCII)
    return found[1].lstrip("0") if found else ""


def mark_joined_teams(lines: Sequence[Line], codes: Sequence[str] = ()) -> None:
    """A row whose cell lists several teams is a traded player's total. A stint is with one team."""
    teams = people.joined_teams((line.team or "" for line in lines), codes)
    for line in lines if teams else ():
        if (listed := teams.get(line.team or "")) and not line.stint:
            line.team, line.is_total, line.last_team = None, True, listed[-1]


def _check_rows(part: Part, lines: Sequence[Line], figures: Sequence[Column]) -> None:
    """A cell too many or too few puts every figure after it under the wrong heading."""
    header, width = part.header, len(part.header.headings)
    # A required figure that is cut off is an error of its own.
    unrequired = (c.name for c in figures if not c.required and c.name in header)
    last = max((header.columns[name][0] for name in unrequired), default=0)
    for line in lines:
        cells = line.record.cells
        if len(cells) <= last:
            message = "The row has fewer cells than there are headings."
            remedy = "Check that no figure is left out, and that the file was not cut short."
            line.doubts += (line.problem(None, "short-row", message, remedy),)
        elif len(cells) > width and any(number(tidy(cell)) is not None for cell in cells[width:]):
            message = "The row has more cells than there are headings."
            remedy = "Put quotes round a name or number that holds a comma, or add a heading."
            line.refuse(None, "extra-cells", message, remedy)
        if len(line.name) > LONGEST_NAME:
            message = f"The name is longer than {LONGEST_NAME} characters."
            line.refuse("name", "bad-value", message, "Shorten it.")
