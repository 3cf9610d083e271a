"""The JSON Schema of a recipe's cards, made from its columns, ratings and charts."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from statcards.recipe.formula import LARGEST_NUMBER
from statcards.recipe.functions import Type
from statcards.recipe.grid import Grid
from statcards.recipe.model import Formula, Kind

JsonSchema = dict[str, Any]
_TYPES: dict[Type, JsonSchema] = {
    "number": {"type": ["number", "null"], "minimum": -LARGEST_NUMBER, "maximum": LARGEST_NUMBER},
    "text": {"type": ["string", "null"]},
    "test": {"type": ["boolean", "null"]},
    "list": {"type": ["array", "null"], "items": {"type": "string"}},
    "blank": {"type": ["number", "string", "boolean", "null"]},
}


def closed(properties: Mapping[str, Any], required: list[str] | None = None) -> JsonSchema:
    schema = {"type": "object", "properties": dict(properties), "additionalProperties": False}
    return schema | {"required": required or []}


def value_schema(
    its_type: Type, least: float | None, most: float | None, whole: bool
) -> JsonSchema:
    bounds = {"minimum": least, "maximum": most}
    schema = _TYPES[its_type] | {key: bound for key, bound in bounds.items() if bound is not None}
    return schema | {"type": ["integer", "null"]} if whole else schema


def rating_schema(kind: Kind, rating: Formula) -> JsonSchema:
    its_type, entry = kind.types[rating.key], rating.entry
    if entry.order and its_type != "list":
        return {"enum": list(dict.fromkeys([*entry.order, None]))}
    return value_schema(its_type, entry.least, entry.most, entry.whole)


def ratings_schema(kind: Kind) -> JsonSchema:
    """A chart, and a rating within a group such as `rolls.double`, may be absent."""
    schema = closed({}, [name for name, f in kind.ratings.items() if _is_always_there(f)])
    for name, rating in kind.ratings.items():
        *groups, last = name.split(".")
        holder = schema
        for group in groups:
            holder = holder["properties"].setdefault(group, closed({}))
        holder["properties"][last] = rating_schema(kind, rating)
    for name, chart in kind.charts.items():
        if chart.grid:
            schema["properties"][name] = _grid_schema(chart.grid, list(chart.results))
            continue
        faces = {"type": "integer", "minimum": 0, "maximum": chart.dice.outcomes}
        dealt = {"type": "array", "items": faces} if chart.dice.is_summed else faces
        schema["properties"][name] = closed(
            dict.fromkeys(chart.results, dealt), list(chart.results)
        )
    return schema


def _grid_schema(grid: Grid, results: list[str]) -> JsonSchema:
    cell: JsonSchema = {"enum": results}
    if grid.split:
        parts = closed({name: {"type": "integer", "minimum": 1} for name in results})
        pair = {"minProperties": 2, "maxProperties": 2}
        cell = {"if": {"type": "object"}, "then": parts | pair, "else": cell}

    def holding(keys: Sequence[str], each: JsonSchema) -> JsonSchema:
        known = {"propertyNames": {"enum": [*keys]}, "required": [*keys]}
        return {"type": "object", "additionalProperties": each, **known}

    rolls = holding([str(roll) for roll in grid.dice.rolls], cell)
    return (holding(grid.columns, rolls) if grid.columns else rolls) | {"type": ["object", "null"]}


def _is_always_there(rating: Formula) -> bool:
    return "." not in rating.name and not rating.entry.optional
