"""A set that mixes editions, as a league's does once it has had an update pack.

`context.earlier_editions` lists the cards that were kept from before, with the settings that they
were built with. An entry has a `game` and a `recipe` only where they are not the set's own, and a
number in place of a recipe means that of the entry with that number.
"""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from statcards.cardset.model import Card, CardSet

EARLIER = "earlier_editions"


class Editions:
    def __init__(self, cardset: CardSet) -> None:
        self._cardset = cardset
        self._of_card: dict[str, CardSet] = {}
        recipes: dict[int, object] = {}
        for number, each in enumerate(_entries(cardset), 1):
            recipe = each.get("recipe")
            recipes[number] = recipe = recipes.get(recipe) if isinstance(recipe, int) else recipe
            edition = replace(
                cardset,
                game=str(each.get("game", cardset.game)),
                title=str(each.get("title", cardset.title)),
                edition=str(each.get("edition", cardset.edition)),
                settings=each["settings"],
                recipe=recipe if isinstance(recipe, dict) else cardset.recipe,
            )
            self._of_card |= dict.fromkeys(map(str, each["cards"]), edition)

    def of(self, card: Card) -> CardSet:
        """The set, under the title, edition, settings and recipe that this card was built with."""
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


def earlier_editions(built_in: dict[str, CardSet], held: CardSet) -> list[dict[str, Any]]:
    """The value of `context.earlier_editions`, from the edition of each kept card, by its id."""
    entries: dict[int, dict[str, Any]] = {}
    recipes: list[dict[str, Any]] = []
    for card_id, built in built_in.items():
        if id(built) not in entries:
            entry: dict[str, Any] = {"game": built.game} if built.game != held.game else {}
            entry |= {"title": built.title, "edition": built.edition, "settings": built.settings}
            if built.recipe != held.recipe:
                is_stored = built.recipe in recipes
                entry["recipe"] = recipes.index(built.recipe) + 1 if is_stored else built.recipe
            recipes.append(built.recipe)
            entries[id(built)] = entry | {"cards": []}
        entries[id(built)]["cards"].append(card_id)
    return list(entries.values())
