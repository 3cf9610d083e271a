"""The side with the real season on it."""

from __future__ import annotations

from statcards.cardset.model import Card
from statcards.games.baseball_design import (
    handedness,
    joined,
    stat_line,
    stat_text,
    team_colors,
    team_line,
)
from statcards.games.fifty_fifty.design import wording
from statcards.games.fifty_fifty.design.frame import draw_names, measures_for
from statcards.render.design import (
    GREY,
    PALE,
    RULE,
    SMALLEST,
    Canvas,
    Printing,
    Rect,
    Style,
    paragraph_height,
)

BATTER_RATES = ("avg", "obp", "slg")
BATTER_COUNTS = (
    ("g", "pa", "ab", "r", "h", "rbi"),
    ("doubles", "triples", "hr", "bb", "ibb", "so"),
    ("sb", "cs", "hbp", "sh", "sf", "gidp"),
)
PITCHER_RATES = ("w-l", "era", "whip")
PITCHER_COUNTS = (
    ("g", "gs", "cg", "sho", "sv", "outs"),
    ("bfp", "h", "hr", "r", "er", "so/9"),
    ("bb", "ibb", "hbp", "so", "wp", "bk"),
)
RATES_SHARE = 1.4  # the row of rates, against a row of counts
MOST_STRETCH = 1.65  # of a row's least height


def draw_back(canvas: Canvas, card: Card, printing: Printing) -> None:
    """No colour reaches the edge, so a back that falls a little out of place still looks right."""
    m = measures_for(canvas)
    cardset = printing.cardset
    team = printing.game.group(card, cardset)
    colors = team_colors(team)
    band, body = canvas.rect.inset(m.margin + 1).cut_top(m.band - m.gap - 3)
    canvas.box(band, colors.main, radius=3, saver="outline")
    subtitle = joined([team_line(card, team), card.get("league")])
    draw_names(canvas, band.inset(m.gap + 3, m.gap), card["name"], subtitle, colors)

    strip, body = body.cut_top(m.particulars + m.gap)
    sides = [handedness(card, "bats"), handedness(card, "throws")]
    about = joined([" ".join(wording.positions_of(card)), *sides])
    canvas.text(strip, about, Style(m.small_size, align="center"))
    strip, body = body.cut_bottom(7, gap=m.gap + 2)
    canvas.hline(strip.x, strip.y - 2, strip.width, colors.trim, 1)
    canvas.text(strip, f"{cardset.title} ({cardset.edition})", Style(6, color=GREY, align="center"))

    least = (m.stats + m.gap) * (RATES_SHARE + len(BATTER_COUNTS))
    notes = _notes(card, body.cut_top(least, m.gap)[1])
    style = Style(m.small_size - 0.5)
    spare = body.height - paragraph_height(notes, body.width, style) - m.gap
    figures, rest = body.cut_top(max(least, min(spare, least * MOST_STRETCH)), m.gap)
    _draw_figures(canvas, figures, card)
    canvas.paragraph(rest, notes, style)


def _draw_figures(canvas: Canvas, rect: Rect, card: Card) -> None:
    m = measures_for(canvas)
    pitcher = wording.is_pitcher(card)
    counts = PITCHER_COUNTS if pitcher else BATTER_COUNTS
    first, *rows = rect.rows([RATES_SHARE, *[1] * len(counts)], gap=m.gap)
    rates = PITCHER_RATES if pitcher else BATTER_RATES
    stat_line(canvas, _middle(first, m.name_size + 10), card, rates, m.name_size)
    for keys, row in zip(counts, rows, strict=True):
        canvas.box(row, PALE, radius=2)
        if canvas.ink_saver:
            canvas.hline(row.x, row.y - m.gap / 2, row.width, RULE)
        stat_line(canvas, _middle(row, m.stats + 2), card, keys, m.figure_size + 0.5)


def _middle(rect: Rect, height: float) -> Rect:
    return rect.inset(0, max(0, rect.height - height) / 2)


def _notes(card: Card, room: Rect) -> str:
    """In full if they fit in the room, and otherwise in brief."""
    notes = list(card.get("notes") or ())
    if not notes and (brief := wording.brief_notes(card)):
        notes.append(brief)
    for each in card.get("overrides") or ():
        reason = str(each.get("reason") or "")
        if not reason or not any(reason in note for note in notes):
            notes.append(f"House rating, {wording.rating_name(each['rating'])}. {reason}")
    facts = _facts(card)
    for between in ("\n", " "):
        text = between.join(facts + notes)
        if paragraph_height(text, room.width, Style(SMALLEST)) <= room.height * 1.1:
            return text
    return " ".join([*facts, wording.brief_notes(card), "More notes are in cards.yaml."])


def _facts(card: Card) -> list[str]:
    facts = []
    stats, pitcher = card.get("stats") or {}, wording.is_pitcher(card)
    if pitcher and stats.get("doubles") is not None:
        doubles, triples = stat_text(stats, "doubles"), stat_text(stats, "triples")
        facts.append(f"Doubles allowed {doubles}, triples {triples}.")
    if stints := card.get("stints"):
        teams = ", ".join(f"{each.get('team') or '?'}\xa0{each.get('n') or 0}" for each in stints)
        facts.append(f"{'BFP' if pitcher else 'PA'} by team: {teams}.")
    if pooled := card.get("pooled"):
        facts.append(f"The batting of {pooled} of the team’s pitchers, taken together.")
    return facts
