"""Boxers from YAML: a list of them, or their names as keys, perhaps under their divisions."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from statcards.games.title_bout.divisions import known_division
from statcards.games.title_bout.formula import STATS
from statcards.games.title_bout.reading.entry import Cell, Entry, Listing, by_key
from statcards.games.title_bout.reading.headings import columns_of, meanings
from statcards.names import fold
from statcards.problems import InputError, Problem, Report
from statcards.read.text import tidy
from statcards.read.yamlfile import Document, Place, read_yaml

SUFFIXES = frozenset({".yaml", ".yml", ".json"})
# Keys that hold boxers, or a boxer's figures, and name nothing.
_LISTS = frozenset({"boxers", "fighters", "divisions", "cards", "roster"})
_FIGURES = frozenset({"ratings", "stats"})
_EXAMPLE = "- {name: Joe Louis, rating: 12, pl: 1-46, hp: 10, def: Even, kdr1: 3, kor: 1}"


def read_yaml_file(path: Path, report: Report) -> list[Listing]:
    document = read_yaml(path)
    if isinstance(document.data, dict) and {"game", "cards"} <= document.data.keys():
        message = "This is a finished card set, not a file of Title Bout ratings."
        remedy = "`statcards print` draws its sheets."
        raise InputError(Problem("not-ratings", message, remedy, file=document.file))
    for fault in document.faults:
        report.error(fault)
    entries = list(_within(document, document.data, (), "", report))
    if not entries:
        remedy = f"Give each a line such as: {_EXAMPLE}"
        raise InputError(Problem("no-boxers", "No boxer was found.", remedy, file=document.file))
    return [Listing({"file": document.file, "sha256": document.sha256}, None, entries)]


def _within(
    document: Document, node: Any, place: Place, section: str, report: Report
) -> Iterator[Entry]:
    if isinstance(node, list):
        for index, item in enumerate(node):
            if isinstance(item, dict | list):
                yield from _within(document, item, (*place, index), section, report)
            elif item is not None:
                report.error(_stray(document, (*place, index), item))
    elif _is_boxer(node):
        yield _entry(document, node, place, section)
    elif isinstance(node, dict):
        section = _stated_division(node) or section
        for key, value in node.items():
            if _holds_boxers(key, value):
                names_nothing = fold(key) in _LISTS or _is_boxer(value)
                inner = section if names_nothing else tidy(key)
                yield from _within(document, value, (*place, key), inner, report)


def _stray(document: Document, place: Place, item: Any) -> Problem:
    message, remedy = "This boxer has no ratings.", f"Write him like this: {_EXAMPLE}"
    line = document.line(place)
    return Problem("missing-value", message, remedy, document.file, line=line, value=str(item))


def _keys(node: dict[str, Any]) -> set[str]:
    """What its plain values stand for."""
    plain = (key for key, value in node.items() if not _holds_boxers(key, value))
    return {meaning.key for key in plain for meaning in meanings(tidy(key))}


def _holds_boxers(key: str, value: Any) -> bool:
    if isinstance(value, list):
        named = fold(key) in _LISTS or bool(known_division(key))
        return named or any(isinstance(item, dict) for item in value)
    return isinstance(value, dict) and fold(key) not in _FIGURES


def _is_boxer(node: Any) -> bool:
    if not isinstance(node, dict):
        return False
    if _keys(node) & STATS.keys() or _FIGURES & set(map(fold, node)):
        return True
    return "name" in _keys(node) and not any(_holds_boxers(*item) for item in node.items())


def _stated_division(node: dict[str, Any]) -> str:
    stated = {
        meaning.key: _text(value)
        for key, value in node.items()
        for meaning in meanings(tidy(key))
        if isinstance(value, str)
    }
    return stated.get("division") or known_division(stated.get("name", "")) or ""


def _entry(document: Document, node: dict[str, Any], place: Place, section: str) -> Entry:
    values: dict[Place, Any] = {}
    for key, value in node.items():
        if fold(key) in _FIGURES and isinstance(value, dict):
            values |= {(key, inner): each for inner, each in value.items()}
        else:
            values[key,] = value
    cells = [
        Cell(tidy(str(path[-1])), _text(value), line=document.line((*place, *path)))
        for path, value in values.items()
    ]
    found = by_key(columns_of([cell.heading for cell in cells]), cells)
    if "name" not in found and place and isinstance(place[-1], str):
        found["name"] = [Cell("name", tidy(place[-1]))]
    return Entry(Problem("", "", file=document.file, line=document.line(place)), found, section)


def _text(value: Any) -> str:
    return "" if value is None else tidy(str(value))
