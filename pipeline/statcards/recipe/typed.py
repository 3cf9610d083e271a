"""Data that has passed its schema, to records, by the types of their fields."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from types import NoneType
from typing import Annotated, Any, TypeVar, get_args, get_origin, get_type_hints

Record = TypeVar("Record")
_hints: Callable[..., dict[str, Any]] = cache(get_type_hints)


def typed(record: type[Record], written: Mapping[str, Any]) -> Record:
    """A field of the type `Annotated[..., function]` is read by that function."""
    hints = _hints(record, include_extras=True)
    return record(**{key: _value(hints[key], each) for key, each in written.items()})


def _value(hint: Any, written: Any) -> Any:
    if hint is str:
        return str(written)
    origin, within = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return within[1](written)
    if origin is Mapping:
        return {key: _value(within[1], each) for key, each in written.items()}
    if origin is Sequence:  # for which one item may stand
        items = written if isinstance(written, list) else [written]
        return tuple(_value(within[0], each) for each in items)
    record = within[0] if within[1:] == (NoneType,) else hint
    return typed(record, written) if hasattr(record, "__match_args__") else written
