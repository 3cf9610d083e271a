"""Rows from YAML: a list of players, or their names as keys, perhaps under their groups."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from statcards.names import fold
from statcards.read.headings import Headings
from statcards.read.parts import Part
from statcards.read.tables import Record, Row, Table
from statcards.read.text import tidy
from statcards.read.yamlfile import Document, Place

_FIGURES = frozenset({"ratings", "stats"})
_ABOUT_THE_FILE = frozenset({"title", "edition", "format", "notes", "note", "source", "author"})
_LISTS = ("rows", "players", "cards", "roster")


class YamlRows:
    def __init__(self, headings: Headings, noun: str) -> None:
        self._headings, self._group = headings, (group := headings.group)
        self._numbers = {column.name for column in headings.columns if not column.is_text}
        nouns = (noun, *headings.columns[0].headings, *([group.name] if group else ()))
        # Keys that hold players and name nothing, such as "boxers" and "divisions".
        self._lists = {*_LISTS, *(f"{fold(each)}s" for each in nouns)}
        self._meant: dict[str, set[str]] = {}

    def parts(self, document: Document) -> list[Part]:
        """Players who follow each other with the same keys share a part."""
        table = Table(document.file, None, document.sha256, is_yaml=True)
        parts: list[Part] = []
        keys: list[str] = []
        for place, node, title in self._within(document.data, (), ""):
            cells: dict[str, Any] = {}
            for key, value in node.items():
                cells |= (
                    value if fold(key) in _FIGURES and isinstance(value, dict) else {key: value}
                )
            is_named = any({"name", "last name"} & self._meanings(key) for key in cells)
            if not is_named and place and isinstance(place[-1], str):
                cells["name"] = place[-1]
            if not parts or keys != list(cells):
                keys = list(cells)
                parts.append(Part(self._headings.header(table, Row(0, list(map(tidy, keys))))))
            texts = ["" if value is None else str(value) for value in cells.values()]
            line = document.line(place) or 0
            parts[-1].records.append(Record(parts[-1].header, line, texts, title))
        return parts

    def _within(
        self, node: Any, place: Place, title: str
    ) -> Iterator[tuple[Place, dict[str, Any], str]]:
        """Whatever stands where a player should is taken for one, so that none is lost unseen."""
        if self._is_player(node):
            yield place, node, title
        elif isinstance(node, list):
            for index, item in enumerate(node):
                holds_more = isinstance(item, dict) and any(map(self._holds, item, item.values()))
                if holds_more or isinstance(item, list):
                    yield from self._within(item, (*place, index), title)
                elif item is not None:
                    yield (*place, index), item if isinstance(item, dict) else {"name": item}, title
        elif isinstance(node, dict):
            title = self._stated_group(node) or title
            has_names_as_keys = any(map(self._is_player, node.values()))
            for key, value in node.items():
                is_about_file = fold(key) in _ABOUT_THE_FILE or self._meanings(key)
                if has_names_as_keys and not (self._is_list(key) or is_about_file):
                    yield (*place, key), value if isinstance(value, dict) else {}, title
                elif self._holds(key, value):
                    inner = title if fold(key) in self._lists else tidy(key)
                    yield from self._within(value, (*place, key), inner)

    def _meanings(self, key: str) -> set[str]:
        if key not in self._meant:
            self._meant[key] = self._headings.keys_of(tidy(key))
        return self._meant[key]

    def _is_list(self, key: str) -> bool:
        return fold(key) in self._lists or bool(self._group and self._group.known(key))

    def _holds(self, key: str, value: Any) -> bool:
        if isinstance(value, list):
            return self._is_list(key) or any(isinstance(item, dict) for item in value)
        return isinstance(value, dict) and fold(key) not in _FIGURES

    def _is_player(self, node: Any) -> bool:
        return isinstance(node, dict) and any(
            fold(key) in _FIGURES or self._is_figure(key, value) for key, value in node.items()
        )

    def _is_figure(self, key: str, value: Any) -> bool:
        if not self._numbers:  # before there is a recipe
            return isinstance(value, int | float) and fold(key) not in _ABOUT_THE_FILE
        return bool(self._meanings(key) & self._numbers) and not self._holds(key, value)

    def _stated_group(self, node: dict[str, Any]) -> str:
        texts = {m: v for k, v in node.items() if isinstance(v, str) for m in self._meanings(k)}
        if self._group is None:
            return ""
        name = texts.get("name", "")
        named = self._group.known(name) if self._group.spellings else name
        return tidy(texts.get(self._group.name) or named or "")
