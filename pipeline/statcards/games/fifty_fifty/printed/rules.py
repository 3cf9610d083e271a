"""What the printed rules and charts take from a set."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import Any

from statcards.cardset.model import Card, CardSet
from statcards.games import game_of
from statcards.games.fifty_fifty.card import AVERAGE, OUTFIELD, PERCENT
from statcards.games.fifty_fifty.choices import Numbers, numbers_of
from statcards.games.fifty_fifty.play.charts import (
    ALL_ROWS,
    FIELDERS,
    Charts,
    chance_text,
    every_roll,
    range_text,
    rolls_in_use,
    saved_charts,
)
from statcards.games.fifty_fifty.play.plays import PLAYS
from statcards.games.fifty_fifty.play.solitaire import SEND_FROM, STEAL, seasons_chances
from statcards.names import counted, listed
from statcards.render.layout.scene import Subject
from statcards.render.layout.subjects import NamedValues, Subjects
from statcards.sports.baseball.card import league_of

FLIES_CREDITED = {
    "separate": "nor is a fly that scores a runner",
    "scoring": "a fly that scores a runner is a sacrifice too",
    "advancing": "a fly that moves a runner up is a sacrifice too",
    "none": "a fly that scores a runner is",
}
TIMES = {1: "once", 2: "twice"}
CALLS = {
    "steal": "Bat: steal second",
    "walk": "Field: walk him",
    "infield_in": "Field: infield in",
    "squeeze": "Bat: squeeze",
    "bunt": "Bat: bunt",
    "hit_and_run": "Bat: hit-and-run",
    "home": "Bat: send home",
    "third": "Bat: send to third",
    "short_fly": "Bat: send on a fly",
}
SENT_ON = {
    "sharp": ("Sharp hit", "The die showed 1 or 4."),
    "ordinary": ("Ordinary hit", "The die showed 2 or 5."),
    "soft": ("Soft hit", "The die showed 3 or 6."),
    "short_fly": ("Short fly", "If he is out, it is a double play."),
}
DIGITS = {"battery": 2, "send": 2}  # other charts are read with three dice


class Rules(NamedValues):
    """The words that differ from set to set."""

    def __init__(self, subjects: Subjects) -> None:
        super().__init__(subjects)
        # Only the charts of the leagues that have cards in the set are printed.
        saved, leagues = saved_charts(self.cardset.context), set(map(league_of, self.cardset.cards))
        printed = [each for each in saved if leagues & {*each["leagues"]}] or saved[:1]
        self._values = self._values_for(printed) if printed else {}

    def of(self, subject: Subject) -> Mapping[str, object]:
        return self._values

    def _values_for(self, charts: list[Charts]) -> Mapping[str, object]:
        return _rule_texts(self.cardset, charts)


class ChartRows(Rules):
    """Each chart by its name. A row has a play, its words, and the numbers for each grade."""

    def _values_for(self, charts: list[Charts]) -> Mapping[str, object]:
        numbers = numbers_of(game_of(self.cardset))
        leagues, found = [every_roll(each, numbers) for each in charts], {}
        heads = {name: {row: PLAYS[row][:2] for row in rows} for name, rows in ALL_ROWS.items()}
        for name, rows in (heads | {"errors": dict(_error_heads()), "send": SENT_ON}).items():
            # A second group of leagues gets a second run of columns, but not on the advanced
            # charts, which hardly differ between leagues.
            shown = leagues if name in charts[0] else leagues[:1]
            columns = [column for each in shown for column in each[name].values()]
            found[name] = [
                (*head, *(range_text(each[row], DIGITS.get(name, 3)) or "–" for each in columns))
                for row, head in rows.items()
            ]
        return found | {"solitaire": [*_solitaire_rows(charts[0], numbers)]}


class Example(NamedValues):
    """It has nothing if no team in the set can take the field."""

    def of(self, subject: Subject) -> Mapping[str, object]:
        cards, plays = self._inning
        if not cards:
            return {}
        turns = (at for at, card in enumerate(cards, 1) if card["id"] == subject.card["id"])
        return {
            "plays": [(p["batter"], p["throw"], " ".join(p["rolls"]), p["then"]) for p in plays],
            "pitcher": cards[0]["name"],
            "turn": next(turns, None),  # of this card among those that are printed with it
            "has_parks": "parks" in self.cardset.context,
        }

    @cached_property
    def _inning(self) -> tuple[list[Card], list[dict[str, Any]]]:
        if not self.cardset.edition:  # as in a diff: a new edition is no reason to reprint it
            return [], []
        from statcards.games.fifty_fifty.replay.example import best_inning

        teams = ([each.card for each in team] for team in self.subjects.groups.values())
        return best_inning(self.cardset, teams)


def _error_heads() -> Iterator[tuple[str, tuple[str, str]]]:
    def faces(chart: str, position: str) -> str:
        first = FIELDERS[chart].index(position) + 1
        return range_text(range(first, first + FIELDERS[chart].count(position)), 1)

    for at in FIELDERS["infield"]:
        yield at, (f"Infield, {faces('infield', at)}", f"{at}. {PLAYS['infield_error'].words}")
    fields = ", ".join(f"{faces('outfield', at)} {at}" for at in OUTFIELD)
    yield "OF", ("Outfield", f"{fields}. {PLAYS['outfield_error'].words}")


def _solitaire_rows(charts: Charts, numbers: Numbers) -> Iterator[tuple[str, ...]]:
    for advice, chances in seasons_chances(charts, numbers).items():
        when, roll = advice.when, "always" if chances[AVERAGE] >= PERCENT else ""
        if advice is STEAL:
            by_grade = ", ".join(f"{grade} {chance_text(n)}" for grade, n in chances.items())
            when, roll = f"{when} By his RUN: {by_grade}.", "by RUN"
        yield CALLS[advice.call], when, roll or chance_text(chances[AVERAGE])
    bonus = numbers["advanced"]["send"]["two_out"]
    for goal, least in SEND_FROM.items():
        ends = listed((f"{n - 1} with {outs} out" for outs, n in enumerate(least)), "or")
        plus = f", plus {bonus} with two out," if goal != "short_fly" else ""
        yield CALLS[goal], f"The top of his range{plus} is at least {ends}.", "always"


def _leagues_of(charts: Charts) -> str:
    return listed(charts["leagues"]) if charts["leagues"] else "other leagues"


def _rule_texts(cardset: CardSet, charts: list[Charts]) -> dict[str, object]:
    def each_way(words: Callable[[Charts], str]) -> str:
        first = words(charts[0])
        others = (each for each in charts if words(each) != first)
        return first + "".join(f" ({_leagues_of(each)}: {words(each)})" for each in others)

    teams = [team for team in cardset.context.get("teams", {}).values() if "dh" in team]
    with_dh, without = ({t.get("league") for t in teams if t["dh"] == dh} for dh in (True, False))
    by_league = all(with_dh) and not with_dh & without
    placing = [each for each in charts if each["extra_innings_runner"]]
    return {
        "playable": True,
        "dh": "some" if with_dh and without else "all" if with_dh else "none",
        "dh_leagues": by_league and with_dh and listed(sorted(with_dh)),
        "unrated_fielder": each_way(lambda each: each["unrated_fielder"]),
        "bunts": each_way(lambda each: TIMES.get(n := each["bunt_signs"], f"{n} times")),
        "errors_below": each_way(lambda each: f"{rolls_in_use(each, 'errors'):03}"),
        "battery_below": each_way(lambda each: f"{rolls_in_use(each, 'battery'):02}"),
        "innings": each_way(lambda each: counted(each["innings"], "inning")),
        "innings_on_a_sheet": max(each["innings"] for each in charts) + 1,
        "flies": each_way(lambda each: FLIES_CREDITED[each["sacrifice_flies"]]),
        "other_leagues": bool(charts[1:]) and _leagues_of(charts[1]),
        "extra_runner": bool(placing),
        "extra_runner_in": 0 < len(placing) < len(charts) and _leagues_of(placing[0]),
    }
