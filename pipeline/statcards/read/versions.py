"""Rows of one player that differ by year, playoffs or situation: choosing, and telling apart."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import PurePath

from statcards.names import counted, fold, grouped, name_key, some
from statcards.problems import InputError, Report, setting
from statcards.read.columns import Column
from statcards.read.lines import Line
from statcards.read.numbers import number
from statcards.read.parts import Part
from statcards.read.people import name_cell
from statcards.read.tables import Record, Table

# What a column of situations calls the row that takes in the others, and the ordinary games.
_EVERYTHING = frozenset({"all", "total", "totals", "overall", "allsituations"})
REGULAR = frozenset({"regular", "regularseason", "reg", "r", "false", "no", "n", "0"})
_YES = frozenset({"true", "yes", "y", "1"})


@lru_cache(maxsize=1024)
def year_in(cell: str) -> int | None:
    """Of a season such as 2030-31, its first."""
    if (year := number(cell, ",.")) is not None and not re.fullmatch(r"\d{8}|\d{4}\.\d\d", cell):
        return int(year) if year.is_integer() and 1000 <= year <= 9999 else None
    found = re.search(r"(?<!\d)[12]\d{3}(?=\d{4}$|\D|$)", cell)
    return int(found[0]) if found else None


def keep_only(part: Part, key: str, values: Collection[str], report: Report) -> bool:
    """Leave out the rows with other values in a column. False if no row has one of these."""
    texts = part.texts(key) if key in part.header else []
    read = (lambda text: str(year_in(text))) if key == "_year" else fold
    wanted = [text for text in dict.fromkeys(texts) if read(text) in values]
    kept = [record for record, text in zip(part.records, texts, strict=False) if text in wanted]
    if kept:
        _keep(part, kept, key, wanted[0], report)
    return bool(kept)


def _keep(part: Part, kept: list[Record], key: str, value: str, report: Report) -> None:
    if left := len(part.records) - len(kept):
        whose = f"{counted(left, 'row')} whose {part.header.heading(key)}"
        report.remark(f"{part.table.label}: left out {whose} is not {value}.")
        part.keep(kept)


def choose_rows(
    parts: Sequence[Part], columns: Sequence[Column], year: int | None, report: Report
) -> None:
    """Keep the rows of the year that was asked for, and those that a column's `only` names."""
    if year:
        remedy = f"Choose another, or leave out {setting('year')}."
        _require(parts, "_year", str(year), remedy, report)
    for column in (column for column in columns if column.only):
        remedy = f"Change `only` for the column {column.name}."
        _require(parts, column.name, column.only, remedy, report)
    for part in parts:
        places = part.header.columns
        if not any(places.get(column.name) == places.get("_phase", ()) for column in columns):
            keep_wholes(part, report)


def keep_wholes(part: Part, report: Report) -> None:
    """A player's row for all situations stands for his others."""
    if "_phase" not in part.header:
        return
    wholes = {record for record in part.records if fold(record.text("_phase")) in _EVERYTHING}
    having = set(map(_whose, wholes))
    kept = [record for record in part.records if record in wholes or _whose(record) not in having]
    _keep(part, kept, "_phase", min((x.text("_phase") for x in wholes), default=""), report)


def _whose(record: Record) -> tuple[str, ...]:
    return name_cell(record), *map(record.text, ("_year", *record.header.id_keys))


def _require(parts: Sequence[Part], key: str, wanted: str, remedy: str, report: Report) -> None:
    having = [part for part in parts if key in part.header]
    lacking = [part for part in having if not keep_only(part, key, [fold(wanted)], report)]
    if len(lacking) == len(having) and parts:
        held = sorted({text for part in having for text in part.texts(key)} - {""})
        message = f"There is no column that says which rows are of {wanted}."
        if held:
            message = f"No row is of {wanted}. The rows are of {some(held, 8)}."
        raise InputError((having or parts)[0].table.problem("no-such-rows", message, remedy))
    for part in lacking:
        report.remark(f"{part.table.label}: left out, as no row is of {wanted}.")
        part.keep([])


def versions_of(lines: Sequence[Line], report: Report) -> dict[Line, str]:
    """What the cards must say, such as "2030-31 Playoffs", for the lines that need it."""
    labels: dict[Line, str] = {}
    parts = grouped(lines, lambda line: line.part)
    for key in ("_year", "_phase"):
        texts = dict(_cells(parts, key))
        values = set(texts.values()) - {""}
        are_years = key == "_year" and all(map(year_in, values))
        if len(values) > 1 and (are_years or _divides_someone(texts)):
            for line, text in texts.items():
                label = _phase_label(line, text) if key == "_phase" else text
                labels[line] = f"{labels.get(line, '')} {label}".strip()
            heading = next(iter(texts)).part.header.heading(key)
            remark = f"Each card shows its {heading}: {some(sorted(values))}."
            if are_years:
                remark += f" To build one year, add {setting('year', year_in(max(values)))}."
            report.remark(remark)
    return labels or _by_table(lines if len(parts) > 1 else ())


def _by_table(lines: Sequence[Line]) -> dict[Line, str]:
    """Tables of one shape with mostly the same players, as 2023.csv and 2024.csv, go by name."""
    labels: dict[Line, str] = {}
    for own in grouped(lines, lambda line: line.part.side).values():
        tables = grouped(own, lambda line: line.part.table)
        if len(tables) > 1:
            names = [{name_key(line.name) for line in each} for each in tables.values()]
            names.sort(key=len)
            if 2 * len(names[-1] & names[-2]) > len(names[-2]):
                labels |= {line: _name_of(line.part.table) for line in own}
    return labels


def _name_of(table: Table) -> str:
    return table.sheet or PurePath(table.file).stem


def _cells(parts: Mapping[Part, Sequence[Line]], key: str) -> Iterator[tuple[Line, str]]:
    for part, own in parts.items():
        texts = [x.record.text(key).removesuffix(".0") for x in own] if key in part.header else []
        # A column with an ERA of 3.50 holds no eras.
        if not any(re.fullmatch(r"\d{0,3}[.,]\d+", text) for text in set(texts)):
            yield from zip(own, texts, strict=False)


def _divides_someone(texts: dict[Line, str]) -> bool:
    pairs = {(name_key(line.name), text) for line, text in texts.items() if text}
    return len(pairs) > len({name for name, _ in pairs})


def _phase_label(line: Line, text: str) -> str:
    if fold(text) in _YES:
        return line.part.header.heading("_phase") or ""
    return "" if fold(text) in REGULAR else text


def telling_apart(lookalikes: Sequence[Line]) -> list[str]:
    """For cards of one name and team: the words, or else the age or the place, that differ."""
    part, choices = lookalikes[0].part, []
    if all(line.part is part for line in lookalikes):
        who = {at for k in ("name", *part.header.id_keys) for at in part.header.columns.get(k, ())}
        for at in (at for at in range(len(part.header.headings)) if at not in who):
            cells = [line.record.cell(at) for line in lookalikes]
            if all(cell and number(cell.rstrip("%")) is None for cell in cells):
                choices.append(cells)
    choices += (
        [f"age {line.age}" for line in lookalikes],
        [_name_of(line.part.table) for line in lookalikes],
        [f"row {line.record.row}" for line in lookalikes],
        [line.place for line in lookalikes],
    )
    return next((each for each in choices if len(set(each)) == len(each)), choices[-1])
