"""What a layout draws from: a card's values, and the colours and size of what it is drawn on."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from statcards.cardset.game import Rating
from statcards.cardset.model import Card
from statcards.cardset.order import sorted_by
from statcards.formats import NOT_RECORDED
from statcards.recipe.charts import Chart
from statcards.render.canvas import HOUSE_MARK, Canvas
from statcards.render.colors import Colors, color_named, tint
from statcards.render.design import Design
from statcards.render.faces import draw_front
from statcards.render.geometry import Rect
from statcards.render.layout.model import Block, Frame, Pick, Value, Words, names_of
from statcards.render.layout.pieces import Piece
from statcards.render.layout.template import Condition, Values, fill, holds, value_of
from statcards.render.printing import Printing


class CardChart(NamedTuple):
    chart: Chart
    stored: Mapping[str, Any]  # empty if the card lacks it
    rolls: Mapping[str, str]  # for each result, such as "11–24" or "2–4, 9"; or empty


@dataclass(frozen=True)
class CardKind:
    """What the cards of one kind share. All names are in lower case."""

    ratings: Mapping[str, Rating] = field(default_factory=dict)
    charts: Sequence[str] = ()
    labels: Mapping[str, str] = field(default_factory=dict)  # of values that are not ratings
    formats: Mapping[str, str] = field(default_factory=dict)
    added: Sequence[str] = ()  # ratings and charts to print although no layout names them
    tables: Mapping[str, Mapping[str, object]] = field(default_factory=dict)  # the recipe's
    _about: dict[Value, tuple[str | None, tuple[str, ...]]] = field(default_factory=dict)
    _rated: dict[Words, tuple[str, ...]] = field(default_factory=dict)

    def about(self, value: Value) -> tuple[str | None, tuple[str, ...]]:
        """Its label, unless that differs from card to card, and the ratings that it stands for."""
        if value not in self._about:
            ratings = self.ratings_in(value.show) if value.rating is None else value.rating
            label: str | None = self.label(ratings[0] if len(ratings) == 1 else value.name)
            if value.label:
                is_fixed = not (names_of(value.label) or value.label[1:] or value.label[0].when)
                label = fill(value.label[0].template, {}, {}) if is_fixed else None
            self._about[value] = label, ratings
        return self._about[value]

    def label(self, name: str) -> str:
        if name in self.ratings:
            return self.ratings[name].label[:1].upper() + self.ratings[name].label[1:]
        words = name.rpartition(".")[2].replace("_", " ")
        return self.labels.get(name) or (words.upper() if len(words) <= 4 else words.capitalize())

    def ratings_in(self, words: Words) -> tuple[str, ...]:
        if words not in self._rated:
            roots = {name.partition(".")[0] for name in (*self.ratings, *self.charts)}
            self._rated[words] = tuple(n for n in names_of(words) if n.partition(".")[0] in roots)
        return self._rated[words]


class Subject(NamedTuple):
    """One card, as a layout sees it."""

    card: Card
    values: Values
    kind: CardKind
    charts: Mapping[str, CardChart]

    def mark(self, *ratings: str) -> str:
        """The mark of a house rating, if one of these, or a part of one, is such."""
        for each in self.card.get("overrides") or ():
            if f"{each['rating']}.".lower().startswith(tuple(f"{r}.".lower() for r in ratings)):
                return HOUSE_MARK
        return ""

    def with_values(self, **more: object) -> Subject:
        return self._replace(values={**self.values, **more})


class Field(NamedTuple):
    """A value of one card with its label, ready to print."""

    label: str
    text: str
    ratings: tuple[str, ...]
    mark: str
    value: Value

    @property
    def marked_label(self) -> str:
        return f"{self.label} {self.mark}".strip() if self.mark else self.label


@dataclass(slots=True)
class Scene:
    """On a page, `subject` is the first of `cards`."""

    subject: Subject
    cards: Sequence[Subject]  # the group's; on a closing page, the whole set's
    colors: Colors
    printing: Printing
    drawing: Callable[[str], Drawing]  # by its name
    design: Design | None = None
    scale: float = 1  # 1 on a poker card
    logo: bytes | None = None  # the group's
    photo: bytes | None = None  # the card's
    height: float = 0  # all the room that there is
    on_page: bool = False
    is_trial: bool = False  # it is only measured, to choose among arrangements

    @property
    def gap(self) -> float:
        """Between blocks, unless the layout says."""
        return (9 if self.on_page else 5) * self.scale

    def gap_of(self, holder: Block | Frame) -> float:
        return self.gap if holder.gap is None else holder.gap * self.scale

    def front(self, card: Card) -> Canvas:
        """A card as it is printed, less any bleed, for `Canvas.place`."""
        assert self.design
        options = replace(self.printing.options, bleed=0)
        return draw_front(self.design, card, replace(self.printing, options=options))

    def value(self, name: str) -> Any:
        return value_of(self.subject.values, name)

    def holds(self, condition: Condition) -> bool:
        """On a page, a condition holds if it does for any card."""
        if condition and self.on_page:
            is_shared = all(name.startswith("set.") for name, _ in condition)
            return any(holds(condition, c.values) for c in self.cards[: 1 if is_shared else None])
        return not condition or holds(condition, self.subject.values)

    def text(self, words: Words, missing: str = NOT_RECORDED) -> str:
        values, formats, text = self.subject.values, self.subject.kind.formats, ""
        for template, when in words:
            if (not when or self.holds(when)) and (own := fill(template, values, formats, missing)):
                text += own if own == "†" or not text else f" {own}"  # a dagger hangs on its word
        return text

    def field(self, value: Value) -> Field:
        label, ratings = self.subject.kind.about(value)
        mark = self.subject.mark(*ratings) if ratings else ""
        text = self.text(value.show, value.missing)
        return Field(self.text(value.label) if label is None else label, text, ratings, mark, value)

    def fields(self, values: Iterable[Value]) -> list[Field]:
        return [self.field(each) for each in values if not each.when or self.holds(each.when)]

    def color(self, written: str | None, otherwise: str) -> str:
        """A colour that comes from a card's value, and is no colour, gives `otherwise`."""
        if written is None:
            return otherwise
        name = fill(written, self.subject.values, {}).strip().lower()
        own = {"main": self.colors.main, "trim": self.colors.trim}
        own["pale"] = tint(self.colors.main, 0.12)
        return own.get(name) or color_named(name) or otherwise

    def chosen(self, pick: Pick) -> list[Subject]:
        cards = [each for each in self.cards if holds(pick.where, each.values)]
        return sorted_by(cards, pick.sort, _figure)[pick.skip :][: pick.first]


# A picture that is drawn in Python, given the values under its `with`.
Drawing = Callable[[Canvas, Rect, Scene, Sequence[Field]], None]


@dataclass(frozen=True)
class DrawingInParts:
    """A picture that measures itself, and may run on to further pages between its parts."""

    parts: Callable[[Scene, Sequence[Field]], list[Piece]]

    def __call__(self, canvas: Canvas, rect: Rect, scene: Scene, fields: Sequence[Field]) -> None:
        """Where there is no running on, its first part stands for it."""
        for part in self.parts(scene, fields)[:1]:
            part.draw(canvas, rect)


def _figure(subject: Subject, name: str) -> tuple[object, Sequence[object]]:
    rating = subject.kind.ratings.get(name)
    return value_of(subject.values, name), rating.scale if rating else ()
