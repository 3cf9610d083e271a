"""The working that `explain` shows: each formula, with the values that it ran on."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from statcards.cardset.game import Step
from statcards.cardset.model import Card
from statcards.formats import format_number
from statcards.names import grouped, listed
from statcards.recipe.charts import Chart
from statcards.recipe.charts.working import chance_column, stored_column
from statcards.recipe.model import Formula, Kind, Recipe, fault_column, value_column
from statcards.recipe.sections import Repeat
from statcards.recipe.shorthand import ITEM

FIGURES_IN_A_ROW = 10
_TITLES = {"steps": "Working", "ratings": "Ratings"}
_NAME = re.compile(r"[\w.@]+")
_REPEATED_NAME = re.compile(r"[\w.]*@[\w.]*")


def shown(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return format_number(value, "0.####" if abs(value) >= 0.1 else "0.######")
    if isinstance(value, list):
        return f"[{', '.join(map(str, value))}]"
    return "blank" if value is None else f'"{value}"'


def figures_read(recipe: Recipe, kind: Kind, card: Card) -> Iterator[Step]:
    used, stats, estimates = recipe.used_by(kind), card["stats"], card.get("estimates", {})
    names = [name for name in kind.inputs if name in used and name in stats | estimates]
    rows = {"read": stats} | ({"used": stats | estimates} if estimates.keys() & names else {})
    for start in range(0, len(names), FIGURES_IN_A_ROW):
        some = names[start : start + FIGURES_IN_A_ROW]
        body = ((title, *(shown(own.get(n)) for n in some)) for title, own in rows.items())
        yield Step("More statistics" if start else "Statistics", table=(("", *some), *body))


def working_steps(recipe: Recipe, kind: Kind, row: Mapping[str, Any]) -> Iterator[Step]:
    """`row` is the card's row of the working. Steps that give it no rating are left out."""
    values = {**row, **{f"parameters.{name}": v for name, v in recipe.scope.parameters.items()}}
    blank = {
        key
        for key, each in kind.formulas.items()
        if each.entry.optional and row[value_column(key)] is None
    }
    ends = {each.key for each in kind.ratings.values()} - blank
    ends |= {chart.key for chart in kind.charts.values()}
    needed = kind.needed_for(ends) - blank
    formulas = (f for key, f in kind.formulas.items() if key in needed and f.section in _TITLES)
    sections = grouped(formulas, lambda each: each.entry.heading or _TITLES[each.section])
    for title, section in sections.items():
        keys = _in_order([each.key for each in section], kind)
        yield _section(title, [kind.formulas[key] for key in keys], kind, values, recipe)
    for chart in kind.charts.values():
        written = (kind.formulas[key] for key in chart.formulas.values())
        lines = tuple(line for each in written for line in _lines(each, values, recipe))
        yield Step(f"{chart.label} chart, on {chart.dice_name}", lines, _table(chart, row))


def _in_order(keys: Sequence[str], kind: Kind) -> list[str]:
    """As they were written, but that a step comes before any that uses it."""
    needs = {key: [k for k in keys if (kind.name, k) in kind.needs[key]] for key in keys}
    ordered: dict[str, None] = {}
    waiting = list(reversed(keys))
    while waiting:
        if first := [each for each in needs[waiting[-1]] if each not in ordered]:
            waiting += reversed(first)
        else:
            ordered[waiting.pop()] = None
    return list(ordered)


def _section(
    title: str, items: Sequence[Formula], kind: Kind, values: Mapping[str, Any], recipe: Recipe
) -> Step:
    """Under a heading, a formula with `each` is shown once, and its values go in a table."""
    lines: list[str] = []
    columns: dict[str, dict[str, Any]] = {}
    for item in items:
        entry = item.entry
        if not (entry.heading and (repeats := entry.repeats)):
            lines += _lines(item, values, recipe)
            continue
        names = [*_REPEATED_NAME.findall(repeats.formula), repeats.name]
        keys = {name: kind.names.get(name.replace(ITEM, repeats.item).lower()) for name in names}
        for name, key in (keys | {repeats.name: item.key}).items():
            if key and (value := values[value_column(key)]) is not None:
                columns.setdefault(_without_item(name), {})[repeats.item] = value
        said = (repeats.about, _repeated_formula(item, repeats, items, values))
        lines += (line for line in said if line and line not in lines)
    rows = dict.fromkeys(item for column in columns.values() for item in column)
    cells = [_cells([column.get(item) for item in rows]) for column in columns.values()]
    body = zip((item.replace("_", " ") for item in rows), *cells, strict=True)
    return Step(title, tuple(lines), (("", *columns), *body) if columns else ())


def _without_item(text: str) -> str:
    return text.replace(f".{ITEM}", "")


def _repeated_formula(
    item: Formula, repeats: Repeat, section: Sequence[Formula], values: Mapping[str, Any]
) -> str:
    """With the values that are the same for every item, and the items of a case."""
    text = item.text
    looked_up = {
        text[slice(*span)]: values[column] for span, column in item.code.lookups if any(span)
    }
    common = set(_NAME.findall(repeats.formula)) & looked_up.keys()
    where = [f"{name} = {shown(looked_up[name])}" for name in looked_up if name in common]
    siblings = [
        each for other in section if (each := other.entry.repeats) and each.name == repeats.name
    ]
    alike = [each.item.replace("_", " ") for each in siblings if each.formula == repeats.formula]
    line = _without_item(f"{repeats.name} = {' '.join(repeats.formula.split())}")
    line += f", where {listed(where)}" if where else ""
    return line if len(alike) == len(siblings) else f"For {listed(alike)}: {line}"


def _cells(values: Sequence[Any]) -> list[str]:
    """A column's numbers have the same decimal places."""
    numbers = [each for each in values if type(each) is float]
    is_whole, is_small = all(n.is_integer() for n in numbers), all(abs(n) < 10 for n in numbers)
    places = 0 if is_whole else 5 if is_small else 2
    return ["-" if v is None else f"{v:.{places}f}" if type(v) is float else str(v) for v in values]


def _lines(formula: Formula, values: Mapping[str, Any], recipe: Recipe) -> Iterator[str]:
    filled = formula.text
    in_text = {each for each in formula.code.lookups if any(each[0])}
    for (start, end), column in sorted(in_text, reverse=True):
        filled = filled[:start] + shown(values[column]) + filled[end:]
    result = shown(values[value_column(formula.key)])
    if (fault := values[fault_column(formula.key)]) is not None:
        cause, words = recipe.scope.failures[fault]
        result = f"no value, since {cause.name} {words}"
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
    if not (stored := row[stored_column(chart)]):
        return ()
    rows = (
        (
            chart.label_of(name),
            format_number(row[chance_column(chart, name)], "0.0%"),
            format_number(chance, "0.0%"),
            rolls or "-",
        )
        for (name, chance), rolls in zip(
            chart.chances(stored).items(), chart.ranges(stored), strict=True
        )
    )
    return (("", "wanted", "the dice give", "rolls"), *rows)
