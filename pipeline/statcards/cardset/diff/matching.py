"""Pairing the cards of two sets, by the strongest evidence first.

A pair is made only where each card is the other's one candidate. What stays in doubt is never
paired: it is left as removed and added, and reported as unsure.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Literal, NamedTuple

from statcards.cardset.diff.identity import (
    Scheme,
    Who,
    alike_names,
    close_record,
    only_the_name,
    same_age,
    same_code,
    same_group,
    same_record,
    same_version,
    two_people,
    warning_sign,
)

Evidence = Literal["id", "name", "statistics", "group"]
Couple = tuple[Who, Who]
Test = Callable[[Who, Who], bool]
Keys = Callable[[Who], Iterable[Hashable]]
# With fewer shared ids than this, their names cannot show that the ids are only row numbers.
FEWEST_IDS_TO_JUDGE = 3
# Namesakes who would make more couples than this are compared only within a group or a record.
MOST_COUPLES = 64


@dataclass
class Pair:
    old: Who
    new: Who
    by: Evidence

    @property
    def is_sure(self) -> bool:
        """A name that is on one card of each set is nearly always one person's, but not always."""
        return self.by != "name" or not only_the_name(self.old, self.new)


class Unsure(NamedTuple):
    old: Who
    new: Who
    reason: str


def _all(*tests: Test) -> Test:
    return lambda a, b: all(test(a, b) for test in tests)


def _always(a: Who, b: Who) -> bool:
    return True


class Matching:
    """Pairs the cards as it is made. Those that are left in `old` and `new` have no partner."""

    def __init__(self, old: Sequence[Who], new: Sequence[Who]) -> None:
        self.old, self.new = dict.fromkeys(old), dict.fromkeys(new)
        self.pairs: list[Pair] = []
        self._namesakes = _shared_names(old) | _shared_names(new)
        self._schemes: set[Scheme] = {"public", "other"} if self._share_ids() else {"public"}
        self._ids_mislead = self._ids_are_row_numbers()
        self._pair_unchanged()
        self._pair_by_id()
        self._pair_pooled()
        self._pair_by_name()
        self._pair_respelled()
        self._pair_renamed()

    def _pair_unchanged(self) -> None:
        def untouched(a: Who, b: Who) -> bool:
            facts = ["name", "version", "stats", *(() if a.card.get("stats") else ["ratings"])]
            return all(a.card.get(key) == b.card.get(key) for key in facts)

        self._pair(self._couples(lambda who: [who.card["id"]]), "id", untouched)

    def _pair_by_id(self) -> None:
        """Someone who was traded may have several cards under one id, one for each group."""
        couples = [
            (a, b)
            for a, b in self._couples(lambda who: [who.person.id])
            if {a.scheme, b.scheme} != {"name"}
            and (a.name == b.name or a.scheme == "public" or not self._ids_mislead)
        ]
        self._pair(couples, "id", same_code, same_group, _always)

    def _pair_pooled(self) -> None:
        couples = self._couples(lambda who: who.homes if who.person.is_pooled else ())
        self._pair(couples, "group", same_code, _always)

    def _pair_by_name(self) -> None:
        likely = self._likely(_name)
        self._pair([c for c in likely if _name_key(c[0]) not in self._namesakes], "name", _always)
        self._pair(
            [(a, b) for a, b in likely if same_version(a, b)],
            "name",
            _all(same_record, same_group),
            same_record,
            _all(same_age, same_group),
            same_age,
            _all(close_record, same_group),
            same_group,
            close_record,
            lambda a, b: bool(a.suffix) and a.suffix == b.suffix,
        )
        self._pair(likely, "name", same_record)

    def _pair_respelled(self) -> None:
        self._pair(
            self._likely(_name_parts),
            "statistics",
            _all(same_record, same_version, _alike_or_nicknamed),
            _all(close_record, same_group, same_version, alike_names),
        )

    def _pair_renamed(self) -> None:
        couples = self._couples(lambda who: filter(None, [who.person.mark]))
        self._pair(couples, "statistics", _always)

    def unsure(self) -> list[Unsure]:
        found = ((a, b, self._why_unsure(a, b)) for a, b in self._couples(_name_parts, True))
        return [Unsure(a, b, reason) for a, b, reason in found if reason]

    def _why_unsure(self, a: Who, b: Who) -> str | None:
        if self._ids_differ(a, b):
            twins = a.name == b.name and same_record(a, b)
            return "the name and statistics are the same, but the ids are not" if twins else None
        if two_people(a, b) or (
            a.person.id == b.person.id and a.scheme != "name" and a.name == b.name
        ):
            return None
        if a.name == b.name:
            return (
                warning_sign(a, b)
                or "several cards have this name, and nothing tells which is which"
            )
        if (same_group(a, b) or same_age(a, b)) and alike_names(a, b) and not warning_sign(a, b):
            return "the names are alike"
        return None

    def _likely(self, keys: Keys) -> list[Couple]:
        """The couples that nothing speaks against."""
        return [
            (a, b)
            for a, b in self._couples(keys)
            if not (self._ids_differ(a, b) or two_people(a, b) or warning_sign(a, b))
        ]

    def _ids_differ(self, a: Who, b: Who) -> bool:
        return a.scheme == b.scheme and a.scheme in self._schemes and a.person.id != b.person.id

    def _share_ids(self) -> bool:
        """Do both sets take their ids from one site? Then most names keep theirs."""
        agree = [
            a.person.id == b.person.id
            for a, b in self._couples(_name)
            if a.scheme == b.scheme == "other" and a.playing_time and b.playing_time
        ]
        return sum(agree) * 2 > len(agree)

    def _ids_are_row_numbers(self) -> bool:
        agree = [
            a.name == b.name
            for a, b in self._couples(lambda who: [who.person.id] if who.scheme == "other" else ())
        ]
        return len(agree) >= FEWEST_IDS_TO_JUDGE and sum(agree) * 2 < len(agree)

    def _couples(self, keys: Keys, leave_none_out: bool = False) -> list[Couple]:
        """Unpaired cards of one kind that have a key in common."""
        found: list[Couple] = []
        for olds, news in _sharing(self.old, self.new, keys):
            if len(olds) * len(news) <= MOST_COUPLES:
                found += product(olds, news)
            elif leave_none_out:
                found += zip(olds, news, strict=False)
            else:
                for fewer in _sharing(olds, news, _group_and_record):
                    if len(fewer[0]) * len(fewer[1]) <= MOST_COUPLES:
                        found += product(*fewer)
        return list(dict.fromkeys(found))

    def _pair(self, couples: list[Couple], by: Evidence, *tests: Test) -> None:
        for test in tests:
            passed = [(a, b) for a, b in couples if a in self.old and b in self.new and test(a, b)]
            olds, news = Counter(a for a, _ in passed), Counter(b for _, b in passed)
            for a, b in passed:
                if olds[a] == news[b] == 1:
                    self.pairs.append(Pair(a, b, by))
                    del self.old[a], self.new[b]


def _sharing(
    old: Iterable[Who], new: Iterable[Who], keys: Keys
) -> Iterator[tuple[list[Who], list[Who]]]:
    """The old and the new cards that have each key."""
    index: dict[Hashable, tuple[list[Who], list[Who]]] = {}
    for side, cards in enumerate((old, new)):
        for who in cards:
            for key in dict.fromkeys(keys(who)):
                index.setdefault((who.kind, key), ([], []))[side].append(who)
    return filter(all, index.values())


def _group_and_record(who: Who) -> list[Hashable]:
    record = frozenset(who.record.items())
    return [record, (record, who.group.code), *who.homes]


def _name_key(who: Who) -> Hashable:
    return who.kind, who.name


def _shared_names(cards: Sequence[Who]) -> set[Hashable]:
    return {key for key, count in Counter(map(_name_key, cards)).items() if count > 1}


def _name(who: Who) -> list[Hashable]:
    return [] if who.person.is_pooled else [who.name]


def _name_parts(who: Who) -> list[Hashable]:
    """Keys that two spellings of one name are likely to share."""
    if who.person.is_pooled:
        return []
    in_group = ((word, home) for word in who.words for home in who.homes)
    return [who.name, who.words[-1], frozenset(who.words), *in_group]


def _alike_or_nicknamed(a: Who, b: Who) -> bool:
    return alike_names(a, b) or (a.words[-1] == b.words[-1] and same_group(a, b))
