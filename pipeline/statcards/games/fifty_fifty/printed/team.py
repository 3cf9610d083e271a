"""What the cards before a team's own say: its suggested starters, and its ballpark."""

from __future__ import annotations

from collections.abc import Mapping

from statcards.games.fifty_fifty.ballpark import POWERS, Ballpark, ballpark_of
from statcards.games.fifty_fifty.card import LABELS, LINES
from statcards.games.fifty_fifty.play.charts import range_text
from statcards.games.fifty_fifty.play.lineups import BATTING_ORDER
from statcards.render.layout.scene import Subject
from statcards.render.layout.subjects import NamedValues


class Starters(NamedValues):
    """The pitcher is in the batting order only if it has room. Absent players are not suggested."""

    def of(self, subject: Subject) -> Mapping[str, object]:
        team, about = self.subjects.groups[self.subjects.group_of(subject)], subject.values["group"]
        names = {each.card["id"]: each.card["name"] for each in team}  # they may have been changed
        order = (about.get("lineup") or [])[:BATTING_ORDER]
        if any(each.get("id") not in names for each in order if each.get("position") != "P"):
            order = []
        lineup = [
            (number, "The pitcher" if at == "P" else names[each["id"]], at)
            for number, each in enumerate(order, 1)
            for at in [each.get("position", "")]
        ]
        starters = (names[it["id"]] for it in about.get("rotation") or () if it.get("id") in names)
        rotation = [(number, name, "") for number, name in enumerate(starters, 1)]
        return {"any": bool(lineup or rotation), "lineup": lineup, "rotation": rotation}


class Park(NamedValues):
    def of(self, subject: Subject) -> Mapping[str, object]:
        if not (park := ballpark_of(self.cardset, self.subjects.group_of(subject).code)):
            return {}
        changes = [
            (LABELS[result].capitalize(), range_text(numbers, 3), LABELS[becomes])
            for result, numbers, becomes in sorted(park.swaps(0), key=lambda s: LINES.index(s[0]))
        ]
        effects = [
            f"{LABELS[line]}s {factor - 1:+.0%}".replace("-", "−").replace(" ", "\xa0")
            for line in LINES
            if (factor := park.factors.get(line, 1)) != 1
        ]
        by_power = _home_runs(park) if park.factors.get("home_run", 1) > 1 else []
        if by_power:
            changes.append(("Outfield chance", "see below", "home run"))
        about = {"name": park.name, "changes": changes, "effects": ", ".join(effects)}
        return about | {"by_power": by_power}


def _home_runs(park: Ballpark) -> list[list[str]]:
    """The play numbers for each POWER from 1, in three columns."""
    cells = []
    for power in POWERS[1:]:
        homers = [range_text(s.numbers, 3) for s in park.swaps(power) if s.becomes == "home_run"]
        cells.append(f"{power}: {homers[0] if homers else 'never'}")
    return [cells[first::3] for first in range(3)]
