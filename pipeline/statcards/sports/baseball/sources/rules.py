"""The column names and row rules of `rules.toml`, ready for use."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Mapping
from pathlib import Path

from statcards.names import fold
from statcards.problems import InputError, Problem
from statcards.read.tables import Vocabulary

_RULES = tomllib.loads(Path(__file__).with_name("rules.toml").read_text(encoding="utf-8"))


def _pattern(name: str) -> re.Pattern[str]:
    return re.compile(_RULES["patterns"][name], re.IGNORECASE)


def _by_spelling(section: str) -> dict[str, str]:
    return {fold(each): key for key, spellings in _RULES[section].items() for each in spellings}


COLUMNS: Mapping[str, list[str]] = _RULES["columns"]
FALLBACKS: Mapping[str, Mapping[str, list[str]]] = _RULES["fallback"]
KEEP_ONLY: Mapping[str, str] = _RULES["keep_only"]
FOOTER = _pattern("footer")
CITATION = _pattern("citation")
SEVERAL_TEAMS = _pattern("several_teams")
NO_LEAGUE = _pattern("no_league")
BLANK = _pattern("blank")
BATTING_AGAINST = _pattern("batting_against")
PASSED_OVER = frozenset(map(fold, _RULES["files"]["passed_over"]))
PLAIN_WORDS = frozenset(_RULES["files"]["plain_words"])
FRANCHISES = _by_spelling("franchises")
POSITIONS = _by_spelling("positions")

IGNORED = "ignore"
ID_KEYS = ("player_id", "bbref_id", "mlbam_id", "other_id")
NAME_KEYS = ("name", "last_name", "first_name")


def usual(key: str) -> str:
    return COLUMNS[key][0]


def vocabulary(own: Mapping[str, str] | None = None) -> Vocabulary:
    """The known headings and, overruling them, the user's `own`."""
    known = Vocabulary({**COLUMNS, IGNORED: [IGNORED]})
    keys = {str(heading): known.key(str(meant)) for heading, meant in (own or {}).items()}
    problems = [
        Problem(
            "unknown-column",
            "This is not a heading that is understood.",
            f'Use a usual heading, such as Name, Team, AB, 2B, BB, SO or IP, or "{IGNORED}".',
            field=f"columns.{heading}",
            value=str(meant),
        )
        for heading, meant in (own or {}).items()
        if keys[str(heading)] is None
    ]
    if problems:
        raise InputError(problems)
    return Vocabulary(COLUMNS, {heading: key for heading, key in keys.items() if key})
