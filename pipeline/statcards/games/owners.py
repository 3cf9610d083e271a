"""Who owns each card, from a table such as a draft list."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from statcards.cardset.choose import CardIndex
from statcards.cardset.model import Card
from statcards.names import fold_or_keep
from statcards.problems import InputError, Problem, Report
from statcards.read.columns import Column
from statcards.read.lists import Who, people_in, read_list, records_of, who_column
from statcards.read.tables import Header, Record

_COLUMNS = [
    # Beside one of these, Name may be the owner's.
    Column("name", ["Horse", "Horse Name", "Player", "Boxer", "Card"], "text"),
    Column("owner", ["Owner", "Owners", "Owner Name", "Stable", "Manager", "Drafted By"], "text"),
]


def read_owners(
    path: Path, cards: Sequence[Card], report: Report
) -> tuple[dict[str, str], dict[str, str]]:
    """Each owned card's owner, by its id; and the file's entry in a set's sources."""
    parts, index = (
        read_list(path, _COLUMNS, _is_usable, "Name or ID, and Owner", report),
        CardIndex(cards),
    )
    records = [record for record in records_of(parts) if record.text("owner")]
    owners: dict[str, str] = {}
    spellings: dict[str, str] = {}
    for record, who in zip(records, people_in(records, index.named), strict=True):
        if card := _card_of(record, who, index, report):
            typed = record.text("owner")
            owner = spellings.setdefault(fold_or_keep(typed), typed)
            if owners.setdefault(card["id"], owner) != owner:
                message = f"An earlier row gives {card['name']} to {owners[card['id']]}."
                report.error(record.problem("owner", "two-owners", message, "Keep one row."))
    report.stop_on_errors()
    if not owners:
        remedy = "Fill in the Owner column."
        raise InputError(Problem("no-owners", "The file names no owner.", remedy, file=path.name))
    return owners, parts[0].table.source


def _is_usable(header: Header) -> bool:
    return "owner" in header and (header.has_names or bool(header.id_keys))


def _card_of(record: Record, who: Who, index: CardIndex, report: Report) -> Card | None:
    # A horse's name may hold a comma or brackets, so it is tried as typed first.
    typed = (who.id,) if who.id else (record.text("name"), who.name)
    found = next(filter(None, map(index.named, filter(None, typed))), [])
    if len(found) == 1:
        return found[0]
    problem = Problem("ambiguous-player", f"{len(found)} cards have this name.", "Give its ID.")
    problem = problem if found else index.no_such_card(who.id or who.name)
    report.error(record.problem(who_column(record), problem.code, problem.message, problem.remedy))
    return None
