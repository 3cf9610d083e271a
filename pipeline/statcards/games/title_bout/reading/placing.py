"""Which division each boxer is in, and which divisions `--division` picks."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from pathlib import PurePath
from typing import NamedTuple

from statcards.cardset.choose import group_named
from statcards.games.title_bout.divisions import division_within, group_of, known_division, standard
from statcards.games.title_bout.reading.entry import Entry, Listing
from statcards.names import fold, fold_or_keep
from statcards.problems import InputError, Problem
from statcards.read.text import tidy

# What spreadsheets call a new sheet, and what people call one that holds everybody.
_NAMELESS = re.compile(
    r"(sheet|table|tabelle|feuil|feuille|hoja|foglio|blad|planilha|ark|data|boxers|ratings)?\d*"
)


class Grounds(Enum):
    STATED = auto()  # by a column, a heading row or a YAML key
    NAMED = auto()  # the sheet or file is named for a division
    GUESSED = auto()  # the sheet or file has some other name


class _Placed(NamedTuple):
    entry: Entry
    division: str
    grounds: Grounds


def place(
    listings: Sequence[Listing], asked: Sequence[str]
) -> tuple[list[tuple[Entry, str]], set[str]]:
    """Each entry with its division, and the divisions that are wanted."""
    listings = [listing for listing in listings if listing.entries]
    placed = [each for listing in listings for each in _placed(listing, listings)]
    if len(asked) == 1:
        placed = _labelled(placed, standard(asked[0]))
    spellings: dict[str, str] = {}
    entries = [
        (p.entry, spellings.setdefault(fold_or_keep(p.division), p.division)) for p in placed
    ]
    divisions = list(spellings.values())
    return entries, _picked(divisions, asked) if asked else set(divisions)


def _placed(listing: Listing, listings: Sequence[Listing]) -> Iterator[_Placed]:
    by_name, grounds = _from_names(listing, listings)
    above = ""
    for entry in listing.entries:
        stated = entry.text("division") or known_division(entry.text("weight")) or entry.section
        if not stated and above and grounds is Grounds.GUESSED and entry.place.row:
            stated = above
            message = f"No division is given, so he is filed under {above}, as in the row above."
            entry.warnings.append(entry.problem("division", "no-division", message, "Type it in."))
        above = stated
        if stated:
            yield _Placed(entry, standard(stated), Grounds.STATED)
        else:
            yield _Placed(entry, by_name, grounds)


def _from_names(listing: Listing, listings: Sequence[Listing]) -> tuple[str, Grounds]:
    sheet = tidy(listing.sheet or "")
    stem = tidy(PurePath(listing.source["file"]).stem.replace("_", " "))
    if division := division_within(sheet):
        return division, Grounds.NAMED
    has_name = not _NAMELESS.fullmatch(fold(sheet))
    if has_name and sum(other.source == listing.source for other in listings) > 1:
        return sheet, Grounds.NAMED
    if division := division_within(stem):
        return division, Grounds.NAMED
    name = sheet if has_name else stem or "Boxers"
    return name[0].upper() + name[1:], Grounds.GUESSED


def _labelled(placed: list[_Placed], label: str) -> list[_Placed]:
    """`--division` outranks a guess, and a file's or sheet's name if there is no other to pick."""
    if any(
        p.grounds is Grounds.GUESSED and fold_or_keep(p.division) == fold_or_keep(label)
        for p in placed
    ):
        return placed
    outranked = {Grounds.GUESSED}
    if len({p.division for p in placed if p.grounds is not Grounds.GUESSED}) == 1:
        outranked.add(Grounds.NAMED)
    return [p._replace(division=label) if p.grounds in outranked else p for p in placed]


def _picked(divisions: Sequence[str], asked: Sequence[str]) -> set[str]:
    groups = {group_of(division): division for division in divisions}
    picked: set[str] = set()
    problems: list[Problem] = []
    for typed in asked:
        known = known_division(typed)
        if known and known not in divisions:
            # Matching by part of a name would take light heavyweights for heavyweights.
            remedy = f"The files hold: {', '.join(group.name for group in groups)}."
            problems.append(Problem("unknown-division", f'There is no division "{typed}".', remedy))
            continue
        try:
            picked.add(known or groups[group_named(list(groups), typed, "division")])
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(problems)
    return picked
