"""Matis Gottlieb's league: every owner's programmes of races, which a set keeps in its context."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypedDict

from statcards.cardset.model import Card, CardSet
from statcards.games.win_place_show.card import as_horse
from statcards.games.win_place_show.dice import Dice
from statcards.games.win_place_show.meeting import FIELD, by_distance
from statcards.names import counted, fold, listed
from statcards.problems import Problem, Report
from statcards.recipe.schemas import closed

STABLE = 36  # an owner's horses, as published


class Race(TypedDict):
    owner: str  # whose programme it is on
    programme: int
    horses: list[str]  # their ids, by gate
    apprentice: int  # the gate of the one apprentice, which a short field may leave empty


_WHOLE = {"type": "integer", "minimum": 1}
_IDS = {"type": "array", "items": {"type": "string"}, "minItems": 1, "maxItems": FIELD}
_RACE = {"owner": {"type": "string"}, "programme": _WHOLE, "horses": _IDS, "apprentice": _WHOLE}
_RACES = {"type": "array", "items": closed(_RACE, list(_RACE))}
SET_SCHEMA = {"properties": {"context": {"properties": {"races": _RACES}}}}


def by_owner(horses: Sequence[Card]) -> list[Card]:
    """Each filed under its owner, and entered in no race of its own. Unsold horses come last."""
    for horse in map(as_horse, horses):
        horse.pop("race", None)
        horse.pop("gate", None)
        horse.pop("jockey", None)
        if "owner" in horse:
            horse["team"] = horse["owner"]
    return sorted(horses, key=lambda c: ("team" not in c, fold(c.get("team", "")), c["name"]))


def league_races(horses: Sequence[Card], rules: Mapping[str, Any], report: Report) -> list[Race]:
    """Every owned horse runs once in each round. `rules` are the recipe's parameters."""
    sizes = Counter(card["team"] for card in horses if "team" in card)
    if odd := [f"{owner} has {size}" for owner, size in sizes.items() if size != STABLE]:
        report.remark(f"An owner should have {STABLE} horses, for six races of six; {listed(odd)}.")
    races: list[Race] = []
    for hosts in [list(sizes)] if rules["league.rivals"] else [[owner] for owner in sizes]:
        pools = by_distance([card for card in horses if card.get("team") in hosts])
        for (card,) in (pool for pool in pools if len(pool) == 1):
            turns = counted(len(card["ratings"]["strengths"]), "turn")
            message = f"No other horse runs the same distance ({turns}), so it is in no race."
            report.warn(Problem("no-race", message, card=card["name"]))
        for number in range(1, int(rules["league.programmes"]) + 1):
            dice = Dice(int(rules["seed"]), f"programme {number} {hosts[0]}")
            fields = [field for pool in pools if pool[1:] for field in _fields(pool, dice)]
            for field, host in zip(fields, dice.dealt(hosts), strict=False):
                ids = [card["id"] for card in dice.shuffled(field)]
                races.append(Race(owner=host, programme=number, horses=ids, apprentice=dice.roll()))
    return sorted(races, key=lambda race: (race["owner"], race["programme"]))


def _fields(horses: list[Card], dice: Dice) -> Iterator[list[Card]]:
    """Close in class. Two dice are added to each, so that the fields change from round to round."""
    ranked = sorted(horses, key=lambda card: card["ratings"]["class"] + dice.roll() + dice.roll())
    count = -(-len(ranked) // FIELD)
    for race in range(count):
        yield ranked[race * len(ranked) // count : (race + 1) * len(ranked) // count]


def entries(cardset: CardSet) -> Iterator[tuple[Race, list[Card]]]:
    """Each race whose horses are all in the set, with their cards as entered in it."""
    cards = {card["id"]: card for card in cardset.cards}
    for number, race in enumerate(cardset.context.get("races", ()), 1):
        if cards.keys() >= set(race["horses"]):
            field: list[Card] = []
            for gate, horse in enumerate(race["horses"], 1):
                jockey = "apprentice" if gate == race["apprentice"] else "veteran"
                card = as_horse(cards[horse])
                field.append(card | {"race": number, "gate": gate, "jockey": jockey})
            yield race, field
