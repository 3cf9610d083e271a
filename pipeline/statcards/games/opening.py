"""The plain lines that `explain` opens with: the record, what it is set against, and the card."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from statcards.cardset.game import Step, figure_name, flatten, rating_label, spelled
from statcards.cardset.model import Card, CardSet
from statcards.formats import format_number, is_format
from statcards.games.recipe_game import RecipeGame
from statcards.names import listed, some
from statcards.recipe.formula import parse_sentence
from statcards.recipe.model import Formula, Kind
from statcards.recipe.working import shown

MOST_FIGURES = 12
MOST_STEPS_NAMED = 4


def opening(game: RecipeGame, card: Card, cardset: CardSet) -> Step:
    """In the words of the recipe's `explain`, where it has some that fit this card."""
    kind = game.kind_of(card)
    usual = {"did": _record(game, card), "faced": _against(game, card), "gives": _gives(game, card)}
    values: dict[str, Any] = {}
    if kind.sections.explain:
        context = flatten(cardset.context, "context.", lists=False)
        values = game.values([card], cardset)[0] | {k.lower(): v for k, v in context.items()}
    worded = {part: _said(kind.sections.explain.get(part, ()), values) for part in usual}
    return Step("In short", tuple(filter(None, (worded[part] or usual[part] for part in usual))))


def _said(sentences: Sequence[str], values: Mapping[str, Any]) -> str:
    """A sentence is left out if the card has no value for one of its names."""
    said = []
    for sentence in sentences:
        words = []
        for part in parse_sentence(sentence).arguments:
            node, *formats = part.arguments or (part,)
            value = values.get(node.word) if node.kind == "name" else node.value
            if value is None:
                break
            words.append(_written(value, str(formats[0].value) if formats else ""))
        else:
            said.append("".join(words))
    return " ".join(said)


def _written(value: Any, pattern: str = "") -> str:
    if type(value) not in (int, float):
        return value if isinstance(value, str) else spelled(value)
    return format_number(value, pattern) if pattern and is_format(pattern) else shown(value)


def _record(game: RecipeGame, card: Card) -> str:
    kind, stats = game.kind_of(card), card.get("stats") or {}
    used = game.recipe.used_by(kind)
    names = [name for name in kind.inputs if name in used and stats.get(name) is not None]
    figures = [f"{figure_name(game, name)} {_written(stats[name])}" for name in names]
    return f"The record: {some(figures, MOST_FIGURES)}." if figures else ""


def _against(game: RecipeGame, card: Card) -> str:
    if not card.get("stats"):
        return ""
    kind = game.kind_of(card)
    if plays := dict.fromkeys(each.entry.fit for each in kind.fitted):
        return f"It is fitted to give back that record in play, by the rules of {listed(plays)}."
    if steps := list(dict.fromkeys(_comparing_steps(game, kind, card))):
        named = some(steps, MOST_STEPS_NAMED)
        return f"It is set against other {game.noun}s' figures, in working out {named}."
    if game.recipe.sections.calls and card.get("basis"):
        return f"Besides the {game.noun}'s own figures, it rests on those in the card's `basis`."
    return f"No other {game.noun}'s figures go into the card."


def _comparing_steps(game: RecipeGame, kind: Kind, card: Card) -> Iterator[str]:
    """The formulas behind the card's ratings that take something from other rows."""
    needed = kind.needed_for(f"ratings.{name}" for name in (*card["ratings"], *kind.ratings))
    for item in game.recipe.in_order(kind, needed):
        if isinstance(item, Formula) and any(each.kept for each in item.code.assignments):
            yield item.name


def _gives(game: RecipeGame, card: Card) -> str:
    kind, parts = game.kind_of(card), []
    for name, chart in kind.charts.items():
        dealt = card["ratings"].get(name) or {}
        chances = chart.chances(dealt) if dealt else {}
        shares = [f"{chart.label_of(each)} {p:.1%}" for each, p in chances.items() if p]
        if shares:
            parts.append(f"Its {chart.label} chart, on {chart.dice_name}, gives {listed(shares)}.")
    ratings = [
        f"{rating_label(game, name, card)} {spelled(value)}"
        for name, value in game.ratings_of(card).items()
        if value not in (None, "", []) and name.partition(".")[0] not in kind.charts
    ]
    return " ".join([f"The card has {listed(ratings)}.", *parts] if ratings else parts)
