"""The page of charts, and the words that the rules take from a set."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, cast

from statcards.cardset.model import Card, CardSet
from statcards.games.fifty_fifty.play.charts import (
    ALL_ROWS,
    BATTERY_FACE,
    FIELDERS,
    TITLES,
    Charts,
    battery_below,
    error_rolls,
    errors_below,
    range_text,
    rolls,
    saved_charts,
)
from statcards.games.fifty_fifty.play.grades import GRADES, Numbers, fielded_as
from statcards.games.fifty_fifty.play.plays import PLAYS
from statcards.names import counted, listed
from statcards.render.design import Column, Page, Table
from statcards.render.layout.pages import pages_of
from statcards.render.layout.scene import Scene, Spec

if TYPE_CHECKING:
    from statcards.games.fifty_fifty.game import FiftyFifty

FLIES_CREDITED = {
    "separate": "nor is a fly that scores a runner",
    "scoring": "a fly that scores a runner is a sacrifice too",
    "advancing": "a fly that moves a runner up is a sacrifice too",
    "none": "a fly that scores a runner is",
}
TIMES = {1: "once", 2: "twice"}
SECOND_MARK = "†"
NEVER = "–"
# When each chart is read, and whose grade picks the column.
WHEN = {
    "errors": "An infield or outfield chance, with a play number under {rules.errors_below}. The die "
    "names the fielder. Column: his grade. Outside his range there is no error.",
    "infield": "An infield chance with no error, a runner on, and under two out. "
    "Column: the batter’s RUN.",
    "outfield": "An outfield chance with no error, a runner on second or third, and under two out. "
    "Column: the lead runner’s RUN.",
    "single": "A runner on first or second. Column: the RUN of the runner on second, or else on first.",
    "double": "A runner on first. Column: that runner’s RUN.",
    "bunt": "An infield or outfield chance on a bunt. Column: the lead runner’s RUN.",
    "battery": f"The die shows {BATTERY_FACE}, with a runner on. Read the last two digits of the card "
    "number. Column: the catcher’s grade. Any other number: nothing.",
}
Row = tuple[str, ...]


def printed_charts(cardset: CardSet) -> list[Charts]:
    """Those of the leagues that have cards in the set."""
    saved, leagues = saved_charts(cardset.context), {card.get("league") for card in cardset.cards}
    return [each for each in saved if leagues & {*each["leagues"]}] or saved[:1]


def numbers_of(scene: Scene) -> Numbers:
    return cast("FiftyFifty", scene.printing.game).numbers


def _leagues_of(charts: Charts) -> str:
    return listed(charts["leagues"]) if charts["leagues"] else "other leagues"


def rule_texts(card: Card, cardset: CardSet) -> dict[str, object]:
    # A page takes its values from its first card, so the others need none.
    if card is not cardset.cards[0] or not (charts := printed_charts(cardset)):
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
        "flies": each_way(lambda each: FLIES_CREDITED[each["sacrifice_flies"]]),
        "extra_runner": bool(placing),
        "extra_runner_in": 0 < len(placing) < len(charts) and _leagues_of(placing[0]),
    }


def chart_pages(scene: Scene) -> list[Page]:
    """The second group of leagues, where a set has two, gets a second run of columns."""
    charts = printed_charts(scene.printing.cardset)
    size, pitch = (8, 12) if len(charts) == 1 else (6.8, 9.4)
    first = {"lead": "Read the play number", "text": "on every chart but the last."}
    blocks: list[Spec] = [{**first, "size": size + 1}]
    for each in charts[1:]:
        text = f"are for the {_leagues_of(each)}. A game uses the home team’s."
        blocks.append({"text": text, "lead": f"Columns with {SECOND_MARK}", "size": size + 1})
    for name, when in WHEN.items():
        blocks.append({"text": when, "lead": f"{TITLES[name]} chart.", "size": size + 0.7})
        blocks.append({"table": chart_table(name, charts, size, pitch)})
    page = {"title": "Charts", "subtitle": "{set.title}", "color": "black", "gap": 4}
    return pages_of({**page, "blocks": blocks}, scene, is_closing=True)


def chart_table(name: str, charts: Sequence[Charts], size: float, pitch: float) -> Table:
    marks = ["", *[SECOND_MARK] * len(charts[1:])]
    columns = [
        Column("Chance and die" if name == "errors" else "Play", 1.75, face="bold"),
        Column("", 7.6 if len(charts) == 1 else 5.4, wrap=True),
        *(Column(grade + mark, 1, "center") for mark in marks for grade in GRADES),
    ]
    rows = list(_error_rows(charts) if name == "errors" else _play_rows(name, charts))
    return Table(columns, rows, size, row_height=pitch)


def _error_rows(charts: Sequence[Charts]) -> Iterator[Row]:
    for chart, fielders in FIELDERS.items():
        for group in dict.fromkeys(map(fielded_as, fielders)):
            positions = dict.fromkeys(at for at in fielders if fielded_as(at) == group)
            faces = [f"{_faces(fielders, at)} {at}" for at in positions]
            words = PLAYS[f"{chart}_error"].words
            yield (
                TITLES[chart] if faces[1:] else f"{TITLES[chart]}, {_faces(fielders, group)}",
                f"{', '.join(faces)}. {words}" if faces[1:] else f"{group}. {words}",
                *(
                    range_text(error_rolls(each, group, g), 3) or NEVER
                    for each in charts
                    for g in GRADES
                ),
            )


def _faces(fielders: Sequence[str], position: str) -> str:
    first = fielders.index(position) + 1
    return range_text(range(first, first + fielders.count(position)), 1)


def _play_rows(name: str, charts: Sequence[Charts]) -> Iterator[Row]:
    columns = [rolls(each, name, grade) for each in charts for grade in GRADES]
    for row in ALL_ROWS[name]:
        spans = (
            range_text(column[row], 2 if name == "battery" else 3) or NEVER for column in columns
        )
        yield (PLAYS[row].name, PLAYS[row].words, *spans)
