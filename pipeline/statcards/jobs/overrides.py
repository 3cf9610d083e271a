"""A set's house ratings, which are kept in a file beside it for every edition."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from statcards.cardset.choose import CardIndex
from statcards.cardset.dump import dumped
from statcards.cardset.game import Game, Value
from statcards.cardset.model import Card, CardSet
from statcards.cardset.overrides import apply_overrides, reapply_overrides
from statcards.cardset.overrides_file import read_entries
from statcards.cardset.overrides_names import CardFinder, rating_meant, value_meant
from statcards.games import game_of
from statcards.names import some
from statcards.problems import InputError, Report
from statcards.read.yamlfile import parse_yaml, read_yaml
from statcards.store.folder import OVERRIDES_FILE

# A value and its reason, by card id and rating.
Overrides = dict[tuple[str, str], tuple[Value, str]]


def on_cards(cardset: CardSet) -> Overrides:
    records = ((card, each) for card in cardset.cards for each in card.get("overrides", ()))
    return {(card["id"], each["rating"]): (each["value"], each["reason"]) for card, each in records}


def kept_in(folder: Path, cardset: CardSet) -> Overrides:
    """Those in the folder's file. One for a card that the set lacks stays as it was typed."""
    if not (folder / OVERRIDES_FILE).exists():
        return {}
    game, found = game_of(cardset), Overrides()
    entries, problems = read_entries(read_yaml(folder / OVERRIDES_FILE), game.group_noun)
    if problems:
        raise InputError(problems)
    finder = CardFinder(cardset, game)
    for entry, wish in [(each, its) for each in entries for its in each.wishes]:
        key, value = (entry.card, wish.rating), wish.value
        with suppress(InputError):
            card = finder.card_meant(entry)
            key = (card["id"], wish.rating)
            key = (card["id"], rating_meant(wish.rating, card, game))
            value = value_meant(value, key[1], card, game)
        found[key] = (value, wish.reason)
    return found


def merged(kept: Overrides, before: Overrides, now: Overrides) -> Overrides:
    """`kept`, with what has changed from `before` to `now`. Later changes are not undone."""
    gone = {key for key in before.keys() - now.keys() if kept.get(key) == before[key]}
    changed = {key: each for key, each in now.items() if before.get(key) != each}
    return {key: each for key, each in kept.items() if key not in gone} | changed


def under_new_ids(
    ratings: Overrides, ids: Mapping[str, str], old: CardSet | None, new: CardSet
) -> Overrides:
    """A rating whose card's id has passed to someone else goes by that card's name."""
    taken = {card["id"] for card in new.cards}
    names = {c["id"]: f"{c['name']} ({old.edition})" for c in old.cards} if old and ratings else {}
    lost = {key: name for key, name in names.items() if key in taken and key not in ids}
    return {(ids.get(c) or lost.get(c, c), rating): each for (c, rating), each in ratings.items()}


def put_on(cardset: CardSet, ratings: Overrides, report: Report) -> None:
    """In place of the house ratings that the cards have."""
    game, finder = game_of(cardset), CardIndex(cardset.cards)
    changed = [card for card in cardset.cards if card.get("overrides")]
    for card, worked in zip(changed, game.rework(changed, cardset), strict=True):
        _take_off(card, worked, game)
    cardset.sources = [each for each in cardset.sources if each.get("file") != OVERRIDES_FILE]
    if wanted := {key: value for key, value in ratings.items() if finder.named(key[0])}:
        apply_overrides(cardset, game, parse_yaml(_as_file(wanted), OVERRIDES_FILE), report)
    if absent := sorted({card for card, _ in ratings.keys() - wanted.keys()}):
        report.remark(f"House ratings are kept for cards that are not here: {some(absent, 30)}.")
    report.stop_on_errors()
    game.review(cardset, report)
    cardset.cards = game.in_order(cardset.cards, cardset)


def as_entries(ratings: Overrides) -> list[dict[str, Value]]:
    return [
        {"card": card, "rating": rating, "value": value, "reason": reason}
        for (card, rating), (value, reason) in sorted(ratings.items())
    ]


def of_entries(entries: Iterable[Mapping[str, Any]]) -> Overrides:
    return {(each["card"], each["rating"]): (each["value"], each["reason"]) for each in entries}


def _as_file(ratings: Overrides) -> bytes:
    return dumped({"overrides": as_entries(ratings)}).encode()


def files_for(ratings: Overrides, folder: Path, cardset: CardSet) -> dict[str, bytes]:
    """The folder's file, unless it says this already, perhaps in its writer's own way."""
    return {} if ratings == kept_in(folder, cardset) else {OVERRIDES_FILE: _as_file(ratings)}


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
