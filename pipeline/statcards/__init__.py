"""Turn sports statistics into cards for tabletop games.

The names here are the public API, described in docs/python.md. The subpackages are private.
"""

from statcards.api import (
    InputWarning,
    build,
    build_boxers,
    build_horses,
    build_season,
    build_seasons,
    check,
    diff,
    draft,
    explain,
    export_cards,
    list_games,
    load,
    merge,
    new_recipe,
    odds,
    pack,
    print_sheets,
    replay,
    save,
    update,
    update_pack,
    validate,
)
from statcards.cardset.model import CardSet
from statcards.problems import InputError, Problem

__all__ = [
    "CardSet",
    "InputError",
    "InputWarning",
    "Problem",
    "build",
    "build_boxers",
    "build_horses",
    "build_season",
    "build_seasons",
    "check",
    "diff",
    "draft",
    "explain",
    "export_cards",
    "list_games",
    "load",
    "merge",
    "new_recipe",
    "odds",
    "pack",
    "print_sheets",
    "replay",
    "save",
    "update",
    "update_pack",
    "validate",
]
