"""A set that mixes editions, as a league's does once it has had an update pack.

`context.earlier_editions` lists the cards that were kept from before, with the settings that they
were built with.
"""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from statcards.cardset.model import Card, CardSet

EARLIER = "earlier_editions"


class Editions:
    def __init__(self, cardset: CardSet) -> None:
        self._cardset = cardset
        self._of_card = {
            card_id: replace(
                cardset,
                title=str(each.get("title", cardset.title)),
                edition=str(each.get("edition", cardset.edition)),
                settings=each["settings"],
            )
            for each in _entries(cardset)
            for card_id in map(str, each["cards"])
        }

    def of(self, card: Card) -> CardSet:
        """The set, under the title, edition and settings that this card was built with."""
        return self._of_card.get(card["id"], self._cardset)


def _entries(cardset: CardSet) -> list[dict[str, Any]]:
    listed = cardset.context.get(EARLIER)
    return [
        each
        for each in (listed if isinstance(listed, list) else ())
        if isinstance(each, dict)
        and isinstance(each.get("settings"), dict)
        and isinstance(each.get("cards"), list)
    ]


def earlier_editions(built_in: dict[str, CardSet]) -> list[dict[str, Any]]:
    """The value of `context.earlier_editions`, from the edition of each kept card, by its id."""
    entries: list[dict[str, Any]] = []
    for card_id, built in built_in.items():
        heading = {"title": built.title, "edition": built.edition, "settings": built.settings}
        entry = next((e for e in entries if all(e[k] == v for k, v in heading.items())), None)
        if entry is None:
            entries.append(entry := {**heading, "cards": []})
        entry["cards"].append(card_id)
    return entries
