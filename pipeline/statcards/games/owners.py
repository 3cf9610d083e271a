"""Who owns each card, from a table such as a draft list."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from statcards.cardset.choose import CardIndex
from statcards.cardset.model import Card
from statcards.names import fold_or_keep
from statcards.problems import InputError, Problem, Report
from statcards.read.tables import Record, Vocabulary, find_header, read_tables

_HEADINGS = Vocabulary(
    {
        "id": ["ID", "Card ID"],
        "card": ["Horse", "Horse Name", "Player", "Boxer", "Card"],
        "name": ["Name"],  # only without one of those: beside them, it may be the owner's
        "owner": ["Owner", "Owners", "Owner Name", "Stable", "Manager", "Drafted By"],
    }
)


def read_owners(
    path: Path, cards: Sequence[Card], report: Report
) -> tuple[dict[str, str], dict[str, str]]:
    """Each owned card's owner, by its id; and the file's entry in a set's sources."""
    tables, index = read_tables(path), CardIndex(cards)
    headers = [h for table in tables if (h := find_header(table, _HEADINGS)) and "owner" in h]
    owners: dict[str, str] = {}
    spellings: dict[str, str] = {}
    for record in (record for header in headers for record in header.records()):
        if (typed := record.text("owner")) and (card := _card_of(record, index, report)):
            owner = spellings.setdefault(fold_or_keep(typed), typed)
            if owners.setdefault(card["id"], owner) != owner:
                message = f"An earlier row gives {card['name']} to {owners[card['id']]}."
                report.error(record.problem("owner", "two-owners", message, "Keep one row."))
    report.stop_on_errors()
    if not owners:
        remedy = "Head one column Name or ID and another Owner, and fill that in."
        raise InputError(Problem("no-owners", "The file names no owner.", remedy, file=path.name))
    return owners, tables[0].source


def _card_of(record: Record, index: CardIndex, report: Report) -> Card | None:
    key = next((key for key in ("card", "name") if record.text(key)), "id")
    # A list's own row numbers may stand under ID.
    found = index.named(record.text("id")) if record.text("id") else []
    found = found or index.named(record.text(key))
    if len(found) == 1:
        return found[0]
    problem = Problem("ambiguous-player", f"{len(found)} cards have this name.", "Give its ID.")
    problem = problem if found else index.no_such_card(record.text(key))
    placed = record.problem(key, problem.code, problem.message)
    report.error(replace(placed, remedy=problem.remedy))
    return None
