"""Picking a team's twenty in the published shape, and setting their pay against the budgets."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice

from statcards.games.time_travel.budget import BENCH, LINEUP, Man, best_within
from statcards.games.time_travel.putouts import OUTFIELD, played_at
from statcards.render.layout.scene import Subject
from statcards.sports.baseball.card import positions_of

OTHERS, PITCHERS, STARTERS = 12, 8, 5  # published
HARD_LUCK = "HARD-LUCK"
# A HARD-LUCK pitcher with fewer starts than this does not take a real starter's place.
FEWEST_STARTS = 5
# The share of his games that a man is taken to have at a neighbouring position, or at any other.
NEXT_DOOR, ANYWHERE = 0.01, 0.0001
# A reserve covers the places where he played this share of his games.
COVER = 0.25
# Only this many batters are tried in the line-up, with the two best at each position.
MOST_TRIED = 14
# Within a budget: a season's trips at each kind of place; and the runs that a man out of position
# is charged, so that there is one only if nothing else fits.
REGULAR, RESERVE, STARTER, RELIEVER, OUT_OF_PLACE = 650, 200, 950, 300, 1000
SKILLED_INFIELD = frozenset({"2B", "3B", "SS"})
COVERED = (("SS", "2B"), ("LF", "CF", "RF"))

Weight = Callable[[Subject], float]


@dataclass(frozen=True)
class Roster:
    """A small team leaves some of these short."""

    lineup: dict[str, Subject]
    second_catcher: list[Subject]
    reserves: list[Subject]
    starters: list[Subject]
    relievers: list[Subject]

    @property
    def others(self) -> list[Subject]:
        return [*self.lineup.values(), *self.second_catcher, *self.reserves]

    @property
    def pitchers(self) -> list[Subject]:
        return [*self.starters, *self.relievers]

    @property
    def places(self) -> list[tuple[str, Subject]]:
        bench = {"Second C": self.second_catcher, "Reserve": self.reserves}
        parts = bench | {"Starter": self.starters, "Bullpen": self.relievers}
        return [*self.lineup.items(), *((at, each) for at, own in parts.items() for each in own)]

    @property
    def nine(self) -> list[Subject]:
        """The dearest that can take the field: the line-up, and the best-paid pitcher."""
        return [*self.lineup.values(), *sorted(self.pitchers, key=lambda c: payroll([c]))[-1:]]

    def stand_in(self) -> Subject | None:
        """The starter who is to pitch as HARD-LUCK, on a staff that has no such starter."""
        if not self.starters or any(map(_is_hard_luck, self.starters)):
            return None
        return min(
            self.starters[::-1],
            key=lambda card: (_standing(card), figure(card, "salary")),
        )


def figure(card: Subject, name: str) -> float:
    return float(card.values.get(name) or 0)


def payroll(cards: Sequence[Subject]) -> float:
    return float(sum(figure(card, "salary") for card in cards))


def pick(cards: Sequence[Subject], *, all_time: bool = False) -> Roster:
    """A season's team is those who played most. In an all-time team, pay counts too."""

    def weight(card: Subject) -> float:
        return (figure(card, "trips") + 1) * (payroll([card]) if all_time else 1)

    ranked = sorted(cards, key=lambda card: (-weight(card), card.card["id"]))
    batters = [c for c in ranked if c.card["role"] == "batter" and figure(c, "on_roster")]
    lineup = _lineup(batters, weight)
    bench = without(batters, list(lineup.values()))
    catchers = [card for card in bench if _share_at(card, "C") > NEXT_DOOR]
    second = sorted(catchers, key=lambda card: -weight(card) * _share_at(card, "C"))[:1]
    reserves = _reserves(without(bench, second))[: OTHERS - len(lineup) - len(second)]
    pitchers = [card for card in ranked if card.card["role"] == "pitcher"]
    starters = _starters(pitchers, all_time)
    # Real relievers come first: a sixth starter has more innings than any of them.
    bullpen = sorted(without(pitchers, starters), key=lambda c: -weight(c) * _relief_share(c))
    return Roster(lineup, second, reserves, starters, bullpen[: PITCHERS - len(starters)])


def pick_within(cards: Sequence[Subject], budget: float) -> Roster | None:
    """The twenty with the most runs above replacement that fit the budgets, if any do."""
    ranked = sorted(cards, key=lambda card: (-figure(card, "strength"), card.card["id"]))
    ranked = [card for card in ranked if figure(card, "on_roster")]
    men = tuple(Man(payroll([card]), tuple(_worth(card).items())) for card in ranked)
    if not men or (places := best_within(men, budget)) is None:
        return None

    def at(*wanted: str) -> list[Subject]:
        return [c for each in wanted for c, p in zip(ranked, places, strict=True) if p == each]

    lineup = {place: card for place in LINEUP for card in at(place)}
    return Roster(lineup, at(BENCH[0]), at(*BENCH[1:]), at("Starter"), at("Bullpen"))


def _worth(card: Subject) -> dict[str, float]:
    runs = figure(card, "strength")
    if card.card["role"] == "pitcher":
        misfit = OUT_OF_PLACE * (figure(card, "starts") < figure(card, "reliefs"))
        return {"Starter": runs * STARTER - misfit, "Bullpen": runs * RELIEVER}
    needs = [*((place,) for place in LINEUP), ("C",), *COVERED, ()]
    return {
        place: runs * (REGULAR if place in LINEUP else RESERVE)
        - OUT_OF_PLACE * (bool(at) and sum(_share_at(card, each) for each in at) < COVER)
        for place, at in zip(LINEUP + BENCH, needs, strict=True)
    }


def without(cards: Sequence[Subject], taken: Sequence[Subject]) -> list[Subject]:
    ids = {card.card["id"] for card in taken}
    return [card for card in cards if card.card["id"] not in ids]


def _reserves(bench: list[Subject]) -> list[Subject]:
    """A middle infielder and an outfielder first, so that every place has cover."""
    first: list[Subject] = []
    for places in COVERED:
        able = (c for c in without(bench, first) if sum(_share_at(c, p) for p in places) >= COVER)
        first += islice(able, 1)
    return first + without(bench, first)


def _standing(card: Subject) -> int:
    scale, rank = card.kind.ratings["rank"].scale, card.values["rank"]
    return scale.index(rank) if rank in scale else 0


def _is_hard_luck(card: Subject) -> bool:
    return card.values.get("rank") == HARD_LUCK


def _relief_share(card: Subject) -> float:
    return (figure(card, "reliefs") + 1) / (
        figure(card, "reliefs") + 3 * figure(card, "starts") + 1
    )


def _starters(pitchers: list[Subject], all_time: bool) -> list[Subject]:
    """A fifth of the starts should be HARD-LUCK, so the last place goes to one if need be."""
    ranked = sorted(
        pitchers, key=lambda c: -figure(c, "starts") * (payroll([c]) if all_time else 1)
    )
    starters = ranked[:STARTERS]
    unlucky = [c for c in ranked if _is_hard_luck(c) and figure(c, "starts") >= FEWEST_STARTS]
    if unlucky and not any(map(_is_hard_luck, starters)):
        starters[-1] = unlucky[0]
    return starters


def _share_at(card: Subject, place: str) -> float:
    """How much of his fielding was at this position."""
    records = card.card.get("basis", {}).get("fielding", {})
    places = played_at(card.card) or positions_of(card.card)
    # Without games, each position that is listed counts half as much as the one before.
    games = {p: records.get(p, {}).get("g", 0.5**order) for order, p in enumerate(places)}
    there = games.get(place, 0) + (games.get("OF", 0) if place in OUTFIELD else 0)
    if there:
        return max(there / sum(games.values()), 2 * NEXT_DOOR)
    near = any(place in kind and kind & games.keys() for kind in (OUTFIELD.keys(), SKILLED_INFIELD))
    return NEXT_DOOR if near else ANYWHERE


def _lineup(batters: list[Subject], weight: Weight) -> dict[str, Subject]:
    """The eight men and places that hold the most playing time between them."""
    fits = [[weight(card) * _share_at(card, place) for place in LINEUP] for card in batters]
    tried = set(range(min(len(batters), MOST_TRIED)))
    for place in range(len(LINEUP)):
        tried.update(sorted(range(len(batters)), key=lambda man: -fits[man][place])[:2])
    # For each set of places that are filled, as bits: the best total, and who stands where.
    best: dict[int, tuple[float, tuple[tuple[int, int], ...]]] = {0: (0, ())}
    for man in sorted(tried):
        for filled, (total, chosen) in list(best.items()):
            for place, fit in enumerate(fits[man]):
                more = filled | 1 << place
                if more != filled and (more not in best or total + fit > best[more][0]):
                    best[more] = total + fit, (*chosen, (place, man))
    _, chosen = max(best.values(), key=lambda option: (len(option[1]), option[0]))
    return {LINEUP[place]: batters[man] for place, man in sorted(chosen)}
