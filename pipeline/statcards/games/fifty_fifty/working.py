"""Cards worked out from their own stats, estimates and basis.

The build, `explain` and `check` all come through here, so a saved card can be followed exactly.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

import numpy as np

from statcards.cardset.model import Card
from statcards.games.fifty_fifty import counts, formula
from statcards.games.fifty_fifty.counts import Array, Figures, LeagueHits
from statcards.games.fifty_fifty.lines import ALWAYS_STANDS, HIT, HITS, LINES, RATED
from statcards.games.fifty_fifty.settings import Settings

ZEROS, ONES = [0.0] * len(RATED), [1.0] * len(RATED)


@dataclass(frozen=True, eq=False)
class Working:
    """Each step of the formulas for cards of one role, with a row a card."""

    cards: Sequence[Card]
    role: str
    settings: Settings

    def basis(self, key: str, absent: float | list[float]) -> Array:
        values = np.array([card["basis"].get(key, absent) for card in self.cards], dtype=float)
        return values.reshape(len(self.cards), *np.shape(absent))

    @cached_property
    def figures(self) -> Figures:
        return Figures.of(self.cards)

    @cached_property
    def league_hits(self) -> LeagueHits:
        leagues = [card["basis"].get("league", {}) for card in self.cards]
        columns = [[league.get(each.name) for league in leagues] for each in fields(LeagueHits)]
        return LeagueHits(*np.array(columns, dtype=float))

    @cached_property
    def multiplier(self) -> Array:
        return counts.skew_multiplier(self.figures, self.league_hits, self.settings.skew)

    @cached_property
    def n(self) -> Array:
        return counts.sample_size(self.figures, self.settings)

    @cached_property
    def counts(self) -> Array:
        if self.role == "batter":
            return counts.line_counts(self.figures, self.settings)
        long_hits = counts.hits_allowed(self.figures, self.league_hits, self.multiplier)
        return counts.line_counts(self.figures, self.settings, long_hits)

    @cached_property
    def league_average(self) -> Array:
        """Saved only for a card whose sample needs filling."""
        return self.basis("average", ZEROS)

    @cached_property
    def own_rates(self) -> Array:
        return counts.rates(self.counts, self.n, self.league_average, self.settings.regress)

    @cached_property
    def p(self) -> Array:
        """The rates that the card is to give back."""
        return self.own_rates * self.basis("reconcile", ONES) + self.basis("reconcile_add", ZEROS)

    @cached_property
    def opposition(self) -> Array:
        """a in the classic method, A in the exact one."""
        return self.basis("opposition", ZEROS)

    @cached_property
    def standing(self) -> Array:
        """K."""
        return self.basis("standing", ONES)

    @cached_property
    def treated(self) -> tuple[Array, Array]:
        return formula.treat_hits(self.p, self.opposition, self.role, self.settings.hits)

    @cached_property
    def values_and_checks(self) -> tuple[Array, Array]:
        """c, before any scaling, and k."""
        if self.settings.exact:
            return formula.exact_values(self.p, self.opposition, self.standing)
        return formula.classic_values(*self.treated), np.ones_like(self.p)

    @cached_property
    def infield_share(self) -> Array:
        return self.basis("infield_share", 0.0)

    @cached_property
    def shares(self) -> Array:
        """All nine lines, as shares of the card."""
        values = formula.fitted(self.values_and_checks[0])
        return formula.with_fielded(values, self.infield_share)

    def ratings(self) -> list[dict[str, Any]]:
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
            rolls = formula.whole_chances(formula.hit_shares(self.p, self.opposition)).tolist()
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


def give_ratings(cards: Sequence[Card], role: str, settings: Settings) -> None:
    """Rate cards that have their basis, in place, and note what is unusual about each."""
    working = Working(cards, role, settings)
    overflows = formula.overflows(working.values_and_checks[0])
    for card, ratings, n, scaled in zip(
        cards, working.ratings(), working.n, overflows, strict=True
    ):
        card["ratings"] = ratings
        if n < settings.regress:
            filled = f"filled up to {settings.regress} with league-average play"
            _flag(card, "regressed", f"A sample of {n:g} was {filled}.")
        elif n <= 0:
            _flag(
                card, "no-sample", "No plate appearances to rate; these are league-average lines."
            )
        if scaled:
            _flag(card, "scaled", "His lines came to more than 1,000 and were scaled to fit.")


def _flag(card: Card, flag: str, note: str) -> None:
    card.setdefault("flags", []).append(flag)
    card["notes"].append(note)
