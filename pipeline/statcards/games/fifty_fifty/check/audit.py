"""Card against real, for players and for leagues, and the verdict."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from itertools import product
from typing import Any

import numpy as np

from statcards.cardset.model import CardSet
from statcards.games import game_of
from statcards.games.fifty_fifty.card import can_be_worked
from statcards.games.fifty_fifty.check.expected import (
    Played,
    circuits_of,
    holds_its_opposition,
    sides_of,
)
from statcards.games.fifty_fifty.check.parks import in_own_parks
from statcards.games.fifty_fifty.choices import numbers_of
from statcards.games.fifty_fifty.lines import RATED
from statcards.games.fifty_fifty.schedule import Array, ratio, sum_by
from statcards.games.options import Tolerances
from statcards.problems import InputError, Problem
from statcards.sports.baseball.model import ROLES

PER = 600
RARE_LINES = ("triple", "home_run", "hit_by_pitch")
# Whole chances alone can move a small total by this many, which is then no fault.
ROUNDING_ALLOWANCE = 3
# Tom Tango's weighted on-base average, by line, with weights that are usual for modern seasons.
WOBA = np.array([0.89, 1.27, 1.62, 2.10, 0.69, 0.72, 0])
WOBA_TOLERANCE = 0.005
TEAM_SAMPLE = 2000  # a park card is right for a team, and only nearly so for each of its players


@dataclass(frozen=True)
class PlayerCheck:
    """Rates are per 600, by line. Those of a platoon card are of its worse `column`."""

    id: str
    name: str
    role: str
    team: str
    n: int
    real: dict[str, float]
    card: dict[str, float]
    worst_line: str
    miss: float
    judged: bool
    passed: bool
    overridden: bool
    edited: bool
    beyond_the_dice: bool
    column: str


@dataclass(frozen=True)
class Total:
    """For pitchers `real` is reconciled, and `recorded` is not."""

    league: str
    role: str
    line: str
    recorded: float
    real: float
    card: float
    percent: float
    passed: bool


@dataclass(frozen=True)
class Matchup:
    """The batters' wOBA in one of the four meetings. `recorded` needs all of their splits."""

    batter: str
    pitcher: str
    n: int
    recorded: float | None
    real: float
    card: float
    passed: bool


@dataclass(frozen=True)
class InParks:
    """One side of a team: its real counts, and its cards' in a neutral park and in their own."""

    team: str
    role: str
    n: int
    real: dict[str, float]
    neutral: dict[str, float]
    card: dict[str, float]
    neutral_miss: float  # in wOBA
    miss: float
    passed: bool


@dataclass(frozen=True)
class Audit:
    title: str
    edition: str
    method: str
    tolerances: Tolerances
    opposition: str  # "cards" for the set's own, or "saved"
    totals: list[Total]
    players: list[PlayerCheck]  # those judged first, and the worst of them first
    unchecked: list[str]
    meetings: list[Matchup]
    is_neutral: bool
    parks: list[InParks]

    @property
    def passed(self) -> bool:
        """A check that judged no player has shown nothing, and so has not passed."""
        players = [each.passed for each in self.players if each.judged]
        totals = [each.passed for part in (self.totals, self.meetings, self.parks) for each in part]
        return bool(players) and all(players) and all(totals)

    def as_json(self) -> dict[str, Any]:
        limits = vars(self.tolerances) | {"league_tolerance": self.tolerances.percent}
        return {
            "report": "statcards check",
            "passed": self.passed,
            **asdict(self),
            "tolerances": limits,
        }


def audit(cardset: CardSet, tolerances: Tolerances) -> Audit:
    if not any(map(can_be_worked, cardset.cards)):
        message = "The set cannot be checked: every card in cards.yaml lacks its `basis` figures."
        raise InputError(Problem("no-basis", message, "Build the set again."))
    circuits, numbers = circuits_of(cardset), numbers_of(game_of(cardset))
    sides = sides_of(cardset, circuits)
    busiest = min(side.worked.step("sample.trips").max() for side in sides)
    tolerances = replace(tolerances, sample=tolerances.sample_for(busiest))
    roles = sorted(side.worked.role for side in sides)
    from_cards = holds_its_opposition(cardset) and roles == list(ROLES)
    players: list[PlayerCheck] = []
    is_season = isinstance(cardset.context.get("year"), int) and "parks" in cardset.context
    sums: dict[str, Array] = {role: np.zeros((3, len(circuits), len(RATED))) for role in ROLES}
    meetings: list[Matchup] = []
    parks: list[InParks] = []
    for ours, theirs in zip(sides, reversed(sides), strict=True):
        real, card = ours.rates(ours.opposition(theirs) if from_cards else ours.saved_opposition())
        players += _players(ours, real, card, tolerances)
        in_season = ours.in_season(card)
        sums[ours.worked.role] += _sums(ours, ours.in_season(real), in_season, len(circuits))
        meetings += _meetings(ours, real, card)
        # Careers and merged sets have no one season's parks to go back to.
        if is_season and ours.worked.numbers["parks"] == "neutral":
            parks += _in_parks(ours, in_season, cardset)
    totals = [t for role in ROLES for t in _totals(role, sums[role], circuits.names, tolerances)]
    return Audit(
        cardset.title,
        cardset.edition,
        numbers["method"],
        tolerances,
        "cards" if from_cards else "saved",
        sorted(totals, key=lambda total: total.league),
        sorted(players, key=lambda player: (not player.judged, -player.miss, player.id)),
        [card["id"] for card in cardset.cards if not can_be_worked(card)],
        meetings,
        numbers["parks"] == "neutral",
        sorted(parks, key=lambda each: (each.passed, -abs(each.neutral_miss))),
    )


def _players(
    side: Played, real: Array, played: Array, tolerances: Tolerances
) -> Iterator[PlayerCheck]:
    worked = side.worked
    worse = np.abs(played - real).max(axis=-1).argmax(axis=0)
    real, played = (rates[worse, np.arange(len(worse))] for rates in (real, played))
    misses, beyond, columns = np.abs(played - real) * PER, worked.overflows, worked.columns
    if worked.numbers["method"] == "classic":
        beyond |= (-worked.lines("surplus") / 2 * PER > tolerances.tolerance).any(axis=1)
    trips = worked.step("sample.trips")
    reals, cards = ((rates * PER).round(2).tolist() for rates in (real, played))
    for row, card in enumerate(side.cards):
        overridden = bool(card.get("overrides"))
        by_formula = side.by_formula[row]
        edited = not overridden and any(
            card["ratings"].get(k, {}) != v for k, v in by_formula.items()
        )
        n, miss = round(trips[row]), round(float(misses[row].max()), 2)
        judged = not overridden and (edited or n >= (tolerances.sample or 0))
        yield PlayerCheck(
            *(card["id"], card["name"], card["role"], card["team"]),
            n=n,
            real=dict(zip(RATED, reals[row], strict=True)),
            card=dict(zip(RATED, cards[row], strict=True)),
            worst_line=RATED[misses[row].argmax()],
            miss=miss,
            judged=judged,
            passed=not judged or miss <= tolerances.tolerance,
            overridden=overridden,
            edited=edited,
            beyond_the_dice=bool(beyond[row]),
            column=columns[worse[row]].removesuffix("."),
        )


def _meetings(side: Played, real: Array, played: Array) -> Iterator[Matchup]:
    hands = side.worked.hands
    if not hands or side.worked.role != "batter":
        return
    recorded = ratio(hands.record[..., 1:], hands.record[..., :1])
    for (own, batter), (column, pitcher) in product(enumerate(("left", "right")), repeat=2):
        n = hands.time[column, own, :, 0] * side.worked.n * side.counted
        if n.sum() >= 1:
            rates = (recorded, real, played)
            on_record, aim, card = (round(n @ r[column] @ WOBA / n.sum(), 4).item() for r in rates)
            is_recorded = n @ hands.has_record > 0.999 * n.sum()
            known, passed = on_record if is_recorded else None, abs(card - aim) <= WOBA_TOLERANCE
            yield Matchup(batter, pitcher, round(n.sum()), known, aim, card, passed)


def _in_parks(side: Played, neutral: Array, cardset: CardSet) -> Iterator[InParks]:
    rates = side.worked.p_without("from_parks"), neutral, in_own_parks(side, neutral, cardset)
    for team in dict.fromkeys(card["team"] for card in side.cards):
        n = side.worked.n * side.counted * [card["team"] == team for card in side.cards]
        if n.sum() >= 1:
            counts = [n @ each for each in rates]
            before, after = (round(float((c - counts[0]) @ WOBA / n.sum()), 4) for c in counts[1:])
            real, plain, card = (dict(zip(RATED, c.round(1).tolist(), strict=True)) for c in counts)
            passed = bool(n.sum() < TEAM_SAMPLE) or abs(after) <= WOBA_TOLERANCE
            role, trips = side.worked.role, round(n.sum())
            yield InParks(team, role, trips, real, plain, card, before, after, passed)


def _sums(side: Played, real: Array, played: Array, circuits: int) -> Array:
    """Counts on record, reconciled and from the cards, each by circuit and line."""
    worked, stints = side.worked, side.stints
    weights = (stints.n * side.counted[stints.card])[:, None]
    recorded = side.as_on_the_card(worked.p_without("reconcile", "reconcile_add"))
    return np.array(
        [
            sum_by(stints.circuit, rates[stints.card] * weights, circuits)
            for rates in (recorded, real, played)
        ]
    )


def _totals(role: str, sums: Array, leagues: list[str], tolerances: Tolerances) -> Iterator[Total]:
    for league, *rows in zip(leagues, *sums.tolist(), strict=True):
        if not any(rows[1]):
            continue
        for line, on_record, target, card in zip(RATED, *rows, strict=True):
            percent = 100 * (card - target) / max(target, 1)
            limit = tolerances.percent * (2 if line in RARE_LINES else 1)
            passed = abs(percent) <= limit or abs(card - target) <= ROUNDING_ALLOWANCE
            on_record, target, card = (round(each, 1) for each in (on_record, target, card))
            yield Total(league, role, line, on_record, target, card, round(percent, 2), passed)
