"""What the rules take from a set."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property

from statcards.cardset.model import CardSet
from statcards.games.fifty_fifty.play.charts import (
    Charts,
    battery_below,
    errors_below,
    saved_charts,
)
from statcards.names import counted, listed
from statcards.render.layout.scene import Subject
from statcards.render.layout.subjects import NamedValues
from statcards.sports.baseball.card import league_of

FLIES_CREDITED = {
    "separate": "nor is a fly that scores a runner",
    "scoring": "a fly that scores a runner is a sacrifice too",
    "advancing": "a fly that moves a runner up is a sacrifice too",
    "none": "a fly that scores a runner is",
}
TIMES = {1: "once", 2: "twice"}


def printed_charts(cardset: CardSet) -> list[Charts]:
    """Those of the leagues that have cards in the set."""
    saved, leagues = saved_charts(cardset.context), {league_of(card) for card in cardset.cards}
    return [each for each in saved if leagues & {*each["leagues"]}] or saved[:1]


class Rules(NamedValues):
    def of(self, subject: Subject) -> Mapping[str, object]:
        return self._texts

    @cached_property
    def _texts(self) -> dict[str, object]:
        return _rule_texts(self.cardset)


def _leagues_of(charts: Charts) -> str:
    return listed(charts["leagues"]) if charts["leagues"] else "other leagues"


def _rule_texts(cardset: CardSet) -> dict[str, object]:
    if not (charts := printed_charts(cardset)):
        return {}

    def each_way(words: Callable[[Charts], str]) -> str:
        first = words(charts[0])
        others = (
            f" ({_leagues_of(each)}: {words(each)})" for each in charts if words(each) != first
        )
        return first + "".join(others)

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
        "errors_below": each_way(lambda each: f"{errors_below(each):03}"),
        "battery_below": each_way(lambda each: f"{battery_below(each):02}"),
        "innings": each_way(lambda each: counted(each["innings"], "inning")),
        "innings_on_a_sheet": max(each["innings"] for each in charts) + 1,
        "flies": each_way(lambda each: FLIES_CREDITED[each["sacrifice_flies"]]),
        "other_leagues": bool(charts[1:]) and _leagues_of(charts[1]),
        "extra_runner": bool(placing),
        "extra_runner_in": 0 < len(placing) < len(charts) and _leagues_of(placing[0]),
    }
