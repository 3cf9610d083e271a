"""The page of charts and the page of advanced rules. Their words are in pages.yaml."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from statcards.games.fifty_fifty.design.pages import numbers_of, printed_charts
from statcards.games.fifty_fifty.play.advanced import with_advanced
from statcards.games.fifty_fifty.play.charts import (
    ALL_ROWS,
    FIELDERS,
    PERCENT,
    TITLES,
    Charts,
    chance_text,
    error_rolls,
    range_text,
    rolls,
)
from statcards.games.fifty_fifty.play.grades import AVERAGE, GRADES, Numbers, fielded_as
from statcards.games.fifty_fifty.play.plays import PLAYS
from statcards.games.fifty_fifty.play.solitaire import SEND_FROM, STEAL, seasons_chances
from statcards.names import listed
from statcards.read.yamlfile import read_yaml
from statcards.render.design import Column, Page, Table
from statcards.render.layout.pages import pages_of
from statcards.render.layout.scene import Scene, Spec

NEVER = "–"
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
SEND_ROWS = {
    "sharp": ("Sharp hit", "The die showed 1 or 4."),
    "ordinary": ("Ordinary hit", "The die showed 2 or 5."),
    "soft": ("Soft hit", "The die showed 3 or 6."),
    "short_fly": ("Short fly", "If he is out, it is a double play."),
}
Row = tuple[str, ...]


def basic_page(scene: Scene) -> list[Page]:
    """The second group of leagues, where a set has two, gets a second run of columns."""
    charts = printed_charts(scene.printing.cardset)
    return _page("charts", scene, charts, *((6.6, 9.1) if charts[1:] else (8, 12)))


def advanced_page(scene: Scene) -> list[Page]:
    """One run of columns serves every league: these charts hardly differ between them."""
    charts = with_advanced(printed_charts(scene.printing.cardset)[0], numbers_of(scene))
    return _page("advanced", scene, [charts], 7.5, 10.3)


def _page(name: str, scene: Scene, charts: list[Charts], size: float, pitch: float) -> list[Page]:
    def block(spec: Spec) -> Spec:
        if "chart" not in spec:
            return {**spec, "size": size + 0.7}
        columns, rows = _table(spec["chart"], charts, numbers_of(scene))
        return {"table": Table(columns, list(rows), size, row_height=pitch)}

    page = read_yaml(Path(__file__).with_name("pages.yaml")).data[name]
    page |= {"subtitle": "{set.title}", "color": "black", "gap": 3.7}
    return pages_of(page | {"blocks": [*map(block, page["blocks"])]}, scene, is_closing=True)


def _table(name: str, charts: list[Charts], numbers: Numbers) -> tuple[list[Column], Iterator[Row]]:
    first = {"errors": "Chance and die", "solitaire": "Call"}.get(name, "Play")
    columns = [Column(first, 1.75, face="bold")]
    if name == "solitaire":
        columns += Column("When", 11.2, wrap=True), Column("Roll", 1.4)
        return columns, _solitaire_rows(charts[0], numbers)
    columns.append(Column("", 5.4 if charts[1:] else 7.6, wrap=True))
    columns += (Column(g + mark, 1, "center") for mark in ("", "†")[: len(charts)] for g in GRADES)
    if name == "send":
        return columns, ((*SEND_ROWS[k], *map(chance_text, n)) for k, n in charts[0][name].items())
    return columns, _error_rows(charts) if name == "errors" else _play_rows(name, charts)


def _error_rows(charts: Sequence[Charts]) -> Iterator[Row]:
    for chart, fielders in FIELDERS.items():
        for group in dict.fromkeys(map(fielded_as, fielders)):
            spans = (error_rolls(each, group, grade) for each in charts for grade in GRADES)
            if group in fielders:
                name, who = f"{TITLES[chart]}, {_faces(fielders, group)}", group
            else:
                each_field = (f"{_faces(fielders, at)} {at}" for at in dict.fromkeys(fielders))
                name, who = TITLES[chart], ", ".join(each_field)
            words = f"{who}. {PLAYS[f'{chart}_error'].words}"
            yield name, words, *(range_text(span, 3) or NEVER for span in spans)


def _faces(fielders: Sequence[str], position: str) -> str:
    first = fielders.index(position) + 1
    return range_text(range(first, first + fielders.count(position)), 1)


def _play_rows(name: str, charts: Sequence[Charts]) -> Iterator[Row]:
    columns = [rolls(each, name, grade) for each in charts for grade in GRADES]
    for row in ALL_ROWS[name]:
        spans = (range_text(each[row], 2 if name == "battery" else 3) or NEVER for each in columns)
        yield PLAYS[row].name, PLAYS[row].words, *spans


def _solitaire_rows(charts: Charts, numbers: Numbers) -> Iterator[Row]:
    for advice, chances in seasons_chances(charts, numbers).items():
        when, roll = advice.when, "always" if chances[AVERAGE] >= PERCENT else ""
        if advice is STEAL:
            by_grade = ", ".join(f"{grade} {chance_text(n)}" for grade, n in chances.items())
            when, roll = f"{when} By his RUN: {by_grade}.", "by RUN"
        yield CALLS[advice.call], when, roll or chance_text(chances[AVERAGE])
    bonus = numbers["advanced"]["send"]["two_out"]
    for goal, least in SEND_FROM.items():
        ends = listed((f"{n - 1} with {outs} out" for outs, n in enumerate(least)), "or")
        plus = f", plus {bonus} with two out," * (goal != "short_fly")
        yield CALLS[goal], f"The top of his range{plus} is at least {ends}.", "always"
