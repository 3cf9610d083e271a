"""What the steps of an upgrade share."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

# A file's data as it was read. It has not been validated, and is in no shape that has a type.
Stored = dict[str, Any]
Step = Callable[[Stored], None]
_DESCRIBING = ("name", "title", "credits", "parameters")


def take(steps: Iterable[Step], stored: Stored) -> None:
    """A part that was spoiled by hand is left as it is, for validation to name with its line."""
    for step in steps:
        with suppress(LookupError, TypeError, AttributeError, ValueError):
            step(stored)


def names_used(recipe: Stored) -> set[str]:
    """Its words in lower case, but for those that describe it and those that call a function."""
    parts = {key: part for key, part in recipe.items() if key not in _DESCRIBING}
    text = re.sub(r'"about": "(\\.|[^"\\])*"', "", json.dumps(parts, default=str))
    return set(re.findall(r"\w+\b(?!\()", text.replace(r"\n", " ").lower()))
