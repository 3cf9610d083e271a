"""Who a card is, and what speaks for or against two cards being one person's.

Every test here gives the same answer with its cards swapped, so that a diff mirrors.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from typing import Literal

from statcards.cardset.game import Group, flatten
from statcards.cardset.model import Card
from statcards.names import SUFFIXES, fold, fold_or_keep, words

# What an id is made of. Only one that was not made from the name says more than the name does.
Scheme = Literal["name", "lahman", "other"]

_LAHMAN_ID = re.compile(r"[a-z'._]{3,7}\d\d")
# Two records this far apart, as a share of their size, can be one that was corrected or added to.
CLOSE_RECORD = 0.1
# A record whose figures come to less than this, such as 0 for 1, is shared by many.
TELLING_RECORD = 30
ALIKE_SPELLING = 0.85
# Sites take a player's age on different days of the year.
BIRTH_YEAR_SLACK = 1
LONGEST_CAREER = 35


@dataclass(frozen=True, eq=False)
class Who:
    card: Card
    group: Group

    @cached_property
    def kind(self) -> tuple[str, bool]:
        """Cards of different kinds never match."""
        return self.card.get("role", ""), self.is_pooled

    @property
    def is_pooled(self) -> bool:
        return "pooled" in self.card

    @cached_property
    def person(self) -> str:
        """His id without the role and team, which all the cards of a traded player share."""
        card_id: str = self.card["id"]
        role = self.card.get("role")
        return (card_id.rpartition(f"-{role}")[0] if role else "") or card_id

    @cached_property
    def scheme(self) -> Scheme:
        if "role" in self.card and _LAHMAN_ID.fullmatch(self.person):
            return "lahman"
        return "name" if self.is_pooled or self.name in fold(self.person) else "other"

    @cached_property
    def suffix(self) -> str:
        *rest, last = words(self.card["name"]) or ("",)
        return last if rest and last in SUFFIXES else ""

    @cached_property
    def words(self) -> tuple[str, ...]:
        parts = words(self.card["name"]) or (self.card["name"],)
        return parts[:-1] if self.suffix else parts

    @cached_property
    def name(self) -> str:
        return "".join(self.words)

    @property
    def place(self) -> tuple[str, ...]:
        """Where he stands in a list: by team, then by surname."""
        return self.group.name, self.words[-1], self.name, self.card["id"]

    @cached_property
    def homes(self) -> frozenset[str]:
        """All that his team or division is known by."""
        group = self.group
        return frozenset(map(fold_or_keep, (group.code, group.name, *group.aliases)))

    @cached_property
    def born(self) -> int | None:
        year, age = self.card.get("year"), self.card.get("age")
        return year - age if isinstance(year, int) and isinstance(age, int) else None

    @cached_property
    def record(self) -> dict[str, float]:
        figures = flatten(self.card.get("stats") or {})
        return {key: value for key, value in figures.items() if isinstance(value, int | float)}


def playing_time(card: Card) -> float | None:
    """Plate appearances or batters faced. None for a card that has neither."""
    figures = {**(card.get("stats") or {}), **card.get("estimates", {})}
    time: float | None = figures.get("bfp") or figures.get("pa")
    return time


def same_group(a: Who, b: Who) -> bool:
    return not a.homes.isdisjoint(b.homes)


def same_code(a: Who, b: Who) -> bool:
    return a.group.code == b.group.code


def same_version(a: Who, b: Who) -> bool:
    """One person can have a card for each of several times of his life."""
    return fold(str(a.card.get("version") or "")) == fold(str(b.card.get("version") or ""))


def same_age(a: Who, b: Who) -> bool:
    return a.born is not None and b.born is not None and abs(a.born - b.born) <= BIRTH_YEAR_SLACK


def same_record(a: Who, b: Who) -> bool:
    return _distance(a, b) == 0


def close_record(a: Who, b: Who) -> bool:
    """Only counts can show this: any two sets of small ratings are close."""
    are_counts = playing_time(a.card) is not None and playing_time(b.card) is not None
    return are_counts and not _differ(a, b, "year") and _distance(a, b) <= CLOSE_RECORD


def _distance(a: Who, b: Who) -> float:
    """Over the figures that both sources give. 1 if those are too few to tell."""
    shared = [(value, b.record[key]) for key, value in a.record.items() if key in b.record]
    size = sum(max(abs(x), abs(y)) for x, y in shared)
    return sum(abs(x - y) for x, y in shared) / size if size >= TELLING_RECORD else 1


def _differ(a: Who, b: Who, key: str) -> bool:
    x, y = a.card.get(key), b.card.get(key)
    return x is not None and y is not None and x != y


def two_people(a: Who, b: Who) -> bool:
    """Born years apart, playing decades apart, or "Jr." against "Sr."."""
    if a.suffix and b.suffix and a.suffix != b.suffix and {a.suffix, b.suffix} != {"jr", "ii"}:
        return True
    years = [year for who in (a, b) if isinstance(year := who.card.get("year"), int)]
    if years and max(years) - min(years) > LONGEST_CAREER:
        return True
    return None not in (a.born, b.born) and not same_age(a, b) and not same_record(a, b)


def doubt(a: Who, b: Who) -> str | None:
    """What makes two cards of one name look like two people, short of proof."""
    if not same_version(a, b) and a.card.get("version") and b.card.get("version"):
        return "the name is the same, but the version is not"
    if same_record(a, b):
        return None
    if _differ(a, b, "throws") or {a.card.get("bats"), b.card.get("bats")} == {"L", "R"}:
        return "the name is the same, but one is left-handed and the other right-handed"
    if only_the_name(a, b) and _two_records_of_one_season(a, b):
        return "the name and season are the same, but the team and the statistics are not"
    return None


def only_the_name(a: Who, b: Who) -> bool:
    """Two players' cards have nothing else in common: no team, no age and no record."""
    shared_a_team = same_group(a, b) or any(
        fold(stint["team"] or "") in other.homes
        for one, other in ((a, b), (b, a))
        for stint in one.card.get("stints", ())
    )
    alike = shared_a_team or same_age(a, b) or same_record(a, b) or close_record(a, b)
    return "role" in a.card and not alike


def _two_records_of_one_season(a: Who, b: Who) -> bool:
    """Within a season, one man's counts all grow together."""
    if a.card.get("year") is None or a.card["year"] != b.card.get("year"):
        return False
    growth = [value - b.record[key] for key, value in a.record.items() if key in b.record]
    return min(growth, default=0) < 0 < max(growth, default=0)


def alike_names(a: Who, b: Who) -> bool:
    """Such as "Mike Smith" and "Michael Smith", "Smith, Mike", or a slip of the pen."""
    if re.findall(r"\d+", a.name) != re.findall(r"\d+", b.name):
        return False
    fewer, more = sorted((set(a.words), set(b.words)), key=len)
    if fewer <= more or (a.words[-1] == b.words[-1] and a.name[0] == b.name[0]):
        return True
    first, second = sorted((a.name, b.name))
    return SequenceMatcher(None, first, second).ratio() >= ALIKE_SPELLING
