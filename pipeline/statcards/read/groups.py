"""The group, such as a team or a division, that each row is filed under."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from enum import Enum, auto
from itertools import groupby
from pathlib import PurePath

from statcards.names import did_you_mean, fold, fold_or_keep, listed, words
from statcards.problems import InputError, Problem
from statcards.read.columns import Column
from statcards.read.lines import Line
from statcards.read.parts import FIGURE, NOTE
from statcards.read.people import team_name
from statcards.read.tables import Table
from statcards.read.text import tidy, unmarked

# What spreadsheets call a new sheet, and what people call one that holds everybody.
_NAMELESS = r"(sheet|table|tabelle|feuil|feuille|hoja|foglio|blad|planilha|ark|data|ratings|stats"
_MOST_OFFERED = 40


class Grounds(Enum):
    STATED = auto()  # by a column, a title row or a YAML key
    NAMED = auto()  # the sheet or file is named for a group
    GUESSED = auto()  # the sheet or file has some other name


def file_lines(lines: Sequence[Line], column: Column, asked: Sequence[str], noun: str) -> None:
    """Give each line its group, in one spelling. A single `asked` group outranks a guess."""
    cells = [line.texts.get(column.name, "") for line in lines]
    typed = list(map({cell: team_name(cell) for cell in set(cells)}.__getitem__, cells))
    tables = list(dict.fromkeys(part.table for part in dict.fromkeys(line.part for line in lines)))
    by_name = {table: _from_names(table, tables, column, noun) for table in tables}
    runs = [text for text, _ in groupby(filter(None, typed))]
    # People leave out a repeated group only in a list that is sorted by group.
    fills_down = bool(column.spellings) or len(runs) == len(set(runs))
    filed: list[tuple[str, Grounds]] = []
    above, last_table = "", None
    for line, text in zip(lines, typed, strict=True):
        table = line.part.header.table
        stated = (
            text
            or (line.record.title and team_name(line.record.title))
            or str(column.default or "")
        )
        name, grounds = (stated, Grounds.STATED) if stated else by_name[table]
        if not stated and grounds is Grounds.GUESSED and not table.is_yaml:
            if above and table is last_table and fills_down and not line.is_total:
                name, grounds, stated = above, Grounds.STATED, above
                message = f"The {column.name} is blank, so the one above is used: {above}."
                line.doubts += (
                    line.problem(column.name, f"no-{column.name}", message, "Type it in."),
                )
            elif runs and column.name in line.record.header and not column.spellings:
                name, grounds = f"No {column.name}", Grounds.STATED
        above, last_table = stated, table
        filed.append((name, grounds))
    if len(asked) == 1:
        filed = _labelled(filed, asked[0])
    spelled: dict[str, str] = {}
    usual = {
        text: column.known(text) or spelled.setdefault(fold_or_keep(text), text)
        for text in dict.fromkeys(text for text, _ in filed)
    }
    for line, (text, grounds) in zip(lines, filed, strict=True):
        line.texts[column.name] = usual[text]
        team = line.team or (line.record.title and text)
        is_the_team = team and (team == text or fold_or_keep(team) == fold_or_keep(text))
        if is_the_team and grounds is Grounds.STATED and not line.is_total:
            line.team = usual[text]


def titles_in(table: Table, column: Column | None) -> Callable[[int, str, bool], str | None]:
    """Tells the group, if any, that a row of one cell names."""
    lone = _lone_rows(table) if column and not column.spellings else set()

    def as_title(row: int, text: str, is_on_top: bool) -> str | None:
        text = unmarked(text)
        if column is None or not column.spellings:
            return text if row in lone else None
        is_plural = any(f"{ending}s".lower() in text.lower() for ending in column.endings)
        return column.known(text) or (column.known_within(text) if is_on_top or is_plural else None)

    return as_title


def _lone_rows(table: Table) -> set[int]:
    """Rows of one cell, if there are several and one comes before the first figures."""
    lone: list[int] = []
    waiting = None
    for number, cells in table.rows():
        filled = [cell for cell in cells if cell.strip()]
        if len(filled) == 1:
            waiting = None if NOTE.match(filled[0]) else number
        elif FIGURE.search("\t".join(cells)):
            if waiting is None and not lone:
                break
            lone += [waiting] if waiting else []
            waiting = None
    return set(lone) if len(lone) > 1 else set()


def _from_names(
    table: Table, tables: Sequence[Table], column: Column, noun: str
) -> tuple[str, Grounds]:
    sheet, stem = tidy(table.sheet or ""), tidy(PurePath(table.file).stem.replace("_", " "))
    if known := column.known_within(sheet):
        return known, Grounds.NAMED
    has_name = not re.fullmatch(rf"{_NAMELESS}|{fold(noun)}s)?\d*", fold(sheet))
    if has_name and sum(other.source == table.source for other in tables) > 1:
        return sheet, Grounds.NAMED
    if known := column.known_within(stem):
        return known, Grounds.NAMED
    name = sheet if has_name else stem or f"{noun}s"
    return name[0].upper() + name[1:], Grounds.GUESSED


def _labelled(filed: list[tuple[str, Grounds]], label: str) -> list[tuple[str, Grounds]]:
    """The label outranks a guess, and a file's or sheet's name if there is no other to pick."""
    distinct = set(filed)
    guessed = {fold_or_keep(name) for name, grounds in distinct if grounds is Grounds.GUESSED}
    if fold_or_keep(label) in guessed:
        return filed
    outranked = {Grounds.GUESSED}
    if len({name for name, grounds in distinct if grounds is not Grounds.GUESSED}) == 1:
        outranked.add(Grounds.NAMED)
    return [(label if grounds in outranked else name, grounds) for name, grounds in filed]


def in_order(column: Column, groups: Sequence[str]) -> list[str]:
    """As `spellings` lists them, and then by the alphabet."""
    listed_first = {name: place for place, name in enumerate(column.spellings)}
    return sorted(set(groups), key=lambda g: (listed_first.get(g, len(listed_first)), fold(g), g))


def picked(column: Column, groups: Sequence[str], asked: Sequence[str]) -> list[str]:
    """The groups that were asked for, by name or by enough of the name to tell."""
    groups, chosen, problems = in_order(column, groups), [], []
    for typed in asked:
        key = fold_or_keep(column.known(typed) or typed)
        found = [name for name in groups if fold_or_keep(name) == key]
        # Part of a known name would take light heavyweights for heavyweights.
        if not found and not column.known(typed) and words(typed):
            found = [name for name in groups if set(words(typed)) <= set(words(name))]
        chosen += found
        if len(found) > 1:
            message = f'"{typed}" could be more than one {column.name}.'
            remedy = f"Choose {listed(found, 'or')}."
            problems.append(Problem(f"ambiguous-{column.name}", message, remedy))
        elif not found:
            held = f"The files hold: {', '.join(groups[:_MOST_OFFERED])}."
            remedy = held if column.known(typed) else did_you_mean(typed, groups, held)
            message = f'There is no {column.name} "{typed}".'
            problems.append(Problem(f"unknown-{column.name}", message, remedy))
    if problems:
        raise InputError(problems)
    return in_order(column, chosen)
