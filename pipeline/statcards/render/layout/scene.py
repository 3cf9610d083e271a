"""What a layout draws from: a card's values, and the colours and size of what it is drawn on."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, NamedTuple

from statcards.cardset.game import Rating
from statcards.cardset.model import Card
from statcards.cardset.order import sorted_by
from statcards.formats import NOT_RECORDED
from statcards.problems import InputError, Problem
from statcards.render.canvas import HOUSE_MARK, Canvas
from statcards.render.colors import Colors, color_named, tint
from statcards.render.design import Design, Printing
from statcards.render.faces import draw_front
from statcards.render.layout.template import Values, as_template, fill, holds, names_in, value_of

Spec = Mapping[str, Any]  # a part of a recipe that has passed `layout_breaches`


class Result(NamedTuple):
    key: str
    label: str
    rolls: str  # such as "11–24" or "2–4, 9"; empty if it cannot be rolled
    chance: float


class Chart(NamedTuple):
    key: str
    label: str
    dice: str
    results: Sequence[Result]


@dataclass(frozen=True)
class Subject:
    """One card, as a layout sees it. All names are in lower case."""

    card: Card
    values: Values
    ratings: Mapping[str, Rating] = field(default_factory=dict)
    charts: Mapping[str, Chart] = field(default_factory=dict)
    labels: Mapping[str, str] = field(default_factory=dict)  # of values that are not ratings
    formats: Mapping[str, str] = field(default_factory=dict)  # of the ratings that have one
    added: Sequence[str] = ()  # ratings and charts to print although no layout names them
    tables: Mapping[str, Spec] = field(default_factory=dict)  # the recipe's
    # Shared by the cards of a kind. A field holds its spec, so a spec's id is never used again.
    blank_fields: dict[str | int, Field] = field(default_factory=dict)

    def label(self, name: str) -> str:
        if name in self.ratings:
            return self.ratings[name].label[:1].upper() + self.ratings[name].label[1:]
        words = name.rpartition(".")[2].replace("_", " ")
        return self.labels.get(name) or (words.upper() if len(words) <= 4 else words.capitalize())

    def mark(self, *ratings: str) -> str:
        """The mark of a house rating, if one of these, or a part of one, is such."""
        if not self.card.get("overrides"):
            return ""
        house = (f"{each['rating']}.".lower() for each in self.card["overrides"])
        return HOUSE_MARK * any(key.startswith(f"{r}.".lower()) for key in house for r in ratings)


class Field(NamedTuple):
    """A value with its label, ready to print."""

    label: str
    text: str
    name: str  # the first value in it
    ratings: tuple[str, ...]
    mark: str
    spec: Spec

    @property
    def marked_label(self) -> str:
        return f"{self.label} {self.mark}".strip()


@dataclass(slots=True)
class Scene:
    """On a page, `subject` is the first of `cards`."""

    subject: Subject
    cards: Sequence[Subject]  # the group's; on a closing page, the whole set's
    colors: Colors
    printing: Printing
    drawing: Callable[[str, str], Any]  # finds a Python drawing by its use and name
    design: Design | None = None
    scale: float = 1  # 1 on a poker card
    logo: bytes | None = None  # the group's
    photo: bytes | None = None  # the card's
    height: float = 0  # all the room that there is
    on_page: bool = False

    def front(self, card: Card) -> Canvas:
        """A card as it is printed, less any bleed, for `Canvas.place`."""
        assert self.design
        options = replace(self.printing.options, bleed=0)
        return draw_front(self.design, card, replace(self.printing, options=options))

    def value(self, name: str) -> Any:
        return value_of(self.subject.values, name)

    def shows(self, spec: Spec) -> bool:
        """On a page, a condition holds if it does for any card."""
        if "when" not in spec:
            return True
        if self.on_page:
            return any(holds(spec["when"], each.values) for each in self.cards)
        return holds(spec["when"], self.subject.values)

    def text(self, text: Any, missing: str = NOT_RECORDED) -> str:
        """A text, or a list of sentences that may each have a condition."""
        if isinstance(text, str):
            return fill(text, self.subject.values, self.subject.formats, missing)
        if isinstance(text, list):
            return " ".join(filter(None, (self.text(part, missing) for part in text)))
        if isinstance(text, dict):
            return self.text(text["text"], missing) if self.shows(text) else ""
        return "" if text is None else str(text)

    def ratings_in(self, text: Any) -> tuple[str, ...]:
        if isinstance(text, list):
            return tuple(name for part in text for name in self.ratings_in(part))
        names = names_in(str(text["text"] if isinstance(text, dict) else text))
        rated = _roots((*self.subject.ratings, *self.subject.charts))
        return tuple(name for name in names if name.partition(".")[0] in rated)

    def field(self, item: str | Spec) -> Field:
        own = self.subject
        known = own.blank_fields
        key = item if isinstance(item, str) else id(item)
        if key not in known:
            known[key] = self._blank_field(item)
        label, shown, name, ratings, _, spec = known[key]
        label = self.text(spec["label"]) if "label" in spec else label
        text = self.text(shown or spec.get("show"), spec.get("missing", NOT_RECORDED))
        return Field(label, text, name, ratings, own.mark(*ratings), spec)

    def _blank_field(self, item: str | Spec) -> Field:
        """What is the same on every card of a kind. Its text is the template."""
        spec = {"show": item} if isinstance(item, str) else item
        shown = spec.get("show", "")
        shown = as_template(shown) if isinstance(shown, str) else shown
        ratings = self.ratings_in(shown)
        if "rating" in spec:
            ratings = tuple(name.lower() for name in as_list(spec["rating"]))
        name = next(iter(names_in(shown) if isinstance(shown, str) else ratings), "")
        about = ratings[0] if len(ratings) == 1 else name
        template = shown if isinstance(shown, str) else ""
        return Field(self.subject.label(about), template, name, ratings, "", spec)

    def fields(self, items: Any) -> list[Field]:
        return [self.field(i) for i in as_list(items) if isinstance(i, str) or self.shows(i)]

    def color(self, written: Any, otherwise: str) -> str:
        """A colour that comes from a card's value, and is no colour, gives `otherwise`."""
        if written is None:
            return otherwise
        name = self.text(written).strip().lower()
        own = {"main": self.colors.main, "trim": self.colors.trim}
        own["pale"] = tint(self.colors.main, 0.12)
        return own.get(name) or color_named(name) or otherwise

    def chosen(self, spec: Spec) -> list[Subject]:
        """The cards that a roster or a pick asks for, in its order."""
        cards = [each for each in self.cards if holds(spec.get("where"), each.values)]
        cards = sorted_by(cards, [key.lower() for key in as_list(spec.get("sort"))], _figure)
        return cards[int(spec.get("skip", 0)) :][: int(spec.get("first", len(cards)))]


@lru_cache(maxsize=64)
def _roots(names: tuple[str, ...]) -> set[str]:
    return {name.partition(".")[0] for name in names}


def call_drawing(scene: Scene, use: str, name: str, *arguments: Any) -> Any:
    """A drawing is made for one game, and any recipe may name it."""
    try:
        return scene.drawing(use, name)(*arguments)
    except LookupError as error:
        message = f"The drawing `{name}` needs a value that this game's cards lack ({error})."
        remedy = "Take it out of the recipe, or extend the game that it was made for."
        raise InputError(Problem("wrong-drawing", message, remedy)) from error


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _figure(subject: Subject, name: str) -> tuple[Any, Sequence[Any]]:
    rating = subject.ratings.get(name)
    return value_of(subject.values, name), rating.scale if rating else ()
