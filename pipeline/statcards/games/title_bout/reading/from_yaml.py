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
_ABOUT_THE_FILE = frozenset({"title", "edition", "format", "notes", "note", "source", "author"})
_EXAMPLE = "- {name: Joe Louis, rating: 12, pl: 1-46, hp: 10, def: Even, kdr1: 3, kor: 1}"


def read_yaml_file(path: Path, report: Report) -> list[Listing]:
    document = read_yaml(path)
    if isinstance(document.data, dict) and {"game", "cards"} <= document.data.keys():
        message = "This is a finished card set, not a file of Title Bout ratings."
        remedy = "`statcards print` draws its sheets."
        raise InputError(Problem("not-ratings", message, remedy, file=document.file))
    for fault in document.faults:
        report.error(fault)
    entries = list(_within(document, document.data, (), ""))
    if not entries:
        remedy = f"Give each a line such as: {_EXAMPLE}"
        raise InputError(Problem("no-boxers", "No boxer was found.", remedy, file=document.file))
    return [Listing({"file": document.file, "sha256": document.sha256}, None, entries)]


def _within(document: Document, node: Any, place: Place, section: str) -> Iterator[Entry]:
    """Whatever stands where a boxer should is taken for one, so that none is lost unseen."""
    if _is_boxer(node):
        yield _entry(document, node, place, section)
    elif isinstance(node, list):
        for index, item in enumerate(node):
            here = (*place, index)
            if isinstance(item, list) or (isinstance(item, dict) and _holds_more(item)):
                yield from _within(document, item, here, section)
            elif item is not None:
                boxer = item if isinstance(item, dict) else {"name": item}
                yield _entry(document, boxer, here, section)
    elif isinstance(node, dict):
        section = _stated_division(node) or section
        has_names_as_keys = any(map(_is_boxer, node.values()))
        for key, value in node.items():
            here, is_list = (*place, key), fold(key) in _LISTS
            if has_names_as_keys and not (is_list or known_division(key) or _is_about_file(key)):
                yield _entry(document, value if isinstance(value, dict) else {}, here, section)
            elif _holds_boxers(key, value):
                yield from _within(document, value, here, section if is_list else tidy(key))


def _holds_more(node: dict[str, Any]) -> bool:
    return any(_holds_boxers(key, value) for key, value in node.items())


def _is_about_file(key: str) -> bool:
    return fold(key) in _ABOUT_THE_FILE or bool(meanings(tidy(key)))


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
    return isinstance(node, dict) and bool(
        _keys(node) & STATS.keys() or _FIGURES & set(map(fold, node))
    )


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
