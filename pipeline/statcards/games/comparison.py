"""What a check has compared, and its verdict."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any

from statcards.cardset.game import Step
from statcards.formats import format_number
from statcards.reports.findings import Dot

MOST_NAMED = 8


@dataclass(frozen=True)
class _Misses:
    """One line, over many cards. The typical miss is the root mean square."""

    wanted: float
    given: float
    typical_miss: float
    largest_miss: float
    largest_miss_card: str

    @classmethod
    def of(cls, dots: Sequence[Dot]) -> _Misses:
        misses = [abs(dot.given - dot.wanted) for dot in dots]
        return cls(
            round(sum(dot.wanted for dot in dots) / len(dots), 3),
            round(sum(dot.given for dot in dots) / len(dots), 3),
            round(math.sqrt(sum(miss**2 for miss in misses) / len(dots)), 3),
            round(max(misses), 3),
            dots[misses.index(max(misses))].name,
        )

    def cells(self) -> tuple[str, ...]:
        figures = (self.wanted, self.given, self.typical_miss, self.largest_miss)
        return (*(format_number(each, "0.0") for each in figures), self.largest_miss_card)


@dataclass(frozen=True)
class Comparison:
    """Some lines of one kind of card, each with what is wanted and given on every card."""

    title: str
    notes: tuple[str, ...]
    heads: tuple[str, str]
    labels: Mapping[str, str]
    dots: Mapping[str, Sequence[Dot]]
    about: Mapping[str, object]  # for programs
    limits: Mapping[str, float] = field(default_factory=dict)
    limits_typical_miss: bool = True  # or else each card is held to them
    play: str = ""  # the sides of one play share their plots

    @cached_property
    def misses(self) -> dict[str, _Misses]:
        return {line: _Misses.of(dots) for line, dots in self.dots.items() if dots}

    def as_json(self) -> dict[str, object]:
        return {**self.about, "results": {line: asdict(m) for line, m in self.misses.items()}}

    def step(self) -> Step:
        if not any(each.largest_miss for each in self.misses.values()):
            return Step(self.title, ("Every card is exact.",))
        head = ("", *self.heads, "typical miss", "largest miss", "on the card of")
        rows = ((self.labels[line], *each.cells()) for line, each in self.misses.items())
        return Step(self.title, self.notes, (head, *rows))

    def failures(self) -> Iterator[str]:
        for line, limit in self.limits.items() if self.limits_typical_miss else ():
            if (miss := self.misses[line].typical_miss) > limit:
                how_far = f"the typical miss is {miss:.1f}, and the limit {limit:g}"
                yield f"{self.title}, {line}: {how_far}."


@dataclass
class Tested:
    """What a check has looked at so far."""

    sentences: list[str] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)
    against_real: list[Comparison] = field(default_factory=list)
    charts: list[Comparison] = field(default_factory=list)
    details: list[Step] = field(default_factory=list)  # tables, to follow those above
    # For programs: each card's figures in play, and each league's.
    players: list[dict[str, Any]] = field(default_factory=list)
    totals: list[dict[str, Any]] = field(default_factory=list)

    @property
    def met_real_figures(self) -> bool:
        return any(each.limits for each in self.against_real)

    def verdict(self) -> tuple[str, ...]:
        if self.failures:
            return (*(f"FAILED: {each}" for each in self.failures), *self.sentences)
        if self.met_real_figures:
            return ("PASSED.", *self.sentences)
        if any(each.play for each in self.against_real):
            return ("NOT JUDGED: the recipe sets no limit on the misses below.", *self.sentences)
        return (
            "NOT TESTED against real results: there is no `real` or `check` to judge by.",
            *self.sentences,
        )
