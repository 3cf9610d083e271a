"""What statistics files call things: `vocabulary.toml`, ready for use."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path

from statcards.names import fold
from statcards.problems import InputError, Problem
from statcards.read.columns import Column
from statcards.read.headings import Headings
from statcards.read.people import NAME_KEYS
from statcards.read.tables import heading_key
from statcards.sports.baseball.model import BATTING_COUNTS, PITCHING_COUNTS, ROLES, Role

_WORDS = tomllib.loads(Path(__file__).with_name("vocabulary.toml").read_text(encoding="utf-8"))


def _by_spelling(section: str) -> dict[str, str]:
    return {fold(each): key for key, spellings in _WORDS[section].items() for each in spellings}


COLUMNS: Mapping[str, list[str]] = _WORDS["columns"]
BESIDE: Mapping[str, Mapping[str, str]] = _WORDS["beside"]
PAIRS: Mapping[str, list[str]] = _WORDS["pairs"]
TEMPLATE = _WORDS["template"]
KEEP_ONLY: Mapping[str, str] = _WORDS["keep_only"]
PASSED_OVER = frozenset(map(fold, _WORDS["files"]["passed_over"]))
PLAIN_WORDS = frozenset(_WORDS["files"]["plain_words"])
SIDES = _by_spelling("sides")
POSITIONS = _by_spelling("positions")

IGNORED = "ignore"
ID_KEYS = ("_id player", "_id site", "_id mlbam", "_id")
WHO = (*NAME_KEYS, *ID_KEYS)
LARGEST_COUNT = 99_999
FIGURES = frozenset({*BATTING_COUNTS, *PITCHING_COUNTS, "singles", "innings", "era", "average"})
# Such as "vs LHP", "v. RHB", "vs Left" and "R", once folded.
VERSUS = re.compile(
    r"(?:vs?|versus|against)?(?P<hand>l|r)(?:eft|ight)?(?:y|ies|h(?P<whom>[pbh])?s?)?"
)
HITS = ("singles", "doubles", "triples", "hr")
NOT_AT_BATS = ("bb", "hbp", "sh", "sf")
# A row cannot be rated without these. Other blanks are "not recorded", and are estimated later.
ESSENTIAL = {"batter": ("ab", "h", "doubles", "triples", "hr", "bb"), "pitcher": ("h", "bb")}
NEEDED = {"batter": (*ESSENTIAL["batter"], "so"), "pitcher": ("innings", "h", "bb", "so")}


def usual(key: str) -> str:
    return COLUMNS[key][0]


def count_column(key: str, loose_headings: Sequence[str] = ()) -> Column:
    return Column(
        key,
        COLUMNS[key],
        "innings" if key == "innings" else "whole",
        loose_headings=loose_headings,
        least=0,
        most=LARGEST_COUNT,
        part_of=[_WORDS["part_of"][key]] if key in _WORDS["part_of"] else (),
        help="Type the count itself, in digits.",
    )


def _declared(role: Role) -> dict[str, Column]:
    loose = _WORDS["fallback"][role]
    return {
        key: count_column(key, loose.get(key, ()))
        if key in FIGURES
        else Column(key, headings, "text", loose_headings=loose.get(key, ()))
        # Counts come first, as T is triples before it is Throws.
        for key, headings in sorted(COLUMNS.items(), key=lambda pair: pair[0] not in FIGURES)
    }


DECLARED = {role: _declared(role) for role in ROLES}
HEADINGS = {role: Headings([*DECLARED[role].values()], listed_only=True) for role in ROLES}
# The key of a heading that means the same in batting and in pitching.
key_of = HEADINGS["batter"].key


def renamings(own: Mapping[str, str]) -> dict[str, str]:
    """The usual heading for each of a user's own, by its `heading_key`. "" is to be ignored."""
    renamed, problems = {}, []
    for heading, meant in (map(str, pair) for pair in own.items()):
        renamed[heading_key(heading)] = meant if key_of(meant) else ""
        if not key_of(meant) and fold(meant) != IGNORED:
            message, place = "This is not a heading that is understood.", f"columns.{heading}"
            remedy = f'Use a usual heading, such as Name, Team, AB, 2B, SO or IP, or "{IGNORED}".'
            problems.append(Problem("unknown-column", message, remedy, field=place, value=meant))
    if problems:
        raise InputError(problems)
    return renamed
