"""The rows of the printed charts."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from statcards.games import game_of
from statcards.games.fifty_fifty.card import AVERAGE, GRADES, PERCENT, fielded_as
from statcards.games.fifty_fifty.choices import Numbers, numbers_of
from statcards.games.fifty_fifty.play.charts import (
    ADVANCED_ROWS,
    FIELDERS,
    ROWS,
    Charts,
    chance_text,
    error_rolls,
    range_text,
    rolls,
    with_advanced,
)
from statcards.games.fifty_fifty.play.plays import PLAYS
from statcards.games.fifty_fifty.play.solitaire import SEND_FROM, STEAL, seasons_chances
from statcards.games.fifty_fifty.printed.rules import printed_charts
from statcards.names import listed
from statcards.render.layout.scene import Subject
from statcards.render.layout.subjects import NamedValues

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


class ChartRows(NamedValues):
    """Each chart by its name. A row has a play, its words, and the numbers for each grade."""

    def of(self, subject: Subject) -> Mapping[str, object]:
        return self._rows

    @cached_property
    def _rows(self) -> dict[str, list[Row]]:
        if not (charts := printed_charts(self.cardset)):
            return {}
        # A second group of leagues gets a second run of columns, but not on the advanced charts,
        # which hardly differ between leagues.
        numbers = numbers_of(game_of(self.cardset))
        advanced = with_advanced(charts[0], numbers)
        sent = advanced["send"].items()
        return {
            **{name: [*_play_rows(name, charts)] for name in ROWS},
            **{name: [*_play_rows(name, [advanced])] for name in ADVANCED_ROWS},
            "errors": [*_error_rows(charts)],
            "send": [(*SEND_ROWS[hit], *map(chance_text, chances)) for hit, chances in sent],
            "solitaire": [*_solitaire_rows(advanced, numbers)],
        }


def _error_rows(charts: Sequence[Charts]) -> Iterator[Row]:
    for chart, fielders in FIELDERS.items():
        for group in dict.fromkeys(map(fielded_as, fielders)):
            spans = (error_rolls(each, group, grade) for each in charts for grade in GRADES)
            if group in fielders:
                name, who = f"{chart.capitalize()}, {_faces(fielders, group)}", group
            else:
                each_field = (f"{_faces(fielders, at)} {at}" for at in dict.fromkeys(fielders))
                name, who = chart.capitalize(), ", ".join(each_field)
            words = f"{who}. {PLAYS[f'{chart}_error'].words}"
            yield name, words, *(range_text(span, 3) or NEVER for span in spans)


def _faces(fielders: Sequence[str], position: str) -> str:
    first = fielders.index(position) + 1
    return range_text(range(first, first + fielders.count(position)), 1)


def _play_rows(name: str, charts: Sequence[Charts]) -> Iterator[Row]:
    columns = [rolls(each, name, grade) for each in charts for grade in GRADES]
    for row in columns[0]:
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
        plus = f", plus {bonus} with two out," if goal != "short_fly" else ""
        yield CALLS[goal], f"The top of his range{plus} is at least {ends}.", "always"
