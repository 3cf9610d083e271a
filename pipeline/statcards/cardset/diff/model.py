"""The result of comparing two sets."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from statcards.cardset.diff.identity import Who
from statcards.cardset.diff.matching import Pair, Unsure
from statcards.cardset.game import Change, Game, spelled
from statcards.cardset.model import CardSet
from statcards.names import fold

CauseKind = Literal["statistics", "setting", "override", "opposition", "edit"]


@dataclass(frozen=True)
class Cause:
    kind: CauseKind
    text: str  # such as "his statistics (HR 11 -> 14)"


@dataclass(frozen=True)
class Difference:
    """A setting, a filter or a figure that is not the same in both sets."""

    name: str
    old: Any
    new: Any

    def __str__(self) -> str:
        old, new = (
            ", ".join(map(spelled, value)) if isinstance(value, list) else spelled(value)
            for value in (self.old, self.new)
        )
        return f"{self.name} {old} -> {new}"


def differences(old: Mapping[str, Any], new: Mapping[str, Any]) -> list[Difference]:
    return [
        Difference(key, old.get(key), new.get(key))
        for key in sorted(old.keys() | new.keys())
        if old.get(key) != new.get(key)
    ]


@dataclass
class Compared:
    """One card in both sets. Its moves are in order of size."""

    pair: Pair
    changes: list[Change]
    hidden: list[Change]  # the moves below the threshold
    causes: list[Cause]

    @property
    def old(self) -> Who:
        return self.pair.old

    @property
    def new(self) -> Who:
        return self.pair.new

    @property
    def size(self) -> float:
        return max((change.size for change in (*self.changes, *self.hidden)), default=0)

    @property
    def gain(self) -> float:
        return round(sum(change.gain for change in (*self.changes, *self.hidden)), 6)

    @property
    def moved(self) -> bool:
        """To another team or division. One that is only known by another code is the same."""
        old, new = self.old, self.new
        if fold(old.group.name) == fold(new.group.name) or old.group.code == new.group.code:
            return False
        is_bare_code = any(who.group.name == who.group.code for who in (old, new))
        return not is_bare_code or old.homes.isdisjoint(new.homes)

    @property
    def renamed(self) -> bool:
        """Accents and "Jr." make no new name."""
        return self.old.name != self.new.name and not self.new.is_pooled

    @property
    def is_changed(self) -> bool:
        """Another name alone is no change: sites differ over Mike and Michael."""
        return bool(self.changes) or self.moved


@dataclass(frozen=True)
class Diff:
    old: CardSet
    new: CardSet
    game: Game
    min_change: float
    settings: list[Difference]
    filters: list[Difference]
    # Ratings that a team has as a whole, by the team's name.
    teams: list[tuple[str, Difference]]
    added: list[Who]
    removed: list[Who]
    unsure: list[Unsure]
    # Every card that is in both sets, the largest change first.
    compared: list[Compared]
    risers: list[Compared]
    fallers: list[Compared]

    @property
    def changed(self) -> list[Compared]:
        return [each for each in self.compared if each.is_changed]

    @property
    def renamed(self) -> list[Compared]:
        return [each for each in self.compared if each.renamed and not each.is_changed]

    @property
    def same(self) -> bool:
        return not (self.added or self.removed or self.changed or self.teams)

    @property
    def counts(self) -> dict[str, int]:
        changed = len(self.changed)
        hidden = sum(bool(each.hidden) and not each.is_changed for each in self.compared)
        return {
            "added": len(self.added),
            "removed": len(self.removed),
            "changed": changed,
            "hidden": hidden,
            "unchanged": len(self.compared) - changed - hidden,
            "unsure": len(self.unsure),
        }

    def as_json(self) -> dict[str, Any]:
        """See schemas/diff.schema.json."""
        from statcards.cardset.diff.document import as_document

        return as_document(self)
