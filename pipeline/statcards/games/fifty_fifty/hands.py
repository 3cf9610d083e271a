"""Left and right: from a season's rates to a column against each hand, and who meets whom.

An array "by meeting" goes by column (against left, then right), and then by his own side.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import product

import numpy as np

from statcards.games.fifty_fifty.card import COLUMNS, LEFT, RATED, RIGHT
from statcards.games.fifty_fifty.choices import Numbers
from statcards.games.fifty_fifty.schedule import TINY, Array, Meeting, Tests, ratio

RECORD = ("n", *RATED)


def usual_effects(numbers: Numbers) -> dict[str | None, Array]:
    """By his hand, the rate against left-handers over that against right-handers."""
    same, left, right = np.ones(len(RATED)), *(np.array(numbers[k]) for k in ("left", "right"))
    return {"L": left, "R": ratio(same, right, 1), "B": same}


def by_hand(effects: Mapping[str | None, Array], hands: Iterable[str | None]) -> Array:
    unknown = np.full(len(RATED), np.nan)
    return np.array([effects.get(hand, unknown) for hand in hands]).T.copy()


@dataclass(frozen=True, eq=False)
class Hands:
    """What the cards' `basis` says of left and right."""

    share: Array  # of his playing time, against left-handers
    left: Array  # by column: the share of it in which he was a left-hander himself
    record: Array  # by column: his real RECORD, or NaN
    effect: Array  # the usual rate against left over that against right; NaN if his hand is unknown
    fit: Array  # a factor on that ratio, which brings batters' and pitchers' columns to agree
    leans: Array | None = None  # by column, the recipe's `lean`. None if he is just as usual
    is_real: Tests | bool = True  # a made-up opponent has no hand, and counts in no meeting

    @classmethod
    def of(cls, basis: Callable[[str], Array], leans: Array) -> Hands:
        record = np.array([[basis(f"splits.{c}.{name}") for name in RECORD] for c in COLUMNS])
        left = np.array([basis(f"{column}.left") for column in COLUMNS])
        share, effect, fit = (basis(f"platoon.{name}") for name in ("share", "effect", "fit"))
        return cls(share, left, record, effect, fit, leans)

    @classmethod
    def usual(cls, role: str, hands: list[str | None], numbers: Numbers) -> Hands:
        """For players of whom only the hand is known. `numbers` are the recipe's for this role."""
        is_left, switches = (np.array([hand == each for hand in hands]) for each in "LB")
        if role == "batter":
            share = numbers["faces_left"] * np.where(is_left, numbers["left_plays"], 1)
        else:
            share = np.where(is_left, numbers["left_faces_left"], numbers["right_faces_left"])
        left = np.array([is_left, is_left | (switches & (role == "batter"))], dtype=float)
        record = np.full((len(COLUMNS), len(RECORD), len(hands)), np.nan)
        effect = by_hand(usual_effects(numbers), hands)
        return cls(share, left, record, effect, np.ones_like(effect))

    def to_save(self) -> dict[str, Array]:
        saved = {f"platoon.{name}": getattr(self, name) for name in ("share", "effect", "fit")}
        for column, left, record in zip(COLUMNS, self.left, self.record, strict=True):
            saved[f"{column}.left"] = left
            saved |= {f"splits.{column}.{k}": v for k, v in zip(RECORD, record, strict=True)}
        return saved

    @property
    def has_record(self) -> Tests:
        return np.isfinite(self.record[0, 0, :])

    @cached_property
    def is_alike(self) -> Tests:
        """With nothing to tell his columns apart, they are equal."""
        return np.asarray(np.isnan(self.effect[0]) & ~self.has_record)

    @cached_property
    def shares(self) -> Array:
        """Of his playing time, by column."""
        return np.array([[self.share], [1 - self.share]]).clip(min=0)

    @cached_property
    def stands(self) -> Array:
        """Of each column, by meeting."""
        return np.stack((self.left, 1 - self.left), axis=1)[:, :, None]

    @cached_property
    def time(self) -> Array:
        """Of his playing time, by meeting."""
        return self.shares[:, None] * self.stands * self.is_real

    @cached_property
    def multipliers(self) -> Array:
        """His rate in each column over his season's. In his own mix of opponents they come to 1."""
        left, right = (np.nan_to_num(self.effect, nan=1), 1) if self.leans is None else self.leans
        leans = np.array(np.broadcast_arrays(left * self.fit, right))
        return ratio(leans, (self.shares * leans).sum(axis=0), 1)

    def mean_among(
        self, theirs: Hands, meeting: Meeting, otherwise: Array
    ) -> Callable[[Array], Array]:
        """From their values by column to ours. `otherwise` is for a column with nobody to meet."""
        # Our column is chosen by their hand, and theirs by ours, so the axes change places.
        time = theirs.time.swapaxes(0, 1)
        met = meeting.mean(time)
        weights = ratio(self.stands, met * (met > TINY))
        unmet: Array = otherwise * (self.stands * (met <= TINY)).sum(axis=1)

        def mean(values: Array) -> Array:
            own = unmet.copy()
            for column, side in product((LEFT, RIGHT), repeat=2):
                part = meeting.mean(time[column, side] * values[..., side, :, :])
                own[..., column, :, :] += part * weights[column, side]
            alike = own[..., self.is_alike] * self.shares[..., self.is_alike]
            own[..., self.is_alike] = alike.sum(axis=-3, keepdims=True)
            return own

        return mean
