"""Every fault in a card set: by the schemas, and by what a schema cannot say."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from statcards.cardset.game import Game
from statcards.cardset.model import FORMAT, Card
from statcards.problems import InputError, Problem
from statcards.read import schema
from statcards.read.schema import Breach
from statcards.read.yamlfile import Document, Place

# Finds a set's game from its file, not yet validated. Gives None if it names no known game, and
# raises InputError if its recipe is faulty.
GameFinder = Callable[[Document], Game | None]


def document_problems(document: Document, find_game: GameFinder) -> list[Problem]:
    if newer := schema.newer_format(document, FORMAT):
        return [newer]
    data = document.data
    if not isinstance(data, dict) or not {"cards", "game"} & data.keys():
        remedy = "Give a cards.yaml that statcards built, or its folder."
        return [Problem("not-a-set", "This is not a card set.", remedy, file=document.file)]
    problems = list(_with_cards(document))
    try:
        game = find_game(document)
    except InputError as error:
        game = None
        problems += (replace(each, file=each.file or document.file) for each in error.problems)
    problems += set_problems(data, game, document)
    return sorted(problems, key=lambda problem: problem.line or 0)


def set_problems(
    data: dict[str, Any], game: Game | None, document: Document | None = None
) -> list[Problem]:
    """`document` gives the problems their lines, if the set came from a file."""
    cards = data["cards"] if isinstance(data.get("cards"), list) else []
    heading = {**data, "cards": []} if cards else data
    schemas = ["cardset", *filter(None, [game.set_schema if game else None])]
    in_heading = (breach for each in schemas for breach in schema.breaches(heading, each))
    problems = [breach.problem(document) for breach in dict.fromkeys(in_heading)]
    if game is None:
        return problems
    checker = schema.checker(game.card_schema)
    first_with_id: dict[str, int] = {}
    for number, card in enumerate(cards):
        found = card_breaches(card, game, ("cards", number), checker)
        if isinstance(card, dict) and isinstance(card.get("id"), str):
            first = first_with_id.setdefault(card["id"], number)
            if first != number:
                message = f"Card {first + 1} has this id too."
                place = ("cards", number, "id")
                found.append(Breach(place, "duplicate-id", message, "Change one.", card["id"]))
        problems += (breach.problem(document, _label(card, number), skip=2) for breach in found)
    if problems:
        return problems
    for fault in game.set_faults(cards, data.get("context", {})):
        breach = Breach(fault.path, fault.code, fault.message, fault.remedy)
        match fault.path:
            case ("cards", int(number), *_):
                problems.append(breach.problem(document, _label(cards[number], number), skip=2))
            case _:
                problems.append(breach.problem(document))
    return problems


def card_breaches(
    card: Card, game: Game, place: Place = (), checker: schema.Checker | None = None
) -> list[Breach]:
    found = (checker or schema.checker(game.card_schema)).breaches(card, place)
    # A game's own checks read the ratings, so those at least must be sound.
    if any(breach.place[len(place) :][:1] in ((), ("ratings",)) for breach in found):
        return found
    try:
        faults = list(game.faults(card))
    except (KeyError, TypeError, ValueError):
        if not found:
            raise
        return found
    return found + [Breach((*place, *f.path), f.code, f.message, f.remedy) for f in faults]


def _label(card: Any, number: int) -> str:
    known = card if isinstance(card, dict) else {}
    name, card_id = known.get("name"), known.get("id")
    return (
        f"{name} ({card_id})" if name and card_id else str(name or card_id or f"card {number + 1}")
    )


def _with_cards(document: Document) -> Iterator[Problem]:
    """Keys given twice, each with the card that it is in."""
    cards = document.data.get("cards")
    numbers = range(len(cards)) if isinstance(cards, list) else range(0)
    for fault in document.faults:
        after = bisect_right(
            numbers, fault.line or 0, key=lambda n: document.line(("cards", n)) or 0
        )
        yield replace(fault, card=_label(cards[after - 1], after - 1)) if after else fault
