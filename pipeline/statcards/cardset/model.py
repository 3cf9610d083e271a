"""A card set in memory. It mirrors the YAML file: see schemas/cardset.schema.json."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

FORMAT = 1

# Every card has `id`, `name` and `ratings`. Games agree on the meaning of these too:
#   stats      what was read about him
#   estimates  figures used in place of missing or impossible stats
#   basis      figures from the world around him, such as his opposition's rates
#   overrides  house ratings: [{rating, was, value, reason}]
#   notes      sentences on what was estimated, capped or overridden
Card = dict[str, Any]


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

    def as_document(self) -> dict[str, Any]:
        document = {"format": FORMAT, **vars(self)}
        optional = ("selection", "credits", "context")
        return {key: value for key, value in document.items() if value or key not in optional}
