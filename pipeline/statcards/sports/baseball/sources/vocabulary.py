"""What statistics files call things: `vocabulary.toml`, ready for use."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Mapping
from pathlib import Path

from statcards.names import fold
from statcards.problems import InputError, Problem
from statcards.read.people import NAME_KEYS
from statcards.read.tables import Vocabulary

_WORDS = tomllib.loads(Path(__file__).with_name("vocabulary.toml").read_text(encoding="utf-8"))


def _pattern(name: str) -> re.Pattern[str]:
    return re.compile(_WORDS["patterns"][name], re.IGNORECASE)


def _by_spelling(section: str) -> dict[str, str]:
    return {fold(each): key for key, spellings in _WORDS[section].items() for each in spellings}


COLUMNS: Mapping[str, list[str]] = _WORDS["columns"]
FALLBACKS: Mapping[str, Mapping[str, list[str]]] = _WORDS["fallback"]
BESIDE: Mapping[str, Mapping[str, str]] = _WORDS["beside"]
TEMPLATE = _WORDS["template"]
KEEP_ONLY: Mapping[str, str] = _WORDS["keep_only"]
NO_LEAGUE = _pattern("no_league")
BATTING_AGAINST = _pattern("batting_against")
PASSED_OVER = frozenset(map(fold, _WORDS["files"]["passed_over"]))
PLAIN_WORDS = frozenset(_WORDS["files"]["plain_words"])
SIDES = _by_spelling("sides")
POSITIONS = _by_spelling("positions")

IGNORED = "ignore"
ID_KEYS = ("player_id", "bbref_id", "mlbam_id", "other_id")
WHO = (*NAME_KEYS, *ID_KEYS)
HITS = ("singles", "doubles", "triples", "hr")
NOT_AT_BATS = ("bb", "hbp", "sh", "sf")
# A row cannot be rated without these. Other blanks are "not recorded", and are estimated later.
ESSENTIAL = {"batter": ("ab", "h", "doubles", "triples", "hr", "bb"), "pitcher": ("h", "bb")}


def usual(key: str) -> str:
    return COLUMNS[key][0]


def known_headings(own: Mapping[str, str] | None = None) -> Vocabulary:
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
