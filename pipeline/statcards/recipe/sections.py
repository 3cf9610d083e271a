"""A recipe's sections as typed records. Each field is a key of schemas/recipe.schema.json."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields
from types import MappingProxyType
from typing import Annotated, Any, Literal, NamedTuple

from statcards.read.columns import Column, columns_of
from statcards.read.yamlfile import Place
from statcards.recipe.typed import typed

# YAML that has passed the schema, and has no type yet.
Data = Mapping[str, Any]
Plain = str | int | float | bool | None
Table = Mapping[str, Plain]
Condition = Mapping[str, Plain | list[Plain]]  # the values that some parameters must have
ONLY_DIE = "roll"
_NOTHING: Data = MappingProxyType({})


def label_of(name: str) -> str:
    """For what has no `label`."""
    words = name.replace("_", " ").replace(".", " ")
    return words[:1].upper() + words[1:]


def _formula_text(written: object) -> str:
    return str(written).lower() if isinstance(written, bool) else str(written).strip()


FormulaText = Annotated[str, _formula_text]


class Repeat(NamedTuple):
    """What `each` wrote an entry out from. All but `item` still have their @."""

    item: str
    name: str
    formula: str
    about: str


class Case(NamedTuple):
    """Another formula for a step or a rating: with some parameters, or for some of its `each`."""

    formula: FormulaText
    when: Condition = _NOTHING
    each: Sequence[str] = ()
    about: str = ""


class Entry(NamedTuple):
    """A step, a rating, a chart's result, a note or a `keep`. Each has only some of the keys."""

    formula: FormulaText = "true"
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


def _entry(written: Data | Plain) -> Entry:
    if not isinstance(written, Mapping):
        return Entry(_formula_text(written))
    is_note = "say" in written
    keys, formula_key = {"print": is_note, **written}, "when" if is_note else "formula"
    formula = keys.pop(formula_key, True)
    return typed(Entry, keys | {"formula": formula, "formula_at": (formula_key,)})


Entries = Mapping[str, Annotated[Entry, _entry]]


class ChartEntry(NamedTuple):
    dice: str
    results: Entries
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

    @property
    def main_results(self) -> list[str]:
        """Without those that are varieties of others."""
        return [name for name, each in self.results.items() if not each.counts_as]


class Parameter(NamedTuple):
    name: str  # with dots, if it stands in a group
    place: Place
    value: Plain | list[Plain]
    about: str = ""
    least: float | None = None
    most: float | None = None
    whole: bool = False
    choices: Sequence[Plain] = ()


def parameters_in(entries: Data, place: Place = ("parameters",)) -> Iterator[Parameter]:
    for key, entry in entries.items():
        if isinstance(entry, dict) and "value" not in entry:
            yield from parameters_in(entry, (*place, key))
        else:
            keys = entry if isinstance(entry, dict) else {"value": entry}
            yield Parameter(".".join(map(str, (*place[1:], key))), (*place, key), **keys)


class OwnFunction(NamedTuple):
    takes: Sequence[str]
    formula: FormulaText


class CheckLine(NamedTuple):
    real: str
    card: str
    within: float | None = None


class Check(NamedTuple):
    sample: str
    lines: Mapping[str, CheckLine]
    unit: str = ""


class Example(NamedTuple):
    rows: Sequence[Data]
    expect: Data
    about: str = ""


class SideEntry(NamedTuple):
    times: FormulaText
    kind: str = ""
    real: Mapping[str, FormulaText] = _NOTHING


def _dice(written: object) -> dict[str, str]:
    named = written if isinstance(written, dict) else {ONLY_DIE: written}
    return {name: str(each).strip() for name, each in named.items()}


class RollEntry(NamedTuple):
    dice: Annotated[Mapping[str, str], _dice] = _NOTHING  # by the names that `go` has for them
    read: str = ""
    go: str | Mapping[str, str] | None = None


class PlayEntry(NamedTuple):
    sides: Mapping[str, SideEntry]
    rolls: Mapping[str, RollEntry]
    lines: Mapping[str, FormulaText] = _NOTHING
    about: str = ""
    league: str = ""
    per: float = 100
    within: float | Mapping[str, float] = 1
    judge: Literal["typical", "largest"] = "typical"  # the miss that `within` limits
    totals_within: Mapping[str, float] = _NOTHING  # in per cent
    stress: Mapping[str, float] = _NOTHING


class ChoiceEntry(NamedTuple):
    step: str  # which the play's rolls read, and each contestant sets before each period
    formula: str


class ContestEntry(NamedTuple):
    between: Literal["cards", "groups"]
    play: str
    turns: int
    periods: int = 1
    score: Mapping[str, int] = _NOTHING
    wins: Sequence[str] = ()  # the results that end it, for the one whose turn it is
    loses: Sequence[str] = ()
    stoppage: int | str | None = None
    decision: Literal["points", "periods"] = "points"
    margin: int | None = None  # the lead in points that wins when the periods are level
    first: Literal["named", "toss"] = "named"
    choice: ChoiceEntry | None = None
    season: Literal["league", "knockout"] = "league"
    words: Mapping[str, str] = _NOTHING

    def word(self, usual: str) -> str:
        """The game's own word for a contest, a period or a stoppage."""
        return self.words.get(usual, usual)


@dataclass(frozen=True)
class KindSections:
    """What stands under one of the `kinds`, or at the top of a recipe for all of them."""

    reads: str = ""
    columns: Annotated[Sequence[Column], columns_of] = ()
    table: str = ""  # the file or sheet whose players get this kind of card
    keep: Annotated[Entry | None, _entry] = None
    steps: Entries = field(default_factory=dict)
    ratings: Entries = field(default_factory=dict)
    charts: Mapping[str, ChartEntry] = field(default_factory=dict)
    notes: Entries = field(default_factory=dict)
    check: Check | None = None
    explain: Mapping[str, Sequence[str]] = field(default_factory=dict)  # did, faced and gives
    card: Data = field(default_factory=dict)
    back: Data = field(default_factory=dict)

    def within(self, top: "KindSections") -> "KindSections":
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
    parameters: Annotated[Sequence[Parameter], lambda section: [*parameters_in(section)]] = ()
    tables: Mapping[str, Table] = field(default_factory=dict)
    functions: Mapping[str, OwnFunction] = field(default_factory=dict)
    kinds: Mapping[str, KindSections] = field(default_factory=dict)
    plays: Mapping[str, PlayEntry] = field(default_factory=dict)
    contest: ContestEntry | None = None
    pages: Data = field(default_factory=dict)
    examples: Sequence[Example] = ()

    @property
    def has_tables_by_kind(self) -> bool:
        """Otherwise all the kinds of a table's recipe start from the same rows."""
        return any(kind.columns or kind.table for kind in self.kinds.values())


def sections_of(written: Data) -> Sections:
    if any("columns" in kind for kind in written.get("kinds", {}).values()):
        written = {"columns": {}, **written}
    return typed(Sections, written)
