"""A table's rows to lines, a column at a time, with each row's faults."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import repeat

from statcards.names import counted, fold
from statcards.problems import Report
from statcards.read import people, values
from statcards.read.columns import Column
from statcards.read.lines import LONGEST_NAME, AnyLine, Line
from statcards.read.numbers import is_blank, number, reads_either_way
from statcards.read.parts import Faults, Part
from statcards.read.people import Name
from statcards.read.text import tidy
from statcards.read.units import Unit, unit_of

_LAST_BRACKETS = re.compile(r"(.*?\S)\s*[(\[]\s*([^()\[\]]*?)\s*[)\]]")
_BRACKETED_FIGURE = re.compile(r"[-+]?\d{1,3}([.,]\d+)?|\?*")
_OLDEST = 120


def read_lines(
    parts: Sequence[Part], columns: Sequence[Column], report: Report, make: type[AnyLine]
) -> list[AnyLine]:
    """A line for each row. What is wrong with a row stays with its line, for the caller to tell."""
    figures = [column for column in columns if not column.is_text]
    units = {column: _unit(parts, column) for column in figures}
    lines: list[AnyLine] = []
    for part in parts:
        typed = _without_brackets(part, columns)
        # Where a recipe reads the brackets after a name, the rest stays as it was typed.
        is_typed = any(column.in_brackets for column in columns)
        names = {} if is_typed else people.decorated(part.table, typed, report)
        given = [column for column in figures if part.has(column.name)]
        read = [read_figures(part, column, report, units[column]) for column in given]
        keys = [column.name for column in given]
        part.telling = part.telling or [
            column.name
            for column, (own, _) in zip(given, read, strict=True)
            if _is_count(column, own)
        ]
        rows = zip(*(counts for counts, _ in read), strict=True) if read else repeat(())
        counts = map(dict, map(zip, repeat(keys), rows))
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


def _is_count(column: Column, figures: Sequence[float | None]) -> bool:
    """Whole numbers all down the column, which may add up as averages do not."""
    is_whole = column.type == "innings" or all(each % 1 == 0 for each in set(figures) if each)
    return is_whole and column.combine in (None, "sum")


def _unit(parts: Sequence[Part], column: Column) -> Unit:
    cells = set[str]().union(*(own for part in parts for _, own in part.column(column.name)))
    headings = (part.header.heading(column.name) or "" for part in parts)
    return unit_of(column, set(map(tidy, cells)), headings)


def read_figures(
    part: Part, column: Column, report: Report, unit: Unit | None = None
) -> tuple[list[float | None], Faults]:
    """None for a blank, and for a fault. The summary is told how unusual cells were read."""
    unit = unit or _unit([part], column)
    unusual: dict[str, float] = {}
    dated: set[str] = set()

    def read(text: str, at: int) -> float | None:
        is_unclear = reads_either_way(text)
        own = replace(unit, thousands=part.thousands) if is_unclear else unit
        figure = values.figure(column, text, part.header.halves.get((column.name, at)), own)
        if figure is not None and values.was_date(column, text):
            dated.add(text)
        elif figure and (is_unclear or text == unit.marked or (unit.bare != 1 and number(text))):
            unusual[text] = figure
        return figure

    figures, faults = part.figures(column.name, read)
    place = f"{part.table.label}, column {part.header.heading(column.name)}"
    # The marked cell first, and then one other. "1.234" that was read as it stands is no news.
    changed = (text for text in unusual if text != f"{unusual[text]:.3f}")
    if examples := sorted(changed, key=lambda text: (text != unit.marked, text))[:2]:
        shown = " and ".join(f"{text} as {round(unusual[text], 3):.10g}" for text in examples)
        report.remark(f"{place}: read {shown}{', in minutes' if ':' in shown else ''}.")
    if dated:
        cells = (cell for _, own in part.column(column.name) for cell in own)
        undone = counted(sum(tidy(cell) in dated for cell in cells), "figure")
        report.remark(f"{place}: put right {undone} that a spreadsheet had turned into a date.")
    # A date that has two readings is no fault where another cell gives the figure.
    return figures, [f for f in faults if f[1].code != "spreadsheet-date" or figures[f[0]] is None]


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
    for line, text in zip(lines, part.texts("_position"), strict=True):
        if text:
            line.positions = tuple(text.replace("/", "-").split("-"))
    teams = part.texts("_team")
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
