"""Cards worked out from their own stats, estimates and basis.

The build, `explain` and `check` all come through here, so a saved card can be followed exactly.
"""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from statcards.cardset.game import flatten
from statcards.cardset.model import Card
from statcards.games.fifty_fifty import counts, formula
from statcards.games.fifty_fifty.counts import Array, Figures, LeagueHits
from statcards.games.fifty_fifty.hands import Hands
from statcards.games.fifty_fifty.lines import ALWAYS_STANDS, COLUMNS, HIT, HITS, LINES, RATED
from statcards.games.fifty_fifty.settings import Settings
from statcards.sports.baseball.figures import figure

# Enough that rounding moves no line by more than a thousandth of a chance.
PLACES = 6
LEAGUE = [each.name for each in fields(LeagueHits)]
# The parts of a basis that hold a number for each rated line, and what stands for an absent one.
BY_LINE = {
    "average": 0.0,  # his league's rates, only where they fill a short sample
    "from_parks": 0.0,  # what his ballparks added, for each plate appearance
    "reconcile": 1.0,
    "reconcile_add": 0.0,
    "to_common": 1.0,  # in a merged set: the common league's rate over his own league's
    "at_least": 0.0,  # in a merged set, for a result that was too rare in his own league to judge
    "opposition": 0.0,  # a in the classic method, A in the exact one
    "standing": 1.0,  # K
    "opposing_cards": 0.0,  # A in the classic method, for `check`
}
# The parts of a basis that only a platoon card has.
PLATOON = ("platoon", "splits", *COLUMNS)


@dataclass(frozen=True, eq=False)
class Working:
    """Each step of the formulas for cards of one role, with a row a card."""

    role: str
    settings: Settings
    figures: Figures
    # By the keys of a card's `basis`. A card that lacks one has a row of NaN.
    saved: Mapping[str, Array] = field(default_factory=dict)
    # In one column of a platoon card, his rates over his season's.
    multipliers: Array | float = 1

    @classmethod
    def of(cls, cards: Sequence[Card], role: str, settings: Settings) -> Working:
        bases = [card["basis"] for card in cards]
        saved = {key: [basis.get(key, [None] * len(RATED)) for basis in bases] for key in BY_LINE}
        saved["league"] = [list(map(basis.get("league", {}).get, LEAGUE)) for basis in bases]
        saved["infield_share"] = [basis.get("infield_share", 0) for basis in bases]
        if bases and all("platoon" in basis for basis in bases):
            flat = [flatten({k: b[k] for k in PLATOON if k in b}, lists=False) for b in bases]
            for key, value in ChainMap(*flat).items():
                absent = [None] * len(RATED) if isinstance(value, list) else None
                saved[key] = [each.get(key, absent) for each in flat]
        figures = Figures.of(role, lambda name: [figure(card, name) for card in cards])
        return cls(role, settings, figures, {k: np.array(v, dtype=float) for k, v in saved.items()})

    def __len__(self) -> int:
        return len(self.figures.n)

    def given(self, **basis: Array) -> Working:
        """With more of the basis, rounded as a card stores it. Rows past our cards are dropped."""
        more = {key: values[: len(self)].round(PLACES) for key, values in basis.items()}
        return replace(self, saved={**self.saved, **more})

    def basis(self, key: str) -> Array:
        absent = np.full((len(self), len(RATED)), BY_LINE[key])
        values = self.saved.get(key, absent)
        return np.where(np.isnan(values), absent, values)

    @cached_property
    def league_hits(self) -> LeagueHits:
        return LeagueHits(*self.saved["league"].T)

    @cached_property
    def multiplier(self) -> Array:
        return counts.skew_multiplier(self.figures, self.league_hits, self.settings)

    @cached_property
    def n(self) -> Array:
        return counts.sample_size(self.figures, self.settings)

    @cached_property
    def real_counts(self) -> Array:
        if self.role == "batter":
            return counts.line_counts(self.figures, self.settings)
        long_hits = counts.hits_allowed(self.figures, self.league_hits, self.multiplier)
        return counts.line_counts(self.figures, self.settings, long_hits)

    @cached_property
    def counts(self) -> Array:
        """As they would be in a neutral park, if the set is for one."""
        return np.maximum(self.real_counts - self.basis("from_parks") * self.figures.n[:, None], 0)

    @cached_property
    def is_short(self) -> NDArray[np.bool_]:
        """Whether league-average play fills his sample."""
        return self.n < max(self.settings.regress, 1)

    @cached_property
    def own_rates(self) -> Array:
        return counts.rates(self.counts, self.n, self.basis("average"), self.settings.regress)

    @cached_property
    def p(self) -> Array:
        """The rates that the card is to give back."""
        reconciled = self.own_rates * self.basis("reconcile") + self.basis("reconcile_add")
        moved = np.maximum(reconciled * self.basis("to_common"), self.basis("at_least"))
        return np.asarray(moved * self.multipliers)

    @property
    def homers_per_outfield_chance(self) -> Array:
        flies = formula.with_fielded(self.p, self.saved["infield_share"])[:, -1]
        return counts.ratio(self.p[:, RATED.index("home_run")], flies.clip(min=0.01)).round(PLACES)

    @cached_property
    def hands(self) -> Hands | None:
        return Hands.of(self.saved) if "platoon.share" in self.saved else None

    @cached_property
    def columns(self) -> dict[str, Working]:
        """The working of each column, by the keys of `lines.columns_of`."""
        if not self.hands:
            return {"": self}
        shared = {k: v for k, v in self.saved.items() if k.partition(".")[0] not in PLATOON}
        multipliers = self.hands.multipliers(self.settings.platoon_ballast)
        return {
            name: replace(
                self,
                saved=shared | {k: self.saved[f"{name}.{k}"] for k in ("opposition", "standing")},
                multipliers=own,
            )
            for name, own in zip(COLUMNS, multipliers, strict=True)
        }

    @property
    def overflows(self) -> NDArray[np.bool_]:
        """Whether any column of his had to be scaled to fit."""
        values = np.array([each.values_and_checks[0] for each in self.columns.values()])
        return np.asarray(formula.overflows(values).any(axis=0))

    @cached_property
    def treated(self) -> tuple[Array, Array]:
        """p, and a or A, as the formula takes them."""
        return formula.treat_hits(self.p, self.basis("opposition"), self.role, self.settings.hits)

    @cached_property
    def values_and_checks(self) -> tuple[Array, Array]:
        """c, before any scaling, and k."""
        if self.settings.exact:
            least = self.settings.least_standing
            return formula.exact_values(*self.treated, self.basis("standing"), least)
        return formula.classic_values(*self.treated), np.ones_like(self.p)

    @cached_property
    def shares(self) -> Array:
        """All nine lines, as shares of the card."""
        values = formula.fitted(self.values_and_checks[0])
        return formula.with_fielded(values, self.saved["infield_share"])

    def ratings(self) -> list[dict[str, Any]]:
        if self.hands:
            pairs = zip(*(each.ratings() for each in self.columns.values()), strict=True)
            return [dict(zip(COLUMNS, pair, strict=True)) for pair in pairs]
        chances = formula.whole_chances(self.shares).tolist()
        checks = formula.whole_checks(self.values_and_checks[1]).tolist()
        ratings: list[dict[str, Any]] = [
            {
                "lines": self._named(lines),
                "checks": {
                    line: k for line, k in zip(RATED, stands, strict=True) if k < ALWAYS_STANDS
                },
            }
            for lines, stands in zip(chances, checks, strict=True)
        ]
        if self.settings.hits == "second-roll" and self.role == "batter":
            rolls = formula.whole_chances(
                formula.hit_shares(self.p, self.basis("opposition"))
            ).tolist()
            for each, roll in zip(ratings, rolls, strict=True):
                each["hit_roll"] = dict(zip(HITS, roll, strict=True))
        return ratings

    def _named(self, chances: list[int]) -> dict[str, int]:
        lines = dict(zip(LINES, chances, strict=True))
        if self.settings.hits == "second-roll" and self.role == "pitcher":
            return {HIT: sum(lines.pop(line) for line in HITS), **lines}
        return lines


def can_be_worked(card: Card) -> bool:
    """A card that was added by hand has nothing to work from."""
    basis = card.get("basis", {})
    return "opposition" in basis and (card["role"] == "batter" or "league" in basis)
