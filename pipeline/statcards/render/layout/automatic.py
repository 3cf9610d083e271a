"""Laying a card out by itself: try the arrangements that suit its contents, and keep the best.

The choice is made once for each kind of card, so that a set's cards all look alike.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import product

from statcards.cardset.model import Card
from statcards.render.geometry import Rect, Size
from statcards.render.layout.blocks import measured
from statcards.render.layout.card import LOW_BAND, back_parts, footer_of, front_parts
from statcards.render.layout.charts import MOST_USUAL_COLUMNS
from statcards.render.layout.model import Block, Frame, Value
from statcards.render.layout.pieces import Piece, stacked
from statcards.render.layout.scene import Scene, Subject
from statcards.render.layout.template import as_text

LONGEST_TILE_TEXT = 9  # a longer value gets a line of its own
MOST_FIGURES_ON_A_BACK = 30
NOTE_ROOM = 11
NOBODY: Card = {"id": "", "name": "", "ratings": {}}  # has no notes and no house ratings

# Blocks, and how much they are liked apart from how well they fit.
Choice = tuple[list[Block], float]


def planned_front(frame: Frame, scene: Scene, size: Size, stat_line: Sequence[str]) -> Frame:
    """The frame with its blocks and header settled. `scene.cards` are all the cards of one kind."""
    if frame.blocks is not None:
        frame = replace(frame, blocks=(*frame.blocks, *_added_blocks(scene.subject)))
        if frame.header_height:
            return frame
    scene = replace(scene, subject=_fullest(scene.cards), is_trial=True)
    own = scene.subject
    choices: list[Choice] = [(list(frame.blocks or ()), 1)]
    if frame.blocks is None:
        names = _roots(own)
        lists = [name for name in names if _is_strip(scene.value(name))]
        ratings = _rating_choices(scene, [n for n in names if n not in lists], not own.charts)
        strips = [_block(strip=name) for name in lists]
        lines: list[Choice] = [([_block(stats=[*stat_line])], 1), ([], 0.85)]
        choices = [
            ([*first, *strips, *charts, *line], a * b * c)
            for (first, a), (charts, b), (line, c) in product(ratings, _chart_choices(own), lines)
        ]
    plans = [
        (replace(frame, blocks=tuple(blocks), header_height=header), liking * cost)
        for blocks, liking in choices
        for header, cost in ((frame.header_height, 1), (frame.header_height or LOW_BAND, 0.96))
    ]
    return _best(plans, scene, lambda plan: front_parts(size, plan)[1].cut_bottom(NOTE_ROOM)[1])


def _block(**written: object) -> Block:
    return Block.of(written)


def _added_blocks(subject: Subject) -> list[Block]:
    ratings = [name for name in subject.kind.added if name in subject.kind.ratings]
    charts = [_block(chart=name) for name in subject.kind.added if name in subject.charts]
    return [*charts, _block(stats=ratings)] if ratings else charts


def planned_back(
    frame: Frame, scene: Scene, size: Size, figures: Sequence[str], rates: Sequence[str] = ()
) -> Frame:
    """`rates` stand large above the other figures, of which the last are left out if need be."""
    if frame.blocks is not None:
        return frame
    scene = replace(scene, subject=_fullest(scene.cards), is_trial=True)
    top = _block(grid=[*rates], height=30)
    plans = [(replace(frame, blocks=(top,)), 0.01)]
    counts = {min(len(figures), most) for most in (MOST_FIGURES_ON_A_BACK, 20, 12)}
    for count in sorted(counts - {0}):
        for blocks, liking in _rating_choices(scene, list(figures[:count]), alone=False):
            # Tiles would look like ratings.
            liking *= (0.9 if blocks[0].kind == "grid" else 1) * count / len(figures)
            plans.append((replace(frame, blocks=(top, *blocks)), liking))
    return _best(plans, scene, lambda plan: back_parts(size, plan)[1])


def _best(
    plans: Sequence[tuple[Frame, float]], scene: Scene, room_of: Callable[[Frame], Rect]
) -> Frame:
    best, best_score = plans[0][0], -1.0
    pieces: dict[Block, list[Piece]] = {}  # plans share their blocks, and all have one width
    for plan, liking in sorted(plans, key=lambda each: -each[1]):
        if liking <= best_score:
            break
        room, blocks = room_of(plan), plan.blocks or ()
        height = max(1, room.height - footer_of(scene, plan, room.width)[2] - 3)
        for block in blocks:
            if block not in pieces:
                pieces[block] = measured(replace(scene, height=height), [block], room.width)
        body = stacked([each for block in blocks for each in pieces[block]], scene.gap_of(plan))
        score = liking * min(1, height / (body.ideal or 1)) * min(1, body.fit) ** 1.5
        score *= min(1, body.most / height) ** 0.25
        if body.least > height:
            score = height / body.least / 1000
        if score > best_score:
            best, best_score = plan, score
    return best


def _rating_choices(scene: Scene, names: list[str], alone: bool) -> list[Choice]:
    """`alone` is for a card with no chart, where the first rating may be the large one."""
    long = [name for name in names if len(scene.field(Value.of(name)).text) > LONGEST_TILE_TEXT]
    short = [name for name in names if name not in long]
    after = [_block(rows=long)] if long else []
    if not short:
        return [(after, 1)]
    choices: list[Choice] = [([_block(rows=names, columns=2)], 0.75)]
    if alone and len(short) <= 5:
        rest = _block(grid=short[1:], columns=3 if len(short) == 4 else 2)
        choices.append(([_block(big=short[0]), rest, *after], 1.02))
    for across in range(1, 6):
        # Full rows look best, and so do tiles that are not much wider than high.
        liking = (1 if len(short) % across == 0 else 0.97) - 0.01 * abs(across - 3)
        if across <= len(short) and (across > 1 or len(short) == 1):
            choices.append(([_block(grid=short, columns=across), *after], liking))
        if across <= min(4, len(short)):
            liking = 0.94 - 0.02 * abs(across - 1 - len(short) // 11)
            choices.append(([_block(rows=short, columns=across), *after], liking))
    return choices


def _chart_choices(subject: Subject) -> Iterator[Choice]:
    names = list(subject.charts)
    if not names:
        yield [], 1
        return
    if any(each.chart.shows_rolls for each in subject.charts.values()):
        for columns in range(1, MOST_USUAL_COLUMNS + 1):
            yield [_block(chart=name, columns=columns) for name in names], 1 - 0.02 * columns
        return
    yield [_block(chart=name, columns=1, chances=True) for name in names], 1
    for columns, liking in ((1, 0.96), (2, 0.92), (3, 0.7)):
        yield [_block(chart=name, columns=columns) for name in names], liking
    abreast = [{"chart": name, "columns": 1} for name in names]
    if len(names) > 1:
        yield [_block(side_by_side=abreast[at : at + 3]) for at in range(0, len(names), 3)], 0.99
    if len(names) > 2:
        pairs = [_block(side_by_side=abreast[at : at + 2]) for at in range(1, len(names), 2)]
        for columns in (1, 2):
            yield [_block(chart=names[0], columns=columns), *pairs], 1 - 0.02 * columns


def _roots(subject: Subject) -> list[str]:
    """Ratings in a group, such as fielding.SS and fielding.C, are printed as one."""
    return list(dict.fromkeys(name.partition(".")[0] for name in subject.kind.ratings))


def _is_strip(value: object) -> bool:
    return isinstance(value, list) and len(value) > 2 and all(type(v) is int for v in value)


def _fullest(cards: Sequence[Subject]) -> Subject:
    """A card that has, for each rating and figure, the longest that any card has."""
    first = cards[0]
    values = dict(first.values)
    for name in (*_roots(first), *first.card.get("stats", ())):
        found = (each.values.get(name.lower()) for each in cards)
        values[name.lower()] = max(found, key=lambda value: len(as_text(value)))
    charts = {
        name: max(
            (each.charts[name] for each in cards),
            key=lambda chart: max(map(len, chart.rolls.values()), default=0),
        )
        for name in first.charts
    }
    return Subject(NOBODY, values, first.kind, charts)
