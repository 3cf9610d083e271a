"""Careers: several seasons' cards added up to one."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple

import polars as pl

from statcards.cardset.model import Card
from statcards.names import listed
from statcards.problems import Progress
from statcards.sports.baseball.dealing import Dealing
from statcards.sports.baseball.figures import figure, playing_time
from statcards.sports.baseball.model import COUNTS, ROLES, Role, Season
from statcards.sports.baseball.players import Players, deal

Narrow = Callable[[Players], Players]
# Any career can be put together from these: all his batting is his own, and no card spans teams.
FINEST = Dealing(traded="split", pitcher_batting="own")
PLACES = 6
# Figures that a game may rate from, and that some seasons lack with no estimate in their place.
_MAY_BE_MISSING = {"sb": "Stolen bases"}


class Stint(NamedTuple):
    """One player's season with one team."""

    year: int
    player: str
    team: str


@dataclass(frozen=True)
class CareerPlan:
    """A card that is wanted: whose it is, and the stints that go into it, in order of years."""

    id: str
    name: str
    role: Role
    team: str
    stints: tuple[Stint, ...]
    positions: tuple[str, ...] = ("P",)
    pooled: bool = False


@dataclass(frozen=True)
class Summed:
    """A career card with all but its basis and ratings, and the season cards it was made from."""

    card: Card
    parts: Sequence[Card]

    def mean(self, of: Callable[[Card], Any]) -> Any:
        """Of something from each season's card, weighted by his playing time."""
        return weighted_mean([of(part) for part in self.parts], list(map(playing_time, self.parts)))


@dataclass(frozen=True, eq=False)
class Career:
    """The career cards of a set, and the seasons that they need."""

    entries: Sequence[CareerPlan]
    seasons: Mapping[int, Season]
    # What the set keeps about each team that a card is filed under.
    teams: Mapping[str, Mapping[str, Any]]
    progress: Progress = field(repr=False)

    def add_up(self, study: Callable[[Players, Narrow], Players]) -> list[Summed]:
        """`study` gives one season's cards the estimates and basis that a game needs.

        It is handed the whole season, and a function that narrows it to the players who are wanted.
        """
        wanted: dict[int, set[str]] = {}
        for stint in (stint for entry in self.entries for stint in entry.stints):
            wanted.setdefault(stint.year, set()).add(stint.player)
        found: dict[tuple[Role, Stint], Card] = {}
        for done, year in enumerate(sorted(wanted), 1):
            players = study(deal(self.seasons[year], FINEST), partial(_only, wanted[year]))
            for side in map(players.side, ROLES):
                cards = {card["id"]: card for card in side.cards}
                for player, team, card_id in side.stints.select("player", "team", "id").rows():
                    found[side.role, Stint(year, player, team)] = cards[card_id]
            self.progress("Rating seasons", done, len(wanted))
        sums = []
        for entry in self.entries:
            # A season in which he neither batted nor ran has no batting card.
            if parts := [found[k] for stint in entry.stints if (k := (entry.role, stint)) in found]:
                sums.append(Summed(_career_card(entry, parts), parts))
        return sums


def _only(wanted: set[str], players: Players) -> Players:
    """With fresh, blank cards."""
    return players.with_stints(lambda stints: stints.filter(pl.col("player").is_in(list(wanted))))


def weighted_mean(values: Sequence[Any], weights: Sequence[float]) -> Any:
    """Of numbers, or of lists or dicts of them, item by item. None and absent keys are skipped."""
    known = [(v, weight) for v, weight in zip(values, weights, strict=True) if v is not None]
    if not known:
        return None
    values, weights = zip(*known, strict=True)
    if isinstance(values[0], Mapping):
        keys = dict.fromkeys(key for value in values for key in value)
        return {key: weighted_mean([value.get(key) for value in values], weights) for key in keys}
    if isinstance(values[0], list):
        return [weighted_mean(column, weights) for column in zip(*values, strict=True)]
    if not sum(weights):
        weights = [1] * len(values)
    return round(sum(v * w for v, w in zip(values, weights, strict=True)) / sum(weights), PLACES)


def span_text(years: Iterable[int]) -> str:
    """Such as "1951-1968", or "1961"."""
    ordered = sorted(years)
    return "-".join(map(str, dict.fromkeys((ordered[0], ordered[-1]))))


def runs_text(years: Iterable[int]) -> str:
    """Such as "1939-1942 and 1946"."""
    runs = groupby(enumerate(sorted(set(years))), key=lambda pair: pair[1] - pair[0])
    return listed(span_text(year for _, year in run) for _, run in runs)


def _career_card(entry: CareerPlan, parts: Sequence[Card]) -> Card:
    hand = "bats" if entry.role == "batter" else "throws"
    stints: Counter[tuple[str, str]] = Counter()
    leagues: Counter[str] = Counter()
    for part in parts:
        stints[part["team"], part["league"]] += playing_time(part)
        leagues[part["league"]] += playing_time(part)
    card = {
        "id": entry.id,
        "name": entry.name,
        "role": entry.role,
        "team": entry.team,
        "league": leagues.most_common(1)[0][0],
        "year": span_text(part["year"] for part in parts),
        hand: None if entry.pooled else parts[-1].get(hand),
        "positions": list(entry.positions),
        "pooled": entry.pooled and len({stint.player for stint in entry.stints}),
        "stints": not entry.pooled
        and {team for team, _ in stints} != {entry.team}
        and [{"team": team, "league": league, "n": n} for (team, league), n in stints.items()],
        "stats": _stats(entry.role, parts),
        "estimates": _estimates(entry.role, parts),
    }
    return {key: value for key, value in card.items() if value} | {"notes": _notes(parts)}


def _stats(role: Role, parts: Sequence[Card]) -> dict[str, int]:
    """What was recorded, in the seasons that recorded it."""
    return {
        name: sum(recorded)
        for name in COUNTS[role]
        if (recorded := [part["stats"][name] for part in parts if name in part["stats"]])
    }


def _estimates(role: Role, parts: Sequence[Card]) -> dict[str, float]:
    """A figure that was estimated in any season is an estimate for the career."""
    return {
        name: round(sum(figure(part, name) or 0 for part in parts), 2)
        for name in COUNTS[role]
        if any(name in part.get("estimates", ()) for part in parts)
    }


def _notes(parts: Sequence[Card]) -> list[str]:
    years: dict[str, list[int]] = {}
    for part in parts:
        lacking = [
            f"{words} not recorded; the total leaves them out."
            for name, words in _MAY_BE_MISSING.items()
            if name not in part["stats"] and any(name in other["stats"] for other in parts)
        ]
        for note in (*part["notes"], *lacking):
            years.setdefault(note, []).append(part["year"])
    return [f"{runs_text(when)}: {note}" for note, when in years.items()]
