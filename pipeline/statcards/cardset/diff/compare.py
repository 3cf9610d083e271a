"""Two sets to their diff."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from statcards.cardset.choose import groups_of
from statcards.cardset.diff.causes import give_causes
from statcards.cardset.diff.identity import Who, playing_time
from statcards.cardset.diff.matching import Pair, match
from statcards.cardset.diff.model import Compared, Diff, Difference, differences
from statcards.cardset.game import Change, Game, Value
from statcards.cardset.model import Card, CardSet

MOST_RISERS = 5
# A rise of less than this share of the greatest is not worth naming beside it.
NOISE = 0.1
# A regular has this share of the playing time of the busiest card in his role.
REGULAR_SHARE = 0.25


def compare(old: CardSet, new: CardSet, game: Game, min_change: float = 0) -> Diff:
    matching = match(_everyone(old, game), _everyone(new, game))
    compared = sorted((_compare(pair, game, min_change) for pair in matching.pairs), key=_by_size)
    give_causes(compared, old, new, game)
    weights = _weights(old), _weights(new)
    return Diff(
        old,
        new,
        game,
        min_change,
        settings=differences(old.settings, new.settings),
        filters=differences(old.selection, new.selection),
        teams=list(_group_changes(old, new, game, min_change)),
        added=matching.added,
        removed=matching.removed,
        unsure=sorted(matching.unsure, key=lambda each: (each.old.place, each.new.place)),
        compared=compared,
        risers=_leaders(compared, weights, 1),
        fallers=_leaders(compared, weights, -1),
    )


def _group_changes(
    old: CardSet, new: CardSet, game: Game, min_change: float
) -> Iterator[tuple[str, Difference]]:
    before, after = game.group_ratings(old), game.group_ratings(new)
    names = {group.code: group.name for group in groups_of(new, game)}
    for code in sorted(before.keys() & after.keys()):
        for each in differences(before[code], after[code]):
            if None in (each.old, each.new) or abs(each.new - each.old) >= min_change:
                yield names.get(code, code), each


def _everyone(cardset: CardSet, game: Game) -> list[Who]:
    everyone = (Who(card, game.group(card, cardset)) for card in cardset.cards)
    return sorted(everyone, key=lambda who: who.place)


def _by_size(each: Compared) -> tuple[Any, ...]:
    total = sum(change.size for change in (*each.changes, *each.hidden))
    ids = sorted((each.old.card["id"], each.new.card["id"]))
    return not each.changes, -each.size, -round(total, 6), ids


def _compare(pair: Pair, game: Game, min_change: float) -> Compared:
    cards = pair.new.card, pair.old.card
    new, old = map(game.ratings_of, cards)
    moves = [
        _change(each.name, _plain(each.old), _plain(each.new), cards, game)
        for each in differences(old, new)
    ]
    moves.sort(key=lambda change: -change.size)
    # A house rating is a decision, not drift, so it is shown however small it is.
    now, before = ({o["rating"]: o["value"] for o in c.get("overrides", ())} for c in cards)
    decided = {each.name for each in differences(before, now)}
    shown = [move for move in moves if is_large(move, min_change) or move.rating in decided]
    return Compared(pair, shown, [move for move in moves if move not in shown], [])


def is_large(change: Change, min_change: float) -> bool:
    return round(change.size, 6) >= min_change


def _plain(value: Value) -> Value:
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _change(rating: str, old: Value, new: Value, cards: Sequence[Card], game: Game) -> Change:
    """What a move is worth can depend on the card. Taking the larger makes a diff mirror."""
    abouts = {game.describe(rating, card): card for card in cards}
    judged = (game.change(rating, old, new, card) for card in abouts.values())
    change = max(judged, key=lambda change: (change.size, abs(change.gain)))
    present = new if old is None else old if new is None else None
    if isinstance(present, int | float):
        # A line of 180 chances that comes or goes is no small move.
        whole = max(0 if about.scale else abs(present) * about.step for about in abouts)
        return replace(change, size=max(change.size, whole))
    return change


def _weights(cardset: CardSet) -> dict[str, float]:
    """1 for a regular, and less for others: a card with ten at-bats behind it always moves most."""
    times = [(card, playing_time(card) or 0) for card in cardset.cards if "pooled" not in card]
    regular: dict[str | None, float] = {}
    for card, time in times:
        regular[card.get("role")] = max(time * REGULAR_SHARE, regular.get(card.get("role"), 0))
    return {
        card["id"]: min(time / enough, 1) if (enough := regular[card.get("role")]) else 1
        for card, time in times
    }


def _leaders(
    compared: list[Compared], weights: Sequence[dict[str, float]], sign: int
) -> list[Compared]:
    def score(each: Compared) -> float:
        old, new = each.old.card["id"], each.new.card["id"]
        return sign * each.gain * min(weights[0].get(old, 0), weights[1].get(new, 0))

    best = sorted((each for each in compared if each.changes), key=score, reverse=True)
    return [each for each in best[:MOST_RISERS] if score(each) > NOISE * abs(score(best[0]))]
