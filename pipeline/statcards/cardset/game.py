"""What the shared stages need to know about a game's cards."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Literal, Protocol

from statcards.cardset.model import Card, CardSet

if TYPE_CHECKING:
    from statcards.read.schema import Schema

# A list is one rating, such as traits or a result's dice totals, if `ratings_of` leaves it whole.
Value = int | float | str | bool | list[Any] | None
_LONGEST_ABBREVIATION = 4


@dataclass(frozen=True)
class Rating:
    """How a game describes one of its ratings."""

    label: str
    better: Literal["higher", "lower", "neither"] = "higher"
    # What one step of this rating is worth in the game's `change_unit`.
    step: float = 1
    # For a rating that is not a number: its values from lowest to highest.
    scale: tuple[Value, ...] = ()

    def place_of(self, value: Value) -> float | None:
        if self.scale:
            return self.scale.index(value) if value in self.scale else None
        return value if isinstance(value, int | float) else None


@dataclass(frozen=True)
class Change:
    """One rating's move, in the game's terms. Swapping the cards must mirror it."""

    rating: str
    label: str
    old: Value
    new: Value
    size: float  # in the game's `change_unit`; never negative
    gain: float  # above 0 if the move is good for the card, below if bad; its gains are summed
    remark: str = ""  # such as "about +4 per 600 PA"

    @property
    def direction(self) -> str:
        return "better" if self.gain > 0 else "worse" if self.gain < 0 else "neither"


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


@dataclass(frozen=True)
class Person:
    """Who a card is for: what helps to find the same person's card in another set."""

    id: str  # shared by all of one person's cards
    has_public_id: bool = False  # the id means the same person in every source
    is_pooled: bool = False  # several people share the card
    season: int | str | None = None
    born: int | None = None
    hands: Mapping[str, str] = field(default_factory=dict)  # the hand used for each skill
    groups: tuple[str, ...] = ()  # the codes of the groups played for during the season
    mark: str = ""  # figures that nobody else has, by which a renamed card is found


class Game(Protocol):
    """A method without a body here has one in `RecipeGame`, which every game is."""

    name: str  # as in `game:`
    title: str
    change_unit: str  # what `--min-change` counts, such as "chances in 1,000"
    group_noun: str  # such as "team"
    # A card's keys that say who it is and where it is filed. The game's other keys are figures.
    identity_keys: frozenset[str] = frozenset()
    # Those that change when it moves to another group.
    filing_keys: tuple[str, ...] = ("team", "division")
    # What people type in an overrides file for a word of a rating's label.
    shorthand: Mapping[str, str] = MappingProxyType({})
    # False spares a diff from drawing the many cards on which only `basis` differs.
    prints_basis: bool = True

    def card_schema(self) -> Schema: ...

    def set_schema(self) -> Schema | None:
        """What the game asks of a set's `settings` and `context`. It is shown no cards."""
        return None

    def person(self, card: Card) -> Person:
        """An id is the person's own, then the card's role, then perhaps its team."""
        own = card["id"].rpartition(f"-{card['role']}")[0] if "role" in card else ""
        return Person(own or card["id"], season=card.get("year"))

    def playing_time(self, card: Card) -> tuple[float, str] | None:
        """An amount and its unit, such as (2100, "minutes"), if the stats are counts of play."""
        return None

    def figure_name(self, key: str) -> str:
        """How a sentence names one of a card's stats."""
        return (key.upper() if len(key) <= _LONGEST_ABBREVIATION else key).replace("_", " ")

    def depends_on(self, rating: str, card: Card) -> set[str] | None:
        """The steps, ratings, charts, tables, parameters and columns that a rating is figured from.

        `rating` is a key of `ratings_of`. Its own rating or chart is among them. None: not known.
        """

    def stored_recipe(self) -> Mapping[str, Any]:
        """Its recipe, as a set stores it."""

    def mixed_context(self, held: CardSet, old: CardSet) -> Mapping[str, Any]:
        """The context of a new set in which an update pack has left some of `old`'s cards."""
        return held.context

    def design(self) -> Any:
        """Its `render.design.Design`."""

    def group(self, card: Card, cardset: CardSet) -> Group: ...

    def describe(self, rating: str, card: Card) -> Rating:
        """`rating` is a key of `ratings_of`."""

    def label(self, rating: str, card: Card) -> str:
        """Also of a rating that the card does not have, which a hand edit may have named."""
        is_known = rating in self.ratings_of(card) or rating in self.overridable(card)
        return self.describe(rating, card).label if is_known else rating

    def explain(self, card: Card, cardset: CardSet) -> Explanation:
        """Work the card out again from its stats, estimates and basis."""

    def rework(self, cards: Sequence[Card], cardset: CardSet) -> list[dict[str, Any] | None]:
        """The ratings that `explain` gives each card; None for one typed without its figures.

        A recipe works many cards as quickly as one, so ask for them together.
        """

    def faults(self, card: Card) -> Iterable[Fault]:
        """Called only for a card that has passed its schema."""

    def impossible_stats(self, card: Card) -> Iterable[Fault]:
        """Stats that cannot all be true, on a card that has passed its schema."""
        return ()

    def set_faults(self, cards: list[Card], context: Mapping[str, Any]) -> Iterable[Fault]:
        """Faults between cards or in the context, once all else is sound. Paths are the set's."""
        return ()

    def remarks(self, cardset: CardSet) -> Iterable[str]:
        """What a build's summary should say about the cards that came out."""
        return ()

    def ratings_of(self, card: Card) -> dict[str, Value]:
        """The card's ratings under dotted keys, such as "lines.home_run"."""
        return flatten(card["ratings"], lists=False)

    def comparable(self, ratings: dict[str, Value], other: dict[str, Value]) -> dict[str, Value]:
        """One card's `ratings_of`, under the keys that suit a comparison with another's."""
        return ratings

    def group_ratings(self, cardset: CardSet) -> dict[str, dict[str, float | None]]:
        """Ratings that belong to a whole group and to no card, by the group's code."""
        return {}

    def own_basis(self, card: Card) -> dict[str, Any]:
        """The parts of `basis` that hold the card's own figures, and only those figures."""
        return {}

    def outside_cause(self, old: Card, new: Card) -> str | None:
        """Why a card changed when neither its figures, the settings nor its basis did."""
        return None

    def change(self, rating: str, old: Value, new: Value, card: Card) -> Change:
        """`card` is the newer card. None stands for a rating that a card lacks."""

    def overridable(self, card: Card) -> list[str]:
        """The ratings that an override may set on this card."""

    def override(self, card: Card, rating: str, value: Value) -> None:
        """Set one of `overridable`, in place. The card is validated afterwards.

        Raises ValueError, with a sentence for the user, if the card cannot take the value.
        """


def flatten(
    nested: Mapping[str, Any] | list[Any], prefix: str = "", *, lists: bool = True
) -> dict[str, Value]:
    """Nested values under dotted keys. A list's items are numbered from 1, or it is left whole."""
    flat: dict[str, Value] = {}
    for key, value in enumerate(nested, 1) if isinstance(nested, list) else nested.items():
        if isinstance(value, dict) or (lists and isinstance(value, list)):
            flat.update(flatten(value, f"{prefix}{key}.", lists=lists))
        else:
            flat[f"{prefix}{key}"] = value
    return flat


def spelled(value: Value) -> str:
    """A rating as a sentence shows it."""
    if isinstance(value, list):
        return ", ".join(map(spelled, value)) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if value in (None, ""):
        return "none"
    return f"{value:.12g}" if isinstance(value, float) else str(value)
