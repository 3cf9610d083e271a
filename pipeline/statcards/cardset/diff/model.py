"""The result of comparing two sets."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Protocol

from statcards.cardset.diff.identity import Who
from statcards.cardset.diff.matching import Pair, Unsure
from statcards.cardset.game import Change, Game, Group, spelled
from statcards.cardset.model import CardSet
from statcards.names import fold

CauseKind = Literal["statistics", "setting", "recipe", "override", "opposition", "edit"]


class Cause(NamedTuple):
    kind: CauseKind
    text: str  # such as "its statistics (HR 11 -> 14)"


class Difference(NamedTuple):
    """A setting, a filter or a figure that is not the same in both sets."""

    name: str
    old: Any
    new: Any

    def __str__(self) -> str:
        return f"{self.name} {spelled(self.old)} -> {spelled(self.new)}"


def differences(old: Mapping[str, Any], new: Mapping[str, Any]) -> list[Difference]:
    return [
        Difference(key, old.get(key), new.get(key))
        for key in sorted(old.keys() | new.keys())
        if old.get(key) != new.get(key)
    ]


class PageChange(NamedTuple):
    """Something printed that is no one's card: a group's roster, or a page such as the charts."""

    part: Group | str
    changes: list[str]
    is_in_old: bool
    is_in_new: bool

    @property
    def group(self) -> Group | None:
        return self.part if isinstance(self.part, Group) else None

    @property
    def title(self) -> str:
        return f"{self.part.name} roster" if isinstance(self.part, Group) else self.part


class Paper(Protocol):
    """Says in a few words how things differ when they are printed."""

    def card_changes(self, old: Who, new: Who) -> list[str]: ...

    def page_changes(
        self, old: CardSet, old_game: Game, new: CardSet, game: Game, rebuilt: Sequence[Group]
    ) -> list[PageChange]: ...


@dataclass
class Compared(Pair):
    """One card in both sets. Its moves are in order of size."""

    changes: list[Change]
    hidden: list[Change]  # the moves below the threshold
    # Whether the threshold excuses any difference: such moves, or the stats that come with them.
    is_excused: bool
    # How it differs on paper, if no rating shows that it does, apart from its name and group.
    printed: list[str] = field(default_factory=list)
    causes: list[Cause] = field(default_factory=list)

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
        return self.old.card["name"] != self.new.card["name"] and not self.new.person.is_pooled

    @property
    def is_changed(self) -> bool:
        """Another name alone is no change: sites differ over Mike and Michael."""
        return bool(self.changes or self.printed) or self.moved


@dataclass(frozen=True)
class Diff:
    old: CardSet
    new: CardSet
    old_game: Game
    game: Game
    min_change: float
    settings: list[Difference]
    filters: list[Difference]
    recipe: list[str]
    pages: list[PageChange]
    # Ratings that a group has as a whole, by its name.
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
        return not (self.added or self.removed or self.changed or self.teams or self.pages)

    @property
    def counts(self) -> dict[str, int]:
        changed = len(self.changed)
        hidden = sum(each.is_excused and not each.is_changed for each in self.compared)
        return {
            "added": len(self.added),
            "removed": len(self.removed),
            "changed": changed,
            "hidden": hidden,
            "unchanged": len(self.compared) - changed - hidden,
            "unsure": len(self.unsure),
        }
