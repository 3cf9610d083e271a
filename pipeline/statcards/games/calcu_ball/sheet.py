"""A team's roster sheet: batters beside pitchers, under its name and defense."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from statcards.cardset.game import Group
from statcards.cardset.model import Card
from statcards.games.baseball import playing_time
from statcards.games.baseball_design import (
    TeamColors,
    joined,
    stat_head,
    stat_text,
    team_colors,
)
from statcards.games.baseball_sheet import (
    ESTIMATE_MARK,
    estimated,
    standing,
    team_facts,
    used_figures,
)
from statcards.games.calcu_ball.ties import shared_ratings
from statcards.games.calcu_ball.wording import defense_reason
from statcards.render.design import (
    GREY,
    HOUSE_MARK,
    INK,
    WHITE,
    Canvas,
    Column,
    Page,
    Printing,
    Rect,
    Style,
    Table,
    tint,
)

RATED_FROM = ("ab", "h", "hr", "sb", "outs", "er")
BANNER, HEAD, KEY, GAP = 58, 14, 30, 10
TIGHTEST_ROW, LOOSEST_ROW = 8, 21
LINE_SCORE, MOST_LINE_SCORES = 48, 5
INNINGS = 10
TIE_MARK = "="


class _Field(NamedTuple):
    key: str  # a rating, a stat, or "place", "name" or "side"
    head: str
    share: float


def _stats(*keys: str) -> tuple[_Field, ...]:
    return tuple(
        _Field(key, stat_head(key), 19 if key in ("hr", "sb", "gs", "sv") else 30) for key in keys
    )


_FIELDS = {
    "batter": (
        _Field("name", "BATTERS", 92),
        _Field("place", "POS", 36),
        _Field("side", "B", 11),
        _Field("batting", "BAT", 28),
        _Field("power", "PWR", 27),
        _Field("speed", "SPD", 24),
        *_stats("avg", "ab", "hr", "sb"),
    ),
    "pitcher": (
        _Field("name", "PITCHERS", 92),
        _Field("side", "T", 11),
        _Field("pitching", "PITCH", 32),
        *_stats("era", "outs", "gs", "sv"),
    ),
}
_RATINGS = ("batting", "power", "speed", "pitching")
_KEY = (
    "BAT is batting average in points ÷ 4, moved a little where teammates would tie. PWR and SPD "
    "go up with each ten home runs and stolen bases{career}. PITCH is 120 − 10 × ERA. Defense runs "
    "from 1, the best, to 4. Ratings for Calcu-Ball by Kerry J. Brassell’s formulas."
)


def rating_text(card: Card, rating: str) -> str:
    value = card["ratings"].get(rating)
    return "" if value is None else value if isinstance(value, str) else f"{value:g}"


def roster_pages(team: Group, cards: list[Card], printing: Printing) -> list[Page]:
    """One page, unless there are more players than any real team has had."""
    sides = {role: _in_order(cards, role) for role in _FIELDS}
    tied = {same[0]["ratings"]["batting"] for same in shared_ratings(cards)}
    room = printing.page().body.height - BANNER - HEAD - KEY - 2 * GAP
    longest = max(map(len, sides.values()))
    page_count = -(-longest // int(room // TIGHTEST_ROW))
    rows = -(-longest // page_count)
    pitch = min(LOOSEST_ROW, room / rows)
    pages = []
    for start in range(0, longest, rows):
        page = printing.page(team.name)
        banner, body = page.body.cut_top(BANNER, GAP)
        _draw_banner(page.canvas, banner, team, printing)
        key, body = body.cut_bottom(KEY, GAP)
        page.canvas.paragraph(key, _key(cards, tied, printing), Style(7, color=GREY))
        lists, spare = body.cut_top(HEAD + pitch * rows, 2 * GAP)
        shown = {role: own[start : start + rows] for role, own in sides.items() if own}
        widths = [sum(field.share for field in _FIELDS[role]) for role in shown]
        for (role, own), rect in zip(shown.items(), lists.columns(widths, GAP), strict=True):
            if own:
                rect = rect.cut_top(HEAD + pitch * len(own))[0]
                _draw_list(page.canvas, rect, _FIELDS[role], own, tied, team_colors(team))
        if printing.options.rules:
            _draw_line_scores(page.canvas, spare, team_colors(team).main)
        pages.append(page)
    return pages


def _in_order(cards: list[Card], role: str) -> list[Card]:
    """Those who played most come first, and the pitchers' batting last."""
    own = (card for card in cards if card["role"] == role)
    return sorted(own, key=lambda card: (card.get("positions") == ["P"], -playing_time(card)))


def _draw_banner(canvas: Canvas, rect: Rect, team: Group, printing: Printing) -> None:
    colors, facts = team_colors(team), team_facts(team, printing)
    trim, band = rect.cut_bottom(3)
    canvas.box(band, colors.main)
    canvas.box(trim, colors.trim)
    if canvas.ink_saver:
        canvas.hline(trim.x, trim.y, trim.width, colors.main, 1.5)
    ink, words = colors.main if canvas.ink_saver else WHITE, band.inset(12, 7)
    if "defense" in facts:
        badge, words = words.cut_right(words.height, gap=8)
        canvas.box(badge, WHITE, stroke=ink, weight=1.5, radius=badge.width / 2)
        canvas.text(badge, f"{facts['defense']:g}", Style(27, "bold", colors.main, "center"))
        label, words = words.cut_right(92, gap=8)
        head, reason = label.cut_top(18)
        canvas.text(head, "TEAM DEFENSE", Style(11, "bold", ink, "right", tracking=0.5))
        canvas.paragraph(reason, defense_reason(facts), Style(7.5, color=ink, align="right"))
    under, name = words.cut_bottom(12)
    canvas.text(name, team.name, Style(26, "bold", ink))
    canvas.text(under, joined(["Calcu-Ball", *standing(team, printing)]), Style(10, color=ink))


def _draw_list(
    canvas: Canvas,
    rect: Rect,
    fields: Sequence[_Field],
    cards: list[Card],
    tied: set[int],
    colors: TeamColors,
) -> None:
    head, body = rect.cut_top(HEAD)
    rows = body.rows(len(cards))
    size = min(9.5, rows[0].height * 0.72)
    cells = dict(zip(fields, body.columns([field.share for field in fields]), strict=True))
    rated = [cell for field, cell in cells.items() if field.key in _RATINGS]
    panel = rated[0]._replace(width=rated[-1].right - rated[0].x)
    canvas.box(panel, tint(colors.main, 0.13))
    for row in rows:
        canvas.hline(row.x, row.bottom, row.width, tint(INK, 0.22), 0.35)
    canvas.box(head, colors.main)
    if canvas.ink_saver:
        canvas.box(panel, stroke=colors.main)
    canvas.hline(body.x, body.y, body.width, colors.main, 0.75)
    canvas.hline(body.x, body.bottom, body.width, colors.main, 0.75)
    for field, cell in cells.items():
        style, cell = _style(field, size), cell.inset(3 if field.key == "name" else 1.5, 0)
        title = cell._replace(y=head.y, height=head.height)
        canvas.text(title, field.head, Style(7, "bold", WHITE, style.align))
        canvas.column(cell, [_cell(card, field.key, tied) for card in cards], style)


def _style(field: _Field, size: float) -> Style:
    if field.key in _RATINGS:
        return Style(
            size + (2 if field.key in ("batting", "pitching") else 0), "bold", align="center"
        )
    if field.key == "name":
        return Style(size, "bold")
    if field.key in ("place", "side"):
        return Style(size - 1.5, align="left" if field.key == "place" else "center")
    return Style(size - 1.5, color=GREY, align="right")


def _cell(card: Card, key: str, tied: set[int]) -> str:
    if key in _RATINGS:
        house = any(each["rating"] == key for each in card.get("overrides", ()))
        tie = key == "batting" and card["ratings"][key] in tied
        return rating_text(card, key) + TIE_MARK * tie + HOUSE_MARK * house
    if key == "name":
        name: str = "Pitchers" if card.get("pooled") else card["name"]
        return name + ESTIMATE_MARK * bool(estimated(card, RATED_FROM))
    if key == "place":
        return " ".join((card.get("positions") or [])[:2])
    if key == "side":
        return card.get("bats") or card.get("throws") or ""
    text = stat_text(used_figures(card), key)
    return f"{text}.0" if key == "outs" and text.isdigit() else text


def _key(cards: list[Card], tied: set[int], printing: Printing) -> str:
    career = " in 162 games" if printing.cardset.settings.get("career") else ""
    marks = (
        (any(estimated(card, RATED_FROM) for card in cards), f"{ESTIMATE_MARK} From an estimate."),
        (any(card.get("overrides") for card in cards), f"{HOUSE_MARK} House rating."),
        (tied, f"{TIE_MARK} A teammate has this rating too; change one."),
        (
            any(c["role"] == "batter" and c["stats"].get("sb") is None for c in cards),
            "Speed is unrated where stolen bases were not recorded.",
        ),
    )
    return " ".join([*(text for used, text in marks if used), _KEY.format(career=career)])


def _draw_line_scores(canvas: Canvas, rect: Rect, color: str) -> None:
    """As many as fit in the room that the roster leaves."""
    heads = (*map(str, range(1, INNINGS + 1)), "R", "H", "E")
    columns = [Column("LINE SCORE", share=4.5), *(Column(head, align="center") for head in heads)]
    form = Table(columns, [[""] * len(columns)] * 2, 7.5, color, row_height=18, grid=True)
    for _ in range(min(MOST_LINE_SCORES, int((rect.height + GAP) // (LINE_SCORE + GAP)))):
        own, rect = rect.cut_top(LINE_SCORE, GAP)
        form.draw(canvas, own)
