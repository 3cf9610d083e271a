"""`replay` for a recipe with plays but no contest, and the count of what was played."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from statcards.cardset.game import Step
from statcards.names import counted
from statcards.play.dice import draw_opponents, play_out
from statcards.play.exact import expected
from statcards.play.field import Field
from statcards.play.model import Indices, Play
from statcards.problems import InputError, Problem
from statcards.recipe.sections import label_of
from statcards.reports.findings import Findings

MOST_PLAYS = 100_000_000
PLAYS_AT_ONCE = 500_000


class Tally:
    """How often each entrant of a play had each result."""

    def __init__(self, field: Field, play: Play) -> None:
        self._field, self._play = field, play
        self._sides = field.entrants[play]
        self._counts = [np.zeros((len(each.rows), len(play.results))) for each in self._sides]

    def add(self, places: Sequence[Indices], results: Indices) -> None:
        for counts, own in zip(self._counts, places, strict=True):
            cells = np.bincount(own * counts.shape[1] + results, minlength=counts.size)
            counts += cells.reshape(counts.shape)

    def step(self) -> Step:
        """The first side's rates, beside what the same cards really did in as many plays."""
        play, real, counts = self._play, self._sides[0].real, self._counts[0]
        times, lines, rows = counts.sum(axis=1), list(play.sides[0].real), []
        for name, weights in play.measures.items():
            cells = ["", f"{play.entry.per * (counts @ weights).sum() / max(times.sum(), 1):.1f}"]
            own = real[:, lines.index(name)] if name in lines else np.full(len(real), np.nan)
            if (known := times * ~np.isnan(own)).any():
                cells[0] = f"{play.entry.per * np.average(np.nan_to_num(own), weights=known):.1f}"
            rows.append((label_of(name), *cells))
        note = f"For each {play.entry.per:,g} plays, of {times.sum():,.0f} in all."
        table = (("", "real", "played"), *rows)
        return Step(label_of(play.name), (note,), table if lines else tuple(r[::2] for r in table))

    def as_json(self) -> dict[str, object]:
        play, names = self._play, list(self._play.measures)
        return {
            side.name: [
                {"id": card["id"], "name": card["name"], "times": int(own.sum())}
                | {"counts": dict(zip(names, (own @ play.weights_of(names)).tolist(), strict=True))}
                for card, own in zip(self._field.cards(play, at), self._counts[at], strict=True)
            ]
            for at, side in enumerate(play.sides)
        }


def check_size(plays: float) -> None:
    if plays > MOST_PLAYS:
        message = f"That would take {plays:,.0f} plays, and the limit is {MOST_PLAYS:,}."
        raise InputError(Problem("too-large", message, "Play fewer seasons or games."))


def replay_records(field: Field, seasons: int, luck: np.random.Generator) -> Findings:
    """With no contest, each card takes the first side of each play as often as it really did."""
    plays = [play for play in field.rules.plays.values() if field.can_play(play)]
    if not plays:
        message = "The set lacks the cards for one side of every play."
        raise InputError(Problem("no-cards", message, "Build it with everyone."))
    check_size(seasons * sum(field.entrants[play][0].times.sum() for play in plays))
    tallies = {}
    for play in plays:
        sides, hands = field.entrants[play], field.hands(play)
        expected(play, 0, sides, field.deck)  # which refuses a play that may never end
        tally = tallies[play.name] = Tally(field, play)
        ends = (seasons * sides[0].times).round().cumsum()
        for start in range(0, int(ends[-1]), PLAYS_AT_ONCE):
            numbers = np.arange(start, min(start + PLAYS_AT_ONCE, ends[-1]))
            places = [ends.searchsorted(numbers, side="right")]
            places += [draw_opponents(sides, places[0], luck)] if sides[1:] else []
            tally.add(places, play_out(play, hands, places, luck))
    said = f"{counted(seasons, 'season')}, in which each card took part as often as it really did."
    figures = {"seasons": seasons, "plays": {name: t.as_json() for name, t in tallies.items()}}
    return Findings([Step("Replay", (said,)), *(each.step() for each in tallies.values())], figures)
