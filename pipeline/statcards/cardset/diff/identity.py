"""Who a card is, and what speaks for or against two cards being one person's.

Every test here gives the same answer with its cards swapped, so that a diff mirrors.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property, lru_cache
from typing import Literal

from statcards.cardset.game import Game, Group, Person, Value, flatten
from statcards.cardset.model import Card, CardSet
from statcards.names import SUFFIXES, fold, fold_or_keep, words

# What an id is made of. Only one that was not made from the name says more than the name does.
Scheme = Literal["name", "public", "other"]

# Two records this far apart, as a share of their size, can be one that was corrected or added to.
CLOSE_RECORD = 0.1
# A record whose figures come to less than this, such as 0 for 1, is shared by many.
TELLING_RECORD = 30
ALIKE_SPELLING = 0.85
# Sites take someone's age on different days of the year.
BIRTH_YEAR_SLACK = 1
LONGEST_CAREER = 35


@dataclass(frozen=True, eq=False)
class Who:
    card: Card
    cardset: CardSet  # as it was when the card was built
    game: Game

    @cached_property
    def group(self) -> Group:
        return self.game.group(self.card, self.cardset)

    @cached_property
    def person(self) -> Person:
        return self.game.person(self.card)

    @property
    def playing_time(self) -> tuple[float, str] | None:
        return self.person.playing_time

    @cached_property
    def ratings(self) -> dict[str, Value]:
        return self.game.ratings_of(self.card)

    @cached_property
    def kind(self) -> tuple[str, bool]:
        """Cards of different kinds never match."""
        return self.card.get("role", ""), self.person.is_pooled

    @cached_property
    def scheme(self) -> Scheme:
        if self.person.has_public_id:
            return "public"
        return "name" if self.person.is_pooled or self.name in fold(self.person.id) else "other"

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

    @cached_property
    def place(self) -> tuple[str, ...]:
        """Where it stands in a list: by group, then by surname."""
        return self.group.name, self.words[-1], self.name, self.card["id"]

    @cached_property
    def homes(self) -> frozenset[str]:
        return _homes(self.group)

    @cached_property
    def record(self) -> dict[str, float]:
        figures = flatten(self.card.get("stats") or {})
        return {key: value for key, value in figures.items() if isinstance(value, int | float)}


@lru_cache(maxsize=1024)
def _homes(group: Group) -> frozenset[str]:
    """All that a group is known by."""
    return frozenset(map(fold_or_keep, (group.code, group.name, *group.aliases)))


def same_home(a: object, b: object) -> bool:
    return isinstance(a, Group) and isinstance(b, Group) and not _homes(a).isdisjoint(_homes(b))


def same_group(a: Who, b: Who) -> bool:
    return not a.homes.isdisjoint(b.homes)


def same_code(a: Who, b: Who) -> bool:
    return a.group.code == b.group.code


def same_version(a: Who, b: Who) -> bool:
    """One person can have a card for each of several times of life."""
    return fold(str(a.card.get("version") or "")) == fold(str(b.card.get("version") or ""))


def same_age(a: Who, b: Who) -> bool:
    x, y = a.person.born, b.person.born
    return x is not None and y is not None and abs(x - y) <= BIRTH_YEAR_SLACK


def same_record(a: Who, b: Who) -> bool:
    return _distance(a, b) == 0


def close_record(a: Who, b: Who) -> bool:
    """Only counts can show this: any two sets of small ratings are close."""
    are_counts = a.playing_time is not None and b.playing_time is not None
    two_seasons = len({a.person.season, b.person.season} - {None}) > 1
    return are_counts and not two_seasons and _distance(a, b) <= CLOSE_RECORD


def _distance(a: Who, b: Who) -> float:
    """Over the figures that both sources give. 1 if those are too few to tell."""
    shared = [(value, b.record[key]) for key, value in a.record.items() if key in b.record]
    size = sum(max(abs(x), abs(y)) for x, y in shared)
    return sum(abs(x - y) for x, y in shared) / size if size >= TELLING_RECORD else 1


def two_people(a: Who, b: Who) -> bool:
    """Born years apart, playing decades apart, or "Jr." against "Sr."."""
    if a.suffix and b.suffix and a.suffix != b.suffix and {a.suffix, b.suffix} != {"jr", "ii"}:
        return True
    years = [year for who in (a, b) if isinstance(year := who.person.season, int)]
    if years and max(years) - min(years) > LONGEST_CAREER:
        return True
    return (
        None not in (a.person.born, b.person.born) and not same_age(a, b) and not same_record(a, b)
    )


def warning_sign(a: Who, b: Who) -> str | None:
    """What makes two cards of one name look like two people, short of proof."""
    if not same_version(a, b) and a.card.get("version") and b.card.get("version"):
        return "the name is the same, but the version is not"
    if same_record(a, b):
        return None
    if any(b.person.hands.get(skill, hand) != hand for skill, hand in a.person.hands.items()):
        return "the name is the same, but one is left-handed and the other right-handed"
    if only_the_name(a, b) and _two_records_of_one_season(a, b):
        return (
            f"the name and season are the same, but the {a.game.group_noun} and statistics are not"
        )
    return None


def only_the_name(a: Who, b: Who) -> bool:
    """Two records of play have nothing else in common: no group, no age and no figures."""
    shared_a_group = same_group(a, b) or any(
        fold(code) in other.homes for one, other in ((a, b), (b, a)) for code in one.person.groups
    )
    alike = shared_a_group or same_age(a, b) or same_record(a, b) or close_record(a, b)
    return (a.playing_time or b.playing_time) is not None and not alike


def _two_records_of_one_season(a: Who, b: Who) -> bool:
    """Within a season, one person's counts all grow together."""
    if a.person.season is None or a.person.season != b.person.season:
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
