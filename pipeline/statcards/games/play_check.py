"""The part of `check` that sets each side of a recipe's plays beside its real record."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from statcards.games.comparison import MOST_NAMED, Comparison, Tested
from statcards.games.options import Tolerances
from statcards.names import counted, some
from statcards.play.field import Field
from statcards.play.model import Play
from statcards.play.records import Record, records_of
from statcards.recipe.model import label_of
from statcards.reports.findings import Dot


def judge_plays(tested: Tested, field: Field, tolerances: Tolerances) -> None:
    for play in field.rules.plays.values():
        for at in (at for at, side in enumerate(play.sides) if side.real):
            _judge_side(tested, field, play, at, tolerances)


def _judge_side(tested: Tested, field: Field, play: Play, at: int, tolerances: Tolerances) -> None:
    side, (records, is_whole) = play.sides[at], records_of(field, play, at)
    sample = tolerances.sample_for(max((each.times for each in records), default=0))
    regulars = [each for each in records if each.times >= sample]
    who = f"{len(regulars):,} of {counted(len(field.cards(play, at)), 'card')}"
    rule = f"those with {sample:,} or more plays and no house rating"
    tested.sentences.append(f"Played as the {side.name} in {play.name}: {who}, {rule}.")
    if not regulars:
        return
    dots = {
        line: [
            Dot(each.card["name"], side.name, each.real[line], each.expected[line])
            for each in regulars
            if line in each.real
        ]
        for line in side.real
    }
    allowed = {line: play.limit_on(line) for line in dots if dots[line]}
    limits = {line: n * tolerances.tolerance for line, n in allowed.items() if n is not None}
    totals = {line: _totals(records, line, play.entry.per) for line in side.real}
    beyond = sorted((each for each in regulars if each.is_out_of_reach), key=_squared, reverse=True)
    notes = [f"For each {play.entry.per:,g} plays, over {who}: {rule}."]
    if not is_whole:
        notes.append("The set lacks some opponents, so these are the figures from its build.")
    notes += (
        f"{label_of(line)}, on all the cards: really {real:,.0f}, and in play {given:,.0f}"
        + (f" ({given / real - 1:+.1%})." if real else ".")
        for line, (real, given) in totals.items()
    )
    about = {
        "play": play.name,
        "side": side.name,
        "sample": sample,
        "cards": len(regulars),
        "totals": {line: {"real": a, "expected": b} for line, (a, b) in totals.items()},
        "out_of_reach": [each.card["name"] for each in records if each.is_out_of_reach],
    }
    labels, title = {line: label_of(line) for line in dots}, f"{label_of(side.name)} in {play.name}"
    found = Comparison(title, (), ("real", "expected"), labels, dots, about, limits)
    if play.fitted[at]:
        notes += _causes(regulars, beyond)
    elif any(found.failures()):
        notes.append(
            f"Nothing on this side is fitted. Give a chart or a rating `fit: {play.name}`."
        )
    tested.in_play.append(replace(found, notes=tuple(notes)))


def _totals(records: Sequence[Record], line: str, per: float) -> tuple[float, float]:
    own = [each for each in records if line in each.real]
    real = sum(each.times * each.real[line] for each in own)
    return round(real / per, 1), round(
        sum(each.times * each.expected[line] for each in own) / per, 1
    )


def _squared(record: Record) -> float:
    return sum((record.expected[line] - real) ** 2 for line, real in record.real.items())


def _causes(regulars: Sequence[Record], beyond: Sequence[Record]) -> Iterator[str]:
    share = sum(map(_squared, beyond)) / (sum(map(_squared, regulars)) or 1)
    if not beyond:
        yield "The misses come from the dice being coarse. Finer dice would make them smaller."
        return
    yield (
        f"Records that no card can give cause {share:.0%} of the squared misses, and coarse dice "
        "the rest. Even with the card at its limit, the other rolls give too much or too little:"
    )
    yield f"{some([_worst_line(each) for each in beyond], MOST_NAMED)}."


def _worst_line(record: Record) -> str:
    line = max(record.real, key=lambda each: abs(record.expected[each] - record.real[each]))
    figures = f"{record.expected[line]:.1f} for {record.real[line]:.1f}"
    return f"{record.card['name']} ({line.replace('_', ' ')} {figures})"
