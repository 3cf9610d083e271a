"""The parts of a card that are drawn in Python: results and checks, side ratings, and notes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from statcards.games.fifty_fifty.design import wording
from statcards.games.fifty_fifty.lines import (
    ABBREVIATIONS,
    ALWAYS_STANDS,
    FIELDED,
    HIT,
    HITS,
    LABELS,
    columns_of,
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
SMALL = Style(6, "bold", GREY)
SIDE_BY_SIDE = [1.15, 1, 1.15]
_NAMES = {line: label.capitalize() for line, label in LABELS.items()}
_NAMES |= {line: f"{_NAMES[line]} ({ABBREVIATIONS[line]})" for line in FIELDED}


def _rolls(chances: Mapping[str, int]) -> dict[str, str]:
    spans = dice_ranges(chances).items()
    return {line: range_text(range(at[0], at[1] + 1), 3) for line, at in spans if at}


class _Grid:
    """Where a card's lines stand. Nearly all the cards of a set share one."""

    def __init__(self, rect: Rect, lines: tuple[str, ...], largest: float) -> None:
        self.head, self.body = rect.cut_top(HEAD_HEIGHT)
        self.rows = dict(zip(lines, self.body.rows(len(lines)), strict=True))
        self.style = Style(min(largest, self.body.height / len(lines) * 0.9))
        self._spans: dict[tuple[str, str], Rect] = {}
        # With one column, the rolls come first, then the name, and then the check.
        self.roll_width = text_width("000–000   ", self.style)
        self.check_left = 2 * PADDING + self.roll_width + text_width("Hit by pitch", self.style)
        self.places = {f"lines.{line}": row for line, row in self.rows.items()}
        self.places |= {f"checks.{k}": r.cut_left(self.check_left)[1] for k, r in self.rows.items()}

    def span(self, some: Sequence[str]) -> Rect:
        if (ends := (some[0], some[-1])) not in self._spans:
            first, last = (self.rows[line] for line in ends)
            self._spans[ends] = first._replace(height=last.bottom - first.y)
        return self._spans[ends]

    def shade(self, canvas: Canvas, main: str, homers: bool) -> list[tuple[list[str], Style]]:
        """Draw what lies behind the lines. Returns them in runs, each with its style."""
        body, bold = self.body, self.style._replace(face="bold")
        hits = [line for line in self.rows if line in SHADED]
        canvas.box(self.span(hits), tint(main, 0.14), radius=2)
        for y in (body.y, self.span(hits).bottom) if canvas.ink_saver else ():
            canvas.hline(body.x, y, body.width, main, 0.9)
        canvas.hline(body.x, next(self.rows[k].y for k in self.rows if k in OUTS), body.width, RULE)
        runs = [(hits, bold), ([line for line in self.rows if line not in SHADED], self.style)]
        if homers:
            canvas.box(self.rows[hits.pop()], main, radius=2)
            runs.insert(0, (["home_run"], bold._replace(color=text_on(main))))
        return runs

    def checks(
        self, canvas: Canvas, main: str, checks: Mapping[str, int], left: float, width: float
    ) -> None:
        """Each in a box, `left` from the edge of the lines."""
        texts = {}
        for line in filter(checks.__contains__, self.rows):
            cell = self.rows[line].cut_left(left)[1]._replace(width=width)
            out, check = ABBREVIATIONS[fielded_instead(line)], checks[line]
            texts[line] = f"{chance_text(check)}, else {out}" if check else f"no roll: {out}"
            if cell.height >= SHORTEST_PILL:
                pill = cell.inset(1.2, (cell.height - SHORTEST_PILL) / 5 + 0.3)
                canvas.box(pill, WHITE, stroke=main, weight=0.6, radius=2)
        if checked := list(texts):
            lines = list(self.rows)
            between = lines[lines.index(checked[0]) : lines.index(checked[-1]) + 1]
            place = self.span(between).cut_left(left)[1]._replace(width=width).inset(2.5, 0)
            style = Style(self.style.size * 0.72, "bold", INK, "center")
            canvas.column(place, [texts.get(line, "") for line in between], style)


_grid = lru_cache(maxsize=64)(_Grid)


def _checks(column: Mapping[str, Any]) -> dict[str, int]:
    return {line: n for line, n in (column.get("checks") or {}).items() if n < ALWAYS_STANDS}


@lru_cache(maxsize=64)
def _heads(width: float, roll_width: float, checked: str) -> str:
    """`checked` is the opponent, on a card that has checks."""
    over, room = f"Off the {checked}’s card, stands on", width - 2 * PADDING
    indent = room - text_width(f"{over} ", SMALL) if checked else roll_width
    return padded("ROLL", indent, SMALL) + (over if checked else "RESULT")


def draw_results(canvas: Canvas, rect: Rect, scene: Scene, fields: Sequence[Field]) -> None:
    """Each line's rolls and name, with its check beside it."""
    card, main = scene.subject.card, scene.colors.main
    opponent = "batter" if card["role"] == "pitcher" else "pitcher"
    if "lines" not in card["ratings"]:
        return _draw_columns(canvas, rect, scene, opponent)
    chances, checks = card["ratings"]["lines"], _checks(card["ratings"])
    # A check may stand on a line that the card lacks, as a single does under `second-roll`.
    lines = tuple(line for line in LABELS if line in chances or line in checks)
    grid, rolls = _grid(rect, lines, min(10 * scene.scale, rect.width / 15.5)), _rolls(chances)
    roll_width, check_left = grid.roll_width, grid.check_left
    heads = _heads(rect.width, roll_width, opponent if checks else "")
    canvas.text(grid.head.inset(PADDING, 0), heads, SMALL)
    for some, style in grid.shade(canvas, main, "home_run" in rolls):
        # One box for both columns is cheaper than two.
        texts = [padded(rolls.get(line, ""), roll_width, style) + _NAMES[line] for line in some]
        canvas.column(grid.span(some).inset(PADDING, 0), texts, style)
    canvas.places |= grid.places
    return grid.checks(canvas, main, checks, check_left, rect.cut_left(check_left)[1].width)


def _draw_columns(canvas: Canvas, rect: Rect, scene: Scene, opponent: str) -> None:
    """The lines' names, between the column against left-handers and that against right-handers."""
    columns, main = columns_of(scene.subject.card["ratings"]), scene.colors.main
    rolls = {name: _rolls(column["lines"]) for name, column in columns.items()}
    checks = {name: _checks(column) for name, column in columns.items()}
    if any(checks.values()):
        foot, rect = rect.cut_bottom(HEAD_HEIGHT)
        key = f"Boxed: a check on a result off the {opponent}’s card"
        canvas.text(foot, key, SMALL._replace(face="regular", align="center"))
    lines = tuple(line for line in LABELS if any(line in c["lines"] for c in columns.values()))
    grid = _grid(rect, lines, min(10 * scene.scale, rect.width / 16.5))
    places = rect.columns(SIDE_BY_SIDE)[::2]
    heads = [f"vs LEFT {opponent}", "", f"vs RIGHT {opponent}"]
    canvas.row(grid.head, heads, Style(7, "bold"), SIDE_BY_SIDE)
    for some, style in grid.shade(canvas, main, any("home_run" in each for each in rolls.values())):
        left, middle, right = grid.span(some).columns(SIDE_BY_SIDE)
        style = style._replace(align="center")
        names = [ABBREVIATIONS[line] if line in FIELDED else _NAMES[line] for line in some]
        canvas.column(middle, names, style._replace(size=style.size * 0.88))
        for name, place in zip(columns, (left, right), strict=True):
            own = ["" if line in checks[name] else rolls[name].get(line, "") for line in some]
            canvas.column(place, own, style)
    for name, place in zip(columns, places, strict=True):
        # A line has rolls or a check. Only a house rating can give it both, in one box.
        both = [line for line in checks[name] if line in rolls[name]]
        plain = {line: n for line, n in checks[name].items() if line not in both}
        grid.checks(canvas, main, plain, place.x - rect.x, place.width)
        for line, row in grid.rows.items():
            cell = row._replace(x=place.x, width=place.width)
            canvas.shows(cell, f"{name}.lines.{line}", f"{name}.checks.{line}")
            if line in both:
                canvas.box(cell, WHITE, stroke=main, weight=0.6, radius=2)
                texts = [rolls[name][line], f"check {chance_text(checks[name][line])}"]
                canvas.column(cell, texts, Style(7, "bold", INK, "center"))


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
    facts, notes = wording.facts(card, scene.printing.cardset), wording.full_notes(card)
    full = (between.join(facts + notes) for between in ("\n", " "))
    fitting = (t for t in full if paragraph_height(t, rect.width, Style(SMALLEST)) <= rect.height)
    brief = " ".join([*facts, wording.brief_notes(card), "More notes are in cards.yaml."])
    canvas.paragraph(rect, next(fitting, brief), Style(7 * scene.scale))
