"""Sets and recipes of format 1, rewritten in today's shape as they are loaded.

No other code knows an old shape. Nothing is imported from here but these functions, and their
steps are imported only when an old file is met.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from statcards.options import options_of
from statcards.read.yamlfile import Document, plain_value
from statcards.render.options import SheetOptions
from statcards.store.seal import read_notes

Value = TypeVar("Value")


def upgraded_recipe(document: Document) -> Document:
    """One recipe's file, before it is merged with what it extends.

    A file with no `format` line may be old or new, so each step leaves today's shapes alone.
    """
    if not isinstance(document.data, dict) or document.data.get("format", 1) != 1:
        return document
    from statcards.games.upgrade.recipes import upgrade_recipe

    recipe = deepcopy(document.data)
    upgrade_recipe(recipe)
    return replace(document, data=recipe)


def upgraded_set(document: Document, has_sound_plays: Callable[[dict[str, Any]], bool]) -> Document:
    """A set's file, before it is validated. Its data is changed in place, since it is large."""
    if isinstance(document.data, dict) and document.data.get("format") == 1:
        from statcards.games.upgrade.sets import upgrade_set

        upgrade_set(document.data, has_sound_plays)
    return document


def upgraded_options(options: Mapping[str, Value]) -> dict[str, Value]:
    """Those of a config file, or that the page remembers. Our own writer replaced PlutoPrint."""
    gone = ("engine", "plutoprint")
    return {name: value for name, value in options.items() if (name, value) != gone}


def upgraded_printing(folder: Path) -> dict[str, object]:
    """The page kept a set's print choices itself, as the texts of its form."""
    form = read_notes(folder / ".statcards-choices").get("sheets")
    words = {"yes": True, "no": False}
    texts = upgraded_options(form).items() if isinstance(form, dict) else ()
    known = [each.name for each in options_of(SheetOptions) if each.kind is not Path]
    return {
        name: words.get(text, plain_value(text.replace(",", ".")))
        for name, text in texts
        if text and name in known
    }
