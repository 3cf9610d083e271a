"""Two sets to their diff."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from statcards.cardset.diff.causes import give_causes
from statcards.cardset.diff.identity import Who, playing_time
from statcards.cardset.diff.matching import Pair, match
from statcards.cardset.diff.model import Compared, Diff, differences
from statcards.cardset.model import Card, CardSet
from statcards.cardset.rules import Change, Rules, Value

MOST_RISERS = 5
# A regular has this share of the playing time of the busiest card in his role.
REGULAR_SHARE = 0.25


def compare(old: CardSet, new: CardSet, rules: Rules, min_change: float = 0) -> Diff:
    matching = match(_everyone(old, rules), _everyone(new, rules))
    compared = sorted((_compare(pair, rules, min_change) for pair in matching.pairs), key=_by_size)
    give_causes(compared, old, new, rules)
    regulars = _regulars(old), _regulars(new)

    def leaders(sign: int) -> list[Compared]:
        """Regulars first: a card with ten at-bats behind it always moves the most."""

        def rank(each: Compared) -> tuple[bool, float]:
            is_regular = each.old.card["id"] in regulars[0] and each.new.card["id"] in regulars[1]
            return not is_regular, -abs(each.gain)

        movers = (each for each in compared if each.changes and each.gain * sign > 0)
        return sorted(movers, key=rank)[:MOST_RISERS]

    return Diff(
        old,
        new,
        rules,
        min_change,
        settings=differences(old.settings, new.settings),
        filters=differences(old.selection, new.selection),
        added=matching.added,
        removed=matching.removed,
        unsure=sorted(matching.unsure, key=lambda each: (each.old.place, each.new.place)),
        compared=compared,
        risers=leaders(1),
        fallers=leaders(-1),
    )


def _everyone(cardset: CardSet, rules: Rules) -> list[Who]:
    everyone = (Who(card, rules.group(card, cardset)) for card in cardset.cards)
    return sorted(everyone, key=lambda who: who.place)


def _by_size(each: Compared) -> tuple[Any, ...]:
    total = sum(change.size for change in (*each.changes, *each.hidden))
    ids = sorted((each.old.card["id"], each.new.card["id"]))
    return not each.changes, -each.size, -round(total, 6), ids


def _compare(pair: Pair, rules: Rules, min_change: float) -> Compared:
    cards = pair.new.card, pair.old.card
    new, old = map(rules.ratings_of, cards)
    moves = [
        _change(each.name, _plain(each.old), _plain(each.new), cards, rules)
        for each in differences(old, new)
    ]
    moves.sort(key=lambda change: -change.size)
    shown = [change for change in moves if is_large(change, min_change)]
    return Compared(pair, shown, [change for change in moves if change not in shown], [])


def is_large(change: Change, min_change: float) -> bool:
    """A rating that comes or goes changes how the card is played, so it is never small."""
    return round(change.size, 6) >= min_change or None in (change.old, change.new)


def _plain(value: Value) -> Value:
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _change(rating: str, old: Value, new: Value, cards: Sequence[Card], rules: Rules) -> Change:
    """What a move is worth can depend on the card. Taking the larger makes a diff mirror."""
    judged = (rules.change(rating, old, new, card) for card in cards)
    return max(judged, key=lambda change: (change.size, abs(change.gain)))


def _regulars(cardset: CardSet) -> set[str]:
    times = [(card, playing_time(card) or 0) for card in cardset.cards if "pooled" not in card]
    most: dict[str | None, float] = {}
    for card, time in times:
        most[card.get("role")] = max(time, most.get(card.get("role"), 0))
    return {card["id"] for card, time in times if time >= REGULAR_SHARE * most[card.get("role")]}
