"""A roll's dice and its `go`: where given throws lead, and the chances over all of them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache, reduce
from math import prod
from operator import mul

import numpy as np
import polars as pl

from statcards.play.formulas import Figure
from statcards.play.model import Floats, Indices, Play, Throw
from statcards.recipe.dice import Dice
from statcards.recipe.functions import as_text
from statcards.recipe.model import value_column
from statcards.recipe.sections import ONLY_DIE

MOST_WAYS = 100_000
MOST_WAYS_IN_ALL = 20_000_000  # over all the pairs of unlike cards
WAYS_AT_ONCE = 500_000


@lru_cache(maxsize=256)
def faces_of(text: str) -> dict[int, float]:
    """Each number that the dice can show, and its chance. Empty if there are no such dice.

    "-d4" counts against the roll, and a card's 12 is a d12.
    """
    sign, name = (-1, text[1:]) if text.startswith("-") else (1, text)
    dice = Dice.named(f"{name} faces" if name.isdigit() else name)
    if dice is None:
        return {}
    return {sign * face: count / dice.outcomes for face, count in dice.rolls.items()}


def classes_of(frame: pl.DataFrame) -> tuple[Indices, Indices]:
    """One row for each set of rows that are alike, and each row's set."""
    ranks = frame.select(pl.struct(pl.all()).rank("dense")).to_series().to_numpy()
    _, firsts, classes = np.unique(ranks, return_index=True, return_inverse=True)
    return firsts, classes


def figures_for(throw: Throw, side: int, values: pl.DataFrame) -> pl.DataFrame:
    """What a roll reads from these cards, under its own names. It always has a column."""
    own = {name: value_column(f.key) for name, f in throw.figures.items() if f.side == side}
    named = (values[column].alias(name) for name, column in own.items())
    return pl.DataFrame([pl.zeros(values.height, pl.Int8, eager=True).alias(f"#{side}"), *named])


def dice_named(play: Play, throw: Throw, die: str, pairs: pl.DataFrame) -> pl.Series:
    """What one of a roll's dice is, for each row."""
    source = throw.dice[die]
    if not isinstance(source, Figure):
        return pl.repeat(source, pairs.height, eager=True)
    names = pairs[next(name for name, each in throw.figures.items() if each == source)]
    if names.dtype == pl.Float64:
        names = pl.select(as_text(pl.lit(names))).to_series()
    for each in names.unique(maintain_order=True):
        if not (isinstance(each, str) and faces_of(each)):
            message = f'A card has "{each}" for {names.name}, and that is no die.'
            remedy = "Let the rating be one such as d12, 2d6 or -d4."
            raise play.error(("rolls", throw.name, "dice"), "bad-dice", message, remedy)
    return names


def destinations(play: Play, throw: Throw, thrown: pl.DataFrame) -> Indices:
    """For each row of figures and dice, its place in the roll's `leads_to`."""
    if ONLY_DIE not in throw.dice:
        thrown = thrown.with_columns(pl.sum_horizontal(*throw.dice).alias(ONLY_DIE))
    names, fault = throw.go.values(thrown)
    if names.has_nulls():
        row = thrown.row(names.is_null().arg_true()[0], named=True)
        case = ", ".join(f"{name} is {row[name]}" for name in (*throw.dice, *throw.figures))
        message = f"`go` {fault or 'names nothing'} when {case}."
        remedy = "Let it name a roll or a result for every throw."
        raise play.error(("rolls", throw.name, "go"), "no-value", message, remedy)
    places = {name.lower(): at for at, name in enumerate(throw.leads_to)}
    spellings = {each: places[each.lower()] for each in names.unique()}
    return names.replace_strict(spellings).to_numpy().astype(np.intp)


def throw_chances(play: Play, throw: Throw, unlike: Sequence[pl.DataFrame]) -> Floats:
    """By the first side's row, the second side's row, and what comes next."""
    first, second = unlike
    faces = {die: _faces_table(play, throw, die, unlike) for die in throw.dice}
    ways = prod(max(map(len, map(faces_of, faces[die][f"#{die}"].unique()))) for die in faces)
    pairs, count = first.height * second.height, len(throw.leads_to)
    if ways * pairs > MOST_WAYS_IN_ALL:
        message = (
            f"This roll has {ways:,} ways to fall for each of {pairs:,} pairs of unlike cards, "
            f"and the limit is {MOST_WAYS_IN_ALL:,} in all."
        )
        remedy = "Round what it reads to fewer values, or use smaller dice."
        raise play.error(("rolls", throw.name), "too-large", message, remedy)
    chances = np.zeros(pairs * count)
    everyone = first.join(second, how="cross", maintain_order="left_right").with_row_index("#pair")
    kinds_of_dice = [f"#{die}" for die in throw.dice]
    everyone = everyone.with_columns(
        dice_named(play, throw, die, everyone).alias(f"#{die}") for die in throw.dice
    )
    for some in everyone.iter_slices(max(1, WAYS_AT_ONCE // ways)):
        falls = _ways_to_fall(throw, some.select(kinds_of_dice).unique(maintain_order=True), faces)
        thrown = some.join(falls, on=kinds_of_dice, maintain_order="left_right")
        cells = thrown["#pair"].to_numpy().astype(np.intp) * count
        chances += np.bincount(cells + destinations(play, throw, thrown), thrown["%"], len(chances))
    return chances.reshape(first.height, second.height, count)


def _ways_to_fall(
    throw: Throw, dice: pl.DataFrame, faces: Mapping[str, pl.DataFrame]
) -> pl.DataFrame:
    """Each way for these dice to fall, with its chance under "%"."""
    ways = dice
    for die, table in faces.items():
        ways = ways.join(table, on=f"#{die}", maintain_order="left_right")
    ways = ways.with_columns(reduce(mul, (pl.col(f"%{die}") for die in faces)).alias("%"))
    if faces.keys() & throw.go.inputs.keys():
        return ways
    # Only their sum is read, so one way stands for all that have it.
    by_sum = ways.group_by(
        *dice.columns, pl.sum_horizontal(*faces).alias("#sum"), maintain_order=True
    )
    return by_sum.agg(pl.col(*faces).first(), pl.sum("%"))


def _faces_table(
    play: Play, throw: Throw, die: str, unlike: Sequence[pl.DataFrame]
) -> pl.DataFrame:
    """A row for each face of each die that this one can be."""
    source = throw.dice[die]
    names = dice_named(play, throw, die, unlike[source.side if isinstance(source, Figure) else 0])
    rows = [
        (name, face, chance)
        for name in names.unique(maintain_order=True)
        for face, chance in faces_of(name).items()
    ]
    return pl.DataFrame(rows, [f"#{die}", die, f"%{die}"], orient="row")
