"""The closing page: how to price a race of your own, and how to roll up a horse by hand."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from statcards.games.win_place_show.design.silks import TURF
from statcards.games.win_place_show.dice import FACES
from statcards.games.win_place_show.formula import BONUS_DICE, FIELD, STRONGEST, TABLES, WEAKEST
from statcards.render.design import Column, Flow, Page, Printing, Table


def chart_pages(printing: Printing) -> list[Page]:
    flow = printing.flow("Odds and tables", "Win, Place & Show", color=TURF)
    _odds(flow)
    _horses(flow)
    flow.paragraph(
        "* The published tables stop here; statcards carries their last entry on. "
        "The rules of play are not included."
    )
    return flow.pages


def _chart(
    corner: str, heads: Iterable[object], rows: Sequence[Sequence[object]], share: float
) -> Table:
    """`share` is the part of the width that the labels take."""
    columns = [Column(str(head), align="center") for head in heads]
    labels = Column(corner, len(columns) * share / (1 - share), face="bold")
    return Table([labels, *columns], [list(map(str, row)) for row in rows], 9, TURF)


def _signed(steps: Iterable[int]) -> list[str]:
    return [f"{step:+}".replace("-", "−") if step else "0" for step in steps]


def _odds(flow: Flow) -> None:
    flow.heading("The odds for a race of your own")
    flow.paragraph(
        "Draw the six gates by lot, and adjust each horse's class for its gate and jockey. The "
        "highest is the favourite. Horses close in class make the best races."
    )
    gates = [(jockey.title(), *_signed(steps)) for jockey, steps in TABLES["gates"].items()]
    flow.table(_chart("Gate", range(1, FIELD + 1), gates, 0.22))
    for key, corner, first in (
        ("favourite", "The favourite leads by", 0),
        ("others", "Another trails by", 1),
    ):
        prices = TABLES["odds"][key]
        *heads, last = range(first, first + len(prices))
        flow.table(_chart(corner, [*heads, f"{last}+*"], [("Odds", *prices)], 0.22))


def _horses(flow: Flow) -> None:
    flow.heading("Rolling up a horse")
    flow.paragraph(
        "Roll two dice, the first for the row and the second for the column. Table A gives the "
        "first running strength. Each of the other seven is the last plus a step from table B, "
        f"held within {WEAKEST} to {STRONGEST}. From exactly {STRONGEST} a plus counts as a minus, "
        f"and from exactly {WEAKEST} a minus as a plus."
    )
    first, steps = TABLES["strength"]["first"], map(_signed, TABLES["strength"]["step"])
    pair = [
        _chart(name, FACES, [(die, *row) for die, row in enumerate(rows, 1)], 0.2)
        for name, rows in (("Table A", first), ("Table B", steps))
    ]
    canvas, rect = flow.take(pair[0].height(flow.width), gap=9)
    for table, place in zip(pair, rect.columns(2, gap=16), strict=True):
        table.draw(canvas, place)
    flow.paragraph("Class is the sum of the eight. For the bonus number, add three dice:")
    rows = [(f"{tens}s", *row) for tens, row in TABLES["bonus"].items()]
    for end, beyond in ((0, "and up*"), (-1, "and below*")):
        rows[end] = (f"{rows[end][0]} {beyond}", *rows[end][1:])
    flow.table(_chart("Class", range(BONUS_DICE, BONUS_DICE * len(FACES) + 1), rows, 0.15))
