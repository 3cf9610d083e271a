"""What the shared stages need to know about a game's cards."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol

from statcards.cardset.model import Card, CardSet
from statcards.rounding import round_half_up

if TYPE_CHECKING:
    from statcards.read.schema import Schema

# A list is one rating, such as traits or a result's dice totals, if `ratings_of` leaves it whole.
Value = int | float | str | bool | list[Any] | None
_LONGEST_ABBREVIATION = 4
_SIGNS = {"higher": 1, "lower": -1, "neither": 0}


@dataclass(frozen=True)
class Rating:
    """How a game describes one of its ratings."""

    label: str
    better: Literal["higher", "lower", "neither"] = "higher"
    # What one step of this rating is worth in the game's `change_unit`.
    step: float = 1
    # For a rating that is not a number: its values from lowest to highest.
    scale: tuple[Value, ...] = ()
    # For a list of dice totals: on how many of the dice's outcomes they come up.
    outcomes: Callable[[list[int]], int] | None = field(default=None, compare=False)
    # How much a move helps the card, beside an equal move of another rating.
    worth: float = 1
    # What a move of one `change_unit` comes to in play, such as (0.3, "per 600 PA").
    in_play: tuple[float, str] | None = None
    # Why it moves, if no formula gives it.
    cause: str = ""

    def place_of(self, value: Value) -> float | None:
        if self.outcomes and isinstance(value, list):
            return self.outcomes(value)
        if self.scale:
            return self.scale.index(value) if value in self.scale else None
        return value if isinstance(value, int | float) else None

    def change(self, rating: str, old: Value, new: Value) -> Change:
        """None stands for a rating that a card lacks."""
        has_list = isinstance(old, list) or isinstance(new, list)
        if has_list and not (self.outcomes and type(old) is type(new)):
            had, has = (set(each if isinstance(each, list) else ()) for each in (old, new))
            return Change(rating, self.label, old, new, len(had ^ has) * self.step, 0)
        before, after = self.place_of(old), self.place_of(new)
        if before is None or after is None:
            return Change(rating, self.label, old, new, self.step, 0)
        move = (after - before) * self.step
        # Other totals are a change, even if they come up as often.
        size = max(abs(move), 1) if has_list else abs(move)
        gain = move * self.worth * _SIGNS[self.better]
        in_play = self.in_play and (move * self.in_play[0], self.in_play[1])
        return Change(rating, self.label, old, new, size, gain, in_play)


class Change(NamedTuple):
    """One rating's move, in the game's terms. Swapping the cards must mirror it."""

    rating: str
    label: str
    old: Value
    new: Value
    size: float  # in the game's `change_unit`; never negative
    gain: float  # above 0 if the move is good for the card, below if bad; its gains are summed
    in_play: tuple[float, str] | None = None  # what it comes to, such as (4.2, "per 600 PA")

    @property
    def remark(self) -> str:
        amount, words = self.in_play or (0, "")
        shown = round_half_up(abs(amount)) if abs(amount) >= 1 else round(abs(amount), 1)
        return f"about {'+' if amount > 0 else '-'}{shown:g} {words}" if shown else ""

    @property
    def direction(self) -> str:
        return "better" if self.gain > 0 else "worse" if self.gain < 0 else "neither"


class Fault(NamedTuple):
    """Something wrong with a card that its schema cannot see."""

    path: tuple[str | int, ...]  # from the card down, such as ("ratings", "lines")
    code: str
    message: str
    remedy: str


class Step(NamedTuple):
    """One step of an explanation: sentences, then perhaps a table whose first row is its head."""

    title: str
    lines: tuple[str, ...] = ()
    table: tuple[tuple[str, ...], ...] = ()


class Explanation(NamedTuple):
    steps: list[Step]
    # What the build's own functions give for this card now, before any override.
    ratings: dict[str, Any]


class Group(NamedTuple):
    """What a card is filed under: a team, a division, a race."""

    code: str
    name: str
    aliases: tuple[str, ...] = ()  # other codes that people know it by
    is_leftover: bool = False  # holds the cards that belong to no real group


class Person(NamedTuple):
    """Who a card is for: what helps to find the same person's card in another set."""

    id: str  # shared by all of one person's cards
    has_public_id: bool = False  # the id means the same person in every source
    is_pooled: bool = False  # several people share the card
    season: int | str | None = None
    born: int | None = None
    hands: Mapping[str, str] = MappingProxyType({})  # the hand used for each skill
    groups: tuple[str, ...] = ()  # the codes of the groups played for during the season
    mark: str = ""  # figures that nobody else has, by which a renamed card is found
    # An amount and its unit, such as (2100, "minutes"), if the stats are counts of play.
    playing_time: tuple[float, str] | None = None
    # The parts of `basis` that hold his own figures, and only those figures.
    own_basis: Mapping[str, object] = MappingProxyType({})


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
    # The facts of a group, in a set's context, that are ratings of the group as a whole.
    group_ratings: tuple[str, ...] = ()
    # The keys under which a card may have its ratings twice, such as against each hand.
    rating_columns: Collection[str] = ()
    # What people type in an overrides file for a word of a rating's label.
    shorthand: Mapping[str, str] = MappingProxyType({})
    # How a sentence names a card's stats, where `figure_name` would get it wrong.
    figure_names: Mapping[str, str] = MappingProxyType({})
    # False spares a diff from drawing the many cards on which only `basis` differs.
    prints_basis: bool = True
    recipe_data: Mapping[str, Any]  # its recipe as it was written
    card_schema: Schema
    # What the game asks of a set's `settings` and `context`. It is shown no cards.
    set_schema: Schema | None = None

    # Who a card is.

    def person(self, card: Card) -> Person: ...

    def group(self, card: Card, cardset: CardSet) -> Group: ...

    # Its ratings.

    def ratings_of(self, card: Card) -> dict[str, Value]:
        """Under dotted keys, such as "lines.home_run". A `rating` below is such a key."""
        return flatten(card["ratings"], lists=False)

    def describe(self, rating: str, card: Card) -> Rating: ...

    def overridable(self, card: Card) -> list[str]:
        """The ratings that an override may set on this card."""

    def override(self, card: Card, rating: str, value: Value) -> None:
        """Set one of `overridable`, in place. The card is validated afterwards.

        Raises ValueError, with a sentence for the user, if the card cannot take the value.
        """

    # How they came about.

    def rework(self, cards: Sequence[Card], cardset: CardSet) -> list[dict[str, Any] | None]:
        """The ratings that the formulas give each card; None for one typed without its figures.

        A recipe works many cards as quickly as one, so ask for them together.
        """

    def depends_on(self, rating: str, card: Card) -> set[str] | None:
        """The steps, ratings, charts, tables, parameters and columns that a rating is figured from.

        Its own rating or chart is among them. None: not known.
        """

    # What a schema cannot see.

    def faults(self, card: Card) -> Iterable[Fault]:
        """Called only for a card whose ratings have passed their schema."""

    def set_faults(self, cards: list[Card], context: Mapping[str, Any]) -> Iterable[Fault]:
        """Faults between cards or in the context, once all else is sound. Paths are the set's."""
        return ()

    # On paper.

    def design(self) -> Any:
        """Its `render.design.Design`."""

    def mixed_context(self, held: CardSet, old: CardSet) -> Mapping[str, Any]:
        """The context of a new set in which an update pack has left some of `old`'s cards."""
        return held.context


def person_id(card: Card) -> str:
    """A card's id is the person's own, then the card's role, then perhaps its team."""
    own = card["id"].rpartition(f"-{card['role']}")[0] if "role" in card else ""
    return own or card["id"]


def rating_label(game: Game, rating: str, card: Card) -> str:
    """Also of a rating that the card does not have, which a hand edit may have named."""
    is_known = rating in game.ratings_of(card) or rating in game.overridable(card)
    return game.describe(rating, card).label if is_known else rating


def figure_name(game: Game, key: str) -> str:
    plain = key.upper() if len(key) <= _LONGEST_ABBREVIATION else key
    return game.figure_names.get(key) or plain.replace("_", " ")


def comparable(game: Game, ratings: dict[str, Value], other: dict[str, Value]) -> dict[str, Value]:
    """Beside a card with several columns, a card with one has that one in each."""
    starts = tuple(f"{column}." for column in game.rating_columns)
    if not (parts := {key.split(".")[1] for key in other if key.startswith(starts)}):
        return ratings
    single = {key: value for key, value in ratings.items() if key.partition(".")[0] in parts}
    copies = {f"{column}.{key}": single[key] for column in game.rating_columns for key in single}
    return copies | {key: value for key, value in ratings.items() if key not in single}


def flatten(
    nested: Mapping[str, Any] | list[Any], prefix: str = "", *, lists: bool = True
) -> dict[str, Value]:
    """Nested values under dotted keys. A list's items are numbered from 1, or it is left whole."""
    flat: dict[str, Value] = {}
    for key, value in enumerate(nested, 1) if isinstance(nested, list) else nested.items():
        if type(value) is dict or (lists and type(value) is list):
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
