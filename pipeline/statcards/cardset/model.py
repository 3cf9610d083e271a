"""A card set in memory. It mirrors the YAML file: see schemas/cardset.schema.json."""

from __future__ import annotations

import pickle
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any, Required, TypedDict, cast

FORMAT = 2
UNNAMED_EDITION = "first"  # what a set is called if nobody names its edition
MERGED = "merged"  # in a set's context: the titles of the sets that it was made from
# For `gc`, in new objects. A set has no cycles, and searching for some takes a quarter of a job.
RARE_COLLECTION = 1_000_000


class Override(TypedDict):
    rating: str
    was: Any
    value: Any
    reason: str


class Card(TypedDict, total=False):
    """One card. To users it is a plain dict."""

    id: Required[str]
    name: Required[str]
    role: str  # its kind, in a game with several kinds of card
    version: str  # tells two cards of one person apart

    year: int | str | None
    # Where it is filed. A sport or a game may add keys, in a type of its own.
    team: str
    division: str
    owner: str

    stats: dict[str, Any]  # what was read
    estimates: dict[str, Any]  # figures used in place of missing or impossible stats
    basis: dict[str, Any]  # figures that depend on other players, such as league averages
    ratings: Required[dict[str, Any]]
    overrides: list[Override]
    flags: list[str]
    notes: list[str]  # sentences on what was estimated, capped or overridden


@dataclass
class CardSet:
    """The cards of one edition, and how they were made."""

    game: str
    title: str
    edition: str
    settings: dict[str, Any] = field(default_factory=dict)
    # The filters that chose these cards from a larger set. Empty if it is whole.
    selection: dict[str, Any] = field(default_factory=dict)
    sources: list[dict[str, str]] = field(default_factory=list)
    credits: list[str] = field(default_factory=list)
    # What a game keeps for the set as a whole, such as team names and charts.
    context: dict[str, Any] = field(default_factory=dict)
    cards: list[Card] = field(default_factory=list, repr=False)
    # The recipe that the cards were built by, with its parameters.
    recipe: dict[str, Any] = field(default_factory=dict, repr=False)
    # For a set that was just made: its game, sources and options. Its folder keeps them.
    origin: dict[str, Any] = field(default_factory=dict, repr=False, compare=False)
    # Its cards with house ratings, before any filter. Its folder keeps the ratings of them all.
    house_rated: list[Card] = field(default_factory=list, repr=False, compare=False)
    # What the build's summary said, such as which rows were left out. It is not saved.
    remarks: list[str] = field(default_factory=list, repr=False, compare=False)
    # Nor are these: pictures that have no file yet, by name; the folder that the set was read
    # from, which holds its others; and all the cards, if only some are being printed.
    pictures: dict[str, bytes] = field(default_factory=dict, repr=False, compare=False)
    home: Path | None = field(default=None, repr=False, compare=False)
    chosen_from: list[Card] = field(default_factory=list, repr=False, compare=False)

    def copy(self) -> CardSet:
        """One that shares nothing with this. `deepcopy` takes eight times as long."""
        return cast(CardSet, pickle.loads(pickle.dumps(self)))

    def only(self, cards: list[Card]) -> CardSet:
        """Some of its cards, to be printed just as they are in the whole set."""
        return replace(self, cards=cards, chosen_from=self.chosen_from or self.cards)

    def as_document(self) -> dict[str, Any]:
        saved = {each.name: getattr(self, each.name) for each in fields(self) if each.compare}
        document = {"format": FORMAT, **saved}
        optional = ("selection", "credits", "context", "recipe")
        return {key: value for key, value in document.items() if value or key not in optional}


def full_name(card: Card) -> str:
    return ", ".join(str(part) for part in (card["name"], card.get("version")) if part)
