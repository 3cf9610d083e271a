"""Sets and recipes of format 1, rewritten in today's shape as they are loaded.

No other code knows an old shape. Nothing is imported from here but these functions, and their
steps are imported only when an old file is met.
"""

from __future__ import annotations

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import replace
from typing import TypeVar

from statcards.read.yamlfile import Document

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


def upgraded_set(document: Document) -> Document:
    """A set's file, before it is validated. Its data is changed in place, since it is large."""
    if isinstance(document.data, dict) and document.data.get("format") == 1:
        from statcards.games.upgrade.sets import upgrade_set

        upgrade_set(document.data)
    return document


def upgraded_options(options: Mapping[str, Value]) -> dict[str, Value]:
    """Those of a config file, or that the page remembers. Our own writer replaced PlutoPrint."""
    gone = ("engine", "plutoprint")
    return {name: value for name, value in options.items() if (name, value) != gone}
