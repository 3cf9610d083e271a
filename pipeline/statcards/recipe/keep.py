"""Which rows a recipe's `keep` gives a card, and telling the user why the others get none."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from operator import or_

import polars as pl

from statcards.names import listed, some
from statcards.problems import Problem, Report
from statcards.recipe.functions import IS_CARD
from statcards.recipe.model import KEEPS, Kind, value_column
from statcards.recipe.run import Frames

# Finds a card's cell in the user's file: takes its id, a column, and a problem's code and message.
CellFinder = Callable[[str, str, str, str], Problem]


def is_kept(kind: Kind, keeps: Sequence[str] = KEEPS) -> pl.Expr:
    return _verdict(kind, keeps).fill_null(False)


def _verdict(kind: Kind, keeps: Sequence[str]) -> pl.Expr:
    """Null for a row that lacks a figure to be judged by."""
    return pl.all_horizontal(IS_CARD, *(value_column(key) for key in keeps if key in kind.formulas))


def tell_of_left_out(
    kinds: Sequence[Kind], frames: Frames, report: Report, at_cell: CellFinder | None
) -> None:
    """These kinds read the same rows, and a row that gets any of their cards is no loss."""

    def kept_by(keeps: Sequence[str]) -> pl.Series:
        tests = (frames[kind.name].select(is_kept(kind, keeps)).to_series() for kind in kinds)
        return reduce(or_, tests)

    which = f"{kinds[0].role} card" if kinds[0].role and not kinds[1:] else "card"
    unexplained = ~kept_by(KEEPS)
    everyone = len(unexplained)
    for kind, column in _figures_needed(kinds) if unexplained.any() else ():
        frame = frames[kind.name]
        is_blank = frame[value_column(column)].is_null()
        is_undecided = frame.select(_verdict(kind, KEEPS).is_null()).to_series()
        lacking = frame.filter(unexplained & is_undecided & is_blank)
        # A column that most rows leave blank is for some players only, as a goalie's saves are.
        is_slip = 2 * is_blank.sum() <= everyone
        if lacking.is_empty() or (kinds[1:] and not is_slip):
            continue
        unexplained &= ~(is_undecided & is_blank)
        if is_slip:
            report.warn(_blank_cell(lacking, column, which, at_cell))
        else:
            count = f"{lacking.height:,} of {everyone:,}"
            report.remark(f"No {which} for {count}. They have no figure for {column}.")
    for tried, key in enumerate(KEEPS, 1):
        if dropped := (unexplained & ~kept_by(KEEPS[:tried])).sum():
            unexplained &= kept_by(KEEPS[:tried])
            keeps = [kind.formulas[key] for kind in kinds if key in kind.formulas]
            rules = listed(dict.fromkeys(each.text for each in keeps), "or")
            reasons = dict.fromkeys(each.entry.about for each in keeps if each.entry.about)
            why = " ".join(reasons) or f"The recipe keeps only those with {rules}."
            report.remark(f"No {which} for {dropped:,} of {everyone:,}. {why}")


def _figures_needed(kinds: Sequence[Kind]) -> Iterator[tuple[Kind, str]]:
    """The columns that each kind's `keep` reads, in the recipe's order."""
    for kind in kinds:
        needed = kind.needed_for(KEEPS)
        yield from ((kind, name) for name in kind.inputs if name in needed)


def _blank_cell(rows: pl.DataFrame, column: str, which: str, at_cell: CellFinder | None) -> Problem:
    name, *others = rows["name"].to_list()
    message = f"There is no figure for {column}, so {name} gets no {which}."
    if others:
        message += f" The same goes for {some(others)}."
    problem = Problem("blank-cell", message)
    if at_cell:
        problem = at_cell(rows["id"][0], column, problem.code, message)
    return replace(problem, remedy="Fill it in, with 0 if that is what it means.")
