"""The parts of a card that are drawn in Python: results and checks, side ratings, and notes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from statcards.games.fifty_fifty.design import wording
from statcards.games.fifty_fifty.lines import (
    ABBREVIATIONS,
    ALWAYS_STANDS,
    FIELDED,
    HIT,
    HITS,
    LABELS,
    dice_ranges,
    fielded_instead,
)
from statcards.games.fifty_fifty.play.charts import chance_text, range_text
from statcards.render.canvas import Canvas
from statcards.render.colors import GREY, INK, PALE, RULE, WHITE, text_on, tint
from statcards.render.geometry import Rect
from statcards.render.layout.figures import HEAD, labelled_row
from statcards.render.layout.scene import Field, Scene
from statcards.render.text import SMALLEST, Style, padded, paragraph_height, text_width

SHADED = (HIT, *HITS, "home_run")
OUTS = ("strikeout", *FIELDED)
HEAD_HEIGHT = 8
PADDING = 3
SHORTEST_PILL = 8
_NAMES = {line: label.capitalize() for line, label in LABELS.items()}
_NAMES |= {line: f"{_NAMES[line]} ({ABBREVIATIONS[line]})" for line in FIELDED}


def _rolls(chances: Mapping[str, int]) -> dict[str, str]:
    spans = dice_ranges(chances).items()
    return {line: range_text(range(at[0], at[1] + 1), 3) for line, at in spans if at}


def draw_results(canvas: Canvas, rect: Rect, scene: Scene, fields: Sequence[Field]) -> None:
    """Each line's rolls and name, with its check beside it."""
    card, main = scene.subject.card, scene.colors.main
    chances, rolls = card["ratings"]["lines"], _rolls(card["ratings"]["lines"])
    checks = {k: n for k, n in (card["ratings"].get("checks") or {}).items() if n < ALWAYS_STANDS}
    # A check may stand on a line that the card lacks, as a single does under `second-roll`.
    lines = [line for line in LABELS if line in chances or line in checks]
    head, body = rect.cut_top(HEAD_HEIGHT)
    rows = dict(zip(lines, body.rows(len(lines)), strict=True))
    style = Style(min(10 * scene.scale, rect.width / 15.5, body.height / len(lines) * 0.9))
    roll_width = text_width("000–000   ", style)
    check_left = 2 * PADDING + roll_width + text_width("Hit by pitch", style)

    def span(some: Sequence[str]) -> Rect:
        return rows[some[0]]._replace(height=rows[some[-1]].bottom - rows[some[0]].y)

    def write(some: Sequence[str], style: Style) -> None:
        # One box for both columns is cheaper than two.
        texts = [padded(rolls.get(line, ""), roll_width, style) + _NAMES[line] for line in some]
        canvas.column(span(some).inset(PADDING, 0), texts, style)

    small, opponent = Style(6, "bold", GREY), "batter" if card["role"] == "pitcher" else "pitcher"
    over, room = f"Off the {opponent}’s card, stands on", rect.width - 2 * PADDING
    indent = room - text_width(f"{over} ", small) if checks else roll_width
    heads = padded("ROLL", indent, small) + (over if checks else "RESULT")
    canvas.text(head.inset(PADDING, 0), heads, small)

    hits, bold = [line for line in lines if line in SHADED], style._replace(face="bold")
    canvas.box(span(hits), tint(main, 0.14), radius=2)
    for y in (body.y, span(hits).bottom) if canvas.ink_saver else ():
        canvas.hline(body.x, y, body.width, main, 0.9)
    canvas.hline(body.x, next(rows[line].y for line in lines if line in OUTS), body.width, RULE)
    if "home_run" in rolls:
        canvas.box(rows[hits.pop()], main, radius=2)
        write(["home_run"], bold._replace(color=text_on(main)))
    write(hits, bold)
    write([line for line in lines if line not in SHADED], style)

    texts = {}
    for line, row in rows.items():
        cell = row.cut_left(check_left)[1]
        canvas.shows(row, f"lines.{line}")
        canvas.shows(cell, f"checks.{line}")
        if line in checks:
            out, check = ABBREVIATIONS[fielded_instead(line)], checks[line]
            texts[line] = f"{chance_text(check)}, else {out}" if check else f"no roll: {out}"
            if cell.height >= SHORTEST_PILL:
                pill = cell.inset(1.2, (cell.height - SHORTEST_PILL) / 5 + 0.3)
                canvas.box(pill, WHITE, stroke=main, weight=0.6, radius=2)
    if checked := list(texts):
        between = lines[lines.index(checked[0]) : lines.index(checked[-1]) + 1]
        place = span(between).cut_left(check_left)[1].inset(2.5, 0)
        style = Style(style.size * 0.72, "bold", INK, "center")
        canvas.column(place, [texts.get(line, "") for line in between], style)


def draw_hit_roll(canvas: Canvas, rect: Rect, scene: Scene, fields: Sequence[Field]) -> None:
    canvas.box(rect, stroke=scene.colors.main, weight=0.6, radius=2)
    head, values = rect.inset(1).cut_top(max(6.5, rect.height * 0.38))
    canvas.text(head, "Hit off the pitcher’s card? Roll again:", Style(6, align="center"))
    rolls = _rolls(scene.subject.card["ratings"]["hit_roll"])
    cells = [f"{ABBREVIATIONS[line]}: {text}" for line, text in rolls.items()]
    canvas.row(values, cells, Style(7.5 * scene.scale, "bold"))
    canvas.shows(rect, "hit_roll")


def draw_skills(canvas: Canvas, rect: Rect, scene: Scene, fields: Sequence[Field]) -> None:
    """Heads over values on a pale strip. A first value that is too long takes two lines."""
    if not fields:
        return
    canvas.box(rect, PALE, radius=2)
    if canvas.ink_saver:
        canvas.hline(rect.x, rect.y, rect.width, RULE)
    rect, bold = rect.inset(0, scene.scale), Style(max(7, 8.5 * scene.scale), "bold")
    widths = [max(text_width(f.label, HEAD), text_width(f.text, bold), 12) + 5 for f in fields]
    if len(fields) > 1 and sum(widths) > rect.width:
        rect, left = rect.cut_right(min(sum(widths[1:]), rect.width * 0.75))
        canvas.paragraph(left.cut_left(3)[1], fields[0].text, bold._replace(size=7.5))
        canvas.shows(left, *fields[0].ratings or ["fielding"])
        fields = fields[1:]
    cells = labelled_row(canvas, rect, [(each.label, each.text) for each in fields], bold.size)
    for each, cell in zip(fields, cells, strict=True):
        canvas.shows(cell, *each.ratings or ["fielding"])


def draw_notes(canvas: Canvas, rect: Rect, scene: Scene, fields: Sequence[Field]) -> None:
    """In full if they fit, and otherwise in brief."""
    card = scene.subject.card
    facts, notes = wording.facts(card), wording.full_notes(card)
    full = (between.join(facts + notes) for between in ("\n", " "))
    fitting = (t for t in full if paragraph_height(t, rect.width, Style(SMALLEST)) <= rect.height)
    brief = " ".join([*facts, wording.brief_notes(card), "More notes are in cards.yaml."])
    canvas.paragraph(rect, next(fitting, brief), Style(7 * scene.scale))
