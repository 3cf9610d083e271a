"""The cards that lead a team: who is in its pack, and a line-up and rotation to start from."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from statcards.cardset.model import Card
from statcards.games.fifty_fifty.design.wording import badge
from statcards.games.fifty_fifty.play.lineups import BATTING_ORDER
from statcards.games.fifty_fifty.small_samples import printed_cards
from statcards.names import SUFFIXES, fold
from statcards.render.design import GREY, Canvas, Rect, Style, text_width
from statcards.render.layout.card import draw_band, front_parts
from statcards.render.layout.scene import Scene
from statcards.sports.baseball.card import is_pooled, positions_of
from statcards.sports.baseball.figures import playing_time

TIGHTEST_ROW = 6.9
COMFORTABLE_ROW = 9
LOOSEST_ROW = 13
HEAD_HEIGHT = 10
COLUMN_GAP = 7
LIST_GAP = 3


class _Player(NamedTuple):
    tag: str  # before the name
    name: str
    figure: str  # after it


class _PlayerList(NamedTuple):
    title: str
    unit: str
    entries: list[_Player]


def roster_cards(scene: Scene) -> list[Canvas]:
    """As many as the roster needs, and one more if the set suggests a line-up or a rotation."""
    if "player" in scene.printing.cardset.selection:
        return []
    cards, colors = printed_cards(scene), scene.colors
    canvases: list[Canvas] = []

    def start(title: str) -> tuple[Canvas, Rect]:
        canvases.append(canvas := scene.printing.card())
        header = {
            "title": "{group}",
            "subtitle": f"{title} · {{box.standing}}",
            "header_height": 42,
        }
        band, body = front_parts(canvas.size, header)
        draw_band(canvas, band, header, scene, body.x)
        return canvas, body

    batters = _roster("BATTERS", "PA", [card for card in cards if card["role"] == "batter"])
    pitchers = _roster("PITCHERS", "BFP", [card for card in cards if card["role"] == "pitcher"])
    lists = [each for each in (batters, pitchers) if each.entries]
    canvas, body = start("Roster")
    if _stacked_pitch(body, lists) >= COMFORTABLE_ROW:
        _draw_stacked(canvas, body, lists, colors.ink)
    else:
        first, *more = _dealt(lists, int((body.height - HEAD_HEIGHT) // TIGHTEST_ROW))
        _draw_abreast(canvas, body, first, colors.ink)
        for columns in more:
            _draw_abreast(*start("Roster"), columns, colors.ink)
    if suggestions := _suggestions(
        scene.subject.values["group"], {c["id"]: c["name"] for c in cards}
    ):
        _draw_stacked(*start("Suggested starters"), suggestions, colors.ink)
    return canvases


def _stacked_pitch(rect: Rect, lists: list[_PlayerList]) -> float:
    rows = sum(len(each.entries) for each in lists)
    return min(LOOSEST_ROW, (rect.height - len(lists) * (HEAD_HEIGHT + LIST_GAP)) / rows)


def _draw_stacked(canvas: Canvas, rect: Rect, lists: list[_PlayerList], color: str) -> None:
    pitch = _stacked_pitch(rect, lists)
    for each in lists:
        own, rect = rect.cut_top(HEAD_HEIGHT + pitch * len(each.entries), LIST_GAP)
        _draw_list(canvas, own, each, pitch, color)


def _draw_abreast(canvas: Canvas, rect: Rect, lists: list[_PlayerList], color: str) -> None:
    rows = max(len(each.entries) for each in lists)
    pitch = min(LOOSEST_ROW, (rect.height - HEAD_HEIGHT) / rows)
    for each, own in zip(lists, rect.columns(len(lists), COLUMN_GAP), strict=True):
        _draw_list(canvas, own, each, pitch, color)


def _roster(title: str, unit: str, cards: list[Card]) -> _PlayerList:
    def time(card: Card) -> int:
        return playing_time(card) if card.get("stats") else 0

    entries = []
    for card in sorted(cards, key=lambda card: (is_pooled(card), -time(card))):
        tag = badge(card).removesuffix("HP").replace("BAT", "".join(positions_of(card)))
        tag, name = ("", "Pitchers") if is_pooled(card) else (tag, card["name"])
        entries.append(_Player(tag, name, str(time(card)) if card.get("stats") else ""))
    return _PlayerList(title, unit, entries)


def _suggestions(about: Mapping[str, Any], names: Mapping[str, str]) -> list[_PlayerList]:
    """The pitcher is in the batting order only if it has room. Absent players are not suggested."""
    order = (about.get("lineup") or [])[:BATTING_ORDER]
    if any(each.get("id") not in names for each in order if each.get("position") != "P"):
        order = []
    rotation = [each for each in about.get("rotation") or () if each.get("id") in names]
    lists = []
    for title, men in (("LINE-UP", order), ("ROTATION", rotation)):
        entries = [
            _Player(str(number), _name_of(each, names), each.get("position", ""))
            for number, each in enumerate(men, 1)
        ]
        lists += [_PlayerList(title, "", entries)] if entries else []
    return lists


def _name_of(suggested: Mapping[str, str], names: Mapping[str, str]) -> str:
    """As his card has it now: it may have been renamed since the line-up was saved."""
    return "The pitcher" if suggested.get("position") == "P" else names[suggested["id"]]


def _dealt(lists: list[_PlayerList], most: int) -> Iterator[list[_PlayerList]]:
    """Each card's one or two columns: batters beside pitchers if both fit, else on cards apart."""
    if all(len(each.entries) <= most for each in lists):
        yield lists
        return
    for each in lists:
        columns = _split(each, -(-len(each.entries) // most))
        if len(each.entries) > most * 0.75 and len(columns) % 2:
            columns = _split(each, len(columns) + 1)
        yield from (columns[first : first + 2] for first in range(0, len(columns), 2))


def _split(whole: _PlayerList, count: int) -> list[_PlayerList]:
    """Into columns of about equal length."""
    length = -(-len(whole.entries) // count)
    starts = range(0, len(whole.entries), length)
    return [whole._replace(entries=whole.entries[start : start + length]) for start in starts]


def _draw_list(canvas: Canvas, rect: Rect, part: _PlayerList, pitch: float, color: str) -> None:
    head, body = rect.cut_top(HEAD_HEIGHT - 1.5, gap=1.5)
    canvas.text(head, part.title, Style(6.5, "bold", color, tracking=0.3))
    canvas.text(head, part.unit, Style(6, color=GREY, align="right"))
    canvas.hline(head.x, head.bottom, head.width, color, 0.6)

    tags, names, figures = zip(*part.entries, strict=True)
    body = body._replace(height=pitch * len(names))
    style = Style(max(6, min(pitch * 0.74, rect.width / 11)))
    small = Style(max(6, style.size - 1), color=GREY)
    left, body = body.cut_left(
        min(max(text_width(t, small) for t in tags), body.width / 4), gap=2.5
    )
    right, body = body.cut_right(max(text_width(f, small) for f in figures), gap=1.5)
    canvas.column(left.inset(-0.05, 0), tags, small)
    canvas.column(body, [_shortened(name, body.width, style) for name in names], style)
    canvas.column(right.inset(-0.05, 0), figures, small._replace(align="right"))


def _shortened(name: str, width: float, style: Style) -> str:
    """The name; or, if that is too wide, an initial and the surname; or the surname."""
    first, _, rest = name.partition(" ")
    if text_width(name, style) <= width or not rest or fold(rest) in SUFFIXES:
        return name
    with_initial = f"{first[:1]}. {rest}"
    return with_initial if text_width(with_initial, Style(6)) <= width else rest
