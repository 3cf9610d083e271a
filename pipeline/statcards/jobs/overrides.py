"""Changing a saved set's house ratings, which are kept in a file beside it for every rebuild."""

from __future__ import annotations

from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Any

import yaml

from statcards.cardset.game import Game
from statcards.cardset.model import Card, CardSet
from statcards.cardset.overrides import apply_overrides, reapply_overrides
from statcards.cardset.overrides_file import read_entries
from statcards.cardset.overrides_names import CardFinder, rating_meant
from statcards.games import game_of
from statcards.jobs.library import PATIENCE, missing
from statcards.jobs.options import OutputOptions
from statcards.jobs.publish import publish
from statcards.jobs.sets import load_set
from statcards.names import listed
from statcards.problems import InputError, Problem, Report
from statcards.read.yamlfile import read_yaml
from statcards.render.options import SheetOptions
from statcards.store.lock import locked
from statcards.store.swap import replace_files, scratch

OVERRIDES_FILE = "house-ratings.yaml"
# A value and its reason, by card id and rating.
Overrides = dict[tuple[str, str], tuple[Any, str]]


def change_rating(
    folder: Path, card_id: str, rating: str, new: tuple[str, str] | None, report: Report
) -> None:
    """`new` is a value as it was typed, and a reason. None gives the formula's value back."""
    if new and not all(map(str.strip, new)):
        raise InputError(Problem("bad-value", "A house rating needs a new value and a reason."))
    with locked(folder, PATIENCE):
        cardset = load_set(folder)
        if not any(card["id"] == card_id for card in cardset.cards):
            raise missing(card_id)
        ratings = overrides_of(folder, cardset)
        ratings.pop((card_id, rating), None)
        ratings |= {(card_id, rating): new} if new else {}
        put_on(cardset, ratings, folder, report)
        publish(cardset, OutputOptions(folder, "yaml", force=True), SheetOptions(), Report())
        save(ratings | _on_cards(cardset), folder)


def overrides_of(folder: Path, cardset: CardSet) -> Overrides:
    """Those on the set's cards, and those in the folder's file."""
    ratings, game = _on_cards(cardset), game_of(cardset)
    if (folder / OVERRIDES_FILE).exists():
        entries, problems = read_entries(read_yaml(folder / OVERRIDES_FILE), game.group_noun)
        if problems:
            raise InputError(problems)
        finder = CardFinder(cardset, game)
        for entry, wish in [(each, its) for each in entries for its in each.wishes]:
            key = (entry.card, wish.rating)
            with suppress(InputError):
                card = finder.card_meant(entry)
                key = (card["id"], rating_meant(wish.rating, card, game))
            ratings[key] = (wish.value, wish.reason)
    return ratings


def carry_over(cardset: CardSet, folder: Path, report: Report) -> Overrides:
    """Put the house ratings of the set in a folder on the one that is to replace it."""
    try:
        old = load_set(folder)
    except InputError:
        old = cardset
    ratings = overrides_of(folder, old) | _on_cards(cardset)
    if ratings:
        put_on(cardset, ratings, folder, report)
    if absent := {card for card, _ in ratings} - {card["id"] for card in cardset.cards}:
        report.remark(
            "These cards are not in this set, but their house ratings are kept: "
            f"{listed(sorted(absent))}."
        )
    return ratings


def put_on(cardset: CardSet, ratings: Overrides, folder: Path, report: Report) -> None:
    """In place of the house ratings that the cards have."""
    game, ids = game_of(cardset), {card["id"] for card in cardset.cards}
    changed = [card for card in cardset.cards if card.get("overrides")]
    for card, worked in zip(changed, game.rework(changed, cardset), strict=True):
        _take_off(card, worked, game)
    cardset.sources = [each for each in cardset.sources if each.get("file") != OVERRIDES_FILE]
    if wanted := {key: value for key, value in ratings.items() if key[0] in ids}:
        with scratch(folder) as hidden:
            save(wanted, hidden)
            apply_overrides(cardset, game, hidden / OVERRIDES_FILE, report)
    report.stop_on_errors()
    game.review(cardset, report)
    cardset.cards = game.in_order(cardset.cards, cardset)


def save(ratings: Overrides, folder: Path) -> None:
    entries = [
        {"card": card, "rating": rating, "value": deepcopy(value), "reason": reason}
        for (card, rating), (value, reason) in sorted(ratings.items())
    ]
    if entries:
        text = yaml.safe_dump({"overrides": entries}, sort_keys=False, allow_unicode=True)
        replace_files(folder, {OVERRIDES_FILE: text.encode()})
    else:
        (folder / OVERRIDES_FILE).unlink(missing_ok=True)


def _on_cards(cardset: CardSet) -> Overrides:
    records = ((card, each) for card in cardset.cards for each in card.get("overrides", ()))
    return {(card["id"], each["rating"]): (each["value"], each["reason"]) for card, each in records}


def _take_off(card: Card, worked: dict[str, Any] | None, game: Game) -> None:
    """The working also undoes what a rating took from others, but would undo a hand edit too."""
    if worked is not None and reapply_overrides(card, worked, game) == card["ratings"]:
        card["ratings"] = worked
    else:
        for each in card["overrides"]:
            each["value"] = each["was"]
        card["ratings"] = reapply_overrides(card, card["ratings"], game)
    del card["overrides"]
    if notes := [each for each in card.pop("notes", []) if not each.startswith("House rating:")]:
        card["notes"] = notes
