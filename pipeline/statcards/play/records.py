"""Each card's real record beside what it gives in play, for `check` and `explain`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from statcards.cardset.game import Step
from statcards.cardset.model import Card
from statcards.formats import format_number
from statcards.play.build import IN_PLAY, opposition_size
from statcards.play.exact import expected
from statcards.play.field import Field
from statcards.play.model import Play, Rules
from statcards.recipe.model import Chart, Formula, Kind, label_of
from statcards.recipe.play_steps import MOVED_BY


@dataclass(frozen=True)
class Record:
    """One card on one side of a play. Its figures are by line, for each `per` plays."""

    card: Card
    times: float
    real: Mapping[str, float]
    expected: Mapping[str, float]
    is_out_of_reach: bool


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


def records_of(field: Field, play: Play, at: int) -> tuple[list[Record], bool]:
    """Also whether the set holds all their opponents. If not, the build's figures stand."""
    sides, cards, lines = field.entrants[play], field.cards(play, at), list(play.sides[at].real)
    saved = [_saved(card, play, at) for card in cards]
    size = opposition_size(sides, at)
    is_whole = field.can_play(play) and all(own.get("opposition") == size for own in saved if own)
    given = expected(play, at, sides, field.deck) @ play.weights_of(lines) if is_whole else None
    records = []
    for row, (card, own) in enumerate(zip(cards, saved, strict=True)):
        now = (
            own.get("expected")
            if given is None
            else dict(zip(lines, given[row].tolist(), strict=True))
        )
        real, gives = _rates(own.get("real"), play, at), _rates(now, play, at)
        if real and real.keys() <= gives.keys() and not card.get("overrides"):
            times = float(sides[at].times[row])
            records.append(Record(card, times, real, gives, own.get("out of reach") is True))
    return records, is_whole


def steps_in_play(rules: Rules, kind: Kind, card: Card, guess: Mapping[str, Any]) -> Iterator[Step]:
    """For `explain`. `guess` holds the card's ratings as they were before the fit."""
    for play in rules.plays.values():
        for at, side in enumerate(play.sides):
            if side.kind is not kind or not (saved := _saved(card, play, at)):
                continue
            if rows := [row for item in play.fitted[at] for row in _moves(item, card, guess)]:
                note = "The fit moved the first guess until the card came nearest to the record."
                table = (("", "first guess", "fitted"), *rows)
                yield Step(f"Fitted to {play.name}", (note,), table)
            yield _against_the_record(play, at, saved)


def without_fit(card: Card) -> Card:
    return {**card, "basis": {k: v for k, v in card.get("basis", {}).items() if k != MOVED_BY}}


def _moves(
    item: Chart | Formula, card: Card, guess: Mapping[str, Any]
) -> Iterator[tuple[str, ...]]:
    own: list[Any] = [guess, card["ratings"]]
    for key in item.name.split("."):
        own = [(each or {}).get(key) for each in own]
    if None in own:
        return
    if isinstance(item, Formula):
        yield item.label, *map(str, own)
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
