"""Turn sports statistics into cards for tabletop games.

The names here are the public API, described in docs/python.md. The subpackages are private.
"""

from statcards.api import (
    InputWarning,
    build_boxers,
    build_horses,
    build_season,
    check,
    diff,
    explain,
    load,
    print_sheets,
    replay,
    save,
    validate,
)
from statcards.cardset.model import CardSet
from statcards.problems import InputError, Problem

__all__ = [
    "CardSet",
    "InputError",
    "InputWarning",
    "Problem",
    "build_boxers",
    "build_horses",
    "build_season",
    "check",
    "diff",
    "explain",
    "load",
    "print_sheets",
    "replay",
    "save",
    "validate",
]
