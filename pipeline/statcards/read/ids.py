"""An id for each card, which stays the same in next week's table."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import filterfalse

from statcards.names import fold_or_keep, sharing, slug
from statcards.read.columns import Column
from statcards.read.lines import Line
from statcards.read.players import Entry


def ids_of(entries: Sequence[Entry]) -> list[str]:
    """The site's id or else the name, and for namesakes whatever tells them apart."""
    ids = {entry: slug(_site_id_or_name(entry)) or "x" for entry in entries}
    namesakes = entries
    for clue in range(len(_clues(entries[0])) if entries else 0):
        groups = sharing(namesakes, [ids[entry] for entry in namesakes])
        namesakes = [entry for each in groups for entry in each]
        for group in groups:
            clues = [_clues(entry)[clue] for entry in group]
            differ = len(set(clues)) > 1
            for entry, text in zip(group, clues, strict=True):
                if text and differ:
                    ids[entry] += f"-{slug(text) or 'x'}"
    return _made_unique(list(ids.values()))


def _site_id_or_name(entry: Entry) -> str:
    """A plain number may be no more than the row's, and change in the next edition."""
    line = entry.lines[0]
    site_id = next(filterfalse(str.isdigit, line.ids.values()), "") if line.ids else ""
    return site_id or line.name or entry.line_with("name").name


def _clues(entry: Entry) -> tuple[str, ...]:
    line = entry.lines[0]
    number = next(iter(line.ids.values()), "")
    return entry.version, number, str(line.age or ""), line.team or line.last_team or ""


def stated_ids(entries: Sequence[Entry], columns: Sequence[Column], noun: str) -> list[str]:
    """The name and the columns that identify. The first of those may be filled from a Year."""
    lines = [entry.lines[0] for entry in entries]

    def texts() -> list[tuple[str, ...]]:
        cells = (
            [line.name, *(line.texts.get(c.name) or line.counts.get(c.name) for c in columns)]
            for line in lines
        )
        return [tuple("" if each is None else str(each) for each in row) for row in cells]

    def keys() -> list[tuple[str, ...]]:
        return [tuple(map(fold_or_keep, row)) for row in texts()]

    times = Counter(keys())
    for line, key in zip(lines, keys(), strict=True):
        if times[key] > 1 and columns[0].is_text and not line.texts.get(columns[0].name):
            line.texts[columns[0].name] = line.record.text("_year")
    first_of: dict[tuple[str, ...], Line] = {}
    for line, key in zip(lines, keys(), strict=True):
        if (first := first_of.setdefault(key, line)) is not line and line.name:
            remedy = f"Remove one, or tell them apart in a {columns[0].label} column."
            line.refuse(
                "name", f"duplicate-{noun}", f"This {noun} is in {first.place} too.", remedy
            )
    return _made_unique([slug(" ".join(row)) or noun for row in texts()])


def _made_unique(ids: list[str]) -> list[str]:
    taken, times, unique = set(ids), Counter[str](), []
    if len(taken) == len(ids):
        return ids
    for wanted in ids:
        times[wanted] += 1
        given = wanted
        while times[wanted] > 1 and (given := f"{wanted}-{times[wanted]}") in taken:
            times[wanted] += 1
        taken.add(given)
        unique.append(given)
    return unique
