"""Playing with seeded dice, many plays at a time."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import polars as pl

from statcards.play.cards import Cards, Entrants
from statcards.play.exact import pools, weights_met
from statcards.play.model import Indices, Play, Read, Throw
from statcards.play.rolls import destinations, dice_named, faces_of, figures_for

# For each play, its rolls in words.
Story = list[list[str]]


def play_out(
    play: Play,
    cards: Sequence[Cards],
    rows: Sequence[Indices],
    luck: np.random.Generator,
    story: Story | None = None,
) -> Indices:
    """The result of each play between the cards in these rows. The play must be sure to end."""
    names = [*play.results, *play.rolls]
    now = np.full(len(rows[0]), len(play.results))
    while (now >= len(play.results)).any():
        for roll in play.rolls.values():
            if not len(waiting := np.flatnonzero(now == names.index(roll.name))):
                continue
            if isinstance(roll, Read):
                picks = _read(roll, cards[roll.side], rows[roll.side][waiting], luck)
                words = [f"{play.sides[roll.side].name}'s {roll.chart.label} chart"] * len(waiting)
            else:
                thrown = _throw(play, roll, cards, [each[waiting] for each in rows], luck)
                picks = destinations(play, roll, thrown)
                shown = thrown.select(*roll.dice).rows() if story else []
                words = [f"{roll.name} {' and '.join(map(str, each))}" for each in shown]
            now[waiting] = np.array([names.index(each) for each in roll.leads_to])[picks]
            if story:
                for number, said in zip(waiting, words, strict=True):
                    story[number].append(said)
    return now


def _read(roll: Read, cards: Cards, rows: Indices, luck: np.random.Generator) -> Indices:
    outcomes = roll.chart.outcomes * roll.chart.faces
    ends = (cards.charts[roll.chart.name].cumsum(axis=1) * outcomes).round()
    return np.asarray((ends[rows] <= luck.integers(outcomes, size=(len(rows), 1))).sum(axis=1))


def _throw(
    play: Play,
    roll: Throw,
    cards: Sequence[Cards],
    rows: Sequence[Indices],
    luck: np.random.Generator,
) -> pl.DataFrame:
    sides = (figures_for(roll, at, own.values)[rows[at]] for at, own in enumerate(cards))
    thrown = pl.DataFrame([column for side in sides for column in side])
    for die in roll.dice:
        names, shown = dice_named(play, roll, die, thrown), np.zeros(thrown.height)
        for name in names.unique(maintain_order=True):
            faces, is_its = faces_of(name), (names == name).to_numpy()
            shown[is_its] = luck.choice(list(faces), is_its.sum(), p=list(faces.values()))
        thrown = thrown.with_columns(pl.Series(die, shown, pl.Float64).cast(pl.Int64))
    return thrown


def drawn(
    side: Entrants, squads: Sequence[Indices], of: Indices, luck: np.random.Generator
) -> Indices:
    """For each number in `of`, a place from the squad of that number, as likely as its `times`."""
    # Squad n's cards share the stretch from n to n + 1.
    weights = (weights_met(side.times[each]).cumsum() for each in squads)
    ends = np.concatenate([n + each / each[-1] for n, each in enumerate(weights)])
    points = of + luck.random(of.shape) * (1 - 1e-9)
    return np.concatenate(squads)[ends.searchsorted(points, side="right")]


def draw_opponents(
    sides: Sequence[Entrants], places: Indices, luck: np.random.Generator
) -> Indices:
    """For these entrants of the first side, one each of those that they meet."""
    ours, theirs = sides
    league_of, pool = pools(ours, theirs, 1 + max(ours.groups.max(), theirs.groups.max()))
    found, order = np.zeros(len(places), np.intp), np.argsort(ours.groups[places], kind="stable")
    groups, starts = np.unique(ours.groups[places][order], return_index=True)
    for group, own in zip(groups, np.split(order, starts[1:]), strict=True):
        is_met = (theirs.leagues == league_of[group]) | (pool[group] == 2)
        is_met &= (theirs.groups != group) | (pool[group] != 0)
        found[own] = drawn(theirs, [np.flatnonzero(is_met)], np.zeros_like(own), luck)
    return found
