"""Cards as pictures. They are drawn as a PDF, a batch at a time, while the last is painted."""

from __future__ import annotations

import sys
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import accumulate, groupby

from statcards.cardset.model import Card
from statcards.export.model import Export
from statcards.export.paint import Frame, Pages, Picture, Side
from statcards.render.document import Document
from statcards.render.faces import draw_back, draw_front
from statcards.render.geometry import MM, Rect, Size
from statcards.render.impose import SheetSide, Tile
from statcards.render.options import SheetOptions
from statcards.render.printing import Grid, Printing
from statcards.render.proof import Slips, warnings_of
from statcards.render.weasy import with_working_engine

SIDES: tuple[Side, ...] = ("front", "back")
FACES_IN_A_BATCH = 120
PAINTERS = 2  # one packs its picture while the other paints
TURN_SECONDS = 0.0001
BLEED = 36  # points; also the card's distance from the corner of its page


def card_size(export: Export) -> Size:
    return export.game.design().grid(SheetOptions(card_size=export.options.card_size)).card


def each_face(export: Export, frame: Frame) -> list[Picture]:
    return [Picture(frame, side, [card]) for card in export.cards for side in SIDES]


def as_pngs(export: Export, size: Size, pictures: Sequence[Picture]) -> Iterator[bytes]:
    """`size` is the cards'. They have a bleed if the frame has a safe area."""
    chosen, bleed = export.options, BLEED / MM if pictures[0].frame.safe else 0
    options = SheetOptions(card_size=chosen.card_size, engine=chosen.engine, bleed=bleed)
    options = with_working_engine(options, export.report)
    printing = Printing(export.cardset, export.game, options, Grid(size))
    design, place, slips = export.game.design(), Rect(BLEED, BLEED, *size), list[Slips]()

    def page(side: Side, card: Card) -> SheetSide:
        """A side of backs, since that gets no cut marks and no footer."""
        draw = partial(draw_front if side == "front" else draw_back, design, card, printing)
        return SheetSide("backs", [Tile(draw, place, "card", card=card)])

    def drawn() -> Iterator[tuple[Pages, list[Picture]]]:
        for batch in _batches(pictures):
            sides = [page(each.side, card) for each in batch for card in each.cards]
            document = Document(sides, printing, for_html=False)
            slips.extend(document.slips)
            yield Pages(document.pdf(), place), batch

    for done, png in enumerate(_painted(drawn()), 1):
        export.report.progress("Drawing pictures", done, len(pictures))
        yield png
    for problem in warnings_of(slips):
        export.report.warn(problem)


def _first_pages(pictures: Sequence[Picture]) -> Iterator[int]:
    return accumulate((len(each.cards) for each in pictures[:-1]), initial=0)


def _batches(pictures: Sequence[Picture]) -> Iterator[list[Picture]]:
    numbered = zip(_first_pages(pictures), pictures, strict=True)
    for _, batch in groupby(numbered, lambda each: each[0] // FACES_IN_A_BATCH):
        yield [picture for _, picture in batch]


def _painted(batches: Iterable[tuple[Pages, list[Picture]]]) -> Iterator[bytes]:
    """A batch is handed over once the next is under way, so that the painters are never idle."""
    begun: deque[tuple[Pages, list[Future[bytes]]]] = deque()

    def finished() -> Iterator[bytes]:
        yield from (each.result() for each in begun[0][1])
        begun.popleft()[0].close()

    try:
        with _painters() as painters:
            for pages, pictures in batches:
                jobs = zip(pictures, _first_pages(pictures), strict=True)
                begun.append((pages, [painters.submit(pages.as_png, *each) for each in jobs]))
                if len(begun) > 1:
                    yield from finished()
            yield from finished()
    finally:
        for pages, _ in begun:
            pages.close()


@contextmanager
def _painters() -> Iterator[ThreadPoolExecutor]:
    """Turns are short, or a thread that comes back from PDFium would wait 5 ms for Python."""
    usual, painters = sys.getswitchinterval(), ThreadPoolExecutor(PAINTERS)
    sys.setswitchinterval(TURN_SECONDS)
    try:
        yield painters
    finally:
        painters.shutdown(cancel_futures=True)
        sys.setswitchinterval(usual)
