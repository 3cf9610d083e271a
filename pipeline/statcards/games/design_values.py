"""What a recipe's cards give a layout: their values by name, and their groups' colours."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Protocol

from statcards.cardset.game import Group, Rating
from statcards.cardset.model import Card, CardSet
from statcards.formats import format_for, is_format
from statcards.games.baseball_design import BOX_SCORE, stat_head, team_colors, year_text
from statcards.games.shipped import python_named, python_names
from statcards.names import counted, listed
from statcards.recipe import model
from statcards.render.colors import Colors, color_for
from statcards.render.layout.scene import Chart, Result, Subject
from statcards.render.layout.template import Later
from statcards.render.look import part_of


class PrintedGame(Protocol):
    """What a layout needs of a recipe's game."""

    title: str
    group_noun: str
    recipe: model.Recipe

    def kind_of(self, card: Card) -> model.Kind: ...
    def group(self, card: Card, cardset: CardSet) -> Group: ...
    def describe(self, rating: str, card: Card) -> Rating: ...
    def values(self, cards: Sequence[Card], cardset: CardSet) -> list[dict[str, Any]]: ...


def reads_baseball(game: PrintedGame) -> bool:
    return any(kind.sections.reads for kind in game.recipe.kinds.values())


def group_colors(game: PrintedGame, group: Group) -> Colors:
    """A group's colours, unless its league or a layout names others."""
    return team_colors(group) if reads_baseball(game) else Colors.of(color_for(group.name))


class Subjects:
    """A set's cards as a layout sees them. Their values are worked out in one batch."""

    def __init__(self, game: PrintedGame, cardset: CardSet, has_rules: bool) -> None:
        self._game, self._cardset = game, cardset
        self._is_baseball = reads_baseball(game)
        self._has_rules = has_rules
        # Named texts are worked out only if the recipe has one of them.
        used = set(re.findall(r"(\w+)\.\w", str(game.recipe.file.data).lower()))
        used |= {"box"} if self._is_baseball else set()
        self._texts = {n: python_named("texts", n) for n in python_names("texts") if n in used}
        self._blanks: dict[str, Subject] = {}
        everyone = cardset.chosen_from or cardset.cards
        self._counts = Counter(game.group(card, cardset) for card in everyone)
        self._groups: dict[Group, dict[str, Any]] = {}
        self._about_set = Later(self._set_values)
        self._known: dict[int, Subject] = {}
        self.all_of(cardset.cards)

    def of(self, card: Card) -> Subject:
        return self.all_of([card])[0]

    def all_of(self, cards: Sequence[Card]) -> list[Subject]:
        if new := [card for card in cards if id(card) not in self._known]:
            for card, values in zip(new, self._game.values(new, self._cardset), strict=True):
                self._known[id(card)] = self._subject(card, values)
        return [self._known[id(card)] for card in cards]

    def _subject(self, card: Card, values: dict[str, Any]) -> Subject:
        """Adds to `values` what every card has. A recipe's own name for something else wins."""
        game, cardset, kind = self._game, self._cardset, self._game.kind_of(card)
        if kind.name not in self._blanks:
            ratings = {name.lower(): game.describe(name, card) for name in kind.ratings}
            labels, formats = self._labels_of(kind), self._formats_of(kind)
            rated: dict[str, model.Formula | model.Chart] = {**kind.ratings, **kind.charts}
            added = [name.lower() for name, each in rated.items() if each.entry.print]
            tables = {name.lower(): t for name, t in game.recipe.sections.tables.items()}
            self._blanks[kind.name] = Subject(card, {}, ratings, {}, labels, formats, added, tables)
        blank = self._blanks[kind.name]
        usual: dict[str, Any] = {
            **{key: card.get(key) for key in ("id", "name", "role", "version")},
            "game": game.title,
            "house": bool(card.get("overrides")),
            "set": self._about_set,
            "group": self._about_group(game.group(card, cardset)),
            **{name: Later(partial(work, card, cardset)) for name, work in self._texts.items()},
        }
        values |= {name: value for name, value in usual.items() if name not in values}
        # A rating may share its name with a column. On a card, the name means the rating.
        values |= {name: values[f"ratings.{name}"] for name in blank.ratings}
        values |= {key.lower(): value for key, value in card["ratings"].items()}
        charts = {name.lower(): _chart(each, card) for name, each in kind.charts.items()}
        for key, chart in charts.items():
            values[key] = {each.key: each.rolls or None for each in chart.results}
            values |= {f"{key}.{each.key}".lower(): each.rolls or None for each in chart.results}
        return replace(blank, card=card, values=values, charts=charts)

    def _about_group(self, group: Group) -> dict[str, Any]:
        if group not in self._groups:
            facts = part_of(part_of(self._cardset.context, f"{self._game.group_noun}s"), group.code)
            name = "" if group.is_leftover and len(self._counts) == 1 else group.name
            own = {"": name, "name": name, "code": group.code, "count": self._counts.get(group)}
            self._groups[group] = {**facts, **own}
        return self._groups[group]

    def _set_values(self) -> dict[str, Any]:
        cardset = self._cardset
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
            "rules": self._has_rules,
            "year": year_text(cardset.context.get("year")) or None,
            # A diff draws with no edition, and a renamed file must not count as a change either.
            "source": " ".join(source) if cardset.edition else "",
        }

    def _labels_of(self, kind: model.Kind) -> dict[str, str]:
        if self._is_baseball:
            labels = {
                name: stat_head(name) for name in kind.inputs if name.isalpha() and len(name) < 5
            }
            labels |= {name: stat_head(name) for name in ("doubles", "triples")} | {"outs": "Outs"}
            labels |= {f"box.{name}": stat_head(key) for name, key in BOX_SCORE.items()}
        else:
            columns = self._game.recipe.file.data.get("columns", {}).items()
            labels = {
                n.lower(): str(c["label"])
                for n, c in columns
                if isinstance(c, dict) and "label" in c
            }
        steps = (each for each in kind.formulas.values() if each.section == "steps")
        labels |= {"row": "#", "row.rank": "Rank", "box.position": "Pos", "box.positions": "Pos"}
        return labels | {each.name.lower(): each.label for each in steps if each.entry.label}

    def _formats_of(self, kind: model.Kind) -> dict[str, str]:
        """A table's column of decimals has as many places on every card. A rating may say."""
        cards = () if self._is_baseball else self._cardset.chosen_from or self._cardset.cards
        stats = [card.get("stats") or {} for card in cards]
        rated = {name.lower(): each.entry.format for name, each in kind.ratings.items()}
        columns = {name.lower(): format_for([s.get(name) for s in stats]) for name in kind.inputs}
        return {name: each for name, each in (columns | rated).items() if is_format(each)}


def _chart(chart: model.Chart, card: Card) -> Chart:
    stored = card["ratings"].get(chart.name) or {}
    dealt = [stored.get(result) or ([] if chart.dice.is_summed else 0) for result in chart.results]
    results = [
        Result(key, chart.label_of(key), rolls.replace("-", "–"), chart.dice.chance(own))
        for key, own, rolls in zip(chart.results, dealt, chart.dice.ranges(dealt), strict=True)
    ]
    return Chart(chart.name, chart.label, chart.dice.name, results)
