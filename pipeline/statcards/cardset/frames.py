"""Cards as a frame: a row a card, and a column for each figure, named by its place on the card.

The columns are such as `name`, `stats.hr`, `basis.league.walks` and `ratings.lines.single`.
One that starts with an underscore is working, and reaches no card.
"""

from __future__ import annotations

from collections.abc import Sequence
from types import NoneType
from typing import Any, cast

import polars as pl

from statcards.cardset.model import Card


def to_cards(frame: pl.DataFrame) -> list[Card]:
    """A null is left off its card, except that an empty rating such as `ratings.power` stays."""
    cards: list[dict[str, object]] = [{} for _ in range(frame.height)]
    holders: dict[tuple[str, ...], list[dict[str, Any]]] = {(): cards}
    for column in frame:
        if column.name.startswith("_"):
            continue
        *parents, key = column.name.split(".")
        for depth in range(1, len(parents) + 1):
            if (path := tuple(parents[:depth])) not in holders:
                holders[path] = [each.setdefault(path[-1], {}) for each in holders[path[:-1]]]
        keeps_nulls = parents == ["ratings"]
        for holder, value in zip(holders[tuple(parents)], _plain(column), strict=True):
            if value is not None or keeps_nulls:
                holder[key] = value
    for path in reversed(holders):
        if path not in ((), ("stats",), ("ratings",)):
            for holder, parent in zip(holders[path], holders[path[:-1]], strict=True):
                if not holder:
                    del parent[path[-1]]
    return cast(list[Card], cards)


def _plain(column: pl.Series) -> list[Any]:
    """39.0 is 39, as it will be when the set is read again."""
    values = column.to_list()
    if not column.dtype.is_float():
        return values
    return [int(each) if each is not None and each.is_integer() else each for each in values]


def column_of(
    cards: Sequence[Card], name: str, known: dict[str, list[Any]] | None = None
) -> list[Any]:
    """What a column of that name holds for each card. Calls that share `known` share their work."""
    known = {} if known is None else known
    if name not in known:
        holder, _, key = name.rpartition(".")
        holders: Sequence[Any] = column_of(cards, holder, known) if holder else cards
        known[name] = [h.get(key) if type(h) is dict else _item(h, key) for h in holders]
    return known[name]


def _item(holder: Any, key: str) -> Any:
    """A list's items are numbered from 1."""
    has_it = isinstance(holder, list) and key.isdigit() and 0 < int(key) <= len(holder)
    return holder[int(key) - 1] if has_it else None


def series_of(values: Sequence[Any], dtype: Any) -> pl.Series:
    """Values that people may have typed. A list's text is its first item; a misfit is null."""
    if dtype == pl.String:
        values = [next(iter(each), None) if isinstance(each, list) else each for each in values]
        return pl.Series([each if each is None else str(each) for each in values], dtype=dtype)
    if dtype == pl.List:
        lists = [list(map(str, each)) if isinstance(each, list) else None for each in values]
        return pl.Series(lists, dtype=dtype)
    fitting = {pl.Float64: (int, float), pl.Boolean: (bool,)}.get(dtype, ())
    if not set(map(type, values)) <= {*fitting, NoneType}:
        values = [each if type(each) in fitting else None for each in values]
    return pl.Series(values, dtype=dtype)
