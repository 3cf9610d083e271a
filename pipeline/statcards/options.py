"""Options are declared once, as dataclass fields; flags, config keys and checks follow from them.

Modules that declare options import nothing heavy, so that `--help` stays quick.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

T = TypeVar("T")


def option(
    default: T,
    help: str,
    *,
    flags: tuple[str, ...] = (),
    metavar: str | None = None,
    minimum: float | None = None,
    maximum: float | None = None,
    config_only: bool = False,
) -> T:
    """Declare a field as an option. Its flag is `--field-name` unless `flags` says otherwise.

    The field's type is bool, int, float, str, Path or a Literal of strings; any of those or None;
    `tuple[str, ...]` for a flag that can be repeated; or, in a config file only,
    `Mapping[str, str] | None`.
    """
    metadata = {
        "help": help,
        "flags": flags,
        "metavar": metavar,
        "minimum": minimum,
        "maximum": maximum,
        "config_only": config_only,
    }
    return field(default=default, metadata=metadata)


@dataclass(frozen=True)
class Option:
    """One declared option, taken apart."""

    name: str
    default: Any
    kind: type
    choices: tuple[str, ...]
    help: str
    flags: tuple[str, ...]
    metavar: str | None
    minimum: float | None
    maximum: float | None
    config_only: bool

    @property
    def key(self) -> str:
        """Its name in a config file."""
        return self.name.replace("_", "-")


def options_of(group: type[Any]) -> list[Option]:
    """With those of the groups within it. A job's request is such a group of groups."""
    hints, found = get_type_hints(group), []
    for each in fields(group):
        if is_dataclass(hint := hints[each.name]) and isinstance(hint, type):
            found += options_of(hint)
        elif each.metadata:
            found.append(Option(each.name, each.default, *_kind_and_choices(hint), **each.metadata))
    return found


def _kind_and_choices(hint: Any) -> tuple[type, tuple[str, ...]]:
    if get_origin(hint) in (Union, UnionType):
        (hint,) = (arg for arg in get_args(hint) if arg is not NoneType)
    origin = get_origin(hint)
    if origin is Literal:
        return str, get_args(hint)
    if origin is not None:
        return (tuple if origin is tuple else dict), ()
    return hint, ()


def fill(group: type[T], values: Mapping[str, Any]) -> T:
    """Make an option group from those of `values` that belong to it. None means the default."""
    hints, options = get_type_hints(group), {each.name: each for each in options_of(group)}
    chosen = {}
    for name, hint in hints.items():
        if is_dataclass(hint) and isinstance(hint, type):
            chosen[name] = fill(hint, values)
        elif (value := values.get(name)) is not None:
            chosen[name] = _as_kind(value, options[name].kind) if name in options else value
    return group(**chosen)


def _as_kind(value: Any, kind: type) -> Any:
    if kind is not tuple:
        return kind(value) if kind in (str, Path, int, float) else value
    if isinstance(value, Mapping):
        return tuple(f"{name}={_spelled(each)}" for name, each in value.items())
    return tuple(map(str, value)) if isinstance(value, list | tuple) else (str(value),)


def _spelled(value: Any) -> str:
    return ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value)


def given(group: Any) -> dict[str, Any]:
    """Those of a group's options that are not at their defaults."""
    values = ((each, getattr(group, each.name)) for each in options_of(type(group)))
    return {each.name: value for each, value in values if value != each.default}
