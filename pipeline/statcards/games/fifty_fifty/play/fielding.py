"""Fielding grades. The recipe has the formulas of the other side ratings.

This one is Python because it is the same formula at ten positions, of which a card has a few.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import polars as pl

from statcards.cardset.frames import column_of
from statcards.cardset.game import Step
from statcards.cardset.model import Card
from statcards.games.fifty_fifty.play.grades import AVERAGE, GRADED, WORST, Numbers, fielded_as


def _working(position: str, numbers: Numbers) -> dict[str, pl.Expr]:
    ballast, record = (
        numbers["fielding"]["ballast"],
        pl.col(f"basis.fielding.{fielded_as(position)}"),
    )
    chances, errors, rate = (record.list.get(item) for item in range(3))
    ratio = (errors + ballast) / (chances * rate + ballast)
    grade = pl.lit(WORST)
    for name, limit in reversed(numbers["fielding"]["limits"].items()):
        grade = pl.when(ratio <= limit).then(pl.lit(name)).otherwise(grade)
    grade = pl.when(ratio.is_null()).then(pl.lit(AVERAGE)).otherwise(grade)
    plays_there = pl.col("positions").list.contains(position) | (position == "P")
    return {
        "chances": chances,
        "errors": errors,
        "league's rate": rate,
        "expected": chances * rate,
        "ratio": ratio,
        "grade": pl.when(plays_there).then(grade),
    }


def with_fielding(frame: pl.DataFrame, role: str, numbers: Numbers) -> pl.DataFrame:
    grades = {f"ratings.fielding.{at}": _working(at, numbers)["grade"] for at in GRADED[role]}
    return frame.with_columns(**grades)


def _frame_of(cards: Sequence[Card]) -> pl.DataFrame:
    places = {fielded_as(at) for positions in GRADED.values() for at in positions}
    columns = {f"basis.fielding.{at}": pl.List(pl.Float64) for at in places}
    columns["positions"] = pl.List(pl.String)
    return pl.DataFrame({name: column_of(cards, name) for name in columns}, columns, strict=False)


def reworked_fielding(cards: Sequence[Card], numbers: Numbers) -> list[dict[str, dict[str, str]]]:
    """What each card's `ratings` should hold under `fielding`, if anything."""
    positions = [at for each in GRADED.values() for at in each]
    rows = _frame_of(cards).select(**{at: _working(at, numbers)["grade"] for at in positions})
    found = (
        {at: row[at] for at in GRADED[card["role"]] if row[at]}
        for card, row in zip(cards, rows.iter_rows(named=True), strict=True)
    )
    return [{"fielding": grades} if grades else {} for grades in found]


def fielding_steps(card: Card, numbers: Numbers) -> Iterator[Step]:
    rule, frame = numbers["fielding"], _frame_of([card])
    rows = []
    for position in GRADED[card["role"]]:
        *figures, grade = frame.select(**_working(position, numbers)).row(0)
        if grade:
            cells = zip(figures, ("g", "g", ".4f", ".1f", ".2f"), strict=True)
            rows.append((position, *("-" if n is None else f"{n:{f}}" for n, f in cells), grade))
    limits = ", ".join(f"{grade} up to {limit:g}" for grade, limit in rule["limits"].items())
    lines = (
        f"ratio = (errors + {rule['ballast']}) / (expected errors + {rule['ballast']})",
        f"{limits}, else {WORST}. With no fielding record, {AVERAGE}.",
    )
    if rows:
        yield Step("Fielding", lines, (("position", *_working("P", numbers)), *rows))
