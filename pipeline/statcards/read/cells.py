"""The rows of all the tables as one list, read a column at a time, with each row's faults."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import polars as pl

from statcards.names import fold
from statcards.problems import Problem
from statcards.read import values
from statcards.read.columns import Column
from statcards.read.numbers import is_blank, thousands_marks
from statcards.read.parts import Part
from statcards.read.people import Name, name_cell, read_name
from statcards.read.text import tidy

LONGEST_NAME = 120
_LAST_BRACKETS = re.compile(r"(.*?\S)\s*[(\[]\s*([^()\[\]]*?)\s*[)\]]")
_BRACKETED_FIGURE = re.compile(r"[-+]?\d{1,3}([.,]\d+)?|\?*")
_UNCLEAR = r"[1-9]\d*[.,]\d{3}\b"
_SHARE = re.compile(r"\s*0?[.,]\d{3}")
_ROWS_SAMPLED = 300


class Cells:
    """A row is known by its place in the list, `at`."""

    def __init__(self, parts: Sequence[Part], columns: Sequence[Column]) -> None:
        self.parts, self.columns = parts, {column.name: column for column in columns}
        self.records = [record for part in parts for record in part.records]
        self.errors: list[tuple[int, Problem]] = []
        self.warnings: list[tuple[int, Problem]] = []
        self.dates_undone = 0
        self.in_percent: dict[str, None] = {}  # the labels of columns where 45% became 0.45
        self._marks = {part: self._thousands_marks(part) for part in parts}
        self.names = [name for part in parts for name in self._names(part)]

    def problem(self, at: int, column: str, code: str, message: str, remedy: str = "") -> Problem:
        """A problem with the cell that holds, or should hold, a column's value."""
        record = self.records[at]
        label = self.columns[column].label if column in self.columns else None
        problem = record.problem(column, code, message, remedy, label)
        return self._with_name(at, problem)

    def _with_name(self, at: int, problem: Problem) -> Problem:
        return replace(problem, card=self.names[at].text[:LONGEST_NAME] or None)

    def error(self, at: int, column: str, code: str, message: str, remedy: str = "") -> None:
        self.errors.append((at, self.problem(at, column, code, message, remedy)))

    def warn(self, at: int, column: str, code: str, message: str, remedy: str = "") -> None:
        self.warnings.append((at, self.problem(at, column, code, message, remedy)))

    def texts(self, column: Column) -> list[str]:
        """The first filled cell of each row, or "". Known spellings become the usual one."""
        found = []
        for part in self.parts:
            texts = part.texts(
                column.name, partial(_usual, column, column.name in part.header.loose)
            )
            for row, text in enumerate(part.bracketed.get(column.name, ())):
                if text and fold(text) != fold(texts[row]):
                    texts[row] = ", ".join(filter(None, (text, texts[row])))
            found += texts
        return found

    def numbers(self, column: Column) -> pl.Series:
        found: list[float | None] = []
        for part in self.parts:
            figures, faults = self._figures(part, column)
            for row, problem in faults:
                # A date that has two readings is no fault where another cell gives the figure.
                if problem.code != "spreadsheet-date" or figures[row] is None:
                    self.errors.append((at := len(found) + row, self._with_name(at, problem)))
            found += figures
        return pl.Series(column.name, found, dtype=pl.Float64)

    def _figures(
        self, part: Part, column: Column
    ) -> tuple[list[float | None], list[tuple[int, Problem]]]:
        cells = dict(part.column(column.name))
        in_points = {
            at for at in cells if _is_in_points(column, part.header.headings[at], cells[at])
        }
        dated: set[str] = set()

        def read(text: str, at: int) -> float | None:
            if at in in_points:
                text = text.removesuffix("%").strip()
            elif "%" in text:
                self.in_percent[column.label] = None
            figure = values.figure(
                column, text, part.header.halves.get((column.name, at)), self._marks[part]
            )
            if figure is not None and values.was_date(column, text):
                dated.add(text)
            return figure

        found = part.figures(column.name, read, "conflicting-values")
        if dated:
            self.dates_undone += sum(
                tidy(cell) in dated for each in cells.values() for cell in each
            )
        return found

    def _thousands_marks(self, part: Part) -> str:
        """All the table's columns have a say, whether the recipe reads them or not."""
        figures = (column.name for column in self.columns.values() if not column.is_text)
        cells = (pl.Series(texts) for key in figures for _, texts in part.column(key))
        unclear = [at for each in cells for at in each.str.contains(_UNCLEAR).arg_true()[:20]]
        if not unclear:
            return ""
        sample = part.records[:: len(part.records) // _ROWS_SAMPLED + 1]
        sample += [part.records[at] for at in unclear]
        width = range(len(part.header.headings))
        return thousands_marks([each.cell(at).rstrip("% ") for each in sample] for at in width)

    def _names(self, part: Part) -> Iterator[Name]:
        """Where a recipe reads the brackets after a name, the rest stays as it was typed."""
        keys = {c.is_text: c.name for c in reversed(self.columns.values()) if c.in_brackets}
        for row, record in enumerate(part.records):
            name = name_cell(record)[: 4 * LONGEST_NAME]
            while keys and len(name) <= LONGEST_NAME and (found := _LAST_BRACKETS.fullmatch(name)):
                if not (key := keys.get(not _BRACKETED_FIGURE.fullmatch(found[2]))):
                    break
                if key not in part.bracketed:
                    part.bracketed[key] = [""] * len(part.records)
                name, cells = found[1], part.bracketed[key]
                cells[row] = ", ".join(filter(None, (found[2], cells[row])))
            yield Name(name, "", None, ()) if keys else read_name(name)


def _is_in_points(column: Column, heading: str, cells: Sequence[str]) -> bool:
    """Under "TD%", 6.6% is 6.6, unless the recipe or a cell such as .439 asks for shares."""
    is_share = column.most is not None and column.most <= 1
    return heading.rstrip(")]").endswith("%") and not is_share and not any(map(_SHARE.match, cells))


def _usual(column: Column, is_loose: bool, text: str) -> str:
    """Under a loose heading, such as Weight for a division, only a known spelling counts."""
    if is_blank(text) and not text.isalpha() and text.count("-") < 3:
        return ""
    typed = "" if is_loose and column.spellings else str(column.word(text) or text)
    return column.known(text) or typed
