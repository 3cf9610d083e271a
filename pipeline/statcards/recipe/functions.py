"""The operators and functions of formulas, each as a polars expression."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial, reduce
from typing import Any, Literal

import polars as pl
from polars import Expr

from statcards.formats import format_number, is_format
from statcards.rounding import largest_remainder

# "blank" is the type of a missing value that fits any other. A list holds text.
Type = Literal["number", "text", "test", "list", "blank"]
# "same" is whatever type all such arguments have in common. "items" are a list's, or else
# the one value as text.
Slot = Type | Literal["same", "any", "items", "table", "pairs"]

DTYPES: dict[Slot, pl.DataType | type[pl.DataType]] = {
    "number": pl.Float64,
    "text": pl.String,
    "test": pl.Boolean,
    "list": pl.List(pl.String),
    "blank": pl.Null,
}
LONGEST_TEXT = 500
# Differences smaller than this many places are the computer's, as in 0.1 + 0.2.
TRUSTED_PLACES = 9
# A sport may add rows that get no card, and stand for the whole league that each card is rated in.
IS_CARD, IN_LEAGUE, CIRCUIT = "_card", "_in_league", "_circuit"
LEAGUE_FUNCTIONS = ("league_total", "league_rate", "league_before")
_NOT_LISTED = "asks for a value that it does not list"


@dataclass(frozen=True)
class Function:
    """`more` is the type of any number of further arguments; `optional` of the last few."""

    takes: tuple[Slot, ...]
    gives: Slot
    make: Callable[..., Expr]
    more: Slot | None = None
    optional: int = 0
    # Its value depends on other rows, so each card keeps it.
    across: bool = False
    # What went wrong if it gives no value although its arguments have theirs.
    failure: str = ""
    # It expects blanks, so a division by zero in one of its arguments is no error.
    forgives: bool = False
    # It uses each argument once, so they need no columns of their own.
    inline: bool = False
    # Gives the value from the figure that the card keeps, followed by the arguments.
    finish: Callable[..., Expr] | None = None


def python_step(
    takes: tuple[Slot, ...], gives: Type, across: bool = True
) -> Callable[[Callable[..., Sequence[object]]], Function]:
    """Make a function of one that takes a list for each argument and gives a value for each row."""

    def as_function(work: Callable[..., Sequence[object]]) -> Function:
        def on_columns(columns: Sequence[pl.Series]) -> pl.Series:
            values = work(*(column.to_list() for column in columns))
            return pl.Series(values, dtype=DTYPES[gives], strict=False)

        def make(*arguments: Expr) -> Expr:
            value = pl.map_batches(arguments, on_columns, return_dtype=DTYPES[gives])
            return value.over(IS_CARD) if across else value

        return Function(takes, gives, make, across=across)

    return as_function


def trusted(x: Expr) -> Expr:
    return x.round(TRUSTED_PLACES)


def _round(x: Expr, places: Expr | None = None) -> Expr:
    if places is None:
        return trusted(x).round(mode="half_away_from_zero")
    scale = 10.0 ** places.clip(-15, 15).floor()
    return _round(x * scale) / scale


def _mod(a: Expr, b: Expr) -> Expr:
    """0.58 * 100 is a hair under 58, and must leave nothing over when it is divided by 2."""
    rest = a % b
    return pl.when(trusted(rest - b) == 0, b != 0).then(0.0).otherwise(rest)


def _unless_missing(pick: Callable[[Sequence[Expr]], Expr]) -> Callable[..., Expr]:
    return lambda *xs: pl.when(*(x.is_not_null() for x in xs)).then(pick(xs))


_least, _most = _unless_missing(pl.min_horizontal), _unless_missing(pl.max_horizontal)


def _place_in(keys: pl.Series, x: Expr) -> Expr:
    above = pl.lit(keys).search_sorted(trusted(x), side="right").cast(pl.Int64)
    return pl.when(x.is_not_null(), above > 0).then(above - 1)


def _band(table: pl.DataFrame, x: Expr) -> Expr:
    return pl.lit(table["value"]).gather(_place_in(table["key"], x))


def _lookup(table: pl.DataFrame, x: Expr) -> Expr:
    keys = table["text"].str.to_lowercase()
    return x.str.to_lowercase().replace_strict(keys, table["value"], default=None)


@python_step(("number", "text"), "text", across=False)
def _text(numbers: list[float | None], patterns: list[str | None]) -> list[str | None]:
    return [
        format_number(number, pattern)
        if number is not None and pattern and is_format(pattern)
        else None
        for number, pattern in zip(numbers, patterns, strict=True)
    ]


def as_text(x: Expr) -> Expr:
    return trusted(x + 0.0).cast(pl.String).str.strip_suffix(".0")


def _list(*items: Expr) -> Expr:
    """Blank and empty items are left out."""
    return pl.concat_list(each.fill_null([]) for each in items).list.filter(pl.element() != "")


def _join(between: Expr, *items: Expr) -> Expr:
    return _list(*items).list.join(between).str.head(LONGEST_TEXT)


def _percentile(x: Expr) -> Expr:
    others = x.count().cast(pl.Float64) - 1
    return (
        pl.when(others > 0).then(100 * (trusted(x).rank("min") - 1) / others).otherwise(50 + 0 * x)
    )


def _across(figure: Callable[[Expr], Expr]) -> Function:
    def make(x: Expr, *groups: Expr) -> Expr:
        return figure(x).cast(pl.Float64).over(IS_CARD, *groups)

    return Function(("number",), "number", make, more="any", across=True, forgives=True)


def league_total(x: Expr) -> Expr:
    return SUMMARIES["total"](pl.when(IN_LEAGUE).then(x))


def league_rate(count: Expr, tries: Expr) -> Expr:
    """Over the rows that have both. A card keeps one figure for it, and two for two totals."""
    counts, whole = (
        league_total(pl.when((count + tries).is_not_null()).then(x)) for x in (count, tries)
    )
    return pl.when(whole != 0).then(counts / whole)


def _league_before(x: Expr, key: Expr) -> Expr:
    own = pl.when(IN_LEAGUE).then(x).fill_null(0)
    order = [trusted(key).fill_null(math.inf), pl.int_range(pl.len())]
    return (own.cum_sum() - own).over(CIRCUIT, order_by=order)


def _among_peers(work: Callable[..., Any], figures: list[Expr], groups: Sequence[Expr]) -> Expr:
    """A function of `samples`. Cards are pooled with cards, and a league's rows with its rows."""

    def on_columns(columns: Sequence[pl.Series]) -> pl.Series:
        *arrays, is_card = (column.to_numpy() for column in columns)
        found = work(*arrays, is_card)
        if not is_card.all():
            found[~is_card] = work(*arrays, ~is_card)[~is_card]
        return pl.Series(found, nan_to_null=True)

    group = pl.struct(IS_CARD, *(x.alias(str(n)) for n, x in enumerate(groups))).rank("dense")
    return pl.map_batches([*figures, group, IS_CARD], on_columns, return_dtype=pl.Float64)


def _own_share(worth: Expr, tries: Expr, full: Expr, *groups: Expr) -> Expr:
    """Blank for a card that is all his own, so that it keeps nothing."""

    def work(worth: Any, tries: Any, full: Any, *rest: Any) -> Any:
        from statcards.recipe.samples import own_shares  # only a build waits for numpy to load

        return own_shares(worth, tries, full.max(initial=0), *rest)

    return _among_peers(work, [worth, tries, full.fill_null(0)], groups).replace(1, None)


def _pooled_rate(count: Expr, tries: Expr, share: Expr, *groups: Expr) -> Expr:
    def work(*figures: Any) -> Any:
        from statcards.recipe.samples import pooled_rates

        return pooled_rates(*figures)

    return pl.when(share < 1).then(_among_peers(work, [count, tries, share], groups))


def _filled(pooled: Expr, count: Expr, tries: Expr, share: Expr) -> Expr:
    own = pl.when(tries != 0).then(count / tries).otherwise(0 * count)
    return pl.when(share < 1).then(share * own + (1 - share) * pooled).when(tries != 0).then(own)


def _share(room: Expr, which: Expr, *counts: Expr, fills: bool) -> Expr:
    """One count's part of the room. Unless it `fills`, counts that fit are left as they are."""

    def on_columns(columns: Sequence[pl.Series]) -> pl.Series:
        import numpy as np

        table = np.column_stack([column.to_numpy() for column in columns])
        is_listed = np.isin(table[:, 1], range(1, len(counts) + 1))
        is_sound = np.isfinite(table).all(axis=1) & is_listed & (table[:, 0] >= 0)
        size, place, own = np.hsplit(table[is_sound], [1, 2])
        whole = own.sum(axis=1, keepdims=True)
        dealt = largest_remainder(own / np.where(whole > 0, whole, np.inf), np.floor(size))
        own = np.where((whole > size) | (fills & (whole > 0)), dealt, own)
        picked = np.full(len(table), np.nan)
        picked[is_sound] = np.take_along_axis(own, place.astype(int) - 1, axis=1).ravel()
        return pl.Series(picked, nan_to_null=True)

    return pl.map_batches([room, which, *counts], on_columns, return_dtype=pl.Float64)


def _has(items: Expr, text: Expr) -> Expr:
    return items.list.eval(pl.element().str.to_lowercase()).list.contains(text.str.to_lowercase())


def _by_most(*pairs: Expr) -> Expr:
    items = (pl.struct(n=-n, text=text) for n, text in zip(pairs[::2], pairs[1::2], strict=True))
    field = pl.element().struct.field
    known = pl.concat_list(items).list.filter((field("n") < 0) & field("text").is_not_null())
    return known.list.eval(field("text").sort_by(field("n"), maintain_order=True))


def _arithmetic(make: Callable[..., Expr], count: int = 1, **details: Any) -> Function:
    number: Slot = "number"
    return Function((number,) * count, "number", make, **details)


# Of two numbers they test the difference from 0; of two texts, the texts in lower case.
COMPARISONS = {"=": "eq", "<>": "ne", "<": "lt", "<=": "le", ">": "gt", ">=": "ge"}
# These give one value for a whole group, and so can be taken over another kind of card.
SUMMARIES: dict[str, Callable[[Expr], Expr]] = {
    "total": lambda x: pl.when(x.count() > 0).then(x.sum()),
    "mean": Expr.mean,
    "median": Expr.median,
    "highest": Expr.max,
    "lowest": Expr.min,
}
FUNCTIONS: dict[str, Function] = {
    "+": _arithmetic(operator.add, 2, inline=True),
    "-": _arithmetic(operator.sub, 2, inline=True),
    "*": _arithmetic(operator.mul, 2, inline=True),
    "/": _arithmetic(lambda a, b: pl.when(b != 0).then(a / b), 2, failure="divides by zero"),
    "^": _arithmetic(operator.pow, 2, failure="takes a power that has no value"),
    "&": Function(
        ("text", "text"), "text", lambda a, b: (a + b).str.head(LONGEST_TEXT), inline=True
    ),
    **{
        sign: Function(("same", "same"), "test", getattr(operator, name), inline=True)
        for sign, name in COMPARISONS.items()
    },
    "and": Function(("test",), "test", lambda *xs: reduce(operator.and_, xs), more="test"),
    "or": Function(("test",), "test", lambda *xs: reduce(operator.or_, xs), more="test"),
    "not": Function(("test",), "test", operator.invert, inline=True),
    "if": Function(
        ("test", "same", "same"), "same", lambda t, a, b: pl.when(t).then(a).when(~t).then(b)
    ),
    "round": _arithmetic(_round, 2, optional=1),
    "floor": _arithmetic(lambda x: trusted(x).floor()),
    "ceil": _arithmetic(lambda x: trusted(x).ceil()),
    "abs": _arithmetic(Expr.abs),
    "sqrt": _arithmetic(Expr.sqrt, failure="takes the square root of a negative number"),
    "ln": _arithmetic(Expr.log, failure="takes the logarithm of a number that is not above 0"),
    "exp": _arithmetic(Expr.exp, failure="gives a number that is too large"),
    "mod": _arithmetic(_mod, 2, failure="divides by zero"),
    "min": _arithmetic(_least, 2, more="number"),
    "max": _arithmetic(_most, 2, more="number"),
    "clamp": _arithmetic(lambda x, low, high: _least(_most(x, low), high), 3),
    **{name: _across(figure) for name, figure in SUMMARIES.items()},
    "rank": _across(lambda x: trusted(x).rank("min", descending=True)),
    "place": _across(lambda x: (-trusted(x)).rank("ordinal")),
    "percentile": _across(_percentile),
    "league_total": _arithmetic(lambda x: league_total(x).over(CIRCUIT), across=True),
    "league_rate": _arithmetic(lambda *xs: league_rate(*xs).over(CIRCUIT), 2, across=True),
    "league_before": _arithmetic(_league_before, 2, across=True),
    "own_share": _arithmetic(
        _own_share, 3, more="any", across=True, finish=lambda share, *_: share.fill_null(1)
    ),
    "filled": _arithmetic(
        _pooled_rate, 3, more="any", across=True, finish=_filled, failure="divides by zero"
    ),
    "fit": _arithmetic(partial(_share, fills=False), 3, more="number", failure=_NOT_LISTED),
    "deal": _arithmetic(partial(_share, fills=True), 3, more="number", failure=_NOT_LISTED),
    "has": Function(("list", "text"), "test", _has),
    "by_most": Function(("number", "text"), "list", _by_most, more="pairs"),
    "first": Function(("list",), "text", lambda x: x.list.first()),
    "band": Function(
        ("table", "number"), "same", _band, failure="has a value below its table's lowest key"
    ),
    "lookup": Function(
        ("table", "text"), "same", _lookup, failure="looks up a key that is not in its table"
    ),
    "missing": Function(("any",), "test", Expr.is_null, forgives=True),
    "first_of": Function(("same", "same"), "same", pl.coalesce, more="same"),
    "text": Function(_text.takes, "text", _text.make, failure="has no such number format"),
    "upper": Function(("text",), "text", lambda x: x.str.to_uppercase().str.head(LONGEST_TEXT)),
    "contains": Function(
        ("text", "text"),
        "test",
        lambda x, part: x.str.to_lowercase().str.contains(part.str.to_lowercase(), literal=True),
    ),
    "join": Function(("text", "items"), "text", _join, more="items"),
    "list": Function(("items",), "list", _list, more="items"),
}
