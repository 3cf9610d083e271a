"""What the shared stages need to know about a game's cards."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, Literal

from statcards.cardset.model import Card, CardSet
from statcards.problems import InputError

Value = int | float | str | bool | None


@dataclass(frozen=True)
class Rating:
    """How a game describes one of its ratings."""

    label: str
    better: Literal["higher", "lower", "neither"] = "higher"
    # What one step of this rating is worth in the game's `change_unit`.
    step: float = 1
    # For a rating that is not a number: its values from lowest to highest.
    scale: tuple[Value, ...] = ()


@dataclass(frozen=True)
class Change:
    """One rating's move, in the game's terms. Swapping the cards must mirror it."""

    rating: str
    label: str
    old: Value
    new: Value
    size: float  # in the game's `change_unit`; never negative
    gain: float  # above 0 if the move is good for him, below if bad; a card's gains are summed
    remark: str = ""  # such as "about +4 per 600 PA"


@dataclass(frozen=True)
class Fault:
    """Something wrong with a card that its schema cannot see."""

    path: tuple[str | int, ...]  # from the card down, such as ("ratings", "lines")
    code: str
    message: str
    remedy: str


@dataclass(frozen=True)
class Step:
    """One step of an explanation: sentences, then perhaps a table whose first row is its head."""

    title: str
    lines: tuple[str, ...] = ()
    table: tuple[tuple[str, ...], ...] = ()


@dataclass(frozen=True)
class Explanation:
    steps: list[Step]
    # What the build's own functions give for this card now, before any override.
    ratings: dict[str, Any]


@dataclass(frozen=True)
class Group:
    """What a card is filed under: a team, a division, a race."""

    code: str
    name: str
    aliases: tuple[str, ...] = ()  # other codes that people know it by
    is_leftover: bool = False  # holds the cards that belong to no real group


class Game(ABC):
    name: str  # as in `game:`; its schema is schemas/<name>.schema.json
    title: str
    change_unit: str  # what `--min-change` counts, such as "chances in 1,000"
    group_noun: str  # such as "team"
    # A card's keys that say who and where he is. Any others of the game's own are his figures.
    identity_keys: frozenset[str] = frozenset()
    # What people type in an overrides file for a word of a rating's label.
    shorthand: Mapping[str, str] = MappingProxyType({})

    @abstractmethod
    def group(self, card: Card, cardset: CardSet) -> Group: ...

    @abstractmethod
    def describe(self, rating: str, card: Card) -> Rating:
        """`rating` is a key of `ratings_of`."""

    @abstractmethod
    def explain(self, card: Card, cardset: CardSet) -> Explanation:
        """Work the card out again from its stats, estimates and basis."""

    def rework(self, cards: Sequence[Card], cardset: CardSet) -> list[dict[str, Any] | None]:
        """The ratings that `explain` gives each card; None for one typed without its figures.

        A recipe works many cards as quickly as one, so ask for them together.
        """
        reworked: list[dict[str, Any] | None] = []
        for card in cards:
            try:
                reworked.append(self.explain(card, cardset).ratings)
            except InputError:
                reworked.append(None)
        return reworked

    def faults(self, card: Card) -> Iterable[Fault]:
        """Called only for a card that has passed its schema."""
        return ()

    def set_faults(self, cards: list[Card], context: Mapping[str, Any]) -> Iterable[Fault]:
        """Faults between cards or in the context, once all else is sound. Paths are the set's."""
        return ()

    def remarks(self, cardset: CardSet) -> Iterable[str]:
        """What a build's summary should say about the cards that came out."""
        return ()

    def ratings_of(self, card: Card) -> dict[str, Value]:
        """The card's ratings under dotted keys, such as "lines.home_run"."""
        return flatten(card["ratings"])

    def group_ratings(self, cardset: CardSet) -> dict[str, dict[str, float | None]]:
        """Ratings that belong to a whole group and to no card, by the group's code."""
        return {}

    def own_basis(self, card: Card) -> dict[str, Any]:
        """The parts of `basis` that hold figures of his own, with only those figures left in."""
        return {}

    def outside_cause(self, old: Card, new: Card) -> str | None:
        """Why a card changed when neither his figures, the settings nor his basis did."""
        return None

    def change(self, rating: str, old: Value, new: Value, card: Card) -> Change:
        """`card` is the newer card. None stands for a rating that a card lacks."""
        about = self.describe(rating, card)
        before, after = (_place_on_scale(value, about) for value in (old, new))
        if before is None or after is None:
            return Change(rating, about.label, old, new, about.step, 0)
        move = (after - before) * about.step
        sign = {"higher": 1, "lower": -1, "neither": 0}[about.better]
        return Change(rating, about.label, old, new, abs(move), move * sign)

    def overridable(self, card: Card) -> list[str]:
        """The ratings that an override may set on this card."""
        return list(self.ratings_of(card))

    def override(self, card: Card, rating: str, value: Value) -> None:
        """Set one of `overridable`, in place. The card is validated afterwards.

        Raises ValueError, with a sentence for the user, if the card cannot take the value.
        """
        *parents, last = rating.split(".")
        holder = card["ratings"]
        for key in parents:
            holder = holder.setdefault(key, {})
        holder[last] = value


def flatten(nested: Mapping[str, Any] | list[Any], prefix: str = "") -> dict[str, Value]:
    """Nested values under dotted keys. A list's items are numbered from 1."""
    flat: dict[str, Value] = {}
    for key, value in enumerate(nested, 1) if isinstance(nested, list) else nested.items():
        if isinstance(value, dict | list):
            flat.update(flatten(value, f"{prefix}{key}."))
        else:
            flat[f"{prefix}{key}"] = value
    return flat


def _place_on_scale(value: Value, rating: Rating) -> float | None:
    if rating.scale:
        return rating.scale.index(value) if value in rating.scale else None
    return value if isinstance(value, int | float) else None
