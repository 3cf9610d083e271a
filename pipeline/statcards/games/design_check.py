"""Checking a recipe's `card`, `back` and `pages` against the names that its cards have."""

from __future__ import annotations

from typing import TYPE_CHECKING

from statcards.games.shipped import python_names
from statcards.read.schema import Breach
from statcards.read.yamlfile import Place
from statcards.render.layout.check import LayoutNames, layout_breaches

if TYPE_CHECKING:
    from statcards.recipe.model import Kind, Recipe
    from statcards.recipe.sections import KindSections

# What every card has, besides its recipe's names. One that ends in a dot has names inside it.
_INSIDE = {
    "group": "name code count",
    "set": "title edition year source rules",
    "box": "avg obp slg era whip so9 wl ip team club standing hand position positions estimated",
}
ALWAYS = ["id", "name", "role", "version", "game", "house", "group", "set"]
ALWAYS += [f"{name}.{key}" for name, keys in _INSIDE.items() for key in keys.split()]
ALWAYS += [f"{n}." for n in python_names("texts") if n not in _INSIDE]
# A sport, or a step in Python, keeps facts of its own about groups and sets.
OPEN_ENDED = ["group.", "set."]


def design_breaches(recipe: Recipe) -> list[Breach]:
    """A section for several kinds of card may use the names of any of them."""
    top, kinds = recipe.sections, list(recipe.kinds.values())
    holders: list[tuple[KindSections, Place, list[Kind]]] = [(top, (), kinds)]
    holders += [(own, ("kinds", name), [recipe.kinds[name]]) for name, own in top.kinds.items()]
    layouts = [("pages", top.pages, *holders[0][1:])]
    layouts += [("card", holder.card, place, users) for holder, place, users in holders]
    layouts += [("back", holder.back, place, users) for holder, place, users in holders]
    return [
        breach
        for section, layout, place, users in layouts
        if layout
        for breach in layout_breaches(section, layout, _known(recipe, users), (*place, section))
    ]


def _known(recipe: Recipe, kinds: list[Kind]) -> LayoutNames:
    names = [*ALWAYS, *map(str.lower, recipe.parameters)]
    if not recipe.sections.columns or recipe.sections.calls:
        names += OPEN_ENDED
    charts: dict[str, list[str]] = {}
    ordered = []
    for kind in kinds:
        names += [*kind.names, *map(str.lower, kind.charts)]
        names += [f"{name}." for name, key in kind.names.items() if kind.types.get(key) == "list"]
        names += [name.rpartition(".")[0].lower() for name in kind.ratings if "." in name]
        charts |= {n.lower(): list(map(str.lower, c.results)) for n, c in kind.charts.items()}
        ordered += [name.lower() for name, each in kind.ratings.items() if each.entry.order]
    tables = {name.lower(): len(each) for name, each in recipe.sections.tables.items()}
    return LayoutNames(names, charts, ordered, python_names, tables)
