"""Which figure a column's heading, or a YAML key, stands for."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from statcards.read.tables import Vocabulary

_PLAIN = Vocabulary(
    {
        "name": ["Boxer", "Name", "Fighter", "Boxer Name", "Fighter Name", "Full Name"],
        "first_name": ["First Name", "First", "Given Name"],
        "last_name": ["Last Name", "Last", "Surname"],
        "version": ["Version", "Ver", "Variant", "Card Version"],
        "division": ["Division", "Div", "Weight Class", "Weight Division", "Wt Class"],
        "boxer_rating": ["Boxer Rating", "Boxer's Rating", "BR", "Overall Rating"],
        "punches_landed": ["Punches Landed", "PL", "Punch Landed", "P Landed", "PL Range"],
        "hp": ["HP", "Hitting Power", "Hit Power", "HP KI"],
        "def": ["DEF"],
        "kdr1": ["KDR 1", "KD 1", "Knockdown Rating 1", "Knockdown 1", "KDR #1", "KDR I"],
        "kor": ["KOR", "Knockout Rating", "KO Rating"],
        "code": ["Mini Code", "Mini-Game Code", "Mini-Game", "Mini-Game Rating", "Printed Code"],
    }
)
# These may mean something else, so they count only where no plain heading gives the figure.
_LOOSE = Vocabulary(
    {
        "name": ["Player", "Boxers", "Fighters"],
        "era": ["Year", "Years", "Era", "Period", "Edition"],
        "weight": ["Weight", "Class", "Wt"],
        "boxer_rating": ["Rating", "Rtg", "Rat", "Rate", "Overall", "OVR", "Fighter Rating"],
        "punches_landed": ["Punches", "Landed", "Punches Landed Range"],
        "hp": ["Power", "Pwr"],
        "def": ["Defense", "Defence", "Defense Rating", "DF"],
        "kdr1": ["KDR", "Knockdown", "Knockdown Rating"],
        "kor": ["Knockout"],
        "code": ["Code", "Mini", "Existing Code", "Old Code", "Published Code"],
    }
)
# The first halves of "HP/KI" and "KDR 1/KDR 2", which people type whole under either heading.
_OFTEN_PAIRED = ("hp", "kdr1")
_WITH_ASIDE = re.compile(r"(.+?)\s*[(\[](.*)[)\]]")


class Meaning(NamedTuple):
    key: str
    half: int | None = None  # which side of a pair such as "7/5" holds it
    loose: bool = False


def _single(heading: str) -> Meaning | None:
    for vocabulary in (_PLAIN, _LOOSE):
        if key := vocabulary.key(heading):
            return Meaning(key, 0 if key in _OFTEN_PAIRED else None, vocabulary is _LOOSE)
    return None


@lru_cache(maxsize=4096)
def meanings(heading: str) -> tuple[Meaning, ...]:
    aside = _WITH_ASIDE.fullmatch(heading)
    # Without its brackets, "Boxer (Rating)" would read as Boxer Rating.
    if aside and _PLAIN.key(aside[1]) == "name":
        return (Meaning("name"),)
    if whole := _single(heading):
        return (whole,)
    if aside:
        return meanings(aside[1])
    halves = heading.split("/")
    if len(halves) != 2:
        return ()
    found = [(half, meaning) for half, text in enumerate(halves) if (meaning := _single(text))]
    if any(meaning.key in ("name", "division", "weight") for _, meaning in found):
        return (found[0][1],)
    return tuple(meaning._replace(half=half) for half, meaning in found)


def columns_of(headings: Sequence[str]) -> list[tuple[int, Meaning]]:
    """The places of the headings that count, with what each means."""
    found = [(at, meaning) for at, heading in enumerate(headings) for meaning in meanings(heading)]
    plain = {meaning.key for _, meaning in found if not meaning.loose}
    return [(at, meaning) for at, meaning in found if not (meaning.loose and meaning.key in plain)]
