"""What the steps of an upgrade share."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

# A file's data as it was read. It has not been validated, and is in no shape that has a type.
Stored = dict[str, Any]
Step = Callable[[Stored], None]


def take(steps: Iterable[Step], stored: Stored) -> None:
    """A part that was spoiled by hand is left as it is, for validation to name with its line."""
    for step in steps:
        with suppress(LookupError, TypeError, AttributeError, ValueError):
            step(stored)
