"""From a boxer as he was typed to his card. What is wrong is left on his entry."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from statcards.cardset.model import Card
from statcards.games.title_bout import formula
from statcards.games.title_bout.formula import GRADED_FROM, RATINGS, STATS
from statcards.games.title_bout.reading.entry import Cell, Entry
from statcards.games.title_bout.reading.values import Unreadable, code_ratings, figure, is_date
from statcards.names import fold, fold_or_keep, listed, slug

LONGEST_NAME = 120
_LAST_BRACKETS = re.compile(r"(.*?\S)\s*[(\[]\s*([^()\[\]]*?)\s*[)\]]")
_NO_RATING = (
    "Type it in a Boxer Rating column, or after his name as on the card: Joe Louis (12). "
    "It cannot be worked out from his other ratings."
)


def make_cards(placed: Sequence[tuple[Entry, str]]) -> list[Card]:
    """The cards of the entries that have no error. Each entry comes with its division."""
    read = [(entry, division, *_read_name(entry)) for entry, division in placed]
    times = Counter(_who(entry.name, version, division) for entry, division, version, _ in read)
    made: dict[str, Card] = {}
    first_of: dict[tuple[str, ...], Entry] = {}
    for entry, division, version, after_name in read:
        # A Year or Era column is a version only for a boxer who would be there twice without it.
        if not version and times[_who(entry.name, version, division)] > 1:
            version = entry.text("era")
        first = first_of.setdefault(_who(entry.name, version, division), entry)
        if entry.name and first is not entry:
            _refuse_duplicate(entry, first)
        rated = _rated(entry, after_name)
        if rated and not entry.errors:
            card_id = slug(f"{entry.name} {version} {division}") or "boxer"
            while card_id in made:
                card_id += "-2"
            named = {"id": card_id, "name": entry.name} | ({"version": version} if version else {})
            made[card_id] = named | {"division": division} | rated
    return list(made.values())


def _who(*parts: str) -> tuple[str, ...]:
    return tuple(map(fold_or_keep, parts))


def _refuse_duplicate(entry: Entry, first: Entry) -> None:
    place = first.place
    where = f"row {place.row}" if place.row else f"line {place.line}"
    if (place.file, place.sheet) != (entry.place.file, entry.place.sheet):
        where += f" of {place.file}" + (f", sheet {place.sheet}" if place.sheet else "")
    remedy = "Remove one, or tell the two cards apart in a Version column (peak, 1980)."
    entry.errors.append(entry.problem("name", "duplicate-boxer", f"He is in {where} too.", remedy))


def _rated(entry: Entry, after_name: list[Cell]) -> Card | None:
    """His stats, ratings and notes; None unless all his figures could be read."""
    if not (after_name or entry.lacking or any(map(entry.filled, STATS))):
        message, remedy = "All his ratings are missing.", "Type them in, or take him out."
        entry.errors.append(entry.problem("boxer_rating", "missing-value", message, remedy))
        return None
    stats = {}
    for stat in STATS:
        cells = entry.filled(stat) + (after_name if stat == "boxer_rating" else [])
        if stat not in entry.lacking and (value := _read_figure(entry, stat, cells)) is not None:
            stats[stat] = value
    notes = dict(formula.off_chart(stats))
    for stat, note in notes.items():
        entry.warnings.append(entry.problem(stat, "off-chart", note, "Check it against his card."))
    if len(stats) < len(STATS):
        return None
    card = {"stats": stats, "ratings": formula.rate(stats), "notes": list(notes.values())}
    _check_code(entry, card)
    return card


def _read_name(entry: Entry) -> tuple[str, list[Cell]]:
    """Name the entry. Returns his version, and any Boxer Rating in brackets after the name."""
    name = entry.text("name") or f"{entry.text('first_name')} {entry.text('last_name')}".strip()
    heading = (entry.filled("name") or entry.filled("last_name") or [Cell("", "")])[0]
    versions, ratings = [entry.text("version")], []
    while len(name) <= LONGEST_NAME and (found := _LAST_BRACKETS.fullmatch(name)):
        name, inside = found.groups()
        if re.fullmatch(r"[-+]?\d{1,3}([.,]\d+)?|\?*", inside):
            ratings += [heading._replace(text=inside)] if inside else []
        elif fold(inside) != fold(versions[-1]):
            versions.insert(0, inside)
    if len(name) > LONGEST_NAME:
        message = f"The name is longer than {LONGEST_NAME} characters."
        entry.errors.append(entry.problem("name", "bad-value", message, "Shorten it."))
    elif not name and "name" not in entry.lacking:
        message = "This boxer has no name."
        entry.errors.append(entry.problem("name", "missing-value", message, "Type it in."))
    entry.name = name[:LONGEST_NAME]
    return ", ".join(filter(None, versions)), ratings


def _read_figure(entry: Entry, stat: str, cells: Sequence[Cell]) -> int | None:
    """A figure may stand in several cells, such as HP and HP/KI, which must then agree."""
    values: dict[int, Cell] = {}
    faults = []
    for cell in cells:
        try:
            values.setdefault(figure(stat, cell.text, cell.half), cell)
            entry.dates_undone += is_date(cell.text)
        except Unreadable as error:
            faults.append(entry.problem(cell, error.code, error.message, error.remedy))
    if values:
        faults = [fault for fault in faults if fault.code != "spreadsheet-date"]
    if len(values) > 1:
        given = listed(f"{cell.text} under {cell.heading}" for cell in values.values())
        message = f"{STATS[stat]} is given twice: {given}."
        faults.append(entry.problem(stat, "conflicting-values", message, "Keep the right one."))
    if not cells:
        remedy = _NO_RATING if stat == "boxer_rating" else "Type it in from his card."
        faults.append(entry.problem(stat, "missing-value", f"{STATS[stat]} is missing.", remedy))
    entry.errors += faults
    return None if faults else next(iter(values))


def _check_code(entry: Entry, card: Card) -> None:
    ours = formula.code(card["ratings"])
    for cell in entry.filled("code"):
        theirs = code_ratings(cell.text)
        if theirs is None:
            message = "This is not a mini-game code, so it was not checked."
            entry.warnings.append(entry.problem(cell, "bad-code", message, f"His is {ours}."))
        elif wrong := [name for name in RATINGS if theirs[name] != card["ratings"][name]]:
            reasons = "; ".join(
                f"{_origin(name, card)} {name} {formula.code_parts(card['ratings'])[name]}, "
                f"not {formula.code_parts(theirs)[name]}"
                for name in wrong
            )
            message = f"The formulas give {ours}: {reasons}."
            remedy = f"His card has {ours}. Check the figures, or correct the code."
            entry.warnings.append(entry.problem(cell, "code-disagrees", message, remedy))


def _origin(rating: str, card: Card) -> str:
    stats = (
        ("boxer_rating", "punches_landed")
        if rating == "base"
        else (GRADED_FROM.get(rating, "def"),)
    )
    figures = (formula.labelled(stat, card["stats"][stat]) for stat in stats)
    return f"{' with '.join(figures)} is"
