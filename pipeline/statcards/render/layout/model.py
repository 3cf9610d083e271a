"""A recipe's `card`, `back` and `pages` as typed records. See schemas/recipe-card.schema.json."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeVar

from statcards.formats import NOT_RECORDED
from statcards.render.layout.template import Condition, as_template, condition_of, names_in

# YAML that has passed `layout_breaches`, and has no type yet.
Written = Mapping[str, Any]
Align = Literal["left", "center", "right"]
Look = Literal["plain", "bold", "italic", "quiet", "rating", "shaded", "solid", "outlined", "bare"]
T = TypeVar("T")

# Each kind of block, and its options besides COMMON_OPTIONS.
OPTIONS = {
    "big": "columns color fill",
    "grid": "columns color fill",
    "rows": "columns",
    "bars": "columns from to",
    "strip": "from to",
    "stats": "columns fill style",
    "meters": "limit",
    "band": "",
    "chart": "columns label labels highlight hide_empty chances show",
    "results": "of heads dice from every_roll columns size color style",
    "roster": "columns where sort skip first highlight style size line_height",
    "fronts": "where sort",
    "table": "heads across widths size line_height align style",
    "form": "widths lines line_height numbered total repeat",
    "blanks": "widths",
    "text": "lead brief size style align color fill",
    "heading": "color fill note",
    "picture": "",
    "space": "",
    "side_by_side": "gap",
    "stack": "gap",
    "panel": "label align",
    "drawing": "with",
}
COMMON_OPTIONS = ("when", "height", "width", "rating")


class Sentence(NamedTuple):
    template: str
    when: Condition = ()


Words = tuple[Sentence, ...]  # empty if the layout gives none


@dataclass(frozen=True, eq=False)
class Value:
    """Something to show with a label; or a column of a roster, a table or a form."""

    show: Words = ()
    label: Words = ()
    note: Words = ()
    when: Condition = ()
    missing: str = NOT_RECORDED
    rating: tuple[str, ...] | None = None
    low: float | None = None  # `from`
    to: float | None = None
    align: Align | None = None
    style: Look | None = None
    width: float | None = None
    drawing: str = ""
    optional: bool = False
    shorten: bool = False
    cells: bool = False
    rule: bool = False
    count: Words = ()
    lines: int = 1

    @classmethod
    def of(cls, written: str | Written) -> Value:
        return cls(**_read({"show": written} if isinstance(written, str) else written))

    @cached_property
    def name(self) -> str:
        """The first name in what it shows."""
        return next(iter(names_of(self.show)), "")


@dataclass(frozen=True, eq=False)
class Pick:
    """Some of a group's cards, in order."""

    where: Condition = ()
    sort: tuple[str, ...] = ()
    skip: int = 0
    first: int | None = None


@dataclass(frozen=True, eq=False)
class Block(Pick):
    kind: str = ""  # a key of OPTIONS
    # What follows that key, by its type.
    values: tuple[Value, ...] = ()
    blocks: tuple[Block, ...] = ()
    words: Words = ()
    name: str = ""
    amount: float = 0
    rows: tuple[tuple[Words, ...], ...] = ()
    # Its options.
    when: Condition = ()
    height: float | None = None
    width: float = 1
    rating: tuple[str, ...] = ()
    columns: int | None = None
    color: str | None = None
    fill: str | None = None
    size: float | None = None
    style: Look | None = None
    align: Align | None = None
    gap: float | None = None
    lead: Words = ()
    brief: Words = ()
    label: Words = ()
    note: Words = ()
    low: float | None = None  # `from`
    to: float | None = None
    limit: str = ""
    labels: Mapping[str, Words] = field(default_factory=dict)
    highlight: tuple[str, ...] = ()
    hide_empty: bool = False
    show: str = ""
    chances: bool = False
    within: tuple[str, ...] = ()  # `of`
    dice: str = ""
    every_roll: bool = False
    heads: tuple[Value, ...] = ()
    across: bool = False
    widths: tuple[float, ...] = ()
    line_height: float | None = None
    lines: int = 2
    numbered: bool = False
    total: Words = ()
    repeat: int = 0

    @classmethod
    def of(cls, written: Written) -> Block:
        kind = next(key for key in written if key in OPTIONS)
        options = _read({key: each for key, each in written.items() if key != kind})
        if kind == "chart":  # whose `show` is a choice, and no text
            options["show"] = written.get("show", "")
        return cls(kind=kind, **_content(kind, written[kind]), **options)


@dataclass(frozen=True, eq=False)
class Frame:
    """A card's side, a page or a header: its blocks, and what stands around them."""

    title: Words = ()
    subtitle: Words = ()
    align: Align | None = None
    color: str | Mapping[str, str] | None = None  # or one for each group
    trim: str | None = None
    badge: Value | None = None
    emblem: str = ""  # a drawing
    pictures: bool = True
    border: bool = False
    blocks: tuple[Block, ...] | None = None  # None leaves them to `automatic`
    gap: float | None = None
    footer: Words = ()
    notes: bool | str = True
    header_height: float | None = None
    size: tuple[float, float] | None = None  # a card's, in inches
    height: float = 0  # a header's
    columns: int = 1
    one_page: bool = False
    when: Condition = ()

    @classmethod
    def of(cls, *layers: Written) -> Frame:
        """A key of a later layer replaces that of an earlier one."""
        return cls(**_read({key: each for layer in layers for key, each in layer.items()}))


@dataclass(frozen=True)
class Pages:
    cards: tuple[Pick, ...]
    group: tuple[Frame, ...]
    group_cards: tuple[Frame, ...]
    header: Frame | None
    closing: tuple[Frame, ...]

    @classmethod
    def of(cls, written: Written, for_groups: Written, for_closing: Written) -> Pages:
        """The last two hold what such pages have unless they say otherwise."""
        picks = written.get("cards", True)
        if isinstance(picks, bool):
            picks = [{}] if picks else []
        return cls(
            tuple(Pick(**_read(each)) for each in picks),
            tuple(Frame.of(for_groups, each) for each in written.get("group", ())),
            tuple(Frame.of(for_groups, each) for each in written.get("group_cards", ())),
            Frame.of(written["header"]) if "header" in written else None,
            tuple(Frame.of(for_closing, each) for each in written.get("closing", ())),
        )


def words_of(written: object) -> Words:
    """From a text, or a list of sentences that may each have a condition."""
    return tuple(
        Sentence(each["text"], condition_of(each.get("when", {})))
        if isinstance(each, dict)
        else Sentence(str(each))
        for each in as_list(written)
    )


def names_of(words: Words) -> tuple[str, ...]:
    return tuple(name for each in words for name in names_in(each.template))


def as_list(value: list[T] | T | None) -> list[T]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _read(written: Written) -> dict[str, Any]:
    return {
        _FIELD_NAMES.get(key, key): _READERS[key](each) if key in _READERS else each
        for key, each in written.items()
    }


def _content(kind: str, written: Any) -> dict[str, Any]:
    if kind in ("side_by_side", "stack", "panel"):
        return {"blocks": _blocks(written)}
    if kind in ("text", "heading"):
        return {"words": words_of(written)}
    if kind in ("form", "blanks"):
        return {"heads": _heads(written)}
    if kind in ("space", "fronts"):
        return {"amount": written}
    if kind == "table" and isinstance(written, list):
        return {"rows": tuple(tuple(map(words_of, row)) for row in written)}
    if kind in ("chart", "table", "picture", "drawing"):
        return {"name": written.lower()}
    return {"values": _values(written)}


def _blocks(written: list[Written]) -> tuple[Block, ...]:
    return tuple(map(Block.of, written))


def _values(written: str | Written | list[str | Written]) -> tuple[Value, ...]:
    return tuple(map(Value.of, written if isinstance(written, list) else [written]))


def _heads(written: list[object]) -> tuple[Value, ...]:
    return tuple(Value.of(each if isinstance(each, dict) else {"label": each}) for each in written)


def _names(written: str | list[str]) -> tuple[str, ...]:
    return tuple(str(each).lower() for each in as_list(written))


_FIELD_NAMES = {"from": "low", "with": "values", "of": "within"}
# For each key whose value is not kept as it was written.
_READERS: dict[str, Callable[[Any], object]] = {
    **dict.fromkeys(("title", "subtitle", "footer", "label", "lead", "brief"), words_of),
    **dict.fromkeys(("note", "total", "count"), words_of),
    **dict.fromkeys(("when", "where"), condition_of),
    **dict.fromkeys(("rating", "sort", "highlight", "of"), _names),
    **dict.fromkeys(("columns", "lines", "skip", "first", "repeat"), int),
    "show": lambda text: words_of(as_template(text) if isinstance(text, str) else text),
    "labels": lambda texts: {str(key).lower(): words_of(each) for key, each in texts.items()},
    "badge": lambda written: Value.of(written) if written else None,
    "emblem": lambda written: written["drawing"],
    "blocks": _blocks,
    "with": _values,
    "heads": _heads,
    "widths": tuple,
}
