"""A whole column of figures. Each different cell is read once."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from statcards.names import counted, listed
from statcards.problems import Problem, Report
from statcards.read import values
from statcards.read.columns import Column
from statcards.read.numbers import Unreadable, number, reads_either_way
from statcards.read.parts import Part, name_place
from statcards.read.text import tidy, unmarked
from statcards.read.units import Unit, unit_of

Figures = list[float | None]
Faults = list[tuple[int, Problem]]  # each with the place of its row among the records


def is_count(column: Column, figures: Figures) -> bool:
    """Whole numbers all down the column, which may add up as averages do not."""
    is_whole = column.type == "innings" or all(each % 1 == 0 for each in set(figures) if each)
    return is_whole and column.combine in (None, "sum")


def unit_in(parts: Sequence[Part], column: Column) -> Unit:
    cells = set[str]().union(*(own for part in parts for _, own in part.column(column.name)))
    headings = (part.header.heading(column.name) or "" for part in parts)
    return unit_of(column, set(map(unmarked, cells)), headings)


def read_figures(
    part: Part, column: Column, report: Report, unit: Unit | None = None
) -> tuple[Figures, Faults]:
    """None for a blank, and for a fault.

    Where a figure stands in several cells they must agree, unless the header adds them up.
    """
    key, unit, places = column.name, unit or unit_in([part], column), [*part.column(column.name)]
    if key in part.bracketed:
        places.append((name_place(part.header), part.bracketed[key]))
    read = [_read(part, column, unit, at, cells, report) for at, cells in places]
    if len(read) < 2:  # as is usual
        return read[0] if read else ([None] * len(part.records), [])
    figures: Figures = []
    faults = [fault for _, own in read for fault in own]
    for row, each in enumerate(zip(*(own for own, _ in read), strict=True)):
        given = [figure for figure in each if figure is not None]
        is_summed = given and key in part.header.summed
        figures.append(sum(given) if is_summed else next(iter(given), None))
        if len(set(given)) > 1 and not is_summed:
            record, headings = part.records[row], part.header.headings
            typed = listed(f"{tidy(c[row])} under {headings[at]}" for at, c in places if c[row])
            message = f"One figure is given twice: {typed}."
            remedy = "Keep the right one, or give the other column another heading."
            faults.append((row, record.problem(key, "conflicting-values", message, remedy)))
    # A date that has two readings is no fault where another cell gives the figure.
    return figures, [f for f in faults if f[1].code != "spreadsheet-date" or figures[f[0]] is None]


def _read(
    part: Part, column: Column, unit: Unit, at: int, cells: Sequence[str], report: Report
) -> tuple[Figures, Faults]:
    """The cells under one heading. The summary is told how unusual ones were read."""
    meant, unreadable, unusual, dated = {}, {}, {}, set()
    for cell in set(cells):
        is_unclear = reads_either_way(text := unmarked(cell))
        own = replace(unit, thousands=part.thousands) if is_unclear else unit
        try:
            figure = values.figure(column, text, part.header.halves.get((column.name, at)), own)
        except Unreadable as fault:
            figure, unreadable[cell] = None, fault.args
        meant[cell] = figure
        if figure is not None and values.was_date(column, text):
            dated.add(cell)
        elif figure and (is_unclear or text == unit.marked or (unit.bare != 1 and number(text))):
            unusual[text] = figure
    heading = part.header.headings[at]
    place = f"{part.table.label}, column {heading}"
    # The marked cell first, and then one other. "1.234" that was read as it stands is no news.
    changed = (text for text in unusual if text != f"{unusual[text]:.3f}")
    if examples := sorted(changed, key=lambda text: (text != unit.marked, text))[:2]:
        shown = " and ".join(f"{text} as {round(unusual[text], 3):.10g}" for text in examples)
        report.remark(f"{place}: read {shown}{', in minutes' if ':' in shown else ''}.")
    if dated:
        undone = counted(sum(cell in dated for cell in cells), "figure")
        report.remark(f"{place}: put right {undone} that a spreadsheet had turned into a date.")
    problem = partial(part.table.problem, column=heading)
    faults = [
        (row, problem(*unreadable[cell], row=part.records[row].row, value=tidy(cell)))
        for row, cell in enumerate(cells if unreadable else ())
        if cell in unreadable
    ]
    return list(map(meant.get, cells)), faults
