"""Each card's real record beside what it gives in play, for `check` and `explain`."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import isnan
from typing import Any, NamedTuple

import numpy as np
import polars as pl

from statcards.cardset.frames import column_of
from statcards.cardset.game import Step, spelled
from statcards.cardset.model import Card
from statcards.formats import format_number
from statcards.play.build import IN_PLAY, opposition_size
from statcards.play.cards import reconciled
from statcards.play.exact import expected
from statcards.play.field import Field
from statcards.play.model import Floats, Play, Rules, Side
from statcards.recipe.charts import Chart
from statcards.recipe.charts.working import stored_column
from statcards.recipe.model import Formula, Kind, Recipe, value_column
from statcards.recipe.play_steps import MOVED_BY
from statcards.recipe.run import work_again
from statcards.recipe.sections import Check, PlayEntry, label_of


@dataclass(frozen=True)
class Record:
    """One card on one side of a play. Its figures are by line, for each `per` plays."""

    card: Card
    times: float
    real: Mapping[str, float]
    expected: Mapping[str, float]
    is_out_of_reach: bool
    is_edited: bool = False  # by hand, and so it is judged however little it played
    column: str = ""  # of a card that has several, the one that these figures are of

    @cached_property
    def worst_line(self) -> str:
        return max(self.real, key=lambda line: abs(self.expected[line] - self.real[line]))

    @cached_property
    def miss(self) -> float:
        return round(abs(self.expected[self.worst_line] - self.real[self.worst_line]), 2)


class Total(NamedTuple):
    """One line's count in one league. `real` is made to agree with the other side's record."""

    league: str
    line: str
    recorded: float
    real: float
    card: float


@dataclass(frozen=True)
class SideRecords:
    """What `check` judges. A game that knows better who met whom supplies its own."""

    play: Play
    at: int
    records: Sequence[Record]
    totals: Sequence[Total]  # without the cards that have house ratings
    notes: Sequence[str] = ()


def _saved(card: Card, play: Play, at: int) -> Mapping[str, Any]:
    """What the build stored. Anything that was spoiled by hand counts as missing."""
    saved: Any = card.get("basis")
    for key in (IN_PLAY, play.name, play.sides[at].name):
        saved = saved.get(key) if isinstance(saved, dict) else None
    return saved if isinstance(saved, dict) else {}


def _rates(saved: object, play: Play, at: int) -> dict[str, float]:
    figures = saved if isinstance(saved, dict) else {}
    lines = (line for line in play.sides[at].real if type(figures.get(line)) in (int, float))
    return {line: play.entry.per * figures[line] for line in lines}


def records_by_steps(recipe: Recipe, kind: Kind, check: Check, cards: list[Card]) -> SideRecords:
    """A `check` section is a play of one side and no name, whose steps stand for its rolls."""
    named = [check.sample, *(name for x in check.lines.values() for name in (x.real, x.card))]
    keys = {name: kind.names[name.lower()] for name in named}
    frame = work_again(recipe, kind, cards, as_printed=True, wanted=keys.values())
    rows = frame.select(pl.col(value_column(key)).alias(name) for name, key in keys.items())
    records = []
    for card, row in zip(cards, rows.iter_rows(named=True), strict=True):
        lines = {n: x for n, x in check.lines.items() if None not in (row[x.real], row[x.card])}
        if real := {name: row[line.real] for name, line in lines.items()}:
            gives = {name: row[line.card] for name, line in lines.items()}
            records.append(Record(card, row[check.sample] or 0, real, gives, False))
    within = {name: line.within for name, line in check.lines.items() if line.within is not None}
    side = Side(kind.role or "player", kind, {}, check.sample, "")
    entry = PlayEntry({}, {}, about=check.unit, within=within)
    return SideRecords(Play("", entry, recipe.file, [side], {}, (), {}), 0, records, ())


def records_in_play(field: Field) -> Iterator[SideRecords]:
    for play, sides in field.entrants.items():
        yield from (records_of(field, play, at) for at, own in enumerate(sides) if own.has_records)


def records_of(field: Field, play: Play, at: int) -> SideRecords:
    """If the set lacks some of their opponents, the build's figures stand."""
    sides, cards, lines = field.entrants[play], field.cards(play, at), list(play.sides[at].real)
    saved, size = [_saved(card, play, at) for card in cards], opposition_size(sides, at)
    if not any(saved) and field.can_play(play):  # the build stored nothing
        agreed = reconciled(play, sides)[at].real.tolist()
        known = ({k: x for k, x in zip(lines, row, strict=True) if not isnan(x)} for row in agreed)
        saved = [{"real": real, "opposition": size} for real in known]
    given, notes = [own.get("expected") for own in saved], []
    if field.can_play(play) and all(own.get("opposition") == size for own in saved if own):
        rates = expected(play, at, sides, field.deck) @ play.weights_of(lines)
        given = [dict(zip(lines, row, strict=True)) for row in rates.tolist()]
    else:
        notes.append("The set lacks some opponents, so these are the figures from its build.")
    leagues = field.figure(play, at, play.sides[at].league).cast(str).fill_null("").to_list()
    times, per, records = sides[at].times.tolist(), play.entry.per, []
    recorded = [dict(zip(lines, row, strict=True)) for row in (per * sides[at].real).tolist()]
    sums: dict[tuple[str, str], Floats] = {}
    for row, (card, own) in enumerate(zip(cards, saved, strict=True)):
        real, gives = _rates(own.get("real"), play, at), _rates(given[row], play, at)
        if real and real.keys() <= gives.keys():
            records.append(Record(card, times[row], real, gives, own.get("out of reach") is True))
            for line in () if card.get("overrides") else real:
                key = leagues[row] if play.entry.totals_within else "", line
                counts = np.array([recorded[row][line], real[line], gives[line]]) * times[row] / per
                sums[key] = sums.get(key, 0) + counts
    totals = [Total(*key, *np.nan_to_num(counts).tolist()) for key, counts in sums.items()]
    return SideRecords(play, at, records, totals, notes)


def steps_in_play(
    recipe: Recipe, rules: Rules, kind: Kind, card: Card, field: Callable[[], Field]
) -> Iterator[Step]:
    """For `explain`."""
    unfitted: Card = {**card, "basis": {**card.get("basis", {}), MOVED_BY: {}}}
    guess = work_again(recipe, kind, [unfitted], wanted=[each.key for each in kind.fitted])
    for play in rules.plays.values():
        for at, side in enumerate(play.sides):
            if side.kind is not kind or not side.real:
                continue
            if not (saved := _saved(card, play, at) or _played_now(field(), play, at, card)):
                continue
            if rows := [row for item in play.fitted[at] for row in _moves(item, card, guess)]:
                note = "The fit moved the first guess until the card came nearest to the record."
                table = (("", "first guess", "fitted"), *rows)
                yield Step(f"Fitted to {play.name}", (note,), table)
            yield _against_the_record(play, at, saved)


def _played_now(field: Field, play: Play, at: int, card: Card) -> dict[str, Any]:
    """As a build would have stored it."""
    for own in (each for each in records_of(field, play, at).records if each.card is card):
        both = {"real": own.real, "expected": own.expected}
        return {k: {line: x / play.entry.per for line, x in v.items()} for k, v in both.items()}
    return {}


def _moves(item: Chart | Formula, card: Card, guess: pl.DataFrame) -> Iterator[tuple[str, ...]]:
    column = value_column(item.key) if isinstance(item, Formula) else stored_column(item)
    if None in (own := [guess[column][0], *column_of([card], item.key)]):
        return
    if isinstance(item, Formula):
        yield item.label, *map(spelled, own)
        return
    for result in item.results:
        chances = (f"{item.chances(each)[result]:.1%}" for each in own)
        yield f"{item.label}: {item.label_of(result)}", *chances


def _against_the_record(play: Play, at: int, saved: Mapping[str, Any]) -> Step:
    heads = {"real": "real", "first guess": "first guess gives", "expected": "the card gives"}
    columns = {head: _rates(saved[key], play, at) for key, head in heads.items() if key in saved}
    rows = (
        (label_of(line), *(_cell(each.get(line, np.nan)) for each in columns.values()))
        for line in play.sides[at].real
    )
    notes = [f"For each {play.entry.per:,g} plays, as the set was built."]
    if play.sides[1:]:
        notes = [f"{notes[0][:-1]}, against each {play.sides[1 - at].name} as often as he was met."]
    if saved.get("out of reach"):
        notes.append("No card can give this record exactly, so this is the nearest.")
    title = f"In play, as the {play.sides[at].name} in {play.name}"
    return Step(title, tuple(notes), (("", *columns), *rows))


def _cell(value: float) -> str:
    return "-" if np.isnan(value) else format_number(value, "0.0")
