"""Making teammates' batting ratings all different, while moving the team least.

Put the batters in order of average and take 0, 1, 2... from their ratings. Distinct ratings in
order are then just ratings that never fall, and the nearest such run is an isotonic regression:
pool neighbours that are out of order, and round each pool's weighted mean.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import count, filterfalse, groupby, permutations
from typing import Any, NamedTuple

from statcards.cardset.model import Card
from statcards.names import grouped
from statcards.recipe.functions import python_step
from statcards.sports.baseball.model import UNASSIGNED

# Batters with the very same average may stand in any order. Up to this many, all are tried.
MOST_TRIED_IN_FULL = 5
LARGEST_TEAM_REORDERED = 3000  # no real club comes near it, and the search would take minutes
APART_FOR = "set apart for"  # in a drafted card's basis


class Batter(NamedTuple):
    rating: int  # as published
    average: Fraction | None
    at_bats: int


@python_step(("number", "number", "number", "text", "text"), "number")
def tie_break(*columns: list[Any]) -> list[int | None]:
    """`tie_break(rating, hits, at_bats, team, id)`: how far each must move; blank if he stays."""
    teams: dict[str, dict[int, Batter]] = {}
    rows = sorted(enumerate(zip(*columns, strict=True)), key=lambda row: row[1][-1] or "")
    for row, (rating, hits, at_bats, team, _) in rows:
        if rating is not None and team not in (None, UNASSIGNED):
            at_bats = max(0, round(at_bats or 0))
            average = Fraction(round(1000 * (hits or 0)), 1000 * at_bats) if at_bats else None
            teams.setdefault(team, {})[row] = Batter(round(rating), average, at_bats)
    moves = {
        row: rating - team[row].rating
        for team in teams.values()
        for row, rating in zip(team, distinct_ratings(list(team.values())), strict=True)
    }
    return [moves.get(row) or None for row in range(len(rows))]


def distinct_ratings(batters: Sequence[Batter]) -> list[int]:
    """One for each batter. Those with no at-bats take the lowest that are left."""
    ranked = sorted((b.average, at) for at, b in enumerate(batters) if b.average is not None)
    level = [[at for _, at in same] for _, same in groupby(ranked, key=lambda pair: pair[0])]

    def in_order(groups: Iterable[Sequence[int]]) -> list[Batter]:
        return [batters[at] for group in groups for at in group]

    improved = len(batters) <= LARGEST_TEAM_REORDERED
    while improved:
        improved = False
        for place, group in enumerate(level):
            if len(group) > 1:
                level[place] = min(
                    _orders(group, batters),
                    key=lambda order: _cost(in_order([*level[:place], order, *level[place + 1 :]])),
                )
                improved |= level[place] != group
    places = [at for group in level for at in group]
    given = dict(zip(places, _nearest(in_order(level)), strict=True))
    spare = filterfalse(set(given.values()).__contains__, count())
    return [given[at] if at in given else next(spare) for at in range(len(batters))]


def _orders(group: list[int], batters: Sequence[Batter]) -> list[list[int]]:
    """The present order first. A large group is tried with its busiest batter at each place."""
    if len(group) <= MOST_TRIED_IN_FULL:
        return [list(order) for order in permutations(group)]
    busiest = sorted(group, key=lambda at: -batters[at].at_bats)
    orders = [group]
    for centre in range(len(group)):
        for lean in (-0.25, 0.25):
            places = sorted(range(len(group)), key=lambda place: abs(place - centre - lean))
            orders.append([at for _, at in sorted(zip(places, busiest, strict=True))])
    return orders


def _cost(batters: Sequence[Batter]) -> int:
    moved = zip(batters, _nearest(batters), strict=True)
    return sum(batter.at_bats * (rating - batter.rating) ** 2 for batter, rating in moved)


def _nearest(batters: Sequence[Batter]) -> list[int]:
    """The rising ratings, none below 0, that are nearest to these batters' own."""
    pools: list[tuple[int, int, int]] = []  # the weighted sum, the weight and the size
    for place, batter in enumerate(batters):
        total, weight, size = (batter.rating - place) * batter.at_bats, batter.at_bats, 1
        while pools and pools[-1][0] * weight > total * pools[-1][1]:
            more, heavier, longer = pools.pop()
            total, weight, size = total + more, weight + heavier, size + longer
        pools.append((total, weight, size))
    levels = [max(0, (2 * t + w) // (2 * w)) for t, w, size in pools for _ in range(size)]
    return [level + place for place, level in enumerate(levels)]


def moves_apart(cards: Iterable[Card]) -> dict[str, int]:
    """By id, how far batters must move who share a rating with a new teammate after a draft.

    House ratings stay. So do those who were on the team before, and then those who batted most.
    Each card's `basis` is told which owner it has been set apart for.
    """

    def right_to_stay(card: Card) -> tuple[bool, bool, float, str]:
        is_new = card.get("basis", {}).get(APART_FOR) != card.get("owner")
        return not _has_house_rating(card), is_new, -(card["stats"].get("ab") or 0), card["id"]

    rated = [card for card in cards if card["ratings"].get("batting") is not None]
    moves = {}
    for team in grouped(rated, lambda card: card["team"]).values():
        taken = {card["ratings"]["batting"] for card in team}
        for tied in shared_ratings(team):
            for card in filterfalse(_has_house_rating, sorted(tied, key=right_to_stay)[1:]):
                rating = card["ratings"]["batting"]
                published = rating - card.get("basis", {}).get("move", 0)
                free = set(range(max(taken) + 2)) - taken
                taken.add(new := min(free, key=lambda each: (abs(each - published), each)))
                moves[card["id"]] = new - rating
    for card in (card for card in rated if "owner" in card or APART_FOR in card.get("basis", {})):
        card["basis"] = {**card.get("basis", {}), APART_FOR: card.get("owner")}
    return moves


def _has_house_rating(card: Card) -> bool:
    return any(each["rating"] == "batting" for each in card.get("overrides", ()))


def shared_ratings(cards: Iterable[Card]) -> list[list[Card]]:
    """Teammates who have one batting rating, as a house rating or a hand edit can leave them."""
    rated = (card for card in cards if card["ratings"].get("batting") is not None)
    holders = grouped(rated, lambda card: (card["team"], card["ratings"]["batting"])).values()
    return [tied for tied in holders if len(tied) > 1 and tied[0]["team"] != UNASSIGNED]
