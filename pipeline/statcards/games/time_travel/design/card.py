"""One flash card."""

from __future__ import annotations

from itertools import groupby

from statcards.cardset.model import Card
from statcards.games.baseball_design import (
    TeamColors,
    handedness,
    joined,
    pitcher_badge,
    stat_line,
    stat_text,
    team_colors,
    team_line,
)
from statcards.games.baseball_sheet import ESTIMATE_MARK, estimated, used_figures
from statcards.games.time_travel import rolls
from statcards.render.design import (
    GREY,
    HOUSE_TAG,
    INK,
    RULE,
    SAFE,
    WHITE,
    Canvas,
    Printing,
    Rect,
    Style,
    text_width,
    tint,
)

BAND, SKILLS, FOOT = 25, 10.5, 17
COLUMNS = 3
ROWS = rolls.ROLLS // COLUMNS
RESULT_SIZE = 6.5
STAR = "*"
_BACK = {
    "batter": (
        ("avg", "obp", "slg"),
        ("g", "ab", "h", "bb", "so"),
        ("r", "doubles", "hr", "rbi", "sb"),
    ),
    "pitcher": (
        ("w-l", "era", "whip"),
        ("g", "gs", "cg", "sv", "outs"),
        ("h", "hr", "er", "bb", "so"),
    ),
}


def millions(amount: float) -> str:
    return f"${amount:g}M"


def potential_text(card: Card) -> str:
    return f"{card['ratings']['h']:g}h/{card['ratings']['w']:g}w"


def draw_front(canvas: Canvas, card: Card, printing: Printing) -> None:
    """A batter's name stands on his team's colour, and a pitcher's on a tint of it."""
    team = printing.game.group(card, printing.cardset)
    colors, pitches = team_colors(team), card["role"] == "pitcher"
    band, body = canvas.rect.cut_top(BAND)
    foot, body = body.cut_bottom(FOOT)
    fill, ink = (tint(colors.main, 0.17), colors.main) if pitches else (colors.main, WHITE)
    if canvas.ink_saver:
        ink = colors.main
        canvas.hline(SAFE, band.bottom, band.width - 2 * SAFE, ink, 1.5 if pitches else 0.6)
    canvas.box(band, fill)
    _draw_names(canvas, band.inset(SAFE, 0).cut_top(4)[1], card, team_line(card, team), ink)
    skills, body = body.inset(SAFE, 0).cut_top(SKILLS)
    _draw_skills(canvas, skills, card, colors)
    _draw_results(canvas, body.inset(-1.5, 0).cut_bottom(1.5)[1], card, colors)
    canvas.box(foot, colors.main if pitches else tint(colors.main, 0.17))
    if canvas.ink_saver:
        canvas.hline(SAFE, foot.y, foot.width - 2 * SAFE, colors.main, 1.5 if pitches else 0.6)
    _draw_footer(canvas, foot.inset(SAFE, 0).cut_bottom(4)[1], card, WHITE if pitches else INK)


def _draw_names(canvas: Canvas, rect: Rect, card: Card, team: str, ink: str) -> None:
    name, under = rect.cut_top(12.5)
    under = under.cut_bottom(1)[1]
    place = next(iter(card.get("positions") or ()), "")
    if card["role"] == "pitcher":
        place = pitcher_badge(card)
    style = Style(9, "bold", ink, "right")
    corner, name = name.cut_right(text_width(place, style) + 1, gap=3)
    canvas.text(name, card["name"], Style(11, "bold", ink))
    canvas.text(corner, place, style)
    side = "" if card["role"] == "pitcher" else handedness(card, "bats")
    small = Style(6, color=ink, align="right")
    if card.get("overrides"):
        corner, under = under.cut_right(HOUSE_TAG.width, gap=2)
        canvas.house_tag(corner.x, corner.y - 0.5)
    elif side:
        side = side if text_width(team + side, small) < under.width - 4 else card["bats"]
        corner, under = under.cut_right(text_width(side, small) + 0.5, gap=2)
        canvas.text(corner, side, small)
    canvas.text(under, team, small._replace(align="left"))


def _draw_skills(canvas: Canvas, rect: Rect, card: Card, colors: TeamColors) -> None:
    """From the right: the injury letter, then versatility or fielding. The rest has the left."""
    ratings = card["ratings"]
    points = [f"{place}-{n:g}" for place, n in ratings.get("fielding", {}).items()]
    if points and ratings.get("star"):
        points[0] += STAR
    plain, bold = Style(6.5, align="right"), Style(7, "bold", colors.main)

    def on_the_right(text: str, *shown: str) -> None:
        nonlocal rect
        if text:
            cell, rect = rect.cut_right(text_width(text, plain) + 0.5, gap=4)
            canvas.text(cell, text, plain)
            canvas.shows(cell, *shown)

    on_the_right(f"Inj {ratings['injury']}" if "injury" in ratings else "", "injury")
    if card["role"] == "pitcher":
        on_the_right(" ".join(points), "fielding", "star")
        words = joined([ratings.get("rank"), "Workhorse" if ratings.get("workhorse") else None])
        canvas.shows(rect, "rank", "workhorse")
    else:
        on_the_right(ratings.get("versatility") or "", "versatility")
        # A man of many positions loses those that he played least; versatility covers them.
        while (
            len(points) > 1 and text_width(" ".join(points), Style(6, "bold")) > rect.width * 1.15
        ):
            points.pop()
        words = " ".join(points) or ("For any pitcher at bat" if card.get("pooled") else "")
        canvas.shows(rect, "fielding", "star", *["versatility"] * (not ratings.get("versatility")))
    canvas.text(rect, words, bold)


def _kind_of(result: str) -> str:
    if result == "home_run":
        return result
    return "hit" if result in rolls.HITS else "walk" if result in rolls.WALKS else "out"


def _draw_results(canvas: Canvas, rect: Rect, card: Card, colors: TeamColors) -> None:
    canvas.shows(rect, "rolls")
    every = list(zip(rolls.DICE, rolls.results(card["ratings"]), strict=True))
    for number, column in enumerate(rect.columns(COLUMNS, gap=1)):
        own = every[number * ROWS : (number + 1) * ROWS]
        pitch = column.height / ROWS
        canvas.hline(column.x, column.y + column.height / 2, column.width, RULE, 0.3)
        for kind, run in groupby(own, key=lambda pair: _kind_of(pair[1])):
            lines = [f"{roll} {rolls.WORDS[result]}" for roll, result in run]
            block, column = column.cut_top(pitch * len(lines))
            style = Style(RESULT_SIZE - 0.25) if kind == "out" else Style(RESULT_SIZE, "bold")
            if kind == "home_run":
                canvas.box(block, colors.main, radius=1.5, saver="outline")
                style = style._replace(color=WHITE)
            elif kind == "hit":
                canvas.box(block, tint(colors.main, 0.17), radius=1.5)
            elif kind == "walk":
                style = style._replace(face="italic")
                canvas.box(block, stroke=tint(colors.main, 0.55), weight=0.4, radius=1.5)
            canvas.column(block.cut_left(1.5)[1], lines, style)


def _draw_footer(canvas: Canvas, rect: Rect, card: Card, ink: str) -> None:
    """Average or ERA, salary and h/w, as on the original."""
    left, middle, right = rect.columns([1.2, 1, 1.2])
    style, figures = Style(9.5, "bold", ink), used_figures(card)
    if card["role"] == "pitcher":
        mark = ESTIMATE_MARK * bool(estimated(card, ("er", "outs")))
        canvas.text(left, f"{stat_text(figures, 'era')}{mark} ERA", style)
    else:
        canvas.text(left, stat_text(figures, "avg"), style)
    if (salary := card["ratings"].get("salary")) is not None:
        canvas.text(middle, millions(salary), style._replace(align="center"), rating="salary")
    mark = ESTIMATE_MARK * bool(card.get("estimates"))
    canvas.text(right, potential_text(card) + mark, style._replace(align="right"))
    canvas.shows(right, "h", "w")


def draw_back(canvas: Canvas, card: Card, printing: Printing) -> None:
    team = printing.game.group(card, printing.cardset)
    main = team_colors(team).main
    name, body = canvas.rect.inset(SAFE + 1).cut_top(14)
    canvas.text(name, card["name"], Style(11, "bold", main, "center"))
    under, body = body.cut_top(9, gap=5)
    canvas.text(under, team_line(card, team), Style(6.5, color=GREY, align="center"))
    canvas.hline(under.x, under.bottom + 2, under.width, main, 0.75)
    for keys, size in zip(_BACK[card["role"]], (11, 8, 8), strict=True):
        row, body = body.cut_top(size + 10, gap=3)
        stat_line(canvas, row, card, keys, size)
    notes = [f"{ESTIMATE_MARK} Estimated: {names}."] if (names := estimated(card)) else []
    if house := card.get("overrides"):
        labels = (printing.game.describe(each["rating"], card).label for each in house)
        notes.append(f"House ratings: {', '.join(labels)}.")
    canvas.paragraph(body, " ".join(notes), Style(6, "italic", GREY))
