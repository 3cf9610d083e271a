"""Cards of one role, and the values of the recipe's steps for them, as arrays."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NoReturn

import numpy as np
import polars as pl

from statcards.cardset.game import flatten
from statcards.cardset.model import Card
from statcards.games.fifty_fifty.card import COLUMNS, RATED
from statcards.games.fifty_fifty.choices import COPY_IT, numbers_of
from statcards.games.fifty_fifty.hands import Hands
from statcards.games.fifty_fifty.inputs import BY_LINE
from statcards.games.fifty_fifty.schedule import Array, Tests
from statcards.games.recipe_game import RecipeGame
from statcards.problems import InputError
from statcards.recipe.model import value_column
from statcards.recipe.run import without_values_from, work_further

# Enough that rounding a basis moves no line by more than a thousandth of a chance.
PLACES = 6
UNROUNDED = 15


class Worked:
    """`frame` is a card frame. A step is worked out when it is first asked for."""

    def __init__(self, game: RecipeGame, role: str, frame: pl.DataFrame) -> None:
        self.role, self.frame, self.numbers = role, frame, numbers_of(game)
        self.game, self._recipe, self._worked = game, game.recipe, frame
        self._kind = next(kind for kind in game.recipe.kinds.values() if kind.role == role)

    def __len__(self) -> int:
        return self.frame.height

    def on(self, frame: pl.DataFrame) -> Worked:
        """Other rows, under the same recipe."""
        return Worked(self.game, self.role, frame)

    def given(self, basis: Mapping[str, Array], places: int = PLACES) -> Worked:
        """With more of the basis, rounded as a card stores it. Any past our cards are dropped."""
        columns = [_column(key, x[..., : len(self)].round(places)) for key, x in basis.items()]
        new, changed = self.on(self.frame.with_columns(columns)), [f"basis.{key}" for key in basis]
        still_true = without_values_from(self._recipe, self._kind, self._worked, changed)
        new._worked = still_true.with_columns(new.frame[changed])
        return new

    def assuming(self, values: Mapping[str, Array]) -> Worked:
        """With these values in place of some steps'. A table stands for a step of each line."""
        frame = self.frame
        for name, rows in values.items():
            columns = map(value_column, self._keys(_of_lines(name) if rows.ndim > 1 else [name]))
            frame = frame.with_columns(map(pl.Series, columns, np.atleast_2d(rows)))
        return self.on(frame)

    def _keys(self, names: Sequence[str]) -> list[str]:
        for name in (name for name in names if name not in self._kind.names):
            self._refuse("missing-field", f"The solver needs the step {name}.", COPY_IT)
        return [self._kind.names[name] for name in names]

    def _refuse(self, code: str, message: str, remedy: str) -> NoReturn:
        raise InputError(self._recipe.file.problem(("steps",), code, message, remedy))

    def _values(self, keys: Sequence[str]) -> pl.DataFrame:
        self._worked = work_further(self._recipe, self._kind, self._worked, keys)
        return self._worked.select(map(value_column, keys))

    def table(self, *names: str) -> Array:
        values = self._values(self._keys(names)).cast(pl.Float64, strict=False)
        if lacking := [name for name, each in zip(names, values, strict=True) if each.has_nulls()]:
            message = f"The solver needs a number for every card from the step {lacking[0]}."
            remedy = "Work it out from his counts alone, and put first_of(..., 0) round it."
            self._refuse("no-value", message, remedy)
        return values.to_numpy().T

    def step(self, name: str) -> Array:
        return np.asarray(self.table(name)[0])

    def lines(self, name: str) -> Array:
        return self.table(*_of_lines(name))

    def ratings(self, column: str, names: Sequence[str]) -> dict[str, Array]:
        """Those of one column's that are in force, as the formulas give them."""
        keys = {n: key for n in names if (key := f"ratings.{column}{n}") in self._kind.formulas}
        values = self._values(list(keys.values())).cast(pl.Float64).to_numpy()
        return dict(zip(keys, values.T, strict=True))

    def saved_opposition(self) -> Array:
        """The average values and checks, by column, on the cards that each was rated against."""
        key = "opposition" if self.numbers["method"] == "exact" else "opposing_cards"
        values, checks = (
            [self.basis(c + part) for c in self.columns] for part in (key, "standing")
        )
        return np.array([np.nan_to_num(values), np.nan_to_num(checks, nan=1)])

    def notes(self, names: Sequence[str]) -> list[dict[str, str]]:
        """For each card, what it has of these notes."""
        known = [name for name in names if f"#{name}" in self._kind.formulas]
        rows = self._values([f"#{name}" for name in known]).rows() or [()] * len(self)
        return [{name: note for name, note in zip(known, row, strict=True) if note} for row in rows]

    def basis(self, key: str) -> Array:
        """NaN for a card that lacks it."""
        dtype = pl.Array(pl.Float64, len(RATED)) if key in BY_LINE else pl.Float64
        absent = pl.repeat(None, len(self), eager=True)
        return self.frame.get_column(f"basis.{key}", default=absent).cast(dtype).to_numpy().T

    @property
    def n(self) -> Array:
        return self.step("sample.n")

    @property
    def p(self) -> Array:
        return self.lines("p")

    @property
    def p_by_column(self) -> Array:
        return np.array([self.lines(f"{column}p") for column in self.columns])

    def p_without(self, *keys: str) -> Array:
        """What p would be without these parts of the basis."""
        held = {key: self.basis(key) * np.nan for key in keys if f"basis.{key}" in self.frame}
        return (self.given(held) if held else self).p

    @property
    def overflows(self) -> Tests:
        return self.step("card_overflows") > 0

    @property
    def columns(self) -> list[str]:
        """What the names of each column's steps, and of its parts of the basis, begin with."""
        return [f"{name}." for name in COLUMNS] if self.numbers["platoon"] else [""]

    @property
    def leans(self) -> Array:
        return np.array([self.lines(f"{name}.lean") for name in COLUMNS])

    @cached_property
    def hands(self) -> Hands | None:
        return Hands.of(self.basis, self.leans) if self.numbers["platoon"] else None

    def first_that_fits(self, key: str, trials: Array, otherwise: Array) -> Array:
        """That part of the basis: for a card that overflows, the first trial that mends it."""
        found, rows = self.basis(key).copy(), np.flatnonzero(self.overflows)
        if rows.size:
            repeated = self.on(self.frame[np.tile(rows, len(trials))])
            tried = repeated.given({key: np.hstack(list(trials[..., rows]))})
            fits = ~tried.overflows.reshape(len(trials), -1)
            first = trials[fits.argmax(axis=0), :, rows].T
            found[:, rows] = np.where(fits.any(axis=0), first, otherwise[:, rows])
        return found


def frame_of(cards: Sequence[Card]) -> pl.DataFrame:
    """The figures of cards that have been built, as a card frame."""
    parts = ("stats", "estimates", "basis", "pooled")
    rows = [flatten({k: v for k, v in card.items() if k in parts}, lists=False) for card in cards]
    any_of = {key: value for row in rows for key, value in row.items()}
    types = {k: pl.List(pl.Float64) if type(v) is list else pl.Float64 for k, v in any_of.items()}
    return pl.DataFrame({key: [row.get(key) for row in rows] for key in types}, types, strict=False)


def _of_lines(name: str) -> list[str]:
    return [f"{name}.{line}" for line in RATED]


def _column(key: str, values: Array) -> pl.Expr:
    """NaN is left off its card."""
    column, is_known = pl.Series(values.T.copy()), pl.Series(~np.isnan(np.atleast_2d(values)[0]))
    column = column if values.ndim == 1 else column.arr.to_list()
    return pl.when(is_known).then(column).alias(f"basis.{key}")
