"""Finding the slips in a recipe's `card`, `back` and `pages`. It imports nothing that draws."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from statcards.formats import EXAMPLES, is_format
from statcards.names import did_you_mean, listed
from statcards.read.schema import Breach, breaches
from statcards.read.yamlfile import Place
from statcards.recipe.dice import Dice
from statcards.recipe.model import Kind, Recipe
from statcards.render.colors import NAMED, color_named
from statcards.render.layout.model import COMMON_OPTIONS, OPTIONS, Written, as_list
from statcards.render.layout.template import SLOT, as_template, condition_of, names_in

MOST_PARTS = 5000  # values in one section
DEEPEST = 14  # keys and list places: blocks within blocks, four deep
MOST_ROLLS_LISTED = 100

# What every card has, besides its recipe's names.
_INSIDE = {
    "group": "name code count",
    "set": "title edition year source rules by_name",
    "box": "avg obp slg era whip so9 wl ip team club standing hand position positions estimated",
}
_ALWAYS = ["id", "name", "role", "version", "owner", "game", "house", "group", "set"]
_ALWAYS += [f"{name}.{key}" for name, keys in _INSIDE.items() for key in keys.split()]
_FIELDS = {"big", "grid", "rows", "bars", "strip", "stats", "meters", "band", "results", "roster"}
_FIELDS |= {"with", "badge", "show"}
_TEXTS = {"title", "subtitle", "footer", "notes", "note", "text", "heading", "lead", "label"}
_TEXTS |= {"brief", "table", "form", "blanks", "heads", "count", "total"}
_BLOCK_LISTS = ("blocks", "stack", "side_by_side", "panel")
_LISTS = (*_BLOCK_LISTS, "group", "group_cards", "closing")
_COLORS = ("main", "trim", "pale", *NAMED)


@dataclass(frozen=True)
class _Known:
    """What a section may name, in lower case."""

    names: Collection[str]  # one that ends in a dot stands for any name inside it
    charts: Mapping[str, Collection[str]]  # with their results
    ordered: Collection[str]  # the ratings that have an `order`
    drawings: Collection[str]
    tables: Mapping[str, int]  # with how many entries each has
    is_within: bool = False  # names are those inside an `of`, which only the cards know


def layout_breaches(recipe: Recipe, python_names: Callable[[str], Collection[str]]) -> list[Breach]:
    """`python_names` gives the drawings, or the values, that this recipe may use."""
    return [
        breach
        for place, layout, kinds in _sections(recipe)
        for breach in _section_breaches(layout, _known(recipe, kinds, python_names), place)
    ]


def names_mentioned(recipe: Recipe) -> set[str]:
    """All that its layouts may be naming, with the first part of each that has a dot."""
    names = set[str]()
    for place, layout, _ in _sections(recipe):
        for at, value in _parts(layout, place):
            for text in (str(at[-1]), value) if isinstance(value, str) else (str(at[-1]),):
                names.update(names_in(text), [text.lower().removeprefix("not ").strip("- ")])
    return names | {name.partition(".")[0] for name in names}


def _sections(recipe: Recipe) -> Iterator[tuple[Place, Written, list[Kind]]]:
    """Each with the kinds of card whose names it may use."""
    top, kinds = recipe.sections, list(recipe.kinds.values())
    for key, layout in (("pages", top.pages), ("card", top.card), ("back", top.back)):
        yield (key,), layout, kinds
    for name, own in top.kinds.items():
        for key, layout in (("card", own.card), ("back", own.back)):
            yield ("kinds", name, key), layout, [recipe.kinds[name]]


def _known(
    recipe: Recipe, kinds: list[Kind], python_names: Callable[[str], Collection[str]]
) -> _Known:
    names = [*_ALWAYS, *map(str.lower, recipe.parameters)]
    names += [f"{name}." for name in python_names("values") if name not in _INSIDE]
    # A sport, or a step in Python, keeps facts of its own; and such a step may store ratings.
    if not recipe.sections.columns or recipe.sections.calls:
        names += ["group.", "set."]
    if recipe.sections.calls:
        names.append("ratings.")
    charts: dict[str, list[str]] = {}
    ordered = []
    for kind in kinds:
        names += [*kind.names, *map(str.lower, kind.charts)]
        names += [f"{name}." for name, key in kind.names.items() if kind.types.get(key) == "list"]
        names += [name.rpartition(".")[0].lower() for name in kind.ratings if "." in name]
        charts |= {n.lower(): list(map(str.lower, c.results)) for n, c in kind.charts.items()}
        ordered += [name.lower() for name, each in kind.ratings.items() if each.entry.order]
    tables = {name.lower(): len(each) for name, each in recipe.sections.tables.items()}
    return _Known(names, charts, ordered, python_names("drawing"), tables)


def _section_breaches(data: Written, known: _Known, place: Place) -> list[Breach]:
    if not data:
        return []
    slips = []
    for count, (at, value) in enumerate(_parts(data, place)):
        if count > MOST_PARTS or len(at) - len(place) > DEEPEST:
            message = "This layout is too large, or has too many blocks within blocks."
            return [Breach(at, "layout-too-large", message, "Make it simpler.")]
        if at[-1] in _LISTS and isinstance(value, dict):
            remedy = "Start each item under it with a dash and a space."
            slips.append(Breach(at, "bad-value", "This must be a list.", remedy))
        elif isinstance(value, str) and isinstance(at[-1], int) and at[-2] in _BLOCK_LISTS:
            remedy = f"Say how to show it, as in `- big: {value[:40]}` or `- text: {value[:40]}`."
            slips.append(Breach(at, "bad-block", "This is not a block.", remedy))
        elif isinstance(value, dict) and value and all(each is None for each in value.values()):
            message, remedy = "Braces are read as text only in quotes.", "Put the text in quotes."
            if at[-1] in _FIELDS | _TEXTS or isinstance(at[-1], int):
                slips.append(Breach(at, "needs-quotes", message, remedy))
        elif value is None and at[-1] in ("color", "trim", "fill"):
            remedy = 'Put a colour that starts with # in quotes, as in "#14386b".'
            slips.append(Breach(at, "needs-quotes", "There is no colour here.", remedy))
    return (
        slips
        or breaches(data, f"recipe-card#/$defs/{place[-1]}", place)
        or list(_check(data, place, known))
    )


def _parts(value: object, place: Place) -> Iterator[tuple[Place, Any]]:
    yield place, value
    if isinstance(value, dict | list):
        for key, each in enumerate(value) if isinstance(value, list) else value.items():
            yield from _parts(each, (*place, key))


def _check(value: Any, place: Place, known: _Known, key: str = "") -> Iterator[Breach]:
    """`key` is the nearest key above, which says what the value is."""
    if isinstance(value, list):
        for number, each in enumerate(value):
            yield from _check(each, (*place, number), known, key)
    elif key in ("when", "where"):
        for name, _ in condition_of(value):
            yield from _name(name, place, known)
    elif isinstance(value, dict):
        if key in _BLOCK_LISTS:
            yield from _block(value, place, known)
        if "roster" in value:
            known = replace(known, names=[*known.names, "row", "row.rank"])
        for inner, each in value.items():
            if inner == "show" and "chart" in value:  # a choice, where elsewhere it is a name
                continue
            meaning = {"color": key, "labels": "label"}.get(key, str(inner))
            own = replace(known, is_within=True) if inner == "results" and "of" in value else known
            yield from _check(each, (*place, inner), own, meaning)
    elif isinstance(value, str):
        yield from _word(value, place, known, key)


def _word(text: str, place: Place, known: _Known, key: str) -> Iterator[Breach]:
    is_color = key in ("color", "trim", "fill")
    if known.is_within and key in ("results", "show"):
        return
    if key in _FIELDS | _TEXTS or (is_color and names_in(text)):
        # In a list of sentences, a bare word is just a word.
        is_field = key in _FIELDS and place[-2] != "show"
        yield from _template(as_template(text) if is_field else text, place, known)
    elif is_color and text.lower() not in _COLORS and not color_named(text):
        remedy = did_you_mean(text, _COLORS, f'Write "#rrggbb", or one of {listed(_COLORS, "or")}.')
        yield Breach(place, "bad-color", "This is not a colour.", remedy, text)
    elif key in ("sort", "of", "limit") or (key == "rating" and "ratings." not in known.names):
        yield from _name(text.removeprefix("-") if key == "sort" else text, place, known)
    elif key == "drawing":
        yield from _among(text, known.drawings, "drawing for this game", place)
    elif key == "chart":
        yield from _among(text.lower(), known.charts, "chart", place)


def _block(block: Written, place: Place, known: _Known) -> Iterator[Breach]:
    kinds = [key for key in block if key in OPTIONS]
    if len(kinds) != 1:
        message = f"This is both {listed(kinds)}." if kinds else "This does not say what it shows."
        remedy = "Start each block with a dash." if kinds else f"Add {listed(OPTIONS, 'or')}."
        yield Breach(place, "bad-block", message, remedy)
        return
    options = [*OPTIONS[kinds[0]].split(), *COMMON_OPTIONS]
    for key in block:
        if key not in (*kinds, *options):
            remedy = f"Its options are {listed(options)}."
            yield Breach(
                (*place, key), "unknown-field", f"`{kinds[0]}` has no such option.", remedy
            )
    if (results := known.charts.get(block.get("chart", "").lower())) is not None:
        for key in ("labels", "highlight"):
            names = block.get(key, ())
            for name in [names] if isinstance(names, str) else names:
                yield from _among(str(name).lower(), results, "result", (*place, key))
    yield from _needs(block, place)
    if (
        isinstance(name := block.get("table"), str)
        and "." in name
        and name.lower() not in known.tables
    ):
        yield from _name(name, (*place, "table"), known)
    elif isinstance(name, str):
        yield from _among(name.lower(), known.tables, "table in `tables`", (*place, "table"))
        if known.tables.get(name.lower(), 0) > (most := 30 if block.get("across") else 200):
            message = f"The table has more than {most} entries, which is too many to print."
            yield Breach((*place, "table"), "layout-too-large", message, "Split it in two.")
    if "roster" in block and "highlight" in block:
        if isinstance(block["highlight"], list):
            message, remedy = "A roster's highlight is one name.", "Name a step that is a test."
            yield Breach((*place, "highlight"), "bad-value", message, remedy)
        else:
            yield from _check(block["highlight"], (*place, "highlight"), known, "when")
    for bar in as_list(block.get("bars")):
        spec = {**block, **(bar if isinstance(bar, dict) else {"show": bar})}
        shown = names_in(as_template(str(spec.get("show", ""))))
        if "to" not in spec and not any(n in known.ordered for n in (*shown, spec.get("rating"))):
            message = f"Nothing says how long the bar of `{spec.get('show', '')}` is."
            remedy = "Add `to:` with the value that fills it, or give the rating an `order`."
            yield Breach((*place, "bars"), "bar-without-end", message, remedy)


def _needs(block: Written, place: Place) -> Iterator[Breach]:
    """Options that a block cannot do without."""
    if "meters" in block and "limit" not in block:
        remedy = "Add `limit:` with the name of a parameter or a step."
        yield Breach(
            place, "missing-field", "Nothing says what these meters are set against.", remedy
        )
    if "dice" in block or "every_roll" in block:
        dice = Dice.named(block.get("dice", ""))
        if not dice or dice.is_summed:
            message = "These results need dice whose rolls are all equally likely."
            yield Breach((*place, "dice"), "bad-dice", message, "Write `dice: d20`, d66 or d100.")
        elif block.get("every_roll") and dice.outcomes > MOST_ROLLS_LISTED:
            message = f"At most {MOST_ROLLS_LISTED} rolls can be listed one by one."
            yield Breach((*place, "dice"), "layout-too-large", message, "Take out `every_roll`.")


def _template(text: str, place: Place, known: _Known) -> Iterator[Breach]:
    if set("{}") & set(SLOT.sub("", text)):
        remedy = "Write {name} or {name:format}. For a brace itself, write two."
        yield Breach(place, "bad-text", "A curly bracket lacks its other half.", remedy, text)
    for slot in SLOT.finditer(text):
        if slot[1] is not None:
            yield from _name(slot[1], place, known)
        if slot[2] is not None and not is_format(slot[2]):
            message, remedy = "This is not a number format.", f"Write one such as {EXAMPLES}."
            yield Breach(place, "bad-format", message, remedy, slot[2])


def _name(written: str, place: Place, known: _Known) -> Iterator[Breach]:
    name = written.strip().lower()
    root, dot, _ = name.partition(".")
    if name in known.names or root + dot in known.names:
        return
    results = [f"{chart}.{each}" for chart, own in known.charts.items() for each in own]
    names = [*(each.removesuffix(".") for each in known.names), *results]
    if name not in names:
        otherwise = "Name a column, step, rating or parameter. To work something out, add a step."
        remedy = otherwise if set(name) & set("+*/(") else did_you_mean(name, names, otherwise)
        yield Breach(place, "unknown-name", f"Nothing is called `{written.strip()}`.", remedy)


def _among(name: str, known: Collection[str], noun: str, place: Place) -> Iterator[Breach]:
    if name not in known:
        otherwise = f"It must be {listed(known, 'or')}." if known else "Take it out."
        message = f"There is no {noun} called `{name}`."
        yield Breach(place, "unknown-name", message, did_you_mean(name, known, otherwise))
