"""The side with the real season on it."""

from __future__ import annotations

from statcards.cardset.model import Card
from statcards.games.baseball_design import handedness, joined, stat_line, team_colors, team_line
from statcards.games.fifty_fifty.design import wording
from statcards.games.fifty_fifty.design.frame import PANEL_STRENGTH, draw_frame, measures_for
from statcards.sheets.design import GREY, Canvas, Printing, Rect, Style, paragraph_height, tint

BATTER_RATES = ("avg", "obp", "slg")
BATTER_COUNTS = (
    ("g", "pa", "ab", "r", "h", "rbi"),
    ("doubles", "triples", "hr", "bb", "ibb", "so"),
    ("sb", "cs", "hbp", "sh", "sf", "gidp"),
)
PITCHER_RATES = ("w-l", "era", "whip")
PITCHER_COUNTS = (
    ("g", "gs", "cg", "sho", "sv", "outs"),
    ("bfp", "h", "doubles", "triples", "hr", "r", "er"),
    ("bb", "ibb", "hbp", "so", "wp", "bk"),
)
# Few sources record these for pitchers, so they get no column of dashes.
SHOWN_ONLY_IF_KNOWN = ("doubles", "triples")


def draw_back(canvas: Canvas, card: Card, printing: Printing) -> None:
    m = measures_for(canvas)
    cardset = printing.cardset
    team = printing.rules.group(card, cardset)
    colors, pitcher = team_colors(team), wording.is_pitcher(card)
    subtitle = joined([team_line(card, team), card.get("league")])
    body = draw_frame(canvas, colors, card["name"], subtitle, "", pitcher=pitcher)

    strip, body = body.cut_top(m.particulars)
    sides = [handedness(card, "bats"), handedness(card, "throws")]
    about = joined([" ".join(wording.positions_of(card)), *sides])
    canvas.text(strip, about, Style(m.small_size, align="center"))
    strip, body = body.cut_top(m.stats * 1.45, gap=m.gap)
    stat_line(canvas, strip, card, PITCHER_RATES if pitcher else BATTER_RATES, m.name_size)

    stats = card.get("stats") or {}
    for keys in PITCHER_COUNTS if pitcher else BATTER_COUNTS:
        strip, body = body.cut_top(m.stats + m.gap, gap=m.gap / 2 + 0.5)
        canvas.box(strip, tint(colors.main, PANEL_STRENGTH), radius=2)
        unknown = [key for key in SHOWN_ONLY_IF_KNOWN if pitcher and stats.get(key) is None]
        shown = [key for key in keys if key not in unknown]
        stat_line(canvas, strip.inset(0, m.gap / 2), card, shown, m.figure_size)

    strip, body = body.cut_bottom(7, gap=1)
    canvas.text(strip, f"{cardset.title} ({cardset.edition})", Style(6, color=GREY, align="center"))
    _draw_notes(canvas, body.cut_top(m.gap / 2)[1], card, Style(m.small_size - 0.5))


def _draw_notes(canvas: Canvas, rect: Rect, card: Card, style: Style) -> None:
    """The notes in full if there is room at 6 pt, and otherwise in brief."""
    facts = []
    if stints := card.get("stints"):
        unit = "BFP" if wording.is_pitcher(card) else "PA"
        teams = ", ".join(f"{each.get('team') or '?'} {each.get('n') or 0}" for each in stints)
        facts.append(f"{unit} by team: {teams}.")
    if pooled := card.get("pooled"):
        facts.append(f"The batting of {pooled} of the team’s pitchers, taken together.")
    notes = list(card.get("notes") or ())
    for each in card.get("overrides") or ():
        reason = str(each.get("reason") or "")
        if not reason or not any(reason in note for note in notes):
            notes.append(f"House rating, {wording.rating_name(each['rating'])}: {reason}")
    text = "\n".join(facts + notes) if notes else "\n".join([*facts, wording.brief_notes(card)])
    if paragraph_height(text, rect.width, Style(6)) > rect.height * 1.1:
        text = " ".join([*facts, wording.brief_notes(card), "More notes are in cards.yaml."])
    canvas.paragraph(rect, text, style)
