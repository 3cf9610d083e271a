"""What a table holds, when no recipe says: its names, its groups and its columns of figures."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import polars as pl

from statcards.problems import InputError, Problem, Report
from statcards.read.columns import Column
from statcards.read.files import find_files
from statcards.read.headings import CLUES, Headings, numbered
from statcards.read.numbers import Unreadable, number
from statcards.read.rows import YAML_SUFFIXES, parts_of, read_rows
from statcards.read.tables import ROWS_SEARCHED_FOR_HEADER, Row, Table, heading_key, read_tables
from statcards.read.text import tidy
from statcards.read.values import figure
from statcards.read.yamlfile import read_yaml

MOST_COLUMNS = 100
_GROUPS = {"team": CLUES["_team"], "division": ("Division", "Weight Class")}
_GROUPS |= {"country": ("Country", "Nation"), "school": ("School",), "stable": ("Stable",)}
_POSITION = ("Pos", "Position", "Role")


@dataclass(frozen=True)
class Survey:
    """`figures` has a row for each player, and its columns are named by their headings."""

    texts: dict[str, Column]
    group: str | None
    names: list[str]
    figures: pl.DataFrame


def survey(paths: Sequence[Path], report: Report) -> Survey:
    """The first file that has a table gives the headings. All must then read by them."""
    samples = (_sample(path) for path in find_files(paths, report))
    cells = next(filter(None, samples), {})
    report.stop_on_errors()
    numeric = [heading for heading, texts in cells.items() if _are_figures(texts)]
    worded = [heading for heading in cells if heading not in numeric and any(cells[heading])]
    texts = _text_columns(cells, worded)
    if not numeric or not texts:
        message = "No table with a column of names and a column of figures was found."
        remedy = "Put a row of headings, such as Name, Team, Goals, above a row for each player."
        raise InputError(Problem("no-header", message, remedy, file=paths[0].name))
    for heading in worded:
        if 2 * sum(map(_is_figure, cells[heading])) > len(cells[heading]):
            report.remark(f'Left out the column "{heading}", as it has words among its figures.')
    group = next((name for name in _GROUPS if name in texts), None)
    if not group:
        texts["team"] = Column("team", type="text")
    figures = [Column(f"#{at}", [heading], optional=True) for at, heading in enumerate(numeric)]
    frame = read_rows(paths, [*texts.values(), *figures], report, group or "team").frame
    if not group and frame["team"].n_unique() == 1:
        del texts["team"]
    named = frame.select(pl.col(each.name).alias(each.headings[0]) for each in figures)
    return Survey(texts, group or ("team" if "team" in texts else None), list(frame["name"]), named)


def _sample(path: Path) -> dict[str, list[str]]:
    """The cells under each heading of a file's first table."""
    if path.suffix.lower() in YAML_SUFFIXES:
        rows = _listed(read_yaml(path).data)
        keys = dict.fromkeys(key for row in rows for key in row)
        return {key: [str(row.get(key, "")) for row in rows] for key in keys}
    for table in read_tables(path):
        top = [list(map(tidy, row.cells)) for row in islice(table.rows(), ROWS_SEARCHED_FOR_HEADER)]
        # The header is the fullest row that is mostly words, of those above the last figures.
        worded = [row for row in top[:-1] if 2 * sum(map(_is_figure, row)) < sum(map(bool, row))]
        header = max(worded, key=lambda row: sum(map(bool, row)), default=[])
        names = [name for name in numbered(header) if heading_key(name)][:MOST_COLUMNS]
        columns = [Column(f"#{at}", [name], "text") for at, name in enumerate(names)]
        headings = Headings([Column("name", names[:1], "text"), *columns])
        for part in parts_of(table, headings, max(2, len(names) // 2 + 1), Report()):
            if part.records:
                return {column.headings[0]: part.texts(column.name) for column in columns}
    return {}


def _listed(node: Any) -> list[dict[str, Any]]:
    if isinstance(node, dict):
        return [row for value in node.values() for row in _listed(value)]
    return [row for row in node if isinstance(row, dict)] if isinstance(node, list) else []


def _is_figure(text: str) -> bool:
    return number(text.rstrip("% ")) is not None


def _are_figures(texts: Sequence[str]) -> bool:
    """A column with a word among its figures is left out, as it would stop the build."""
    column = Column("figure")
    try:
        return {figure(column, text) for text in set(texts)} - {None} != set()
    except Unreadable:
        return False


def _text_columns(cells: dict[str, list[str]], worded: Sequence[str]) -> dict[str, Column]:
    def found(headings: Sequence[str]) -> list[str]:
        return [each for each in worded if heading_key(each) in map(heading_key, headings)][:1]

    known = {**_GROUPS, "position": _POSITION}
    texts = {key: Column(key, found(known[key]), "text") for key in known if found(known[key])}
    header = Headings([Column("name", type="text")]).header(
        Table("", None, ""), Row(0, list(cells))
    )
    if "name" in header:
        name = [list(cells)[header.columns["name"][0]]]
    elif "last name" in header:
        name = []
    else:
        varied = (each for each in worded if any(re.search(r"[^\W\d]", c) for c in cells[each]))
        name = sorted(varied, key=lambda each: -len(set(cells[each])))[:1]
        if not name:
            return {}
    if not texts.keys() & _GROUPS.keys():
        # Under any heading, words that many rows share are likely to be their team.
        taken = [*name, *found(_POSITION), *found(CLUES["first name"]), *found(CLUES["last name"])]
        for each in (each for each in worded if each not in taken and each.isalpha()):
            if all(cells[each]) and 1 < len(set(cells[each])) <= len(cells[each]) / 2:
                texts["team"] = Column("team", [each], "text")
                break
    years = [each for each in cells if heading_key(each) in ("year", "season")][:1]
    if years and len(set(cells[years[0]])) > 1:
        texts["version"] = Column("version", years, "text")
    others = {key: column for key, column in texts.items() if column.headings != name}
    return {"name": Column("name", name, "text"), **others}
