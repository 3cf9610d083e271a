"""What statistics files call things: `vocabulary.toml`, ready for use."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping
from pathlib import Path

from statcards.names import fold
from statcards.problems import InputError, Problem
from statcards.read.people import NAME_KEYS
from statcards.read.tables import Vocabulary

_WORDS = tomllib.loads(Path(__file__).with_name("vocabulary.toml").read_text(encoding="utf-8"))


def _by_spelling(section: str) -> dict[str, str]:
    return {fold(each): key for key, spellings in _WORDS[section].items() for each in spellings}


COLUMNS: Mapping[str, list[str]] = _WORDS["columns"]
FALLBACKS: Mapping[str, Mapping[str, list[str]]] = _WORDS["fallback"]
BESIDE: Mapping[str, Mapping[str, str]] = _WORDS["beside"]
TEMPLATE = _WORDS["template"]
KEEP_ONLY: Mapping[str, str] = _WORDS["keep_only"]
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
    keys, problems = {}, []
    for heading, meant in (map(str, pair) for pair in (own or {}).items()):
        keys[heading] = key = known.key(meant) or ""
        if not key:
            message, place = "This is not a heading that is understood.", f"columns.{heading}"
            remedy = f'Use a usual heading, such as Name, Team, AB, 2B, SO or IP, or "{IGNORED}".'
            problems.append(Problem("unknown-column", message, remedy, field=place, value=meant))
    if problems:
        raise InputError(problems)
    return Vocabulary(COLUMNS, keys)
