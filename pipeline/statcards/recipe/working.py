"""The working that `explain` shows: each formula, with the values that it ran on."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from statcards.cardset.game import Step
from statcards.formats import format_number
from statcards.recipe.charts import chance_column, dealt_column
from statcards.recipe.model import Chart, Compiled, Kind, Recipe, fault_column, value_column

_TITLES = {"steps": "Working", "ratings": "Ratings"}


def shown(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return format_number(value, "0.####" if abs(value) >= 0.1 else "0.######")
    if isinstance(value, list):
        return f"[{', '.join(map(str, value))}]"
    return "blank" if value is None else f'"{value}"'


def working_steps(recipe: Recipe, kind: Kind, row: Mapping[str, Any]) -> Iterator[Step]:
    """`row` is the card's row of the working. Steps that give it no rating are left out."""
    values = {**row, **{f"parameters.{name.lower()}": v for name, v in recipe.parameters.items()}}
    blank = {
        key
        for key, each in kind.formulas.items()
        if each.entry.optional and row[value_column(key)] is None
    }
    ends = {each.key for each in kind.ratings.values()} - blank
    ends |= {chart.key for chart in kind.charts.values()}
    needed = {
        key for end in ends for its, key in recipe.all_needed_by(kind, end) if its == kind.name
    } - blank
    own = {
        item.formula.key: item
        for item in recipe.program
        if isinstance(item, Compiled) and item.kind is kind and item.formula.key in needed
    }
    for section, title in _TITLES.items():
        # As they were written, unless a step is used before its line.
        keys = [key for key in kind.formulas if key in own and own[key].formula.section == section]
        if any(
            keys.index(n) > at for at, k in enumerate(keys) for _, n in kind.needs[k] if n in keys
        ):
            keys = [key for key in own if key in keys]
        if keys:
            yield Step(
                title, tuple(line for key in keys for line in _lines(own[key], values, recipe))
            )
    for chart in kind.charts.values():
        written = (own[each.key] for each in chart.results.values() if each)
        lines = tuple(line for each in written for line in _lines(each, values, recipe))
        yield Step(f"{chart.label} chart, on {chart.dice.name}", lines, _table(chart, row))


def _lines(item: Compiled, values: Mapping[str, Any], recipe: Recipe) -> Iterator[str]:
    formula = item.formula
    filled = formula.text
    for (start, end), column in sorted({each for each in item.lookups if any(each[0])})[::-1]:
        filled = filled[:start] + shown(values[column]) + filled[end:]
    result = shown(values[value_column(formula.key)])
    if (fault := values[fault_column(formula.key)]) is not None:
        result = f"no value, since {recipe.failures[fault][0].name} {recipe.failures[fault][1]}"
    text, filled = (" ".join(each.lstrip("= ").split()) for each in (formula.text, filled))
    if formula.entry.in_brief:
        text = filled = formula.entry.in_brief
    sides = list(dict.fromkeys((text, filled, result)))
    if formula.entry.about:
        yield formula.entry.about
    yield f"{formula.name} = {sides[0]}"
    if sides[1:]:
        yield f"{' ' * len(formula.name)} = {' = '.join(sides[1:])}"


def _table(chart: Chart, row: Mapping[str, Any]) -> tuple[tuple[str, ...], ...]:
    dealt = [row[dealt_column(chart, name)] for name in chart.results]
    if None in dealt:
        return ()
    rows = (
        (
            chart.label_of(name),
            format_number(row[chance_column(chart, name)], "0.0%"),
            format_number(chart.dice.chance(own), "0.0%"),
            rolls or "-",
        )
        for name, own, rolls in zip(chart.results, dealt, chart.dice.ranges(dealt), strict=True)
    )
    return (("", "wanted", "the dice give", "rolls"), *rows)
