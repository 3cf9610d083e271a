"""What the sheets say of each team's twenty and their pay."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property

from statcards.cardset.game import Group
from statcards.games.time_travel import rolls
from statcards.games.time_travel.roster import Roster, figure, payroll, pick, pick_within, without
from statcards.render.layout.scene import Subject
from statcards.render.layout.subjects import NamedValues, Subjects
from statcards.sports.baseball.card import is_pooled
from statcards.sports.baseball.model import UNASSIGNED

Row = tuple[str, ...]


class Pay(NamedValues):
    def __init__(self, subjects: Subjects) -> None:
        super().__init__(subjects)
        given, is_all_time = subjects.game.recipe.parameters, self.cardset.settings.get("career")
        self._budget = float(self.cardset.context.get("budget") or given["budget.season"])
        for_all_time = is_all_time and given.get("all_time_within_budget")
        self._keeps_to_budget = bool(for_all_time or given.get("within_budget"))
        self._rosters: dict[Group, Roster | None] = {}

    def of(self, subject: Subject) -> Mapping[str, object]:
        """`place` is a card's place on its team's sheet. One that is left off has none."""
        group = self.subjects.group_of(subject)
        cards, roster = self.subjects.groups[group], self._roster(group)
        printed = [
            each.card["id"] for each in (roster.others + roster.pitchers if roster else cards)
        ]
        own = subject.card["id"]
        values = {"place": printed.index(own) + 1 if own in printed else None, **self._lists}
        if not roster:
            return values
        for name, part in _parts(roster).items():
            if part:
                values |= {name: payroll(part), f"{name}_verdict": self._verdict(payroll(part))}
        return values | {"advice": lambda: self._advice(cards, roster)}

    def _roster(self, group: Group) -> Roster | None:
        """None for cards that are no team: those of players who were named, or who have none."""
        cards, cardset = self.subjects.groups[group], self.cardset
        if cards[0].card["team"] == UNASSIGNED or cardset.selection.get("player"):
            return None
        if group not in self._rosters:
            within = self._keeps_to_budget and pick_within(cards, self._budget)
            all_time = bool(cardset.settings.get("career"))
            self._rosters[group] = within or pick(cards, all_time=all_time)
        return self._rosters[group]

    def _verdict(self, pay: float) -> str:
        if pay > self._budget:
            return f"${pay - self._budget:g}M over budget"
        return f"${self._budget - pay:g}M to spare" if pay < self._budget else "On budget"

    def _advice(self, cards: Sequence[Subject], roster: Roster) -> str:
        advice = []
        for each in (each for each in cards if is_pooled(each.card)):
            results = ", ".join(f"{at} {words}" for words, at in rolls.ranges(each.values).items())
            advice.append(f"Pitchers bat {_potential(each)}: {results.lower().replace('-', '–')}.")
        if stand_in := roster.stand_in():
            advice.append(f"{stand_in.card['name']} starts as HARD-LUCK.")
        if self._keeps_to_budget and max(map(payroll, _parts(roster).values())) > self._budget:
            advice.append("No twenty in this set fit the budget.")
        return " ".join(advice)

    @cached_property
    def _lists(self) -> dict[str, object]:
        """Every team's pay; or, for one team, who is where and who else could come in."""
        rosters = {group: own for group in self.subjects.groups if (own := self._roster(group))}
        lists: dict[str, object] = {"budget": self._budget, "any": bool(rosters)}
        if len(rosters) != 1:
            return lists | {"teams": [self._team_row(*each) for each in rosters.items()]}
        ((group, roster),) = rosters.items()
        others = without(self.subjects.groups[group], roster.others + roster.pitchers)
        others.sort(key=lambda each: (each.card["role"], -figure(each, "trips")))
        spare = [(c.values["box"]["positions"] or "", c) for c in others if figure(c, "on_roster")]
        return lists | {"team": _men_rows(roster.places), "spare": _men_rows(spare)}

    def _team_row(self, group: Group, roster: Roster) -> Row:
        pays = map(payroll, _parts(roster).values())
        return group.name, *(f"↑ {n:.2f}" if n > self._budget else f"{n:.2f}" for n in pays)


def _parts(roster: Roster) -> dict[str, list[Subject]]:
    """Each has a budget."""
    return {"players": roster.others, "pitchers": roster.pitchers, "nine": roster.nine}


def _potential(each: Subject) -> str:
    return f"{each.values['h']}h/{each.values['w']}w"


def _men_rows(men: Sequence[tuple[str, Subject]]) -> list[Row]:
    return [(at, c.card["name"], _potential(c), f"{payroll([c]):.2f}") for at, c in men]
