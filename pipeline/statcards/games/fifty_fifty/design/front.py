"""The side that is played from."""

from __future__ import annotations

from typing import NamedTuple

from statcards.cardset.model import Card
from statcards.games.baseball_design import (
    HEAD,
    TeamColors,
    joined,
    labelled_row,
    split_head,
    stat_line,
    team_colors,
    team_line,
)
from statcards.games.fifty_fifty.design import wording
from statcards.games.fifty_fifty.design.frame import draw_frame, measures_for
from statcards.games.fifty_fifty.design.results import draw_results
from statcards.games.fifty_fifty.lines import ABBREVIATIONS, dice_ranges
from statcards.games.fifty_fifty.play.charts import fielding_grades
from statcards.games.footnotes import NOTE
from statcards.names import counted
from statcards.render.design import (
    HOUSE_TAG,
    PALE,
    RULE,
    Canvas,
    Printing,
    Rect,
    Style,
    paragraph_height,
    text_width,
)

BATTER_STATS = ("avg", "obp", "slg", "ab", "hr", "rbi", "sb")
PITCHER_STATS = ("w-l", "era", "sv", "outs", "h", "bb", "so")
NOTE_LINE = 7.2
MOST_NOTE_LINES = 3


class _Skill(NamedTuple):
    rating: str
    head: str
    value: str


def draw_front(canvas: Canvas, card: Card, printing: Printing) -> None:
    m = measures_for(canvas)
    team = printing.game.group(card, printing.cardset)
    colors, pitcher = team_colors(team), wording.is_pitcher(card)
    subtitle = joined([team_line(card, team), card.get("league")])
    body = draw_frame(canvas, colors, card["name"], subtitle, wording.badge(card), pitcher=pitcher)

    strip, body = body.cut_top(m.particulars)
    _draw_particulars(canvas, strip, card)
    body = _draw_notes(canvas, body, card)
    strip, body = body.cut_bottom(m.stats, m.gap - 1)
    size = min(m.figure_size, strip.width / 18.5)
    stat_line(canvas, strip, card, PITCHER_STATS if pitcher else BATTER_STATS, size)
    if skills := _skills(card):
        strip, body = body.cut_bottom(m.skills, m.gap)
        _draw_skills(canvas, strip, skills)
    else:
        canvas.hline(body.x, body.bottom + m.gap / 2, body.width, RULE)
    if hit_roll := card["ratings"].get("hit_roll"):
        strip, body = body.cut_bottom(m.skills * 0.6 + 6.5, m.gap)
        _draw_hit_roll(canvas, strip, hit_roll, colors)
    draw_results(canvas, body, card, colors)


def _draw_particulars(canvas: Canvas, rect: Rect, card: Card) -> None:
    style = Style(measures_for(canvas).small_size)
    limit, bold = wording.usage_limit(card), style._replace(face="bold", align="right")
    right, left = rect.cut_right(text_width("Limit 10,000 BFP", bold), gap=2)
    role = "Pitcher" if wording.is_pitcher(card) else "Batter"
    canvas.text(left, joined([role, wording.particulars(card)]), style)
    canvas.text(right, limit, bold)


def _draw_notes(canvas: Canvas, body: Rect, card: Card) -> Rect:
    """Footnotes take what they need from the bottom. Returns the rest."""
    text = wording.brief_notes(card)
    house = wording.house_ratings(card)
    width = body.width - (HOUSE_TAG.width + 3 if house else 0)
    if house:
        text = f"House rating: {house}. {text}"
    elif not text and (notes := card.get("notes")):
        text = " ".join(notes)
        if paragraph_height(text, width, NOTE) > 2.5 * NOTE_LINE:
            text = "This card has notes in cards.yaml."
    if not text:
        return body
    height = min(paragraph_height(text, width, NOTE), MOST_NOTE_LINES * NOTE_LINE)
    strip, body = body.cut_bottom(max(height, HOUSE_TAG.height if house else 0), gap=1)
    canvas.paragraph(strip.cut_left(width)[0], text, NOTE)
    if house:
        canvas.house_tag(strip.right - HOUSE_TAG.width, strip.bottom - HOUSE_TAG.height)
    return body


def _skills(card: Card) -> list[_Skill]:
    ratings = card["ratings"]
    skills = []
    if fielding := fielding_grades(card):
        grades = "  ".join(f"{position}-{grade}" for position, grade in fielding.items())
        only_pitches = wording.is_pitcher(card) and list(fielding) == ["P"]
        skills.append(_Skill("fielding", "FIELDING", fielding["P"] if only_pitches else grades))
    for role, head in (("starter", "AS STARTER"), ("reliever", "IN RELIEF")):
        if (batters := (ratings.get("endurance") or {}).get(role)) is not None:
            skills.append(_Skill(f"endurance.{role}", head, counted(batters, "batter")))
    if (running := ratings.get("running")) is not None:
        skills.append(_Skill("running", "RUN", str(running)))
    if (stealing := ratings.get("stealing")) is not None:
        skills.append(_Skill("stealing", "STEAL", wording.chance_text(stealing)))
    return skills


def _draw_skills(canvas: Canvas, rect: Rect, skills: list[_Skill]) -> None:
    m = measures_for(canvas)
    canvas.box(rect, PALE, radius=2)
    if canvas.ink_saver:
        canvas.hline(rect.x, rect.y, rect.width, RULE)
        canvas.hline(rect.x, rect.bottom, rect.width, RULE)
    style = Style(m.figure_size, "bold")
    rect = rect.inset(0, m.gap / 2)
    if skills[0].rating == "fielding" and len(skills[0].value) > 1:
        fielding, *skills = skills
        width = sum(
            max(text_width(each.head, HEAD), text_width(each.value, style), 12) + 2 * m.gap + 1
            for each in skills
        )
        rect, left = rect.cut_right(min(width, rect.width * 0.75))
        _draw_fielding(canvas, left.cut_left(3)[1], fielding, style)
    if skills:
        figures = [(skill.head, skill.value) for skill in skills]
        for skill, cell in zip(
            skills, labelled_row(canvas, rect, figures, style.size), strict=True
        ):
            canvas.shows(cell, skill.rating)


def _draw_fielding(canvas: Canvas, rect: Rect, skill: _Skill, style: Style) -> None:
    """A man of many positions gets two lines, in place of the head."""
    canvas.shows(rect, skill.rating)
    if text_width(skill.value, style._replace(size=6.5)) > rect.width:
        canvas.paragraph(rect, skill.value, style._replace(size=7.5))
    else:
        head, value = split_head(rect)
        canvas.text(head, skill.head, HEAD)
        canvas.text(value, skill.value, style)


def _draw_hit_roll(canvas: Canvas, rect: Rect, shares: dict[str, int], colors: TeamColors) -> None:
    canvas.box(rect, stroke=colors.main, weight=0.6, radius=2)
    head, values = rect.inset(1).cut_top(max(6.5, rect.height * 0.38))
    canvas.text(head, "Hit off the pitcher’s card? Roll again:", Style(6, align="center"))
    ranges = dice_ranges(shares)
    cells = [
        f"{ABBREVIATIONS[line]}: {wording.range_text(at)}" for line, at in ranges.items() if at
    ]
    canvas.row(values, cells, Style(measures_for(canvas).small_size, "bold"))
    canvas.shows(rect, "hit_roll")
