"""What a recipe's cards give a layout: their values by name."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property, partial
from typing import Any, Protocol

from statcards.cardset.game import Group, Rating
from statcards.cardset.model import Card, CardSet
from statcards.formats import is_format, year_text
from statcards.names import counted, grouped, listed, part_of
from statcards.recipe import model
from statcards.recipe.charts import Chart
from statcards.render.colors import Colors, colors_for
from statcards.render.layout.check import names_mentioned
from statcards.render.layout.conventions import Conventions
from statcards.render.layout.scene import CardChart, CardKind, Drawing, Subject
from statcards.render.layout.template import Later
from statcards.render.options import SheetOptions

LABELS = {"row": "#", "row.rank": "Rank"}


class PrintedGame(Protocol):
    """What a layout needs of a recipe's game."""

    title: str
    group_noun: str
    recipe: model.Recipe

    def kind_of(self, card: Card) -> model.Kind: ...
    def group(self, card: Card, cardset: CardSet) -> Group: ...
    def describe(self, rating: str, card: Card) -> Rating: ...
    def conventions(self) -> Conventions: ...
    def python_names(self, use: str) -> Collection[str]: ...
    def python_named(self, use: str, name: str) -> Any: ...
    def values(
        self, cards: Sequence[Card], cardset: CardSet, wanted: Collection[str] | None = None
    ) -> list[dict[str, Any]]: ...


class NamedValues(ABC):
    """What Python works out for a layout, which prints it as `{name.key}`. One serves a set."""

    def __init__(self, subjects: Subjects) -> None:
        self.subjects, self.cardset = subjects, subjects.cardset

    @abstractmethod
    def of(self, subject: Subject) -> Mapping[str, object]:
        """By key. A value that is slow may be given as a function, and a `table` takes rows."""


def group_colors(game: PrintedGame, cardset: CardSet) -> dict[Group, Colors]:
    """Each group's, unless its league or a layout names others."""
    conventions, cards = game.conventions(), (*cardset.chosen_from, *cardset.cards)
    known = {group: conventions.colors(group) for group in {game.group(c, cardset) for c in cards}}
    dealt = colors_for([group.name for group, own in known.items() if not own])
    return {group: own or Colors.of(dealt[group.name]) for group, own in known.items()}


class Subjects:
    """A set's cards as a layout sees them. Their values are worked out in one batch."""

    def __init__(self, game: PrintedGame, cardset: CardSet, options: SheetOptions) -> None:
        self.game, self.cardset, self.options = game, cardset, options
        self.colors = group_colors(game, cardset)
        self._everyone = cardset.chosen_from or cardset.cards
        self._counts = Counter(game.group(card, cardset) for card in self._everyone)
        stats = set[str]().union(*(card.get("stats") or () for card in self._everyone))
        self._wanted = names_mentioned(game.recipe) | set(map(str.lower, stats)) | {"box"}
        self._from_python = [name for name in game.python_names("values") if name in self._wanted]
        self._sources: dict[str, NamedValues] = {}
        self._kinds: dict[str, CardKind] = {}
        self._about_groups: dict[Group, dict[str, object]] = {}
        self._about_set = Later(self._set_values)
        self._known: dict[int, Subject] = {}
        self.all_of(cardset.cards)

    def all_of(self, cards: Sequence[Card]) -> list[Subject]:
        if new := [card for card in cards if id(card) not in self._known]:
            found = self.game.values(new, self.cardset, self._wanted)
            for card, values in zip(new, found, strict=True):
                self._known[id(card)] = self._subject(card, values)
        return [self._known[id(card)] for card in cards]

    @cached_property
    def groups(self) -> dict[Group, list[Subject]]:
        return grouped(self.all_of(self.cardset.cards), self.group_of)

    def group_of(self, subject: Subject) -> Group:
        return self.game.group(subject.card, self.cardset)

    def drawing(self, name: str) -> Drawing:
        found: Drawing = self.game.python_named("drawing", name)
        return found

    def _subject(self, card: Card, values: dict[str, Any]) -> Subject:
        """Adds to `values` what every card has. A recipe's own name for something else wins."""
        kind = self.game.kind_of(card)
        if kind.name not in self._kinds:
            self._kinds[kind.name] = self._card_kind(kind, card)
        usual: dict[str, object] = {
            **{key: card.get(key) for key in ("id", "name", "role", "version", "owner", "ratings")},
            "game": self.game.title,
            "house": bool(card.get("overrides")),
            "set": self._about_set,
            "group": self._about_group(self.game.group(card, self.cardset)),
        }
        for name in self._from_python:
            usual[f"{name}." if name in values else name] = Later(partial(self._named, name, card))
        values |= {name: value for name, value in usual.items() if name not in values}
        # A rating may share its name with a column. On a card, the name means the rating.
        rated = self._kinds[kind.name].ratings
        values |= {name: values.get(f"ratings.{name}") for name in rated.keys() & values.keys()}
        values |= {key.lower(): value for key, value in card["ratings"].items()}
        charts = {name.lower(): _chart(each, card) for name, each in kind.charts.items()}
        for key, chart in charts.items():
            values[key] = {name: rolls or None for name, rolls in chart.rolls.items()}
            values |= {f"{key}.{name}".lower(): rolls for name, rolls in values[key].items()}
        return Subject(card, values, self._kinds[kind.name], charts)

    def _named(self, name: str, card: Card) -> Mapping[str, object]:
        if name not in self._sources:
            self._sources[name] = self.game.python_named("values", name)(self)
        return self._sources[name].of(self._known[id(card)])

    def _card_kind(self, kind: model.Kind, card: Card) -> CardKind:
        recipe, conventions = self.game.recipe, self.game.conventions()
        steps = (each for each in kind.formulas.values() if each.section == "steps")
        labels = {each.name.lower(): each.label for each in steps if each.entry.label}
        formats = conventions.formats(kind, self._everyone)
        formats |= {name.lower(): each.entry.format for name, each in kind.ratings.items()}
        rated: dict[str, model.Formula | Chart] = {**kind.ratings, **kind.charts}
        return CardKind(
            {name.lower(): self.game.describe(name, card) for name in kind.ratings},
            [name.lower() for name in kind.charts],
            conventions.labels(recipe, kind) | LABELS | labels,
            {name: each for name, each in formats.items() if is_format(each)},
            [name.lower() for name, each in rated.items() if each.entry.print],
            {name.lower(): each for name, each in recipe.sections.tables.items()},
        )

    def _about_group(self, group: Group) -> dict[str, object]:
        if group not in self._about_groups:
            facts = part_of(part_of(self.cardset.context, f"{self.game.group_noun}s"), group.code)
            name = "" if group.is_leftover and len(self._counts) == 1 else group.name
            own = {"": name, "name": name, "code": group.code, "count": self._counts.get(group)}
            self._about_groups[group] = {**facts, **own}
        return self._about_groups[group]

    def _set_values(self) -> dict[str, object]:
        cardset = self.cardset
        # Beside a built-in season, which its credit names, files hold only rosters and the like.
        is_built_in = any("builtin" in each for each in cardset.sources)
        files = [each["file"] for each in cardset.sources if "file" in each and not is_built_in]
        named = [*files[:3], counted(len(files) - 3, "more file")] if files[4:] else files
        source = [f"Figures from {listed(named)}."] if files else []
        source += [f"{each.removesuffix('.')}." for each in cardset.credits[:1]]
        return {
            **cardset.settings,
            "": cardset.title,
            "title": cardset.title,
            "edition": cardset.edition,
            "rules": self.options.rules,
            "by_name": "player" in cardset.selection,
            "year": year_text(cardset.context.get("year")) or None,
            # A diff draws with no edition, and a renamed file must not count as a change either.
            "source": " ".join(source) if cardset.edition else "",
        }


def _chart(chart: Chart, card: Card) -> CardChart:
    stored = card["ratings"].get(chart.name) or {}
    ranges = chart.ranges(stored) if stored else [""] * len(chart.results)
    if not chart.is_grid:  # whose rolls are a column and a number, with a hyphen between
        ranges = [each.replace("-", "–") for each in ranges]
    return CardChart(chart, stored, dict(zip(chart.results, ranges, strict=True)))
