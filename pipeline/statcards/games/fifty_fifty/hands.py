"""Left and right: from a season's rates to a column against each hand, and who meets whom.

An array's first axis is the column: against left-handers, then against right-handers.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from statcards.games.fifty_fifty.lines import COLUMNS, RATED
from statcards.games.fifty_fifty.schedule import Array, Cards, Meeting, ratio

RECORD = ("n", *RATED)
_NOBODY = 1e-9


def each_meeting(step: Callable[[Array], Array], tables: Array) -> Array:
    return np.array([[step(table) for table in column] for column in tables])


def usual_effects(numbers: Mapping[str, Any]) -> dict[str, Array]:
    """By his hand, the rate against left-handers over that against right-handers."""
    same = np.ones(len(RATED))
    return {
        "L": np.array(numbers["left"]),
        "R": ratio(same, np.array(numbers["right"]), 1),
        "B": same,
    }


@dataclass(frozen=True, eq=False)
class Hands:
    """What a card's `basis` says of left and right, with a row a card."""

    share: Array  # of his playing time, against left-handers
    left: Array  # by column: the share of it in which he was a left-hander himself
    record: Array  # by column: his real RECORD, or NaN
    effect: Array  # the usual rate against left over that against right; NaN if his hand is unknown
    fit: Array  # a factor on that ratio, which brings batters' and pitchers' columns to agree
    leans: Array | None = None  # by column, the recipe's `lean`. None if he is just as usual
    real: int | None = None  # rows past these are made-up opponents, who have no hand

    @classmethod
    def of(cls, basis: Callable[[str], Array], leans: Array) -> Hands:
        record = [[basis(f"splits.{column}.{name}") for name in RECORD] for column in COLUMNS]
        left = np.array([basis(f"{column}.left") for column in COLUMNS])
        share, effect, fit = (basis(f"platoon.{name}") for name in ("share", "effect", "fit"))
        return cls(share, left, np.swapaxes(record, 1, 2), effect, fit, leans)

    @classmethod
    def usual(cls, role: str, hands: Sequence[str | None], numbers: Mapping[str, Any]) -> Hands:
        """For players of whom only the hand is known. `numbers` are the recipe's for this role."""
        is_left, switches = (np.array([hand == each for hand in hands]) for each in "LB")
        if role == "batter":
            share = numbers["faces_left"] * np.where(is_left, numbers["left_plays"], 1)
        else:
            share = np.where(is_left, numbers["left_faces_left"], numbers["right_faces_left"])
        effects, lines = usual_effects(numbers), np.ones((len(hands), len(RATED)))
        return cls(
            share,
            np.array([is_left, is_left | (switches & (role == "batter"))], dtype=float),
            np.full((len(COLUMNS), len(hands), len(RECORD)), np.nan),
            lines * [effects.get(hand or "", effects["B"] * np.nan) for hand in hands],
            lines,
        )

    def to_save(self) -> dict[str, Array]:
        saved = {f"platoon.{name}": getattr(self, name) for name in ("share", "effect", "fit")}
        for column, left, record in zip(COLUMNS, self.left, self.record, strict=True):
            saved[f"{column}.left"] = left
            saved |= {f"splits.{column}.{k}": v for k, v in zip(RECORD, record.T, strict=True)}
        return saved

    @property
    def has_record(self) -> NDArray[np.bool_]:
        return np.isfinite(self.record[0, :, 0])

    @property
    def is_alike(self) -> NDArray[np.bool_]:
        """With nothing to tell his columns apart, they are equal."""
        return np.asarray(np.isnan(self.effect[:, 0]) & ~self.has_record)

    @cached_property
    def shares(self) -> Array:
        """By column, with a last axis to multiply lines by."""
        return np.array([self.share, 1 - self.share]).clip(min=0)[..., None]

    @cached_property
    def stands(self) -> Array:
        """By column, and then by his own side."""
        return np.stack((self.left, 1 - self.left), axis=1)[..., None]

    @cached_property
    def counted(self) -> Array:
        rows = np.arange(len(self.share))
        return np.isin(rows, rows[: self.real]).astype(float)[:, None]

    @cached_property
    def time(self) -> Array:
        """The share of his playing time in each of the four meetings."""
        return self.shares[:, None] * self.stands * self.counted

    @cached_property
    def multipliers(self) -> Array:
        """His rate in each column over his season's. In his own mix of opponents they come to 1."""
        usual = np.nan_to_num(self.effect, nan=1), np.ones_like(self.effect)
        left, right = usual if self.leans is None else self.leans
        leans = np.array([left * self.fit, right])
        return ratio(leans, (self.shares * leans).sum(axis=0), 1)


@dataclass(frozen=True, eq=False)
class HandedMeeting:
    """Our column against one hand meets that hand's column against our side."""

    meeting: Meeting
    ours: Hands
    theirs: Hands
    otherwise: Cards  # for a column that has nobody to meet

    def mean(self, values: Array, otherwise: Array) -> Array:
        met = np.where(self._met > _NOBODY, self._met, 0)
        by_side = ratio(self._in_each_meeting(values), met, otherwise[:, None])
        own = (by_side * self.ours.stands).sum(axis=1)
        alike = (own * self.ours.shares).sum(axis=0)
        return np.asarray(np.where(self.ours.is_alike[:, None], alike, own))

    def opposition(self, cards: Cards) -> Cards:
        values, checks = map(self.mean, cards, self.otherwise)
        return values, checks

    @cached_property
    def _met(self) -> Array:
        return self._in_each_meeting(np.ones_like(self.theirs.shares))

    def _in_each_meeting(self, values: Array) -> Array:
        """Their mean, by our column and then by our own side."""
        # Our column is chosen by their hand, and theirs by ours, so the two axes change places.
        met = each_meeting(self.meeting.mean, self.theirs.time * values[:, None])
        return np.asarray(met.swapaxes(0, 1))
