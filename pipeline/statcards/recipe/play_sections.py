"""A recipe's `plays` and `contest` as typed records. docs/plays.md describes them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

ONLY_DIE = "roll"


@dataclass(frozen=True)
class SideEntry:
    times: str
    kind: str = ""
    real: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class RollEntry:
    dice: Mapping[str, str] = field(default_factory=dict)  # by the names that `go` has for them
    read: str = ""
    go: str | Mapping[str, str] | None = None


@dataclass(frozen=True)
class PlayEntry:
    sides: Mapping[str, SideEntry]
    rolls: Mapping[str, RollEntry]
    lines: Mapping[str, str] = field(default_factory=dict)
    about: str = ""
    league: str = ""
    per: float = 100
    within: float | Mapping[str, float] = 1
    judge: Literal["typical", "largest"] = "typical"  # the miss that `within` limits
    totals_within: Mapping[str, float] = field(default_factory=dict)  # in per cent
    stress: Mapping[str, float] = field(default_factory=dict)

    @classmethod
    def of(cls, written: Mapping[str, Any]) -> PlayEntry:
        sides = {
            name: SideEntry(str(each["times"]), each.get("kind", ""), _texts(each.get("real", {})))
            for name, each in written["sides"].items()
        }
        rolls = {}
        for name, each in written["rolls"].items():
            dice = each.get("dice", {})
            named = _texts(dice if isinstance(dice, dict) else {ONLY_DIE: dice})
            rolls[name] = RollEntry(**{**each, "dice": named})
        lines = _texts(written.get("lines", {}))
        return cls(**{**written, "sides": sides, "rolls": rolls, "lines": lines})


@dataclass(frozen=True)
class ChoiceEntry:
    step: str  # which the play's rolls read, and each contestant sets before each period
    formula: str


@dataclass(frozen=True)
class ContestEntry:
    between: Literal["cards", "groups"]
    play: str
    turns: int
    periods: int = 1
    score: Mapping[str, int] = field(default_factory=dict)
    wins: Sequence[str] = ()  # the results that end it, for the one whose turn it is
    loses: Sequence[str] = ()
    stoppage: int | str | None = None
    decision: Literal["points", "periods"] = "points"
    margin: int | None = None  # the lead in points that wins when the periods are level
    first: Literal["named", "toss"] = "named"
    choice: ChoiceEntry | None = None
    season: Literal["league", "knockout"] = "league"
    words: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, written: Mapping[str, Any]) -> ContestEntry:
        choice = ChoiceEntry(**written["choice"]) if "choice" in written else None
        return cls(**{**written, "choice": choice})

    def word(self, usual: str) -> str:
        """The game's own word for a contest, a period or a stoppage."""
        return self.words.get(usual, usual)


def _texts(section: Mapping[str, object]) -> dict[str, str]:
    return {name: str(value).strip() for name, value in section.items()}
