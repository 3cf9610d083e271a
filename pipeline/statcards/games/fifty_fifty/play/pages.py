"""The pages that end a set: the rules, the charts and a scoresheet."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from statcards.games.fifty_fifty.play.charts import (
    BATTERY_FACE,
    FIELDERS,
    ROWS,
    TITLES,
    Charts,
    error_rolls,
    rolls,
    saved_charts,
)
from statcards.games.fifty_fifty.play.grades import GRADES, fielded_as
from statcards.games.fifty_fifty.play.plays import PLAYS
from statcards.games.fifty_fifty.play.rules import leagues_of, rules
from statcards.games.fifty_fifty.play.scoresheet import FIELD_HEIGHT, draw_field, scoresheet
from statcards.render.design import Column, Flow, Page, Printing, Style, Table

RULES_SIZE = 10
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


def closing_pages(printing: Printing) -> list[Page]:
    cardset = printing.cardset
    saved = saved_charts(cardset.context)
    if not saved:
        return []
    leagues = {card.get("league") for card in cardset.cards}
    charts = [each for each in saved if leagues & {*each["leagues"]}] or saved[:1]
    flow = printing.flow("How to play", cardset.title, columns=2, size=RULES_SIZE)
    for heading, paragraphs in rules(cardset, charts).items():
        flow.heading(heading)
        for lead, text in paragraphs:
            flow.paragraph(text, lead=lead)
    if flow.room > FIELD_HEIGHT:
        draw_field(*flow.take(flow.room, gap=0))
    tables = printing.flow("Charts", cardset.title, size=6)
    _draw_charts(tables, charts)
    return [*flow.pages, *tables.pages, scoresheet(printing)]


def _draw_charts(flow: Flow, charts: Sequence[Charts]) -> None:
    """The second group of leagues, where a set has two, gets a second run of columns."""
    size, pitch, words_share = (8, 12.2, 7.2) if len(charts) == 1 else (7, 10.4, 5)
    marks = ["", *[SECOND_MARK] * len(charts[1:])]
    grades = [Column(grade + mark, 1, "center") for mark in marks for grade in GRADES]
    for each in charts[1:]:
        text = f"are for the {leagues_of(each)}. A game uses the home team’s."
        flow.paragraph(text, lead=f"Columns with {SECOND_MARK}", style=Style(size + 1))
    for name, when in WHEN.items():
        flow.paragraph(when, lead=f"{TITLES[name]} chart.", style=Style(size + 1))
        first = Column("Die" if name == "errors" else "Play", 1.65, face="bold")
        rows = list(_error_rows(charts) if name == "errors" else _play_rows(name, charts))
        columns = [first, Column("", words_share, wrap=True), *grades]
        flow.table(Table(columns, rows, size, row_height=pitch), keep=True)


def _span_text(span: range, digits: int) -> str:
    ends = dict.fromkeys(f"{end:0{digits}}" for end in (*span[:1], *span[-1:]))
    return "–".join(ends) or NEVER


def _error_rows(charts: Sequence[Charts]) -> Iterator[Row]:
    for chart, fielders in FIELDERS.items():
        for place, group in enumerate(dict.fromkeys(map(fielded_as, fielders))):
            positions = dict.fromkeys(at for at in fielders if fielded_as(at) == group)
            faces = [f"{_faces(fielders, at)}: {at}" for at in positions]
            outcome = PLAYS[f"{chart}_error"].words if not place else "The same."
            yield (
                TITLES[chart] if faces[1:] else f"{TITLES[chart]} {faces[0]}",
                f"{', '.join(faces)}. {outcome}" if faces[1:] else outcome,
                *(_span_text(error_rolls(each, group, g), 3) for each in charts for g in GRADES),
            )


def _faces(fielders: Sequence[str], position: str) -> str:
    first = fielders.index(position) + 1
    return _span_text(range(first, first + fielders.count(position)), 1)


def _play_rows(name: str, charts: Sequence[Charts]) -> Iterator[Row]:
    columns = [rolls(each, name, grade) for each in charts for grade in GRADES]
    for row in ROWS[name]:
        spans = (_span_text(column[row], 2 if name == "battery" else 3) for column in columns)
        yield (PLAYS[row].name, PLAYS[row].words, *spans)
