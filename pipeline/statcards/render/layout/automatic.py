"""Laying a card out by itself: try the arrangements that suit its contents, and keep the best.

The choice is made once for each kind of card, so that a set's cards all look alike.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import Any

from statcards.cardset.model import Card
from statcards.render.geometry import Rect, Size
from statcards.render.layout.blocks import gap_in, measured
from statcards.render.layout.card import LOW_BAND, back_parts, footer_of, front_parts
from statcards.render.layout.pieces import Piece, stacked
from statcards.render.layout.scene import Scene, Spec, Subject
from statcards.render.layout.template import as_text

LONGEST_TILE_TEXT = 9  # a longer value gets a line of its own
MOST_FIGURES_ON_A_BACK = 30
NOTE_ROOM = 11
NOBODY: Card = {"id": "", "name": "", "ratings": {}}  # has no notes and no house ratings

# Blocks, and how much they are liked apart from how well they fit.
Choice = tuple[list[Spec], float]


def planned_front(spec: Spec, scene: Scene, size: Size, stat_line: Sequence[Any]) -> Spec:
    """`spec` with its blocks and header settled. `scene.cards` are all the cards of one kind."""
    if "blocks" in spec:
        spec = {**spec, "blocks": [*spec["blocks"], *_added_blocks(scene.subject)]}
        if "header_height" in spec:
            return spec
    scene = replace(scene, subject=_fullest(scene.cards))
    own = scene.subject
    choices: list[Choice] = [(spec.get("blocks", []), 1)]
    if "blocks" not in spec:
        names = _roots(own)
        lists = [name for name in names if _is_strip(scene.value(name))]
        ratings = _rating_choices(scene, [n for n in names if n not in lists], not own.charts)
        strips: list[Spec] = [{"strip": name} for name in lists]
        lines: list[Choice] = [([{"stats": list(stat_line)}], 1), ([], 0.85)]
        choices = [
            ([*first, *strips, *charts, *line], a * b * c)
            for (first, a), (charts, b), (line, c) in product(ratings, _chart_choices(own), lines)
        ]
    plans = [
        ({**header, **spec, "blocks": blocks}, liking * cost)
        for blocks, liking in choices
        for header, cost in (({}, 1), ({"header_height": LOW_BAND}, 0.96))
    ]
    return _best(plans, scene, lambda plan: front_parts(size, plan)[1].cut_bottom(NOTE_ROOM)[1])


def _added_blocks(subject: Subject) -> list[Spec]:
    ratings = [name for name in subject.added if name in subject.ratings]
    charts: list[Spec] = [{"chart": name} for name in subject.added if name in subject.charts]
    return [*charts, {"stats": ratings}] if ratings else charts


def planned_back(
    spec: Spec, scene: Scene, size: Size, figures: Sequence[str], rates: Sequence[str] = ()
) -> Spec:
    """`rates` stand large above the other figures, of which the last are left out if need be."""
    if "blocks" in spec:
        return spec
    scene = replace(scene, subject=_fullest(scene.cards))
    top: Spec = {"grid": list(rates), "height": 30}
    plans: list[tuple[Spec, float]] = [({**spec, "blocks": [top]}, 0.01)]
    for count in sorted(
        {min(len(figures), most) for most in (MOST_FIGURES_ON_A_BACK, 20, 12)} - {0}
    ):
        for blocks, liking in _rating_choices(scene, list(figures[:count]), alone=False):
            # Tiles would look like ratings.
            liking *= (0.9 if "grid" in blocks[0] else 1) * count / len(figures)
            plans.append(({**spec, "blocks": [top, *blocks]}, liking))
    return _best(plans, scene, lambda plan: back_parts(size, plan)[1])


def _best(
    plans: Sequence[tuple[Spec, float]], scene: Scene, room_of: Callable[[Spec], Rect]
) -> Spec:
    best, best_score = plans[0][0], -1.0
    pieces: dict[int, list[Piece]] = {}  # plans share their blocks, and all have one width
    for plan, liking in sorted(plans, key=lambda each: -each[1]):
        if liking <= best_score:
            break
        room = room_of(plan)
        height = max(1, room.height - footer_of(scene, plan, room.width)[2] - 3)
        for block in plan["blocks"]:
            if id(block) not in pieces:
                pieces[id(block)] = measured(replace(scene, height=height), [block], room.width)
        body = stacked([p for block in plan["blocks"] for p in pieces[id(block)]], gap_in(scene))
        score = liking * min(1, height / (body.ideal or 1)) * min(1, body.fit) ** 1.5
        score *= min(1, body.most / height) ** 0.25
        if body.least > height:
            score = height / body.least / 1000
        if score > best_score:
            best, best_score = plan, score
    return best


def _rating_choices(scene: Scene, items: list[Any], alone: bool) -> list[Choice]:
    """`alone` is for a card with no chart, where the first rating may be the large one."""
    long = [item for item in items if len(scene.field(item).text) > LONGEST_TILE_TEXT]
    short = [item for item in items if item not in long]
    after: list[Spec] = [{"rows": long}] if long else []
    if not short:
        return [(after, 1)]
    choices: list[Choice] = [([{"rows": items, "columns": 2}], 0.75)]
    if alone and len(short) <= 5:
        rest = {"grid": short[1:], "columns": 3 if len(short) == 4 else 2}
        choices.append(([{"big": short[0]}, rest, *after], 1.02))
    for across in range(1, 6):
        # Full rows look best, and so do tiles that are not much wider than high.
        liking = (1 if len(short) % across == 0 else 0.97) - 0.01 * abs(across - 3)
        if across <= len(short) and (across > 1 or len(short) == 1):
            choices.append(([{"grid": short, "columns": across}, *after], liking))
        if across <= min(4, len(short)):
            choices.append(
                (
                    [{"rows": short, "columns": across}, *after],
                    0.94 - 0.02 * abs(across - 1 - len(short) // 11),
                )
            )
    return choices


def _chart_choices(subject: Subject) -> Iterator[Choice]:
    names = list(subject.charts)
    if not names:
        yield [], 1
        return
    yield [{"chart": name, "columns": 1, "chances": True} for name in names], 1
    for columns, liking in ((1, 0.96), (2, 0.92), (3, 0.7)):
        yield [{"chart": name, "columns": columns} for name in names], liking
    abreast = [{"chart": name, "columns": 1} for name in names]
    if len(names) > 1:
        yield [{"side_by_side": abreast[at : at + 3]} for at in range(0, len(names), 3)], 0.99
    if len(names) > 2:
        pairs = [{"side_by_side": abreast[at : at + 2]} for at in range(1, len(names), 2)]
        for columns in (1, 2):
            yield [{"chart": names[0], "columns": columns}, *pairs], 1 - 0.02 * columns


def _roots(subject: Subject) -> list[str]:
    """Ratings in a group, such as fielding.SS and fielding.C, are printed as one."""
    return list(dict.fromkeys(name.partition(".")[0] for name in subject.ratings))


def _is_strip(value: Any) -> bool:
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
            key=lambda chart: max((len(result.rolls) for result in chart.results), default=0),
        )
        for name in first.charts
    }
    return replace(first, card=NOBODY, values=values, charts=charts)
