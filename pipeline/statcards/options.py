"""Options are declared once, as dataclass fields; flags, config keys and checks follow from them.

A job's function names its groups of options as the types of its parameters, and each way in calls
it with `fill`. Modules that declare options import nothing heavy, so that `--help` stays quick.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, is_dataclass
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

T = TypeVar("T")
_hints = cache(get_type_hints)


@dataclass(frozen=True)
class Option:
    """One declared option, taken apart."""

    name: str
    default: Any
    kind: type
    choices: tuple[str, ...]
    help: str
    flags: tuple[str, ...] = ()  # by default, `--field-name`
    metavar: str | None = None
    minimum: float | None = None
    maximum: float | None = None
    config_only: bool = False

    @property
    def key(self) -> str:
        """Its name in a config file."""
        return self.name.replace("_", "-")


def option(default: T, help: str, **about: Any) -> T:
    """Declare a field as an option. `about` is any of the fields of `Option` after `help`.

    The field's type is bool, int, float, str, Path or a Literal of strings; any of those or None;
    `tuple[str, ...]` for a flag that can be repeated; or, in a config file only,
    `Mapping[str, str] | None`.
    """
    return field(default=default, metadata={"help": help, **about})


def same_as(group: type[Any], name: str) -> Any:
    """Declare a field as the option that another group has."""
    declared = group.__dataclass_fields__[name]
    return option(declared.default, **declared.metadata)


def options_of(*takers: Callable[..., Any]) -> list[Option]:
    """Those of these groups and the groups within them, or of the groups that a function takes."""
    found = []
    for taker in takers:
        declared = getattr(taker, "__dataclass_fields__", {})
        for name, hint in _parameters(taker).items():
            if _is_group(hint):
                found += options_of(hint)
            elif (each := declared.get(name)) and each.metadata:
                found.append(Option(name, each.default, *_kind_and_choices(hint), **each.metadata))
    return found


def _parameters(taker: Callable[..., Any]) -> dict[str, Any]:
    return {name: hint for name, hint in _hints(taker).items() if name != "return"}


def _is_group(hint: Any) -> bool:
    return isinstance(hint, type) and is_dataclass(hint)


def _kind_and_choices(hint: Any) -> tuple[type, tuple[str, ...]]:
    if get_origin(hint) in (Union, UnionType):
        (hint,) = (arg for arg in get_args(hint) if arg is not NoneType)
    origin = get_origin(hint)
    if origin is Literal:
        return str, get_args(hint)
    if origin is not None:
        return (tuple if origin is tuple else dict), ()
    return hint, ()


def fill(taker: Callable[..., T], values: Mapping[str, Any]) -> T:
    """Make a group, or call a function, with those of `values` that it takes.

    None means the default. A group that is not among the values is made from them in its turn.
    """
    kinds, chosen = {each.name: each.kind for each in options_of(taker)}, {}
    for name, hint in _parameters(taker).items():
        value = values.get(name)
        if _is_group(hint):
            chosen[name] = value if isinstance(value, hint) else fill(hint, values)
        elif value is not None:
            chosen[name] = _as_kind(value, kinds.get(name, object))
    return taker(**chosen)


def _as_kind(value: Any, kind: type) -> Any:
    if kind is not tuple:
        return kind(value) if kind in (str, Path, int, float) else value
    if isinstance(value, Mapping):
        return as_pairs(value)
    return tuple(map(str, value)) if isinstance(value, list | tuple) else (str(value),)


def as_pairs(values: Mapping[str, object]) -> tuple[str, ...]:
    """Each as NAME=VALUE."""
    return tuple(f"{name}={_spelled(each)}" for name, each in values.items())


def _spelled(value: Any) -> str:
    return ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value)


@dataclass(frozen=True)
class NoOptions:
    pass


def given(group: Any) -> dict[str, Any]:
    """Those of a group's options that are not at their defaults."""
    values = ((each, getattr(group, each.name)) for each in options_of(type(group)))
    return {each.name: value for each, value in values if value != each.default}
