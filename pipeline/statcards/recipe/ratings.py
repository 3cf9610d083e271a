"""One rating of a card, for diffs and house ratings. A chart's result is named as `shot.goal`."""

from __future__ import annotations

import re

from statcards.cardset.game import Rating, Value
from statcards.cardset.model import Card
from statcards.read.schema import must_be
from statcards.recipe.charts import Chart
from statcards.recipe.model import Kind, Recipe, value_column
from statcards.recipe.play_steps import move_key
from statcards.recipe.run import work_again
from statcards.recipe.sections import Entry
from statcards.rounding import whole_if_exact


def _found(kind: Kind, rating: str) -> tuple[Entry, Chart | None, str]:
    name, _, result = rating.partition(".")
    if (chart := kind.charts.get(name)) and result in chart.results:
        return chart.results[result], chart, result
    formula = kind.formulas.get(f"ratings.{rating}")
    return formula.entry if formula else Entry(), None, ""


def describe(kind: Kind, rating: str) -> Rating:
    entry, chart, result = _found(kind, rating)
    # Beside an overall rating, the others only break ties.
    worth = kind.overall.entry.step / 1000 if kind.overall and not entry.overall else 1
    if chart:
        label = chart.label_of(result)
        label = f"{chart.label}: {label}" if len(kind.charts) > 1 else label
        return Rating(label, entry.better or "neither", outcomes=chart.dice.ways_of, worth=worth)
    label = entry.label or rating.replace("_", " ").replace(".", " ")
    is_test = kind.types.get(f"ratings.{rating}") == "test"
    order = entry.order or ((False, True) if is_test else ())
    return Rating(label, entry.better or "higher", entry.step, tuple(order), worth=worth)


def depends_on(recipe: Recipe, kind: Kind, rating: str) -> set[str] | None:
    if f"ratings.{rating}" not in kind.needs:
        return None
    keys = (key for _, key in recipe.all_needed_by(kind, f"ratings.{rating}"))
    sections = ("ratings", "parameters", "tables", "functions")
    names = {k.partition(".")[2] if k.partition(".")[0] in sections else k for k in keys}
    if any(name.startswith(move_key("")) for name in names):
        return None  # a fit draws on all that its play reads
    # One written with `each` goes by its name in the recipe, too.
    names |= {str(f.place[-2]) for f in kind.formulas.values() if f.name in names and f.entry.each}
    written = (*recipe.parameters, *recipe.sections.tables, *recipe.sections.functions)
    return names | {name for name in written if name.lower() in names}


def set_rating(kind: Kind, card: Card, rating: str, value: Value) -> None:
    """Raises ValueError, with a sentence for the user."""
    entry, chart, result = _found(kind, rating)
    if chart:
        chart.set_result(card["ratings"][chart.name], result, value)
        return
    spellings, typed = {**{str(each): each for each in entry.order}, **entry.words}, _grade(value)
    value = next((meant for word, meant in spellings.items() if _grade(word) == typed), value)
    if entry.order and not isinstance(value, list) and value not in (*entry.order, None):
        raise ValueError(must_be(entry.order))
    *parents, last = rating.split(".")
    holder = card["ratings"]
    for key in parents:
        holder = holder.setdefault(key, {})
    holder[last] = value


def follow(recipe: Recipe, kind: Kind, card: Card, changed: str) -> None:
    """Work the card's overall rating out again, from the others as they now stand."""
    if (overall := kind.overall) and overall.name != changed:
        key = overall.key
        frame = work_again(recipe, kind, [card], as_printed=True, wanted=[key], but_for=key)
        new = frame[value_column(key)].item()
        set_rating(kind, card, overall.name, whole_if_exact(new) if type(new) is float else new)


def _grade(typed: object) -> str:
    """Without capitals, or a space or hyphen inside it: "hr 1" is HR1. B- keeps its minus."""
    return re.sub(r"(?<=[a-z])[ -]+(?=\w)", "", str(typed).strip().casefold())
