"""A play once it has been read and checked. Exact chances, fitting and dice all work from this."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from statcards.play.formulas import Figure, Term
from statcards.problems import InputError
from statcards.read.yamlfile import Place
from statcards.recipe.charts import Chart
from statcards.recipe.file import RecipeFile
from statcards.recipe.model import Formula, Kind
from statcards.recipe.sections import ContestEntry, PlayEntry

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
PERIOD, LEAD = "period", "lead"  # what a contest's choice can read besides the cards


@dataclass(frozen=True)
class Side:
    name: str
    kind: Kind
    # For each result or line of which it has a real count, that formula's key in its kind.
    real: dict[str, str]
    times: str
    league: str


@dataclass(frozen=True, eq=False)
class Throw:
    """Dice, and a formula that names what comes next."""

    name: str
    dice: Mapping[str, str | Figure]  # each die's own name, or where a card has it
    figures: Mapping[str, Figure]  # those of `go`, and those that hold dice
    go: Term
    leads_to: Sequence[str]


@dataclass(frozen=True, eq=False)
class Read:
    """A throw on one side's chart. `leads_to` is in the order of the chart's results."""

    name: str
    side: int
    chart: Chart
    leads_to: Sequence[str]
    # If the chart is not the recipe's: the keys of the ratings or steps that count its faces.
    keys: Sequence[str] = ()

    @property
    def ratings(self) -> list[str]:
        return [key.removeprefix("ratings.") for key in self.keys]

    def chances(self, faces: Floats) -> Floats:
        """From a column for each of `ratings`. A card that has none of them takes the first."""
        ends = np.nan_to_num(faces).clip(min=0).cumsum(axis=1) / self.chart.outcomes
        ends[np.isnan(faces).all(axis=1)] = 1
        return np.asarray(np.diff(ends.clip(max=1), prepend=0, append=1))


@dataclass(frozen=True, eq=False)
class Play:
    name: str
    entry: PlayEntry
    file: RecipeFile
    sides: Sequence[Side]
    rolls: Mapping[str, Throw | Read]  # the first begins the play
    results: Sequence[str]
    # For each result and each line, what every result counts toward it.
    measures: Mapping[str, Sequence[float]]

    def error(self, place: Place, code: str, message: str, remedy: str) -> InputError:
        """`place` is within the play."""
        return InputError(self.file.problem(("plays", self.name, *place), code, message, remedy))

    def weights_of(self, lines: Sequence[str]) -> Floats:
        """A row for each result and a column for each line."""
        columns = np.array([self.measures[line] for line in lines], float)
        return columns.reshape(len(lines), len(self.results)).T

    def figures(self, side: int) -> list[Figure]:
        with_dice = (each for each in self.rolls.values() if isinstance(each, Throw))
        return [f for throw in with_dice for f in throw.figures.values() if f.side == side]

    def reads(self, side: int) -> list[Read]:
        return [
            each for each in self.rolls.values() if isinstance(each, Read) and each.side == side
        ]

    def charts(self, side: int) -> dict[str, Chart]:
        return {each.chart.name: each.chart for each in self.reads(side)}

    def after(self, roll: str) -> set[str]:
        """The rolls and results that can follow a roll, sooner or later."""
        found, waiting = set(), list(self.rolls[roll].leads_to)
        while waiting:
            if (name := waiting.pop()) not in found:
                found.add(name)
                waiting += self.rolls[name].leads_to if name in self.rolls else ()
        return found

    @property
    def can_repeat(self) -> bool:
        return any(name in self.after(name) for name in self.rolls)

    def leading_back(self, side: int) -> list[tuple[str, int]]:
        """Each chart and result, by its place, after which this side's charts may be read again."""
        own = {each.name for each in self.reads(side)}
        ways_back = {name for name in self.rolls if name in own or own & self.after(name)}
        found = {
            (each.chart.name, at)
            for each in self.reads(side)
            for at, name in enumerate(each.leads_to)
            if name in ways_back
        }
        return sorted(found)

    @cached_property
    def fitted(self) -> list[list[Chart | Formula]]:
        """For each side, what is fitted to its record. What both sides read is the first's."""
        found: list[list[Chart | Formula]] = [[] for _ in self.sides]
        taken = set()
        for at, side in enumerate(self.sides):
            for each in self.items_read(at) if side.real else ():
                if each.entry.fit == self.name and (side.kind.name, each.key) not in taken:
                    taken.add((side.kind.name, each.key))
                    found[at].append(each)
        return found

    def items_read(self, side: int) -> Iterator[Chart | Formula]:
        yield from self.charts(side).values()
        formulas = self.sides[side].kind.formulas
        keys = dict.fromkeys(each.key for each in self.figures(side))
        yield from (formulas[key] for key in keys if key in formulas)


def for_line(figures: float | Mapping[str, float], line: str, side: str = "") -> float | None:
    """From a play's `within`, `totals_within` or `stress`. One side's own figure comes first."""
    if not isinstance(figures, Mapping):
        return figures
    by_name = {name.lower(): figure for name, figure in figures.items()}
    return by_name.get(f"{side}.{line}".lower(), by_name.get(line.lower()))


@dataclass
class Contest:
    entry: ContestEntry
    play: Play
    # For each of the play's results: its points; and 1 if it wins at once, or -1 if it loses.
    points: Indices
    ends: Indices
    stoppage: Term | None = None
    choice: Term | None = None
    chosen_step: str = ""  # the key of the step that `choice` sets

    @property
    def choices(self) -> Sequence[str]:
        return self.choice.texts if self.choice else ()

    @property
    def most_points(self) -> int:
        return int(self.points.max()) * self.turns_each

    @property
    def turns_each(self) -> int:
        return self.entry.periods * self.entry.turns

    @property
    def can_be_stopped(self) -> bool:
        return bool(self.entry.stoppage or self.ends.any())


@dataclass(frozen=True)
class Rules:
    plays: Mapping[str, Play]
    contest: Contest | None

    def keys_read(self, kind: Kind) -> Iterator[str]:
        """All that the plays and the contest read from one kind of card."""
        yield "name"
        for play in self.plays.values():
            for at, side in (each for each in enumerate(play.sides) if each[1].kind is kind):
                yield from (side.times, side.league, *side.real.values())
                yield from (each.key for each in play.figures(at))
                for read in play.reads(at):
                    yield from read.keys or read.chart.keys.values()
        terms = (self.contest.stoppage, self.contest.choice) if self.contest else ()
        yield from (each.key for term in terms if term for each in term.figures.values())
