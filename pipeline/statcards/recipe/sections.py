"""A recipe's sections as typed records. Each field is a key of schemas/recipe.schema.json."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields
from types import MappingProxyType
from typing import Any, Literal, NamedTuple, Self, TypeVar

from statcards.read.columns import Column, columns_of
from statcards.read.yamlfile import Place
from statcards.recipe.play_sections import ContestEntry, PlayEntry

# YAML that has passed the schema, and has no type yet.
Data = Mapping[str, Any]
Plain = str | int | float | bool | None
Table = Mapping[str, Plain]
Condition = Mapping[str, Plain | list[Plain]]  # the values that some parameters must have
_NOTHING: Mapping[str, Any] = MappingProxyType({})
_Record = TypeVar("_Record")


@dataclass(frozen=True)
class Repeat:
    """What `each` wrote an entry out from. All but `item` still have their @."""

    item: str
    name: str
    formula: str
    about: str


@dataclass(frozen=True)
class Case:
    """Another formula for a step or a rating: with some parameters, or for some of its `each`."""

    formula: str
    when: Condition = field(default_factory=dict)
    each: Sequence[str] = ()
    about: str = ""

    @classmethod
    def of(cls, written: Data) -> Case:
        texts = {
            "formula": _formula_text(written["formula"]),
            "each": tuple(map(str, written.get("each", ()))),
        }
        return cls(**{**written, **texts})


class Entry(NamedTuple):
    """A step, a rating, a chart's result, a note or a `keep`. Each has only some of the keys."""

    formula: str = "true"
    formula_at: Place = ()  # the key that holds it, unless the entry is a bare formula
    about: str = ""
    label: str = ""
    each: Sequence[str] = ()
    when: Condition = _NOTHING
    cases: Sequence[Case] = ()
    heading: str = ""
    in_brief: str = ""  # for `explain`, in place of a long sum that `each` wrote out
    repeats: Repeat | None = None
    optional: bool = False
    print: bool = False
    # A rating's.
    format: str = ""
    order: Sequence[Plain] = ()
    better: Literal["higher", "lower", "neither"] | None = None
    step: float = 1
    least: float | None = None
    most: float | None = None
    whole: bool = False
    also: Sequence[str] = ()
    words: Table = _NOTHING
    fit: str = ""
    pull: float = 0
    overall: bool = False
    # A chart result's.
    counts_as: str = ""
    fixed: bool = False
    split: bool = True
    # A note's. Its `when` is the formula.
    say: str = ""
    warn: bool = False
    stop: bool = False
    column: str = "name"
    code: str = ""
    remedy: str = ""

    @classmethod
    def of(cls, written: Data | Plain) -> Entry:
        if not isinstance(written, Mapping):
            return cls(_formula_text(written))
        is_note = "say" in written
        keys = {"print": is_note, **written}
        formula_key = "when" if is_note else "formula"
        formula = _formula_text(keys.pop(formula_key, True))
        keys |= {key: str(keys[key]) for key in ("label", "format") if key in keys}
        keys |= {key: tuple(map(str, keys[key])) for key in ("each", "also") if key in keys}
        keys["cases"] = tuple(map(Case.of, keys.get("cases", ())))
        return cls(formula, (formula_key,), **keys)


@dataclass(frozen=True)
class ChartEntry:
    dice: str
    results: Mapping[str, Entry]
    label: str = ""
    about: str = ""
    print: bool = False
    scale_down: bool = False
    scale_up: bool = False
    best_totals: bool = False
    columns: Sequence[str] = ()
    split: str = ""
    show: Literal["ranges", "rolls"] | None = None
    fit: str = ""

    @classmethod
    def of(cls, written: Data) -> ChartEntry:
        keys = {**written, "results": _each(written["results"], Entry.of)}
        keys |= {key: str(keys[key]) for key in ("dice", "label") if key in keys}
        keys["columns"] = tuple(map(str, keys.get("columns", ())))
        return cls(**keys)

    @property
    def main_results(self) -> list[str]:
        """Without those that are varieties of others."""
        return [name for name, each in self.results.items() if not each.counts_as]


@dataclass(frozen=True)
class Parameter:
    name: str  # with dots, if it stands in a group
    place: Place
    value: Plain | list[Plain]
    about: str = ""
    least: float | None = None
    most: float | None = None
    whole: bool = False
    choices: Sequence[Plain] = ()


@dataclass(frozen=True)
class OwnFunction:
    takes: Sequence[str]
    formula: str

    @classmethod
    def of(cls, written: Data) -> OwnFunction:
        return cls(written["takes"], _formula_text(written["formula"]))


@dataclass(frozen=True)
class CheckLine:
    real: str
    card: str
    within: float | None = None


@dataclass(frozen=True)
class Check:
    sample: str
    lines: Mapping[str, CheckLine]
    unit: str = ""

    @classmethod
    def of(cls, written: Data) -> Check:
        return cls(**{**written, "lines": _each(written["lines"], lambda line: CheckLine(**line))})


@dataclass(frozen=True)
class Example:
    rows: Sequence[Data]
    expect: Mapping[str, Data | None]
    about: str = ""


@dataclass(frozen=True)
class KindSections:
    """What stands under one of the `kinds`, or at the top of a recipe for all of them."""

    reads: str = ""
    columns: Sequence[Column] = ()
    table: str = ""  # the file or sheet whose players get this kind of card
    keep: Entry | None = None
    steps: Mapping[str, Entry] = field(default_factory=dict)
    ratings: Mapping[str, Entry] = field(default_factory=dict)
    charts: Mapping[str, ChartEntry] = field(default_factory=dict)
    notes: Mapping[str, Entry] = field(default_factory=dict)
    check: Check | None = None
    explain: Mapping[str, Sequence[str]] = field(default_factory=dict)  # did, faced and gives
    card: Data = field(default_factory=dict)
    back: Data = field(default_factory=dict)

    @classmethod
    def of(cls, written: Data) -> Self:
        return cls(**{key: _READERS.get(key, _same)(each) for key, each in written.items()})

    def within(self, top: KindSections) -> KindSections:
        """One kind's sections, together with those for all kinds."""
        merged = {}
        for each in fields(KindSections):
            own, shared = getattr(self, each.name), getattr(top, each.name)
            merged[each.name] = shared | own if isinstance(own, dict) else own or shared
        # Every list of columns has a `name`, whether the recipe says anything of it or not.
        own_columns = (each for each in self.columns if each.name != "name" or each.headings)
        merged["columns"] = list({c.name: c for c in (*top.columns, *own_columns)}.values())
        return KindSections(**merged)


@dataclass(frozen=True, kw_only=True)
class Sections(KindSections):
    format: int
    name: str
    title: str = ""
    about: str = ""
    credits: Sequence[str] = ()
    extends: str = ""
    calls: str = ""
    noun: str = ""
    group: str | None = None
    playing_time: str | None = None
    sort: Sequence[str] = ()
    summary: Sequence[str] = ()
    unit: str = ""
    parameters: Sequence[Parameter] = ()
    tables: Mapping[str, Table] = field(default_factory=dict)
    functions: Mapping[str, OwnFunction] = field(default_factory=dict)
    kinds: Mapping[str, KindSections] = field(default_factory=dict)
    plays: Mapping[str, PlayEntry] = field(default_factory=dict)
    contest: ContestEntry | None = None
    pages: Data = field(default_factory=dict)
    examples: Sequence[Example] = ()

    @classmethod
    def of(cls, written: Data) -> Self:
        if any("columns" in kind for kind in written.get("kinds", {}).values()):
            written = {"columns": {}, **written}
        return super().of(written)

    @property
    def has_tables_by_kind(self) -> bool:
        """Otherwise all the kinds of a table's recipe start from the same rows."""
        return any(kind.columns or kind.table for kind in self.kinds.values())


def parameters_in(entries: Data, place: Place = ("parameters",)) -> Iterator[Parameter]:
    for key, entry in entries.items():
        if isinstance(entry, dict) and "value" not in entry:
            yield from parameters_in(entry, (*place, key))
        else:
            keys = entry if isinstance(entry, dict) else {"value": entry}
            yield Parameter(".".join(map(str, (*place[1:], key))), (*place, key), **keys)


def _formula_text(written: object) -> str:
    return str(written).lower() if isinstance(written, bool) else str(written).strip()


def _each(section: Data, read: Callable[[Data], _Record]) -> dict[str, _Record]:
    return {name: read(entry) for name, entry in section.items()}


def _same(value: object) -> object:
    return value


# For each key whose value is not kept as it was written.
_READERS: dict[str, Callable[..., Any]] = {
    "title": str,
    "columns": columns_of,
    "parameters": lambda section: list(parameters_in(section)),
    "functions": lambda section: _each(section, OwnFunction.of),
    "keep": Entry.of,
    "steps": lambda section: _each(section, Entry.of),
    "ratings": lambda section: _each(section, Entry.of),
    "charts": lambda section: _each(section, ChartEntry.of),
    "notes": lambda section: _each(section, Entry.of),
    "check": Check.of,
    "plays": lambda section: _each(section, PlayEntry.of),
    "contest": ContestEntry.of,
    "explain": lambda section: {k: [v] if isinstance(v, str) else v for k, v in section.items()},
    "kinds": lambda section: _each(section, KindSections.of),
    "examples": lambda section: [Example(**each) for each in section],
}
