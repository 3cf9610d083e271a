"""The parts of which the JSON Schema of a recipe's cards is made."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from statcards.recipe.formula import LARGEST_NUMBER
from statcards.recipe.functions import Type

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
