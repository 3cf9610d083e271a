"""The strip above a team's cards: its pay against the budgets, and how its pitchers bat."""

from __future__ import annotations

from statcards.cardset.game import Group
from statcards.cardset.model import Card
from statcards.games.baseball_design import TeamColors, joined, team_colors
from statcards.games.baseball_sheet import standing
from statcards.games.time_travel import rolls
from statcards.games.time_travel.design.card import millions, potential_text
from statcards.games.time_travel.parameters import PUBLISHED
from statcards.games.time_travel.roster import Roster, payroll, pick
from statcards.render.design import GREY, INK, RULE, Canvas, Printing, Rect, Style, tint
from statcards.sports.baseball.model import UNASSIGNED

METER_WIDTH = 112
# The bar has room for this many budgets.
METER_SCALE = 1.5


def budget(printing: Printing) -> float:
    return float(printing.cardset.context.get("budget", PUBLISHED["season_budget"]))


def team_roster(team: Group, printing: Printing) -> Roster | None:
    """None for cards that are no team: those of players who were named, or who have none."""
    cardset = printing.cardset
    if team.code == UNASSIGNED or cardset.selection.get("player"):
        return None
    return pick(printing.groups[team], all_time=bool(cardset.settings.get("career")))


def draw_header(canvas: Canvas, team: Group, printing: Printing) -> None:
    colors, roster = team_colors(team), team_roster(team, printing)
    foot, rest = canvas.rect.cut_bottom(9, gap=1)
    if roster:
        for title, cards in (("Pitchers", roster.pitchers), ("Players", roster.others)):
            if cards:
                meter, rest = rest.cut_right(METER_WIDTH, gap=12)
                _draw_meter(canvas, meter, title, cards, budget(printing), colors)
        canvas.text(foot, _advice(roster, printing.groups[team]), Style(7))
    under, name = rest.cut_bottom(10)
    canvas.text(name, team.name, Style(19, "bold", colors.main))
    canvas.text(under, joined(["Time*Travel", *standing(team, printing)]), Style(8, color=GREY))


def _draw_meter(
    canvas: Canvas, rect: Rect, title: str, cards: list[Card], most: float, colors: TeamColors
) -> None:
    pay = payroll(cards)
    words, bar, verdict = rect.rows([13, 8, 10])
    canvas.text(words, f"{title} ({len(cards)})", Style(8.5, "bold", colors.main))
    canvas.text(words, f"{millions(pay)} of {millions(most)}", Style(8.5, "bold", align="right"))
    bar = bar.inset(0, 1.5)
    million = bar.width / max(most * METER_SCALE, pay, 1)
    canvas.box(bar.cut_left(million * pay)[0], tint(colors.main, 0.4), saver="outline")
    canvas.box(bar.cut_left(million * min(pay, most))[0], colors.main, saver="outline")
    canvas.box(bar, stroke=RULE, weight=0.4)
    canvas.vline(bar.x + million * most, bar.y - 1.5, bar.height + 3, INK, 1)
    if pay > most:
        canvas.text(verdict, f"{millions(pay - most)} over budget", Style(7, "bold", align="right"))
    else:
        spare = f"{millions(most - pay)} to spare" if pay < most else "On budget"
        canvas.text(verdict, spare, Style(7, color=GREY, align="right"))


def _advice(roster: Roster, cards: list[Card]) -> str:
    sentences = []
    for card in (card for card in cards if card.get("pooled")):
        ranges = rolls.dice_ranges(card["ratings"])
        results = ", ".join(f"{at} {rolls.WORDS[kind].lower()}" for kind, at in ranges.items())
        sentences.append(f"Pitchers bat {potential_text(card)}: {results.replace('-', '–')}.")
    if stand_in := roster.stand_in():
        sentences.append(f"{stand_in['name']} starts as HARD-LUCK.")
    return " ".join(sentences)
