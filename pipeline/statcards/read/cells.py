"""The rows of all the tables as one list, read a column at a time, with each row's faults."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import polars as pl

from statcards.names import fold, listed
from statcards.problems import Problem
from statcards.read import values
from statcards.read.columns import Column
from statcards.read.headings import Place
from statcards.read.numbers import Unreadable, is_blank, thousands_marks
from statcards.read.parts import Part
from statcards.read.people import Name, read_name
from statcards.read.text import tidy

LONGEST_NAME = 120
_LAST_BRACKETS = re.compile(r"(.*?\S)\s*[(\[]\s*([^()\[\]]*?)\s*[)\]]")
_BRACKETED_FIGURE = re.compile(r"[-+]?\d{1,3}([.,]\d+)?|\?*")
# Figures that mean the same in every country. "1.234" may be over a thousand.
_PLAIN = r"(?-u)^-?(\d{1,15}|\d{0,15}\.(\d{1,2}|\d{4,20})|0?\.\d{3})$"
_UNCLEAR = r"[1-9]\d*[.,]\d{3}\b"
_ROWS_SAMPLED = 300
_PLAIN_NAME = re.compile(r"(?!.*HOF)\w[\w .-]*")
_FILLED = {"at": pl.Int64, "text": pl.String, "origin": pl.Int64}


class Cells:
    """A row is known by its place in the list, `at`."""

    def __init__(self, parts: Sequence[Part], columns: Sequence[Column]) -> None:
        self.parts, self.columns = parts, {column.name: column for column in columns}
        self.rows = [(part, record) for part in parts for record in part.records]
        self.errors: list[tuple[int, Problem]] = []
        self.warnings: list[tuple[int, Problem]] = []
        self.dates_undone = 0
        self.in_percent: list[str] = []  # the labels of columns that have such as 45%
        # Where figures stand: a heading, the side of a pair, and the marks of thousands.
        self._origins: list[tuple[str, int | None, str]] = [(columns[0].label, None, "")]
        self._marks = {part: self._thousands_marks(part) for part in parts}
        self._bracketed: dict[str, dict[int, str]] = {c.name: {} for c in columns if c.in_brackets}
        self.names = [self._name(at) for at in range(len(self.rows))]

    def problem(self, at: int, column: str, code: str, message: str, remedy: str = "") -> Problem:
        """A problem with the cell that holds, or should hold, a column's value."""
        part, record = self.rows[at]
        cells = [
            (part.header.headings[p.at], record.cell(p.at)) for p in part.places.get(column, ())
        ]
        label = self.columns[column].label if column in self.columns else None
        heading, text = max(cells, key=lambda cell: bool(cell[1]), default=(label, ""))
        problem = part.header.table.problem(code, message, remedy, value=text or None)
        problem = replace(problem, card=self.names[at].text[:LONGEST_NAME] or None)
        if part.is_yaml:
            return replace(problem, line=record.row or None, field=heading)
        return replace(problem, row=record.row, column=heading)

    def error(self, at: int, column: str, code: str, message: str, remedy: str = "") -> None:
        self.errors.append((at, self.problem(at, column, code, message, remedy)))

    def warn(self, at: int, column: str, code: str, message: str, remedy: str = "") -> None:
        self.warnings.append((at, self.problem(at, column, code, message, remedy)))

    def texts(self, column: Column) -> list[str]:
        """The first filled cell of each row, or "". Known spellings become the usual one."""
        usual = partial(_usual, column)
        found = [text for part in self.parts for text in part.texts(column.name, usual)]
        for at, text in self._bracketed.get(column.name, {}).items():
            is_same = fold(text) == fold(found[at])
            found[at] = found[at] if is_same else ", ".join(filter(None, (text, found[at])))
        return found

    def numbers(self, column: Column) -> pl.Series:
        """A figure may stand in several cells, such as HP and HP/KI, which must then agree."""
        filled, faults = self._read(column, self._filled(column))
        good = filled.drop_nulls("value")
        if good["at"].n_unique() < good.height:
            good = good.unique(["at", "value"], maintain_order=True)
        # A date that has two readings is no fault where another cell gives the figure.
        given = set(good["at"]) if faults else set()
        for at, heading, text, fault in faults:
            if fault.args[0] != "spreadsheet-date" or at not in given:
                problem = self.problem(at, column.name, *fault.args)
                key = "field" if problem.field else "column"
                self.errors.append((at, replace(problem, value=text, **{key: heading})))  # type: ignore[arg-type]
        twice = good.filter(pl.col("at").is_duplicated()).group_by("at", maintain_order=True)
        for at, texts, origins in twice.agg("text", "origin").rows():
            cells = (
                f"{t} under {self._origins[o][0]}" for t, o in zip(texts, origins, strict=True)
            )
            message = f"{column.label} is given twice: {listed(cells)}."
            self.error(at, column.name, "conflicting-values", message, "Keep the right one.")
        empty = pl.repeat(None, len(self.rows), dtype=pl.Float64, eager=True)
        return empty.scatter(good["at"], good["value"]).alias(column.name)

    def _filled(self, column: Column) -> pl.DataFrame:
        """A row for each cell that is not empty. `origin` is its place in `_origins`."""
        rows: list[int] = []
        texts: list[str] = []
        origins: list[int] = []
        start = 0
        for part in self.parts:
            for place, cells in part.column(column.name):
                rows += range(start, start + len(cells))
                texts += cells
                origins += [len(self._origins)] * len(cells)
                self._origins.append(
                    (part.header.headings[place.at], place.half, self._marks[part])
                )
            start += len(part.records)
        after_names = self._bracketed.get(column.name, {})
        table = {"at": [*rows, *after_names], "text": [*texts, *after_names.values()]}
        table["origin"] = origins + [0] * len(after_names)
        return pl.DataFrame(table, _FILLED).filter(pl.col("text") != "")

    def _read(
        self, column: Column, filled: pl.DataFrame
    ) -> tuple[pl.DataFrame, list[tuple[int, str, str, Unreadable]]]:
        """Plain figures are read by polars, and each other spelling once, by `values`."""
        value = pl.when(pl.col("text").str.contains(_PLAIN)).then("text").cast(pl.Float64)
        fits = [value.is_not_null()]
        fits += [value == value.floor()] * (column.type == "whole")
        fits += [value >= 0] * (column.range_from is not None)
        fits += [] if column.least is None else [value >= column.least]
        fits += [] if column.most is None else [value <= column.most]
        fits += [~pl.col("text").is_in(list(map(str, column.words)))] if column.words else []
        filled = filled.with_columns(value=pl.when(*fits).then(value)).with_row_index()
        odd = filled.filter(pl.col("value").is_null())
        self.in_percent += [column.label] * odd["text"].str.contains("%", literal=True).any()
        read: dict[tuple[str, int | None, str], tuple[float | Unreadable | None, bool]] = {}
        figures, faults = [], []
        for _, at, text, origin, _ in odd.rows():
            heading, half, marks = self._origins[origin]
            if (text, half, marks) not in read:
                read[text, half, marks] = _figure(column, tidy(text), half, marks)
            figure, was_date = read[text, half, marks]
            self.dates_undone += was_date
            if isinstance(figure, Unreadable):
                faults.append((at, heading, tidy(text), figure))
            figures.append(None if isinstance(figure, Unreadable) else figure)
        mended = filled["value"].scatter(odd["index"], pl.Series(figures, dtype=pl.Float64))
        return filled.with_columns(mended), faults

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

    def _name(self, at: int) -> Name:
        """Where a recipe reads the brackets after a name, the rest stays as it was typed."""
        part, record = self.rows[at]
        name = part.names[record][: 4 * LONGEST_NAME]
        if not self._bracketed:
            return Name(name, "", None, ()) if _PLAIN_NAME.fullmatch(name) else read_name(name)
        while len(name) <= LONGEST_NAME and (found := _LAST_BRACKETS.fullmatch(name)):
            is_text = not _BRACKETED_FIGURE.fullmatch(found[2])
            keys = [key for key in self._bracketed if self.columns[key].is_text == is_text]
            if not keys:
                break
            name, before = found[1], self._bracketed[keys[0]].get(at)
            self._bracketed[keys[0]][at] = ", ".join(filter(None, (found[2], before)))
        return Name(name, "", None, ())


def _usual(column: Column, text: str, place: Place) -> str:
    """Under a loose heading, such as Weight for a division, only a known spelling counts."""
    if is_blank(text) and not text.isalpha() and text.count("-") < 3:
        return ""
    typed = "" if place.is_loose and column.spellings else str(column.word(text) or text)
    return column.known(text) or typed


def _figure(
    column: Column, text: str, half: int | None, marks: str
) -> tuple[float | Unreadable | None, bool]:
    try:
        figure = values.figure(column, text, half, marks)
    except Unreadable as fault:
        return fault, False
    return figure, values.date_in(column, values.bare(text)) is not None
