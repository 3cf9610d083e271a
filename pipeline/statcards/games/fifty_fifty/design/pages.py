"""The page of charts, and the words that the rules take from a set."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from statcards.cardset.model import Card, CardSet
from statcards.games.fifty_fifty.play.charts import (
    BATTERY_FACE,
    FIELDERS,
    ROWS,
    TITLES,
    Charts,
    error_rolls,
    range_text,
    rolls,
    saved_charts,
)
from statcards.games.fifty_fifty.play.grades import GRADES, fielded_as
from statcards.games.fifty_fifty.play.plays import PLAYS
from statcards.names import counted, listed
from statcards.render.design import Column, Page, Table
from statcards.render.layout.pages import pages_of
from statcards.render.layout.scene import Scene, Spec

FLIES_CREDITED = {
    "separate": "nor is a fly that scores a runner",
    "scoring": "a fly that scores a runner is a sacrifice too",
    "advancing": "a fly that moves a runner up is a sacrifice too",
    "none": "a fly that scores a runner is",
}
SECOND_MARK = "†"
NEVER = "–"
# When each chart is read, and whose grade picks the column.
WHEN = {
    "errors": "Every IFC and OFC: roll all four dice. Column: the fielder’s grade.",
    "infield": "No error, a runner on, under two out: the same number. Column: the batter’s RUN.",
    "outfield": "No error, a runner on, under two out: the same number. "
    "Column: the lead runner’s RUN.",
    "single": "A runner on first or second: roll 000–999. "
    "Column: the RUN of the one on second, else of the one on first.",
    "double": "A runner on first: roll 000–999. Column: his RUN.",
    "bunt": "An IFC or OFC with the bunt sign on: roll 000–999. Column: the lead runner’s RUN.",
    "battery": f"A {BATTERY_FACE} on the batter’s roll with a runner on: its last two digits. "
    "Column: the catcher’s grade. Any other number: nothing.",
}
Row = tuple[str, ...]


def printed_charts(cardset: CardSet) -> list[Charts]:
    """Those of the leagues that have cards in the set."""
    saved, leagues = saved_charts(cardset.context), {card.get("league") for card in cardset.cards}
    return [each for each in saved if leagues & {*each["leagues"]}] or saved[:1]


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
        "bunt_signs": each_way(lambda each: counted(each["bunt_signs"], "bunt sign")),
        "innings": each_way(lambda each: counted(each["innings"], "inning")),
        "flies": each_way(lambda each: FLIES_CREDITED[each["sacrifice_flies"]]),
        "extra_runner": bool(placing),
        "extra_runner_in": 0 < len(placing) < len(charts) and _leagues_of(placing[0]),
    }


def chart_pages(scene: Scene) -> list[Page]:
    """The second group of leagues, where a set has two, gets a second run of columns."""
    charts = printed_charts(scene.printing.cardset)
    size, pitch, words_share = (8, 12.2, 7.2) if len(charts) == 1 else (7, 10.4, 5)
    marks = ["", *[SECOND_MARK] * len(charts[1:])]
    grades = [Column(grade + mark, 1, "center") for mark in marks for grade in GRADES]
    blocks: list[Spec] = []
    for each in charts[1:]:
        text = f"are for the {_leagues_of(each)}. A game uses the home team’s."
        blocks.append({"text": text, "lead": f"Columns with {SECOND_MARK}", "size": size + 1})
    for name, when in WHEN.items():
        blocks.append({"text": when, "lead": f"{TITLES[name]} chart.", "size": size + 1})
        first = Column("Die" if name == "errors" else "Play", 1.65, face="bold")
        rows = list(_error_rows(charts) if name == "errors" else _play_rows(name, charts))
        columns = [first, Column("", words_share, wrap=True), *grades]
        blocks.append({"table": Table(columns, rows, size, row_height=pitch)})
    page = {"title": "Charts", "subtitle": "{set.title}", "color": "black", "gap": 5}
    return pages_of({**page, "blocks": blocks}, scene, is_closing=True)


def _error_rows(charts: Sequence[Charts]) -> Iterator[Row]:
    for chart, fielders in FIELDERS.items():
        for place, group in enumerate(dict.fromkeys(map(fielded_as, fielders))):
            positions = dict.fromkeys(at for at in fielders if fielded_as(at) == group)
            faces = [f"{_faces(fielders, at)}: {at}" for at in positions]
            outcome = PLAYS[f"{chart}_error"].words if not place else "The same."
            yield (
                TITLES[chart] if faces[1:] else f"{TITLES[chart]} {faces[0]}",
                f"{', '.join(faces)}. {outcome}" if faces[1:] else outcome,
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
    for row in ROWS[name]:
        spans = (
            range_text(column[row], 2 if name == "battery" else 3) or NEVER for column in columns
        )
        yield (PLAYS[row].name, PLAYS[row].words, *spans)
