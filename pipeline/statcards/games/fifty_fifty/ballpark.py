"""A park's card: the play numbers on which it changes a result."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from statcards.cardset.choose import group_named
from statcards.cardset.game import Fault, Group
from statcards.cardset.model import Card, CardSet
from statcards.games.fifty_fifty.card import (
    CHANCES,
    FIELDED,
    LINES,
    RATED,
    fielded_instead,
    ratings_on,
)
from statcards.games.fifty_fifty.choices import conflict
from statcards.names import did_you_mean
from statcards.problems import InputError, Problem, setting
from statcards.rounding import round_half_up

FIRST_NUMBER = 500  # clear of the errors, which lie at the low end of every chart
POWERS = range(10)
USUAL_POWER = 3  # for a card that has none
# A batter of some POWER has (POWER / POWER_SCALE) squared home runs for each outfield chance.
POWER_SCALE = 11


class Swap(NamedTuple):
    result: str
    numbers: range
    becomes: str


@dataclass(frozen=True)
class Ballpark:
    name: str
    factors: Mapping[str, float]  # by line: its rate over a neutral park's
    league: Mapping[str, float]  # each line's share of the plate appearances in a neutral park

    def swaps(self, power: float) -> list[Swap]:
        """A line that the park lowers becomes a fielded chance; one that it raises takes some."""
        swaps, taken = [], dict.fromkeys(FIELDED, FIRST_NUMBER)
        for line in RATED:
            more, fielded = self.factors.get(line, 1) - 1, fielded_instead(line)
            if more < 0:
                width = round_half_up(-more * CHANCES)
                first = min(FIRST_NUMBER, CHANCES - width)
                swaps.append(Swap(line, range(first, first + width), fielded))
                continue
            usual = self.league[line] / max(self.league[fielded], 1 / CHANCES)
            per_chance = (power / POWER_SCALE) ** 2 if line == "home_run" else usual
            first = taken[fielded]
            taken[fielded] = min(first + round_half_up(more * per_chance * CHANCES), CHANCES)
            swaps.append(Swap(fielded, range(first, taken[fielded]), line))
        return [swap for swap in swaps if swap.numbers]

    @cached_property
    def _by_power(self) -> list[list[Swap]]:
        return list(map(self.swaps, POWERS))

    def changed(self, result: str, power: int, number: int) -> str:
        """What a result is here, after any check, with this batter and this play number."""
        for swap in self._by_power[power]:
            if swap.result == result and number in swap.numbers:
                return swap.becomes
        return result

    def changes(self, power: float, numbers: range = range(CHANCES)) -> list[list[float]]:
        """On these play numbers: the chance that each of LINES ends as each."""
        chances = {line: {each: float(each == line) for each in LINES} for line in LINES}
        for result, span, becomes in self.swaps(power):
            within = bisect_left(numbers, span.stop) - bisect_left(numbers, span.start)
            chances[result][result] -= within / len(numbers)
            chances[result][becomes] += within / len(numbers)
        return [list(row.values()) for row in chances.values()]


def power_of(card: Card) -> int:
    power = ratings_on(card).get("power")
    return USUAL_POWER if power is None else int(power)


def ballparks(cardset: CardSet) -> dict[str, Ballpark]:
    """By the code of the club that really played there."""
    return {
        code: Ballpark(park["name"], park["factors"], cardset.context["neutral_league"])
        for code, park in cardset.context.get("parks", {}).items()
    }


def ballpark_of(cardset: CardSet, team: str) -> Ballpark | None:
    """The one that the team names as its `park`, or else its own."""
    facts = cardset.context.get("teams", {}).get(team, {})
    return ballparks(cardset).get(facts.get("park", team))


def park_faults(context: Mapping[str, Any]) -> Iterator[Fault]:
    parks = context.get("parks", {})
    for code, team in context.get("teams", {}).items():
        if "park" in team and team["park"] not in parks:
            remedy = did_you_mean(team["park"], parks, "Give a code from `parks` in this file.")
            message = f'The set has no park "{team["park"]}".'
            yield Fault(("context", "teams", code, "park"), "unknown-park", message, remedy)


def lend_parks(cardset: CardSet, typed: Sequence[str]) -> None:
    """Give teams the parks that were typed for them, each as TEAM=PARK."""
    facts, problems = cardset.context["teams"], list[Problem]()
    teams = [Group(code, team["name"]) for code, team in facts.items()]
    parks = [Group(code, park.name) for code, park in ballparks(cardset).items()]
    for each in typed:
        team, _, park = map(str.strip, each.partition("="))
        if not parks:
            message = f"{setting('home_park')} needs park-neutral cards, and these are not."
            conflict(message, f"Build a season from 1901 with {setting('parks', 'neutral')}.")
        if not (team and park):
            message = f"{setting('home_park', each)} does not name a team and a park."
            raise InputError(Problem("bad-option", message, 'Write it as "Sharks=Fenway Park".'))
        try:
            its = facts[group_named(teams, team, "team").code]
            its["park"] = group_named(parks, park, "park").code
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(problems)
