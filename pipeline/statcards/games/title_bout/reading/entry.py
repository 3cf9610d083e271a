"""One boxer as he was typed, whether in a row of a table or an item of a YAML file."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from statcards.games.title_bout.formula import STATS
from statcards.games.title_bout.reading.headings import Meaning
from statcards.problems import Problem

LABELS = {"name": "Boxer", "division": "Division", "version": "Version", **STATS}


class Cell(NamedTuple):
    heading: str
    text: str
    half: int | None = None
    line: int | None = None


@dataclass
class Entry:
    """`place` is an empty problem at his row or line."""

    place: Problem
    cells: Mapping[str, Sequence[Cell]]
    # The division that he stands under: a heading row, or a YAML key.
    section: str = ""
    # Figures that his whole table lacks. That is reported once, and not for each boxer.
    lacking: frozenset[str] = frozenset()
    name: str = ""
    dates_undone: int = 0
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    def filled(self, key: str) -> list[Cell]:
        return [cell for cell in self.cells.get(key, ()) if cell.text]

    def text(self, key: str) -> str:
        return next((cell.text for cell in self.filled(key)), "")

    def problem(self, at: str | Cell, code: str, message: str, remedy: str = "") -> Problem:
        """A problem with one cell, or with the cell that holds or should hold a key."""
        if not isinstance(at, Cell):
            at = (self.filled(at) or self.cells.get(at) or [Cell(LABELS[at], "")])[0]
        in_table = self.place.row is not None
        return replace(
            self.place,
            code=code,
            message=message,
            remedy=remedy,
            line=at.line or self.place.line,
            column=at.heading if in_table else None,
            field=None if in_table else at.heading,
            value=at.text or None,
        )


class Listing(NamedTuple):
    """The boxers of one sheet, or of a file that has no sheets."""

    source: dict[str, str]
    sheet: str | None
    entries: list[Entry]


def by_key(columns: Sequence[tuple[int, Meaning]], cells: Sequence[Cell]) -> dict[str, list[Cell]]:
    found: dict[str, list[Cell]] = {}
    for at, meaning in columns:
        found.setdefault(meaning.key, []).append(cells[at]._replace(half=meaning.half))
    return found
