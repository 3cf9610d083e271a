"""A player: the lines that are his, in every file."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from statcards.names import slug
from statcards.sports.baseball.sources.lines import Line
from statcards.sports.baseball.sources.register import Known


@dataclass(eq=False)
class Player:
    lines: list[Line]
    known: Known | None = None

    @property
    def name(self) -> str:
        """Of several spellings, the one with its accents and its "Jr."."""
        names = (line.name for line in self.lines)
        return max(names, key=lambda name: (not name.isascii(), len(name)))

    @property
    def teams(self) -> set[str]:
        return {team for line in self.lines if (team := line.team or line.last_team)}

    @property
    def ids(self) -> dict[str, str]:
        return {scheme: value for line in self.lines for scheme, value in line.ids.items()}

    def first(self, attribute: str) -> Any:
        """What the first line that says so gives as his age, side or the like."""
        return next(filter(None, (getattr(line, attribute) for line in self.lines)), None)


def assign_ids(players: Sequence[Player]) -> dict[str, Player]:
    """Lahman's id, else the site's, else the name, with the team where names are shared."""
    wanted: dict[str, list[Player]] = {}
    for player in players:
        wanted.setdefault(_plain_id(player), []).append(player)
    assigned: dict[str, Player] = {}
    for plain, sharing in wanted.items():
        numbers: Counter[str] = Counter()
        for player in sorted(sharing, key=lambda each: [line.figures for line in each.lines]):
            chosen = plain
            if len(sharing) > 1 and player.known is None:
                stem = chosen = f"{plain}-{slug(min(player.teams, default=''))}".rstrip("-")
                while chosen in assigned or chosen in wanted:
                    numbers[stem] += 1
                    chosen = f"{stem}-{numbers[stem] + 1}"
            assigned[chosen] = player
    return dict(sorted(assigned.items()))


def _plain_id(player: Player) -> str:
    if player.known:
        return str(player.known.person["player"])
    ids = player.ids
    if own := ids.get("player_id") or ids.get("bbref_id") or ids.get("other_id"):
        return own if own.isascii() and own.isalnum() else slug(own) or "player"
    number = next((value for scheme, value in ids.items() if scheme.startswith("number ")), "")
    return slug(f"{player.name} {number}") or "player"
