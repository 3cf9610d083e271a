"""The dice that a chart can be rolled on."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

MOST_FACES = 100_000
MOST_TOTALS = 40
LIMITS = (
    f"Use one die of 2 to {MOST_FACES:,} faces (d6, d20, d100), dice that are read as digits (d66, "
    f"d666, d88), or dice that are added up and have at most {MOST_TOTALS} totals (2d6, 3d6, 2d10)."
)
_READ_AS_DIGITS = re.compile(r"([468])\1{1,4}")


@dataclass(frozen=True)
class Dice:
    name: str
    count: int
    sides: int
    as_digits: bool = False  # a 3 and a 4 are 34, not 7

    @classmethod
    def named(cls, text: str) -> Dice | None:
        """None if there are no such dice, or they are beyond the limits."""
        text = text.strip().lower().replace("%", "100")
        if found := re.fullmatch(r"([0-9]{1,6}) faces", text):
            return cls(text, 1, int(found[1])) if 1 < int(found[1]) <= MOST_FACES else None
        if not (found := re.fullmatch(r"([0-9]{0,2})d([0-9]{1,6})", text)):
            return None
        count, sides = int(found[1] or 1), int(found[2])
        if count == 1 and _READ_AS_DIGITS.fullmatch(digits := str(sides)):
            return cls(f"d{digits}", len(digits), int(digits[0]), as_digits=True)
        name = f"{count}d{sides}" if count > 1 else f"d{sides}"
        fits = sides <= MOST_FACES if count == 1 else count * (sides - 1) < MOST_TOTALS
        return cls(name, count, sides) if count and sides > 1 and fits else None

    @property
    def is_summed(self) -> bool:
        return self.count > 1 and not self.as_digits

    @property
    def outcomes(self) -> int:
        """How many equally likely ways the dice can fall."""
        return int(self.sides**self.count)

    @cached_property
    def rolls(self) -> dict[int, int]:
        """Each number that the dice can show, lowest first, and in how many ways."""
        if not self.is_summed:
            return dict.fromkeys(map(self.face, range(self.outcomes)), 1)
        ways = Counter({0: 1})
        for _ in range(self.count):
            before, ways = ways, Counter()
            for face in range(1, self.sides + 1):
                ways.update({total + face: times for total, times in before.items()})
        return dict(sorted(ways.items()))

    def ways_of(self, totals: Sequence[int]) -> int:
        return sum(self.rolls.get(each, 0) for each in totals)

    def face(self, index: int) -> int:
        """What the dice show, counting their faces from 0."""
        if not self.as_digits:
            return index + 1
        places = range(self.count)
        return sum(int(10**at * (index // self.sides**at % self.sides + 1)) for at in places)

    def ranges(self, dealt: Sequence[int | Sequence[int]]) -> list[str]:
        """What a card prints for each result, such as "11-24" or "2, 9-11"; "" if it has none."""
        totals = [each for each in dealt if isinstance(each, Sequence)]
        counts = [int(each) for each in dealt if not isinstance(each, Sequence)]
        return [", ".join(_runs(sorted(each))) for each in totals] or [
            _range(self.face(end - count), self.face(end - 1)) if count else ""
            for count, end in zip(counts, accumulate(counts), strict=True)
        ]


def _range(first: int, last: int) -> str:
    return f"{first}-{last}" if last > first else str(first)


def _runs(totals: Sequence[int]) -> Iterator[str]:
    starts = (total for total in totals if total - 1 not in totals)
    ends = (total for total in totals if total + 1 not in totals)
    return map(_range, starts, ends)
