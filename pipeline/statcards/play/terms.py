"""What a contest's formulas give when two meet: the points that stop it, and each one's choice."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import polars as pl

from statcards.play.cards import Cards, Entrants
from statcards.play.exact import expected, weights_met
from statcards.play.field import Field
from statcards.play.formulas import Term
from statcards.play.model import LEAD, PERIOD, Contest, Floats, Indices
from statcards.problems import InputError
from statcards.recipe.model import value_column


def points_needed(field: Field, contest: Contest, pairs: Indices) -> Indices:
    """For each of these pairs of entrants, and each of the two. With no stoppage, too many."""
    never = contest.most_points + 1
    if not contest.stoppage:
        return np.full(pairs.shape, never)
    points = _values(field, contest, contest.stoppage, pairs, {}).cast(pl.Float64).to_numpy()
    return np.asarray(np.ceil(points.clip(1, never)), np.intp).reshape(pairs.shape)


def choices_made(
    field: Field, contest: Contest, pairs: Indices, periods: Indices, leads: Indices
) -> Indices:
    """Each one's place among the contest's `choices`. `leads` are the first's, in periods."""
    if not contest.choice:
        return np.zeros(pairs.shape, np.intp)
    standing = {PERIOD: periods.repeat(2), LEAD: np.outer(leads, [1, -1]).ravel()}
    names = _values(field, contest, contest.choice, pairs, standing)
    places = {name: at for at, name in enumerate(contest.choices)}
    return names.replace_strict(places).to_numpy().astype(np.intp).reshape(pairs.shape)


def for_each_choice(contest: Contest, cards: Cards) -> Cards:
    """All the cards as they play after the first of the choices, then after the next, and so on."""
    if not contest.choices:
        return cards
    choices, rows = np.indices((len(contest.choices), len(cards))).reshape(2, -1)
    made = pl.Series(value_column(contest.chosen_step), contest.choices).gather(choices)
    copies = cards.take(rows)
    return replace(copies, values=copies.values.with_columns(made))


def chances_by_choice(field: Field, contest: Contest, sides: Sequence[Entrants]) -> Floats:
    """By the choice on the play's first side and on its second, the chance of each result."""
    deck = {kind: for_each_choice(contest, cards) for kind, cards in field.deck.items()}
    count = len(contest.choices) or 1
    # Each pair of choices is a league apart, with its own copies of the cards.
    choices, copies = np.indices((count, count)).reshape(2, -1), []
    for side, own, made in zip(contest.play.sides, sides, choices, strict=False):
        leagues, places = np.indices((count**2, len(own.rows))).reshape(2, -1)
        rows = own.rows[places] + made[leagues] * len(field.deck[side.kind.name])
        copies.append(replace(own.take(places), rows=rows, leagues=leagues, groups=leagues))
    results = expected(contest.play, 0, copies, deck).reshape(count, count, len(sides[0].rows), -1)
    return np.asarray(np.average(results, axis=2, weights=weights_met(sides[0].times)))


def _values(
    field: Field, contest: Contest, term: Term, pairs: Indices, standing: dict[str, Indices]
) -> pl.Series:
    """For each of the two in turn, who is then the play's first side."""
    play, places = contest.play, (pairs.ravel(), pairs[:, ::-1].ravel())

    def read(side: int, key: str) -> pl.Series:
        return field.figure(play, side, key).gather(places[side])

    figures = {name: read(each.side, each.key) for name, each in term.figures.items()}
    values, fault = term.values(pl.DataFrame({"#": places[0], **standing, **figures}))
    if values.has_nulls():
        at = values.is_null().arg_true()[0]
        whose = f" for {read(0, 'name')[at]}" if figures else ""
        place = ("contest", "choice", "formula") if standing else ("contest", "stoppage")
        message, remedy = f"It {fault or 'has no value'}{whose}.", "Let it give one in every case."
        raise InputError(play.file.problem(place, "no-value", message, remedy))
    return values
